## What was read from a character sheet

sheet-format =
    .foundry = Foundry VTT
    .pathbuilder = Pathbuilder
    .pdf = PDF
    .text = Text
    .spreadsheet = Tabelle
sheet-group =
    .attack = Angriffe
    .skill = Fertigkeiten
    .save = Rettungswürfe
    .check = Proben
    .other = Sonstiges
sheet-notes = Bitte prüfen

## Files that are refused

sheet-too-large = Die Datei hat mehr als { $most } MB, und mehr darf ein Bogen nicht haben.
sheet-too-intricate = Die Datei enthält weit mehr Daten als ein Charakterbogen und wurde daher nicht gelesen.
sheet-too-many = Ein Charakter hat höchstens { $most } Einträge, und das hier hat mehr Zeilen.
sheet-empty = Darin steht nichts.
sheet-foreign = Das ist kein Charakterbogen, den ich lesen kann. Nimm ein PDF von D&D Beyond, einen Export aus Foundry oder Pathbuilder, oder Zeilen wie `Heimlichkeit = 1W20+5`.
sheet-link = Ich rufe keine Bögen ab. Öffne den Link oder Pathbuilders JSON-Export und schick die Datei oder den Text selbst.
sheet-picture = Das ist ein Bild, und daraus kann ich keine Zahlen lesen. Nimm das PDF oder den JSON-Export des Bogens, oder Zeilen wie `Heimlichkeit = 1W20+5`.
sheet-workbook = Das ist eine Arbeitsmappe, ein Dokument oder ein ZIP. Speichere die Namen und ihre Werte als CSV, in zwei Spalten.
sheet-cut-json = Das JSON bricht vor dem Ende ab. Exportiere es neu und schick es als Datei, wenn es zum Einfügen zu lang ist.
sheet-broken-json = Das JSON ist in Zeile { $line }, Spalte { $column } fehlerhaft. Exportiere es neu.
sheet-other-json = Dieses JSON ist weder ein Foundry-Akteur noch Pathbuilders Export. Nimm in Pathbuilder **Export JSON** statt einer Sicherung.
sheet-beyond-json = Das JSON von D&D Beyond hat keine fertigen Boni. Nimm **Export to PDF** auf der Seite des Charakters und schick diese Datei.
sheet-failed-export = Pathbuilder hat zu dieser Nummer keinen Charakter gefunden. Nimm noch einmal **Export JSON**.
sheet-missing = Im Export ist { $part } nicht lesbar, daher lassen sich die Boni nicht berechnen. Exportiere ihn neu.
sheet-foundry-pathfinder = Foundrys Pathfinder-Akteure enthalten keine fertigen Boni. Nimm **Export JSON** in Pathbuilder.
sheet-foundry-other = Von Foundrys Akteuren lese ich nur die für D&D 5e. Für ein anderes Spiel nimm Zeilen wie `Heimlichkeit = 1W20+5`.
sheet-not-a-character = Dieser Foundry-Akteur ist kein Spielercharakter. Für ein Monster nimm Zeilen wie `Biss = Angriff +4 2W4+2`.
sheet-broken-pdf = Das PDF ist unvollständig oder beschädigt. Lade oder speichere es noch einmal.
sheet-encrypted-pdf = Das PDF ist verschlüsselt. Speichere eine Kopie ohne Passwort.
sheet-flat-pdf = Das PDF hat keine Formularfelder, wie nach dem Drucken oder Scannen. Schick die Datei so, wie sie heruntergeladen oder mit ihren Feldern gespeichert wurde.
sheet-other-pdf = Die Felder dieses PDFs kenne ich nicht. Ich lese den Export von D&D Beyond und den offiziellen ausfüllbaren Bogen von 2014 auf Englisch.
sheet-blank-pdf = Die Felder des PDFs enthalten keine Zahl, die ich lesen kann. Füll es aus und speichere es mit deinen Änderungen.

## What is left out of a sheet that is read

skipped-blank = Ausgelassen, da ohne Wert in der Datei: { $names }.
skipped-text = Ausgelassen, da ich { $text } nicht verstehe: { $names }.
skipped-damage = Bei **{ $name }** fehlt der Schaden { $text }, den ich nicht verstehe.
skipped-line = Zeile { $line } ist kein Name mit Wert: { $text }.
skipped-columns = Zeile { $line } hat mehrere Werte für **{ $name }**. Behalte einen oder schreib `Name` und `Wert` über ihre Spalten.
skipped-name = **{ $name }** kann kein Name sein, da es als Teil eines Wurfs gelesen würde.
skipped-renamed = **{ $from }** heißt jetzt **{ $to }**.
skipped-repeated = **{ $name }** kommt zweimal vor, und der spätere Wert { $text } ist ausgelassen.
skipped-misread = **{ $name }** ist ausgelassen. { $cause }
skipped-made-rolls = Als W20 plus Bonus gelesen: { $names }.
skipped-unsigned = Als bloße Zahlen übernommen, die keinen Würfel werfen: { $names }. Für einen W20 mit Bonus schreib `1W20+5`.
skipped-effect = **{ $name }** ändert { $text } auf eine Weise, die ich nicht verstehe; das zählt daher nicht mit.
skipped-temporary = Nicht mitgezählt, da sie ablaufen: { $names }.
skipped-advantage = Ergänze `Vorteil`, wenn du diese würfelst: { $names }.
skipped-disadvantage = Ergänze `Nachteil`, wenn du diese würfelst: { $names }.
skipped-no-level = Ausgelassen, da der Charakter keine Klasse und damit keinen Übungsbonus hat: { $names }.
skipped-old-weapons = Ausgelassen, da ein alter Export keinen Angriffsbonus dafür hat: { $names }. Exportiere den Charakter neu.
skipped-increased-dice = Prüfe die Größe des Schadenswürfels, den Pathbuilder als erhöht markiert: { $names }.
skipped-check-penalty = Die Datei sagt nicht, ob **{ $name }** einen Rüstungsmalus hat, daher zählt keiner.
skipped-improvisation = Untrained Improvisation zählt wie im Remaster.
skipped-more = { $n ->
        [one] Für einen weiteren Eintrag oder Hinweis war kein Platz.
       *[other] Für { $n } weitere Einträge oder Hinweise war kein Platz.
    }
