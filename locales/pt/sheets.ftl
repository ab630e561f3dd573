## What was read from a character sheet

sheet-format =
    .foundry = Foundry VTT
    .pathbuilder = Pathbuilder
    .pdf = PDF
    .text = Texto
    .spreadsheet = Planilha
sheet-group =
    .attack = Ataques
    .skill = Perícias
    .save = Salvaguardas
    .check = Testes
    .other = Outros
sheet-notes = Para conferir

## Files that are refused

sheet-too-large = O arquivo tem mais de { $most } MB, que é o máximo para uma ficha.
sheet-too-intricate = O arquivo tem muito mais informação que uma ficha de personagem, então não foi lido.
sheet-too-many = Um personagem tem no máximo { $most } itens, e isto tem mais linhas.
sheet-empty = Não há nada aí.
sheet-foreign = Isto não é uma ficha que eu saiba ler. Use um PDF do D&D Beyond, uma exportação do Foundry ou do Pathbuilder, ou linhas como `furtividade = 1d20+5`.
sheet-link = Eu não busco fichas. Abra o link, ou a exportação JSON do Pathbuilder, e envie o próprio arquivo ou texto.
sheet-picture = Isto é uma imagem, e não consigo ler números nela. Use o PDF ou a exportação JSON da ficha, ou linhas como `furtividade = 1d20+5`.
sheet-workbook = Isto é uma pasta de trabalho, um documento ou um ZIP. Salve os nomes e os valores como CSV, em duas colunas.
sheet-cut-json = O JSON para antes do fim. Exporte de novo, e envie como arquivo se for longo demais para colar.
sheet-broken-json = O JSON está corrompido na linha { $line }, coluna { $column }. Exporte de novo.
sheet-other-json = Este JSON não é um ator do Foundry nem a exportação do Pathbuilder. No Pathbuilder, use **Export JSON** em vez de um backup.
sheet-beyond-json = O JSON do D&D Beyond não traz os bônus finais. Use **Export to PDF** na página do personagem e envie esse arquivo.
sheet-failed-export = O Pathbuilder não achou personagem com esse número. Use **Export JSON** de novo.
sheet-missing = Não dá para ler { $part } na exportação, então os bônus não podem ser calculados. Exporte de novo.
sheet-foundry-pathfinder = Os atores de Pathfinder do Foundry não trazem os bônus finais. Use **Export JSON** no Pathbuilder.
sheet-foundry-other = Dos atores do Foundry, só leio os de D&D 5e. Para outro jogo, use linhas como `furtividade = 1d20+5`.
sheet-not-a-character = Este ator do Foundry não é um personagem de jogador. Para um monstro, use linhas como `mordida = ataque +4 2d4+2`.
sheet-broken-pdf = O PDF está cortado ou danificado. Baixe ou salve de novo.
sheet-encrypted-pdf = O PDF está criptografado. Salve uma cópia sem senha.
sheet-flat-pdf = O PDF não tem campos de formulário, como acontece ao imprimir ou digitalizar. Envie o arquivo como foi baixado, ou como foi salvo com os campos.
sheet-other-pdf = Não conheço os campos deste PDF. Leio a exportação do D&D Beyond e a ficha oficial editável de 2014 em inglês.
sheet-blank-pdf = Os campos do PDF não têm nenhum número que eu consiga ler. Preencha-o e salve com as alterações.

## What is left out of a sheet that is read

skipped-blank = De fora, por não ter valor no arquivo: { $names }.
skipped-text = De fora, pois não entendo { $text }: { $names }.
skipped-damage = **{ $name }** ficou sem o dano { $text }, que não entendo.
skipped-line = A linha { $line } não é um nome e um valor: { $text }.
skipped-columns = A linha { $line } tem vários valores para **{ $name }**. Deixe um, ou ponha `nome` e `valor` acima das colunas.
skipped-name = **{ $name }** não pode ser um nome, pois seria lido como parte de uma rolagem.
skipped-renamed = **{ $from }** passa a se chamar **{ $to }**.
skipped-repeated = **{ $name }** aparece duas vezes, e o segundo valor, { $text }, ficou de fora.
skipped-misread = **{ $name }** ficou de fora. { $cause }
skipped-made-rolls = Lido como um d20 mais o bônus: { $names }.
skipped-unsigned = Mantidos como simples números, que não rolam nenhum dado: { $names }. Para um d20 com bônus, escreva `1d20+5`.
skipped-effect = **{ $name }** muda { $text } de um jeito que não entendo, então isso não é contado.
skipped-temporary = Não contados, pois são temporários: { $names }.
skipped-advantage = Acrescente `vantagem` ao rolar estas, que a têm: { $names }.
skipped-disadvantage = Acrescente `desvantagem` ao rolar estas, que a têm: { $names }.
skipped-no-level = De fora, pois o personagem não tem classe nem, portanto, bônus de proficiência: { $names }.
skipped-old-weapons = De fora, pois uma exportação antiga não traz o bônus de ataque: { $names }. Exporte o personagem de novo.
skipped-increased-dice = Confira o tamanho do dado de dano, que o Pathbuilder marca como aumentado: { $names }.
skipped-check-penalty = O arquivo não diz se **{ $name }** tem penalidade em testes, então nenhuma é contada.
skipped-improvisation = Untrained Improvisation é contada como no remaster.
skipped-more = { $n ->
        [1] Não coube mais um item ou nota.
       *[other] Não couberam mais { $n } itens ou notas.
    }
