## A hint under a roll. It is read on a phone, so each cause is one short sentence. $text is the part in doubt.

hint = ℹ️ { $cause }
hint-one = ℹ️ { $cause } ¿Querías decir { $other }?
hint-two = ℹ️ { $cause } ¿Querías decir { $first } o { $second }?

hint-keep-drops-nothing = Esta selección no descarta ningún dado.
hint-keep-on-last-dice = La selección solo afecta a los últimos dados.
hint-explosion-dropped = Los dados que explotan se conservan o descartan uno a uno, sin sumarse.
hint-always-counts = Todos los dados cuentan como éxito.
hint-extras-roll-over = Aquí los dados bajos son éxitos, pero `ds`, `f` y `!` favorecen a los altos.
hint-certain-check = Esto compara el total, así que el resultado es seguro.
hint-two-targets = Aquí solo `t` cuenta dados, y la comparación se aplica a ese recuento.
hint-counts-each-die = Esto cuenta dados, y no compara su total.
hint-digits = Esto es un solo dado grande, no un dado por cifra.
hint-strict-sign = `<` y `>` excluyen su número, a diferencia de Roll20.
hint-exact-face = Un número sin más incluye también las caras que hay más allá.
hint-explodes-on-comparison = La comparación dice qué dados explotan, y no cuenta nada.
hint-explodes-again = `e` explota sin límite, a diferencia de Dice Maiden.
hint-letter-explodes = La `E` hace explotar los dados.
hint-signed-die = Aquí el signo es aritmética, no ventaja.
hint-spaced-count = Estos dados se suman como una sola tirada.
hint-double-sign = { $text } se suma una vez, no a cada dado.
hint-colours = Aquí `cs` cuenta un éxito, mientras que Roll20 solo colorea el dado.
hint-scaled-bonus = { $text } solo afecta al último número.
hint-only-label = { $text } es solo una etiqueta.
hint-no-such-foe = Nadie en el orden de turnos se llama { $text }.
hint-nearly-rider = { $text } es solo una etiqueta.
hint-not-rolled = No se tiró { $text }, que aparece más adelante en el texto pegado.
hint-save-not-rolled = Solo se tiró el daño, no la salvación contra { $text }.
hint-unseen-mention = Una tirada privada solo la ves tú, mencione a quien mencione.

## Text that is questioned

error-rule-in-words = { $text } suena a una regla, pero en palabras no cambiaría nada.
error-dash-or-minus = El guion de { $text } puede ser un signo menos o solo puntuación.
error-secret = { $text } no ocultaría esta tirada, así que no se tiró nada. Para eso está la opción `visibilidad` de `/tirar` y `/prueba`.
error-unknown-foe = Nadie en el orden de turnos se llama { $text }.

## Fixes

fix-first = Prueba: { $fix }
fix-next = o: { $fix }
fix-label = Solo como etiqueta: { $fix }
fix-hidden = ¿Quién puede ver { $fix }?
button-fix-label = Solo etiqueta
button-fix-gm = El máster y yo
button-fix-blind = Solo el máster (a ciegas)
button-fix-private = Solo yo
button-fix-public = Todos
