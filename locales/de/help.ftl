## A test rolls every `/roll` example here.

help-footer = Weitere Themen: Notation, Angriffe, Chancen, Spiele, verdeckte Würfe, Makros, Charaktere, Zufallstabellen, Proben und Kämpfe, Fairness, Datenschutz
help-basics =
    Jeder Wurf zeigt seine Würfel und seine exakte Chance und kommt ins Protokoll.

    `/würfeln 1W20+5`
    `/würfeln 1W20+5 Vorteil` · oder `Nachteil`
    `/würfeln 1W20+5 Heimlichkeit SG 15` · Beschriftung und Probe
    `/würfeln 4W6 streiche den niedrigsten`
    `/würfeln 6#4W6kh3` · sechs Würfe
    `/würfeln 1W20+7 # Treffer; 2W6+4 # Schaden`
    `/würfeln p 1W20` · nur du siehst ihn

    Hohle oder durchgestrichene Würfel zählen nicht. ✨ und 💀 sind die beste und schlechteste Seite eines W20, 💥 eine Explosion, ↻ ein Neuwurf, ✓ ein Erfolg. Ändern… würfelt neu oder addiert etwas und zeigt vorher die Chancen. `/einstellungen` macht die Nachrichten kleiner.
    .title = Würfeln
help-notation =
    `/würfeln 4W6kh3` · die höchsten behalten; `kl` niedrigste, `km` mittlere
    `/würfeln 4W6dl1` · den niedrigsten streichen; `dh` höchsten
    `/würfeln 2W6r2` · 2 oder weniger einmal neu; `rr` immer wieder
    `/würfeln 3W6!` · explodieren; `!!` in einen Würfel, `!p` eins weniger, `xo` einmal
    `/würfeln 8W6min2` · Untergrenze; `max` Obergrenze
    `/würfeln 6W10t7f1` · ab 7 zählen, 1er abziehen
    `/würfeln 6W10t7ds10` · 10er zählen doppelt
    `/würfeln 1W100<=45` · unterwürfeln
    `/würfeln 4dF+2` · Fate-Würfel; auch `d%`, `d00`, `dd66`
    `/würfeln (1W4)W6` · eine gewürfelte Anzahl
    `/würfeln max(1, 1W4-2)` · auch `min`, `abs`, `ceil`, `round`
    `/würfeln 8W6s/2` · sortiert; Teilen rundet ab
    `/würfeln sets(5W6)` · der größte Pasch; `run` die längste Straße
    `/würfeln (2W6+2W8)kh2` · aus gemischten Würfeln behalten
    `/würfeln 3W6 zwischen 8 und 13` · ein Bereich
    `/würfeln 2W6[Feuer]+3` · eine Notiz
    .title = Notation
help-attacks =
    `/würfeln Angriff +7 2W6+4 Hieb RK 15` · Treffer, dann Schaden; eine 20 ist kritisch
    `/würfeln Angriff +7 1W8+4 Vorteil krit 19` · auch `eadv`, `lucky`, `oncrit 1W8`
    `/würfeln 2#Angriff +7 2W6+4 RK 15` · zwei Angriffe und ihre Summe
    `/würfeln Rettungswurf +2 SG 15 8W6 Feuer Ziele 3` · halber Schaden bei Erfolg, oder `nichts`
    `/würfeln 1W20+5 gegen 1W20+2` · eine vergleichende Probe
    `/stats Angriff +7 2W6+4 TP 22` · Schaden nach Rüstungsklasse; mit `gegen` vergleichst du Builds

    Speichere `+1W4` als Makro namens Segen, und dieses Wort addiert es zu jedem Wurf. `Schaden +3W6` geht genauso.
    .title = Angriffe und Rettungswürfe
help-odds =
    Chancen werden exakt gezählt, nie geschätzt. `≈` markiert die wenigen, die nicht exakt sind, und zeigt nur richtige Ziffern.

    `/stats 4W6kh3` · die ganze Verteilung; mit `gegen` vergleichst du zwei Würfe
    `/stats 1W20+5 SG 15` · die Erfolgschance
    `/simulieren 2W6` · mit `anzahl`: das Gewürfelte neben dem Erwarteten, dazu eine CSV-Datei

    Gib `/würfeln` oder `/simulieren` einen `seed`, um dieselben Würfel wieder zu bekommen.
    .title = Chancen
help-games = Beginne einen Wurf mit dem Kürzel eines Spiels, wie in `/würfeln coc 60`. `/hilfe spiel:` erklärt eines, und `/spiel hinzufügen` nimmt dein eigenes.
    .title = Spiele
help-hidden =
    Wähle bei `/würfeln` eine `sichtbarkeit`:

    `privat` · nur du siehst ihn, und er steht nicht im Protokoll der Sitzung; oder tippe `/würfeln p 1W20`
    `SL` · du und die SL sehen ihn, mit Ansehen
    `blind` · nur die SL sieht ihn

    Die letzten beiden brauchen eine SL: Das wird, wer `/kampagne erstellen` ausführt. Mit Aufdecken macht die SL einen Wurf öffentlich, mit `/sitzung aufdecken` alle einer beendeten Sitzung.
    .title = Verdeckte Würfe
help-macros =
    `/makro speichern name:Schwert würfel:1W20+7 # Treffer; 2W6+4 # Schaden`

    `/würfeln Schwert`
    `/würfeln Schwert Vorteil` · ändert den ersten W20
    `/würfeln Schwert+1W4` · addiert zum ersten Wurf

    Deine Makros folgen dir auf jeden Server. Eine SL kann mit `bereich` eines für die ganze Kampagne speichern; deines geht vor.
    .title = Makros
help-characters =
    `/charakter importieren` · ein PDF von D&D Beyond, ein Export aus Foundry oder Pathbuilder, oder Zeilen wie `Heimlichkeit = 1W20+6`
    `/charakter zeigen` · dein Bogen, mit Menüs zum Würfeln
    `/charakter setzen` und `bearbeiten` · eigene Zahlen, Würfe und Zusätze
    `/charakter liste` · zu einem anderen wechseln, auch zu einem Monster

    Seine Namen gehen auch getippt, wie in `Rapier Vorteil Segen RK 15`. Importiere beim Stufenaufstieg neu: Was du von Hand gesetzt hast, bleibt.

    `/tasten` · Tasten für die üblichen Würfel oder für `würfe` wie `Heimlichkeit; 8W6 # Feuerball`
    .title = Charaktere und Tasten
help-tables =
    `/würfeln Münze`
    `/würfeln wähle Taverne, Hafen, Tempel`
    `/würfeln 3d{"{"}Schwert, Schild, Schädel{"}"}` · Wörter oder Emojis als Seiten
    `/würfeln Ich schlage mit [[1W20+5]] für [[1W8+3]] zu`

    Halte eine Nachricht gedrückt, dann Apps, dann **Das würfeln**, um die Würfel darin zu werfen.

    `/tabelle speichern name:Beute` öffnet ein Formular zum Einfügen einer Tabelle oder nimmt eine `datei`. Dann würfle `Beute`, `3#Beute` oder `Beute+10`. Eine Zeile darf `[[2W6]]` oder `[[andere Tabelle]]` enthalten.

    `/stapel erstellen name:Karten` macht Spielkarten, ein Tarot oder einen Stapel aus einer Tabelle. `/stapel ziehen` gibt bis `/stapel mischen` keine Karte zweimal.
    .title = Tabellen, Kartenstapel und Sätze
help-table =
    `/probe Wahrnehmung` · alle würfeln einmal ihren eigenen Wert. Ergänze `sg`, `sichtbarkeit` oder `schaden`, den ein Erfolg halbiert.

    `/initiative starten` · alle drücken Beitreten, und die SL fügt damit Monster hinzu
    `/initiative beitreten +2` · oder per Befehl, mit `name`, `tp` und `rk`
    `/initiative tp` · `-7`, `+2W4+2` oder `=30`
    `/initiative zustand` · für einige `runden`

    Bist du dran, tippe auf einen Gegner, dann auf einen Angriff, dann auf Anwenden. Oder schreib `Rapier gegen Oger`. Die SL oder wer dran ist, drückt Nächster Zug. `/initiative beenden` beendet den Kampf.
    .title = Proben und Kämpfe
help-fairness =
    Beginnt eine Sitzung, postet der Bot ein Siegel, das ihre Würfel festlegt. Endet sie, postet er das Geheimnis hinter dem Siegel, und alle können jeden Würfel nachrechnen.

    `/prüfen` · wurde das Protokoll verändert, und sind die Würfel fair?
    `/verlauf` · jeder Wurf der Kampagne
    `/glück` · wer Glück hatte und wer Pech
    `/exportieren` · ein Bericht, der seine Würfel selbst prüft, eine Tabelle oder ein Nachweis
    `/sitzung starten` und `/sitzung beenden` · optional; der erste Wurf öffnet eine Sitzung
    `/kampagne verknüpfen` · ein Verlauf über mehrere Kanäle
    `/kampagne wiederherstellen` · eine gelöschte Kampagne zurückholen

    So fällt Manipulation auf. Dass ein Betreiber nie eine Anfrage ignoriert hat, lässt sich damit nicht zeigen.
    .title = Fairness und Verlauf
help-privacy =
    Zu jedem Wurf speichert der Bot deine ID, deinen Anzeigenamen, deine Eingabe, den Kanal und die Zeit. Er speichert auch deine Makros, Charaktere und Tabellen. Nachrichten kann er nicht lesen, außer einer, die du an **Das würfeln** gibst.

    `/datenschutz exportieren` · alles herunterladen
    `/datenschutz löschen` · alles löschen; deine Würfel bleiben ohne Besitzer im Protokoll
    .title = Datenschutz
