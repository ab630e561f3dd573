## Refusals

tablefile-empty = Es gibt nichts zu lesen. Schreib einen Eintrag pro Zeile, etwa `1-3 ein Edelstein`.
tablefile-too-large = Die Datei hat mehr als { $n } MiB, und mehr lässt sich nicht lesen.
tablefile-too-dense = Diese Datei hat zu viele Zeilen, Zellen oder Werte. Teile sie in kleinere Dateien.
tablefile-too-many-tables = Eine Datei darf höchstens { $n } Tabellen enthalten.
tablefile-too-many-rows = Eine Tabelle darf höchstens { $n } Zeilen haben.
tablefile-too-many-columns = Das hat zu viele Spalten. Eine Datei darf { $n } haben, und 8 Spalten mit Bereichen nebeneinander.
tablefile-row-too-long = Eine Zeile darf höchstens { $n } Zeichen haben. Diese hat mehr: „{ $row }“
tablefile-office = Das ist eine Arbeitsmappe, ein Dokument oder ein Archiv. Speichere die Tabelle als CSV oder reinen Text, oder füge ihre Zeilen ein.
tablefile-pdf = Aus einem PDF lässt sich keine Tabelle lesen. Kopiere ihre Zeilen und füge sie ein.
tablefile-picture = Das ist ein Bild. Gib die Tabelle als Text, CSV, Markdown oder JSON an.
tablefile-binary = Diese Datei ist kein Text. Gib die Tabelle als Text, CSV, Markdown oder JSON an.
tablefile-other-json = Dieses JSON enthält weder eine Foundry-Würfeltabelle noch Datasworn-Orakel.
tablefile-settings = Das sieht nach YAML oder TOML aus. Gib die Tabelle als Text, CSV, Markdown oder JSON an.
tablefile-cut = Der Text endet, bevor eine Klammer, ein Anführungszeichen oder eine HTML-Tabelle geschlossen ist. Vielleicht wurde er abgeschnitten.
tablefile-broken-json = Das JSON ist in Zeile { $line }, Spalte { $column } fehlerhaft.
tablefile-no-table = Keine Tabelle oder Liste gefunden. Schreib einen Eintrag pro Zeile, etwa `1-3 ein Edelstein`.
tablefile-no-rows = Die Tabelle hat keine Zeile mit Text.
tablefile-no-die = Sie nennt keinen Würfel und hat keine Bereiche.
tablefile-bad-dice = { $dice } ist kein Wurf, den eine Tabelle nutzen kann. Versuch `1W100`, `2W6` oder `dd66`.
tablefile-which-die = Die Zeilen reichen von { $from } bis { $to } und nennen keinen Würfel. Ist es { $dice }? Schreib den Würfel vor die erste Zeile oder in die Kopfzeile. Sind diese Zahlen Mengen, nummeriere die Zeilen: `1. 2 Wölfe`.
tablefile-wrong-die = { $dice } kann keine der Zeilen ergeben, die von { $from } bis { $to } reichen.
tablefile-date = „{ $date }“ sieht aus wie ein Bereich, aus dem eine Tabellenkalkulation ein Datum gemacht hat, aber zurückverwandelt bleibt eine Lücke oder Überschneidung. Formatiere die Spalte als Text und tippe ihre Bereiche neu.
tablefile-bad-weight = Das Gewicht von „{ $row }“ ist keine ganze Zahl. Wenn die Spalte keine Chancen angibt, gib ihr eine andere Überschrift.

## Notices

tablefile-gaps = Keine Zeile für { $numbers }.
tablefile-overlaps = Mehr als eine Zeile für { $numbers }. Ein Wurf dort ergibt sie alle.
tablefile-out-of-reach = Der Würfel allein kann { $numbers } nicht ergeben.
tablefile-reversed = Verkehrt herum geschrieben und als { $numbers } gelesen.
tablefile-empty-rows = Ausgelassen, da ohne Text: { $numbers }.
tablefile-unchecked = Diese Würfel haben zu viele Summen, um auf Lücken und Überschneidungen zu prüfen.
tablefile-die-assumed = Nach den Nummern der Zeilen ist der Würfel { $dice }.
tablefile-dates-repaired = Eine Tabellenkalkulation hat aus Bereichen Datumsangaben gemacht. Repariert: { $dates }.
tablefile-lines-left-out = { $n ->
        [one] Ausgelassen, da nicht nummeriert: „{ $first }“
       *[other] { $n } nicht nummerierte Zeilen sind ausgelassen. Die erste ist „{ $first }“
    }
tablefile-lines-joined = { $n ->
        [one] An die Zeile darüber angehängt: „{ $first }“
       *[other] { $n } Zeilen wurden an die Zeilen darüber angehängt. Die erste ist „{ $first }“
    }
tablefile-amounts = Die Zahl in „{ $first }“ wird als Teil des Textes gelesen. Für Bereiche schreib in jeder Zeile `1-3: ein Edelstein`.
tablefile-weights = Die Spalte „{ $column }“ gibt die Chancen an: Eine 3 ist dreimal so wahrscheinlich wie eine 1.
tablefile-rolls-as-text = { $n ->
        [one] Dieser Wurf ist nicht lesbar und bleibt Text: „{ $first }“
       *[other] { $n } Würfe sind nicht lesbar und bleiben Text. Der erste ist „{ $first }“
    }
tablefile-title-taken = „{ $title }“ wird als Titel gelesen, nicht als Zeile.
tablefile-one-column = Jede Zeile ist ein Eintrag, samt { $separator }. Für eine Tabelle je Spalte speichere die Datei als CSV.
tablefile-one-row = Es gibt nur eine Zeile. Trenne Zeilen mit `;` oder Zeilenumbrüchen.
tablefile-deck = Foundry zieht aus dieser Tabelle ohne Zurücklegen. Für dasselbe hier mach einen Stapel daraus.
tablefile-tables-left-out = Nicht gelesen: { $tables }
tablefile-left-out = **{ $name }**. { $cause }
tablefile-more = und { $n } weitere

## pipseal inspect

tablefile-unnamed = Tabelle { $n }
tablefile-rows = { $n } { $n ->
        [one] Zeile
       *[other] Zeilen
    }
