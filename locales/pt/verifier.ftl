## The form

web-title = Confira os dados de uma sessão
web-about = Esta página recalcula cada dado a partir do segredo da sessão, para você não precisar confiar no bot. Nada sai do seu aparelho.
web-no-scripts = Nada foi conferido: esta página precisa de scripts. Abra-a em um navegador em que estejam ativados.
web-file = O arquivo da sessão
web-file-help = Obtenha-o com `/exportar formato:relatório` ou `formato:json`, ou com **Relatório** abaixo do resumo.
web-pasted-proof = Ou cole o texto da prova
web-channel = As mensagens do bot no canal
web-channel-help = Cole-as como estão: a que abriu a sessão, o resumo que a encerrou e quaisquer rolagens. Se não der para copiar, digite um recibo do rodapé de uma rolagem.

## The verdict

web-verdict = Veredito
web-checking = Conferindo…
web-whole = O registro confere com o canal, e cada dado decorre do selo
web-whole-but = Os totais não são somados aqui: veja o que esta página não consegue conferir.
web-partial = Nada de errado até aqui, mas a verificação não está completa
web-no-seal = Cole a mensagem que abriu a sessão. Só o selo dela mostra que os dados foram fixados antes.
web-no-head = Cole o resumo, ou a última rolagem. Sem isso, rolagens podem ter sido removidas ou substituídas.
web-no-head-after = Os recibos garantem o registro até a rolagem #{ $roll }. Só o último elo do resumo mostra que nada foi alterado ou cortado depois dela.
web-no-deck-seal = Cole a última mensagem que criou ou embaralhou o baralho de { $numbers }. Só o selo dela mostra que as cartas estavam postas antes da compra.
web-public-dice-wait = Este arquivo ainda não tem segredo, então os dados não foram conferidos. Exporte-o de novo quando a sessão terminar.
web-hidden-dice-wait = { $n ->
        [1] Uma rolagem oculta não pode ser conferida
       *[other] { $n } rolagens ocultas não podem ser conferidas
    } até o mestre usar `/sessão revelar`.
web-receipts-set-aside = Alguns recibos colados não estão neste arquivo e parecem ser de outra sessão. Para ter certeza, cole só esta sessão.
web-alone = O arquivo é coerente consigo mesmo
web-alone-why = Isso ainda não prova nada, pois quem hospeda o bot poderia refazer o arquivo inteiro. Cole as mensagens do bot para compará-lo com o que a mesa viu.
web-found-nothing = O texto colado não tem nenhum selo, elo ou recibo completo.
web-pasted-the-proof = O texto colado é uma prova, que não pode atestar a si mesma.
web-failed = Este arquivo não é confiável
web-mismatch = Este arquivo não confere com o canal
web-fault = O que está errado: { $fault }.
web-fault-at = **A primeira rolagem errada é a #{ $roll }**: { $fault }.
web-other-hash = um valor copiado do canal não é o selo, o último elo nem o segredo dele
web-pasted = No canal está `{ $hex }`.
web-mismatch-advice = Se isso foi copiado corretamente desta sessão, o arquivo não é o registro que a mesa viu.
web-export-again = Este arquivo foi exportado antes do fim da sessão, então pode só estar desatualizado. Exporte-o de novo.
web-show-roll = Ver a rolagem #{ $roll }

## The findings

web-checked = O que foi conferido
web-checked-chain = { $n ->
        [1] A única rolagem do arquivo leva
       *[other] As { $n } rolagens do arquivo levam
    } do selo ao último elo, sem quebra.
web-checked-dice = { $n ->
        [1] Um dado decorre
       *[other] { $n } dados decorrem
    } do segredo por trás desse selo.
web-checked-cards = { $n ->
        [1] Uma carta é a que o selo do baralho tem na posição comprada.
       *[other] { $n } cartas são as que o selo do baralho tem nas posições compradas, e nenhuma saiu duas vezes.
    }
web-checked-seal = O selo é o do canal.
web-checked-head = O último elo é o do canal.
web-checked-deck-seals = O selo de cada baralho está no canal.
web-checked-receipts = { $n ->
        [1] Um recibo do canal está
       *[other] { $n } recibos do canal estão
    } no arquivo: { $numbers }.
web-still-hidden = O que continua oculto
web-worth-knowing = Vale saber
web-set-aside = Deixado de lado por ser de outra sessão: { $values }
web-cannot = O que esta página não consegue conferir
web-cannot-totals = Ela não lê a notação de dados. Por isso não confere se uma rolagem lançou os dados que cita, se o total decorre deles, nem se uma modificação manteve os dados certos. `pipseal verify` confere isso.
web-cannot-cards = De uma rolagem colada, ela só lê o recibo. Compare os dados da mensagem com a rolagem aqui.
web-cannot-words = O arquivo não contém tabelas nem listas de cartas, então nada confere as palavras que acompanham um número.
web-cannot-decks = Cartas compradas em particular, ou em outra sessão, aparecem só como posições vazias. Quem hospeda o bot poderia tirar uma carta desse jeito.
web-cannot-report = De um relatório, ela confere a prova contida nele, e não as linhas e números que quem hospeda o bot escreveu em volta.
web-cannot-host = Nenhum arquivo mostra se quem hospeda o bot ignorou ou inventou um pedido, ou editou uma mensagem depois.
web-hashes = O selo e o último elo do arquivo

## The rolls

web-rolls = Rolagens
web-rolls-help = Toque em uma rolagem para ver como os dados decorrem do segredo.
web-range = Rolagens mostradas
web-bad-roll = A primeira rolagem errada
web-receipt = Recibo: `{ $receipt }`
web-stated = A prova tem `{ $notation }`, com { $n ->
        [1] total de
       *[other] totais de
    } { $totals }.
web-follows = Ela modifica a rolagem #{ $roll }, com `{ $step }`.
web-deck = O selo do baralho, `{ $seal }`, fixou uma carta numerada em cada uma das { $size } posições.
web-card = Um d{ $sides } deu { $face }. Contando só as posições que restam, é a posição { $place }, onde o arquivo tem a carta { $card }.
web-how = O segredo dá a cada dado um número grande. Divida-o pelas faces do dado: o resto mais 1 é a face.
web-formula = O número j são os primeiros 4 bytes de `{ $formula }`, cuja chave é o segredo. Pula-se o que favoreceria as faces baixas.
web-die = dado
web-word = número
web-face = face
web-in-file = no arquivo
web-discarded = pulado
web-more-steps = E mais { $n }, calculados do mesmo jeito.
web-roll-hidden = O arquivo só tem a impressão digital desta rolagem, que impede alterá-la antes de ser revelada.
web-roll-waits = O segredo desta rolagem ainda não é público, então os dados não podem ser calculados.
web-roll-no-dice = Ela não lançou nenhum dado novo.
web-roll-unreadable = Os dados dela não podem ser calculados com este arquivo.

## Files that cannot be checked

web-refused = Nada foi conferido
web-too-large = O arquivo passa de { $most } MB, mais do que esta página lê. `pipseal verify` lê provas maiores.
web-cannot-open = O navegador não conseguiu abrir o arquivo. Escolha-o de novo.
web-cut-short = A prova está cortada ou danificada. Baixe-a de novo.
web-not-a-proof = Isto não é uma prova nem um relatório do pipseal. Obtenha um com `/exportar formato:relatório`.
web-malformed = A prova está malformada: o campo `{ $field }` está faltando ou errado.
web-no-cryptography = O navegador não libera a criptografia aqui. Abra esta página por um endereço https ou a partir de um arquivo salvo.
web-broke = A verificação parou antes do fim: { $cause }
