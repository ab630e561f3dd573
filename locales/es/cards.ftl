## Buttons

button-again = Otra vez
button-odds = Análisis
button-view = Ver
button-reveal = Revelar
button-roll = Tirar
button-confirm = Confirmar
button-previous = Anterior
button-next = Siguiente
button-newer = Más recientes
button-older = Más antiguas
button-start = Empezar
button-next-turn = Siguiente turno
page-of = Página { $page } de { $pages }
shortened = 📎 Resumido; está completo en el archivo adjunto.

## Rolls

read-as = { $reading }: { $dice }
read-advantage = ventaja
read-disadvantage = desventaja
read-cancelled = ventaja y desventaja se anulan
repeat = ↻ repetición
natural = { $n ->
        [1] { $face } natural
       *[other] { $face } natural × { $n }
    }
successes = { $n } { $n ->
        [one] éxito
       *[other] éxitos
    }
many-rolls = { $n } { $n ->
        [one] tirada
       *[other] tiradas
    }
check-passed = { $margin ->
        [0] Superada por los pelos
       *[other] Superada por { $margin }
    }
check-failed = Fallada por { $margin }
outcome-chance = { $outcome }: { $chance }
outcome-count = { $outcome } × { $n } ({ $chance } cada vez)
chance-to-pass = Prob. de éxito: { $chance }
average-total = Media a la larga: { $mean }
repeats-passed = Superadas: { $n } de { $all }
chance-exactly = Justo { $total }: { $chance }
chance-at-least = { $total } o más: { $chance }
chance-at-most = { $total } o menos: { $chance }
one-in = 1 de cada { $count }
average = media { $mean }
expected = esperado { $mean }
sum-and-mean = Suma { $sum } · media { $mean }
odds-too-costly = Calcular estas probabilidades cuesta demasiado
replay-title = Reproducción · { $result }
footer-replay = Semilla { $seed } · no es de la partida ni se registra
footer-private = Privada · fuera del registro de la sesión
rolled-hidden = tirada en secreto
stub-gm = 🔒 Tirada oculta
    .who = Pueden verla quien tiró y el máster.
stub-blind = 🔒 Tirada a ciegas
    .who = Solo el máster puede verla.
suggest-recent = reciente

## Attacks, saves and opposed rolls

damage-total = { $total } { $n ->
       *[other] de daño
    }
damage-in-all = { $total } de daño en total
to-hit-total = { $total } al ataque
attack-critical = Golpe crítico
save-success = Salvación superada
save-failure = Salvación fallida
step-own = Tirada
step-rival = Contra
step-to-hit = Ataque
step-save = Salvación
step-damage = Daño
step-critical-damage = Daño crítico
step-untyped = sin tipo
step-takes = recibe { $damage }
repeats-hit = Impactos: { $n } de { $all }
chance-to-hit = Prob. de impactar: { $chance }
chance-to-save = Prob. de salvar: { $chance }
chance-each = { $chance } cada vez
damage-on-average = { $mean } de daño medio
damage-against = { $damage } contra CA { $armour }
damage-if-it-hits = Si impacta:
damage-to-drop = Probabilidad de causar { $points } o más: **{ $chance }**
damage-drop-legend = ≥{ $points } es la probabilidad de causar { $points } o más.
builds = Los dos causan casi el mismo daño
    .first = El primero causa más daño
    .second = El segundo causa más daño
    .level = Los dos causan el mismo daño medio
builds-turn = El mejor cambia con CA { $armour }
builds-gap = La diferencia es de **{ $gap }** de daño medio.
builds-lead = CA { $classes }: difieren en { $gap } como mucho.
    .first = CA { $classes }: el **primero** causa hasta { $gap } más.
    .second = CA { $classes }: el **segundo** causa hasta { $gap } más.
    .level = CA { $classes }: causan lo mismo.
column-armour = CA
column-damage = daño
column-first = primero
column-second = segundo
chart-armour = Clase de armadura
chart-damage = Daño medio

## Distributions

stats-title = Probabilidades
stats-to-pass = { $chance } de probabilidad de éxito
stats-to-reach = { $chance } de sacar { $total } o más
stats-to-stay = { $chance } de sacar { $total } o menos
stats-on-average = { $mean } de media
stats-flat = Todos los totales son igual de probables: **{ $chance }**
stats-usual = Lo normal es **de { $low } a { $high }**, en el { $chance } de las tiradas
stats-mean = Media { $mean }
stats-deviation = desviación estándar { $deviation }
stats-median = mediana { $median }
stats-mode = más probable { $modes }
stats-modes = Lo más probable, **{ $modes }**: { $n ->
        [one] { $chance }
       *[other] { $chance } cada uno
    }
stats-range = rango { $range }
range = de { $low } a { $high }
range-up = de { $low } en adelante
range-down = hasta { $high }
range-open = sin límite
modes-run = de { $low } a { $high }
each-of-repeats = para cada una de las { $n } tiradas
versus-first = Primera:
versus-second = Segunda:
versus-checks = Las dos tienen éxito casi por igual
    .first = La primera tiene éxito más a menudo
    .second = La segunda tiene éxito más a menudo
    .level = Las dos tienen éxito por igual
versus-totals = Cada una gana casi las mismas veces
    .first = La primera tiende a sacar más
    .second = La segunda tiende a sacar más
    .level = Cada una gana las mismas veces
versus-to-pass = Probabilidad de éxito: **{ $chance }**
versus-win = Gana la primera: { $chance }
versus-tie = Empate: { $chance }
versus-lose = Gana la segunda: { $chance }
combinations-title = Las formas de sacar cada total
combinations-of = **{ $total }** sale en { $n } de las { $all } combinaciones: { $list }
combinations-about = Las { $n } combinaciones son igual de probables, así que la parte que le toca a un total es su probabilidad.
button-table = Cada total
button-table-of = Totales de { $dice }
button-combinations = Combinaciones
stats-table-title = La probabilidad de cada total
stats-combinations = { $n ->
        [one] Solo hay una combinación.
       *[other] Hay { $n } casos posibles, igual de probables.
    }
stats-some-rows = Solo se muestran algunos totales.
stats-no-end = Hay totales más altos posibles, y cuentan en «o más».
stats-no-table = Esta tirada no tiene tabla exacta: no tiene total mínimo, o costaría demasiado.
stats-csv = 📎 La tabla va adjunta en CSV.
stats-csv-too-large = La tabla completa es demasiado grande para adjuntarla.
stats-first-rolls = Solo se muestran las primeras { $n } tiradas; usa `/stats` para las demás.

## Simulations

simulate-title = { $n } { $n ->
        [one] ensayo
       *[other] ensayos
    }
simulate-all-usual = Cada recuento está en su rango habitual
simulate-some-unusual = { $n } de { $all } recuentos { $n ->
        [one] está
       *[other] están
    } fuera de su rango habitual
observed-mean = Media **{ $mean }**
simulate-totals = Totales: { $totals }
simulate-total = Total **{ $total }**
simulate-passes = Superada
simulate-sum = Suma total { $sum }
simulate-count = { $name }: { $n } { $n ->
        [one] vez
       *[other] veces
    }
simulate-usually = lo habitual es de { $low } a { $high }
button-run-again = Simular otra vez
button-counts = Cada recuento
simulate-footer = La semilla { $seed } repite esta simulación · no se registra
simulate-csv-cut = El CSV contiene los primeros { $n } ensayos.
usual-range = ▲▼ Por encima o por debajo de su rango habitual, donde el azar deja hasta 1 de cada 20 recuentos, más o menos.

## Columns

column-total = total
column-exactly = exacto
column-at-least = o más
column-ways = casos
column-combinations = combinaciones
column-face = cara
column-seen = visto
column-expected = esperado
column-usual = habitual
column-trial = ensayo
column-die = dado { $n }
column-outcome = resultado
column-session = sesión
column-n = número
column-time = hora (UTC)
column-player = jugador
column-user = usuario
column-label = etiqueta
column-notation = notación
column-dice = dados
column-visibility = visibilidad
column-receipt = recibo
column-delivered = entregada
yes = sí
no = no

## Charts

chart-total = Total
chart-chance = Probabilidad
chart-count = Recuento
chart-face = Cara
chart-to-pass = Probabilidad de éxito
chart-settling = La media a lo largo de los ensayos
chart-unusual = Fuera de él
chart-die = d{ $sides } · { $n } { $n ->
        [one] lanzamiento
       *[other] lanzamientos
    }
chart-observed = Observado
chart-expected-range = Esperado, rango habitual
chart-versus = { $first } contra { $second }
