## After a refused roll

try-help = `/hilfe` hat Beispiele.
try-example = Ein Wurf sieht aus wie `1W20+5 Vorteil` oder `4W6kh3 # Stärke`.

## The shape of the text. $text is the part at fault.

error-empty = Hier stehen keine Würfel.
error-expected-value = Bei { $text } fehlen Würfel oder eine Zahl.
error-unknown-word = { $text } ist weder Würfel noch Zahl. Der Name eines Spiels oder Makros geht nur am Anfang.
error-unexpected = { $text } gehört hier nicht hin.
error-unclosed = { $text } wird nie geschlossen.
error-missing-sides = { $text } braucht eine Seitenzahl.
error-missing-number = Nach { $text } fehlt eine Zahl.
error-decimal = { $text } ist eine Kommazahl, und Würfel rechnen mit ganzen Zahlen. Für das Anderthalbfache schreib `*3/2`.
error-long-dash = { $text } könnte ein Minus sein oder zwei verschmolzene.
error-digits-die = { $text } braucht zwei Ziffern von 1 bis 9, wie in `dd66`.
error-arguments = { $text } hat die falschen Argumente. Schreib `min(a, b)`, `max(a, b)`, `abs(a)` oder `ceil(a/b)`.
error-not-one-division = { $text } muss genau eine Division enthalten und sonst nichts, wie in `ceil(1W6/2)+1`.
error-repeated-modifier = { $text } wiederholt einen früheren Modifikator oder widerspricht ihm.
error-modifier-without-dice = { $text } hat keine Würfel, für die es gelten könnte. Setz es direkt hinter sie.
error-no-dice = { $text } enthält keine Würfel.
error-usage =
    So würfelt man { $game } nicht.
    { $usage }

## Text that could mean two things

error-ambiguous-times = { $text } könnte multiplizieren (`*`), explodieren (`!`) oder wiederholen (`#`).
error-ambiguous-drop = { $text } könnte Würfel streichen (`dl`) oder weitere hinzufügen.
error-missing-plus = Vor { $text } scheint ein `+` zu fehlen.
error-spaced-bang = Nach einem Leerzeichen beginnt { $text } eine Beschriftung; zum Explodieren muss es direkt an den Würfeln stehen.
error-notation-in-label = { $text } sieht aus wie ein Teil des Wurfs, steht aber zwischen den Wörtern. Setz es zu den Würfeln oder beginne die Beschriftung mit `#`.
error-number-after-dice = { $text } folgt ohne `+` oder `-` auf die Würfel.
error-not-notation = { $text } sieht aus wie ein Teil des Wurfs, aber diese Notation kennt der Bot nicht. Soll es eine Beschriftung sein, setz `#` davor.
error-audience-in-text = { $text } würde diesen Wurf nicht verdecken. Wähle stattdessen `sichtbarkeit` in den Optionen des Befehls.
error-option-in-text = { $text } ist eine Option des Befehls. Wähle sie aus der Liste der Optionen.
error-misspelt-advantage = { $text } ähnelt Vorteil oder Nachteil, ist aber keins von beiden.
error-negated-advantage = { $text } würde als sein Gegenteil gelesen. Lass es weg oder beginne die Beschriftung mit `#`.
error-mixed-keep = { $text } kann sich kein Behalten mit anderen Würfeln teilen. Addiere in der Klammer Würfel ohne eigenes Behalten, Zählen oder `!`, wie in `(2W6+2W8)kh2`.
error-pattern-dice = Bei { $text }: `sets` und `run` nehmen einfache Würfel einer Art, wie in `sets(5W6)`.
error-not-a-term = { $text } kann nicht Teil eines anderen Wurfs sein. Das kann nur eine Zahl oder eine einfache Formel ohne Zielwert.
error-strike-usage = Bei { $text } muss zuerst ein Bonus kommen, wie in `Angriff +7 2W6+4 RK 15` oder `Rettungswurf +2 SG 15 8W6`.
error-critical-range = Bei { $text }: `krit` nimmt die niedrigste kritische Zahl, von 2 bis 20, wie in `krit 19`. Für kritischen Schaden allein tippe `crit 2W6+4`.
error-hit-points-in-roll = { $text } fragt nach der Chance, einen Gegner zu fällen. Die zeigt `/stats`.
error-negated-clause = Mit { $text } würde es trotzdem gelten. Lass beide Wörter weg oder setz `#` davor.
error-edge-after-rival = { $text } könnte für beide Seiten gemeint sein. Setz deinen vor `vs` und schreib den des Gegners als `2W20kh1`.
error-empty-range = { $text } enthält keine Summe. Setz die kleinere Zahl nach vorn.
error-no-damage = { $text } braucht einen Wurf mit Schaden, etwa `Angriff +7 2W6+4`.
error-nothing-to-hit = { $text } hat Schaden, aber keinen W20 oder Zielwert, der über den Treffer entscheidet. Für Schaden allein addiere die Würfel.
error-not-an-attack = Bei { $text }: `krit`, `oncrit` und `lucky` brauchen einen Angriff mit einem einfachen W20.
error-save-without-target = { $text } braucht seinen SG, wie in `Rettungswurf +2 SG 15 8W6`.
error-group-too-large = { $text } ergibt eine zu große Gruppe. Eine fasst etwa 500 einzelne Würfel oder weniger längere Würfe.
error-too-many-names = Bei { $text } rufen sich die Makros zu oft gegenseitig auf.
error-too-many-targets = Ein Rettungswurf hat 1 bis { $most } Ziele.
error-no-d20 = { $text } braucht einen einfachen W20. Bei anderen Würfeln wirf einen mehr und behalte den höchsten (`kh`) oder niedrigsten (`kl`).
error-two-checks = { $text } ist ein zweiter Zielwert, und ein Wurf kann nur einen haben.
error-check-target = Bei { $text } muss der Zielwert eine Zahl sein. Setz einen Bonus davor oder nimm Klammern: `(5W10>=8)+2`. Für eine vergleichende Probe schreib `1W20+5 vs 1W20+2`.
error-target-after-sum = { $text } zählt einzelne Würfel, aber das ist eine Summe. Um die Summe zu prüfen, nimm `vs`.
error-count-without-target = { $text } braucht zuerst einen Erfolg zum Zählen, wie in `5W10t8f1`.
error-unreachable-count = Kein einzelner Würfel kann { $text } erreichen. Um die Summe zu prüfen, nimm `vs`.

## Pastes, and other rollers' spellings

error-not-the-average = In einem Werteblock wäre { $text } der Schnitt der Würfel dahinter, und das ist es nicht. Zum Wiederholen setz `#` dahinter, zum Multiplizieren `*`.
error-rule-in-paste = { $text } steht im eingefügten Text, dessen Wörter nichts ändern. Ist es von dir, setz es ans Ende.
error-unfinished-paste = { $text } könnte zum eingefügten Text gehören oder von dir sein. Beende den eingefügten Text mit einem Punkt und schreib deine Wörter dahinter.
error-range-as-difference = { $text } sieht aus wie ein Bereich, wäre aber eine Subtraktion. Zum Abziehen setz Leerzeichen um das `-`.
error-alternatives = { $text } sieht aus wie ein Betrag oder der andere, wie beim Stabilitätsverlust. Würfle den, der gilt. Zum Teilen setz Leerzeichen um das `/`.
error-threat-range = { $text } sieht aus wie der kritische Bereich oder Multiplikator einer Waffe und gehört nicht zu ihrem Schaden. In einem Angriff schreib `krit 19`.
error-iterative-attacks = { $text } enthält wohl mehrere Angriffe, wäre aber eine Division.
error-save-against-damage = { $text } sieht aus wie der SG eines Rettungswurfs, würde aber mit dem Schaden verglichen. Um diese Summe zu prüfen, nimm `vs`.
error-other-spelling = { $text } ist die Schreibweise eines Buchs oder eines anderen Würfelprogramms. Hier wird dieser Wurf anders geschrieben.
error-die-letter = Bei { $text }: Würfel schreibt man mit `W` oder `d`. Nach Würfeln behält `k` einige, und `t` setzt einen Zielwert.
error-critical-colours = In Roll20 färbt { $text } nur einen Würfel und kann daher wegfallen. Um Würfel zu zählen, schreib sie als `(5W10cs<3)`.
error-extra-dice = { $text } braucht eine feste Zahl von Würfeln, die weder explodieren noch neu geworfen werden. Wirf mehr Würfel und behalte einige mit `kh` oder `kl`.

## Rolls that cannot be made

error-zero-dice = { $text } braucht mindestens einen Würfel.
error-zero-sides = Die Würfel von { $text } brauchen mindestens eine Seite.
error-keeps-too-many = { $text } behält mehr Würfel, als es gibt.
error-keeps-none = { $text } lässt keinen Würfel übrig.
error-floor-above-ceiling = Das `min` von { $text } liegt über seinem `max`.
error-endless-reroll = { $text } würde endlos neu würfeln.
error-endless-explosion = { $text } würde endlos explodieren.
error-divisor-zero = Durch { $text } lässt sich nicht teilen, da sein Bereich die Null enthält.

## Limits

error-too-long = Ein Wurf darf höchstens { $most } Zeichen lang sein.
error-too-deep = Klammern lassen sich höchstens { $most } Ebenen tief schachteln.
error-too-many-products = Ein Wurf darf höchstens { $most }-mal multiplizieren oder teilen.
error-too-many-rolls = Ein Befehl darf höchstens { $most } Würfe mit `;` verbinden.
error-repeat-count = Ein Wurf lässt sich 1- bis { $most }-mal wiederholen.
error-too-many-dice = Ein Wurf darf höchstens { $most } Würfel haben.
error-too-many-dice-in-command = Ein Befehl darf insgesamt höchstens { $most } Würfel werfen.
error-too-many-sides = Ein Würfel darf höchstens { $most } Seiten haben.
error-too-many-draws = Mit Neuwürfen und Explosionen wären das im Schnitt mehr als { $most } Würfel.
error-too-large = Jeder Wert muss innerhalb von ±{ $most } bleiben.
error-hard-stop = Nach { $most } Würfen wurde immer noch neu gewürfelt oder explodiert, daher gibt es kein Ergebnis.

## Faults

error-store = Der Bot konnte seine Datenbank nicht nutzen, daher wurde nichts gewürfelt oder geändert. Versuch es noch einmal; bleibt es dabei, sag dem Betreiber des Bots Bescheid.
error-internal = Im Bot ist etwas schiefgegangen. War das ein Wurf, zeigt `/verlauf`, ob er stattfand.
error-unreadable = Discord hat das in einer Form geschickt, die der Bot nicht lesen kann, daher ist nichts passiert. Versuch es noch einmal und sag dem Betreiber Bescheid, wenn es dabei bleibt.

## Requests that are turned down

denied-busy = Der Bot ist ausgelastet, daher ist nichts passiert. Versuch es in ein paar Sekunden noch einmal.
denied-too-slow = Das wurde nach { $seconds } Sekunden abgebrochen. Frag nach weniger, etwa nach einer `sitzung` auf einmal.
denied-still-working = Der Bot arbeitet noch an deinen früheren Anfragen. Versuch es wieder, sobald sie beantwortet sind.
denied-rate-limited = Das sind zu viele Befehle auf einmal. Versuch es in { $n } { $n ->
        [one] Sekunde
       *[other] Sekunden
    } wieder.
denied-too-many-dice = Du hast in den letzten Minuten sehr viele Würfel geworfen, und alle werden gespeichert. Versuch es in { $n } s wieder.
denied-stale-button = Diese Taste oder dieser Befehl ist veraltet, oder das Ziel gibt es nicht mehr. Führe den Befehl noch einmal aus.
denied-name-length = Ein Name braucht 1 bis { $most } Zeichen.
denied-search-length = Eine Suche darf höchstens { $most } Zeichen lang sein.
denied-needs-gm = Ein verdeckter Wurf braucht eine SL, und hier gibt es keine. Wer `/kampagne erstellen` ausführt, wird SL; `/kampagne sl` fügt eine hinzu.
denied-not-gm = Das kann nur die SL der Kampagne.
denied-last-gm = Eine Kampagne braucht eine SL. Füge erst eine andere hinzu.
denied-not-manager = Das kann nur die SL der Kampagne oder jemand mit „Server verwalten“.
denied-hidden = Dieser Wurf bleibt dir verborgen, bis die SL ihn aufdeckt.
denied-two-audiences = Ein `p` am Anfang macht einen Wurf privat, und das passt nicht zum Rest dieses Befehls.
denied-seed-with-hidden = Ein Wurf mit Seed ist nachgespielt und kann daher kein verdeckter Spielwurf sein. Lass den Seed oder die Sichtbarkeit weg.
denied-one-roll-only = Hier geht nur ein Wurf, nicht mehrere.
denied-trials = Eine Simulation hat 1 bis { $most } Versuche.
denied-trial-draws = Eine Simulation darf { $draws } Würfel werfen, bei diesem Wurf also höchstens { $most } Versuche.
denied-no-rolls = Hier wurde noch nicht gewürfelt.
denied-no-campaign = Dieser Kanal hat keine benannte Kampagne. `/kampagne erstellen` benennt sie und macht dich zur SL.
denied-unknown-campaign = Du leitest auf diesem Server keine Kampagne namens **{ $name }**.
denied-already-named = Dieser Kanal gehört schon zu **{ $name }**. Die SL kann ihn mit `/kampagne lösen` freigeben.
denied-name-taken = Dieser Server hat schon eine Kampagne namens **{ $name }**. Ihre SL kann diesen Kanal mit `/kampagne verknüpfen` anschließen.
denied-nothing-to-restore = Es gibt keine gelöschte Kampagne namens **{ $name }**, die du wiederherstellen kannst. Das können { $days } Tage lang ihre SL, alle, die darin gewürfelt haben, und alle mit „Server verwalten“, außer sie wurde endgültig gelöscht.
denied-not-in-server = Das geht nur auf einem Server, der den Bot hinzugefügt hat.
denied-already-linked = Dieser Kanal gehört schon zu dieser Kampagne.
denied-not-linked = Dieser Thread folgt seinem Kanal. Löse den Kanal oder gib dem Thread mit `/kampagne erstellen` eine eigene Kampagne.
denied-needs-manage-channels = Hier haben schon andere gewürfelt, daher braucht das Verknüpfen „Kanäle verwalten“.
denied-no-open-session = Keine Sitzung ist offen. `/sitzung liste` zeigt die früheren.
denied-no-ended-session = Noch ist keine Sitzung beendet. Beende erst diese mit `/sitzung beenden`.
denied-unknown-session = Diese Kampagne hat keine Sitzung { $session }.
denied-session-still-open = Diese Sitzung ist noch offen. Beende sie erst mit `/sitzung beenden`.
denied-bad-receipt = Ein Beleg sind die 16 Zeichen in der Fußzeile eines Wurfs, wie in `#14 · 9f3a1c07d2b84e55`. Die Nummer allein, `#14`, geht auch.
denied-export-too-large = Selbst gezippt und in Teilen ist das zu groß für Discord, daher wurde nichts gesendet. Exportiere eine Sitzung nach der anderen oder frag den Betreiber des Bots.
denied-macro-name = **{ $name }** ließe sich als Würfel, Modifikator oder Spiel lesen. Nimm einfache Wörter, etwa `Schwert`.
denied-not-hit-and-damage = Dein Makro **{ $name }** ist kein W20-Wurf mit folgendem Schaden und bleibt daher, wie es ist.
denied-macro-cycle = Das Makro **{ $name }** würde sich selbst aufrufen.
denied-macro-private = Ein Makro darf nicht mit `p` beginnen. Setz das `p` beim Würfeln vor seinen Namen.
denied-too-many-macros = Hier gibt es schon { $most } Makros. Lösch erst eines.
denied-unknown-macro = Es gibt kein Makro namens **{ $name }**.
denied-already-rolled = Du hast diese Probe schon gewürfelt.
denied-answer-erased = Jemand, der diese Probe gewürfelt hat, hat seine Daten gelöscht. Der Bot weiß daher nicht, ob du schon gewürfelt hast. Nimm `/würfeln` oder bitte um eine neue Probe.
