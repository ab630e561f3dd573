## A session's report

button-report = Rapport
export-report = Le rapport de la séance { $session }, à garder ou à partager. Ouvert dans un navigateur, il vérifie les dés. Il ne contient aucun jet caché.
report-section =
    .luck = Chance
    .faces = Faces
    .check = Vérifier
    .rolls = Jets
report-open = encore en cours
report-unchecked = **Rien n’a été vérifié**, car les scripts sont désactivés ici. Ouvrez ce fichier dans un navigateur pour vérifier ses dés.
report-bars = Une barre montre l’observé, et le trait qui la croise l’attendu.
report-more-sizes = Tailles de dé omises, car les moins tirées : { $n }.
report-hosts-copy = L’hébergeur du bot a écrit ce fichier, et sa copie du vérificateur n’est pas plus honnête que lui.
report-check-elsewhere = Pour en avoir le cœur net, donnez ce fichier à une copie du `verify.html` de pipseal obtenue auprès de quelqu’un d’autre.

## The published verifier

verifier-name = la page de vérification
verifier-for-file = Vous pouvez vérifier ce fichier sur { $page }.
verifier-for-log = Pour vérifier une séance vous-même, donnez son rapport à { $page }.

## The roll of a receipt

denied-no-such-roll = La séance { $session } n’a pas de jet nº { $roll }. Pour un jet d’une autre séance, indiquez aussi le numéro de celle-ci.
receipt-stands = ✅ **Il tient** : ses dés découlent du sceau, et son total de ses dés.
receipt-waits-for-end = ⏳ **Il tient pour l’instant** : il est intact dans le journal. Ses dés seront vérifiables à la fin de la séance.
receipt-waits-for-unveiling = 🔒 **Il tient pour l’instant** : il est intact dans le journal. Ses dés seront vérifiables après `/séance dévoiler`.
receipt-in-changed-log = ❌ **Il n’est pas fiable**, car le journal de sa séance a été modifié.
receipt-followed-up = ↻ Le jet nº { $roll } lui fait suite et le remplace.
