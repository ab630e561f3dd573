## Refusals

tablefile-empty = No hay nada que leer. Pon una fila en cada línea, como `1-3 una gema`.
tablefile-too-large = El archivo tiene más de { $n } MiB, que es el máximo que se puede leer.
tablefile-too-dense = Este archivo tiene demasiadas líneas, celdas o valores. Divídelo en archivos más pequeños.
tablefile-too-many-tables = Un archivo puede contener como máximo { $n } tablas.
tablefile-too-many-rows = Una tabla puede tener como máximo { $n } filas.
tablefile-too-many-columns = Esto tiene demasiadas columnas. Un archivo puede tener { $n }, y 8 columnas de rangos en paralelo.
tablefile-row-too-long = Una fila puede tener como máximo { $n } caracteres. Esta tiene más: «{ $row }»
tablefile-office = Esto es un libro de cálculo, un documento o un archivo comprimido. Guarda la tabla como CSV o texto sin formato, o pega sus filas.
tablefile-pdf = No se puede leer una tabla de un PDF. Copia sus filas y pégalas.
tablefile-picture = Esto es una imagen. Da la tabla como texto, CSV, Markdown o JSON.
tablefile-binary = Este archivo no es texto. Da la tabla como texto, CSV, Markdown o JSON.
tablefile-other-json = Este JSON no contiene una tabla de Foundry ni oráculos de Datasworn.
tablefile-settings = Esto parece YAML o TOML. Da la tabla como texto, CSV, Markdown o JSON.
tablefile-cut = El texto termina antes de cerrar un corchete, unas comillas o una tabla HTML. Puede que esté cortado.
tablefile-broken-json = El JSON está dañado en la línea { $line }, columna { $column }.
tablefile-no-table = No se encontró ninguna tabla ni lista. Pon una fila en cada línea, como `1-3 una gema`.
tablefile-no-rows = La tabla no tiene ninguna fila con texto.
tablefile-no-die = No nombra ningún dado ni tiene rangos.
tablefile-bad-dice = { $dice } no es una tirada que una tabla pueda usar. Prueba `1d100`, `2d6` o `dd66`.
tablefile-which-die = Las filas van de { $from } a { $to } y no nombran ningún dado. ¿Es { $dice }? Pon el dado antes de la primera fila, o en el encabezado. Si esos números son cantidades, numera las filas: `1. 2 lobos`.
tablefile-wrong-die = { $dice } no puede dar ninguna de las filas, que van de { $from } a { $to }.
tablefile-date = «{ $date }» parece un rango que una hoja de cálculo convirtió en fecha, pero al revertirlo queda un hueco o un solapamiento. Da formato de texto a esa columna y vuelve a escribir sus rangos.
tablefile-bad-weight = El peso de «{ $row }» no es un número entero. Si esa columna no indica probabilidades, ponle otro encabezado.

## Notices

tablefile-gaps = No hay fila para { $numbers }.
tablefile-overlaps = Hay más de una fila para { $numbers }. Una tirada ahí las da todas.
tablefile-out-of-reach = El dado por sí solo no puede dar { $numbers }.
tablefile-reversed = Escrito al revés, y leído como { $numbers }.
tablefile-empty-rows = Omitido por no tener texto: { $numbers }.
tablefile-unchecked = Estos dados tienen demasiados totales para buscar huecos y solapamientos.
tablefile-die-assumed = El dado es { $dice }, a juzgar por los números de las filas.
tablefile-dates-repaired = Una hoja de cálculo convirtió rangos en fechas. Reparado: { $dates }.
tablefile-lines-left-out = { $n ->
        [one] Omitida, por no ser una fila numerada: «{ $first }»
       *[other] Se omiten { $n } líneas que no son filas numeradas. La primera es «{ $first }»
    }
tablefile-lines-joined = { $n ->
        [one] Añadida a la fila de arriba: «{ $first }»
       *[other] Se añadieron { $n } líneas a las filas de arriba. La primera es «{ $first }»
    }
tablefile-amounts = El número de «{ $first }» se lee como parte del texto. Para rangos, escribe `1-3: una gema` en cada fila.
tablefile-weights = La columna «{ $column }» da las probabilidades: un 3 es tres veces más probable que un 1.
tablefile-rolls-as-text = { $n ->
        [one] Esta tirada no se puede leer y queda como texto: «{ $first }»
       *[other] { $n } tiradas no se pueden leer y quedan como texto. La primera es «{ $first }»
    }
tablefile-title-taken = «{ $title }» se lee como título, y no como fila.
tablefile-one-column = Cada línea es una fila, con su { $separator }. Para una tabla por columna, guarda el archivo como CSV.
tablefile-one-row = Solo hay una fila. Separa las filas con `;` o con saltos de línea.
tablefile-deck = Foundry saca de esta tabla sin devolver las filas. Para lo mismo aquí, haz un mazo con ella.
tablefile-tables-left-out = Sin leer: { $tables }
tablefile-left-out = **{ $name }**. { $cause }
tablefile-more = y { $n } más

## pipseal inspect

tablefile-unnamed = Tabla { $n }
tablefile-rows = { $n } { $n ->
        [one] fila
       *[other] filas
    }
