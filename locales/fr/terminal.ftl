## Starting the bot

token-missing = DISCORD_TOKEN n’est pas défini.
token-refused = Discord refuse DISCORD_TOKEN.
token-steps =
    Pour obtenir un jeton :
    1. Ouvrez https://discord.com/developers/applications et choisissez New Application.
    2. Dans Bot, choisissez Reset Token et copiez-le.
    3. Écrivez DISCORD_TOKEN=le-jeton dans un fichier .env de ce dossier, puis relancez pipseal.

    En attendant, ceci fonctionne sans jeton : pipseal roll 1d20+5 avantage
settings-line = La ligne { $line } de .env n’a pas la forme NOM=valeur, ou laisse un guillemet ouvert. Mettez entre apostrophes une valeur qui contient des espaces ou des barres obliques inverses.
settings-value = { $name } doit être { $wanted }.
    .DISCORD_TOKEN = du texte
    .DATABASE_URL = du texte
    .DISCORD_GUILD_ID = l’identifiant d’un serveur, en chiffres
    .DISCORD_API_URL = une adresse de bouclage sans chemin, comme http://127.0.0.1:8080
    .PIPSEAL_RATE_LIMIT = un nombre entier de commandes par minute, ou 0 pour aucune limite
    .PIPSEAL_SHARDS = une plage de shards et leur total, comme 0-3/8
    .PIPSEAL_METRICS_ADDR = une adresse IP et un port, comme 127.0.0.1:9100
    .PIPSEAL_VERIFIER_URL = l’adresse https où verify.html est publié, sans identifiants et en 500 caractères au plus
    .RUST_LOG = un filtre de journal, comme info ou pipseal=debug
database-name = DATABASE_URL ne désigne aucun fichier existant et semble erronée : aucune base n’a été créée. { $cause }
    .encoding = Elle contient un caractère illisible : enregistrez .env en UTF-8.
    .backslash = Elle contient une barre oblique inverse ou un caractère de contrôle : écrivez / entre les dossiers.
    .quotes = Le nom du fichier contiendrait des guillemets : retirez-les, ou utilisez des guillemets droits dans .env.
    .tilde = Seul un shell lit ~ comme votre dossier personnel : écrivez le chemin complet.
    .variable = Elle utilise une variable qui n’a pas été remplacée : écrivez le chemin complet, ou dans .env définissez la variable plus haut et écrivez-la { "${NOM}" }.
    .scheme = Elle doit commencer par sqlite: en minuscules, suivi aussitôt du chemin, comme dans sqlite:pipseal.db.
    .comment = Le nom du fichier contiendrait un commentaire # : mettez le commentaire sur sa propre ligne.
database-failed = Base de données inutilisable : { $cause }.
left-loopback = DISCORD_API_URL est défini, mais l’adresse de la passerelle n’est pas locale. Rien ne lui a été envoyé.
wrong-shards = Discord refuse ces shards, ou en demande davantage. Augmentez le total de PIPSEAL_SHARDS, ou retirez ce réglage.
metrics-failed = Impossible d’écouter sur PIPSEAL_METRICS_ADDR : { $cause }.
registration-failed = Discord n’a pas accepté les commandes : { $cause }.
not-in-guild = Le bot n’est pas dans le serveur que désigne DISCORD_GUILD_ID. Ajoutez-le avec le lien du journal, ou corrigez l’identifiant.
gateway-refused = Discord a fermé la passerelle définitivement : { $cause }.
discord-unreachable = Discord est injoignable : { $cause }.

## Files

file-failed = { $file } : { $cause }.
no-chart = Il n’y a rien à tracer : trop peu de dés, ou un calcul trop coûteux.
unknown-campaign-id = Il n’y a pas de campagne { $id }. Son identifiant figure au pied de /campagne infos.
proof-is-whole = Une preuve couvre toute une séance : on ne peut pas la limiter à un joueur.
backup-exists = { $file } existe déjà, et une sauvegarde n’écrase rien. Choisissez un autre nom.
backup-failed = La sauvegarde vers { $file } a échoué : { $cause }.
backup-done = { $file } est écrit. Séances en cours terminées dans la copie : { $n }.

## The verifier

verify-complete = Vérifiée et complète : le sceau, la chaîne, et chaque dé et total de { $n } { $n ->
        [one] jet
       *[other] jets
    }.
verify-partial = Vérifiée en partie seulement : le sceau et la chaîne de { $n } { $n ->
        [one] jet
       *[other] jets
    } tiennent, mais certains dés n’ont pas pu être contrôlés.
verify-unchecked-public = Non contrôlés avant la fin de la séance : { $numbers }
verify-unchecked-hidden = Non contrôlés tant que le MJ ne les dévoile pas : { $numbers }. Chacun doit avoir sa carte de jet caché dans le salon.
verify-unveiled = Tirés du secret des jets cachés : { $numbers }. Chacun doit avoir sa carte de jet caché dans le salon.
verify-opened-by-roll = Le jet nº 1 a ouvert la séance : il est arrivé avec le sceau, et non après lui.
verify-erased = Jets dont l’auteur a été effacé : { $n }.
verify-matches = (conforme au salon)
verify-compare = (à comparer au salon)
verify-receipts = Reçus retrouvés dans la chaîne : { $n }.
verify-failed = La preuve est invalide : { $fault }.
proof-empty = Le fichier est vide.
proof-zipped = Le fichier est une archive zip. Décompressez-la et vérifiez le fichier qu’elle contient.
proof-not-text = Le fichier n’est pas du texte UTF-8 ou UTF-16 : ce n’est pas une preuve.
proof-not-json = Le fichier n’est pas du JSON à la ligne { $line }. Une preuve s’obtient avec /exporter format:json.
proof-truncated = Le fichier est tronqué : il s’arrête avant sa fin. Téléchargez-le de nouveau.
proof-foreign = Le fichier est du JSON, mais pas une preuve pipseal : il n’indique aucun format.
proof-other-format = Le fichier est au format « { $format } », or cette version lit pipseal-v1.
proof-malformed = La preuve est mal formée : { $cause }.
