## Characters

characters-title = Seus personagens
characters-empty = Você ainda não tem nenhum. `/personagem importar` lê uma ficha, e `/personagem criar` começa um em branco.
characters-in-use = **{ $name }** (em uso aqui)
characters-switch = Jogar como…
characters-nobody = Ninguém: rolar com meu próprio nome
character-in-use = Aqui você joga com **{ $name }**.
character-put-away = Aqui você rola com seu próprio nome.
character-exported = Aqui está **{ $name }**, do jeito que `/personagem importar` lê.
character-deleted = Você excluiu **{ $name }**. Importe este arquivo para desfazer.
character-kind =
    .attack = Ataques
    .skill = Perícias
    .save = Salvaguardas
    .check = Testes
    .roll = Rolagens
    .rider = Adicionais
    .number = Números
character-added = Adicionado: **{ $name }** { $value }
character-changed = **{ $name }** { $before } → { $value }
character-removed = Removido: **{ $name }**, que era { $value }
character-undo = Para desfazer, importe o arquivo anexo.
character-unchanged = Nenhum item mudou.
character-overruled = O que você definiu à mão fica. O arquivo traz: { $entries }.
character-shadows = Enquanto este personagem estiver em uso, os itens dele prevalecem sobre estas macros: { $names }.
character-form-lines = Um nome = valor em cada linha
character-form-paste = A ficha, em linhas ou em JSON
character-form-name = O nome, se a ficha não tiver um
character-form-import = Colar um personagem
character-form-example =
    furtividade = 1d20+6
    rapieira = ataque +4 1d8+2
    bênção = +1d4
    pv = 27
column-character = personagem
form-continued = Continuação

character-none-in-use = Você não tem personagem em uso aqui. `/personagem importar` lê uma ficha, `/personagem criar` começa um em branco e `/personagem usar` escolhe um dos seus.
character-unknown = Você não tem personagem chamado **{ $name }**.
character-name-taken = Você já tem um personagem chamado **{ $name }**.
character-no-entry = Você não tem nada chamado **{ $name }**. Importe uma ficha com `/personagem importar`, ou adicione com `/personagem definir` ou `/macro salvar`.
character-too-many = Você pode ter no máximo { $most } personagens. Exclua um antes.
character-too-large = Um personagem tem no máximo { $entries } itens, com { $bytes } bytes ao todo. Nada foi alterado.
character-too-long-for-a-form = Este personagem é longo demais para um formulário. Use `/personagem definir`, ou exporte-o, edite o arquivo e importe de novo.
character-unread = { $cause } Nada foi alterado.

## Sheets and pads

sheet-how = Só você vê isto. Todos veem o que você rola.
sheet-no-rolls = Ainda não há rolagens. Toque em Editar ou use `/personagem importar`.
sheet-of-combatant = Este combatente não tem ficha. As rolagens que você salvar com `/macro salvar` aparecem aqui.
sheet-menu-attacks = Ataques e outras rolagens
sheet-menu-skills = Perícias
sheet-menu-saves = Salvaguardas e testes
panel-next-roll = Sua próxima rolagem tem { $with }.
pad-how = Cada botão rola para quem o apertar.
pad-too-many = Um painel tem de 1 a { $most } rolagens, separadas por `;`.
pad-is-public = As rolagens de um painel são públicas, então nenhuma pode começar com `p`.
attacks-on = Atacar { $foe }
attacks-none = Você não tem nenhum ataque salvo. Digite um, como `/rolar ataque +5 1d8+3 contra { $name }`, ou adicione com `/personagem definir`.
attacks-of-combatant = Este combatente não tem ficha. Digite um ataque, como `/rolar ataque +5 1d8+3 contra { $name }`, ou salve um com `/macro salvar` para tocá-lo aqui.
button-advantage = Vantagem
button-disadvantage = Desvantagem
pad-no-riders = Você não tem adicionais. Salve `+1d4` como uma macro, e ela ganha um botão aqui.
button-riders = Adicionais…
button-sheet = Ficha
button-pad = Painel
button-last-pad = Último painel
button-more = Mais…
button-edit = Editar

## Checks

check-title = Todo mundo rola!
check-call = { $reading }, uma vez cada um.
check-call-skill = { $reading }, uma vez cada um, com o seu valor de **{ $skill }**.
check-gm = Só você e o mestre veem a sua rolagem.
check-blind = Só o mestre vê as rolagens.
check-damage = **{ $n } de dano**, metade no sucesso
check-damage-hidden = 🔒 O dano está oculto
check-takes = sofre { $n }
check-form = Sua rolagem
    .skill = Bônus ou rolagem de { $skill }
    .own = Um bônus ou rolagem, no lugar do habitual
    .usual = +3, uma perícia de 55, ou 1d20+1d4+3
    .with = Algo a somar
    .example = vantagem, bênção, +1d4
check-needs-target = O dano cai pela metade no sucesso, então o teste precisa de algo a superar. Dê a ele uma `cd`.
check-unfit-answer = Isso não serve para um teste de { $call }. Dê a sua própria rolagem desse tipo, ou o valor da sua perícia, se o jogo tiver um.
button-with = Com…
button-apply-check = Aplicar dano

## Fights

initiative-title = { $round ->
        [0] Iniciativa
       *[other] Iniciativa · rodada { $round }
    }
initiative-call = Rolem iniciativa!
initiative-empty = A ordem dos turnos está vazia. Toque em Entrar.
initiative-ties = Empates vão para o maior bônus, depois para quem entrou antes
initiative-cleared = O combate acabou. As rolagens ficam no histórico.
combat-turn = É a vez de **{ $name }**, na rodada { $round }
combat-under-way = Há um combate em andamento. `/iniciativa encerrar` o encerra.
combat-left = **{ $name }** saiu do combate.
combat-more-news = Havia mais do que cabe aqui. `/histórico` tem todas as rolagens.
combat-armour = CA { $ac }
hit-points = { $hp }/{ $full } PV
health =
    .unhurt = sem ferimentos
    .hurt = com ferimentos
    .bloodied = sangrando
    .near-death = à beira da morte
    .down = fora de combate
health-damaged = **{ $name }** sofre { $n }
health-corrected = **{ $name }** sofre { $n } em vez disso
health-healed = **{ $name }** recupera { $n }
health-menu = Dano, cura ou condição…
attack-menu = ⚔️ Atacar…
condition-for = { $text } ({ $n } { $n ->
        [1] turno
       *[other] turnos
    })
condition-given = **{ $name }**: { $text }{ $n ->
        [0] {""}
        [1] , até o fim do seu próximo turno
       *[other] , por { $n } dos seus turnos
    }
condition-ended = **{ $name }**: { $text } acabou
join-form = Entrar no combate
    .bonus = Iniciativa: um bônus ou uma rolagem
    .name = Nome
    .hp = Pontos de vida
    .ac = Classe de armadura
    .count = Quantos
health-form-change = Pontos de vida
    .example = -7, +2d4+2 ou =30
health-form-condition = Condição
    .example = envenenado
health-form-rounds = Rodadas de duração
    .example = Vazio: até ser removida. 0 a remove
button-join = Entrar
button-back = Voltar
button-health = PV
button-end-fight = Encerrar o combate
button-apply = Aplicar { $n } de dano

combat-empty = A ordem dos turnos está vazia. Comece com `/iniciativa iniciar`.
combat-full = Em uma ordem de turnos cabem no máximo { $most }.
combat-already-in = **{ $name }** já está na ordem dos turnos. Dê outro `nome` ou use `/iniciativa remover`.
combat-not-in = **{ $name }** não está na ordem dos turnos.
combat-gone = Não está mais no combate.
combat-needs-initiative = Dê um bônus como `+2`, ou uma rolagem, pois não há um item `iniciativa` para usar.
combat-not-your-turn = Só o mestre, ou o jogador da vez, pode passar o turno.
combat-turn-is-over = Esse turno já passou. Use a mensagem mais recente, ou `/iniciativa ver`.
combat-not-started = Nenhum turno foi jogado ainda.
combat-not-yours = Isso cabe a quem controla **{ $name }**, ou ao mestre.
combat-bad-number = { $text } não é um número inteiro de { $least } a { $most }.
combat-bad-change = Comece com um sinal: `-7` é dano, `+2d4+2` cura e `=30` define os pontos de vida.
combat-no-hit-points = **{ $name }** ainda não tem pontos de vida. Defina-os com uma mudança como `=30`.
combat-too-many-conditions = Um combatente tem no máximo { $most } condições. Remova uma dando a ela 0 rodadas.
combat-no-such-condition = Não há condição chamada **{ $name }** nesse combatente.
combat-already-applied = Esse dano já foi aplicado.
combat-nobody-to-damage = Ninguém a quem esse dano se destina tem pontos de vida neste combate.
