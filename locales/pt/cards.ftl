## Buttons

button-again = Rolar de novo
button-odds = Chances
button-view = Ver
button-reveal = Revelar
button-roll = Rolar
button-confirm = Confirmar
button-previous = Anterior
button-next = Próxima
button-newer = Mais recentes
button-older = Mais antigas
button-start = Começar
button-next-turn = Próximo turno
page-of = Página { $page } de { $pages }
shortened = 📎 Resumido; o texto completo está no anexo.

## Rolls

read-as = { $reading }: { $dice }
read-advantage = vantagem
read-disadvantage = desvantagem
read-cancelled = vantagem e desvantagem se anulam
repeat = ↻ repetição
natural = { $n ->
        [1] { $face } natural
       *[other] { $face } natural × { $n }
    }
successes = { $n } { $n ->
        [1] sucesso
       *[other] sucessos
    }
many-rolls = { $n } { $n ->
        [1] rolagem
       *[other] rolagens
    }
check-passed = { $margin ->
        [0] Passou raspando
       *[other] Passou por { $margin }
    }
check-failed = Falhou por { $margin }
outcome-chance = { $outcome }: { $chance }
outcome-count = { $outcome } × { $n } ({ $chance } cada)
chance-to-pass = Chance de sucesso: { $chance }
average-total = Média no longo prazo: { $mean }
repeats-passed = Sucesso em { $n } de { $all }
chance-exactly = Exatamente { $total }: { $chance }
chance-at-least = { $total } ou mais: { $chance }
chance-at-most = { $total } ou menos: { $chance }
one-in = 1 em { $count }
average = média { $mean }
expected = esperado { $mean }
sum-and-mean = Soma { $sum } · média { $mean }
odds-too-costly = Calcular estas chances é pesado demais
replay-title = Reprodução · { $result }
footer-replay = Semente { $seed } · não vale no jogo nem é registrada
footer-private = Privada · fora do registro da sessão
rolled-hidden = rolada em segredo
stub-gm = 🔒 Rolagem oculta
    .who = Quem rolou e o mestre podem vê-la.
stub-blind = 🔒 Rolagem às cegas
    .who = Só o mestre pode vê-la.
suggest-recent = recente

## Attacks, saves and opposed rolls

damage-total = { $total } { $n ->
       *[other] de dano
    }
damage-in-all = { $total } de dano no total
to-hit-total = { $total } no ataque
attack-critical = Acerto crítico
save-success = Resistiu
save-failure = Não resistiu
step-own = Rolagem
step-rival = Contra
step-to-hit = Ataque
step-save = Salvaguarda
step-damage = Dano
step-critical-damage = Dano crítico
step-untyped = sem tipo
step-takes = sofre { $damage }
repeats-hit = Acertou { $n } de { $all }
chance-to-hit = Chance de acertar: { $chance }
chance-to-save = Chance de resistir: { $chance }
chance-each = { $chance } cada
damage-on-average = { $mean } de dano em média
damage-against = { $damage } contra CA { $armour }
damage-if-it-hits = Se acertar:
damage-to-drop = Chance de causar { $points } ou mais: **{ $chance }**
damage-drop-legend = ≥{ $points } é a chance de causar { $points } ou mais.
builds = Os dois causam quase o mesmo dano
    .first = O primeiro causa mais dano
    .second = O segundo causa mais dano
    .level = Os dois causam o mesmo dano em média
builds-turn = O melhor muda na CA { $armour }
builds-gap = A diferença é de **{ $gap }** de dano em média.
builds-lead = CA { $classes }: diferem em no máximo { $gap }.
    .first = CA { $classes }: o **primeiro** causa até { $gap } a mais.
    .second = CA { $classes }: o **segundo** causa até { $gap } a mais.
    .level = CA { $classes }: causam o mesmo.
column-armour = CA
column-damage = dano
column-first = primeiro
column-second = segundo
chart-armour = Classe de armadura
chart-damage = Dano médio

## Distributions

stats-title = Chances
stats-to-pass = { $chance } de chance de sucesso
stats-to-reach = { $chance } de chance de { $total } ou mais
stats-to-stay = { $chance } de chance de { $total } ou menos
stats-on-average = { $mean } em média
stats-flat = Todos os totais têm a mesma chance: **{ $chance }**
stats-usual = Em geral **de { $low } a { $high }**, em { $chance } das rolagens
stats-mean = Média { $mean }
stats-deviation = desvio padrão { $deviation }
stats-median = mediana { $median }
stats-mode = mais provável { $modes }
stats-modes = Mais provável, **{ $modes }**: { $n ->
        [1] { $chance }
       *[other] { $chance } cada
    }
stats-range = intervalo { $range }
range = de { $low } a { $high }
range-up = de { $low } em diante
range-down = até { $high }
range-open = sem limite
modes-run = de { $low } a { $high }
each-of-repeats = para cada uma das { $n } rolagens
versus-first = Primeira:
versus-second = Segunda:
versus-checks = As duas passam quase com a mesma frequência
    .first = A primeira passa mais vezes
    .second = A segunda passa mais vezes
    .level = As duas passam com a mesma frequência
versus-totals = Cada uma vence quase com a mesma frequência
    .first = A primeira tende a tirar mais
    .second = A segunda tende a tirar mais
    .level = Cada uma vence com a mesma frequência
versus-to-pass = Chance de sucesso: **{ $chance }**
versus-win = A primeira é maior: { $chance }
versus-tie = Empate: { $chance }
versus-lose = A segunda é maior: { $chance }
combinations-title = As formas de tirar cada total
combinations-of = **{ $total }** sai em { $n } das { $all } combinações: { $list }
combinations-about = As { $n } combinações são igualmente prováveis, então a fração que cabe a um total é a sua chance.
button-table = Cada total
button-table-of = Totais de { $dice }
button-combinations = Combinações
stats-table-title = A chance de cada total
stats-combinations = { $n ->
        [1] Só há uma combinação.
       *[other] Há { $n } casos possíveis, igualmente prováveis.
    }
stats-some-rows = Só alguns totais são mostrados.
stats-no-end = Totais mais altos são possíveis e contam em “ou mais”.
stats-no-table = Esta rolagem não tem tabela exata: não há total mínimo, ou o cálculo seria pesado demais.
stats-csv = 📎 A tabela está anexada em CSV.
stats-csv-too-large = A tabela completa é grande demais para anexar.
stats-first-rolls = Só as primeiras { $n } rolagens são mostradas; use `/stats` para as outras.

## Simulations

simulate-title = { $n } { $n ->
        [1] ensaio
       *[other] ensaios
    }
simulate-all-usual = Cada contagem está na sua faixa normal
simulate-some-unusual = { $n } de { $all } contagens { $n ->
        [1] está
       *[other] estão
    } fora da faixa normal
observed-mean = Média **{ $mean }**
simulate-totals = Totais: { $totals }
simulate-total = Total **{ $total }**
simulate-passes = Passou
simulate-sum = Soma geral { $sum }
simulate-count = { $name }: { $n } { $n ->
        [1] vez
       *[other] vezes
    }
simulate-usually = em geral de { $low } a { $high }
button-run-again = Simular de novo
button-counts = Cada contagem
simulate-footer = A semente { $seed } repete esta simulação · não registrada
simulate-csv-cut = O CSV traz os primeiros { $n } ensaios.
usual-range = ▲▼ Acima ou abaixo da faixa normal, onde o acaso sozinho põe até cerca de 1 contagem em 20.

## Columns

column-total = total
column-exactly = exato
column-at-least = ou mais
column-ways = casos
column-combinations = combinações
column-face = face
column-seen = visto
column-expected = esperado
column-usual = normal
column-trial = ensaio
column-die = dado { $n }
column-outcome = resultado
column-session = sessão
column-n = número
column-time = hora (UTC)
column-player = jogador
column-user = usuário
column-label = rótulo
column-notation = notação
column-dice = dados
column-visibility = visibilidade
column-receipt = recibo
column-delivered = entregue
yes = sim
no = não

## Charts

chart-total = Total
chart-chance = Chance
chart-count = Contagem
chart-face = Face
chart-to-pass = Chance de sucesso
chart-settling = A média ao longo dos ensaios
chart-unusual = Fora dela
chart-die = d{ $sides } · { $n } { $n ->
        [1] lançamento
       *[other] lançamentos
    }
chart-observed = Observado
chart-expected-range = Esperado, faixa normal
chart-versus = { $first } contra { $second }
