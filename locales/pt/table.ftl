## Sessions

session-number = Sessão { $session }
whole-campaign = Todas as sessões
session-opened = Sessão { $session } aberta, com o selo { $seal }
session-started = A sessão { $session } começou
    .about = O selo fixa os dados desta sessão antes que alguém role. Quando ela terminar, qualquer um poderá conferi-los com ele.
session-over = A sessão { $session } terminou, após { $n } { $n ->
        [1] rolagem
       *[other] rolagens
    }
    .about = `/exportar` fornece a prova.
session-ended = A sessão { $session } terminou após { $n } { $n ->
        [1] rolagem
       *[other] rolagens
    }.
session-hidden = { $n ->
        [0] Sem rolagens ocultas.
       *[other] Rolagens ocultas: { $numbers }
    }
session-unveiled = A sessão { $session } foi revelada
    .about = Todas as rolagens dela agora são públicas, em `/histórico` e na prova.
sessions-title = Sessões
state-open = aberta
state-ended = encerrada
state-timed-out = expirada
hash-seal = Selo: { $hash }
hash-head = Último elo: { $hash }
hash-open = Segredo aberto: { $hash }
hash-hidden = Segredo oculto: { $hash }

## Campaigns

campaign-unnamed = Campanha sem nome
campaign-created = Esta campanha agora é **{ $name }**, e você é o mestre dela. Rolagens ocultas funcionam aqui.
campaign-linked = Este canal agora faz parte de **{ $name }**. Os canais dela dividem um histórico: quem pode usar um pode ler as rolagens de todos.
campaign-left = As rolagens anteriores ficam em **{ $name }**, que o mestre pode ler com a opção `campanha` de `/histórico`.
campaign-unlinked = Este canal saiu de **{ $name }**. As rolagens dele ficam naquela campanha.
campaign-archived = **{ $name }** foi arquivada, e os canais estão livres. Quem rolou nela pode lê-la com a opção `campanha` de `/histórico`. O mestre, ou alguém com “Gerenciar servidor”, pode recuperá-la com `/campanha vincular`.
campaign-delete = Excluir **{ $name }** de vez, com suas sessões ({ $sessions }), rolagens ({ $rolls }), macros, jogos, tabelas e baralhos? `/exportar` salva uma cópia antes.
campaign-deleted = **{ $name }** foi excluída, com todas as rolagens.
campaign-delete-restorable = Excluir **{ $name }**, com suas sessões ({ $sessions }), rolagens ({ $rolls }), macros, jogos, tabelas e baralhos? Outras pessoas rolaram nela, então por { $days } dias elas podem recuperá-la com `/campanha restaurar`.
campaign-deleted-restorable = **{ $name }** foi excluída. Por { $days } dias, o mestre, quem rolou nela ou alguém com “Gerenciar servidor” pode recuperá-la com `/campanha restaurar`.
campaign-restored = **{ $name }** foi restaurada, com tudo o que continha.
campaign-channels-lost = Canais que desde então entraram em outra campanha, e ficam nela: { $n }. `/campanha vincular` traz um de volta.
campaign-gm-added = { $user } agora é mestre de **{ $name }** e pode ver as rolagens ocultas.
campaign-gm-removed = { $user } não é mais mestre de **{ $name }**.
campaign-gms = { $n ->
        [0] Sem mestre
       *[other] Mestre: { $gms }
    }
campaign-channels = { $n ->
        [0] Arquivada, sem canal
       *[other] Canais: { $channels }
    }
campaign-size = Sessões: { $sessions } · rolagens: { $rolls }
campaign-session = A sessão { $session } está aberta.
campaign-no-session = Nenhuma sessão está aberta; a próxima rolagem abre uma.
campaign-id = ID da campanha { $id }

## History and exports

history-title = Histórico
history-search = “{ $words }”
history-session = sessão { $session }
history-empty = Nenhuma rolagem corresponde.
history-hidden = 🔒 Oculta
history-undelivered = não entregue
erased-player = jogador apagado
export-csv = As rolagens, com uma linha por total.
export-proof = A prova da sessão { $session }. Confira com `pipseal verify { $file }`, comparando com o selo e o último elo publicados no canal.
bundle-zipped = { $n ->
        [1] Está compactado, para caber no limite do Discord.
       *[other] Está compactado e dividido em { $n } partes, para caber no limite do Discord. Abra a primeira com o 7-Zip, ou junte-as: `cat { $name }.0* > { $name }`
    }
bundle-part = Parte { $part } de { $parts }

## Macros

macros-title = Macros
macros-empty = Ainda não há nenhuma. Tente `/macro salvar nome:espada dados:1d20+7 # ataque; 2d6+4 # dano`.
macro-saved = **{ $name }** foi salva como { $dice }.
macro-replaced = **{ $name }** foi alterada para { $dice }.
macro-use = Role com `/rolar { $name }`, em qualquer servidor.
macro-use-campaign = Todos nesta campanha podem rolá-la com `/rolar { $name }`.
macro-use-number = Use onde vai um número: `/rolar 1d20+{ $name }`.
macro-use-rider = Cite-a depois de outra rolagem para somá-la ali, como em `/rolar ataque +5 1d8 { $name }`.
macro-attack-offer = Como um único ataque, uma macro dobraria os dados em um 20 natural e não causaria dano ao errar.
macro-made-attack = **{ $name }** agora é { $dice }. Acrescente `ca 15` ao rolar para ver se acerta. Antes era { $before }.
button-make-attack = Tornar { $name } um ataque
macro-deleted = **{ $name }**, que era { $dice }, foi excluída.
macro-line = **{ $name }** { $dice }
macro-line-campaign = **{ $name }** (campanha) { $dice }
macro-line-overridden = **{ $name }** (campanha; a sua prevalece) { $dice }

## Settings

settings-own = Suas rolagens têm o estilo **{ $style }**, onde quer que você jogue.
settings-inherited = Aqui suas rolagens têm o estilo **{ $style }**, como as da campanha.
settings-default = Aqui suas rolagens têm o estilo **{ $style }**, que é o padrão.
settings-campaign = As rolagens desta campanha têm o estilo **{ $style }**, a menos que um jogador escolha o seu.
settings-styles = `imagem` desenha os dados, `texto` é a mesma mensagem sem eles e `compacto` é uma linha.

## Privacy

privacy-export = Tudo o que o bot guarda sobre você. Rolagens às cegas ficam ocultas até serem reveladas.
privacy-erase = Apagar de vez seu ID, nome, rótulos, macros, personagens, tabelas com seus baralhos e rolagens privadas, em todos os servidores? Você deixará de ser mestre. Suas rolagens registradas ficam, sem dono, para que as provas de todos continuem valendo. As mensagens que já estão no Discord também ficam.
privacy-erased = Suas informações foram apagadas.
privacy-erasing = A exclusão começou, mas não terminou: há muito a remover, ou uma exportação ainda lê uma cópia anterior. Ela termina sozinha, mesmo após um reinício, e leva também o que você adicionar até lá.
privacy-traces = O banco de dados deste bot é grande demais para ser reescrito em funcionamento. Cópias soltas do seu ID, nome ou rótulos podem ficar em partes não usadas do arquivo até que quem o hospeda o reescreva. Nenhum comando consegue lê-las.
