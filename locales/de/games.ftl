## Outcomes that several games share

outcome-success = Erfolg
outcome-failure = Misserfolg
outcome-critical = Kritischer Erfolg
outcome-critical_success = Kritischer Erfolg
outcome-critical_failure = Kritischer Fehlschlag
outcome-fumble = Patzer
outcome-hit = Treffer
outcome-tie = Gleichstand
outcome-miss = Daneben

game-plural = { $n ->
        [one] one
       *[other] other
    }

## Lists and inspections

game-unknown-key = Es gibt kein Spiel namens { $name }. Siehe: pipseal game list
game-names = Gewürfelt mit { $names }
game-cases = { $n ->
        [0] Die Datei hat keine Testfälle.
        [one] Ihr einziger Testfall besteht.
       *[other] Ihre { $n } Testfälle bestehen.
    }
game-uncovered = Kein Testfall erreicht { $outcomes }.
game-without-odds = Die Chancen von `{ $example }` sind zu aufwendig zu berechnen.
game-too-many-dice = Ein Wurf eines Spiels darf höchstens { $most } Würfel werfen.

## A campaign's own games

game-added = Spiel hinzugefügt
game-replaced = Spiel ersetzt
game-takes-over = In dieser Kampagne ersetzt es das eingebaute { $names }.
game-removed = **{ $name }** ist entfernt. Seine Würfe bleiben im Protokoll und lassen sich weiter prüfen.
game-edit = Für eine Hausregel bearbeite diese Datei und lass eine SL sie an `/spiel hinzufügen` geben.
game-none-added = Diese Kampagne hat keine eigenen Spiele; eine SL kann mit `/spiel hinzufügen` eines ergänzen. Diese sind eingebaut:
game-built-in = { $n } weitere sind eingebaut: siehe `/hilfe thema:Spiele`.
game-not-added = Das Spiel wurde nicht hinzugefügt. { $flaw }
game-no-upload = Die Datei ließ sich nicht von Discord holen. Bitte häng sie noch einmal an.
game-unknown = Kein Spiel heißt **{ $name }**. `/spiel liste` zeigt alle.
game-not-own = Diese Kampagne hat kein Spiel namens **{ $name }** hinzugefügt.
game-name-taken = Ein anderes Spiel dieser Kampagne wird schon mit **{ $name }** gewürfelt. Ändere den Namen oder entferne das andere Spiel.
game-too-many = Eine Kampagne kann { $most } Spiele hinzufügen. Entferne erst eines.

## Why a game's file is refused

flaw-on-line = Zeile { $line }: { $cause }
flaw-file-too-large = Die Datei eines Spiels darf höchstens { $most } Bytes haben.
flaw-not-utf8 = Das ist kein UTF-8-Text. Speichere die Datei als reinen Text in UTF-8.
flaw-syntax = Das ist kein gültiges TOML: { $what }.
flaw-unknown-setting = { $what } ist hier keine Einstellung. Es gibt: { $other }.
flaw-missing = { $what } fehlt.
flaw-not-text = { $what } muss in Anführungszeichen stehen.
flaw-not-number = { $what } muss eine ganze Zahl ohne Anführungszeichen sein.
flaw-not-true-or-false = { $what } muss `true` oder `false` sein, ohne Anführungszeichen.
flaw-not-list = { $what } muss eine nicht leere Liste sein: `["a", "b"]`, bei Würfeln `[[dice]]`.
flaw-not-table = { $what } muss eine Überschrift sein oder Einstellungen in geschweiften Klammern.
flaw-not-one-of = { $what } muss eines von { $other } sein.
flaw-not-with = { $what } passt nicht zu diesem { $other }.
flaw-too-many = { $what } darf höchstens { $most } Einträge haben.
flaw-too-long = { $what } darf höchstens { $most } Zeichen haben.
flaw-face-too-long = { $what } ist zu lang für eine Seite, die { $most } Bytes fasst.
flaw-range = { $what } muss eine Zahl von { $low } bis { $high } sein.
flaw-game-name = { $what } kann kein Spiel benennen. Nimm 2 bis { $most } Kleinbuchstaben und Ziffern, mit einem Buchstaben zuerst.
flaw-notation-name = { $what } kann kein Spiel benennen, da es in der Würfelnotation schon etwas bedeutet.
flaw-name = { $what } kann kein Name sein. Nimm Kleinbuchstaben, Ziffern und `_`, mit einem Buchstaben zuerst.
flaw-word = Spieler können { $what } nicht als Option tippen. Nimm nur Buchstaben und kein Wort für eine Schwierigkeit.
flaw-taken = { $what } bedeutet schon etwas anderes.
flaw-language = { $what } ist kein Sprachcode wie `en` oder `de`.
flaw-takes = { $what } muss etwas wie `"1..10"`, `"0..5 = 0"`, `"1..30 = none"`, `"d4 d6 d8"`, `"flag"` oder `"word"` nehmen, mit einem Standardwert im Bereich und keiner Zahl über { $most }. `bonus` und `modifier` enden auf `= 0`, `dc` auf einen Standardwert oder `= none`.
flaw-braces = { $what } hat eine geschweifte Klammer ohne Gegenstück oder mehr als ein `|`.
flaw-markup = Die Wörter für ein Ergebnis dürfen { $what } nicht enthalten, da Discord es als Formatierung, Link oder Erwähnung lesen könnte.
flaw-unexpected = { $what } wird hier nicht erwartet.
flaw-unfinished = Die Formel { $what } endet zu früh.
flaw-slash = Zum Teilen schreib `//`, das abrundet.
flaw-lone-equals = Zum Vergleichen schreib `==`.
flaw-chained = { $what } vergleicht drei Dinge auf einmal. Verbinde zwei Vergleiche mit `and`.
flaw-unknown-name = { $what } ist keine Option, kein Zähler und kein Wert von weiter oben.
flaw-unknown-symbol = Keine Seite dieser Würfel hat { $what }.
flaw-not-known-here = { $what } ist noch nicht bekannt, wenn diese Formel berechnet wird.
flaw-too-many-steps = Die Formeln sind zu lang: Zusammen dürfen sie hier { $most } Schritte brauchen.
flaw-too-deep = { $what } ist tiefer als { $most } Ebenen geschachtelt.
flaw-divisor-zero = Diese Formel könnte durch null teilen. Schreib `max(1, …)` um den Teiler.
flaw-overflow = Diese Formel könnte eine Zahl über { $most } ergeben.
flaw-no-total = Ein Wert oder Zähler muss { $what } heißen.
flaw-mixed-tally = { $what } ist schon ein Zähler anderer Art.
flaw-last-outcome = Der letzte Ausgang jedes Wurfs muss `"otherwise"` sein, und bei { $what } ist das nicht so.
flaw-order = In `order` fehlt { $what }.
flaw-case = { $what } ist kein Testfall. Schreib ihn als `"heist 2: 5 1" = "1 success"`.
flaw-roll-refused = { $what } ist kein Wurf, den diese Optionen erlauben. Eine Option ohne Standardwert wird zuerst und ohne Namen getippt; die anderen mit Namen und innerhalb ihres Bereichs.
flaw-not-this-game = { $what } beginnt nicht mit einem Namen dieses Spiels.
flaw-endless-dice = Mit { $what } hören diese Würfel womöglich nie auf. Höchstens { $most } von 10 Seiten dürfen einen Würfel immer wieder werfen.
flaw-too-many-dice = { $what } könnte mehr als { $most } Würfel werfen. Liest ein `count` die `sum` explodierender Würfel, nimm `max` oder setz `min(10, …)` darum.
flaw-wrong-faces = Die Seiten passen nicht zu { $what }: Es sind zu wenige oder zu viele, oder eine gibt es auf ihrem Würfel nicht.
flaw-case-differs = Dieser Testfall erwartet { $what }, ergibt aber { $other }.
