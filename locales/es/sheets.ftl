## What was read from a character sheet

sheet-format =
    .foundry = Foundry VTT
    .pathbuilder = Pathbuilder
    .pdf = PDF
    .text = Texto
    .spreadsheet = Hoja de cálculo
sheet-group =
    .attack = Ataques
    .skill = Habilidades
    .save = Salvaciones
    .check = Pruebas
    .other = Otros
sheet-notes = Para revisar

## Files that are refused

sheet-too-large = El archivo tiene más de { $most } MB, que es el máximo para una ficha.
sheet-too-intricate = El archivo contiene muchos más datos que una ficha de personaje, así que no se leyó.
sheet-too-many = Un personaje tiene como máximo { $most } entradas, y esto tiene más líneas.
sheet-empty = No contiene nada.
sheet-foreign = Esto no es una ficha que yo sepa leer. Usa un PDF de D&D Beyond, una exportación de Foundry o Pathbuilder, o líneas como `sigilo = 1d20+5`.
sheet-link = No descargo fichas. Abre el enlace, o la exportación JSON de Pathbuilder, y envía el archivo o el texto en sí.
sheet-picture = Esto es una imagen, y no puedo leer números en ella. Usa el PDF o la exportación JSON de la ficha, o líneas como `sigilo = 1d20+5`.
sheet-workbook = Esto es un libro de cálculo, un documento o un ZIP. Guarda los nombres y sus valores como CSV, en dos columnas.
sheet-cut-json = El JSON se corta antes del final. Expórtalo de nuevo, y envíalo como archivo si es demasiado largo para pegarlo.
sheet-broken-json = El JSON está dañado en la línea { $line }, columna { $column }. Expórtalo de nuevo.
sheet-other-json = Este JSON no es un actor de Foundry ni la exportación de Pathbuilder. En Pathbuilder, usa **Export JSON** y no una copia de seguridad.
sheet-beyond-json = El JSON de D&D Beyond no trae los bonificadores finales. Usa **Export to PDF** en la página del personaje y envía ese archivo.
sheet-failed-export = Pathbuilder no encontró ningún personaje con ese número. Usa **Export JSON** otra vez.
sheet-missing = En la exportación no se puede leer { $part }, así que no se pueden calcular sus bonificadores. Expórtala de nuevo.
sheet-foundry-pathfinder = Los actores de Pathfinder de Foundry no traen los bonificadores finales. Usa **Export JSON** en Pathbuilder.
sheet-foundry-other = De los actores de Foundry, solo leo los de D&D 5e. Para otro juego, usa líneas como `sigilo = 1d20+5`.
sheet-not-a-character = Este actor de Foundry no es un personaje jugador. Para un monstruo, usa líneas como `mordisco = ataque +4 2d4+2`.
sheet-broken-pdf = El PDF está cortado o dañado. Descárgalo o guárdalo de nuevo.
sheet-encrypted-pdf = El PDF está cifrado. Guarda una copia sin contraseña.
sheet-flat-pdf = El PDF no tiene campos de formulario, como ocurre al imprimirlo o escanearlo. Envía el archivo tal como se descargó, o como se guardó con sus campos.
sheet-other-pdf = No conozco los campos de este PDF. Leo la exportación de D&D Beyond y la ficha oficial rellenable de 2014 en inglés.
sheet-blank-pdf = Los campos del PDF no contienen ningún número que pueda leer. Rellénalo y guárdalo con tus cambios.

## What is left out of a sheet that is read

skipped-blank = Omitido, por no tener valor en el archivo: { $names }.
skipped-text = Omitido, porque no entiendo { $text }: { $names }.
skipped-damage = A **{ $name }** le falta el daño { $text }, que no entiendo.
skipped-line = La línea { $line } no es un nombre y un valor: { $text }.
skipped-columns = La línea { $line } tiene varios valores para **{ $name }**. Deja uno, o pon `nombre` y `valor` sobre sus columnas.
skipped-name = **{ $name }** no puede ser un nombre, porque se leería como parte de una tirada.
skipped-renamed = **{ $from }** pasa a llamarse **{ $to }**.
skipped-repeated = **{ $name }** aparece dos veces, y se omite su segundo valor, { $text }.
skipped-misread = Se omite **{ $name }**. { $cause }
skipped-made-rolls = Leído como un d20 más el bonificador: { $names }.
skipped-unsigned = Se guardan como simples números, que no tiran ningún dado: { $names }. Para un d20 con bonificador, escribe `1d20+5`.
skipped-effect = **{ $name }** cambia { $text } de una forma que no entiendo, así que no se cuenta.
skipped-temporary = No se cuentan, porque son temporales: { $names }.
skipped-advantage = Añade `ventaja` al tirar estas, que la tienen: { $names }.
skipped-disadvantage = Añade `desventaja` al tirar estas, que la tienen: { $names }.
skipped-no-level = Omitido, porque el personaje no tiene clase ni, por tanto, bonificador por competencia: { $names }.
skipped-old-weapons = Omitido, porque una exportación antigua no trae su bonificador de ataque: { $names }. Exporta el personaje de nuevo.
skipped-increased-dice = Revisa el tamaño del dado de daño, que Pathbuilder marca como aumentado: { $names }.
skipped-check-penalty = El archivo no dice si **{ $name }** tiene penalizador a las pruebas, así que no se cuenta ninguno.
skipped-improvisation = Untrained Improvisation se cuenta como en la remasterización.
skipped-more = { $n ->
        [one] No cupo una entrada o nota más.
       *[other] No cupieron { $n } entradas o notas más.
    }
