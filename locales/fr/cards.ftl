## Buttons

button-again = Relancer
button-odds = Probabilités
button-view = Voir
button-reveal = Révéler
button-roll = Lancer
button-confirm = Confirmer
button-previous = Précédent
button-next = Suivant
button-newer = Plus récents
button-older = Plus anciens
button-start = Commencer
button-next-turn = Tour suivant
page-of = Page { $page } sur { $pages }
shortened = 📎 Abrégé ; tout est dans le fichier joint.

## Rolls

read-as = { $reading } : { $dice }
read-advantage = avantage
read-disadvantage = désavantage
read-cancelled = avantage et désavantage s’annulent
repeat = ↻ nouveau jet
natural = { $n ->
        [1] { $face } naturel
       *[other] { $face } naturel × { $n }
    }
successes = { $n } { $n ->
        [one] réussite
       *[other] réussites
    }
many-rolls = { $n } { $n ->
        [one] jet
       *[other] jets
    }
check-passed = { $margin ->
        [0] Réussi de justesse
       *[other] Réussi avec une marge de { $margin }
    }
check-failed = Raté de { $margin }
outcome-chance = { $outcome } : { $chance }
outcome-count = { $outcome } × { $n } ({ $chance } à chaque jet)
chance-to-pass = Chances de réussir : { $chance }
average-total = Moyenne à long terme : { $mean }
repeats-passed = { $n } { $n ->
        [one] jet réussi
       *[other] jets réussis
    } sur { $all }
chance-exactly = Exactement { $total } : { $chance }
chance-at-least = { $total } ou plus : { $chance }
chance-at-most = { $total } ou moins : { $chance }
one-in = 1 sur { $count }
average = moyenne { $mean }
expected = attendu { $mean }
sum-and-mean = Somme { $sum } · moyenne { $mean }
odds-too-costly = Ces probabilités sont trop coûteuses à calculer
replay-title = Jet rejoué · { $result }
footer-replay = Graine { $seed } · ce n’est pas un jet de partie, hors journal
footer-private = Privé · hors du journal de la séance
rolled-hidden = jet caché
stub-gm = 🔒 Jet caché
    .who = Son auteur et le MJ peuvent le voir.
stub-blind = 🔒 Jet à l’aveugle
    .who = Seul le MJ peut le voir.
suggest-recent = récent

## Attacks, saves and opposed rolls

damage-total = { $total } { $n ->
        [one] dégât
       *[other] dégâts
    }
damage-in-all = Dégâts en tout : { $total }
to-hit-total = { $total } pour toucher
attack-critical = Coup critique
save-success = Sauvegarde réussie
save-failure = Sauvegarde ratée
step-own = Jet
step-rival = Contre
step-to-hit = Toucher
step-save = Sauvegarde
step-damage = Dégâts
step-critical-damage = Dégâts critiques
step-untyped = sans type
step-takes = subit { $damage }
repeats-hit = { $n } { $n ->
        [one] coup porté
       *[other] coups portés
    } sur { $all }
chance-to-hit = Chances de toucher : { $chance }
chance-to-save = Chances de résister : { $chance }
chance-each = { $chance } par jet
damage-on-average = Dégâts moyens : { $mean }
damage-against = { $damage } contre une CA de { $armour }
damage-if-it-hits = Si le coup porte :
damage-to-drop = Chances d’infliger { $points } ou plus : **{ $chance }**
damage-drop-legend = ≥{ $points } donne les chances d’infliger { $points } ou plus.
builds = Les deux infligent à peu près autant
    .first = Le premier inflige plus
    .second = Le second inflige plus
    .level = Les deux infligent autant en moyenne
builds-turn = Le meilleur change à la CA { $armour }
builds-gap = L’écart moyen des dégâts est de **{ $gap }**.
builds-lead = CA { $classes } : à { $gap } près l’un de l’autre.
    .first = CA { $classes } : le **premier** inflige jusqu’à { $gap } de plus.
    .second = CA { $classes } : le **second** inflige jusqu’à { $gap } de plus.
    .level = CA { $classes } : ils infligent autant.
column-armour = CA
column-damage = dégâts
column-first = premier
column-second = second
chart-armour = Classe d’armure
chart-damage = Dégâts moyens

## Distributions

stats-title = Probabilités
stats-to-pass = Chances de réussir : { $chance }
stats-to-reach = Chances de faire { $total } ou plus : { $chance }
stats-to-stay = Chances de faire { $total } ou moins : { $chance }
stats-on-average = { $mean } en moyenne
stats-flat = Tous les totaux se valent : **{ $chance }**
stats-usual = En général **de { $low } à { $high }**, dans { $chance } des jets
stats-mean = Moyenne { $mean }
stats-deviation = écart type { $deviation }
stats-median = médiane { $median }
stats-mode = le plus probable { $modes }
stats-modes = Le plus probable, **{ $modes }** : { $chance }{ $n ->
        [one] { "" }
       *[other] { " " }chacun
    }
stats-range = étendue { $range }
range = de { $low } à { $high }
range-up = { $low } et plus
range-down = jusqu’à { $high }
range-open = sans limite
modes-run = de { $low } à { $high }
each-of-repeats = pour chacun des { $n } jets
versus-first = Premier :
versus-second = Second :
versus-checks = Les deux réussissent à peu près aussi souvent
    .first = Le premier réussit plus souvent
    .second = Le second réussit plus souvent
    .level = Les deux réussissent aussi souvent
versus-totals = Chacun l’emporte à peu près aussi souvent
    .first = Le premier tend à faire plus
    .second = Le second tend à faire plus
    .level = Chacun l’emporte aussi souvent
versus-to-pass = Chances de réussir : **{ $chance }**
versus-win = Le premier fait plus : { $chance }
versus-tie = Égalité : { $chance }
versus-lose = Le second fait plus : { $chance }
combinations-title = Les combinaisons de chaque total
combinations-of = **{ $total }** vient de { $n } des { $all } combinaisons : { $list }
combinations-about = Les { $n } combinaisons sont équiprobables : la part d’un total est donc sa probabilité.
button-table = Chaque total
button-table-of = Totaux de { $dice }
button-combinations = Combinaisons
stats-table-title = La probabilité de chaque total
stats-combinations = { $n ->
        [one] Il n’y a qu’une combinaison.
       *[other] Les cas sont comptés sur { $n } combinaisons équiprobables.
    }
stats-some-rows = Seuls certains totaux sont affichés.
stats-no-end = Des totaux plus élevés sont possibles et comptent dans « au moins ».
stats-no-table = Ce jet n’a pas de table exacte : il n’a pas de total minimal, ou le calcul coûterait trop.
stats-csv = 📎 La table est jointe en CSV.
stats-csv-too-large = La table complète est trop volumineuse pour être jointe.
stats-first-rolls = Seuls les { $n } premiers jets sont détaillés ; utilisez `/stats` pour les autres.

## Simulations

simulate-title = { $n } { $n ->
        [one] essai
       *[other] essais
    }
simulate-all-usual = Chaque effectif est dans sa plage habituelle
simulate-some-unusual = { $n } { $n ->
        [one] effectif sur { $all } sort de sa plage habituelle
       *[other] effectifs sur { $all } sortent de leur plage habituelle
    }
observed-mean = Moyenne **{ $mean }**
simulate-totals = Totaux : { $totals }
simulate-total = Total **{ $total }**
simulate-passes = Réussi
simulate-sum = Total général { $sum }
simulate-count = { $name } : { $n } fois
simulate-usually = d’habitude { $low } à { $high }
button-run-again = Relancer
button-counts = Les effectifs
simulate-footer = La graine { $seed } rejoue cette série · non consignée
simulate-csv-cut = Le CSV contient les { $n } premiers essais.
usual-range = ▲▼ Hors de sa plage habituelle, ce que le hasard seul fait jusqu’à environ 1 fois sur 20.

## Columns

column-total = total
column-exactly = exact
column-at-least = au moins
column-ways = cas
column-combinations = combinaisons
column-face = face
column-seen = observé
column-expected = attendu
column-usual = habituel
column-trial = essai
column-die = dé { $n }
column-outcome = issue
column-session = séance
column-n = numéro
column-time = heure (UTC)
column-player = joueur
column-user = utilisateur
column-label = libellé
column-notation = notation
column-dice = dés
column-visibility = visibilité
column-receipt = reçu
column-delivered = envoyé
yes = oui
no = non

## Charts

chart-total = Total
chart-chance = Probabilité
chart-count = Effectif
chart-face = Face
chart-to-pass = Chances de réussir
chart-settling = La moyenne au fil des essais
chart-unusual = Hors plage
chart-die = d{ $sides } · { $n } { $n ->
        [one] tirage
       *[other] tirages
    }
chart-observed = Observé
chart-expected-range = Attendu, plage habituelle
chart-versus = { $first } contre { $second }
