## After a refused roll

try-help = En `/ayuda` hay ejemplos.
try-example = Una tirada es algo como `1d20+5 ventaja` o `4d6kh3 # fuerza`.

## The shape of the text. $text is the part at fault.

error-empty = Aquí no hay dados.
error-expected-value = Faltan dados o un número en { $text }.
error-unknown-word = { $text } no es un dado ni un número. El nombre de un juego o de una macro solo vale al principio.
error-unexpected = { $text } no va aquí.
error-unclosed = { $text } nunca se cierra.
error-missing-sides = { $text } necesita un número de caras.
error-missing-number = Falta un número después de { $text }.
error-decimal = { $text } es un decimal, y los dados usan números enteros. Para una vez y media, escribe `*3/2`.
error-long-dash = { $text } podría ser un signo menos, o dos unidos.
error-digits-die = { $text } necesita dos cifras del 1 al 9, como en `dd66`.
error-arguments = { $text } tiene argumentos incorrectos. Escribe `min(a, b)`, `max(a, b)`, `abs(a)` o `ceil(a/b)`.
error-not-one-division = { $text } debe contener una división y nada más, como en `ceil(1d6/2)+1`.
error-repeated-modifier = { $text } repite o contradice un modificador anterior.
error-modifier-without-dice = { $text } no tiene dados a los que aplicarse. Ponlo justo después de ellos.
error-no-dice = { $text } no contiene dados.
error-usage =
    Así no se tira en { $game }.
    { $usage }

## Text that could mean two things

error-ambiguous-times = { $text } podría multiplicar (`*`), explotar (`!`) o repetir (`#`).
error-ambiguous-drop = { $text } podría descartar dados (`dl`) o sumar más.
error-missing-plus = Parece que falta un `+` antes de { $text }.
error-spaced-bang = Tras un espacio, { $text } empieza una etiqueta; para explotar, debe ir pegado a los dados.
error-notation-in-label = { $text } parece parte de la tirada, pero está entre las palabras. Llévalo junto a los dados o empieza la etiqueta con `#`.
error-number-after-dice = { $text } sigue a los dados sin `+` ni `-`.
error-not-notation = { $text } parece parte de la tirada, pero no es una notación que este bot lea. Para dejarlo como etiqueta, pon `#` delante.
error-audience-in-text = { $text } no ocultaría esta tirada. Elige `visibilidad` en las opciones del comando.
error-option-in-text = { $text } es una opción del comando. Elígela en la lista de opciones.
error-misspelt-advantage = { $text } se parece a ventaja o desventaja, pero no es ninguna de las dos.
error-negated-advantage = { $text } se leería como lo contrario. Quítalo o empieza la etiqueta con `#`.
error-mixed-keep = { $text } no puede compartir una selección con otros dados. Entre los paréntesis, suma dados sin selección, recuento ni `!` propios, como en `(2d6+2d8)kh2`.
error-pattern-dice = En { $text }, `sets` y `run` admiten dados simples de un solo tipo, como en `sets(5d6)`.
error-not-a-term = { $text } no puede formar parte de otra tirada. Solo puede un número, o una fórmula simple sin dificultad.
error-strike-usage = En { $text }, primero va un bonificador, como en `ataque +7 2d6+4 ca 15` o `salvación +2 cd 15 8d6`.
error-critical-range = En { $text }, `crit` lleva la cara más baja que es crítica, de 2 a 20, como en `crit 19`. Para tirar solo el daño de un crítico, escribe `crit 2d6+4`.
error-hit-points-in-roll = { $text } pide la probabilidad de abatir a un enemigo, que da `/stats`.
error-negated-clause = { $text } lo aplicaría de todos modos. Quita las dos palabras o pon `#` delante.
error-edge-after-rival = { $text } podría ser de cualquiera de los dos. Pon la tuya antes de `vs` y escribe la del rival como `2d20kh1`.
error-empty-range = { $text } no contiene ningún total. Pon primero el número menor.
error-no-damage = { $text } necesita una tirada con daño, como `ataque +7 2d6+4`.
error-nothing-to-hit = { $text } tiene daño, pero ningún d20 ni dificultad que decida si impacta. Para el daño solo, suma los dados.
error-not-an-attack = En { $text }, `crit`, `oncrit` y `afortunado` necesitan un ataque con un d20 simple.
error-save-without-target = { $text } necesita su CD, como en `salvación +2 cd 15 8d6`.
error-group-too-large = { $text } forma un grupo demasiado grande. Caben unos 500 dados sueltos, o menos tiradas más largas.
error-too-many-names = En { $text }, las macros se usan entre sí demasiadas veces.
error-too-many-targets = Una salvación tiene de 1 a { $most } objetivos.
error-no-d20 = { $text } necesita un d20 simple. Con otros dados, tira uno más y quédate con el mayor (`kh`) o el menor (`kl`).
error-two-checks = { $text } es una segunda dificultad, y una tirada solo puede tener una.
error-check-target = En { $text }, la dificultad debe ser un número. Suma antes cualquier bonificador, o usa paréntesis: `(5d10>=8)+2`. Para una tirada enfrentada, escribe `1d20+5 vs 1d20+2`.
error-target-after-sum = { $text } cuenta dados sueltos, pero esto es una suma. Para comparar el total, usa `vs`.
error-count-without-target = { $text } necesita antes un éxito que contar, como en `5d10t8f1`.
error-unreachable-count = Ningún dado puede cumplir { $text } por sí solo. Para comparar el total, usa `vs`.

## Pastes, and other rollers' spellings

error-not-the-average = En un perfil, { $text } sería la media de los dados que le siguen, y no lo es. Para repetirlos, pon `#` detrás; para multiplicar, `*`.
error-rule-in-paste = { $text } está dentro del texto pegado, cuyas palabras no cambian nada. Si es tuyo, ponlo al final.
error-unfinished-paste = { $text } podría ser parte del texto pegado, o añadido por ti. Termina el texto pegado con un punto y pon tus palabras después.
error-range-as-difference = { $text } parece un rango, pero sería una resta. Para restar, pon espacios alrededor del `-`.
error-alternatives = { $text } parece una cantidad o la otra, como en una pérdida de Cordura. Tira la que corresponda. Para dividir, pon espacios alrededor de la `/`.
error-threat-range = { $text } parece el rango o el multiplicador de crítico de un arma, que no es parte de su daño. En un ataque, escribe `crit 19`.
error-iterative-attacks = { $text } parece tener varios ataques, pero sería una división.
error-save-against-damage = { $text } parece la CD de una salvación, pero se compararía con el daño. Para comprobar este total, usa `vs`.
error-other-spelling = { $text } es la notación de un libro o de otro lanzador de dados. Aquí esta tirada se escribe de otra forma.
error-die-letter = En { $text }, los dados se escriben con `d`. Tras los dados, `k` conserva algunos y `t` fija una dificultad.
error-critical-colours = En Roll20, { $text } solo colorea un dado, así que puede omitirse. Para contar dados, escríbelos como `(5d10cs<3)`.
error-extra-dice = { $text } necesita un número fijo de dados que no exploten ni se repitan. Tira más dados y conserva algunos con `kh` o `kl`.

## Rolls that cannot be made

error-zero-dice = { $text } necesita al menos un dado.
error-zero-sides = Los dados de { $text } necesitan al menos una cara.
error-keeps-too-many = { $text } conserva más dados de los que hay.
error-keeps-none = { $text } no deja ningún dado.
error-floor-above-ceiling = El `min` de { $text } es mayor que su `max`.
error-endless-reroll = { $text } repetiría la tirada sin fin.
error-endless-explosion = { $text } explotaría sin fin.
error-divisor-zero = No se puede dividir entre { $text }, porque su rango incluye el cero.

## Limits

error-too-long = Una tirada puede tener como máximo { $most } caracteres.
error-too-deep = Los paréntesis pueden anidarse hasta { $most } niveles.
error-too-many-products = Una tirada puede multiplicar o dividir como máximo { $most } veces.
error-too-many-rolls = Un comando puede unir como máximo { $most } tiradas con `;`.
error-repeat-count = Una tirada puede repetirse de 1 a { $most } veces.
error-too-many-dice = Una tirada puede tener como máximo { $most } dados.
error-too-many-dice-in-command = Un comando puede tirar como máximo { $most } dados en total.
error-too-many-sides = Un dado puede tener como máximo { $most } caras.
error-too-many-draws = Con sus repeticiones y explosiones, esto lanzaría más de { $most } dados de media.
error-too-large = Todos los valores deben quedar dentro de ±{ $most }.
error-hard-stop = Los dados seguían repitiéndose o explotando tras { $most } lanzamientos, así que no hay resultado.

## Faults

error-store = El bot no pudo usar su base de datos, así que no se tiró ni se cambió nada. Inténtalo de nuevo; si sigue pasando, avisa a quien aloja el bot.
error-internal = Algo ha fallado en el bot. Si era una tirada, `/historial` muestra si se hizo.
error-unreadable = Discord envió esto en una forma que el bot no sabe leer, así que no se hizo nada. Inténtalo de nuevo y, si se repite, avisa a quien aloja el bot.

## Requests that are turned down

denied-busy = El bot está ocupado, así que no se hizo nada. Inténtalo de nuevo en unos segundos.
denied-too-slow = Se detuvo tras { $seconds } segundos. Pide menos, por ejemplo una `sesión` cada vez.
denied-still-working = El bot sigue con tus peticiones anteriores. Inténtalo de nuevo cuando las haya respondido.
denied-rate-limited = Son demasiados comandos a la vez. Inténtalo de nuevo en { $n } { $n ->
        [one] segundo
       *[other] segundos
    }.
denied-too-many-dice = Has tirado muchísimos dados en los últimos minutos, y todos se guardan. Inténtalo de nuevo en { $n } s.
denied-stale-button = Ese botón o comando está desactualizado, o aquello a lo que se refería ya no existe. Vuelve a usar el comando.
denied-name-length = Un nombre debe tener de 1 a { $most } caracteres.
denied-search-length = Una búsqueda puede tener como máximo { $most } caracteres.
denied-needs-gm = Una tirada oculta necesita un máster, y aquí no hay ninguno. Quien use `/campaña crear` será el máster; `/campaña máster` añade uno.
denied-not-gm = Solo el máster de la campaña puede hacer eso.
denied-last-gm = Una campaña necesita un máster. Añade antes otro.
denied-not-manager = Solo el máster de la campaña, o alguien con «Gestionar servidor», puede hacer eso.
denied-hidden = Esta tirada está oculta para ti hasta que el máster la revele.
denied-two-audiences = Una `p` al principio hace privada la tirada, y eso no encaja con el resto de este comando.
denied-seed-with-hidden = Una tirada con semilla es una reproducción, así que no puede ser una tirada oculta de la partida. Quita la semilla o la visibilidad.
denied-one-roll-only = Esto admite una tirada, no varias.
denied-trials = Una simulación admite de 1 a { $most } ensayos.
denied-trial-draws = Una simulación puede lanzar { $draws } dados, es decir, como máximo { $most } ensayos de esta tirada.
denied-no-rolls = Aquí todavía no se ha tirado nada.
denied-no-campaign = Este canal no tiene una campaña con nombre. `/campaña crear` se lo pone y te hace su máster.
denied-unknown-campaign = No eres máster de ninguna campaña llamada **{ $name }** en este servidor.
denied-already-named = Este canal ya pertenece a **{ $name }**. Su máster puede liberarlo con `/campaña desvincular`.
denied-name-taken = Este servidor ya tiene una campaña llamada **{ $name }**. Su máster puede unirle este canal con `/campaña vincular`.
denied-nothing-to-restore = No hay ninguna campaña eliminada llamada **{ $name }** que puedas restaurar. Durante { $days } días pueden hacerlo su máster, quien haya tirado en ella o alguien con «Gestionar servidor», salvo que se eliminara para siempre.
denied-not-in-server = Eso solo funciona en un servidor que haya añadido el bot.
denied-already-linked = Este canal ya está en esa campaña.
denied-not-linked = Este hilo sigue a su canal. Desvincula el canal, o dale al hilo su propia campaña con `/campaña crear`.
denied-needs-manage-channels = Aquí han tirado otras personas, así que vincular este canal requiere «Gestionar canales».
denied-no-open-session = No hay ninguna sesión abierta. `/sesión lista` muestra las anteriores.
denied-no-ended-session = Aún no ha terminado ninguna sesión. Termina antes esta con `/sesión terminar`.
denied-unknown-session = Esta campaña no tiene sesión { $session }.
denied-session-still-open = Esa sesión sigue abierta. Termínala antes con `/sesión terminar`.
denied-bad-receipt = Un recibo son los 16 dígitos al pie de una tirada, como en `#14 · 9f3a1c07d2b84e55`. También vale solo su número, `#14`.
denied-export-too-large = Incluso comprimido y en partes es demasiado grande para Discord, así que no se envió nada. Exporta las sesiones de una en una, o pídeselo a quien aloja el bot.
denied-macro-name = **{ $name }** podría leerse como dados, un modificador o un juego. Elige palabras corrientes, como `espada`.
denied-not-hit-and-damage = Tu macro **{ $name }** no es una tirada de d20 seguida de daño, así que se queda como está.
denied-macro-cycle = La macro **{ $name }** se usaría a sí misma.
denied-macro-private = Una macro no puede empezar por `p`. Pon la `p` delante de su nombre al tirarla.
denied-too-many-macros = Aquí ya hay { $most } macros. Elimina antes una.
denied-unknown-macro = No hay ninguna macro llamada **{ $name }**.
denied-already-rolled = Ya has tirado esta prueba.
denied-answer-erased = Alguien que respondió a esta prueba ha borrado sus datos, así que el bot no sabe si ya has tirado. Usa `/tirar` o pide una prueba nueva.
