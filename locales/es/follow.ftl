## Changing a roll after it was seen.

button-change = Cambiar
follow-reroll = Repetir
follow-all = Repetir todo
follow-all-but-damage = Repetir, salvo el daño
follow-all-damage = Repetir el daño
follow-add-damage = Añadir daño
follow-damage = Daño
follow-damage-field = El daño, y su tipo si lo tiene
follow-damage-example = 2d8 radiante
follow-best = Mejor opción
follow-best-is = La mejor opción para superarla: { $dice }
follow-mean = media { $mean }
follow-mean-to-hit = media { $mean } al ataque
follow-mean-damage = media { $mean } de daño
follow-which = ¿Qué tirada quieres cambiar?
follow-choose = { $name }: ¿cuál?
follow-dice = { $n } { $n ->
        [one] dado
       *[other] dados
    }
follow-pick = { $most ->
        [one] Toca el dado que quieres volver a tirar.
       *[other] Toca hasta { $most } dados para volver a tirarlos.
    }
follow-key-chance = Un porcentaje es tu probabilidad de éxito si lo pulsas.
follow-key-mean = «media» es tu total medio si lo pulsas.
follow-key-adds-to-hit = Un + o un − va a la tirada de ataque, y muestra su media.
follow-key-adds-to-test = Un + o un − va a la tirada previa al daño, y muestra el daño medio.
follow-of-roll = de la tirada { $place }
follow-after = tras #{ $n }
follow-see = Modificada en #{ $n }
follow-held = { $n ->
        [one] se queda { $n } dado
       *[other] se quedan { $n } dados
    }

follow-not-yours = Solo quien hizo esta tirada, o un máster, puede cambiarla.
follow-already = Esta tirada ya se modificó, en #{ $n }. Sigue desde esa.
follow-too-late = Es tarde para cambiar esta tirada: su sesión ha terminado, o ya va más de { $most } tiradas por delante.
follow-too-many-rolls = Solo se puede modificar un comando de hasta { $most } tiradas.
follow-which-roll = Indica una de sus tiradas, de 1 a { $most }, como en `2: reroll 1`.
follow-too-many-dice = Solo se puede modificar una tirada de hasta { $most } dados.
follow-too-many-steps = Una tirada se puede modificar como máximo { $most } veces seguidas.
follow-unreadable = Eso no es una modificación. Prueba `reroll 2 5`, `add 1d4`, `add +2` o una propia del juego, como `push`.
follow-not-offered = Esta tirada no admite esa modificación. Admite { $keys }.
follow-pick-count = Elige de 1 a { $most } dados por su posición, como en `reroll 2 5`.
follow-nothing-to-pick = Las reglas dicen qué dados tira esta modificación, así que no lleva posiciones.
follow-not-this-die = Esta modificación no puede volver a tirar el dado { $place }.
follow-choose-one = Esta modificación lleva uno de estos números: { $numbers }.
follow-not-damage = Eso no es daño. Da dados o un número sin dificultad, como en `2d6+3 fuego` o `1d8[sagrado]`.
follow-cannot-damage = Ese daño no se puede añadir: la tirada debe ser de las que impactan o se superan, y quedar dentro de los límites.
follow-cannot-add = Eso no se puede sumar a esta tirada: vale cero, supera un límite o el juego no admite ese bono.

## The follow-ups of a game's file.

game-unoffered = Ningún caso ni tirada de prueba de un ejemplo ofrece { $keys }. Revisa su `when`, `reroll` y `set`.
flaw-then = El `then` de esta modificación da { $what }, que no es una sola tirada tal como la escribe el registro.
flaw-then-spelling = El `then` de esta modificación da { $what }. Escríbelo como el registro: { $other }.
