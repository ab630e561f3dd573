## Rolls that are told in words

told-replay = Reproducción
told-row = fila { $numbers }
told-nearest-row = fila más cercana, { $numbers }
told-no-row = No hay fila para { $total }
told-row-chance = Probabilidad de esta fila: { $chance }
told-face-chance = Probabilidad: { $chance }
told-tally-chance = Probabilidad de este recuento: { $chance }
told-card-chance = Probabilidad de esta carta: { $chance }
told-cards-in-turn = Cada probabilidad tiene en cuenta las cartas de arriba
told-face-down = Las probabilidades cuentan { $n } { $n ->
        [one] carta robada
       *[other] cartas robadas
    } boca abajo como parte del mazo
told-drawn = { $n } { $n ->
        [one] carta robada
       *[other] cartas robadas
    }
told-among = Entre { $n }: { $faces }
told-unrolled = Lo que va en `[[ ]]` no se tiró: no son dados ni una tabla de aquí, o las filas pedían demasiadas tiradas.
told-odds = { $n } { $n ->
        [one] cara
       *[other] caras
    }
told-at-least-once = Al menos una vez en { $n }: { $chance }
told-roll-this = Tirar esto

told-too-many-holes = Una frase puede contener como máximo { $most } tiradas.
told-too-many-results = Un comando puede pedir como máximo { $most } filas o palabras.
told-too-few-faces = Da dos o más opciones separadas por comas, y ninguna vacía.
told-words-as-numbers = Las palabras no se pueden sumar, conservar ni comparar como los números. Separa varias tiradas con `;`.
told-table-with-target = Una tabla admite un bono, como en `botín+10`, pero no dificultad ni daño.
told-not-numbers = Eso da palabras, y aquí hace falta un total. `/tirar` y `/stats` lo admiten por separado.
told-no-follow-up = Una tabla, un dado de palabras o una carta no se puede cambiar una vez vista. Tira otra vez.
told-no-dice-in-message = Ese mensaje no tiene dados. Escríbelos como `1d20+5`, o pon cualquier tirada en `[[ ]]`.

## Tables

tables-odds = { $n } { $n ->
        [one] fila
       *[other] filas
    }
tables-title = Tablas
tables-count = { $n } tablas
tables-empty = Aún no hay ninguna. Prueba `/tabla guardar nombre:clima filas:1-3 sol; 4-5 lluvia; 6 tormenta`, o da solo un nombre y pega una.
tables-line = **{ $name }** { $about }
tables-line-campaign = **{ $name }** (campaña) { $about }
tables-line-overridden = **{ $name }** (campaña; prevalece la tuya) { $about }
tables-from-set = de { $set }
tables-saved = Se guardó **{ $name }**: { $about }
tables-replaced = Se cambió **{ $name }**: { $about }
tables-saved-several = Se guardaron { $n } tablas. `/tabla ver` y `/tabla eliminar` admiten **{ $name }** para todas.
tables-use = Tírala en cualquier servidor: `/tirar { $name }`
tables-use-campaign = Todos en esta campaña pueden leerla y tirarla: `/tirar { $name }`
tables-behind-macro = ⚠ En su lugar se tira la macro **{ $name }**. Elimina esa macro, o guarda la tabla con otro nombre.
tables-unknown-holes = No son dados ni una tabla, y quedan como texto hasta que guardes una tabla con ese nombre: { $holes }
tables-earlier-attached = { $n ->
        [one] Se adjunta la tabla reemplazada.
       *[other] Se adjuntan las { $n } tablas reemplazadas.
    }
tables-file-attached = El archivo tiene todas las filas, y `/tabla guardar` vuelve a leerlo.
tables-deleted = { $n ->
        [one] Se eliminó **{ $name }**.
       *[other] Se eliminaron las { $n } tablas de **{ $name }**.
    } Las tiradas anteriores quedan en el registro.
tables-form-rows = Filas, una por línea
tables-form-example =
    1-3 [[2d6]] monedas
    4-5 un anillo de plata
    6 [[gemas]]
tables-form-too-long = Esta tabla es demasiado larga para el formulario. Tu texto sustituirá todas sus filas.
tables-form-dice = El dado, si las filas no lo indican
tables-not-saved = No se guardó nada. Aquí está lo que pegaste.
tables-unknown = Aquí no hay ninguna tabla llamada **{ $name }**. `/tabla lista` muestra las que hay.
tables-rows-and-file = Da `filas` o un `archivo`, pero no ambos.
tables-no-room = Puedes tener, igual que cada campaña, { $tables } tablas, con { $megabytes } MB de filas en total. No se guardó nada; `/tabla eliminar` libera espacio.
tables-too-many-holes = Un archivo puede contener como máximo { $most } tiradas distintas en `[[ ]]`.
tables-overlaps = Demasiadas filas comparten el número { $number }. Un número puede tener { $rows } filas, con { $chars } caracteres en total.
tables-column-from = desde
tables-column-to = hasta
tables-column-text = texto
tables-column-chance = probabilidad
tables-column-exact = exacta
tables-gone = Esa tabla no es tuya ni de esta campaña, o ha cambiado demasiado. `/tabla lista` muestra las que sí lo son.
tables-cycle = Una tabla no puede volver a sí misma: { $path }.
tables-too-deep = Las tablas pueden anidarse hasta { $most } niveles, y estas van más allá: { $path }.

## Decks

deck-created = Se barajó **{ $name }**, un mazo nuevo de { $n } { $n ->
        [one] carta
       *[other] cartas
    }.
deck-copies = Cada fila da una carta por cada uno de sus números.
deck-use = Cualquiera aquí puede robar de él con `/mazo robar`.
deck-shuffled = Se barajó **{ $name }**. Han vuelto todas las cartas, { $n } en total.
deck-deleted = Se eliminó el mazo **{ $name }**. Las cartas robadas quedan en el registro.
deck-again = Robar otra vez
deck-seal = Sello del mazo: { $seal }
deck-left = { $n ->
        [one] queda { $n } carta
       *[other] quedan { $n } cartas
    }
deck-left-of = Cartas restantes: { $n } de { $size }
deck-face-down = Robadas boca abajo, y ocultas para ti: { $n }
deck-known = Boca abajo, y visibles para ti ({ $n })
deck-face-up = Boca arriba ({ $n })
deck-unknown = Aquí no hay ningún mazo llamado **{ $name }**. `/mazo crear` crea uno.
deck-gone = Ese mazo se ha eliminado, o es de otra campaña.
deck-exists = Aquí ya hay un mazo llamado **{ $name }**. `/mazo barajar` devuelve sus cartas, y `/mazo eliminar` libera su nombre.
deck-unknown-stock = **{ $name }** no es una tabla de aquí. Un mazo se hace con una tabla, o con `52`, `54` o `tarot`.
deck-too-many = Una campaña puede tener como máximo { $most } mazos. `/mazo eliminar` libera espacio.
deck-too-large = Un mazo puede tener como máximo { $most } cartas, y cada fila da una por cada uno de sus números.
deck-too-few = A **{ $name }** { $n ->
        [0] no le queda ninguna carta
        [one] solo le queda { $n } carta
       *[other] solo le quedan { $n } cartas
    }, así que no se robó nada. `/mazo barajar` las devuelve todas.
deck-draw-count = Roba de 1 a { $most } cartas a la vez.
fault-deck = una carta no es la que el sello de su mazo tiene en la posición robada, o ya se había robado

suit = Palos
    .spades = ♠️ { $rank } de picas
    .hearts = ♥️ { $rank } de corazones
    .diamonds = ♦️ { $rank } de diamantes
    .clubs = ♣️ { $rank } de tréboles
    .wands = { $rank } de Bastos
    .cups = { $rank } de Copas
    .swords = { $rank } de Espadas
    .pentacles = { $rank } de Oros
face = Figuras
    .heads = Cara
    .tails = Cruz
    .ace = As
    .jack = Jota
    .page = Sota
    .knight = Caballero
    .queen = Reina
    .king = Rey
    .red-joker = 🃏 Comodín rojo
    .black-joker = 🃏 Comodín negro
    .fool = El Loco
    .magician = El Mago
    .priestess = La Sacerdotisa
    .empress = La Emperatriz
    .emperor = El Emperador
    .hierophant = El Hierofante
    .lovers = Los Enamorados
    .chariot = El Carro
    .strength = La Fuerza
    .hermit = El Ermitaño
    .wheel = La Rueda de la Fortuna
    .justice = La Justicia
    .hanged = El Colgado
    .death = La Muerte
    .temperance = La Templanza
    .devil = El Diablo
    .tower = La Torre
    .star = La Estrella
    .moon = La Luna
    .sun = El Sol
    .judgement = El Juicio
    .world = El Mundo

## Commands

command-table = tabla
    .about = Guarda tablas aleatorias, para tirarlas por su nombre
command-table-save = guardar
    .about = Guarda una tabla desde filas o un archivo; sin ellos, pégala o edítala en un formulario
    .name = Lo que escribirás para tirarla, como botín
    .file = Texto, CSV, Markdown, o JSON de Foundry o Datasworn
    .dice = Su dado, como 2d6, si las filas no lo indican
command-table-list = lista
    .about = Lista tus tablas y las de la campaña
command-table-show = ver
    .about = Mira las filas de una tabla y sus probabilidades, y obtenla como archivo
command-table-delete = eliminar
    .about = Elimina una tabla, o todas las de un archivo
option-rows = filas
    .about = Como 1-3 sol; 4-5 lluvia; 6 tormenta durante [[1d4]] horas
command-deck = mazo
    .about = Roba cartas, sin repetir ninguna hasta barajar
command-deck-create = crear
    .about = Crea un mazo barajado para esta campaña
    .name = Cómo llamar al mazo
command-deck-draw = robar
    .about = Roba cartas, con la probabilidad exacta de cada una
    .name = El mazo
command-deck-shuffle = barajar
    .about = Devuelve todas las cartas y baraja
    .name = El mazo
command-deck-show = ver
    .about = Mira cuántas cartas quedan, las que están boca arriba y las tuyas
    .name = El mazo
command-deck-delete = eliminar
    .about = Elimina un mazo
    .name = El mazo
option-from = origen
    .about = Una tabla, o 52 (por defecto), 54 o tarot
option-count = cantidad
    .about = Cuántas cartas; 1 por defecto
