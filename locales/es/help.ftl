## A test rolls every `/roll` example here.

help-footer = Más temas: notación, ataques, probabilidades, juegos, tiradas ocultas, macros, personajes, tablas aleatorias, pruebas y combates, juego limpio, privacidad
help-basics =
    Cada tirada muestra sus dados y su probabilidad exacta, y queda en el registro.

    `/tirar 1d20+5`
    `/tirar 1d20+5 ventaja` · o `desventaja`
    `/tirar 1d20+5 sigilo cd 15` · una etiqueta y una prueba
    `/tirar 4d6 descarta el menor`
    `/tirar 6#4d6kh3` · seis tiradas
    `/tirar 1d20+7 # ataque; 2d6+4 # daño`
    `/tirar p 1d20` · solo tú la ves

    Los dados huecos o tachados no cuentan. ✨ y 💀 son la mejor y la peor cara de un d20, 💥 una explosión, ↻ una repetición, ✓ un éxito. Cambiar… repite dados o suma a una tirada, y antes muestra las probabilidades. `/ajustes` hace más pequeños los mensajes.
    .title = Tirar dados
help-notation =
    `/tirar 4d6kh3` · conserva los mayores; `kl` menores, `km` centrales
    `/tirar 4d6dl1` · descarta el menor; `dh` el mayor
    `/tirar 2d6r2` · repite una vez los 2 o menos; `rr` hasta que no salgan
    `/tirar 3d6!` · explota; `!!` en un solo dado, `!p` uno menos, `xo` una vez
    `/tirar 8d6min2` · un mínimo; `max` un máximo
    `/tirar 6d10t7f1` · cuenta los 7 o más, y resta los 1
    `/tirar 6d10t7ds10` · los 10 cuentan doble
    `/tirar 1d100<=45` · sacar igual o menos
    `/tirar 4dF+2` · dados Fate; también `d%`, `d00`, `dd66`
    `/tirar (1d4)d6` · una cantidad al azar
    `/tirar max(1, 1d4-2)` · también `min`, `abs`, `ceil`, `round`
    `/tirar 8d6s/2` · ordenados; la división redondea hacia abajo
    `/tirar sets(5d6)` · el mayor grupo de iguales; `run` la escalera más larga
    `/tirar (2d6+2d8)kh2` · conserva entre dados distintos
    `/tirar 3d6 entre 8 y 13` · un rango
    `/tirar 2d6[fuego]+3` · una nota
    .title = Notación
help-attacks =
    `/tirar ataque +7 2d6+4 cortante ca 15` · ataque y luego daño; un 20 es crítico
    `/tirar ataque +7 1d8+4 ventaja crit 19` · también `eadv`, `afortunado`, `oncrit 1d8`
    `/tirar 2#ataque +7 2d6+4 ca 15` · dos ataques, y su suma
    `/tirar salvación +2 cd 15 8d6 fuego objetivos 3` · mitad de daño si se supera, o `nada`
    `/tirar 1d20+5 contra 1d20+2` · una tirada enfrentada
    `/stats ataque +7 2d6+4 pg 22` · daño según la clase de armadura; añade `contra` para comparar builds

    Guarda `+1d4` como una macro llamada bendición, y esa palabra lo suma a cualquier tirada. `daño +3d6` funciona igual.
    .title = Ataques y salvaciones
help-odds =
    Las probabilidades se cuentan con exactitud, nunca por muestreo. `≈` marca las pocas que no son exactas, y solo muestra cifras correctas.

    `/stats 4d6kh3` · toda la distribución; añade `contra` para comparar dos tiradas
    `/stats 1d20+5 cd 15` · la probabilidad de éxito
    `/simular 2d6` · con `veces`: lo que salió junto a lo esperado, y un CSV

    Dale una `semilla` a `/tirar` o `/simular` para obtener otra vez los mismos dados.
    .title = Probabilidades
help-games = Empieza una tirada con el nombre corto de un juego, como en `/tirar coc 60`. `/ayuda juego:` explica uno, y `/juego añadir` admite el tuyo.
    .title = Juegos
help-hidden =
    Elige una `visibilidad` en `/tirar`:

    `privada` · solo tú la ves, y no entra en el registro de la sesión; o escribe `/tirar p 1d20`
    `máster` · la ven tú y el máster, con Ver
    `a ciegas` · solo la ve el máster

    Las dos últimas necesitan un máster: quien use `/campaña crear`. Con Revelar, el máster hace pública una tirada, y con `/sesión desvelar`, todas las de una sesión terminada.
    .title = Tiradas ocultas
help-macros =
    `/macro guardar nombre:espada dados:1d20+7 # ataque; 2d6+4 # daño`

    `/tirar espada`
    `/tirar espada ventaja` · cambia su primer d20
    `/tirar espada+1d4` · suma a su primera tirada

    Tus macros te siguen a todos los servidores. Un máster puede guardar una para toda la campaña con `ámbito`; la tuya prevalece.
    .title = Macros
help-characters =
    `/personaje importar` · un PDF de D&D Beyond, una exportación de Foundry o Pathbuilder, o líneas como `sigilo = 1d20+6`
    `/personaje ver` · tu ficha, con menús que tiran
    `/personaje definir` y `editar` · tus propios números, tiradas y añadidos
    `/personaje lista` · cambia a otro, o a un monstruo

    Sus nombres también valen al escribir, como en `estoque ventaja bendición ca 15`. Vuelve a importar al subir de nivel: lo que definiste a mano se mantiene.

    `/botonera` · botones para los dados habituales, o para `tiradas` como `sigilo; 8d6 # bola de fuego`
    .title = Personajes y botoneras
help-tables =
    `/tirar moneda`
    `/tirar elige taberna, muelles, templo`
    `/tirar 3d{"{"}espada, escudo, calavera{"}"}` · palabras o emojis como caras
    `/tirar Golpeo con [[1d20+5]] y hago [[1d8+3]]`

    Mantén pulsado un mensaje, luego Aplicaciones y **Tirar esto**, para tirar los dados que contiene.

    `/tabla guardar nombre:botín` abre un formulario donde pegar una tabla, o admite un `archivo`. Luego tira `botín`, `3#botín` o `botín+10`. Una fila puede contener `[[2d6]]` u `[[otra tabla]]`.

    `/mazo crear nombre:cartas` crea una baraja, un tarot o un mazo a partir de una tabla. `/mazo robar` no repite ninguna carta hasta `/mazo barajar`.
    .title = Tablas, mazos y frases
help-table =
    `/prueba percepción` · cada uno tira la suya, una vez. Añade `cd`, `visibilidad` o un `daño` que un éxito reduce a la mitad.

    `/iniciativa iniciar` · todos pulsan Unirse, y el máster añade así los monstruos
    `/iniciativa unirse +2` · o por comando, con `nombre`, `pg` y `ca`
    `/iniciativa pg` · `-7`, `+2d4+2` o `=30`
    `/iniciativa estado` · durante unos `asaltos`

    En tu turno, toca un enemigo, luego un ataque y luego Aplicar. O escribe `estoque contra Ogro`. El máster, o a quien le toque, pulsa Siguiente turno. `/iniciativa terminar` termina el combate.
    .title = Pruebas y combates
help-fairness =
    Al abrirse una sesión, el bot publica un sello que fija sus dados. Al terminar, publica el secreto que hay tras el sello, y cualquiera puede recalcular cada dado.

    `/auditar` · ¿se modificó el registro, y hay indicios de sesgo?
    `/historial` · todas las tiradas de la campaña
    `/suerte` · quién tuvo buena o mala racha
    `/exportar` · un informe que verifica sus propios dados, una hoja de cálculo o un comprobante
    `/sesión iniciar` y `/sesión terminar` · opcional; la primera tirada abre una sesión
    `/campaña vincular` · un historial para varios canales
    `/campaña restaurar` · recupera una campaña eliminada

    Esto deja en evidencia cualquier manipulación. No demuestra que quien aloja el bot nunca ignoró una petición.
    .title = Juego limpio e historial
help-privacy =
    Con cada tirada, el bot guarda tu ID, tu nombre visible, lo que escribiste, el canal y la hora. También guarda tus macros, personajes y tablas. No puede leer mensajes, salvo el que le pases a **Tirar esto**.

    `/privacidad exportar` · descárgalo todo
    `/privacidad borrar` · bórralo; tus dados quedan en el registro, sin dueño
    .title = Privacidad
