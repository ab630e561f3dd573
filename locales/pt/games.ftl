## Outcomes that several games share

outcome-success = Sucesso
outcome-failure = Falha
outcome-critical = Sucesso crítico
outcome-critical_success = Sucesso crítico
outcome-critical_failure = Falha crítica
outcome-fumble = Desastre
outcome-hit = Acertou
outcome-tie = Empate
outcome-miss = Errou

game-plural = { $n ->
        [1] one
       *[other] other
    }

## Lists and inspections

game-unknown-key = Não há jogo chamado { $name }. Veja: pipseal game list
game-names = Rolado com { $names }
game-cases = { $n ->
        [0] O arquivo não tem casos.
        [1] O único caso passa.
       *[other] Os { $n } casos passam.
    }
game-uncovered = Nenhum caso chega a { $outcomes }.
game-without-odds = Calcular as chances de `{ $example }` é pesado demais.
game-too-many-dice = Uma rolagem de um jogo pode lançar no máximo { $most } dados.

## A campaign's own games

game-added = Jogo adicionado
game-replaced = Jogo substituído
game-takes-over = Nesta campanha, ele toma o lugar do jogo incluído { $names }.
game-removed = **{ $name }** foi removido. As rolagens ficam no registro e ainda podem ser verificadas.
game-edit = Para uma regra da casa, edite este arquivo e peça a um mestre que o passe a `/jogo adicionar`.
game-none-added = Esta campanha não tem jogos próprios; um mestre pode adicionar um com `/jogo adicionar`. Estes já vêm incluídos:
game-built-in = Há mais { $n } incluídos: veja `/ajuda tema:jogos`.
game-not-added = O jogo não foi adicionado. { $flaw }
game-no-upload = Não foi possível baixar o arquivo do Discord. Anexe-o de novo.
game-unknown = Nenhum jogo se chama **{ $name }**. `/jogo lista` tem todos.
game-not-own = Esta campanha não adicionou nenhum jogo chamado **{ $name }**.
game-name-taken = Outro jogo desta campanha já é rolado com **{ $name }**. Mude esse nome ou remova o outro jogo.
game-too-many = Uma campanha pode adicionar { $most } jogos. Remova um antes.

## Why a game's file is refused

flaw-on-line = Linha { $line }: { $cause }
flaw-file-too-large = O arquivo de um jogo pode ter no máximo { $most } bytes.
flaw-not-utf8 = Isto não é texto UTF-8. Salve o arquivo como texto simples, em UTF-8.
flaw-syntax = Isto não é TOML válido: { $what }.
flaw-unknown-setting = { $what } não é um ajuste aqui. Estes são: { $other }.
flaw-missing = Falta { $what }.
flaw-not-text = { $what } deve estar entre aspas.
flaw-not-number = { $what } deve ser um número inteiro, sem aspas.
flaw-not-true-or-false = { $what } deve ser `true` ou `false`, sem aspas.
flaw-not-list = { $what } deve ser uma lista com algo dentro: `["a", "b"]` ou, para dados, `[[dice]]`.
flaw-not-table = { $what } deve ser um cabeçalho, ou ajustes entre chaves.
flaw-not-one-of = { $what } deve ser um de { $other }.
flaw-not-with = { $what } não pode ir com este { $other }.
flaw-too-many = { $what } pode ter no máximo { $most } itens.
flaw-too-long = { $what } pode ter no máximo { $most } caracteres.
flaw-face-too-long = { $what } é longo demais para uma face, em que cabem { $most } bytes.
flaw-range = { $what } deve ser um número de { $low } a { $high }.
flaw-game-name = { $what } não pode ser nome de jogo. Use de 2 a { $most } letras minúsculas e algarismos, começando por uma letra.
flaw-notation-name = { $what } não pode ser nome de jogo, pois já significa algo na notação de dados.
flaw-name = { $what } não pode ser um nome. Use letras minúsculas, algarismos e `_`, começando por uma letra.
flaw-word = Os jogadores não podem digitar { $what } como opção. Use só letras, e nenhuma palavra que indique dificuldade.
flaw-taken = { $what } já significa outra coisa.
flaw-language = { $what } não é o código de um idioma, como `en` ou `pt`.
flaw-takes = { $what } deve aceitar algo como `"1..10"`, `"0..5 = 0"`, `"1..30 = none"`, `"d4 d6 d8"`, `"flag"` ou `"word"`, com um padrão dentro do intervalo e nenhum número além de { $most }. `bonus` e `modifier` terminam em `= 0`, e `dc` em um padrão ou `= none`.
flaw-braces = { $what } tem uma chave sem par, ou mais de um `|`.
flaw-markup = As palavras de um resultado não podem conter { $what }, que o Discord poderia tomar por formatação, link ou menção.
flaw-unexpected = { $what } não era esperado aqui.
flaw-unfinished = A fórmula { $what } termina cedo demais.
flaw-slash = Para dividir, escreva `//`, que arredonda para baixo.
flaw-lone-equals = Para comparar, escreva `==`.
flaw-chained = { $what } compara três coisas de uma vez. Junte duas comparações com `and`.
flaw-unknown-name = { $what } não é uma opção, uma contagem nem um valor definido acima.
flaw-unknown-symbol = Nenhuma face destes dados tem { $what }.
flaw-not-known-here = { $what } não é conhecido quando esta fórmula é calculada.
flaw-too-many-steps = As fórmulas são longas demais: juntas, podem ter { $most } passos aqui.
flaw-too-deep = { $what } tem mais de { $most } níveis de aninhamento.
flaw-divisor-zero = Esta fórmula pode dividir por zero. Ponha `max(1, …)` em volta do divisor.
flaw-overflow = Esta fórmula pode dar um número além de { $most }.
flaw-no-total = Um valor ou uma contagem deve se chamar { $what }.
flaw-mixed-tally = { $what } já é uma contagem de outro tipo.
flaw-last-outcome = O último resultado de toda rolagem deve ser `"otherwise"`, o que não ocorre em { $what }.
flaw-order = `order` omite { $what }.
flaw-case = { $what } não é um caso. Escreva como `"heist 2: 5 1" = "1 success"`.
flaw-roll-refused = { $what } não é uma rolagem que estas opções permitam. Uma opção sem padrão é digitada primeiro e sem o nome; as outras, pelo nome e dentro do intervalo.
flaw-not-this-game = { $what } não começa com um dos nomes deste jogo.
flaw-endless-dice = Com { $what }, estes dados podem nunca parar. No máximo { $most } em cada 10 faces podem rolar um dado de novo e de novo.
flaw-too-many-dice = { $what } pode lançar mais de { $most } dados. Se um `count` lê a `sum` de dados que explodem, use `max` ou ponha `min(10, …)` em volta.
flaw-wrong-faces = As faces não servem para { $what }: faltam ou sobram, ou alguma não existe no seu dado.
flaw-case-differs = Este caso espera { $what }, mas dá { $other }.
