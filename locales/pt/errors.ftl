## After a refused roll

try-help = Há exemplos em `/ajuda`.
try-example = Uma rolagem é algo como `1d20+5 vantagem` ou `4d6kh3 # força`.

## The shape of the text. $text is the part at fault.

error-empty = Não há dados aqui.
error-expected-value = Faltam dados ou um número em { $text }.
error-unknown-word = { $text } não é dado nem número. O nome de um jogo ou de uma macro só funciona no início.
error-unexpected = { $text } não cabe aqui.
error-unclosed = { $text } nunca se fecha.
error-missing-sides = { $text } precisa de um número de faces.
error-missing-number = Falta um número depois de { $text }.
error-decimal = { $text } é um decimal, e os dados usam números inteiros. Para uma vez e meia, escreva `*3/2`.
error-long-dash = { $text } pode ser um sinal de menos, ou dois emendados.
error-digits-die = { $text } precisa de dois algarismos de 1 a 9, como em `dd66`.
error-arguments = { $text } tem argumentos errados. Escreva `min(a, b)`, `max(a, b)`, `abs(a)` ou `ceil(a/b)`.
error-not-one-division = { $text } deve conter uma divisão e nada mais, como em `ceil(1d6/2)+1`.
error-repeated-modifier = { $text } repete ou contradiz um modificador anterior.
error-modifier-without-dice = { $text } não tem dados a que se aplicar. Coloque-o logo depois deles.
error-no-dice = { $text } não contém dados.
error-usage =
    Não é assim que se rola { $game }.
    { $usage }

## Text that could mean two things

error-ambiguous-times = { $text } pode multiplicar (`*`), explodir (`!`) ou repetir (`#`).
error-ambiguous-drop = { $text } pode descartar dados (`dl`) ou somar mais.
error-missing-plus = Parece faltar um `+` antes de { $text }.
error-spaced-bang = Depois de um espaço, { $text } inicia um rótulo; para explodir, deve ficar colado aos dados.
error-notation-in-label = { $text } parece parte da rolagem, mas está entre as palavras. Leve-o para junto dos dados ou comece o rótulo com `#`.
error-number-after-dice = { $text } vem depois dos dados sem `+` nem `-`.
error-not-notation = { $text } parece parte da rolagem, mas não é uma notação que este bot leia. Para deixar como rótulo, ponha `#` antes.
error-audience-in-text = { $text } não ocultaria esta rolagem. Escolha `visibilidade` nas opções do comando.
error-option-in-text = { $text } é uma opção do comando. Escolha-a na lista de opções.
error-misspelt-advantage = { $text } parece vantagem ou desvantagem, mas não é nenhuma das duas.
error-negated-advantage = { $text } seria lido como o contrário. Tire isso ou comece o rótulo com `#`.
error-mixed-keep = { $text } não pode compartilhar uma seleção com outros dados. Entre os parênteses, some dados sem seleção, contagem ou `!` próprios, como em `(2d6+2d8)kh2`.
error-pattern-dice = Em { $text }, `sets` e `run` aceitam dados simples de um só tipo, como em `sets(5d6)`.
error-not-a-term = { $text } não pode fazer parte de outra rolagem. Só um número, ou uma fórmula simples sem dificuldade, pode.
error-strike-usage = Em { $text }, primeiro vem um bônus, como em `ataque +7 2d6+4 ca 15` ou `salvaguarda +2 cd 15 8d6`.
error-critical-range = Em { $text }, `crit` leva a menor face que é crítica, de 2 a 20, como em `crit 19`. Para rolar só o dano de um crítico, digite `crit 2d6+4`.
error-hit-points-in-roll = { $text } pede a chance de derrubar um inimigo, que `/stats` fornece.
error-negated-clause = { $text } o aplicaria mesmo assim. Tire as duas palavras ou ponha `#` antes delas.
error-edge-after-rival = { $text } pode valer para qualquer lado. Ponha a sua antes de `vs` e escreva a do oponente como `2d20kh1`.
error-empty-range = { $text } não contém nenhum total. Ponha o número menor primeiro.
error-no-damage = { $text } precisa de uma rolagem com dano, como `ataque +7 2d6+4`.
error-nothing-to-hit = { $text } tem dano, mas nenhum d20 ou dificuldade que decida se acerta. Para só o dano, some os dados.
error-not-an-attack = Em { $text }, `crit`, `oncrit` e `sortudo` precisam de um ataque com um d20 simples.
error-save-without-target = { $text } precisa da CD, como em `salvaguarda +2 cd 15 8d6`.
error-group-too-large = { $text } forma um grupo grande demais. Cabem cerca de 500 dados avulsos, ou menos rolagens mais longas.
error-too-many-names = Em { $text }, as macros usam umas às outras vezes demais.
error-too-many-targets = Uma salvaguarda tem de 1 a { $most } alvos.
error-no-d20 = { $text } precisa de um d20 simples. Com outros dados, role um a mais e fique com o maior (`kh`) ou o menor (`kl`).
error-two-checks = { $text } é uma segunda dificuldade, e uma rolagem só pode ter uma.
error-check-target = Em { $text }, a dificuldade deve ser um número. Some qualquer bônus antes dela, ou use parênteses: `(5d10>=8)+2`. Para um teste resistido, escreva `1d20+5 vs 1d20+2`.
error-target-after-sum = { $text } conta dados avulsos, mas isto é uma soma. Para comparar o total, use `vs`.
error-count-without-target = { $text } precisa antes de um sucesso para contar, como em `5d10t8f1`.
error-unreachable-count = Nenhum dado sozinho alcança { $text }. Para comparar o total, use `vs`.

## Pastes, and other rollers' spellings

error-not-the-average = Em um bloco de estatísticas, { $text } seria a média dos dados seguintes, e não é. Para repeti-los, ponha `#` depois; para multiplicar, `*`.
error-rule-in-paste = { $text } está dentro do texto colado, cujas palavras não mudam nada. Se é seu, ponha no fim.
error-unfinished-paste = { $text } pode ser parte do texto colado, ou algo que você acrescentou. Termine o texto colado com um ponto e ponha suas palavras depois.
error-range-as-difference = { $text } parece um intervalo, mas seria uma subtração. Para subtrair, ponha espaços em volta do `-`.
error-alternatives = { $text } parece um valor ou o outro, como em uma perda de Sanidade. Role o que se aplica. Para dividir, ponha espaços em volta da `/`.
error-threat-range = { $text } parece a margem ou o multiplicador de crítico de uma arma, que não faz parte do dano. Em um ataque, escreva `crit 19`.
error-iterative-attacks = { $text } parece ter vários ataques, mas seria uma divisão.
error-save-against-damage = { $text } parece a CD de uma salvaguarda, mas seria comparada com o dano. Para testar este total, use `vs`.
error-other-spelling = { $text } é a notação de um livro ou de outro rolador de dados. Aqui, esta rolagem se escreve de outro jeito.
error-die-letter = Em { $text }, os dados se escrevem com `d`. Depois dos dados, `k` mantém alguns e `t` define uma dificuldade.
error-critical-colours = No Roll20, { $text } só colore um dado, então pode ser omitido. Para contar dados, escreva-os como `(5d10cs<3)`.
error-extra-dice = { $text } precisa de um número fixo de dados que não explodam nem sejam rerrolados. Role mais dados e mantenha alguns com `kh` ou `kl`.

## Rolls that cannot be made

error-zero-dice = { $text } precisa de pelo menos um dado.
error-zero-sides = Os dados de { $text } precisam de pelo menos uma face.
error-keeps-too-many = { $text } mantém mais dados do que existem.
error-keeps-none = { $text } não deixa nenhum dado.
error-floor-above-ceiling = O `min` de { $text } é maior que o `max`.
error-endless-reroll = { $text } rolaria de novo para sempre.
error-endless-explosion = { $text } explodiria para sempre.
error-divisor-zero = Não dá para dividir por { $text }, pois o intervalo inclui o zero.

## Limits

error-too-long = Uma rolagem pode ter no máximo { $most } caracteres.
error-too-deep = Os parênteses podem ter no máximo { $most } níveis.
error-too-many-products = Uma rolagem pode multiplicar ou dividir no máximo { $most } vezes.
error-too-many-rolls = Um comando pode juntar no máximo { $most } rolagens com `;`.
error-repeat-count = Uma rolagem pode ser repetida de 1 a { $most } vezes.
error-too-many-dice = Uma rolagem pode ter no máximo { $most } dados.
error-too-many-dice-in-command = Um comando pode rolar no máximo { $most } dados ao todo.
error-too-many-sides = Um dado pode ter no máximo { $most } faces.
error-too-many-draws = Com as rerrolagens e explosões, isto lançaria mais de { $most } dados em média.
error-too-large = Todo valor deve ficar dentro de ±{ $most }.
error-hard-stop = Os dados ainda rerrolavam ou explodiam após { $most } lançamentos, então não há resultado.

## Faults

error-store = O bot não conseguiu usar o banco de dados, então nada foi rolado nem alterado. Tente de novo; se continuar, avise quem hospeda o bot.
error-internal = Algo deu errado no bot. Se era uma rolagem, `/histórico` mostra se ela foi feita.
error-unreadable = O Discord enviou isto de um jeito que o bot não sabe ler, então nada foi feito. Tente de novo e, se continuar, avise quem hospeda o bot.

## Requests that are turned down

denied-busy = O bot está ocupado, então nada foi feito. Tente de novo em alguns segundos.
denied-too-slow = Isso foi interrompido após { $seconds } segundos. Peça menos, como uma `sessão` por vez.
denied-still-working = O bot ainda está cuidando dos seus pedidos anteriores. Tente de novo quando forem respondidos.
denied-rate-limited = São comandos demais de uma vez. Tente de novo em { $n } { $n ->
        [1] segundo
       *[other] segundos
    }.
denied-too-many-dice = Você rolou muitíssimos dados nos últimos minutos, e todos são guardados. Tente de novo em { $n } s.
denied-stale-button = Esse botão ou comando está desatualizado, ou aquilo a que se referia não existe mais. Use o comando de novo.
denied-name-length = Um nome precisa ter de 1 a { $most } caracteres.
denied-search-length = Uma busca pode ter no máximo { $most } caracteres.
denied-needs-gm = Uma rolagem oculta precisa de um mestre, e aqui não há nenhum. Quem usar `/campanha criar` vira o mestre; `/campanha mestre` adiciona um.
denied-not-gm = Só o mestre da campanha pode fazer isso.
denied-last-gm = Uma campanha precisa de um mestre. Adicione outro antes.
denied-not-manager = Só o mestre da campanha, ou alguém com “Gerenciar servidor”, pode fazer isso.
denied-hidden = Esta rolagem fica oculta para você até o mestre revelá-la.
denied-two-audiences = Um `p` no início torna a rolagem privada, o que não combina com o resto deste comando.
denied-seed-with-hidden = Uma rolagem com semente é uma reprodução, então não pode ser uma rolagem oculta do jogo. Tire a semente ou a visibilidade.
denied-one-roll-only = Isto aceita uma rolagem, não várias.
denied-trials = Uma simulação aceita de 1 a { $most } ensaios.
denied-trial-draws = Uma simulação pode lançar { $draws } dados, ou seja, no máximo { $most } ensaios desta rolagem.
denied-no-rolls = Nada foi rolado aqui ainda.
denied-no-campaign = Este canal não tem uma campanha com nome. `/campanha criar` dá um nome a ela e torna você o mestre.
denied-unknown-campaign = Você não é mestre de nenhuma campanha chamada **{ $name }** neste servidor.
denied-already-named = Este canal já pertence a **{ $name }**. O mestre pode liberá-lo com `/campanha desvincular`.
denied-name-taken = Este servidor já tem uma campanha chamada **{ $name }**. O mestre pode juntar este canal a ela com `/campanha vincular`.
denied-nothing-to-restore = Não há campanha excluída chamada **{ $name }** que você possa restaurar. Por { $days } dias, o mestre, quem rolou nela ou alguém com “Gerenciar servidor” pode fazer isso, a menos que tenha sido excluída de vez.
denied-not-in-server = Isso só funciona em um servidor que tenha adicionado o bot.
denied-already-linked = Este canal já está nessa campanha.
denied-not-linked = Este tópico segue o canal dele. Desvincule o canal, ou dê ao tópico uma campanha própria com `/campanha criar`.
denied-needs-manage-channels = Outras pessoas já rolaram aqui, então vincular este canal exige “Gerenciar canais”.
denied-no-open-session = Nenhuma sessão está aberta. `/sessão lista` mostra as anteriores.
denied-no-ended-session = Nenhuma sessão foi encerrada ainda. Encerre esta antes, com `/sessão encerrar`.
denied-unknown-session = Esta campanha não tem sessão { $session }.
denied-session-still-open = Essa sessão ainda está aberta. Encerre-a antes, com `/sessão encerrar`.
denied-bad-receipt = Um recibo são os 16 dígitos no rodapé de uma rolagem, como em `#14 · 9f3a1c07d2b84e55`. Só o número, `#14`, também serve.
denied-export-too-large = Mesmo compactado e em partes, isto é grande demais para o Discord, então nada foi enviado. Exporte uma sessão por vez, ou peça a quem hospeda o bot.
denied-macro-name = **{ $name }** poderia ser lido como dados, modificador ou jogo. Escolha palavras comuns, como `espada`.
denied-not-hit-and-damage = Sua macro **{ $name }** não é uma rolagem de d20 seguida de dano, então fica como está.
denied-macro-cycle = A macro **{ $name }** usaria a si mesma.
denied-macro-private = Uma macro não pode começar com `p`. Ponha o `p` antes do nome dela ao rolar.
denied-too-many-macros = Já há { $most } macros aqui. Exclua uma antes.
denied-unknown-macro = Não há macro chamada **{ $name }**.
denied-already-rolled = Você já rolou este teste.
denied-answer-erased = Alguém que respondeu a este teste apagou as próprias informações, então o bot não sabe se você já rolou. Use `/rolar` ou peça um novo teste.
