### Reading random tables from a file or from pasted text.

## Refusals

tablefile-empty = There is nothing to read. Give a row on each line, such as `1-3 a gem`.
tablefile-too-large = The file has more than { $n } MiB, which is the most that can be read.
tablefile-too-dense = This file has too many lines, cells or values. Split it into smaller files.
tablefile-too-many-tables = A file can hold at most { $n } tables.
tablefile-too-many-rows = A table can have at most { $n } rows.
tablefile-too-many-columns = This has too many columns. A file can have { $n }, and 8 columns of ranges side by side.
tablefile-row-too-long = A row can have at most { $n } characters. This one has more: “{ $row }”
tablefile-office = This is a workbook, a document or an archive. Save the table as CSV or plain text, or paste its rows.
tablefile-pdf = A table cannot be read from a PDF. Copy its rows, and paste them.
tablefile-picture = This is a picture. Give the table as text, CSV, Markdown or JSON.
tablefile-binary = This file is not text. Give the table as text, CSV, Markdown or JSON.
tablefile-other-json = This JSON holds neither a Foundry roll table nor Datasworn oracles.
tablefile-settings = This looks like YAML or TOML. Give the table as text, CSV, Markdown or JSON.
tablefile-cut = The text ends before a bracket, a quote or an HTML table is closed. It may have been cut short.
tablefile-broken-json = The JSON is broken at line { $line }, column { $column }.
tablefile-no-table = No table or list was found. Give a row on each line, such as `1-3 a gem`.
tablefile-no-rows = The table has no row with text.
tablefile-no-die = It names no die and has no ranges.
tablefile-bad-dice = { $dice } is not a roll that a table can use. Try `1d100`, `2d6` or `dd66`.
tablefile-which-die = The rows run from { $from } to { $to }, and name no die. Is it { $dice }? Put the die before the first row, or in the header. If those numbers are amounts, number the rows: `1. 2 wolves`.
tablefile-wrong-die = { $dice } can give none of the rows, which run from { $from } to { $to }.
tablefile-date = “{ $date }” looks like a range that a spreadsheet made into a date, but turning it back leaves a gap or an overlap. Format that column as text, and type its ranges again.
tablefile-bad-weight = The weight of “{ $row }” is not a whole number. If that column is not about chances, give it another header.

## Notices

tablefile-gaps = No row for { $numbers }.
tablefile-overlaps = More than one row for { $numbers }. A roll there gives each of them.
tablefile-out-of-reach = The die alone cannot give { $numbers }.
tablefile-reversed = Written backwards, and read as { $numbers }.
tablefile-empty-rows = Left out for having no text: { $numbers }.
tablefile-unchecked = These dice have too many totals to check for gaps and overlaps.
tablefile-die-assumed = The die is { $dice }, going by the rows’ numbers.
tablefile-dates-repaired = A spreadsheet made ranges into dates. Repaired: { $dates }.
tablefile-lines-left-out =
    { $n ->
        [one] Left out, as it is not a numbered row: “{ $first }”
       *[other] Left out { $n } lines that are not numbered rows. The first is “{ $first }”
    }
tablefile-lines-joined =
    { $n ->
        [one] Added to the row above it: “{ $first }”
       *[other] Added { $n } lines to the rows above them. The first is “{ $first }”
    }
tablefile-amounts = The number in “{ $first }” is read as part of the text. For ranges, write `1-3: a gem` on every row.
tablefile-weights = The column “{ $column }” is read as chances: a 3 is three times as likely as a 1.
tablefile-rolls-as-text =
    { $n ->
        [one] This roll cannot be read, and stays as text: “{ $first }”
       *[other] { $n } rolls cannot be read, and stay as text. The first is “{ $first }”
    }
tablefile-title-taken = “{ $title }” is read as a title, and not as a row.
tablefile-one-column = Each line is one row, with its { $separator }. For a table in each column, save the file as CSV.
tablefile-one-row = There is only one row. Part rows with `;` or with line breaks.
tablefile-deck = Foundry draws from this table without putting rows back. For the same here, make a deck of it.
tablefile-tables-left-out = Not read: { $tables }
tablefile-left-out = **{ $name }**. { $cause }
tablefile-more = and { $n } more

## pipseal inspect

tablefile-unnamed = Table { $n }
tablefile-rows =
    { $n ->
        [one] { $n } row
       *[other] { $n } rows
    }
