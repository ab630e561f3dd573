use std::sync::Arc;

use dashu_int::UBig;
use proptest::prelude::*;

use super::*;
use crate::audit::Record;
use crate::engine::command::{Names, Saved, is_free_name};
use crate::engine::notation::limits;
use crate::engine::odds::{Budget, Figure};
use crate::engine::roll::{Faces, Seeded, Throw};

fn table(name: &str, dice: &str, rows: &[(i64, i64, &str)], inner: &[&Arc<Table>]) -> Arc<Table> {
    let rows: Vec<_> = rows.iter().map(|&(from, to, text)| Row { from, to, text: text.to_owned() }).collect();
    let links = Table::links_in(rows.iter().flat_map(Row::holes));
    let heading = Heading { name: name.into(), key: name.into(), dice: dice.into(), links, ..Heading::default() };
    Arc::new(Table { heading, rows, inner: inner.iter().map(|&table| Arc::clone(table)).collect() })
}

fn loot() -> Arc<Table> {
    let gems = table("half-cut gems", "1d2", &[(1, 1, "jade"), (2, 2, "[[1d4]] opals")], &[]);
    let rows =
        [(1, 3, "[[2d6]] coins"), (4, 5, "[[2#half-cut gems]] and [[lost]]"), (5, 5, "a map"), (7, 8, "a crown")];
    table("loot", "1d8", &rows, &[&gems])
}

fn read(text: &str, table: &Arc<Table>) -> Result<Command, ErrorKind> {
    let macros = vec![
        Saved { name: "dex", key: "dex", text: "4", is_released: false },
        Saved { name: "hoard", key: "hoard", text: "2#loot", is_released: false },
    ];
    let names = Names { macros, tables: std::slice::from_ref(&table.heading), ..Names::default() };
    let mut command = Command::read_with(text, &names).map_err(|misread| misread.error.kind)?;
    let oracles = command.parts.iter_mut().filter_map(|part| part.oracle.as_mut());
    oracles.filter(|oracle| oracle.table.is_none()).for_each(|oracle| oracle.bind(Arc::clone(table)));
    Ok(command)
}

fn said(command: &Command, throws: &[Vec<Throw>], place: usize) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Words(words) => words.clone(),
        Piece::Part(inner) => said(command, throws, *inner),
        Piece::Unrolled { unrolled } => format!("?{unrolled}"),
    };
    let of_throw = |(index, throw): (usize, &Throw)| match command.parts[place]
        .oracle
        .as_ref()
        .and_then(|oracle| oracle.answers.get(index))
    {
        Some(answers) => {
            answers.iter().map(|answer| answer.pieces.iter().map(piece).collect()).collect::<Vec<String>>().join(" + ")
        }
        None => throw.total.to_string(),
    };
    throws[place].iter().enumerate().map(of_throw).collect::<Vec<_>>().join(", ")
}

fn rolled(text: &str, faces: &[u32]) -> (String, String) {
    let (command, throws) = read(text, &loot()).unwrap().unfold(&mut Faces::new(faces)).unwrap();
    (said(&command, &throws, 0), command.to_string())
}

fn ratio(ways: u32, all: u32) -> Option<Figure> {
    Some(Figure::ratio(ways, &UBig::from(all)))
}

#[test]
fn a_row_rolls_its_dice_and_its_tables_and_the_log_holds_no_word() {
    assert_eq!(rolled("loot", &[2, 3, 4]), ("7 coins".into(), "oracle 1d8; oracle 2d6".into()));
    let nested = ("jade, 3 opals and ?lost + a map".into(), "oracle 1d8; 2#oracle 1d2; oracle 1d4".into());
    assert_eq!(rolled("LOOT", &[5, 1, 2, 3]), nested);
    assert_eq!(rolled("hoard", &[6, 7]).0, ", a crown");
}

#[test]
fn a_bonus_moves_the_total_and_the_end_rows_take_what_falls_beyond() {
    assert_eq!(rolled("loot+dex", &[8]), ("a crown".into(), "oracle 1d8 + 4".into()));
    assert_eq!(rolled("loot-9", &[1, 1, 1]).0, "2 coins");
    let loot = loot();
    let chances = |text: &str, rows: usize| {
        let rows = loot.rows.iter().cycle().take(rows).map(|row| (row.from, row.to));
        read(text, &loot).unwrap().parts[0].row_chances(rows, &Budget::stats())[..4].to_vec()
    };
    // A few rows are asked for one by one, and many are read from the whole distribution.
    for rows in [4, 8] {
        assert_eq!(chances("loot", rows), [ratio(3, 8), ratio(2, 8), ratio(1, 8), ratio(2, 8)]);
        assert_eq!(chances("loot+4", rows), [ratio(0, 8), ratio(1, 8), ratio(1, 8), ratio(6, 8)]);
        assert_eq!(chances("loot-1d2", rows), [ratio(9, 16), ratio(4, 16), ratio(2, 16), ratio(1, 16)]);
    }
    assert_eq!(read("loot vs 3", &loot).unwrap_err(), ErrorKind::TableWithTarget);
    assert_eq!(read("1d20 + hoard", &loot).unwrap_err(), ErrorKind::NotATerm);
}

#[test]
fn rows_that_ask_for_too_much_are_left_unrolled_and_the_entry_still_replays() {
    let long = format!("[[{}]]", ["1d6"; 200].join("+")).repeat(100);
    for text in ["[[100#1d6]]".repeat(9), "[[1d6]]".repeat(400), "[[1000d6]]".repeat(20), long] {
        let big = table("big", "1d1", &[(1, 1, &text)], &[]);
        let (command, throws) = read("2#big", &big).unwrap().unfold(&mut Seeded::new(1)).unwrap();
        assert!(said(&command, &throws, 0).contains('?') && command.recipes().count() <= limits::NESTED_ROLLS + 2);
        let record = Record::new(&command, &throws);
        assert!(record.replay(&Command::read_stored(&record.notation).unwrap()).is_some());
    }
}

#[test]
fn cycles_and_chains_that_are_too_deep_are_named() {
    let heading = |name: usize, links: &[usize]| {
        let links = links.iter().map(usize::to_string).collect();
        Heading { name: name.to_string(), key: name.to_string(), links, ..Heading::default() }
    };
    let names = |text: &str| text.split(' ').map(String::from).collect();
    let chain: Vec<_> = (0..=DEPTH).map(|name| heading(name, &[name + 1, name + 2])).collect();
    assert_eq!(reached_from(&chain, [1]).unwrap().len(), DEPTH);
    for roots in [vec![0], vec![4, 1, 0]] {
        assert_eq!(reached_from(&chain, roots), Err(Tangle::TooDeep(names("0 1 2 3 4 5 6 7 8"))));
    }
    let ring = [heading(0, &[1]), heading(1, &[2]), heading(2, &[1])];
    assert_eq!(reached_from(&ring, [0]), Err(Tangle::Cycle(names("1 2 1"))));
    // A campaign's table does not see a personal one, so these two make no ring.
    let scopes = [Heading { is_personal: true, ..heading(0, &[1]) }, heading(1, &[0])];
    assert_eq!(reached_from(&scopes, [0]), Ok(vec![(1, vec![]), (0, vec![1])]));
}

#[test]
fn word_dice_are_read_as_people_type_them() {
    for (text, usual) in [
        ("coin", "coin"),
        ("3 coins", "3#coin"),
        ("Pièce", "coin"),
        ("3d{sword,shield,skull}", "3d{sword, shield, skull}"),
        ("D{⚔️, 🛡️, 1️⃣,}", "d{⚔️, 🛡️, 1️⃣}"),
        ("d{+,-,0}", "d{+, -, 0}"),
        ("d{1, 2, 3 orcs}", "d{1, 2, 3 orcs}"),
        ("pick tavern, docks, temple", "d{tavern, docks, temple}"),
        ("pick: left or right", "d{left, right}"),
        ("2#pick a, b, or c # way", "2d{a, b, c}"),
        ("pick hit or miss, run", "d{hit or miss, run}"),
        ("1d6 # first; coin", "1d6; coin"),
        ("3d{1,2}", "3d{1,2}"),
    ] {
        assert_eq!(Command::read(text).map(|command| command.usual()), Ok(usual.to_owned()), "{text}");
    }
    for (text, kind) in [
        ("pick tavern docks", ErrorKind::TooFewFaces),
        ("d{a,,b}", ErrorKind::TooFewFaces),
        ("d{a,b", ErrorKind::Unclosed),
        ("0d{a,b}", ErrorKind::ZeroDice),
        ("101d{a,b}", ErrorKind::TooManyResults),
        ("60#coin; 60#coin", ErrorKind::TooManyResults),
        ("coin+1", ErrorKind::WordsAsNumbers),
        ("d{a,b} + d{c,d}", ErrorKind::WordsAsNumbers),
        ("d{a,b} vs 2", ErrorKind::WordsAsNumbers),
    ] {
        assert_eq!(Command::read(text).map(drop).map_err(|error| error.kind), Err(kind), "{text}");
    }
    assert_eq!(Command::read("pick tavern docks").unwrap_err().fixes, ["pick tavern, docks"]);
    assert!(["coin", "pick", "pick lock", "coin purse"].into_iter().all(is_free_name));
}

#[test]
fn the_chance_of_a_tally_is_its_share_of_all_throws() {
    let mut counts: std::collections::HashMap<Vec<String>, (u32, Figure)> = Default::default();
    for faces in (0..64).map(|n| [n % 4 + 1, n / 4 % 4 + 1, n / 16 + 1]) {
        let (command, throws) = Command::read("3d{a,b,a,c}").unwrap().unfold(&mut Faces::new(&faces)).unwrap();
        let mut tally: Vec<_> = said(&command, &throws, 0).split(", ").map(String::from).collect();
        tally.sort();
        let chance = tally_chance(command.parts[0].oracle.as_ref().unwrap().answers.iter().flatten(), 4);
        counts.entry(tally).or_insert((0, chance)).0 += 1;
    }
    assert_eq!(counts.len(), 10);
    assert!(counts.into_values().all(|(ways, chance)| Some(chance) == ratio(ways, 64)));
}

fn outline(command: &Command) -> String {
    let part = |part: &Part| match &part.around {
        Some(Around { before, after }) => format!("{before}<{part}>{after}"),
        None => part.to_string(),
    };
    command.parts.iter().map(part).collect()
}

#[test]
fn a_sentence_is_told_from_notation_in_double_brackets() {
    for (text, wanted) in [
        ("I swing [[1d20+5]] for [[1d8+dex]]!", "I swing <1d20 + 5> for <1d8 + 4>!"),
        ("/roll Wow; it burns [[2d6[fire]]] # ouch", "Wow; it burns <2d6> # ouch"),
        ("[[1d20]] and [[loot]]", "<1d20> and <oracle 1d8>"),
        ("pick up [[coin]], then run", "pick up <oracle 1d2>, then run"),
        ("pick the lock: I get [[1d20]], then run", "pick the lock: I get <1d20>, then run"),
        ("pick [[pick a, b]] up", "pick <oracle 1d2> up"),
        ("pick [[1d6]] gold, a sword", "oracle 1d2"),
        ("pick a sword, a map or [[1d6]] gold", "oracle 1d3"),
        ("pick: a bag of [[1d6]] gems, a sword", "oracle 1d2"),
        ("d{a bag of [[1d6]] gems, a sword}", "oracle 1d2"),
        ("see [[[1d4; 1d6]]]", "see [<1d4>, <1d6>]"),
        ("[[1d20+5]] to hit", "1d20 + 5"),
        ("[[1d6]]+2", "1d6 + 2"),
        ("1d20 # then [[1d6]]", "1d20"),
    ] {
        assert_eq!(read(text, &loot()).map(|command| outline(&command)), Ok(wanted.to_owned()), "{text}");
    }
    assert!(Command::read("p I hide [[1d20]]").unwrap().private);
    let error = Command::read("I roll [[1d6]] and [[20]] now").unwrap_err();
    assert_eq!((error.span.start, error.fixes), (21, vec!["I roll [[1d6]] and [[d20]] now".to_owned()]));
    for (text, kind) in [
        ("I hide [[p 1d20]]".to_owned(), ErrorKind::AudienceInText),
        ("so [[ ]]".to_owned(), ErrorKind::Empty),
        ("a [[d4]] ".repeat(26), ErrorKind::TooManyHoles),
    ] {
        assert_eq!(Command::read(&text).unwrap_err().kind, kind, "{text}");
    }
    assert_eq!(Command::read(&"a [[d4]] ".repeat(25)).unwrap().parts.len(), 25);
}

#[test]
fn the_dice_of_a_message_are_found_and_a_long_one_is_cut_to_fit() {
    let found = |message: &str| Command::sentences_in(message, &Names::default()).map(|[whole, _]| whole);
    for (message, wanted) in [
        ("Roll 1d20 + 5 with advantage, then\n**2d6+3**.", "Roll [[1d20 + 5 with advantage]], then [[2d6+3]]."),
        ("It is ||the duke, for 2d6||", "[[2d6]]"),
        ("(d20) and 8d6!", "([[d20]]) and [[8d6]]!"),
        ("4dF, or 3d6 vs 12 maybe", "[[4dF]], or [[3d6 vs 12]] maybe"),
        ("Only [[1d4]], not 2d6", "Only [[1d4]], not 2d6"),
        ("Me:\n- 1d20+5\n- 1d8+3\n> 10 feet", "Me: - [[1d20+5]] - [[1d8+3]] > 10 feet"),
        ("Roll 1d20 + dex now", "Roll [[1d20 + dex]] now"),
        ("Attack with advantage: 1d20+5, 1d8", "Attack with advantage: [[1d20+5 advantage]], [[1d8]]"),
        ("||so [[1d6 # the butler]] [[1d4 did it]]||", "[[1d6]] [[1d4]]"),
        ("a slip, 1d0 here", "a slip, [[1d0]] here"),
    ] {
        assert_eq!(found(message).as_deref(), Some(wanted));
    }
    assert_eq!(found("In 3 days, add 20 to https://a.example/d20 d'abord"), None);
    let long =
        found(&format!("{0}she hits [[1d20]] hard {0}for [[1d8]] damage {0}", "so it went ".repeat(110))).unwrap();
    assert!(long.contains("she hits [[1d20]] hard") && long.contains("for [[1d8]] damage"), "{long}");
    assert!(Command::read_sentence(&long, &Names::default()).is_ok());
}

#[test]
fn a_cards_chance_is_the_same_whichever_card_is_face_down() {
    let chance = |left: [&str; 3], face_down: &str| {
        let pile = Pile { left: left.into(), face_down: vec![face_down] };
        let (command, throws) = Command::draw(1, "d", 2).unwrap().deal(pile, false, &mut Faces::new(&[1, 1])).unwrap();
        assert_eq!([0, 1].map(|place| said(&command, &throws, place)), ["orc", "elf"]);
        command.parts.iter().map(|part| part.answer_chances(&Budget::stats()).concat()).collect::<Vec<_>>().concat()
    };
    assert_eq!(chance(["orc", "elf", "orc"], "imp"), [ratio(2, 4), ratio(1, 3)]);
    assert_eq!(chance(["orc", "elf", "imp"], "orc"), [ratio(2, 4), ratio(1, 3)]);
    assert_eq!(Stock::ALL.map(|(_, stock)| stock.cards().len()), [52, 54, 78]);
}

proptest! {
    #[test]
    fn whatever_is_read_replays_from_the_log_with_its_words(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "[[", "]]", "[", "]", "[[1d6]]", "[[loot]]", "loot", "coin", "pick ", "d{", "}", ",", " or ", "é", "🎲", " ",
            "2#", ";", "#", "+1", "p ", "`", "/r ", "2d6[fire]", "d20 adv", "hoard",
        ]), 1..8),
        seed: u32,
    ) {
        let text = pieces.concat();
        let _found = Command::sentences_in(&text, &Names::default());
        let loot = loot();
        if let Ok(command) = read(&text, &loot) {
            let first = command.to_string();
            let (command, throws) = command.unfold(&mut Seeded::new(seed)).unwrap();
            let record = Record::new(&command, &throws);
            let words = serde_json::to_string(&command.words()).unwrap();
            let mut stored = Command::read_stored(&record.notation).unwrap();
            stored.put_back(serde_json::from_str(&words).unwrap(), &[]);
            prop_assert!(record.replay(&stored).is_some());
            prop_assert_eq!(serde_json::to_string(&stored.words()).unwrap(), words);
            prop_assert_eq!(stored.folded(std::slice::from_ref(&loot.heading)).unwrap().to_string(), first);
        }
    }
}
