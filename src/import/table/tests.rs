use proptest::prelude::*;

use super::*;

fn shown(table: &Found) -> String {
    let rows = table.rows.iter().map(|row| format!("{}={}", Range { from: row.from, to: row.to }, row.text));
    format!("{} | {}", table.dice, rows.collect::<Vec<_>>().join(" | "))
}

fn all(text: &str) -> Vec<Found> {
    read(text.as_bytes(), None).unwrap_or_else(|cause| panic!("{text}: {cause:?}"))
}

fn only(text: &str) -> Found {
    let [table] = all(text).try_into().unwrap_or_else(|tables| panic!("{text}: {tables:?}"));
    table
}

fn named(text: &str) -> Vec<String> {
    all(text).iter().map(|table| format!("{}: {}", table.name.as_deref().unwrap_or(""), shown(table))).collect()
}

fn line(rows: &str) -> Found {
    read_line(rows, None).unwrap_or_else(|cause| panic!("{rows}: {cause:?}")).remove(0)
}

fn refusal(text: impl AsRef<[u8]>) -> Unreadable {
    read(text.as_ref(), None).unwrap_err()
}

fn ranges(ends: &[(i64, i64)]) -> Vec<Range> {
    ends.iter().map(|&(from, to)| Range { from, to }).collect()
}

fn excerpts(count: usize, first: &str) -> Excerpts {
    Excerpts { count, first: first.into() }
}

#[test]
fn one_table_reads_the_same_in_every_form() {
    for text in [
        "1-4 rope, wet\n5-12 lamp\n13-20 key",
        "d20 Finds\r\n01–04. rope, wet\r\n05—12. lamp\r\n\r\n13 − 20. key\r\n",
        "1 to 4: rope, wet\r5..12: lamp\r13~20: key",
        "- **1-4** rope, wet\n- **5-12** **lamp**\n- **13-20** key",
        "13-20 key\n5-12 lamp\n1-4 rope,\nwet",
        "```\n1-4\nrope, wet\n5-12\nlamp\n13-20\nkey\n```",
        "```1-4 rope, wet\n5-12 lamp\n13-20 key```",
        "1-4 rope, wet; 5-12 lamp; 13-20 key",
        "\u{feff}d20,Find\n1-4,\"rope, wet\"\n5-12,lamp\n13-20,key\n,\n",
        "Finds;;\n;;\nW20;Fund;\n1-4;rope, wet;\n5-12;lamp;\n13-20;key;",
        "sep=;\n'1-4;rope, wet\n\"=\"\"5-12\"\"\";lamp\n１３－２０;key",
        "1-4\trope, wet\n5-12\tlamp\n13-20\tkey",
        "1-4|rope, wet\n5-12|lamp\n13-20|key",
        "1-4, \"rope, wet\"\n5-12, lamp\n13-20, key",
        "1-4,rope, wet\n5-12,lamp\n13-20,key",
        "Find,Roll (1d20)\n\"rope, wet\",1-4\nlamp,5-12\nkey,13-20",
        "min,max,find\n1,4,\"rope, wet\"\n5,12,lamp\n13,20,key",
        "d20;Find;d20;Find\n1-4;rope, wet;13-20;key\n5-12;lamp;;",
        "Some prose.\n\n| **d20** | Find |\n|:-:|--|\n| 1-4 | rope,<br>wet |\n| 5-12 | [lamp](x.md) |\n| 13-20 | *key* |\n| | |\n\nMore.",
        "<TABLE><tr><th>d20<th>Find\n<tr><td>1&ndash;4<td><p>rope,</p><p>wet</p><tr><td>5-12<td><b>l</b>amp<tr><td>13-20<td>key</TABLE>",
        r#"{"formula": "d20", "results": [{"range": [1, 4], "text": "<p>rope, wet</p>"}, {"range": [5, 12], "name": "lamp",
            "description": ""}, {"range": [13, 20], "name": "", "description": "@UUID[Item.a1]{key}"}]}"#,
    ] {
        assert_eq!(shown(&only(text)), "1d20 | 1-4=rope, wet | 5-12=lamp | 13-20=key", "{text}");
    }
}

#[test]
fn text_is_read_in_the_encoding_that_excel_saved() {
    let text = "d6;Résultat\r\n1–3;Épée rouillée à deux mains\r\n4–6;Clé dorée très usée\r\n";
    let wide = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in [encoding_rs::WINDOWS_1252.encode(text).0.into_owned(), wide] {
        assert_eq!(read(&bytes, None).unwrap(), all(text));
    }
}

#[test]
fn the_numbers_of_rows_are_read_as_dice_show_them() {
    for (rows, wanted) in [
        ("01-50 a; 51-00 b", "1d100 | 1-50=a | 51-100=b"),
        ("d%; 01-99 a; 00 b", "1d100 | 1-99=a | 100=b"),
        ("1-5 a; 6-0 b", "1d10 | 1-5=a | 6-10=b"),
        ("d10; 1-9 a; 0 b", "1d10 | 1-9=a | 10=b"),
        ("00-49 a; 50-99 b", "1d100 - 1 | 0..49=a | 50-99=b"),
        ("2d6; 6- miss; 7-9 weak; 10+ hit", "2d6 | 2-6=miss | 7-9=weak | 10-12=hit"),
        ("2d6; 6- miss; 1 never; 7+ hit", "2d6 | 1=never | 2-6=miss | 7-12=hit"),
        ("d8; 2 or less: a; 3 or more: b", "1d8 | 1-2=a | 3-8=b"),
        ("4dF; -4 to -1 bad; 0 even; 1-4 good", "4dF | -4..-1=bad | 0=even | 1-4=good"),
        ("d66; 11-36 a; 41-66 b", "1dd66 | 11-36=a | 41-66=b"),
        ("d66; 1-36 a; 37-66 b", "1d66 | 1-36=a | 37-66=b"),
        ("d4 + d6; 2-5 a; 6-10 b", "1d4 + 1d6 | 2-5=a | 6-10=b"),
        ("2d2; a; b; c", "2d2 | 2=a | 3=b | 4=c"),
        ("1. a; 1. b; 1. c", "1d3 | 1=a | 2=b | 3=c"),
    ] {
        assert_eq!(shown(&line(rows)), wanted, "{rows}");
    }
}

#[test]
fn amounts_are_not_ranges() {
    for rows in [
        "10 gold; 5 arrows; 2 daggers",
        "1 gold; 5 gold; 10 gold",
        "1-4 wolves; 2-8 orcs; 1-6 bats",
        "10-20 gold; 5 arrows; a gem",
        "2d6 goblins; 1d4 wolves; a bear",
        "+1 sword; +2 sword; +3 sword",
        "1,000 gold; 2,000 gold; 3,000 gold",
        "1.5 miles; 2.5 miles; 3.5 miles",
        "10-foot pole; 50 feet of rope; 3 rations",
        "d4; d6; d8",
        "10; 20; 50",
        "[[loot]]; [[2d6]] gold; {name} waves",
        "Dwarf, hill; Elf, dark; Human",
    ] {
        let wanted: Vec<_> =
            rows.split("; ").zip(1..).map(|(text, n)| Row { from: n, to: n, text: text.into() }).collect();
        assert_eq!(line(rows).rows, wanted);
        assert_eq!(only(&rows.replace("; ", "\n")).rows, wanted);
    }
    assert_eq!(line("10 gold; a gem").notices, [Notice::Amounts(excerpts(1, "10 gold"))]);
    for (rows, wanted) in [
        ("1 - 4 wolves; 2 - 3 bears; 3 - 7 cats", "1d3 | 1=4 wolves | 2=3 bears | 3=7 cats"),
        ("1 - 4 wolves; 5 - 6 bears", "1d6 | 1-4=wolves | 5-6=bears"),
        ("1-2 a; 3 -1 to hit; 4 +1 to hit", "1d4 | 1-2=a | 3=-1 to hit | 4=+1 to hit"),
        ("1-2d6 orcs; 2-1d4 bats", "1d2 | 1=2d6 orcs | 2=1d4 bats"),
        (r"1-3 [[1d4; 1d6]] gems; 4 this\; that", "1d4 | 1-3=[[1d4; 1d6]] gems | 4=this; that"),
    ] {
        assert_eq!(shown(&line(rows)), wanted, "{rows}");
    }
}

#[test]
fn numbers_that_are_listed_with_commas_are_one_range() {
    for (text, wanted) in [
        ("1,2 Goblins\n3,4 Orcs\n5,6 Wolves", "1d6 | 1-2=Goblins | 3-4=Orcs | 5-6=Wolves"),
        ("d6 Foes\n1, 2, 3: rats, big\n4,5: bats\n6: an imp", "1d6 | 1-3=rats, big | 4-5=bats | 6=an imp"),
        ("1,2 Goblins; 3 Orcs", "1d3 | 1-2=Goblins | 3=Orcs"),
        ("1,2 Goblins\n2,3 Orcs\n3,4 Wolves", "1d3 | 1=2 Goblins | 2=3 Orcs | 3=4 Wolves"),
        ("1,2 Goblins\n2,Orcs", "1d2 | 1=2 Goblins | 2=Orcs"),
        ("1,2,Goblins\n3,4,Orcs", "1d4 | 1-2=Goblins | 3-4=Orcs"),
    ] {
        assert_eq!(shown(&only(text)), wanted, "{text}");
    }
}

#[test]
fn weights_become_ranges_unless_the_rows_have_their_own() {
    for text in [
        "Find,Weight\nrope,1\nlamp,2\nkey,3",
        "Find;\nPOIDS;Objet\n1;rope\n2,0;lamp\n0;gem\n3;key\n6;",
        "| Find | Weight |\n|-|-|\n| rope | 1 |\n| lamp | 2 |\n| key | 3 |",
    ] {
        assert_eq!(named(text), ["Find: 1d6 | 1=rope | 2-3=lamp | 4-6=key"], "{text}");
        assert!(matches!(only(text).notices[0], Notice::Weights(_)));
    }
    assert_eq!(shown(&only("Find,Weight\nrope,10\nlamp,1")), "1d11 | 1-10=rope | 11=lamp");
    assert_eq!(shown(&only("Loot (2d6),\nFind,Weight\nrope,10\nlamp,2")), "1d12 | 1-10=rope | 11-12=lamp");
    assert_eq!(shown(&only("d2,Find,Weight\n1,rope,10\n2,key,1")), "1d2 | 1=rope · Weight: 10 | 2=key · Weight: 1");
    assert_eq!(all("Hair,Weight\nred,thin\ngrey,stout").len(), 2);
    assert_eq!(refusal("Find,Weight\nrope,2\nlamp,0.5"), Unreadable::BadWeight("lamp".into()));
}

#[test]
fn what_would_take_long_is_refused_before_it_is_parsed() {
    let bold = |rows: usize| format!("|d1|x|\n|-|-|\n{}", format!("|1|{}|\n", "**a** ".repeat(500)).repeat(rows));
    assert_eq!(only(&bold(2)).rows.len(), 2);
    assert_eq!(refusal(bold(251)), Unreadable::TooDense);
    let commands = "[[/damage d6]]".repeat(40_000);
    assert_eq!(
        refusal(format!(r#"{{"formula": "1d1", "results": [{{"text": "{commands}"}}]}}"#)),
        Unreadable::TooDense
    );
    let sparse = format!("|{}\n|-|-|\n{}", "a|".repeat(MOST_COLUMNS), "|b|\n".repeat(5_001));
    assert_eq!(refusal(sparse), Unreadable::TooDense);
}

#[test]
fn gaps_and_overlaps_are_judged_by_what_the_die_can_give() {
    let table = line("d20; 1-5 a; 5-9 b; 8 c; 12-18 d; 21-25 e");
    assert_eq!(table.rows.len(), 5);
    let wanted = [
        Notice::Gaps(ranges(&[(10, 11), (19, 20)])),
        Notice::Overlaps(ranges(&[(5, 5), (8, 8)])),
        Notice::OutOfReach(ranges(&[(21, 25)])),
    ];
    assert_eq!(table.notices, wanted);
    assert_eq!(line("dd66; 11-25 a; 32-66 b").notices, [Notice::Gaps(ranges(&[(26, 26), (31, 31)]))]);
    assert_eq!(line("dd66; 11-19 a; 17-66 b").notices, []);
    assert_eq!(line("d6!; 1-3 a; 4-5 b").notices, [Notice::Gaps(ranges(&[(7, i64::MAX)]))]);
    assert_eq!(
        only("d6,X\n1-3,a\n4,\n6-5,b").notices[..2],
        [Notice::Reversed(ranges(&[(5, 6)])), Notice::EmptyRows(ranges(&[(4, 4)]))]
    );
}

#[test]
fn rows_that_start_above_one_need_their_die() {
    for (text, from, to, likely) in
        [("2-6 a\n7-12 b", 2, 12, "2d6"), ("11-36,a\n41-66,b", 11, 66, "1dd66"), ("3-9 a\n10-18 b", 3, 18, "3d6")]
    {
        assert_eq!(refusal(text), Unreadable::WhichDie { span: Range { from, to }, likely: likely.into() });
        let answered = read_text(text, Some(likely)).unwrap().remove(0);
        assert_eq!((answered.dice.as_str(), &answered.notices[..]), (likely, &[][..]));
        assert_eq!(only(&format!("{likely}\n{text}")), answered);
    }
    assert_eq!(line("1-3 a; 4-6 b").notices, [Notice::DieAssumed("1d6".into())]);
    assert_eq!(read_line("a; b", Some("two")), Err(Unreadable::BadDice("two".into())));
    assert!(matches!(read_line("7-8: a; 9: b", Some("d6")), Err(Unreadable::WrongDie { .. })));
}

#[test]
fn dates_are_repaired_only_if_the_table_is_then_whole() {
    for [first, second] in [
        ["4-Jan", "May-50"],
        ["01-Apr", "May-50"],
        ["04. Jan", "Mai 50"],
        ["01-avr", "mai-50"],
        ["04.янв", "май.50"],
        ["1/4/2025", "5/1/1950"],
        ["2025-04-01", "1950-05-01 00:00:00"],
        ["1月4日", "May-50"],
        ["45661", "18384"],
    ] {
        let table = only(&format!("d100;X\n{first};a\n{second};b\n51-00;c"));
        assert_eq!(shown(&table), "1d100 | 1-4=a | 5-50=b | 51-100=c", "{first}");
        let repairs = vec![(first.into(), Range { from: 1, to: 4 }), (second.into(), Range { from: 5, to: 50 })];
        assert_eq!(table.notices, [Notice::DatesRepaired(repairs)]);
    }
    assert_eq!(refusal("4-Jan,a\n6-20,b"), Unreadable::Date("4-Jan".into()));
}

#[test]
fn a_title_is_no_row_and_a_guess_is_said() {
    assert_eq!(named("d3 Weather\nrain\nsun\nfog"), ["Weather: 1d3 | 1=rain | 2=sun | 3=fog"]);
    let counted = only("4 Instincts\nrun\nhide\nfight\nbeg");
    assert_eq!((counted.rows.len(), counted.notices), (4, vec![Notice::TitleTaken("4 Instincts".into())]));
    let wrapped = only("3 Traps\n1. A pit\n30 feet deep\n2. A net\n3. A dart\n\nThanks!");
    assert_eq!(shown(&wrapped), "1d3 | 1=A pit 30 feet deep | 2=A net | 3=A dart");
    assert!(wrapped.notices.contains(&Notice::LinesJoined(excerpts(1, "30 feet deep"))));
    assert!(wrapped.notices.contains(&Notice::LinesLeftOut(excerpts(1, "Thanks!"))));
}

#[test]
fn a_file_may_hold_several_tables() {
    for text in [
        "# Who\n1. a\n2. b\n# Where\n1. c\n2. d",
        "# Who\n\n- a\n- b\n\n**Where**\n\n* c\n* d",
        "d2 Who\na\nb\n\nd2 Where\nc\nd",
        "Who\n1 a\n2 b\nWhere\n1 c\n2 d",
        "Who,Where\na,c\nb,d\n,",
        "Who,\nd2,X\n1,a\n2,b\n,\nWhere,\nd2,X\n1,c\n2,d",
        "d2,Who,,d2,Where\n1,a,,1,c\n2,b,,2,d",
        "# Town\n\nProse.\n\n**Table: Who**\n\nd2|X\n-|-\n1|a\n2|b\n\nProse.\n\n## Where\n<table>\n<tr><td>d2<td>X\n<tr><td>1<td>c<tr><td>2<td>d\n</table>",
    ] {
        assert_eq!(named(text), ["Who: 1d2 | 1=a | 2=b", "Where: 1d2 | 1=c | 2=d"], "{text}");
    }
    let levels = named("Easy,Hard,Foe\n1-4,1,rat\n5-6,2-4,orc\n-,5-6,ogre");
    assert_eq!(levels, ["Easy: 1d6 | 1-4=rat | 5-6=orc", "Hard: 1d6 | 1=rat | 2-4=orc | 5-6=ogre"]);
}

#[test]
fn a_faulty_table_hides_no_other_and_is_named() {
    let table = only("# Mood\n2-6 sour\n7-12 kind\n# Loot\n1-2 rope\n3-4 lamp\n# Steps\n- roll\n- read");
    let Some(Notice::TablesLeftOut(left_out)) = table.notices.last() else { panic!("{table:?}") };
    let causes: Vec<_> = left_out.iter().map(|table| (table.name.as_deref().unwrap(), &table.cause)).collect();
    assert!(matches!(causes[..], [("Mood", Unreadable::WhichDie { .. }), ("Steps", Unreadable::NoDie)]));
}

#[test]
fn cells_keep_all_their_words() {
    for (text, wanted) in [
        ("d2,Gem,Worth\n1,jet,10\n2,opal,50", "1d2 | 1=jet · Worth: 10 | 2=opal · Worth: 50"),
        ("1\t\"Halt,\" he says\n2\tb", "1d2 | 1=\"Halt,\" he says | 2=b"),
        ("\"Dwarf, hill\"\nElf", "1d2 | 1=Dwarf, hill | 2=Elf"),
        ("d2|X\n-|-\n1|2d6*10 or 1d4*100\n2|<name> \\| [[a|b]]", "1d2 | 1=2d6*10 or 1d4*100 | 2=<name> | [[a|b]]"),
        ("<table><tr><td>1<td rowspan=2>a<td>b<tr><td>2<td>c</table>", "1d2 | 1=a, b | 2=a, c"),
    ] {
        assert_eq!(shown(&only(text)), wanted);
    }
}

#[test]
fn foundrys_links_and_rolls_become_ours() {
    let table = |result: &str| only(&format!(r#"{{"formula": "1d1", "results": [{{"range": [1, 1], {result}}}]}}"#));
    for (text, wanted) in [
        ("[[1d12]] or [[/r 1d4 + 1#Toads]] toads", "[[1d12]] or [[1d4 + 1]] toads"),
        ("[[/gmr 1d8]]{Direction}, [[/r 2d6[fire]]]{2d6 fire}", "Direction ([[1d8]]), [[2d6]] fire"),
        ("[[/damage 4d10 type=force]] damage", "[[4d10]] force damage"),
        ("a [[/save con 15]] saving throw or &amp;Reference[Stunned]", "a con DC 15 saving throw or Stunned"),
        ("<p>@Compendium[a.b.c]{Rope} &amp; [sic]</p><p>more</p>", "Rope & [sic] more"),
    ] {
        assert_eq!(table(&format!(r#""text": "{text}""#)).rows[0].text, wanted);
    }
    assert_eq!(table(r#""name": "Gems", "documentUuid": "RollTable.a1""#).rows[0].text, "[[Gems]]");
    assert_eq!(table(r#""name": "Red", "description": "It burns.""#).rows[0].text, "Red: It burns.");
    let unread = table(r#""text": "[[/r 1d6 + @prof]] hours""#);
    assert_eq!(unread.rows[0].text, "1d6 + @prof hours");
    assert_eq!(unread.notices, [Notice::RollsAsText(excerpts(1, "1d6 + @prof"))]);
    assert_eq!(only(r#"{"replacement": false, "results": ["a", "b"]}"#).notices, [Notice::Deck]);
}

#[test]
fn datasworns_oracles_get_names_of_their_own_and_roll_each_other() {
    let text = r#"{"oracles": {
        "cave": {"name": "Cave", "contents": {"peril": {"type": "oracle_rollable", "_id": "x/cave", "name": "Peril", "dice": "1d6",
            "rows": [{"min": 1, "max": 3, "text": "[Worse](id:x/sea)", "oracle_rolls": [{"oracle": "x/sea"}]},
                     {"min": 4, "max": 6, "text": "[Flee](id:x/move)", "text2": "*now*", "oracle_rolls": [{"oracle": null}]},
                     {"min": null, "max": null, "text": "Never"}]}}},
        "sea": {"name": "Sea", "contents": {"peril": {"type": "oracle_rollable", "_id": "x/sea", "name": "Peril", "dice": "1d4",
            "rows": [{"roll": {"min": 1, "max": 4}, "text": "Storm"}]}}}}}"#;
    assert_eq!(named(text), ["Cave Peril: 1d6 | 1-3=[[Sea Peril]] | 4-6=Flee: now", "Sea Peril: 1d4 | 1-4=Storm"]);
    assert_eq!(all(text)[0].notices, [Notice::LinesLeftOut(excerpts(1, "Never"))]);
}

#[test]
fn what_is_no_table_is_refused_by_its_cause() {
    let cases: [(&[u8], Unreadable); 15] = [
        (b" \r\n", Unreadable::Empty),
        (b"PK\x03\x04xl/", Unreadable::Foreign(Foreign::Office)),
        (b"%PDF-1.7", Unreadable::Foreign(Foreign::Pdf)),
        (b"\x89PNG\r\n", Unreadable::Foreign(Foreign::Picture)),
        (b"\x7fELF\x02\x01\x01\x03", Unreadable::Foreign(Foreign::Binary)),
        (b"a = 1\nb = 2\nc = 3", Unreadable::Foreign(Foreign::Settings)),
        (br#"{"name": "Ana", "items": []}"#, Unreadable::Foreign(Foreign::Json)),
        (br#"{"results": [{"range": [1,"#, Unreadable::Cut),
        (b"// loot\n{\"results\": []}", Unreadable::BrokenJson { line: 1, column: 1 }),
        (b"1,\"a\n2,b", Unreadable::Cut),
        (b"<table><tr><td>1<td>a", Unreadable::Cut),
        (b"<!DOCTYPE html><p>Sign in</p>", Unreadable::NoTable),
        (b"# Notes\n\nWe met.\n\nWe left.", Unreadable::NoTable),
        (b"d6,Loot\n", Unreadable::NoRows),
        (b"d6,Loot\n1-3,\n4-6,", Unreadable::NoRows),
    ];
    for (bytes, cause) in cases {
        assert_eq!(refusal(bytes), cause, "{}", bytes.escape_ascii());
    }
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    assert_eq!(only(&"a\n".repeat(MOST_ROWS)).rows.len(), MOST_ROWS);
    assert_eq!(refusal("a\n".repeat(MOST_ROWS + 1)), Unreadable::TooManyRows);
    assert_eq!(read_line(&"a;".repeat(2 * MOST_ROWS), None), Err(Unreadable::TooManyRows));
    assert_eq!(only(&"é".repeat(MOST_ROW_CHARS)).rows[0].text.chars().count(), MOST_ROW_CHARS);
    assert!(matches!(refusal("é".repeat(MOST_ROW_CHARS + 1)), Unreadable::RowTooLong(_)));
    assert_eq!(all(&"# T\na\nb\n".repeat(MOST_TABLES)).len(), MOST_TABLES);
    assert_eq!(refusal("# T\na\nb\n".repeat(MOST_TABLES + 1)), Unreadable::TooManyTables);
    assert_eq!(refusal(format!("{}\n", "a\t".repeat(MOST_COLUMNS + 1)).repeat(2)), Unreadable::TooManyColumns);
    assert_eq!(refusal(vec![b'a'; MOST_BYTES as usize + 1]), Unreadable::TooLarge);
}

/// Pieces of every form, so that a random text often resembles one.
const PIECES: &str = r#"(1|2|3|10|00|-|–|d6|2d6|a|é| |  |\n|\n|\n\n|,|;|\||\t|"|:|: |\. |# |\*\*|\[\[|\]\]|\\|<table>|</table>|<td>|<tr>|---|```|\+|Jan)"#;

proptest! {
    #[test]
    fn whatever_is_read_is_written_and_read_back_whole(text in proptest::string::string_regex(&format!("{PIECES}{{0,30}}")).unwrap()) {
        for table in [read_text(&text, None), read_line(&text, None)].into_iter().flatten().flatten() {
            let again = only(&write(table.name.as_deref().unwrap_or(""), &table.dice, &table.rows));
            prop_assert_eq!((again.name, again.dice, again.rows), (table.name, table.dice, table.rows));
        }
    }
}
