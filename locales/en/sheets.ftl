## What was read from a character sheet

sheet-format =
    .foundry = Foundry VTT
    .pathbuilder = Pathbuilder
    .pdf = PDF
    .text = Text
    .spreadsheet = Spreadsheet
sheet-group =
    .attack = Attacks
    .skill = Skills
    .save = Saves
    .check = Checks
    .other = Other
sheet-notes = To check

## Files that are refused

sheet-too-large = The file has more than { $most } MB, which is the most that a sheet may have.
sheet-too-intricate = The file holds far more data than a character sheet does, so it was not read.
sheet-too-many = A character has at most { $most } entries, and this has more lines than that.
sheet-empty = There is nothing in it.
sheet-foreign = This is not a character sheet that I can read. Use a PDF from D&D Beyond, an export from Foundry or Pathbuilder, or lines such as `stealth = 1d20+5`.
sheet-link = I do not fetch sheets. Open the link, or Pathbuilder’s JSON export, and send the file or the text itself.
sheet-picture = This is a picture, and I cannot read numbers from one. Use the sheet’s PDF or JSON export, or lines such as `stealth = 1d20+5`.
sheet-workbook = This is a workbook, a document or a ZIP. Save the names and their values as CSV, in two columns.
sheet-cut-json = The JSON stops before its end. Export it again, and send it as a file if it is too long to paste.
sheet-broken-json = The JSON is broken at line { $line }, column { $column }. Export it again.
sheet-other-json = This JSON is neither a Foundry actor nor Pathbuilder’s export. In Pathbuilder, use **Export JSON** rather than a backup.
sheet-beyond-json = D&D Beyond’s JSON has no final bonuses. Use **Export to PDF** on the character’s page, and send that file.
sheet-failed-export = Pathbuilder found no character for that number. Use **Export JSON** again.
sheet-missing = The export has no readable { $part }, so its bonuses cannot be worked out. Export it again.
sheet-foundry-pathfinder = Foundry’s Pathfinder actors hold no final bonuses. Use **Export JSON** in Pathbuilder.
sheet-foundry-other = Of Foundry’s actors, I read only those of D&D 5e. For another game, use lines such as `stealth = 1d20+5`.
sheet-not-a-character = This Foundry actor is not a player character. For a monster, use lines such as `bite = attack +4 2d4+2`.
sheet-broken-pdf = The PDF is cut short or damaged. Download or save it again.
sheet-encrypted-pdf = The PDF is encrypted. Save a copy with no password.
sheet-flat-pdf = The PDF has no form fields, as happens when it is printed or scanned. Send the file as it was downloaded, or as it was saved with its fields.
sheet-other-pdf = I do not know this PDF’s fields. I read D&D Beyond’s export and the official fillable sheet of 2014.
sheet-blank-pdf = The PDF’s fields hold no number that I can read. Fill it in, and save it with your changes.

## What is left out of a sheet that is read

skipped-blank = Left out, with no value in the file: { $names }.
skipped-text = Left out, as I do not understand { $text }: { $names }.
skipped-damage = **{ $name }** lacks the damage { $text }, which I do not understand.
skipped-line = Line { $line } is not a name and a value: { $text }.
skipped-columns = Line { $line } has several values for **{ $name }**. Keep one, or put `name` and `value` above their columns.
skipped-name = **{ $name }** cannot be a name, as it would be read as part of a roll.
skipped-renamed = **{ $from }** is named **{ $to }**.
skipped-repeated = **{ $name }** comes twice, and its later value { $text } is left out.
skipped-misread = **{ $name }** is left out. { $cause }
skipped-made-rolls = Read as a d20 plus the bonus: { $names }.
skipped-unsigned = Kept as plain numbers, which roll no die: { $names }. For a d20 with a bonus, write `1d20+5`.
skipped-effect = **{ $name }** changes { $text } in a way that I do not understand, so that is not counted.
skipped-temporary = Not counted, as they run out: { $names }.
skipped-advantage = Add `adv` when you roll these, which have advantage: { $names }.
skipped-disadvantage = Add `dis` when you roll these, which have disadvantage: { $names }.
skipped-no-level = Left out, as the character has no class and so no proficiency bonus: { $names }.
skipped-old-weapons = Left out, as an old export has no attack bonus for them: { $names }. Export the character again.
skipped-increased-dice = Check the size of the damage die, which Pathbuilder marks as increased: { $names }.
skipped-check-penalty = The file does not say whether **{ $name }** has a check penalty, so none is counted.
skipped-improvisation = Untrained Improvisation is counted as in the remaster.
skipped-more =
    { $n ->
        [one] One more entry or note had no room.
       *[other] { $n } more entries or notes had no room.
    }
