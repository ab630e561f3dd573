## Rolls that are told in words

told-replay = Nachgespielt
told-row = Zeile { $numbers }
told-nearest-row = nächstgelegene Zeile, { $numbers }
told-no-row = Keine Zeile für { $total }
told-row-chance = Chance dieser Zeile: { $chance }
told-face-chance = Chance: { $chance }
told-tally-chance = Chance dieser Verteilung: { $chance }
told-card-chance = Chance dieser Karte: { $chance }
told-cards-in-turn = Jede Chance gilt nach den Karten darüber
told-face-down = Die Chancen zählen { $n } verdeckt gezogene { $n ->
        [one] Karte
       *[other] Karten
    } noch zum Stapel
told-drawn = { $n } { $n ->
        [one] Karte
       *[other] Karten
    } gezogen
told-among = Aus { $n }: { $faces }
told-unrolled = Was in `[[ ]]` steht, wurde nicht gewürfelt: Es ist hier weder Wurf noch Tabelle, oder die Zeilen verlangten zu viele Würfe.
told-odds = { $n } { $n ->
        [one] Seite
       *[other] Seiten
    }
told-at-least-once = Mindestens einmal in { $n }: { $chance }
told-roll-this = Das würfeln

told-too-many-holes = Ein Satz darf höchstens { $most } Würfe enthalten.
told-too-many-results = Ein Befehl darf höchstens { $most } Zeilen oder Wörter verlangen.
told-too-few-faces = Gib zwei oder mehr Möglichkeiten an, mit Kommas dazwischen und keine leer.
told-words-as-numbers = Wörter lassen sich nicht wie Zahlen addieren, behalten oder prüfen. Trenne mehrere Würfe mit `;`.
told-table-with-target = Eine Tabelle nimmt einen Bonus, wie in `Beute+10`, aber keinen Zielwert und keinen Schaden.
told-not-numbers = Das ergibt Wörter, und hier braucht es eine Summe. `/würfeln` und `/stats` nehmen es für sich allein.
told-no-follow-up = Eine Tabelle, ein Wortwürfel oder eine Karte lässt sich nachträglich nicht ändern. Würfle stattdessen noch einmal.
told-no-dice-in-message = Diese Nachricht enthält keine Würfel. Schreib sie als `1W20+5` oder setz einen beliebigen Wurf in `[[ ]]`.

## Tables

tables-odds = { $n } { $n ->
        [one] Zeile
       *[other] Zeilen
    }
tables-title = Tabellen
tables-count = { $n } Tabellen
tables-empty = Es gibt noch keine. Versuch `/tabelle speichern name:Wetter zeilen:1-3 Sonne; 4-5 Regen; 6 Sturm`, oder gib nur einen Namen an und füge eine ein.
tables-line = **{ $name }** { $about }
tables-line-campaign = **{ $name }** (Kampagne) { $about }
tables-line-overridden = **{ $name }** (Kampagne; deine geht vor) { $about }
tables-from-set = aus { $set }
tables-saved = **{ $name }** ist gespeichert: { $about }
tables-replaced = **{ $name }** ist geändert: { $about }
tables-saved-several = { $n } Tabellen sind gespeichert. `/tabelle zeigen` und `/tabelle löschen` nehmen **{ $name }** für alle.
tables-use = Würfle sie auf jedem Server: `/würfeln { $name }`
tables-use-campaign = Alle in dieser Kampagne können sie lesen und würfeln: `/würfeln { $name }`
tables-behind-macro = ⚠ An ihrer Stelle wird das Makro **{ $name }** gewürfelt. Lösch das Makro oder speichere die Tabelle unter anderem Namen.
tables-unknown-holes = Weder Wurf noch Tabelle, und Text, bis du eine Tabelle dieses Namens speicherst: { $holes }
tables-earlier-attached = { $n ->
        [one] Die ersetzte Tabelle hängt an.
       *[other] Die { $n } ersetzten Tabellen hängen an.
    }
tables-file-attached = Die Datei hat jede Zeile, und `/tabelle speichern` liest sie wieder ein.
tables-deleted = { $n ->
        [one] **{ $name }** ist gelöscht.
       *[other] Die { $n } Tabellen von **{ $name }** sind gelöscht.
    } Frühere Würfe bleiben im Protokoll.
tables-form-rows = Einträge, einer pro Zeile
tables-form-example =
    1-3 [[2W6]] Münzen
    4-5 ein Silberring
    6 [[Edelsteine]]
tables-form-too-long = Diese Tabelle ist zu lang für das Formular. Dein Text ersetzt alle ihre Zeilen.
tables-form-dice = Würfel, falls die Zeilen ihn nicht zeigen
tables-not-saved = Nichts wurde gespeichert. Hier ist, was du eingefügt hast.
tables-unknown = Hier gibt es keine Tabelle namens **{ $name }**. `/tabelle liste` zeigt die vorhandenen.
tables-rows-and-file = Gib entweder `zeilen` oder eine `datei` an, nicht beides.
tables-no-room = Du kannst, wie jede Kampagne, { $tables } Tabellen haben, mit insgesamt { $megabytes } MB an Zeilen. Nichts wurde gespeichert; `/tabelle löschen` schafft Platz.
tables-too-many-holes = Eine Datei darf höchstens { $most } verschiedene Würfe in `[[ ]]` enthalten.
tables-overlaps = Zu viele Zeilen teilen sich die Zahl { $number }. Eine Zahl darf { $rows } Zeilen haben, mit insgesamt { $chars } Zeichen.
tables-column-from = von
tables-column-to = bis
tables-column-text = Text
tables-column-chance = Chance
tables-column-exact = genau
tables-gone = Diese Tabelle gehört weder dir noch dieser Kampagne, oder sie hat sich zu sehr geändert. `/tabelle liste` zeigt die vorhandenen.
tables-cycle = Eine Tabelle darf nicht zu sich selbst zurückführen: { $path }.
tables-too-deep = Tabellen lassen sich { $most } Ebenen tief schachteln, und diese gehen tiefer: { $path }.

## Decks

deck-created = **{ $name }** ist gemischt, ein neuer Stapel mit { $n } { $n ->
        [one] Karte
       *[other] Karten
    }.
deck-copies = Eine Zeile ergibt eine Karte für jede ihrer Zahlen.
deck-use = Alle hier können mit `/stapel ziehen` davon ziehen.
deck-shuffled = **{ $name }** ist gemischt. Alle Karten sind wieder drin, insgesamt { $n }.
deck-deleted = Der Stapel **{ $name }** ist gelöscht. Was daraus gezogen wurde, bleibt im Protokoll.
deck-again = Nochmal ziehen
deck-seal = Stapelsiegel: { $seal }
deck-left = noch { $n } { $n ->
        [one] Karte
       *[other] Karten
    }
deck-left-of = Noch { $n } von { $size } Karten
deck-face-down = Verdeckt gezogen und dir verborgen: { $n }
deck-known = Verdeckt, aber dir bekannt ({ $n })
deck-face-up = Offen ({ $n })
deck-unknown = Hier gibt es keinen Stapel namens **{ $name }**. `/stapel erstellen` macht einen.
deck-gone = Dieser Stapel wurde gelöscht oder gehört zu einer anderen Kampagne.
deck-exists = Hier gibt es schon einen Stapel namens **{ $name }**. `/stapel mischen` legt seine Karten zurück, und `/stapel löschen` gibt den Namen frei.
deck-unknown-stock = **{ $name }** ist hier keine Tabelle. Ein Stapel entsteht aus einer Tabelle oder aus `52`, `54` oder `tarot`.
deck-too-many = Eine Kampagne darf höchstens { $most } Stapel haben. `/stapel löschen` schafft Platz.
deck-too-large = Ein Stapel fasst höchstens { $most } Karten, und eine Zeile ergibt eine für jede ihrer Zahlen.
deck-too-few = **{ $name }** hat { $n ->
        [0] keine Karte mehr
        [one] nur noch { $n } Karte
       *[other] nur noch { $n } Karten
    }, daher wurde nichts gezogen. `/stapel mischen` legt alle zurück.
deck-draw-count = Zieh 1 bis { $most } Karten auf einmal.
fault-deck = eine Karte ist nicht die, die das Siegel ihres Stapels an der gezogenen Stelle hat, oder wurde schon gezogen

suit = Farben
    .spades = ♠️ Pik { $rank }
    .hearts = ♥️ Herz { $rank }
    .diamonds = ♦️ Karo { $rank }
    .clubs = ♣️ Kreuz { $rank }
    .wands = { $rank } der Stäbe
    .cups = { $rank } der Kelche
    .swords = { $rank } der Schwerter
    .pentacles = { $rank } der Münzen
face = Bilder
    .heads = Kopf
    .tails = Zahl
    .ace = Ass
    .jack = Bube
    .page = Bube
    .knight = Ritter
    .queen = Dame
    .king = König
    .red-joker = 🃏 Roter Joker
    .black-joker = 🃏 Schwarzer Joker
    .fool = Der Narr
    .magician = Der Magier
    .priestess = Die Hohepriesterin
    .empress = Die Herrscherin
    .emperor = Der Herrscher
    .hierophant = Der Hierophant
    .lovers = Die Liebenden
    .chariot = Der Wagen
    .strength = Die Kraft
    .hermit = Der Eremit
    .wheel = Das Rad des Schicksals
    .justice = Die Gerechtigkeit
    .hanged = Der Gehängte
    .death = Der Tod
    .temperance = Die Mäßigkeit
    .devil = Der Teufel
    .tower = Der Turm
    .star = Der Stern
    .moon = Der Mond
    .sun = Die Sonne
    .judgement = Das Gericht
    .world = Die Welt

## Commands

command-table = tabelle
    .about = Zufallstabellen speichern und beim Namen würfeln
command-table-save = speichern
    .about = Eine Tabelle aus Zeilen oder einer Datei speichern; ohne beides im Formular einfügen oder bearbeiten
    .name = Was du zum Würfeln eintippst, etwa Beute
    .file = Text, CSV, Markdown oder JSON aus Foundry oder Datasworn
    .dice = Ihr Würfel, etwa 2W6, falls die Zeilen ihn nicht zeigen
command-table-list = liste
    .about = Deine Tabellen und die der Kampagne
command-table-show = zeigen
    .about = Die Zeilen einer Tabelle mit ihren Chancen ansehen und als Datei holen
command-table-delete = löschen
    .about = Eine Tabelle löschen, oder alle aus einer Datei
option-rows = zeilen
    .about = Etwa 1-3 Sonne; 4-5 Regen; 6 Sturm für [[1W4]] Stunden
command-deck = stapel
    .about = Karten ziehen, bis zum Mischen keine zweimal
command-deck-create = erstellen
    .about = Einen gemischten Stapel für diese Kampagne erstellen
    .name = Wie der Stapel heißen soll
command-deck-draw = ziehen
    .about = Karten ziehen, mit der exakten Chance jeder einzelnen
    .name = Der Stapel
command-deck-shuffle = mischen
    .about = Alle Karten zurücklegen und mischen
    .name = Der Stapel
command-deck-show = zeigen
    .about = Sehen, wie viele Karten übrig sind, dazu die offenen und deine eigenen
    .name = Der Stapel
command-deck-delete = löschen
    .about = Einen Stapel löschen
    .name = Der Stapel
option-from = aus
    .about = Eine Tabelle, oder 52 (Standard), 54 oder tarot
option-count = anzahl
    .about = Wie viele Karten; sonst 1
