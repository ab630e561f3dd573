## Starting the bot

token-missing = DISCORD_TOKEN não está definido.
token-refused = O Discord não aceita DISCORD_TOKEN.
token-steps =
    Para obter um token:
    1. Abra https://discord.com/developers/applications e escolha New Application.
    2. Em Bot, escolha Reset Token e copie-o.
    3. Ponha DISCORD_TOKEN=o-token em um arquivo chamado .env nesta pasta, e execute o pipseal de novo.

    Enquanto isso, isto não precisa de token: pipseal roll 1d20+5 vantagem
settings-line = A linha { $line } de .env não é NOME=valor, ou deixa aspas abertas. Ponha entre aspas simples um valor com espaços ou barras invertidas.
settings-value = { $name } deve ser { $wanted }.
    .DISCORD_TOKEN = texto
    .DATABASE_URL = texto
    .DISCORD_GUILD_ID = o ID de um servidor, em algarismos
    .DISCORD_API_URL = um endereço de loopback sem caminho, como http://127.0.0.1:8080
    .PIPSEAL_RATE_LIMIT = um número inteiro de comandos por minuto, ou 0 para não limitar
    .PIPSEAL_SHARDS = um intervalo de shards e o total, como 0-3/8
    .PIPSEAL_METRICS_ADDR = um endereço IP e uma porta, como 127.0.0.1:9100
    .PIPSEAL_VERIFIER_URL = o endereço https do verify.html publicado, sem credenciais e com no máximo 500 caracteres
    .RUST_LOG = um filtro de log, como info ou pipseal=debug
database-name = DATABASE_URL não indica um arquivo existente e parece um engano, então nenhum banco de dados foi criado. { $cause }
    .encoding = Contém um caractere que não pôde ser lido: salve .env como UTF-8.
    .backslash = Contém uma barra invertida ou um caractere de controle: escreva / entre as pastas.
    .quotes = O nome do arquivo incluiria aspas: remova-as, ou use aspas retas no .env.
    .tilde = Só um shell lê ~ como a sua pasta pessoal: escreva o caminho completo.
    .variable = Usa uma variável que não foi preenchida: escreva o caminho completo, ou defina a variável em uma linha anterior do .env e escreva-a como { "${NAME}" }.
    .scheme = Deve começar com sqlite: em minúsculas, seguido logo do caminho, como em sqlite:pipseal.db.
    .comment = O nome do arquivo incluiria um comentário com #: ponha o comentário em uma linha própria.
database-failed = Não é possível usar o banco de dados: { $cause }.
left-loopback = DISCORD_API_URL está definido, mas o endereço do gateway não é de loopback. Nada foi enviado a ele.
wrong-shards = O Discord recusa estes shards ou pede mais. Aumente o total em PIPSEAL_SHARDS, ou não o defina.
metrics-failed = Não é possível escutar em PIPSEAL_METRICS_ADDR: { $cause }.
registration-failed = O Discord não aceitou os comandos: { $cause }.
not-in-guild = O bot não está no servidor que DISCORD_GUILD_ID indica. Adicione-o com o link do log, ou corrija o ID.
gateway-refused = O Discord fechou o gateway de vez: { $cause }.
discord-unreachable = Não é possível conectar ao Discord: { $cause }.

## Files

file-failed = { $file }: { $cause }.
no-chart = Não há o que pôr no gráfico: há poucos dados, ou o cálculo é pesado demais.
unknown-campaign-id = Não existe a campanha { $id }. O ID fica no rodapé de /campanha info.
proof-is-whole = Uma prova abrange uma sessão inteira, então não pode se limitar a um jogador.
backup-exists = { $file } já existe, e um backup nunca sobrescreve. Escolha outro nome.
backup-failed = O backup em { $file } falhou: { $cause }.
backup-done = { $file } foi gravado. Sessões abertas encerradas na cópia: { $n }.

## The verifier

verify-complete = Verificada e completa: o selo, a cadeia e cada dado e total de { $n } { $n ->
        [1] rolagem
       *[other] rolagens
    }.
verify-partial = Verificada só em parte: o selo e a cadeia de { $n } { $n ->
        [1] rolagem
       *[other] rolagens
    } conferem, mas alguns dados não puderam ser conferidos.
verify-unchecked-public = Sem conferir até a sessão terminar: { $numbers }
verify-unchecked-hidden = Sem conferir até o mestre revelá-las: { $numbers }. Cada uma deve ter uma mensagem de rolagem oculta no canal.
verify-unveiled = Tiradas do segredo oculto: { $numbers }. Cada uma deve ter uma mensagem de rolagem oculta no canal.
verify-opened-by-roll = A rolagem #1 abriu a sessão, então veio junto com o selo, e não depois.
verify-erased = Rolagens cujo dono foi apagado: { $n }.
verify-matches = (confere com o canal)
verify-compare = (compare com o canal)
verify-receipts = Recibos encontrados na cadeia: { $n }.
verify-failed = A prova não passa na verificação: { $fault }.
proof-empty = O arquivo está vazio.
proof-zipped = O arquivo é um zip. Descompacte-o e verifique o arquivo de dentro.
proof-not-text = O arquivo não é texto UTF-8 nem UTF-16, então não é uma prova.
proof-not-json = O arquivo não é JSON na linha { $line }. Uma prova vem de /exportar formato:json.
proof-truncated = O arquivo está truncado: para antes do fim. Baixe-o de novo.
proof-foreign = O arquivo é JSON, mas não uma prova do pipseal: não indica nenhum formato.
proof-other-format = O formato do arquivo é “{ $format }”, e esta versão lê pipseal-v1.
proof-malformed = A prova está malformada: { $cause }.
