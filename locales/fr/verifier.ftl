### The texts of web/verify.html. After a change here, `npm run texts` in web/ copies them into the page.

## The form

web-title = Vérifier les dés d’une séance
web-about = Cette page recalcule chaque dé à partir du secret de la séance : inutile de croire le bot sur parole. Rien ne quitte votre appareil.
web-no-scripts = Rien n’a été vérifié : cette page a besoin des scripts. Ouvrez-la dans un navigateur où ils sont activés.
web-file = Le fichier de la séance
web-file-help = Obtenez-le avec `/exporter format:rapport` ou `format:json`, ou avec **Rapport** sous le résumé.
web-pasted-proof = Ou collez le texte de la preuve
web-channel = Les messages du bot dans le salon
web-channel-help = Collez-les tels quels : celui qui a ouvert la séance, le résumé qui l’a close, et les cartes que vous voulez. Si la copie est impossible, tapez le reçu au pied d’une carte.

## The verdict

web-verdict = Verdict
web-checking = Vérification…
web-whole = Le journal est conforme au salon, et chaque dé découle de son sceau
web-whole-but = Les totaux ne sont pas recalculés ici : voyez ce que cette page ne peut pas vérifier.
web-partial = Rien d’anormal jusqu’ici, mais la vérification est incomplète
web-no-seal = Collez le message qui a ouvert la séance. Seul son sceau montre que les dés étaient fixés d’avance.
web-no-head = Collez le résumé, ou la dernière carte. Sans cela, des jets ont pu être retirés ou remplacés.
web-no-head-after = Les reçus garantissent le journal jusqu’au jet nº { $roll }. Seul le dernier maillon du résumé montre que rien n’a été modifié ou retranché ensuite.
web-no-deck-seal = Collez le dernier message qui a créé ou mélangé le paquet de { $numbers }. Seul son sceau montre que les cartes étaient disposées avant le tirage.
web-public-dice-wait = Ce fichier n’a pas encore de secret : ses dés n’ont pas été vérifiés. Exportez-le de nouveau après la fin de la séance.
web-hidden-dice-wait = { $n ->
        [one] Un jet caché ne sera vérifiable
       *[other] { $n } jets cachés ne seront vérifiables
    } qu’après le `/séance dévoiler` du MJ.
web-receipts-set-aside = Certains reçus collés ne sont pas dans ce fichier et semblent venir d’une autre séance. Dans le doute, ne collez que celle-ci.
web-alone = Le fichier est cohérent avec lui-même
web-alone-why = Cela ne prouve encore rien, car un hébergeur pourrait refaire tout le fichier. Collez les messages du bot pour le confronter à ce que la table a vu.
web-found-nothing = Le texte collé ne contient aucun sceau, maillon ou reçu entier.
web-pasted-the-proof = Le texte collé est une preuve, qui ne peut pas répondre d’elle-même.
web-failed = Ce fichier n’est pas fiable
web-mismatch = Ce fichier n’est pas conforme au salon
web-fault = Ce qui ne va pas : { $fault }.
web-fault-at = **Le premier jet fautif est le nº { $roll }** : { $fault }.
web-other-hash = une valeur copiée depuis le salon n’est ni son sceau, ni son dernier maillon, ni son secret
web-pasted = Le salon indique `{ $hex }`.
web-mismatch-advice = Si cette valeur a bien été copiée depuis cette séance, le fichier n’est pas le journal que la table a vu.
web-export-again = Ce fichier a été exporté avant la fin de la séance : il est peut-être seulement dépassé. Exportez-le de nouveau.
web-show-roll = Voir le jet nº { $roll }

## The findings

web-checked = Ce qui a été vérifié
web-checked-chain = { $n ->
        [0] Le fichier, sans aucun jet, mène
        [one] L’unique jet du fichier mène
       *[other] Les { $n } jets du fichier mènent
    } sans rupture de son sceau à son dernier maillon.
web-checked-dice = { $n ->
        [one] Un dé découle
       *[other] { $n } dés découlent
    } du secret que couvre ce sceau.
web-checked-cards = { $n ->
    [one] Une carte est celle que le sceau de son paquet fixe à la place tirée.
   *[other] { $n } cartes sont celles que le sceau de leur paquet fixe aux places tirées, et aucune n’est sortie deux fois.
}
web-checked-seal = Le sceau est celui du salon.
web-checked-head = Le dernier maillon est celui du salon.
web-checked-deck-seals = Le sceau de chaque paquet figure dans le salon.
web-checked-receipts = { $n ->
        [one] Un reçu du salon figure
       *[other] { $n } reçus du salon figurent
    } dans le fichier : { $numbers }.
web-still-hidden = Ce qui reste caché
web-worth-knowing = À savoir
web-set-aside = Mis de côté, car d’une autre séance : { $values }
web-cannot = Ce que cette page ne peut pas vérifier
web-cannot-totals = Elle ne lit pas la notation des dés. Elle ne peut donc pas vérifier qu’un jet a tiré les dés qu’il annonce, que son total en découle, ni qu’une suite a gardé les bons dés. `pipseal verify` le vérifie.
web-cannot-cards = D’une carte collée, elle ne lit que le reçu. Comparez les dés de la carte à ceux de son jet ici.
web-cannot-words = Le fichier ne contient ni table ni liste de cartes : rien ne vérifie les mots qui accompagnent un nombre.
web-cannot-decks = Les cartes tirées en privé ou lors d’une autre séance n’apparaissent que comme des places vides. Un hébergeur pourrait ainsi écarter une carte.
web-cannot-report = D’un rapport, elle vérifie la preuve incluse, et non les lignes et les chiffres que l’hébergeur a écrits autour.
web-cannot-host = Aucun fichier ne montre si l’hébergeur a ignoré ou inventé une requête, ou modifié un message après coup.
web-hashes = Le sceau et le dernier maillon du fichier

## The rolls

web-rolls = Jets
web-rolls-help = Touchez un jet pour voir comment ses dés découlent du secret.
web-range = Jets affichés
web-bad-roll = Le premier jet fautif
web-receipt = Reçu : `{ $receipt }`
web-stated = La preuve indique `{ $notation }`, avec pour { $n ->
        [one] total
       *[other] totaux
    } { $totals }.
web-follows = Il fait suite au jet nº { $roll }, avec `{ $step }`.
web-deck = Le sceau du paquet, `{ $seal }`, a fixé une carte numérotée à chacune de ses { $size } places.
web-card = Un d{ $sides } a donné { $face }. En ne comptant que les places restantes, c’est la place { $place }, où le fichier indique la carte { $card }.
web-how = Le secret donne un grand nombre à chaque dé. Divisez-le par le nombre de faces : le reste plus 1 est la face obtenue.
web-formula = Le nombre j est formé des 4 premiers octets de `{ $formula }`, dont la clé est le secret. Un nombre qui favoriserait les petites faces est sauté.
web-die = dé
web-word = nombre
web-face = face
web-in-file = au fichier
web-discarded = sauté
web-more-steps = Et { $n } de plus, par le même calcul.
web-roll-hidden = Le fichier n’a que l’empreinte de ce jet, qui empêche de le modifier avant qu’il soit dévoilé.
web-roll-waits = Le secret de ce jet n’est pas encore publié : ses dés ne peuvent pas être recalculés.
web-roll-no-dice = Il n’a tiré aucun nouveau dé.
web-roll-unreadable = Ses dés ne peuvent pas être recalculés à partir de ce fichier.

## Files that cannot be checked

web-refused = Rien n’a été vérifié
web-too-large = Le fichier dépasse les { $most } Mo que cette page peut lire. `pipseal verify` lit de plus grosses preuves.
web-cannot-open = Le navigateur n’a pas pu ouvrir le fichier. Choisissez-le de nouveau.
web-cut-short = La preuve est tronquée ou abîmée. Téléchargez-la de nouveau.
web-not-a-proof = Ce n’est ni une preuve ni un rapport pipseal. Obtenez-en un avec `/exporter format:rapport`.
web-malformed = La preuve est mal formée : son champ `{ $field }` manque ou est incorrect.
web-no-cryptography = Le navigateur refuse ici sa cryptographie. Ouvrez cette page depuis une adresse https, ou depuis un fichier enregistré.
web-broke = La vérification s’est interrompue : { $cause }
