## Rolls that are told in words

told-replay = Reprodução
told-row = linha { $numbers }
told-nearest-row = linha mais próxima, { $numbers }
told-no-row = Não há linha para { $total }
told-row-chance = Chance desta linha: { $chance }
told-face-chance = Chance: { $chance }
told-tally-chance = Chance desta contagem: { $chance }
told-card-chance = Chance desta carta: { $chance }
told-cards-in-turn = Cada chance leva em conta as cartas acima
told-face-down = As chances contam { $n } { $n ->
        [1] carta comprada
       *[other] cartas compradas
    } em segredo como parte do baralho
told-drawn = { $n } { $n ->
        [1] carta comprada
       *[other] cartas compradas
    }
told-among = Entre { $n }: { $faces }
told-unrolled = O que está em `[[ ]]` não foi rolado: não são dados nem uma tabela daqui, ou as linhas pediam rolagens demais.
told-odds = { $n } { $n ->
        [1] face
       *[other] faces
    }
told-at-least-once = Pelo menos uma vez em { $n }: { $chance }
told-roll-this = Rolar isto

told-too-many-holes = Uma frase pode conter no máximo { $most } rolagens.
told-too-many-results = Um comando pode pedir no máximo { $most } linhas ou palavras.
told-too-few-faces = Dê duas ou mais opções separadas por vírgulas, e nenhuma vazia.
told-words-as-numbers = Palavras não podem ser somadas, mantidas nem comparadas como números. Separe várias rolagens com `;`.
told-table-with-target = Uma tabela aceita um bônus, como em `tesouro+10`, mas não dificuldade nem dano.
told-not-numbers = Isso dá palavras, e aqui é preciso um total. `/rolar` e `/stats` aceitam isso sozinho.
told-no-follow-up = Uma tabela, um dado de palavras ou uma carta não pode ser mudada depois de vista. Role de novo.
told-no-dice-in-message = Essa mensagem não tem dados. Escreva-os como `1d20+5`, ou ponha qualquer rolagem em `[[ ]]`.

## Tables

tables-odds = { $n } { $n ->
        [1] linha
       *[other] linhas
    }
tables-title = Tabelas
tables-count = { $n } tabelas
tables-empty = Ainda não há nenhuma. Tente `/tabela salvar nome:clima linhas:1-3 sol; 4-5 chuva; 6 tempestade`, ou dê só um nome e cole uma.
tables-line = **{ $name }** { $about }
tables-line-campaign = **{ $name }** (campanha) { $about }
tables-line-overridden = **{ $name }** (campanha; a sua prevalece) { $about }
tables-from-set = de { $set }
tables-saved = **{ $name }** foi salva: { $about }
tables-replaced = **{ $name }** foi alterada: { $about }
tables-saved-several = { $n } tabelas foram salvas. `/tabela ver` e `/tabela excluir` aceitam **{ $name }** para todas.
tables-use = Role em qualquer servidor: `/rolar { $name }`
tables-use-campaign = Todos nesta campanha podem lê-la e rolá-la: `/rolar { $name }`
tables-behind-macro = ⚠ A macro **{ $name }** é rolada no lugar dela. Exclua essa macro, ou salve a tabela com outro nome.
tables-unknown-holes = Não são dados nem tabela, e ficam como texto até você salvar uma tabela com esse nome: { $holes }
tables-earlier-attached = { $n ->
        [1] A tabela substituída está anexada.
       *[other] As { $n } tabelas substituídas estão anexadas.
    }
tables-file-attached = O arquivo tem todas as linhas, e `/tabela salvar` o lê de volta.
tables-deleted = { $n ->
        [1] **{ $name }** foi excluída.
       *[other] As { $n } tabelas de **{ $name }** foram excluídas.
    } As rolagens anteriores ficam no registro.
tables-form-rows = Resultados, um por linha
tables-form-example =
    1-3 [[2d6]] moedas
    4-5 um anel de prata
    6 [[gemas]]
tables-form-too-long = Esta tabela é longa demais para o formulário. Seu texto substitui todas as linhas.
tables-form-dice = O dado, se as linhas não o indicarem
tables-not-saved = Nada foi salvo. Aqui está o que você colou.
tables-unknown = Não há tabela chamada **{ $name }** aqui. `/tabela lista` mostra as que existem.
tables-rows-and-file = Dê `linhas` ou um `arquivo`, mas não os dois.
tables-no-room = Você, ou uma campanha, pode ter { $tables } tabelas, com { $megabytes } MB de linhas ao todo. Nada foi salvo; `/tabela excluir` libera espaço.
tables-too-many-holes = Um arquivo pode conter no máximo { $most } rolagens diferentes em `[[ ]]`.
tables-overlaps = Linhas demais compartilham o número { $number }. Um número pode ter { $rows } linhas, com { $chars } caracteres ao todo.
tables-column-from = de
tables-column-to = até
tables-column-text = texto
tables-column-chance = chance
tables-column-exact = exata
tables-gone = Essa tabela não é sua nem desta campanha, ou mudou demais. `/tabela lista` mostra as que são.
tables-cycle = Uma tabela não pode levar de volta a si mesma: { $path }.
tables-too-deep = As tabelas podem ter até { $most } níveis, uma dentro da outra, e estas vão além: { $path }.

## Decks

deck-created = **{ $name }** foi embaralhado: um baralho novo de { $n } { $n ->
        [1] carta
       *[other] cartas
    }.
deck-copies = Cada linha dá uma carta para cada um dos seus números.
deck-use = Qualquer um aqui pode comprar dele com `/baralho comprar`.
deck-shuffled = **{ $name }** foi embaralhado. Todas as cartas voltaram, { $n } ao todo.
deck-deleted = O baralho **{ $name }** foi excluído. As cartas compradas ficam no registro.
deck-again = Comprar de novo
deck-seal = Selo do baralho: { $seal }
deck-left = { $n ->
        [1] resta { $n } carta
       *[other] restam { $n } cartas
    }
deck-left-of = Cartas restantes: { $n } de { $size }
deck-face-down = Viradas para baixo, e ocultas para você: { $n }
deck-known = Viradas para baixo, e visíveis para você ({ $n })
deck-face-up = Viradas para cima ({ $n })
deck-unknown = Não há baralho chamado **{ $name }** aqui. `/baralho criar` cria um.
deck-gone = Esse baralho foi excluído, ou é de outra campanha.
deck-exists = Já há um baralho chamado **{ $name }** aqui. `/baralho embaralhar` devolve as cartas, e `/baralho excluir` libera o nome.
deck-unknown-stock = **{ $name }** não é uma tabela daqui. Um baralho é feito de uma tabela, ou de `52`, `54` ou `tarot`.
deck-too-many = Uma campanha pode ter no máximo { $most } baralhos. `/baralho excluir` libera espaço.
deck-too-large = Um baralho pode ter no máximo { $most } cartas, e cada linha dá uma para cada um dos seus números.
deck-too-few = **{ $name }** { $n ->
        [0] não tem mais cartas
        [1] só tem { $n } carta
       *[other] só tem { $n } cartas
    }, então nada foi comprado. `/baralho embaralhar` devolve todas.
deck-draw-count = Compre de 1 a { $most } cartas por vez.
fault-deck = uma carta não é a que o selo do baralho tem na posição comprada, ou já tinha sido comprada

suit = Naipes
    .spades = ♠️ { $rank } de espadas
    .hearts = ♥️ { $rank } de copas
    .diamonds = ♦️ { $rank } de ouros
    .clubs = ♣️ { $rank } de paus
    .wands = { $rank } de Paus
    .cups = { $rank } de Copas
    .swords = { $rank } de Espadas
    .pentacles = { $rank } de Ouros
face = Figuras
    .heads = Cara
    .tails = Coroa
    .ace = Ás
    .jack = Valete
    .page = Pajem
    .knight = Cavaleiro
    .queen = Dama
    .king = Rei
    .red-joker = 🃏 Curinga vermelho
    .black-joker = 🃏 Curinga preto
    .fool = O Louco
    .magician = O Mago
    .priestess = A Sacerdotisa
    .empress = A Imperatriz
    .emperor = O Imperador
    .hierophant = O Hierofante
    .lovers = Os Enamorados
    .chariot = O Carro
    .strength = A Força
    .hermit = O Eremita
    .wheel = A Roda da Fortuna
    .justice = A Justiça
    .hanged = O Enforcado
    .death = A Morte
    .temperance = A Temperança
    .devil = O Diabo
    .tower = A Torre
    .star = A Estrela
    .moon = A Lua
    .sun = O Sol
    .judgement = O Julgamento
    .world = O Mundo

## Commands

command-table = tabela
    .about = Salve tabelas aleatórias, para rolar pelo nome
command-table-save = salvar
    .about = Salve uma tabela a partir de linhas ou de um arquivo; sem eles, cole ou edite em um formulário
    .name = O que você vai digitar para rolar, como tesouro
    .file = Texto, CSV, Markdown, ou JSON do Foundry ou do Datasworn
    .dice = O dado, como 2d6, se as linhas não o indicarem
command-table-list = lista
    .about = Liste as suas tabelas e as da campanha
command-table-show = ver
    .about = Veja as linhas de uma tabela e suas chances, e baixe-a como arquivo
command-table-delete = excluir
    .about = Exclua uma tabela, ou todas as de um arquivo
option-rows = linhas
    .about = Como 1-3 sol; 4-5 chuva; 6 tempestade por [[1d4]] horas
command-deck = baralho
    .about = Compre cartas, sem repetir nenhuma até embaralhar
command-deck-create = criar
    .about = Crie um baralho embaralhado para esta campanha
    .name = Como chamar o baralho
command-deck-draw = comprar
    .about = Compre cartas, com a chance exata de cada uma
    .name = O baralho
command-deck-shuffle = embaralhar
    .about = Devolva todas as cartas e embaralhe
    .name = O baralho
command-deck-show = ver
    .about = Veja quantas cartas restam, as viradas para cima e as suas
    .name = O baralho
command-deck-delete = excluir
    .about = Exclua um baralho
    .name = O baralho
option-from = origem
    .about = Uma tabela, ou 52 (o padrão), 54 ou tarot
option-count = quantidade
    .about = Quantas cartas; 1 por padrão
