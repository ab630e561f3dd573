### The Portuguese words that the readers know. The English file explains each list.

advantage = vantagem, vant, vtg
disadvantage = desvantagem, desv, desvant
edges_in_full = vantagem, desvantagem
not_edges = bandagem, cantarem, chantagem, contagem, desvendada, jantarem, montagem, pastagem, vadiagem, vintage, voltagem
negations = sem, nao, nem, nenhuma
fillers = com, em
with = com
plain_edges = criar vantagem, criar uma vantagem

check = cd
check_kinds = cd, ca
other_targets = dt, dificuldade, dif, limiar, contra, pelo menos, maior ou igual a, contra defesa
difficulties = dificuldade, limiar
harder = penalidade
by = de
between = entre
and = e
rival = contra

attack = ataque
save = salvaguarda, salvamento
damage = dano
damage_types = acido, concussao, contundente, corte, cortante, eletrico, energia, fogo, frio, gelido, igneo, impacto, necrotico, perfuracao, perfurante, psiquico, radiante, trovao, trovejante, veneno, venenoso
armour = ca
aim = contra, em
critical = critico
lucky = sortudo
targets = alvos
half = metade
none = nada, sem dano, anula
hit_points = pv

coin = moeda, moedas
pick = escolha, escolher, sorteie
or = ou

roll_commands = rolar
dice_options = dados
seed_options = semente
audiences = oculta, oculto, secreta, secreto, segredo, sussurro, no secreto, no oculto, em sigilo, rolagem escondida

to_hit = para acertar, para atingir
on_hit = acerto, dano
damage_links = de, pontos, por
conditions = se, quando, contra

one = um, uma
sides_links = de, com
sides_nouns = faces, lados

plus = mais
minus = menos
times = vezes
explode = explodir, explodem, explodindo, explosivo, explosivos, estourando
keep_hints = manter, mantem, mantenha, guarda, guardar
drop_hints = descarta, descartar, descarte
reroll_hints = rerrola, rerrolar, rerolar, rerrole, repetir, rerola, rerrolando, rolar de novo
counted_hints = manter, mantenha, descarta, descartar, descarte
other_modifiers = minimo, maximo
keeping = manter, mantem, mantenha, pega, pegue, pegar, mantendo, fica com
dropping = sem, menos, tira, tire, descarta, descartar, descarte, tirar, tirando, descartando, ignora
articles = o, os
low = menor, menores, pior, piores, mais baixo, mais baixos
high = maior, maiores, melhor, melhores, mais alto, mais altos

keep = manter, mantem, mantenha, guarda, guardar
drop = descarta, descartar, descarte, remove, remover, remova
the = o, os
highest = maior, maiores, melhor, melhores, mais alto, mais altos
lowest = menor, menores, pior, piores, mais baixo, mais baixos
numbers = um, dois, tres, quatro, cinco, seis, sete, oito, nove, dez

initiative_entries = iniciativa
hit_point_entries = pv, pontos de vida
armour_entries = ca, classe de armadura

attack_headings = ataques, armas
skill_headings = pericias
save_headings = salvaguardas, testes de resistencia
check_headings = testes
other_headings = outros, atributos, numeros, adicionais
character_names = nome, personagem, nome do personagem
name_columns = nome, pericia, atributo, campo
value_columns = valor, rolagem, dados, modificador
d20_rolls = acrobacia, adestrar animais, arcanismo, atletismo, atuacao, enganacao, furtividade, historia, intimidacao, intuicao, investigacao, lidar com animais, medicina, natureza, percepcao, persuasao, prestidigitacao, religiao, sobrevivencia, ataque magico

counting = conta, contar, conte
successes = sucesso, sucessos
goals = alvo
under = abaixo de, menos de, menor ou igual a
less_than = menor que
over = acima de, mais de, maior que
dividing = dividido por
repeated = ataques, alvos, rolagens, dardos, raios
twice = duas vezes
faces = uns, dois, tres, quatros, cincos, seis, setes, oitos, noves, dez
or_more = mais, maior, acima
or_less = menos, menor, abaixo
rule_links = com, em, ou, os, todos, de
rule_tails = dado, dados, uma vez, resultado, vale
dice_nouns = dado, dados

halving = metade do
critical_hits = acerto critico
doubling = dobro, dobrado
elven_accuracy = precisao elfica
great_weapon = combate com armas grandes
reliable_talent = talento confiavel
rounding_up = arredondado para cima, arredondando para cima
rounding_down = arredondado para baixo, arredondando para baixo
pending_rules = para, ou, se

visibility_options = visibilidade
gm_audiences = pro mestre, ao mestre, para o mestre, so mestre, secretamente, pro narrador, so o mestre, atras do escudo, teste secreto de, teste oculto de, teste escondido
blind_audiences = cegas, cega
private_audiences = privada, privado, no privado, no pv, so pra mim
secrecy_links = as, ao, o, em, para, so, rolagem
secrecy_tails = por favor
secret_checks = percepcao, furtividade, intuicao, enganacao, psicologia
before_plain_secrets = porta, passagem, tesouro, armadilha, arma, saber, conhecimento, estou, esta, luta, lutar, do, contra, lamina, sala, furia, descobrir
