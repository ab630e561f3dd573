## The verdict

audit-title = Auditoria
audit-verdict-fine = Tudo parece em ordem
audit-verdict-bias = Os dados merecem uma olhada
audit-verdict-changed = Este registro não é confiável
audit-intact = ✅ **O registro não mudou, e os dados decorrem do selo** ({ $n } { $n ->
        [1] rolagem
       *[other] rolagens
    }).
audit-intact-so-far = ✅ **O registro não mudou.** Em { $checked } de { $n } { $n ->
        [1] rolagem
       *[other] rolagens
    }, os dados decorrem do selo; o resto ainda não pode ser conferido.
audit-changed = ❌ **O registro foi alterado.** Sessão { $session }: { $fault }.
audit-receipt-missing = ❌ **Esse recibo não está neste registro.** Se foi copiado corretamente desta campanha, o registro foi alterado.
audit-no-bias = ✅ **Nenhum sinal de vício** em { $n } { $n ->
        [1] dado
       *[other] dados
    }.
audit-bias = ⚠️ **Algum sinal de vício** em { $n } { $n ->
        [1] dado
       *[other] dados
    }.
audit-too-few = ℹ️ **Nenhum sinal de vício**, mas { $n } { $n ->
        [1] dado é pouco
       *[other] dados são poucos
    } para testar.

## The evidence

audit-receipt-found = 🧾 Esse recibo é a rolagem #{ $roll } da sessão { $session }.
audit-waits = ⏳ A sessão { $session } está aberta. Os dados de { $n } { $n ->
        [1] rolagem
       *[other] rolagens
    } só podem ser conferidos com o selo quando ela terminar.
audit-hidden = 🔒 Rolagens ocultas, cujos dados aguardam `/sessão revelar`: { $numbers }.
audit-timed-out = A sessão { $session } expirou, então o segredo dela é publicado aqui.
audit-power = Quão sensível é o teste? Com { $n } lançamentos, ele provavelmente pegaria um d{ $sides } viciado para dar { $sides } em { $loaded } das vezes em vez de { $fair }, mas poderia deixar passar um vício menor.
audit-no-power = { $n } { $n ->
        [1] lançamento é pouco
       *[other] lançamentos são poucos
    } para distinguir um d{ $sides } viciado de um honesto.
audit-more-flags = E mais { $n }, nos detalhes.
audit-caveat = Até uma em cada vinte auditorias honestas dá um alerta por acaso.
audit-totals = { $notation } foi rolado { $n } { $n ->
        [1] vez
       *[other] vezes
    }.
audit-failed = O registro não passa na verificação.
flag = ⚠️ **{ $dice }**: { $finding } em { $n } lançamentos (p corrigido { $p }).
flag-spread = as faces se distribuem de forma desigual
flag-face = o { $face } saiu { $n } { $n ->
        [1] vez
       *[other] vezes
    }, e não cerca de { $expected },
flag-repeats = uma face se repetiu em seguida { $n } { $n ->
        [1] vez
       *[other] vezes
    }, e não cerca de { $expected },

## What was changed

fault-at = rolagem #{ $roll }: { $fault }
fault-secret = um segredo não é o que foi selado
fault-seal = o selo não decorre dos seus dois compromissos
fault-head = as rolagens não levam ao último elo, então alguma foi alterada, acrescentada ou cortada
fault-unreadable = a entrada dela não pode ser lida
fault-out-of-place = ela está fora do lugar, então uma rolagem foi removida, acrescentada ou movida
fault-repeated = ela repete o pedido de uma rolagem anterior
fault-owner = o dono ou o rótulo dela foi alterado
fault-dice = os dados dela não decorrem do selo
fault-link = ela não modifica nenhuma rolagem, ou modifica uma já modificada, ou não é o que o seu passo faz daquela rolagem
fault-game-file = o arquivo do jogo que ela usou está faltando ou foi alterado
fault-total = o total dela não decorre dos dados
fault-withheld = ela está retida, embora o segredo oculto já seja público
fault-columns = ela não confere mais com o recibo
fault-other-seal = o selo não é o que foi copiado do canal
fault-other-head = o último elo não é o que foi copiado do canal
fault-unknown-receipt = o recibo copiado do canal não está nesta cadeia
fault-missing-session = ela está faltando

## Luck

luck-title = Sorte
luck-footer = Só por diversão: sorte não prova vício. Para isso existe /auditar.
luck-verdict = **{ $first }** teve a melhor sorte nos dados, e **{ $last }** a pior.
luck-standing = **{ $name }**: mais sorte que { $percentile }% · { $n } { $n ->
        [1] rolagem
       *[other] rolagens
    }
luck-meaning = “Mais sorte que { $percentile }%”: cerca de { $percentile } em 100 jogadores se sairiam pior nas mesmas rolagens.
luck-more-players = E mais { $n } no meio.
luck-none = 🎲 **{ $name }**: nada dependeu do acaso em { $n } { $n ->
        [1] rolagem
       *[other] rolagens
    }
luck-naturals = 20 naturais: { $twenties } · 1 naturais: { $ones } · esperados { $expected } de cada
luck-streak = Maior sequência: { $streak }
luck-streak-chance = O acaso sozinho produz uma tão longa { $often }.
luck-rarest = O menos provável: { $total } em { $notation }
luck-skipped = { $n } { $n ->
        [1] rolagem ficou
       *[other] rolagens ficaram
    } de fora, pois o cálculo era pesado demais.
streak-hot = { $n } boas rolagens seguidas
streak-cold = { $n } rolagens ruins seguidas
often-always = quase sempre
often-about = em cerca de { $chance } das vezes
often-never = menos de uma vez em 1.000
rarest-high = Chance disso ou mais: { $chance }
rarest-low = Chance disso ou menos: { $chance }

## The recap of a session

recap-missing = O resumo demoraria demais agora. `/sorte sessão:{ $session }` o mostra.
recap-best = 🏆 Rolagem da noite: **{ $name }**, com **{ $total }**
recap-natural = { $face } natural
recap-hottest = 🔥 **{ $name }**: mais sorte que { $percentile }% dos jogadores
recap-coldest = 🧊 **{ $name }**: mais azar que { $percentile }% dos jogadores
recap-twenties = ✨ Mais 20 naturais: { $names } ({ $n })
recap-ones = 💀 Mais 1 naturais: { $names } ({ $n })
recap-streak = 🎢 **{ $name }** teve { $streak }
recap-streak-chance = O acaso sozinho dá a alguém desta mesa uma sequência tão longa { $often }.

## Buttons and charts

button-details = Detalhes
button-each-player = Cada jogador
button-audit = Conferir os dados
chart-luck = A sorte, rolagem a rolagem
chart-lucky = sorte
chart-unlucky = azar
chart-rank = Nº { $rank }:
chart-rolls = primeira rolagem → última rolagem
