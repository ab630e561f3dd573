use proptest::prelude::*;

use super::*;

#[test]
fn one_sheet_reads_the_same_in_every_form() {
    let clean = "name = Zoé\nstealth = 1d20 + 5\népée = attack +4 1d8+2\n";
    let wide = [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let excel = "Nom;Zoé;\r\n;;\r\nstealth;'+5;\r\népée;attack +4 1d8+2;\r\n";
    let texts = [
        clean,
        "```ini\nname = Zoé\nstealth = +5\népée = attack +4 1d8+2\n```\n",
        "\u{feff}# Mine\r\rName: Zoé\r- **stealth**: +5\répée\t=\tattack +4 1d8+2",
        "name,value\nname,Zoé\nstealth,+5\n\"épée\",\"attack +4 1d8+2\"\n,\n",
        "sep=;\nname;Zoé\nstealth;+5\népée;attack +4 1d8+2",
        "Note\tRoll\tEntry\n\tZoé\tname\nquiet\t+5\tstealth\n\tattack +4 1d8+2\tépée",
        "| name | value |\n|--|--|\n| name | Zoé |\n| stealth | +5 |\n| épée | attack +4 1d8+2 |",
    ];
    for file in texts.map(Vec::from).into_iter().chain([wide, encoding_rs::WINDOWS_1252.encode(excel).0.into()]) {
        let sheet = sheet(&file);
        assert_eq!(sheet.name.as_deref(), Some("Zoé"), "{}", file.escape_ascii());
        assert_eq!(lines(&sheet), ["stealth = 1d20 + 5", "épée = attack +4 1d8+2"], "{}", file.escape_ascii());
    }
}

#[test]
fn a_bare_bonus_is_a_roll_only_for_a_skill_or_a_save() {
    let sheet = sheet("Dex Save = -1\nbless = +1d4\nflanking = +2\narcana = \"+3\"\n[skills]\nsailing = +0");
    assert_eq!(
        lines(&sheet),
        ["Dex Save = 1d20 - 1", "bless = +1d4", "flanking = +2", "arcana = +3", "sailing = 1d20"]
    );
    assert_eq!(sheet.skipped, [Skipped::MadeRolls { names: names(&["Dex Save", "sailing"]) }]);
}

#[test]
fn a_skill_whose_sign_a_spreadsheet_dropped_is_pointed_out() {
    let sheet = read(b"Stealth,5\nHistory,0\nluck,3").unwrap();
    assert_eq!(lines(&sheet), ["Stealth = 5", "History = 0", "luck = 3"]);
    assert_eq!(sheet.skipped, [Skipped::Unsigned { names: names(&["Stealth", "History"]) }]);
}

#[test]
fn every_line_that_is_left_out_is_named() {
    let mut sheet = read(b"luck = 3\narcana =\nluck = 4\nwhat now\n2d6 = 7\nbow (long) = 1d8\naxe = 1d8 +").unwrap();
    sheet.drop_misread();
    assert_eq!(lines(&sheet), ["luck = 3", "bow long = 1d8"]);
    notes(&sheet, Skipped::Blank { names: names(&["arcana"]) });
    notes(&sheet, Skipped::Repeated { name: "luck".into(), value: "4".into() });
    notes(&sheet, Skipped::Line { line: 4, text: "what now".into() });
    notes(&sheet, Skipped::Name { name: "2d6".into() });
    notes(&sheet, Skipped::Renamed { from: "bow (long)".into(), to: "bow long".into() });
    assert!(matches!(sheet.skipped.last(), Some(Skipped::Misread { name, .. }) if name == "axe"));

    let sheet = super::sheet("luck,3\n\nstealth,2,5\narcana,");
    assert_eq!(lines(&sheet), ["luck = 3"]);
    notes(&sheet, Skipped::Columns { line: 3, name: "stealth".into() });
    notes(&sheet, Skipped::Blank { names: names(&["arcana"]) });
}

#[test]
fn the_limit_on_entries_is_reached_and_not_passed() {
    let file = |count: usize| (0..count).map(|n| format!("skill_{n} = {n}\n")).collect::<String>();
    assert_eq!(read_text(&file(MOST_ENTRIES)).unwrap().entries.len(), MOST_ENTRIES);
    assert_eq!(read_text(&file(MOST_ENTRIES + 1)), Err(Unreadable::TooManyEntries));
}

const PIECES: &str = r#"(name|luck|stealth|skills|é|1|d6|\+|-| | = | = |:|,|;|\t|\||"|'|\[|\]|#|\*|\n|\n)"#;

proptest! {
    #[test]
    fn whatever_is_read_is_written_and_read_back_whole(text in proptest::string::string_regex(&format!("{PIECES}{{0,30}}")).unwrap()) {
        if let Ok(mut sheet) = read_text(&text) && !sheet.entries.is_empty() {
            let again = read_text(&write(sheet.name.as_deref().unwrap_or(""), &sheet.entries)).unwrap();
            sheet.entries.sort_by_key(|entry| entry.group);
            prop_assert_eq!((again.name, again.entries), (sheet.name, sheet.entries));
        }
    }
}
