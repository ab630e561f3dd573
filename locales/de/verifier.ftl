## The form

web-title = Die Würfel einer Sitzung prüfen
web-about = Diese Seite rechnet jeden Würfel aus dem Geheimnis der Sitzung nach, damit du dem Bot nicht glauben musst. Nichts verlässt dein Gerät.
web-no-scripts = Nichts wurde geprüft: Diese Seite braucht Skripte. Öffne sie in einem Browser, in dem sie an sind.
web-file = Die Datei der Sitzung
web-file-help = Du bekommst sie mit `/exportieren format:Bericht` oder `format:json`, oder mit **Bericht** unter dem Rückblick.
web-pasted-proof = Oder füge den Text des Nachweises ein
web-channel = Die Nachrichten des Bots aus dem Kanal
web-channel-help = Füge sie ein, wie sie sind: die Eröffnung der Sitzung, den Rückblick am Ende und beliebige Würfe. Kannst du nicht kopieren, tippe einen Beleg aus der Fußzeile eines Wurfs ab.

## The verdict

web-verdict = Urteil
web-checking = Wird geprüft…
web-whole = Das Protokoll stimmt mit dem Kanal überein, und jeder Würfel folgt aus dem Siegel
web-whole-but = Summen werden hier nicht nachgerechnet: Sieh nach, was diese Seite nicht prüfen kann.
web-partial = Bisher ist nichts falsch, aber die Prüfung ist unvollständig
web-no-seal = Füge die Nachricht ein, die die Sitzung eröffnet hat. Nur ihr Siegel zeigt, dass die Würfel vorab feststanden.
web-no-head = Füge den Rückblick oder den letzten Wurf ein. Sonst könnten Würfe entfernt oder ersetzt worden sein.
web-no-head-after = Die Belege sichern das Protokoll bis Wurf #{ $roll }. Nur das letzte Glied im Rückblick zeigt, dass danach nichts geändert oder abgeschnitten wurde.
web-no-deck-seal = Füge die Nachricht ein, mit der der Stapel von { $numbers } zuletzt erstellt oder gemischt wurde. Nur ihr Siegel zeigt, dass die Karten vor dem Ziehen feststanden.
web-public-dice-wait = Diese Datei hat noch kein Geheimnis, daher wurden ihre Würfel nicht geprüft. Exportiere sie nach dem Ende der Sitzung neu.
web-hidden-dice-wait = { $n ->
        [one] Ein verdeckter Wurf lässt
       *[other] { $n } verdeckte Würfe lassen
    } sich erst prüfen, wenn die SL `/sitzung aufdecken` ausführt.
web-receipts-set-aside = Einige eingefügte Belege stehen nicht in dieser Datei und stammen wohl aus einer anderen Sitzung. Um sicherzugehen, füge nur diese Sitzung ein.
web-alone = Die Datei ist in sich stimmig
web-alone-why = Das beweist noch nichts, da ein Betreiber die ganze Datei neu bauen könnte. Füge die Nachrichten des Bots ein, um sie an dem zu messen, was die Runde gesehen hat.
web-found-nothing = Der eingefügte Text enthält kein vollständiges Siegel, letztes Glied und keinen Beleg.
web-pasted-the-proof = Der eingefügte Text ist ein Nachweis, und der kann nicht für sich selbst bürgen.
web-failed = Dieser Datei ist nicht zu trauen
web-mismatch = Diese Datei stimmt nicht mit dem Kanal überein
web-fault = Was nicht stimmt: { $fault }.
web-fault-at = **Der erste fehlerhafte Wurf ist #{ $roll }**: { $fault }.
web-other-hash = ein aus dem Kanal kopierter Wert ist weder ihr Siegel noch ihr letztes Glied noch ihr Geheimnis
web-pasted = Im Kanal steht `{ $hex }`.
web-mismatch-advice = Wurde das richtig aus dieser Sitzung kopiert, ist die Datei nicht das Protokoll, das die Runde gesehen hat.
web-export-again = Diese Datei wurde vor dem Ende der Sitzung exportiert und ist vielleicht nur veraltet. Exportiere sie neu.
web-show-roll = Wurf #{ $roll } zeigen

## The findings

web-checked = Was geprüft wurde
web-checked-chain = { $n ->
        [one] Der eine Wurf der Datei führt
       *[other] Die { $n } Würfe der Datei führen
    } lückenlos vom Siegel zum letzten Glied.
web-checked-dice = { $n ->
        [one] Ein Würfel folgt
       *[other] { $n } Würfel folgen
    } aus dem Geheimnis hinter diesem Siegel.
web-checked-cards = { $n ->
        [one] Eine Karte ist die, die das Siegel ihres Stapels an der gezogenen Stelle hat.
       *[other] { $n } Karten sind die, die das Siegel ihres Stapels an den gezogenen Stellen hat, und keine kam zweimal.
    }
web-checked-seal = Das Siegel ist das aus dem Kanal.
web-checked-head = Das letzte Glied ist das aus dem Kanal.
web-checked-deck-seals = Das Siegel jedes Stapels steht im Kanal.
web-checked-receipts = { $n ->
        [one] Ein Beleg aus dem Kanal steht
       *[other] { $n } Belege aus dem Kanal stehen
    } in der Datei: { $numbers }.
web-still-hidden = Was noch verdeckt ist
web-worth-knowing = Gut zu wissen
web-set-aside = Beiseitegelegt, da aus einer anderen Sitzung: { $values }
web-cannot = Was diese Seite nicht prüfen kann
web-cannot-totals = Sie liest keine Würfelnotation. Sie kann also nicht prüfen, ob ein Wurf die genannten Würfel geworfen hat, ob seine Summe daraus folgt oder ob eine Änderung die richtigen Würfel behalten hat. Das prüft `pipseal verify`.
web-cannot-cards = Von einem eingefügten Wurf liest sie nur den Beleg. Vergleiche seine Würfel mit dem Wurf hier.
web-cannot-words = Die Datei enthält keine Tabelle und keine Kartenliste, daher prüft nichts die Wörter zu einer Zahl.
web-cannot-decks = Karten, die privat oder in einer anderen Sitzung gezogen wurden, erscheinen nur als leere Stellen. So könnte ein Betreiber eine Karte heraushalten.
web-cannot-report = Von einem Bericht prüft sie den Nachweis darin, nicht die Zeilen und Zahlen, die der Betreiber darum geschrieben hat.
web-cannot-host = Keine Datei zeigt, ob der Betreiber eine Anfrage ignoriert oder erfunden oder eine Nachricht später bearbeitet hat.
web-hashes = Siegel und letztes Glied der Datei

## The rolls

web-rolls = Würfe
web-rolls-help = Tippe auf einen Wurf, um zu sehen, wie seine Würfel aus dem Geheimnis folgen.
web-range = Gezeigte Würfe
web-bad-roll = Der erste fehlerhafte Wurf
web-receipt = Beleg: `{ $receipt }`
web-stated = Im Nachweis steht `{ $notation }`, mit { $n ->
        [one] der Summe
       *[other] den Summen
    } { $totals }.
web-follows = Er ändert Wurf #{ $roll }, mit `{ $step }`.
web-deck = Das Siegel des Stapels, `{ $seal }`, hat an jeder seiner { $size } Stellen eine nummerierte Karte festgelegt.
web-card = Ein W{ $sides } zeigte { $face }. Zählt man nur die übrigen Stellen, ist das Stelle { $place }, wo die Datei Karte { $card } hat.
web-how = Das Geheimnis gibt jedem Würfel eine große Zahl. Teile sie durch seine Seitenzahl: Der Rest plus 1 ist die Augenzahl.
web-formula = Zahl j sind die ersten 4 Bytes von `{ $formula }`, mit dem Geheimnis als Schlüssel. Eine, die niedrige Augenzahlen begünstigen würde, wird übersprungen.
web-die = Würfel
web-word = Zahl
web-face = Augen
web-in-file = in der Datei
web-discarded = übersprungen
web-more-steps = Und { $n } weitere, genauso berechnet.
web-roll-hidden = Die Datei hat nur den Fingerabdruck dieses Wurfs, der ihn bis zum Aufdecken vor Änderungen schützt.
web-roll-waits = Das Geheimnis dieses Wurfs ist noch nicht bekannt, daher lassen sich seine Würfel nicht nachrechnen.
web-roll-no-dice = Er hat keine neuen Würfel geworfen.
web-roll-unreadable = Seine Würfel lassen sich aus dieser Datei nicht nachrechnen.

## Files that cannot be checked

web-refused = Nichts wurde geprüft
web-too-large = Die Datei hat über { $most } MB, mehr als diese Seite liest. `pipseal verify` liest größere Nachweise.
web-cannot-open = Der Browser konnte die Datei nicht öffnen. Wähle sie noch einmal.
web-cut-short = Der Nachweis ist unvollständig oder beschädigt. Lade ihn noch einmal herunter.
web-not-a-proof = Das ist kein Nachweis oder Bericht von pipseal. Hol dir einen mit `/exportieren format:Bericht`.
web-malformed = Der Nachweis ist fehlerhaft: Sein Feld `{ $field }` fehlt oder ist falsch.
web-no-cryptography = Der Browser sperrt hier seine Kryptografie. Öffne diese Seite über eine https-Adresse oder aus einer gespeicherten Datei.
web-broke = Die Prüfung brach vor dem Ende ab: { $cause }
