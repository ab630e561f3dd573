use super::*;
use crate::engine::games::catalog;
use crate::engine::notation::{Error, ErrorKind};
use crate::engine::roll::Seeded;

const SAVED: [(&str, &str); 14] = [
    ("sword", "1d20+7 # hit; 2d6+4 # damage"),
    ("smite", "2d8 radiant; 1d20+7 dc 15"),
    ("pool", "5d10>=8"),
    ("handful", "5d10"),
    ("sleight of hand", "1d20+2 adv"),
    ("even", "1d20 adv dis"),
    ("Épée", "sword+1"),
    ("strike", "pf2 +7 dc 18 bow"),
    ("spot", "coc 45"),
    ("brawl", "v5 7; 1d20"),
    ("maul", "crit 2d6+3"),
    ("broken", "1d4; gone"),
    ("ping", "pong"),
    ("pong", "1d4; ping"),
];

/// The command, or the text that its refusal points into.
fn read_among(saved: &[(impl AsRef<str>, impl AsRef<str>)], typed: &str) -> Result<Command, (String, Error)> {
    let keys: Vec<_> = saved.iter().map(|(name, _)| key(name.as_ref())).collect();
    let macros = saved.iter().zip(&keys).map(|((name, text), key)| Saved {
        name: name.as_ref(),
        key,
        text: text.as_ref(),
        is_released: false,
    });
    Command::read_with(typed, &Names { macros: macros.collect(), ..Names::default() })
        .map_err(|misread| (misread.within.map_or(typed, |saved| saved.text).to_owned(), misread.error))
}

fn usage(game: &str) -> ErrorKind {
    catalog::named(game).unwrap().usage()
}

fn described(command: &Command) -> String {
    let labels: Vec<_> = command.parts.iter().map(|part| part.label.as_deref().unwrap_or("")).collect();
    format!("{command} | {}", labels.join(", "))
}

#[test]
fn additions_go_to_the_first_roll_and_advantage_to_the_first_d20() {
    let cases = [
        ("sword", "1d20 + 7; 2d6 + 4 | hit, damage"),
        ("SWORD+1d4 adv at the ogre", "2d20kh1 + 7 + 1d4; 2d6 + 4 | hit at the ogre, damage"),
        ("sword*2", "(1d20 + 7) * 2; 2d6 + 4 | hit, damage"),
        ("sword*2+1", "(1d20 + 7) * 2 + 1; 2d6 + 4 | hit, damage"),
        ("sword+1*2", "1d20 + 7 + 1 * 2; 2d6 + 4 | hit, damage"),
        ("sword r1", "1d20ro<=1 + 7; 2d6 + 4 | hit, damage"),
        ("sword>=15", "1d20 + 7 vs 15; 2d6 + 4 | hit, damage"),
        ("sword dc 15 # ogre", "1d20 + 7 vs 15; 2d6 + 4 | hit ogre, damage"),
        ("smite+1 advantage", "2d8 + 1; 2d20kh1 + 7 vs 15 | radiant, smite"),
        ("pool+1", "5d10t8 + 1 | pool"),
        ("pool f1", "5d10t8f1 | pool"),
        ("pool>=3", "5d10t8 vs 3 | pool"),
        ("handful>=8", "5d10t8 | handful"),
        ("handful! kh3", "5d10!kh3 | handful"),
        ("sleight of  hand dis", "1d20 + 2 | sleight of hand"),
        ("even adv", "1d20 | even"),
        ("2#epee", "2#1d20 + 7 + 1; 2#2d6 + 4 | hit, damage"),
        ("1d4 # first; pool", "1d4; 5d10t8 | first, pool"),
        ("1d20 sword", "1d20 | sword"),
        ("spot b1", "coc 45 b1 | spot"),
        ("strike+2", "pf2 +9 dc 18 | bow"),
        ("strike+1d4 at the ogre", "pf2 +7 +1d4 dc 18 | bow at the ogre"),
        ("brawl h2 dc 3 adv", "v5 7 h2 dc 3; 2d20kh1 | brawl, brawl"),
        ("maul+1d4", "4d6 + 3 + 2d4 | maul"),
    ];
    for (typed, wanted) in cases {
        let command = read_among(&SAVED, typed).unwrap();
        assert_eq!(described(&command), wanted, "{typed}");
        let again = Command::read_again(&command.spelled_out(), &[]).unwrap();
        assert_eq!(described(&again), wanted, "{typed}");
        assert!(again.parts.iter().map(|part| part.edge).eq(command.parts.iter().map(|part| part.edge)), "{typed}");
    }
}

#[test]
fn a_refusal_points_at_what_was_typed_or_into_the_macro_at_fault() {
    let eleven = "sword;".repeat(6);
    let cases = [
        ("ping", "1d4; ping", "ping", ErrorKind::MacroCycle),
        ("broken+1", "1d4; gone", "gone", ErrorKind::UnknownWord),
        (&eleven, &eleven, "sword", ErrorKind::TooManyRolls),
        ("pool+996d6", "pool+996d6", "996d6", ErrorKind::TooManyDice),
        ("handful kh9", "handful kh9", "handful", ErrorKind::KeepsTooMany),
        ("swordfish", "swordfish", "swordfish", ErrorKind::UnknownWord),
        ("strike dc 3", "strike dc 3", "dc 3", ErrorKind::TwoChecks),
        ("sword dc 3 dc 4", "sword dc 3 dc 4", "dc 4", ErrorKind::TwoChecks),
        ("pool adv", "pool adv", "adv", ErrorKind::NoD20),
        ("spot +10", "spot +10", "+10", usage("coc")),
    ];
    for (typed, text, place, kind) in cases {
        let (within, error) = read_among(&SAVED, typed).unwrap_err();
        assert_eq!((within.as_str(), error.span.of(&within), error.kind), (text, place, kind), "{typed}");
    }
}

const SHEET: [(&str, &str); 16] = [
    ("dex", "4"),
    ("str", "-1"),
    ("brawl", "1+2"),
    ("spell dc", "8+dex"),
    ("sword", "attack +7 2d6+4 slashing"),
    ("stealth", "1d20+9"),
    ("fireball", "save +2 dc 15 8d6"),
    ("bless", "+1d4 bless"),
    ("sneak", "damage +3d6"),
    ("gwm", "-5 damage +10"),
    ("reckless", "+0 adv crit 19"),
    ("flame", "2d6[fire]+1"),
    ("old", "1d20+7 # hit; 2d6+4 # damage"),
    ("ping", "+1 pong"),
    ("pong", "+ping"),
    ("wild", "+d20"),
];

#[test]
fn numbers_terms_and_riders_act_only_where_they_are_meant() {
    let cases = [
        ("1d20+dex stealth", "1d20 + 4 | stealth"),
        ("1d20+str*2-str", "1d20 + -1 * 2 - -1 | "),
        ("dex+1d20", "4 + 1d20 | dex"),
        ("(dex)d6 dc spell dc", "(4)d6 vs 12 | "),
        ("1d20 (stealth) vs dex - stealth", "1d20 | (stealth) vs dex - stealth"),
        ("1d8+flame", "1d8 + 2d6 + 1 | "),
        ("v5 dex+brawl+str h1", "v5 6 h1 dc 1 | "),
        ("pf2 +dex bless dc 18", "pf2 +4 +1d4 dc 18 | bless"),
        ("attack +dex 1d8+dex", "attack 1d20 + 4 damage 1d8 + 4 | "),
        ("sword adv bless sneak ac 15", "attack 2d20kh1 + 7 + 1d4 ac 15 damage 2d6 + 4 + 3d6 | sword bless"),
        ("sword+bless", "attack 1d20 + 7 + 1d4 damage 2d6 + 4 | sword"),
        ("2#sword gwm, reckless at Grum", "2#attack 2d20kh1 + 7 - 5 + 0 crit 19 damage 2d6 + 4 + 10 | sword at Grum"),
        ("fireball targets 3", "save 1d20 + 2 dc 15 targets 3 damage 8d6 | fireball"),
        ("old bless", "1d20 + 7 + 1d4; 2d6 + 4 | hit bless, damage"),
        ("bless", "1d4 | bless"),
        ("1d20 wild # sneak", "1d20 | wild sneak"),
    ];
    for (typed, wanted) in cases {
        let command = read_among(&SHEET, typed).unwrap_or_else(|error| panic!("{typed}: {error:?}"));
        assert_eq!(described(&command), wanted, "{typed}");
        assert_eq!(described(&Command::read_again(&command.spelled_out(), &[]).unwrap()), wanted, "{typed}");
    }
    assert_eq!(read_among(&SHEET, "sword+dex gwm stealth").unwrap().macros, ["sword", "dex", "gwm"]);
}

#[test]
fn a_name_that_cannot_act_is_refused_rather_than_passed_over() {
    let cases = [
        ("stealth sneak", "sneak", ErrorKind::NoDamage),
        ("old gwm", "gwm", ErrorKind::NoDamage),
        ("1d20+sword", "sword", ErrorKind::NotATerm),
        ("sword no bless", "no bless", ErrorKind::NegatedClause),
        ("1d20 ping", "ping", ErrorKind::MacroCycle),
    ];
    for (typed, place, kind) in cases {
        let (within, error) = read_among(&SHEET, typed).unwrap_err();
        assert_eq!((error.span.of(&within), error.kind), (place, kind), "{typed}");
    }
}

#[test]
fn a_macro_wins_over_a_keyword_except_within_itself() {
    assert_eq!(read_among(&[("attack", "1d20+3")], "attack +2").unwrap().to_string(), "1d20 + 3 + 2");
    assert_eq!(
        read_among(&[("save", "save +3 dc 9 1d4")], "save").unwrap().to_string(),
        "save 1d20 + 3 dc 9 damage 1d4"
    );
    assert!(is_free_name("attack") && is_free_name("save"));
}

#[test]
fn numbers_that_multiply_each_others_text_are_refused() {
    let link = |n| (format!("n{n}"), if n == 30 { "0".to_owned() } else { format!("0+n{0}+n{0}", n + 1) });
    assert_eq!(
        read_among(&(0..=30).map(link).collect::<Vec<_>>(), "1d20+n0").unwrap_err().1.kind,
        ErrorKind::TooManyNames
    );
}

#[test]
fn macros_nest_32_deep_and_those_of_the_first_release_as_deep_as_it_allowed() {
    for joint in ["", "1+"] {
        let chain = |last: usize| {
            let link = |n| (format!("n{n}"), if n == last { "1d4".to_owned() } else { format!("{joint}n{}", n + 1) });
            read_among(&(1..=last).map(link).collect::<Vec<_>>(), "n1").map(drop).map_err(|(_, error)| error.kind)
        };
        assert_eq!([chain(32), chain(33)], [Ok(()), Err(ErrorKind::TooManyNames)]);
    }
    let texts: Vec<_> = (0..200).map(|n| format!("n{n}")).chain(["1d4".to_owned()]).collect();
    let macros =
        texts.windows(2).map(|link| Saved { name: &link[0], key: &link[0], text: &link[1], is_released: true });
    let names = Names { macros: macros.collect(), ..Names::default() };
    assert_eq!(Command::read_with("n0", &names).unwrap().to_string(), "1d4");
}

#[test]
fn a_chain_of_macros_is_refused_as_soon_as_it_passes_a_limit() {
    let additions = [
        ("*1".repeat(40), ErrorKind::TooManyProducts),
        ("+1".repeat(490), ErrorKind::TooLong),
        (format!(" # {}", "a".repeat(900)), ErrorKind::TooLong),
    ];
    for (addition, kind) in additions {
        let link =
            |n| (format!("link{n}"), if n == 29 { "1d4".to_owned() } else { format!("link{}{addition}", n + 1) });
        let (text, error) = read_among(&(0..30).map(link).collect::<Vec<_>>(), "link0").unwrap_err();
        assert_eq!(error.kind, kind);
        assert!(text.starts_with("link2"), "{text}");
    }
}

#[test]
fn a_bonus_and_a_target_are_set_without_any_text() {
    let changed = |text: &str, bonus, target| {
        let mut command = Command::read(text).unwrap();
        command.parts[0].recipe = command.parts[0].recipe.with_bonus(bonus)?;
        Ok(command.with_target(target)?.to_string())
    };
    assert_eq!(changed("1d20+1 adv", -2, 15).unwrap(), "2d20kh1 + 1 - 2 vs 15");
    assert_eq!(changed("5d10>=8", 2, 3).unwrap(), "5d10t8 + 2 vs 3");
    assert_eq!(changed("pf2 +1 +1d4", 2, 18).unwrap(), "pf2 +3 +1d4 dc 18");
    assert_eq!(changed("1d20 dc 10", 1, 15), Err(ErrorKind::TwoChecks));
    assert_eq!(changed("1d20", 1, i64::MIN), Err(ErrorKind::TooLarge));
    assert_eq!(changed("1d20", i64::MIN, 1), Err(ErrorKind::TooLarge));
    assert_eq!(changed("v5 7", 1, 3), Err(usage("v5")));
    assert_eq!(changed("pbta", 1, 3), Err(usage("pbta")));
}

#[test]
fn names_that_read_as_notation_are_not_free() {
    for name in [
        "d20", "2d6", "adv", "advantge", "kh3", "dc", "max", "p", "p attack", "dF", "coc", "dndstats", "a+b", "a#b",
        "5",
    ] {
        assert!(!is_free_name(name), "{name}");
    }
    for name in ["sword", "Épée", "sleight of hand", "dagger2", "fire_bolt", "off-hand", "dex", "wis", "меч", "best"]
    {
        assert!(is_free_name(name), "{name}");
    }
}

/// The first release printed these texts and rolled these totals, so no line of the fixture may ever change.
#[test]
fn stored_text_rolls_as_it_did_when_it_was_written() {
    let fixture = include_str!("../../../tests/fixtures/canonical.tsv");
    assert!(fixture.lines().count() > 200);
    for line in fixture.lines().skip(1) {
        let (text, totals) = line.split_once('\t').unwrap();
        let command = Command::read_stored(text).unwrap_or_else(|kind| panic!("{text}: {kind:?}"));
        let throws = command.roll(&mut Seeded::new(1)).unwrap().concat();
        assert_eq!(throws.iter().map(|throw| throw.total.to_string()).collect::<Vec<_>>().join(" "), totals, "{text}");
    }
}

#[test]
fn the_limits_on_stored_text_never_shrink() {
    let at_the_limits = [
        "10#1000d1000000".to_owned(),
        ["100#1d6"; 10].join("; "),
        "20#1d1000000rr<=999000".to_owned(),
        "1d1 * 1000000000000000".to_owned(),
        format!("1d6{}", " * 1".repeat(100)),
        format!("{}1d6{}", "abs(".repeat(32), ")".repeat(32)),
        format!("1d10{}", " + 1".repeat(999)),
    ];
    for text in at_the_limits {
        assert_eq!(Command::read_stored(&text).err(), None, "{text}");
    }
}

#[test]
fn stored_text_is_never_guessed_at() {
    let loose = [
        "",
        "d20",
        "1d20+5",
        "1D20",
        "1d20 ",
        "1d20;1d4",
        "1d20 advantage",
        "1d20 # a",
        "1d20 dc 15",
        "p 1d20",
        "01d20",
        "0#1d6",
        "+2#1d6",
        "4d6k3",
        "4d6kh3!",
        "5d10>=8",
        "1d6 / 0",
        "1d0",
        "1d6[fire]",
        "dndstats",
        "crit 1d6",
        "v5 7",
        "pf2 dc 18 +7",
        "PF2 +7",
        "coc 60 b9",
        "coc 60 +1d4",
        "wod 0 dc 6",
        "sw 8 dc 4",
        "pf2 +11d4",
    ];
    for text in loose {
        assert!(Command::read_stored(text).is_err(), "{text}");
    }
}

#[test]
fn a_title_leads_to_its_game() {
    let fixes = |text| Command::read(text).unwrap_err().fixes;
    assert_eq!(fixes("vampire 7 h2")[0], "v5 7 h2");
    assert_eq!(fixes("2#Call of Cthulhu 60 listen")[0], "2#coc 60 listen");
    assert_eq!(fixes("cthulhu"), ["coc 60", "sanloss d6"]);
    assert_eq!(fixes("Call of Cthulhu 60"), ["coc 60"]);
    assert_eq!(fixes("xylophone 7"), [""; 0]);
}

#[test]
fn only_notation_is_read_without_the_names_in_reach() {
    assert!(Command::read_plain("p 3#1d20+5 # coc").is_some());
    for text in ["pbta", "p 3#pbta +1", "crit 2d6", "1d4; 1d6", "sword", "1d20 bless"] {
        assert!(Command::read_plain(text).is_none(), "{text}");
    }
}

#[test]
fn german_spanish_and_portuguese_words_act_as_the_english_do() {
    let cases = [
        ("W20 mit Vorteil", "1d20 adv"),
        ("1W20+5 Heimlichkeit Nachteil SG 15", "1d20+5 Heimlichkeit dis dc 15"),
        ("1d20+5 con ventaja", "1d20+5 adv"),
        ("1d20+5 desventaja CD 12", "1d20+5 dis dc 12"),
        ("d20+5 com desvantagem", "1d20+5 dis"),
        ("4W6 behalte die drei höchsten", "4d6kh3"),
        ("4d6 conserva los tres mayores", "4d6kh3"),
        ("5d6 descarte os dois menores", "5d6dl2"),
        ("Angriff +7 2W6+4 RK 15 krit 19", "attack +7 2d6+4 ac 15 crit 19"),
        ("salvación +2 cd 15 8d6 nada", "save +2 dc 15 8d6 none"),
        ("v5 7 fome 2 dificuldade 3", "v5 7 h2 dc 3"),
        ("coc 60 schwierig Strafwürfel 1", "coc 60 hard p1"),
        ("wfrp 47 muy difícil", "wfrp 47 -30"),
    ];
    for (typed, english) in cases {
        assert_eq!(described(&Command::read(typed).expect(typed)), described(&Command::read(english).unwrap()));
    }
    for questioned in ["1d20 sin ventaja", "1d20 ohne Vorteil", "1d20 sem vantagem", "1d20 ventja", "1d20 vantagen"] {
        assert!(Command::read(questioned).is_err(), "{questioned}");
    }
}

#[test]
fn a_released_macro_keeps_those_words_as_its_label() {
    for (dice, label) in [
        ("1d20 + 5", "con ventaja"),
        ("1d20 + 5", "mit Vorteil SG 15"),
        ("1d20 + 5", "contra 3 goblins"),
        ("4d6", "descarta o menor"),
        ("2d6", "mais dano"),
        ("coc 60", "difícil"),
        ("v5 7", "Furtividade fome 2"),
    ] {
        let text = format!("{dice} {label}");
        let macros = vec![Saved { name: "old", key: "old", text: &text, is_released: true }];
        let command = Command::read_with("old", &Names { macros, ..Names::default() }).expect(&text);
        assert_eq!(described(&command), format!("{} | {label}", Command::read(dice).unwrap()));
    }
}

#[test]
fn a_word_of_one_language_is_not_taken_for_anothers() {
    for label in ["vortex", "ventana", "Nachtelf", "contagem", "vintage wine", "die hard", "con save"] {
        assert_eq!(described(&Command::read(&format!("1d20 {label}")).unwrap()), format!("1d20 | {label}"));
    }
    assert_eq!(described(&Command::read("1d20+3 con advantage").unwrap()), "2d20kh1 + 3 | con");
    let canonical = |typed| Command::read(typed).unwrap().to_string();
    assert_eq!(canonical("escolha matar o ogro ou fugir"), canonical("pick fight or flee"));
    assert_eq!(canonical("elige luchar o huir"), canonical("pick fight or flee"));
}

#[test]
fn a_number_too_large_to_hold_is_refused_in_any_place() {
    for shape in ["N < 3d6 < 14", "3 < 3d6 < N", "attack +7 Nd6", "attack +N 2d6", "1d20 dc 9 damage 1dN", "Nd6 crit"] {
        for number in ["99999999999999999999", "9223372036854775807"] {
            assert!(Command::read(&shape.replace('N', number)).is_err(), "{shape}");
        }
    }
    // Doubled for a critical hit, this count would wrap around to no dice.
    assert!(Command::read("attack +7 2147483648d6").is_err());
}
