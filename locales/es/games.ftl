## Outcomes that several games share

outcome-success = Éxito
outcome-failure = Fallo
outcome-critical = Éxito crítico
outcome-critical_success = Éxito crítico
outcome-critical_failure = Fallo crítico
outcome-fumble = Pifia
outcome-hit = Impacto
outcome-tie = Empate
outcome-miss = Fallo

game-plural = { $n ->
        [one] one
       *[other] other
    }

## Lists and inspections

game-unknown-key = No hay ningún juego llamado { $name }. Consulta: pipseal game list
game-names = Se tira con { $names }
game-cases = { $n ->
        [0] El archivo no tiene casos.
        [one] Su único caso se cumple.
       *[other] Sus { $n } casos se cumplen.
    }
game-uncovered = Ningún caso llega a { $outcomes }.
game-without-odds = Calcular las probabilidades de `{ $example }` cuesta demasiado.
game-too-many-dice = Una tirada de un juego puede lanzar como máximo { $most } dados.

## A campaign's own games

game-added = Juego añadido
game-replaced = Juego reemplazado
game-takes-over = En esta campaña, sustituye al juego incluido { $names }.
game-removed = Se quitó **{ $name }**. Sus tiradas quedan en el registro y aún se pueden verificar.
game-edit = Para una regla de la casa, edita este archivo y pide a un máster que lo pase a `/juego añadir`.
game-none-added = Esta campaña no tiene juegos propios; un máster puede añadir uno con `/juego añadir`. Estos vienen incluidos:
game-built-in = Hay { $n } más incluidos: consulta `/ayuda tema:juegos`.
game-not-added = El juego no se añadió. { $flaw }
game-no-upload = No se pudo obtener el archivo de Discord. Adjúntalo de nuevo.
game-unknown = Ningún juego se llama **{ $name }**. `/juego lista` los tiene todos.
game-not-own = Esta campaña no ha añadido ningún juego llamado **{ $name }**.
game-name-taken = Otro juego de esta campaña ya se tira con **{ $name }**. Cambia ese nombre o quita el otro juego.
game-too-many = Una campaña puede añadir { $most } juegos. Quita antes uno.

## Why a game's file is refused

flaw-on-line = Línea { $line }: { $cause }
flaw-file-too-large = El archivo de un juego puede tener como máximo { $most } bytes.
flaw-not-utf8 = Esto no es texto UTF-8. Guarda el archivo como texto sin formato, en UTF-8.
flaw-syntax = Esto no es TOML válido: { $what }.
flaw-unknown-setting = { $what } no es un ajuste aquí. Lo son: { $other }.
flaw-missing = Falta { $what }.
flaw-not-text = { $what } debe ir entre comillas.
flaw-not-number = { $what } debe ser un número entero, sin comillas.
flaw-not-true-or-false = { $what } debe ser `true` o `false`, sin comillas.
flaw-not-list = { $what } debe ser una lista con algo dentro: `["a", "b"]` o, para dados, `[[dice]]`.
flaw-not-table = { $what } debe ser un encabezado, o ajustes entre llaves.
flaw-not-one-of = { $what } debe ser uno de { $other }.
flaw-not-with = { $what } no puede ir con este { $other }.
flaw-too-many = { $what } puede tener como máximo { $most } entradas.
flaw-too-long = { $what } puede tener como máximo { $most } caracteres.
flaw-face-too-long = { $what } es demasiado largo para una cara, en la que caben { $most } bytes.
flaw-range = { $what } debe ser un número de { $low } a { $high }.
flaw-game-name = { $what } no puede nombrar un juego. Usa de 2 a { $most } minúsculas y cifras, con una letra al principio.
flaw-notation-name = { $what } no puede nombrar un juego, porque ya significa algo en la notación de dados.
flaw-name = { $what } no puede ser un nombre. Usa minúsculas, cifras y `_`, con una letra al principio.
flaw-word = Los jugadores no pueden escribir { $what } como opción. Usa solo letras, y ninguna palabra que indique dificultad.
flaw-taken = { $what } ya significa otra cosa.
flaw-language = { $what } no es el código de un idioma, como `en` o `es`.
flaw-takes = { $what } debe admitir algo como `"1..10"`, `"0..5 = 0"`, `"1..30 = none"`, `"d4 d6 d8"`, `"flag"` o `"word"`, con un valor por defecto dentro del rango y ningún número más allá de { $most }. `bonus` y `modifier` terminan en `= 0`, y `dc` en un valor por defecto o `= none`.
flaw-braces = { $what } tiene una llave sin pareja, o más de un `|`.
flaw-markup = Las palabras de un resultado no pueden contener { $what }, que Discord podría tomar por formato, un enlace o una mención.
flaw-unexpected = No se esperaba { $what } aquí.
flaw-unfinished = La fórmula { $what } termina demasiado pronto.
flaw-slash = Para dividir, escribe `//`, que redondea hacia abajo.
flaw-lone-equals = Para comparar, escribe `==`.
flaw-chained = { $what } compara tres cosas a la vez. Une dos comparaciones con `and`.
flaw-unknown-name = { $what } no es una opción, un recuento ni un valor de más arriba.
flaw-unknown-symbol = Ninguna cara de estos dados tiene { $what }.
flaw-not-known-here = { $what } no se conoce cuando se calcula esta fórmula.
flaw-too-many-steps = Las fórmulas son demasiado largas: entre todas pueden ocupar aquí { $most } pasos.
flaw-too-deep = { $what } tiene más de { $most } niveles de anidamiento.
flaw-divisor-zero = Esta fórmula podría dividir entre cero. Rodea el divisor con `max(1, …)`.
flaw-overflow = Esta fórmula podría dar un número más allá de { $most }.
flaw-no-total = Un valor o un recuento debe llamarse { $what }.
flaw-mixed-tally = { $what } ya es un recuento de otro tipo.
flaw-last-outcome = El último resultado de toda tirada debe ser `"otherwise"`, y no es así en { $what }.
flaw-order = `order` omite { $what }.
flaw-case = { $what } no es un caso. Escríbelo como `"heist 2: 5 1" = "1 success"`.
flaw-roll-refused = { $what } no es una tirada que estas opciones permitan. Una opción sin valor por defecto se escribe primero y sin su nombre; las demás, con su nombre y dentro de su rango.
flaw-not-this-game = { $what } no empieza por uno de los nombres de este juego.
flaw-endless-dice = Con { $what }, estos dados podrían no parar nunca. Como máximo { $most } de cada 10 caras pueden volver a tirar un dado una y otra vez.
flaw-too-many-dice = { $what } podría lanzar más de { $most } dados. Si un `count` lee la `sum` de dados que explotan, usa `max` o rodéala con `min(10, …)`.
flaw-wrong-faces = Las caras no encajan con { $what }: faltan o sobran, o alguna no está en su dado.
flaw-case-differs = Este caso espera { $what }, pero da { $other }.
