### The Spanish words that the readers know. The English file explains each list.

advantage = ventaja
disadvantage = desventaja, desv
edges_in_full = ventaja, desventaja
not_edges = ventana, ventada, desventura, desdentada
negations = sin, ninguna, nunca, no
fillers = con, en
with = con
homographs = con, en, o, no
plain_edges = crear ventaja, crear una ventaja

check = cd
check_kinds = cd, ca
other_targets = dificultad, dif, umbral, contra, para superar, al menos, mayor o igual a
difficulties = dificultad, umbral
harder = penalizacion, penalizador
easier = bonificacion, bonificador
by = de
between = entre
and = y
rival = contra

attack = ataque
save = salvacion
damage = dano
damage_types = acido, contundente, cortante, frio, fuego, fuerza, necrotico, perforante, psiquico, radiante, relampago, trueno, veneno
armour = ca
aim = contra
critical = critico
lucky = afortunado
targets = objetivos
half = mitad
none = nada, sin dano, niega
hit_points = pg

coin = moneda, monedas
pick = elige, elegir, escoge
or = o

roll_commands = tirar
dice_options = dados
seed_options = semilla
audiences = oculta, oculto, secreta, secreto, susurro, escondida, escondidas

to_hit = a impactar, al impacto, al ataque, para impactar, para golpear
on_hit = impacto, acierto
damage_links = de, puntos, por
conditions = si, cuando, contra

one = un, una
sides_links = de, con
sides_nouns = caras, lados

plus = mas
minus = menos
times = veces
explode = explota, explotan, explotar, explosivo, explosivos, explotando
keep_hints = conserva, conservar, guarda, guardar
drop_hints = descarta, descartar
reroll_hints = repite, repetir, relanza, relanzar, repitiendo, volver a tirar, rerolear
counted_hints = conserva, conservar, descarta, descartar
other_modifiers = minimo, maximo
keeping = conserva, conservar, toma, coge, mantener, guardo, me quedo con, quedarse con
dropping = sin, menos, quita, quitar, descarta, descartar, quitando, descartando, elimina
articles = el, los
low = menor, menores, peor, peores, mas bajo, mas bajos
high = mayor, mayores, mejor, mejores, mas alto, mas altos

keep = conserva, conservar, guarda, guardar
drop = descarta, descartar, quita, quitar
the = el, los
highest = mayor, mayores, mejor, mejores, mas alto, mas altos
lowest = menor, menores, peor, peores, mas bajo, mas bajos
numbers = uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez

initiative_entries = iniciativa
hit_point_entries = pg, puntos de golpe, puntos de vida
armour_entries = ca, clase de armadura

attack_headings = ataques, armas
skill_headings = habilidades
save_headings = salvaciones, tiradas de salvacion
check_headings = pruebas
other_headings = otros, caracteristicas, atributos, numeros, anadidos
character_names = nombre, personaje, nombre del personaje
name_columns = nombre, entrada, habilidad, atributo, campo
value_columns = valor, tirada, dados, bonificador, modificador
d20_rolls = acrobacias, atletismo, conocimiento arcano, engano, historia, interpretacion, intimidacion, investigacion, juego de manos, medicina, naturaleza, percepcion, perspicacia, persuasion, sigilo, supervivencia, trato con animales, ataque de conjuro

counting = cuenta, contar
successes = exito, exitos
goals = objetivo
under = bajo, por debajo de, menos de, menor o igual a
less_than = menor que
over = por encima de, mas de, mayor que
dividing = dividido por, dividido entre
repeated = ataques, objetivos, tiradas, dardos, rayos
faces = unos, doses, treses, cuatros, cincos, seises, sietes, ochos, nueves, dieces
or_more = mas, mayor, superior
or_less = menos, menor, inferior
rule_links = con, en, o, los, todos, de
rule_tails = dado, dados, una vez, resultado, cuenta
dice_nouns = dado, dados

critical_hits = golpe critico
doubling = doble
elven_accuracy = precision elfica
great_weapon = combate con armas a dos manos
reliable_talent = talentos fiables
rounding_up = redondeando hacia arriba, redondeado hacia arriba
rounding_down = redondeando hacia abajo, redondeado hacia abajo
unread_rules = tirada abierta
pending_rules = para, si

visibility_options = visibilidad
gm_audiences = secretamente, dj, al master, solo master, para el master, para el director, para el narrador, para el guardian, tras la pantalla, tirada secreta de, tirada oculta de
blind_audiences = ciegas, ciega
private_audiences = privada, privado, por md, solo para mi, solo yo
secrecy_links = a, al, el, en, para, solo, tirada, por
secrecy_tails = por favor
secret_checks = percepcion, sigilo, perspicacia, engano, psicologia
before_plain_secrets = puerta, pasadizo, pasaje, tesoro, trampa, arma, lenguaje, saber, conocimiento, estoy, esta, lucha, contra, daga, hoja, compartimento, identidad, furia, investigador
