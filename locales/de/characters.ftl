## Characters

characters-title = Deine Charaktere
characters-empty = Du hast noch keinen. `/charakter importieren` liest einen Bogen ein, und `/charakter erstellen` legt einen leeren an.
characters-in-use = **{ $name }** (hier aktiv)
characters-switch = Spielen als…
characters-nobody = Niemand: unter meinem Namen würfeln
character-in-use = Du spielst hier **{ $name }**.
character-put-away = Du würfelst hier unter deinem eigenen Namen.
character-exported = Das ist **{ $name }**, lesbar für `/charakter importieren`.
character-deleted = **{ $name }** ist gelöscht. Importiere diese Datei, um das rückgängig zu machen.
character-kind =
    .attack = Angriffe
    .skill = Fertigkeiten
    .save = Rettungswürfe
    .check = Proben
    .roll = Würfe
    .rider = Zusätze
    .number = Zahlen
character-added = Hinzugefügt: **{ $name }** { $value }
character-changed = **{ $name }** { $before } → { $value }
character-removed = Entfernt: **{ $name }**, zuvor { $value }
character-undo = Um das rückgängig zu machen, importiere die angehängte Datei.
character-unchanged = Kein Eintrag hat sich geändert.
character-overruled = Was du von Hand gesetzt hast, bleibt. In der Datei steht: { $entries }.
character-shadows = Solange dieser Charakter aktiv ist, gehen seine Einträge diesen Makros vor: { $names }.
character-form-lines = Ein Name = Wert pro Zeile
character-form-paste = Der Bogen, als Zeilen oder JSON
character-form-name = Der Name, falls der Bogen keinen hat
character-form-import = Charakter einfügen
character-form-example =
    Heimlichkeit = 1W20+6
    Rapier = Angriff +4 1W8+2
    Segen = +1W4
    TP = 27
column-character = Charakter
form-continued = Fortsetzung

character-none-in-use = Du hast hier keinen aktiven Charakter. `/charakter importieren` liest einen Bogen ein, `/charakter erstellen` legt einen leeren an, und `/charakter spielen` wählt einen deiner Charaktere.
character-unknown = Du hast keinen Charakter namens **{ $name }**.
character-name-taken = Du hast schon einen Charakter namens **{ $name }**.
character-no-entry = Du hast nichts namens **{ $name }**. Importiere einen Bogen mit `/charakter importieren` oder füge es mit `/charakter setzen` oder `/makro speichern` hinzu.
character-too-many = Du kannst höchstens { $most } Charaktere haben. Lösch erst einen.
character-too-large = Ein Charakter hat höchstens { $entries } Einträge mit insgesamt { $bytes } Bytes. Nichts wurde geändert.
character-too-long-for-a-form = Dieser Charakter ist zu lang für ein Formular. Nimm `/charakter setzen`, oder exportiere ihn, bearbeite die Datei und importiere sie.
character-unread = { $cause } Nichts wurde geändert.

## Sheets and pads

sheet-how = Das siehst nur du. Was du würfelst, sehen alle.
sheet-no-rolls = Er hat noch keine Würfe. Drück Bearbeiten oder nimm `/charakter importieren`.
sheet-of-combatant = Diese Figur hat keinen Bogen. Würfe, die du mit `/makro speichern` speicherst, stehen hier zur Wahl.
sheet-menu-attacks = Angriffe und andere Würfe
sheet-menu-skills = Fertigkeiten
sheet-menu-saves = Rettungswürfe und Proben
panel-next-roll = Dein nächster Wurf hat { $with }.
pad-how = Jede Taste würfelt für die Person, die sie drückt.
pad-too-many = Ein Tastenfeld hat 1 bis { $most } Würfe, getrennt durch `;`.
pad-is-public = Die Würfe eines Tastenfelds sind öffentlich, daher darf keiner mit `p` beginnen.
attacks-on = { $foe } angreifen
attacks-none = Du hast keinen Angriff zum Antippen. Schreib einen, etwa `/würfeln Angriff +5 1W8+3 gegen { $name }`, oder füge ihn mit `/charakter setzen` hinzu.
attacks-of-combatant = Diese Figur hat keinen Bogen. Schreib einen Angriff, etwa `/würfeln Angriff +5 1W8+3 gegen { $name }`, oder speichere einen mit `/makro speichern`, um ihn hier anzutippen.
button-advantage = Vorteil
button-disadvantage = Nachteil
pad-no-riders = Du hast keine Zusätze. Speichere `+1W4` als Makro, dann bekommt es hier eine Taste.
button-riders = Zusätze…
button-sheet = Bogen
button-pad = Tasten
button-last-pad = Letzte Tasten
button-more = Mehr…
button-edit = Bearbeiten

## Checks

check-title = Alle würfeln!
check-call = { $reading }, alle einmal.
check-call-skill = { $reading }, alle einmal, mit dem eigenen Wert in **{ $skill }**.
check-gm = Nur du und die SL sehen deinen Wurf.
check-blind = Nur die SL sieht die Würfe.
check-damage = **{ $n } Schaden**, bei Erfolg halbiert
check-damage-hidden = 🔒 Der Schaden ist verdeckt
check-takes = erleidet { $n }
check-form = Dein Wurf
    .skill = Bonus oder Wurf für { $skill }
    .own = Bonus oder Wurf statt des üblichen
    .usual = +3, ein Wert von 55 oder 1W20+1W4+3
    .with = Was noch dazukommt
    .example = Vorteil, Segen, +1W4
check-needs-target = Bei Erfolg wird der Schaden halbiert, also braucht die Probe einen Zielwert. Gib ihr einen `sg`.
check-unfit-answer = Das passt nicht zu einer Probe auf { $call }. Gib einen eigenen Wurf dieser Art an, oder deinen Fertigkeitswert, wenn das Spiel einen hat.
button-with = Mit…
button-apply-check = Schaden anwenden

## Fights

initiative-title = { $round ->
        [0] Initiative
       *[other] Initiative · Runde { $round }
    }
initiative-call = Würfelt Initiative!
initiative-empty = Die Reihenfolge ist leer. Drück Beitreten.
initiative-ties = Bei Gleichstand zählt der höhere Bonus, dann wer zuerst beitrat
initiative-cleared = Der Kampf ist vorbei. Seine Würfe bleiben im Verlauf.
combat-turn = **{ $name }** ist dran, in Runde { $round }
combat-under-way = Ein Kampf läuft. `/initiative beenden` beendet ihn.
combat-left = **{ $name }** hat den Kampf verlassen.
combat-more-news = Es gab mehr, als hier Platz hat. `/verlauf` hat jeden Wurf.
combat-armour = RK { $ac }
hit-points = { $hp }/{ $full } TP
health =
    .unhurt = unverletzt
    .hurt = verletzt
    .bloodied = blutig
    .near-death = dem Tode nah
    .down = außer Gefecht
health-damaged = **{ $name }** erleidet { $n }
health-corrected = **{ $name }** erleidet stattdessen { $n }
health-healed = **{ $name }** heilt { $n }
health-menu = Schaden, Heilung oder Zustand…
attack-menu = ⚔️ Angreifen…
condition-for = { $text } ({ $n } { $n ->
        [one] Zug
       *[other] Züge
    })
condition-given = **{ $name }**: { $text }{ $n ->
        [0] {""}
        [one] , bis zum Ende des nächsten eigenen Zugs
       *[other] , für { $n } eigene Züge
    }
condition-ended = **{ $name }**: { $text } ist vorbei
join-form = Dem Kampf beitreten
    .bonus = Initiative: ein Bonus oder ein Wurf
    .name = Name
    .hp = Trefferpunkte
    .ac = Rüstungsklasse
    .count = Wie viele
health-form-change = Trefferpunkte
    .example = -7, +2W4+2 oder =30
health-form-condition = Zustand
    .example = vergiftet
health-form-rounds = Dauer in Runden
    .example = Leer: bis er entfernt wird. 0 entfernt ihn
button-join = Beitreten
button-back = Zurück
button-health = TP
button-end-fight = Kampf beenden
button-apply = { $n } Schaden anwenden

combat-empty = Die Reihenfolge ist leer. Beginne mit `/initiative starten`.
combat-full = Eine Reihenfolge fasst höchstens { $most }.
combat-already-in = **{ $name }** steht schon in der Reihenfolge. Gib einen anderen `name` an oder nimm `/initiative entfernen`.
combat-not-in = **{ $name }** steht nicht in der Reihenfolge.
combat-gone = Diese Figur ist nicht mehr im Kampf.
combat-needs-initiative = Gib einen Bonus wie `+2` oder einen Wurf an, da es keinen Eintrag `Initiative` gibt.
combat-not-your-turn = Weiterschalten kann nur die SL oder wer gerade dran ist.
combat-turn-is-over = Dieser Zug ist vorbei. Nimm die neueste Nachricht oder `/initiative zeigen`.
combat-not-started = Noch war niemand am Zug.
combat-not-yours = Das darf nur, wer **{ $name }** führt, oder die SL.
combat-bad-number = { $text } ist keine ganze Zahl von { $least } bis { $most }.
combat-bad-change = Beginne mit einem Zeichen: `-7` ist Schaden, `+2W4+2` heilt, und `=30` setzt die Trefferpunkte.
combat-no-hit-points = **{ $name }** hat noch keine Trefferpunkte. Setz sie mit einer Änderung wie `=30`.
combat-too-many-conditions = Eine Figur hat höchstens { $most } Zustände. Entferne einen, indem du ihm 0 Runden gibst.
combat-no-such-condition = Diese Figur hat keinen Zustand namens **{ $name }**.
combat-already-applied = Dieser Schaden wurde schon angewendet.
combat-nobody-to-damage = Niemand, dem dieser Schaden gilt, hat in diesem Kampf Trefferpunkte.
