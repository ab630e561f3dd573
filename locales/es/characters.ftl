## Characters

characters-title = Tus personajes
characters-empty = Aún no tienes ninguno. `/personaje importar` lee una ficha, y `/personaje crear` empieza uno en blanco.
characters-in-use = **{ $name }** (en uso aquí)
characters-switch = Jugar como…
characters-nobody = Nadie: tirar con mi propio nombre
character-in-use = Aquí juegas con **{ $name }**.
character-put-away = Aquí tiras con tu propio nombre.
character-exported = Aquí está **{ $name }**, tal como lo lee `/personaje importar`.
character-deleted = Se eliminó a **{ $name }**. Importa este archivo para deshacerlo.
character-kind =
    .attack = Ataques
    .skill = Habilidades
    .save = Salvaciones
    .check = Pruebas
    .roll = Tiradas
    .rider = Añadidos
    .number = Números
character-added = Se añadió **{ $name }** { $value }
character-changed = **{ $name }** { $before } → { $value }
character-removed = Se quitó **{ $name }**, que era { $value }
character-undo = Para deshacerlo, importa el archivo adjunto.
character-unchanged = No ha cambiado ninguna entrada.
character-overruled = Lo que definiste a mano se mantiene. El archivo trae: { $entries }.
character-shadows = Mientras uses este personaje, sus entradas prevalecen sobre estas macros: { $names }.
character-form-lines = Un nombre = valor en cada línea
character-form-paste = La ficha, en líneas o en JSON
character-form-name = El nombre, si la ficha no lo trae
character-form-import = Pegar un personaje
character-form-example =
    sigilo = 1d20+6
    estoque = ataque +4 1d8+2
    bendición = +1d4
    pg = 27
column-character = personaje
form-continued = Continuación

character-none-in-use = No tienes ningún personaje en uso aquí. `/personaje importar` lee una ficha, `/personaje crear` empieza uno en blanco y `/personaje usar` elige uno de los tuyos.
character-unknown = No tienes ningún personaje llamado **{ $name }**.
character-name-taken = Ya tienes un personaje llamado **{ $name }**.
character-no-entry = No tienes nada llamado **{ $name }**. Importa una ficha con `/personaje importar`, o añádelo con `/personaje definir` o `/macro guardar`.
character-too-many = Puedes tener como máximo { $most } personajes. Elimina antes uno.
character-too-large = Un personaje tiene como máximo { $entries } entradas, con { $bytes } bytes en total. No se cambió nada.
character-too-long-for-a-form = Este personaje es demasiado largo para un formulario. Usa `/personaje definir`, o expórtalo, edita el archivo e impórtalo.
character-unread = { $cause } No se cambió nada.

## Sheets and pads

sheet-how = Solo tú ves esto. Todos ven lo que tiras.
sheet-no-rolls = Aún no tiene tiradas. Pulsa Editar o usa `/personaje importar`.
sheet-of-combatant = Este combatiente no tiene ficha. Las tiradas que guardes con `/macro guardar` aparecen aquí.
sheet-menu-attacks = Ataques y otras tiradas
sheet-menu-skills = Habilidades
sheet-menu-saves = Salvaciones y pruebas
panel-next-roll = Tu próxima tirada lleva { $with }.
pad-how = Cada botón tira por quien lo pulse.
pad-too-many = Una botonera tiene de 1 a { $most } tiradas, separadas por `;`.
pad-is-public = Las tiradas de una botonera son públicas, así que ninguna puede empezar por `p`.
attacks-on = Atacar a { $foe }
attacks-none = No tienes ningún ataque que pulsar. Escribe uno, como `/tirar ataque +5 1d8+3 contra { $name }`, o añádelo con `/personaje definir`.
attacks-of-combatant = Este combatiente no tiene ficha. Escribe un ataque, como `/tirar ataque +5 1d8+3 contra { $name }`, o guarda uno con `/macro guardar` para pulsarlo aquí.
button-advantage = Ventaja
button-disadvantage = Desventaja
pad-no-riders = No tienes añadidos. Guarda `+1d4` como una macro y tendrá un botón aquí.
button-riders = Añadidos…
button-sheet = Ficha
button-pad = Botonera
button-last-pad = Última botonera
button-more = Más…
button-edit = Editar

## Checks

check-title = ¡Tiren todos!
check-call = { $reading }, una vez cada uno.
check-call-skill = { $reading }, una vez cada uno, con tu propio valor de **{ $skill }**.
check-gm = Solo tú y el máster ven tu tirada.
check-blind = Solo el máster ve las tiradas.
check-damage = **{ $n } de daño**, la mitad con un éxito
check-damage-hidden = 🔒 El daño está oculto
check-takes = recibe { $n }
check-form = Tu tirada
    .skill = Bono o tirada de { $skill }
    .own = Un bono o una tirada, en vez de lo habitual
    .usual = +3, una habilidad de 55, o 1d20+1d4+3
    .with = Algo que añadir
    .example = ventaja, bendición, +1d4
check-needs-target = El daño es la mitad con un éxito, así que la prueba necesita algo que superar. Dale una `cd`.
check-unfit-answer = Eso no encaja con una prueba de { $call }. Da tu propia tirada de ese tipo, o el valor de tu habilidad si el juego lo tiene.
button-with = Con…
button-apply-check = Aplicar daño

## Fights

initiative-title = { $round ->
        [0] Iniciativa
       *[other] Iniciativa · asalto { $round }
    }
initiative-call = ¡A tirar iniciativa!
initiative-empty = El orden de turnos está vacío. Pulsa Unirse.
initiative-ties = Los empates van al bono más alto, y luego a quien se unió antes
initiative-cleared = El combate ha terminado. Sus tiradas quedan en el historial.
combat-turn = Le toca a **{ $name }**, en el asalto { $round }
combat-under-way = Hay un combate en curso. `/iniciativa terminar` lo termina.
combat-left = **{ $name }** ha dejado el combate.
combat-more-news = Había más de lo que cabe aquí. `/historial` tiene todas las tiradas.
combat-armour = CA { $ac }
hit-points = { $hp }/{ $full } PG
health =
    .unhurt = sin heridas
    .hurt = con heridas
    .bloodied = sangrando
    .near-death = al borde de la muerte
    .down = fuera de combate
health-damaged = **{ $name }** recibe { $n }
health-corrected = **{ $name }** recibe { $n } en su lugar
health-healed = **{ $name }** recupera { $n }
health-menu = Daño, curación o estado…
attack-menu = ⚔️ Atacar…
condition-for = { $text } ({ $n } { $n ->
        [one] turno
       *[other] turnos
    })
condition-given = **{ $name }**: { $text }{ $n ->
        [0] {""}
        [one] , hasta el final de su próximo turno
       *[other] , durante { $n } de sus turnos
    }
condition-ended = **{ $name }**: termina { $text }
join-form = Unirse al combate
    .bonus = Iniciativa: un bono o una tirada
    .name = Nombre
    .hp = Puntos de golpe
    .ac = Clase de armadura
    .count = Cuántos
health-form-change = Puntos de golpe
    .example = -7, +2d4+2 o =30
health-form-condition = Estado
    .example = envenenado
health-form-rounds = Asaltos que dura
    .example = Vacío: hasta que se quite. 0 lo quita
button-join = Unirse
button-back = Atrás
button-health = PG
button-end-fight = Terminar el combate
button-apply = Aplicar { $n } de daño

combat-empty = El orden de turnos está vacío. Empieza con `/iniciativa iniciar`.
combat-full = En un orden de turnos caben como máximo { $most }.
combat-already-in = **{ $name }** ya está en el orden de turnos. Da otro `nombre` o usa `/iniciativa quitar`.
combat-not-in = **{ $name }** no está en el orden de turnos.
combat-gone = Ya no está en el combate.
combat-needs-initiative = Da un bono como `+2`, o una tirada, porque no hay una entrada `iniciativa` que usar.
combat-not-your-turn = Solo el máster, o el jugador al que le toca, puede pasar el turno.
combat-turn-is-over = Ese turno ya pasó. Usa el mensaje más reciente, o `/iniciativa ver`.
combat-not-started = Aún no se ha jugado ningún turno.
combat-not-yours = Eso le corresponde a quien lleva a **{ $name }**, o al máster.
combat-bad-number = { $text } no es un número entero de { $least } a { $most }.
combat-bad-change = Empieza con un signo: `-7` es daño, `+2d4+2` cura y `=30` fija los puntos de golpe.
combat-no-hit-points = **{ $name }** aún no tiene puntos de golpe. Fíjalos con un cambio como `=30`.
combat-too-many-conditions = Un combatiente tiene como máximo { $most } estados. Quita uno dándole 0 asaltos.
combat-no-such-condition = No tiene ningún estado llamado **{ $name }**.
combat-already-applied = Ese daño ya se aplicó.
combat-nobody-to-damage = Nadie a quien vaya ese daño tiene puntos de golpe en este combate.
