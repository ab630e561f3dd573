## The verdict

audit-title = Prüfung
audit-verdict-fine = Nichts Auffälliges
audit-verdict-bias = Die Würfel verdienen einen zweiten Blick
audit-verdict-changed = Diesem Protokoll ist nicht zu trauen
audit-intact = ✅ **Das Protokoll ist unverändert, und die Würfel folgen aus dem Siegel** ({ $n } { $n ->
        [one] Wurf
       *[other] Würfe
    }).
audit-intact-so-far = ✅ **Das Protokoll ist unverändert.** Bei { $checked } von { $n } { $n ->
        [one] Wurf
       *[other] Würfen
    } folgen die Würfel aus dem Siegel; der Rest lässt sich noch nicht prüfen.
audit-changed = ❌ **Das Protokoll wurde verändert.** Sitzung { $session }: { $fault }.
audit-receipt-missing = ❌ **Dieser Beleg steht nicht im Protokoll.** Wurde er richtig aus dieser Kampagne kopiert, ist das Protokoll verändert worden.
audit-no-bias = ✅ **Kein Hinweis auf gezinkte Würfel** bei { $n } { $n ->
        [one] Würfel
       *[other] Würfeln
    }.
audit-bias = ⚠️ **Ein Hinweis auf gezinkte Würfel** bei { $n } { $n ->
        [one] Würfel
       *[other] Würfeln
    }.
audit-too-few = ℹ️ **Kein Hinweis auf gezinkte Würfel**, aber { $n } Würfel { $n ->
        [one] ist
       *[other] sind
    } zu wenig für einen Test.

## The evidence

audit-receipt-found = 🧾 Dieser Beleg ist Wurf #{ $roll } aus Sitzung { $session }.
audit-waits = ⏳ Sitzung { $session } ist offen. Die Würfel aus { $n } { $n ->
        [one] Wurf
       *[other] Würfen
    } lassen sich erst nach ihrem Ende am Siegel prüfen.
audit-hidden = 🔒 Verdeckte Würfe, deren Würfel auf `/sitzung aufdecken` warten: { $numbers }.
audit-timed-out = Sitzung { $session } ist abgelaufen, daher steht ihr Geheimnis hier.
audit-power = Wie scharf ist der Test? Mit { $n } Würfen fiele wohl ein W{ $sides } auf, der die { $sides } in { $loaded } statt { $fair } der Würfe zeigt; eine kleinere Abweichung könnte ihm entgehen.
audit-no-power = { $n } { $n ->
        [one] Wurf ist
       *[other] Würfe sind
    } zu wenig, um einen gezinkten W{ $sides } von einem fairen zu unterscheiden.
audit-more-flags = Und { $n } weitere in den Details.
audit-caveat = Bis zu eine von zwanzig ehrlichen Prüfungen schlägt durch Zufall an.
audit-totals = { $notation } wurde { $n }-mal gewürfelt.
audit-failed = Das Protokoll besteht die Prüfung nicht.
flag = ⚠️ **{ $dice }**: { $finding } bei { $n } Würfen (korrigiertes p { $p }).
flag-spread = Die Seiten sind ungleich verteilt
flag-face = Die { $face } fiel { $n }-mal statt etwa { $expected }-mal
flag-repeats = Eine Seite wiederholte sich { $n }-mal sofort statt etwa { $expected }-mal

## What was changed

fault-at = Wurf #{ $roll }: { $fault }
fault-secret = ein Geheimnis ist nicht das versiegelte
fault-seal = das Siegel folgt nicht aus seinen zwei Festlegungen
fault-head = die Würfe führen nicht zum letzten Glied, also wurde einer geändert, hinzugefügt oder abgeschnitten
fault-unreadable = sein Eintrag ist nicht lesbar
fault-out-of-place = er steht an der falschen Stelle, also wurde ein Wurf entfernt, hinzugefügt oder verschoben
fault-repeated = er wiederholt die Anfrage eines früheren Wurfs
fault-owner = sein Besitzer oder seine Beschriftung wurde geändert
fault-dice = seine Würfel folgen nicht aus dem Siegel
fault-link = er ändert keinen Wurf oder einen schon geänderten, oder er ist nicht das, was sein Schritt aus jenem Wurf macht
fault-game-file = die Datei des verwendeten Spiels fehlt oder wurde geändert
fault-total = seine Summe folgt nicht aus seinen Würfeln
fault-withheld = er wird zurückgehalten, obwohl das verdeckte Geheimnis bekannt ist
fault-columns = er passt nicht mehr zu seinem Beleg
fault-other-seal = das Siegel ist nicht das aus dem Kanal kopierte
fault-other-head = das letzte Glied ist nicht das aus dem Kanal kopierte
fault-unknown-receipt = der aus dem Kanal kopierte Beleg steht nicht in dieser Kette
fault-missing-session = sie fehlt

## Luck

luck-title = Glück
luck-footer = Nur zum Spaß: Glück beweist keine gezinkten Würfel. Dafür gibt es /prüfen.
luck-verdict = **{ $first }** hatte das meiste Würfelglück, **{ $last }** das wenigste.
luck-standing = **{ $name }**: mehr Glück als { $percentile } % · { $n } { $n ->
        [one] Wurf
       *[other] Würfe
    }
luck-meaning = „Mehr Glück als { $percentile } %“: Etwa { $percentile } von 100 Spielern schnitten bei denselben Würfen schlechter ab.
luck-more-players = Und { $n } weitere dazwischen.
luck-none = 🎲 **{ $name }**: kein Zufall in { $n } { $n ->
        [one] Wurf
       *[other] Würfen
    }
luck-naturals = Natürliche 20er: { $twenties } · 1er: { $ones } · erwartet je { $expected }
luck-streak = Längste Serie: { $streak }
luck-streak-chance = Der Zufall allein bringt eine so lange { $often }.
luck-rarest = Am unwahrscheinlichsten: { $total } mit { $notation }
luck-skipped = { $n } { $n ->
        [one] Wurf fehlt
       *[other] Würfe fehlen
    }, da die Chancen zu aufwendig waren.
streak-hot = { $n } gute Würfe in Folge
streak-cold = { $n } schlechte Würfe in Folge
often-always = fast jedes Mal
often-about = in etwa { $chance } der Fälle
often-never = in weniger als einem von 1.000 Fällen
rarest-high = Chance auf so viel oder mehr: { $chance }
rarest-low = Chance auf so viel oder weniger: { $chance }

## The recap of a session

recap-missing = Der Rückblick hätte gerade zu lange gedauert. `/glück sitzung:{ $session }` liefert ihn.
recap-best = 🏆 Wurf des Abends: **{ $name }** mit **{ $total }**
recap-natural = natürliche { $face }
recap-hottest = 🔥 **{ $name }**: mehr Glück als { $percentile } % der Spieler
recap-coldest = 🧊 **{ $name }**: mehr Pech als { $percentile } % der Spieler
recap-twenties = ✨ Die meisten natürlichen 20er: { $names } ({ $n })
recap-ones = 💀 Die meisten natürlichen 1er: { $names } ({ $n })
recap-streak = 🎢 **{ $name }** hatte { $streak }
recap-streak-chance = Der Zufall allein beschert jemandem an diesem Tisch eine so lange Serie { $often }.

## Buttons and charts

button-details = Details
button-each-player = Alle Spieler
button-audit = Würfel prüfen
chart-luck = Glück, Wurf für Wurf
chart-lucky = Glück
chart-unlucky = Pech
chart-rank = Nr. { $rank }:
chart-rolls = erster Wurf → letzter Wurf
