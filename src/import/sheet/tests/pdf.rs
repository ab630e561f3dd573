use miniz_oxide::deflate::compress_to_vec_zlib;

use super::*;

const END: &str = "trailer <</Root 1 0 R>>\n%%EOF\n";

/// The objects of one page with these fields. The fields are numbered from 4.
fn objects(fields: &[(&str, &str)]) -> Vec<String> {
    let references: String = (0..fields.len()).map(|place| format!("{} 0 R ", place + 4)).collect();
    let tree =
        ["<</Type/Catalog/Pages 2 0 R>>".into(), "<</Kids [3 0 R]>>".into(), format!("<</Annots [{references}]>>")];
    let widgets = fields.iter().map(|(name, value)| format!("<</Subtype/Widget/T ({name})/V ({value})>>"));
    tree.into_iter().chain(widgets).collect()
}

/// It has no cross-references, and no list of fields.
fn file(objects: &[String]) -> String {
    let body: String = objects.iter().zip(1..).map(|(object, n)| format!("{n} 0 obj\n{object}\nendobj\n")).collect();
    format!("%PDF-1.7\n{body}{END}")
}

/// A file that is one compressed stream of objects.
fn packed(index: &str, objects: &str) -> Vec<u8> {
    let head = format!("%PDF-1.7\n99 0 obj <</Type/ObjStm/Filter/FlateDecode/First {}>> stream\r\n", index.len());
    let data = compress_to_vec_zlib(format!("{index}{objects}").as_bytes(), 1);
    [head.as_bytes(), &data, b"\nendstream endobj\n", END.as_bytes()].concat()
}

fn form(fields: &[(&str, &str)]) -> String {
    file(&objects(&[&[("CharacterName", "Hero")], fields].concat()))
}

#[test]
fn both_sheets_fields_are_known() {
    let shared = [
        ("Stealth ", "+5"),
        ("StealthMod", "DEX"),
        ("Animal", "-1"),
        ("SleightofHand", "0"),
        ("ST Strength", "3"),
        ("PLAYER NAME", "Secret"),
        ("Backstory", "Secret"),
        ("Wpn Name", "Axe +1"),
        ("Wpn1 AtkBonus", "+6"),
        ("Wpn1 Damage", "1d8+4 Slashing"),
        ("Wpn Name 3", "Fist"),
        ("Wpn3 AtkBonus  ", "+5"),
        ("Wpn3 Damage ", "3 Bludgeoning"),
    ];
    for [initiative, hit_points, level] in [["Init", "MaxHP", "CLASS  LEVEL"], ["Initiative", "HPMax", "ClassLevel"]] {
        let own = [(initiative, "+2"), (hit_points, "31"), (level, "Fighter 3 / Rogue 2")];
        let sheet = sheet(form(&[&shared[..], &own].concat()));
        let wanted = [
            "animal handling = 1d20 - 1",
            "sleight of hand = 1d20",
            "stealth = 1d20 + 5",
            "str save = 1d20 + 3",
            "initiative = 1d20 + 2",
            "hp = 31",
            "level = 5",
            "axe = attack +6 1d8 + 4 slashing",
            "fist = attack +5 damage 3 bludgeoning",
        ];
        assert_eq!(lines(&sheet), wanted);
        assert!(!format!("{sheet:?}").contains("Secret"));
    }
}

#[test]
fn a_blank_is_never_zero() {
    let weapons = [("Wpn Name", "Axe"), ("Wpn Name 2", "Bow"), ("Wpn2 AtkBonus", "+4"), ("Wpn2 Damage", "1d8/1d10")];
    let sheet = sheet(form(&[&[("Arcana", ""), ("History", "--"), ("Nature", "+2/+4")], &weapons[..]].concat()));
    assert_eq!(lines(&sheet), ["bow = attack +4"]);
    let Skipped::Blank { names: blank } = &sheet.skipped[0] else { panic!("{sheet:?}") };
    assert!(names(&["arcana", "history", "stealth", "Axe"]).iter().all(|name| blank.contains(name)));
    notes(&sheet, Skipped::NotUnderstood { names: names(&["nature"]), text: "+2/+4".into() });
    notes(&sheet, Skipped::Damage { name: "bow".into(), text: "1d8/1d10".into() });
}

#[test]
fn the_modifier_may_be_in_either_box() {
    let strength = |large, small| sheet(form(&[("AC", "10"), ("STR", large), ("STRmod", small)]));
    for (large, small) in [("+3", "16"), ("16", "+3"), ("3", "17"), ("16", ""), ("", "+3")] {
        has(&strength(large, small), &["strength = 1d20 + 3", "str = 3"]);
    }
    for (large, small) in [("3", ""), ("+3", "+2"), ("16", "2"), ("", "")] {
        lacks(&strength(large, small), &["strength", "str"]);
    }
}

#[test]
fn a_form_is_read_however_it_was_saved() {
    let mut objects = objects(&[("CharacterName", r"\376\377\000Z\000o\000\351"), ("Stealth", "+5")]);
    let clean = sheet(file(&objects));
    assert_eq!(clean.name.as_deref(), Some("Zoé"));

    let offset = |place: usize| objects[..place].concat().len();
    let index: String = (0..objects.len()).map(|place| format!("{} {} ", place + 1, offset(place))).collect();
    assert_eq!(sheet(packed(&index, &objects.concat())), clean);

    let edit = format!("5 0 obj {} endobj\n{END}", objects[4]);
    assert_eq!(sheet(file(&objects).replace("+5", "+1") + &edit), clean);

    objects[4] = "<</Subtype/Widget/Parent 6 0 R>>".into();
    objects.extend(["<</T (Stealth)/V 7 0 R>>".into(), "<2b35>".into()]);
    assert_eq!(sheet(file(&objects)), clean);
}

#[test]
fn a_file_with_no_numbers_is_refused_by_its_cause() {
    for (file, cause) in [
        (file(&objects(&[])), Unreadable::FlatPdf),
        (file(&objects(&[("Income", "5")])), Unreadable::OtherPdf),
        (form(&[("ST Strength", "")]), Unreadable::BlankPdf),
        (file(&objects(&[("x9", "y")])).replace("/Root", "/Encrypt 9 0 R/Root"), Unreadable::EncryptedPdf),
    ] {
        assert_eq!(read(file.as_bytes()), Err(cause));
    }
    let whole = form(&[("Stealth", "+5")]);
    for end in "%PDF-".len()..whole.trim_end().len() {
        assert_eq!(read(&whole.as_bytes()[..end]), Err(Unreadable::BrokenPdf), "{end}");
    }
}

#[test]
fn a_small_file_cannot_take_much_memory() {
    let bomb = packed("1 0 ", &" ".repeat(17 << 20));
    assert!(bomb.len() < 200_000);
    assert_eq!(read(&bomb), Err(Unreadable::TooIntricate));

    let mut repeating = objects(&[("CharacterName", &"a".repeat(100_000))]);
    repeating[2] = format!("<</Annots [{}]>>", "4 0 R ".repeat(1_000));
    assert_eq!(read(file(&repeating).as_bytes()), Err(Unreadable::TooIntricate));

    let mut circular = objects(&[]);
    circular[2] = "<</Kids [2 0 R 3 0 R]>>".into();
    assert_eq!(read(file(&circular).as_bytes()), Err(Unreadable::FlatPdf));
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    for opening in ["[", "<</A "] {
        let mut nested = objects(&[]);
        nested[2] = format!("<</Annots {}>>", opening.repeat(80_000));
        assert!(read(file(&nested).as_bytes()).is_err());
    }
}
