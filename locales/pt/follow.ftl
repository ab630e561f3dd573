## Changing a roll after it was seen.

button-change = Mudar
follow-reroll = Rerrolar
follow-all = Rerrolar tudo
follow-all-but-damage = Rerrolar, menos o dano
follow-all-damage = Rerrolar o dano
follow-add-damage = Somar dano
follow-damage = Dano
follow-damage-field = O dano, e o tipo, se houver
follow-damage-example = 2d8 radiante
follow-best = Melhor escolha
follow-best-is = A melhor escolha para passar: { $dice }
follow-mean = média { $mean }
follow-mean-to-hit = média { $mean } no ataque
follow-mean-damage = média { $mean } de dano
follow-which = Qual rolagem você quer mudar?
follow-choose = { $name }: qual?
follow-dice = { $n } { $n ->
        [1] dado
       *[other] dados
    }
follow-pick = { $most ->
        [1] Toque no dado que quer rolar de novo.
       *[other] Toque em até { $most } dados para rolar de novo.
    }
follow-key-chance = A porcentagem é a sua chance de sucesso se você apertar o botão.
follow-key-mean = “média” é o seu total médio se você apertar o botão.
follow-key-adds-to-hit = Um + ou − vai para a rolagem de ataque e mostra a média dela.
follow-key-adds-to-test = Um + ou − vai para a rolagem antes do dano e mostra o dano médio.
follow-of-roll = da rolagem { $place }
follow-after = após #{ $n }
follow-see = Modificada em #{ $n }
follow-held = { $n } { $n ->
        [1] dado fica
       *[other] dados ficam
    }

follow-not-yours = Só quem fez esta rolagem, ou um mestre, pode mudá-la.
follow-already = Esta rolagem já foi modificada, em #{ $n }. Continue a partir daquela.
follow-too-late = É tarde para mudar esta rolagem: a sessão terminou, ou já está mais de { $most } rolagens adiante.
follow-too-many-rolls = Só dá para modificar um comando de até { $most } rolagens.
follow-which-roll = Indique uma das rolagens, de 1 a { $most }, como em `2: reroll 1`.
follow-too-many-dice = Só dá para modificar uma rolagem de até { $most } dados.
follow-too-many-steps = Uma rolagem pode ser modificada no máximo { $most } vezes seguidas.
follow-unreadable = Isso não é uma modificação. Tente `reroll 2 5`, `add 1d4`, `add +2` ou uma do próprio jogo, como `push`.
follow-not-offered = Esta rolagem não permite essa modificação. Ela permite { $keys }.
follow-pick-count = Escolha de 1 a { $most } dados pela posição, como em `reroll 2 5`.
follow-nothing-to-pick = As regras dizem quais dados esta modificação rola, então ela não leva posições.
follow-not-this-die = Esta modificação não pode rolar de novo o dado { $place }.
follow-choose-one = Esta modificação leva um destes números: { $numbers }.
follow-not-damage = Isso não é dano. Dê dados ou um número sem dificuldade, como em `2d6+3 fogo` ou `1d8[sagrado]`.
follow-cannot-damage = Esse dano não pode ser somado: a rolagem deve ser das que acertam ou passam, e ficar dentro dos limites.
follow-cannot-add = Isso não pode ser somado a esta rolagem: vale zero, passa de um limite ou o jogo não aceita esse bônus.

## The follow-ups of a game's file.

game-unoffered = Nenhum caso nem rolagem de teste de um exemplo oferece { $keys }. Confira `when`, `reroll` e `set`.
flaw-then = O `then` desta modificação dá { $what }, que não é uma única rolagem como o registro a escreve.
flaw-then-spelling = O `then` desta modificação dá { $what }. Escreva como no registro: { $other }.
