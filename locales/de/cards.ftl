## Buttons

button-again = Nochmal
button-odds = Chancen
button-view = Ansehen
button-reveal = Aufdecken
button-roll = Würfeln
button-confirm = Bestätigen
button-previous = Zurück
button-next = Weiter
button-newer = Neuere
button-older = Ältere
button-start = Starten
button-next-turn = Nächster Zug
page-of = Seite { $page } von { $pages }
shortened = 📎 Gekürzt; alles steht in der angehängten Datei.

## Rolls

read-as = { $reading }: { $dice }
read-advantage = Vorteil
read-disadvantage = Nachteil
read-cancelled = Vorteil und Nachteil heben sich auf
repeat = ↻ Wiederholung
natural = { $n ->
        [1] Natürliche { $face }
       *[other] Natürliche { $face } × { $n }
    }
successes = { $n } { $n ->
        [one] Erfolg
       *[other] Erfolge
    }
many-rolls = { $n } { $n ->
        [one] Wurf
       *[other] Würfe
    }
check-passed = { $margin ->
        [0] Gerade so geschafft
       *[other] Um { $margin } geschafft
    }
check-failed = Um { $margin } verfehlt
outcome-chance = { $outcome }: { $chance }
outcome-count = { $outcome } × { $n } (je { $chance })
chance-to-pass = Erfolgschance: { $chance }
average-total = Schnitt auf Dauer: { $mean }
repeats-passed = { $n } von { $all } geschafft
chance-exactly = Genau { $total }: { $chance }
chance-at-least = { $total } oder mehr: { $chance }
chance-at-most = { $total } oder weniger: { $chance }
one-in = 1 von { $count }
average = Schnitt { $mean }
expected = erwartet { $mean }
sum-and-mean = Summe { $sum } · Schnitt { $mean }
odds-too-costly = Diese Chancen sind zu aufwendig zu berechnen
replay-title = Nachgespielt · { $result }
footer-replay = Seed { $seed } · kein Spielwurf, nicht im Protokoll
footer-private = Privat · nicht im Protokoll der Sitzung
rolled-hidden = verdeckt gewürfelt
stub-gm = 🔒 Verdeckter Wurf
    .who = Wer gewürfelt hat und die SL können ihn ansehen.
stub-blind = 🔒 Blinder Wurf
    .who = Nur die SL kann ihn ansehen.
suggest-recent = zuletzt

## Attacks, saves and opposed rolls

damage-total = { $total } { $n ->
       *[other] Schaden
    }
damage-in-all = { $total } Schaden insgesamt
to-hit-total = Angriff { $total }
attack-critical = Kritischer Treffer
save-success = Rettungswurf geschafft
save-failure = Rettungswurf misslungen
step-own = Gewürfelt
step-rival = Gegen
step-to-hit = Angriff
step-save = Rettungswurf
step-damage = Schaden
step-critical-damage = Kritischer Schaden
step-untyped = ohne Typ
step-takes = erleidet { $damage }
repeats-hit = { $n } von { $all } getroffen
chance-to-hit = Trefferchance: { $chance }
chance-to-save = Rettungschance: { $chance }
chance-each = je { $chance }
damage-on-average = { $mean } Schaden im Schnitt
damage-against = { $damage } gegen RK { $armour }
damage-if-it-hits = Bei einem Treffer:
damage-to-drop = Chance auf { $points } Schaden oder mehr: **{ $chance }**
damage-drop-legend = ≥{ $points } ist die Chance auf { $points } Schaden oder mehr.
builds = Beide machen etwa gleich viel Schaden
    .first = Der erste macht mehr Schaden
    .second = Der zweite macht mehr Schaden
    .level = Beide machen im Schnitt gleich viel Schaden
builds-turn = Ab RK { $armour } ist der andere besser
builds-gap = Der Abstand ist im Schnitt **{ $gap }** Schaden.
builds-lead = RK { $classes }: höchstens { $gap } auseinander.
    .first = RK { $classes }: Der **erste** macht bis zu { $gap } mehr.
    .second = RK { $classes }: Der **zweite** macht bis zu { $gap } mehr.
    .level = RK { $classes }: Beide machen gleich viel.
column-armour = RK
column-damage = Schaden
column-first = erster
column-second = zweiter
chart-armour = Rüstungsklasse
chart-damage = Mittlerer Schaden

## Distributions

stats-title = Chancen
stats-to-pass = { $chance } Erfolgschance
stats-to-reach = { $chance } Chance auf { $total } oder mehr
stats-to-stay = { $chance } Chance auf { $total } oder weniger
stats-on-average = { $mean } im Schnitt
stats-flat = Jede Summe ist gleich wahrscheinlich: **{ $chance }**
stats-usual = Meist **{ $low } bis { $high }**, bei { $chance } der Würfe
stats-mean = Mittelwert { $mean }
stats-deviation = Standardabweichung { $deviation }
stats-median = Median { $median }
stats-mode = am wahrscheinlichsten { $modes }
stats-modes = Am wahrscheinlichsten **{ $modes }**: { $n ->
        [one] { $chance }
       *[other] je { $chance }
    }
stats-range = Bereich { $range }
range = { $low } bis { $high }
range-up = ab { $low }
range-down = bis { $high }
range-open = unbegrenzt
modes-run = { $low } bis { $high }
each-of-repeats = für jeden der { $n } Würfe
versus-first = Erster:
versus-second = Zweiter:
versus-checks = Beide gelingen etwa gleich oft
    .first = Der erste gelingt öfter
    .second = Der zweite gelingt öfter
    .level = Beide gelingen gleich oft
versus-totals = Beide liegen etwa gleich oft vorn
    .first = Der erste ist öfter höher
    .second = Der zweite ist öfter höher
    .level = Beide liegen gleich oft vorn
versus-to-pass = Erfolgschance: **{ $chance }**
versus-win = Erster ist höher: { $chance }
versus-tie = Gleichstand: { $chance }
versus-lose = Zweiter ist höher: { $chance }
combinations-title = Die Fälle jeder Summe
combinations-of = **{ $total }** entsteht aus { $n } der { $all } Kombinationen: { $list }
combinations-about = Alle { $n } Kombinationen sind gleich wahrscheinlich. Der Anteil einer Summe daran ist also ihre Chance.
button-table = Alle Summen
button-table-of = Summen von { $dice }
button-combinations = Kombinationen
stats-table-title = Die Chance jeder Summe
stats-combinations = { $n ->
        [one] Es gibt nur eine Kombination.
       *[other] Es gibt { $n } gleich wahrscheinliche Fälle.
    }
stats-some-rows = Nur ein Teil der Summen wird gezeigt.
stats-no-end = Höhere Summen sind möglich und zählen bei „mind.“ mit.
stats-no-table = Für diesen Wurf gibt es keine exakte Tabelle: Er hat keine kleinste Summe oder wäre zu aufwendig.
stats-csv = 📎 Die Tabelle hängt als CSV an.
stats-csv-too-large = Die ganze Tabelle ist zu groß für einen Anhang.
stats-first-rolls = Nur die ersten { $n } Würfe werden gezeigt; nimm `/stats` für die übrigen.

## Simulations

simulate-title = { $n } { $n ->
        [one] Versuch
       *[other] Versuche
    }
simulate-all-usual = Jede Häufigkeit liegt im üblichen Bereich
simulate-some-unusual = { $n } von { $all } Häufigkeiten { $n ->
        [one] liegt
       *[other] liegen
    } außerhalb des üblichen Bereichs
observed-mean = Mittelwert **{ $mean }**
simulate-totals = Summen: { $totals }
simulate-total = Summe **{ $total }**
simulate-passes = Geschafft
simulate-sum = Gesamtsumme { $sum }
simulate-count = { $name }: { $n }-mal
simulate-usually = meist { $low } bis { $high }
button-run-again = Nochmal
button-counts = Alle Häufigkeiten
simulate-footer = Seed { $seed } wiederholt diesen Lauf · nicht protokolliert
simulate-csv-cut = Die CSV-Datei enthält die ersten { $n } Versuche.
usual-range = ▲▼ Über oder unter dem üblichen Bereich; durch Zufall allein trifft das bis zu etwa 1 von 20 Häufigkeiten.

## Columns

column-total = Summe
column-exactly = genau
column-at-least = mind.
column-ways = Fälle
column-combinations = Kombinationen
column-face = Seite
column-seen = Anzahl
column-expected = erwartet
column-usual = üblich
column-trial = Versuch
column-die = Würfel { $n }
column-outcome = Ausgang
column-session = Sitzung
column-n = Nummer
column-time = Zeit (UTC)
column-player = Spieler
column-user = Nutzer
column-label = Beschriftung
column-notation = Notation
column-dice = Würfel
column-visibility = Sichtbarkeit
column-receipt = Beleg
column-delivered = zugestellt
yes = ja
no = nein

## Charts

chart-total = Summe
chart-chance = Chance
chart-count = Häufigkeit
chart-face = Seite
chart-to-pass = Erfolgschance
chart-settling = Der Mittelwert im Lauf der Versuche
chart-unusual = Außerhalb
chart-die = W{ $sides } · { $n } { $n ->
        [one] Wurf
       *[other] Würfe
    }
chart-observed = Beobachtet
chart-expected-range = Erwartet, üblicher Bereich
chart-versus = { $first } gegen { $second }
