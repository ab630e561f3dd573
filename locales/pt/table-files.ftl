## Refusals

tablefile-empty = Não há nada para ler. Ponha um resultado em cada linha, como `1-3 uma gema`.
tablefile-too-large = O arquivo tem mais de { $n } MiB, que é o máximo que pode ser lido.
tablefile-too-dense = Este arquivo tem linhas, células ou valores demais. Divida-o em arquivos menores.
tablefile-too-many-tables = Um arquivo pode conter no máximo { $n } tabelas.
tablefile-too-many-rows = Uma tabela pode ter no máximo { $n } linhas.
tablefile-too-many-columns = Isto tem colunas demais. Um arquivo pode ter { $n }, e 8 colunas de intervalos lado a lado.
tablefile-row-too-long = Uma linha pode ter no máximo { $n } caracteres. Esta tem mais: “{ $row }”
tablefile-office = Isto é uma pasta de trabalho, um documento ou um arquivo compactado. Salve a tabela como CSV ou texto simples, ou cole as linhas.
tablefile-pdf = Não dá para ler uma tabela de um PDF. Copie as linhas e cole-as.
tablefile-picture = Isto é uma imagem. Envie a tabela como texto, CSV, Markdown ou JSON.
tablefile-binary = Este arquivo não é texto. Envie a tabela como texto, CSV, Markdown ou JSON.
tablefile-other-json = Este JSON não contém uma tabela do Foundry nem oráculos do Datasworn.
tablefile-settings = Isto parece YAML ou TOML. Envie a tabela como texto, CSV, Markdown ou JSON.
tablefile-cut = O texto termina antes de fechar um colchete, aspas ou uma tabela HTML. Pode ter sido cortado.
tablefile-broken-json = O JSON está corrompido na linha { $line }, coluna { $column }.
tablefile-no-table = Nenhuma tabela ou lista foi encontrada. Ponha um resultado em cada linha, como `1-3 uma gema`.
tablefile-no-rows = A tabela não tem nenhuma linha com texto.
tablefile-no-die = Ela não indica um dado nem tem intervalos.
tablefile-bad-dice = { $dice } não é uma rolagem que uma tabela possa usar. Tente `1d100`, `2d6` ou `dd66`.
tablefile-which-die = As linhas vão de { $from } a { $to } e não indicam um dado. É { $dice }? Ponha o dado antes da primeira linha, ou no cabeçalho. Se esses números são quantidades, numere as linhas: `1. 2 lobos`.
tablefile-wrong-die = { $dice } não pode dar nenhuma das linhas, que vão de { $from } a { $to }.
tablefile-date = “{ $date }” parece um intervalo que uma planilha transformou em data, mas desfazer isso deixa uma lacuna ou sobreposição. Formate essa coluna como texto e digite os intervalos de novo.
tablefile-bad-weight = O peso de “{ $row }” não é um número inteiro. Se essa coluna não indica chances, dê a ela outro cabeçalho.

## Notices

tablefile-gaps = Não há linha para { $numbers }.
tablefile-overlaps = Há mais de uma linha para { $numbers }. Uma rolagem ali dá todas elas.
tablefile-out-of-reach = O dado sozinho não pode dar { $numbers }.
tablefile-reversed = Escrito ao contrário, e lido como { $numbers }.
tablefile-empty-rows = De fora por não ter texto: { $numbers }.
tablefile-unchecked = Estes dados têm totais demais para procurar lacunas e sobreposições.
tablefile-die-assumed = O dado é { $dice }, a julgar pelos números das linhas.
tablefile-dates-repaired = Uma planilha transformou intervalos em datas. Corrigido: { $dates }.
tablefile-lines-left-out = { $n ->
        [1] De fora, por não ser uma linha numerada: “{ $first }”
       *[other] Ficaram de fora { $n } linhas não numeradas. A primeira é “{ $first }”
    }
tablefile-lines-joined = { $n ->
        [1] Juntada à linha de cima: “{ $first }”
       *[other] { $n } linhas foram juntadas às de cima. A primeira é “{ $first }”
    }
tablefile-amounts = O número em “{ $first }” é lido como parte do texto. Para intervalos, escreva `1-3: uma gema` em cada linha.
tablefile-weights = A coluna “{ $column }” dá as chances: um 3 é três vezes mais provável que um 1.
tablefile-rolls-as-text = { $n ->
        [1] Esta rolagem não pode ser lida e fica como texto: “{ $first }”
       *[other] { $n } rolagens não podem ser lidas e ficam como texto. A primeira é “{ $first }”
    }
tablefile-title-taken = “{ $title }” é lido como título, e não como linha.
tablefile-one-column = Cada linha é um resultado, com seu { $separator }. Para uma tabela por coluna, salve o arquivo como CSV.
tablefile-one-row = Só há uma linha. Separe as linhas com `;` ou com quebras de linha.
tablefile-deck = O Foundry sorteia desta tabela sem repor as linhas. Para o mesmo aqui, faça um baralho com ela.
tablefile-tables-left-out = Não lidas: { $tables }
tablefile-left-out = **{ $name }**. { $cause }
tablefile-more = e mais { $n }

## pipseal inspect

tablefile-unnamed = Tabela { $n }
tablefile-rows = { $n } { $n ->
        [1] linha
       *[other] linhas
    }
