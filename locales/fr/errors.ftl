## After a refused roll

try-help = `/aide` donne des exemples.
try-example = Un jet s’écrit `1d20+5 avantage` ou `4d6kh3 # force`.

## The shape of the text. $text is the part at fault.

error-empty = Il manque les dés.
error-expected-value = Il manque des dés ou un nombre à l’endroit de { $text }.
error-unknown-word = { $text } n’est ni un dé ni un nombre. Le nom d’un jeu ou d’une macro ne vaut qu’au début.
error-unexpected = { $text } n’a pas sa place ici.
error-unclosed = { $text } n’est jamais refermé.
error-missing-sides = Il manque le nombre de faces à { $text }.
error-missing-number = Il manque un nombre après { $text }.
error-decimal = { $text } est décimal, or les dés n’utilisent que des entiers. Pour une fois et demie, écrivez `*3/2`.
error-long-dash = { $text } peut être un moins, ou deux moins accolés.
error-digits-die = { $text } demande deux chiffres de 1 à 9, comme `dd66`.
error-arguments = Les arguments de { $text } sont incorrects. Écrivez `min(a, b)`, `max(a, b)`, `abs(a)` ou `ceil(a/b)`.
error-not-one-division = { $text } doit contenir une seule division et rien d’autre, comme `ceil(1d6/2)+1`.
error-repeated-modifier = { $text } répète ou contredit un modificateur précédent.
error-modifier-without-dice = { $text } ne s’applique à aucun dé. Placez-le juste après les dés.
error-no-dice = { $text } ne contient aucun dé.
error-usage =
    Ce jet de { $game } est mal écrit.
    { $usage }

## Text that could mean two things

error-ambiguous-times = { $text } peut multiplier (`*`), faire exploser (`!`) ou répéter (`#`).
error-ambiguous-drop = { $text } peut écarter des dés (`dl`) ou en ajouter.
error-missing-plus = Il semble manquer un `+` devant { $text }.
error-spaced-bang = Après une espace, { $text } ouvre un libellé ; pour faire exploser les dés, collez-le aux dés.
error-notation-in-label = { $text } ressemble à une partie du jet, mais se trouve parmi les mots. Rapprochez-le des dés, ou commencez le libellé par `#`.
error-number-after-dice = { $text } suit les dés sans `+` ni `-`.
error-not-notation = { $text } ressemble à une partie du jet, mais ce bot ne lit pas cette notation. Pour en faire un libellé, mettez `#` devant.
error-audience-in-text = { $text } ne cacherait pas ce jet. Choisissez plutôt `visibilité` dans les options de la commande.
error-option-in-text = { $text } est une option de la commande. Choisissez-la dans la liste des options.
error-misspelt-advantage = { $text } ressemble à « avantage » ou « désavantage », sans l’être.
error-negated-advantage = { $text } serait compris à l’envers. Retirez-le, ou commencez le libellé par `#`.
error-mixed-keep = { $text } ne peut pas être trié avec d’autres dés. Entre les parenthèses, additionnez des dés sans tri, décompte ni `!`, comme `(2d6+2d8)kh2`.
error-pattern-dice = À l’endroit de { $text }, `sets` et `run` prennent des dés simples d’une seule sorte, comme `sets(5d6)`.
error-not-a-term = { $text } ne peut pas faire partie d’un autre jet. Seuls un nombre ou une simple formule sans seuil le peuvent.
error-strike-usage = À l’endroit de { $text }, le bonus doit venir en premier, comme `attaque +7 2d6+4 ca 15` ou `sauvegarde +2 dd 15 8d6`.
error-critical-range = À l’endroit de { $text }, `crit` prend la plus basse face critique, de 2 à 20, comme `crit 19`. Pour lancer seulement les dégâts d’un critique, tapez `crit 2d6+4`.
error-hit-points-in-roll = { $text } demande les chances d’abattre un ennemi, que donne `/stats`.
error-negated-clause = { $text } l’appliquerait quand même. Retirez ces mots, ou mettez `#` devant.
error-edge-after-rival = { $text } pourrait valoir pour l’un ou l’autre camp. Mettez le vôtre avant `vs`, et écrivez celui de l’adversaire `2d20kh1`.
error-empty-range = { $text } ne contient aucun total. Mettez le plus petit nombre en premier.
error-no-damage = { $text } demande un jet qui a des dégâts, comme `attaque +7 2d6+4`.
error-nothing-to-hit = { $text } a des dégâts, mais ni d20 ni seuil pour décider s’il touche. Pour de simples dégâts, additionnez les dés.
error-not-an-attack = À l’endroit de { $text }, `crit`, `oncrit` et `chanceux` demandent une attaque avec un d20 simple.
error-save-without-target = { $text } demande son DD, comme `sauvegarde +2 dd 15 8d6`.
error-group-too-large = { $text } forme un groupe trop grand. Un groupe tient environ 500 dés seuls, ou moins de jets plus longs.
error-too-many-names = À l’endroit de { $text }, les macros s’utilisent entre elles trop de fois pour être lues.
error-too-many-targets = Une sauvegarde compte de 1 à { $most } cibles.
error-no-d20 = { $text } demande un d20 simple. Pour d’autres dés, lancez-en un de plus et gardez les meilleurs (`kh`) ou les pires (`kl`).
error-two-checks = { $text } est un second seuil, or un jet n’en a qu’un.
error-check-target = À l’endroit de { $text }, le seuil doit être un simple nombre. Ajoutez le bonus avant lui, ou mettez des parenthèses : `(5d10>=8)+2`. Pour opposer deux jets, écrivez `1d20+5 vs 1d20+2`.
error-target-after-sum = { $text } compte des dés un à un, or ceci est une somme. Pour tester le total, utilisez `vs`.
error-count-without-target = { $text } demande d’abord un seuil de réussite, comme `5d10t8f1`.
error-unreachable-count = Aucun dé ne peut atteindre { $text }. Pour tester le total, utilisez `vs`.

## Textes collés, et notations d’autres outils

error-not-the-average = Dans un profil, { $text } serait la moyenne des dés qui suivent, et ce n’est pas le cas. Pour les répéter, ajoutez `#` après ce nombre ; pour multiplier, `*`.
error-rule-in-paste = { $text } se trouve dans le texte collé, dont les mots ne changent rien. Si ce mot est de vous, mettez-le à la fin.
error-unfinished-paste = { $text } peut venir du texte collé ou de vous. Terminez le texte collé par un point, et mettez vos mots après.
error-range-as-difference = { $text } ressemble à un intervalle, mais serait une soustraction. Pour soustraire, mettez des espaces autour du `-`.
error-alternatives = { $text } ressemble à deux montants au choix, comme une perte de Santé mentale. Lancez celui qui s’applique. Pour diviser, mettez des espaces autour du `/`.
error-threat-range = { $text } ressemble à la zone de critique ou au multiplicateur d’une arme, qui ne fait pas partie de ses dégâts. Dans une attaque, écrivez `critique 19`.
error-iterative-attacks = { $text } semble contenir plusieurs attaques, mais serait une division.
error-save-against-damage = { $text } ressemble au DD d’une sauvegarde, mais serait comparé aux dégâts. Pour tester ce total, utilisez `vs`.
error-other-spelling = { $text } est l’écriture d’un livre ou d’un autre lanceur de dés. Ici, ce jet s’écrit autrement.
error-die-letter = Dans { $text }, les dés s’écrivent avec `d`. Après des dés, `k` en garde et `t` fixe un seuil.
error-critical-colours = Dans Roll20, { $text } ne fait que colorer un dé, et on peut l’omettre. Pour compter des dés, écrivez-les comme `(5d10cs<3)`.
error-extra-dice = { $text } demande un nombre fixe de dés, sans explosion ni relance. Lancez plus de dés et gardez-en avec `kh` ou `kl`.

## Rolls that cannot be made

error-zero-dice = { $text } doit compter au moins un dé.
error-zero-sides = Les dés de { $text } doivent avoir au moins une face.
error-keeps-too-many = { $text } garde plus de dés qu’il n’y en a.
error-keeps-none = { $text } ne laisse aucun dé.
error-floor-above-ceiling = Le `min` de { $text } dépasse son `max`.
error-endless-reroll = { $text } relancerait sans fin.
error-endless-explosion = { $text } exploserait sans fin.
error-divisor-zero = Impossible de diviser par { $text }, dont l’étendue comprend zéro.

## Limits

error-too-long = Un jet compte au plus { $most } caractères.
error-too-deep = Les parenthèses s’imbriquent sur { $most } niveaux au plus.
error-too-many-products = Un jet compte au plus { $most } multiplications ou divisions.
error-too-many-rolls = Une commande réunit au plus { $most } jets avec `;`.
error-repeat-count = Un jet se répète de 1 à { $most } fois.
error-too-many-dice = Un jet compte au plus { $most } dés.
error-too-many-dice-in-command = Une commande lance au plus { $most } dés en tout.
error-too-many-sides = Un dé a au plus { $most } faces.
error-too-many-draws = Avec ses relances et ses explosions, ce jet tirerait en moyenne plus de { $most } dés.
error-too-large = Toute valeur doit rester entre -{ $most } et { $most }.
error-hard-stop = Les dés se relançaient ou explosaient encore après { $most } tirages : il n’y a pas de résultat.

## Faults

error-store = Le bot n’a pas pu utiliser sa base de données : rien n’a été lancé ni modifié. Réessayez ; si cela persiste, prévenez la personne qui l’héberge.
error-internal = Le bot a rencontré une erreur. S’il s’agissait d’un jet, `/historique` indique s’il a eu lieu.
error-unreadable = Discord a envoyé ceci sous une forme que le bot ne sait pas lire ; rien n’a donc été fait. Réessayez, et prévenez la personne qui héberge le bot si cela se reproduit.

## Requests that are turned down

denied-busy = Le bot est occupé : rien n’a été fait. Réessayez dans quelques secondes.
denied-too-slow = Arrêté après { $seconds } secondes. Demandez-en moins, par exemple une `séance` à la fois.
denied-still-working = Le bot travaille encore sur vos demandes précédentes. Réessayez une fois qu’il y aura répondu.
denied-rate-limited = Trop de commandes à la fois. Réessayez dans { $n } { $n ->
        [one] seconde
       *[other] secondes
    }.
denied-too-many-dice = Vous avez lancé énormément de dés ces dernières minutes, et tous sont conservés. Réessayez dans { $n } s.
denied-stale-button = Ce bouton ou cette commande n’est plus valable, ou son objet a disparu. Relancez la commande.
denied-name-length = Un nom compte de 1 à { $most } caractères.
denied-search-length = Une recherche compte au plus { $most } caractères.
denied-needs-gm = Un jet caché demande un MJ, et il n’y en a pas ici. La personne qui utilise `/campagne créer` devient MJ ; `/campagne mj` en ajoute un.
denied-not-gm = Seul le MJ de la campagne peut faire cela.
denied-last-gm = Une campagne a besoin d’un MJ. Ajoutez-en un autre d’abord.
denied-not-manager = Seul le MJ de la campagne, ou quelqu’un qui peut gérer le serveur, peut faire cela.
denied-hidden = Ce jet vous reste caché tant que le MJ ne le révèle pas.
denied-two-audiences = Un `p` en tête rend le jet privé, ce qui contredit le reste de cette commande.
denied-seed-with-hidden = Un jet avec graine est un jet rejoué : ce ne peut pas être un jet caché. Retirez la graine ou la visibilité.
denied-one-roll-only = Il faut ici un seul jet, pas plusieurs.
denied-trials = Une simulation compte de 1 à { $most } essais.
denied-trial-draws = Une simulation tire au plus { $draws } dés, soit { $most } essais de ce jet.
denied-no-rolls = Aucun jet n’a encore été fait ici.
denied-no-campaign = Ce salon n’a pas de campagne nommée. `/campagne créer` la nomme et fait de vous son MJ.
denied-unknown-campaign = Vous n’êtes MJ d’aucune campagne nommée **{ $name }** sur ce serveur.
denied-already-named = Ce salon appartient déjà à **{ $name }**. Son MJ peut le libérer avec `/campagne délier`.
denied-name-taken = Ce serveur a déjà une campagne nommée **{ $name }**. Son MJ peut y rattacher ce salon avec `/campagne lier`.
denied-nothing-to-restore = Vous ne pouvez restaurer aucune campagne supprimée du nom de **{ $name }**. Son MJ, quiconque y a lancé des dés ou quiconque peut gérer le serveur le peut pendant { $days } jours, sauf si elle a été supprimée définitivement.
denied-not-in-server = Cela ne fonctionne que sur un serveur qui a ajouté le bot.
denied-already-linked = Ce salon fait déjà partie de cette campagne.
denied-not-linked = Ce fil suit son salon. Déliez le salon, ou donnez au fil sa propre campagne avec `/campagne créer`.
denied-needs-manage-channels = D’autres personnes ont fait des jets ici : lier ce salon demande la permission de gérer les salons.
denied-no-open-session = Aucune séance n’est ouverte. `/séance liste` montre les précédentes.
denied-no-ended-session = Aucune séance n’est terminée. Terminez d’abord la séance en cours avec `/séance terminer`.
denied-unknown-session = Cette campagne n’a pas de séance { $session }.
denied-session-still-open = Cette séance est encore ouverte. Terminez-la d’abord avec `/séance terminer`.
denied-bad-receipt = Le reçu est le code de 16 caractères au pied d’une carte, comme `#14 · 9f3a1c07d2b84e55`. Son seul numéro, `#14`, suffit aussi.
denied-export-too-large = Même compressé et découpé, c’est trop volumineux pour Discord : rien n’a été envoyé. Exportez une séance à la fois, ou demandez à la personne qui héberge le bot.
denied-macro-name = **{ $name }** pourrait se lire comme des dés, un modificateur ou un jeu. Choisissez des mots simples, comme `épée`.
denied-not-hit-and-damage = Votre macro **{ $name }** n’est pas un jet de d20 suivi de dégâts ; elle reste telle quelle.
denied-macro-cycle = La macro **{ $name }** s’utiliserait elle-même.
denied-macro-private = Une macro ne peut pas commencer par `p`. Mettez le `p` devant son nom au moment du jet.
denied-too-many-macros = Il y a déjà { $most } macros ici. Supprimez-en une d’abord.
denied-unknown-macro = Aucune macro ne s’appelle **{ $name }**.
denied-already-rolled = Vous avez déjà fait ce test.
denied-answer-erased = Une personne qui a répondu à ce test a effacé ses données : le bot ne peut donc pas savoir si vous avez déjà lancé. Utilisez `/lancer`, ou demandez un nouveau test.
