use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::notation::{Bounds, canonical, formula};
use crate::engine::roll::{self, Seeded};

/// Each roll of a command as `repeat#notation|label`.
fn command(text: &str) -> Result<String, Error> {
    let rolls = split(text, &|_| false)?.segments.into_iter().map(|segment| {
        let reading = read(text, segment.body, &mut NoNames)?;
        let repeat = if segment.repeat > 1 { format!("{}#", segment.repeat) } else { String::new() };
        let labels = reading.label.iter().map(String::as_str).chain(segment.label.map(|label| label.of(text)));
        Ok(labels.fold(format!("{repeat}{}", reading.formula), |roll, label| format!("{roll}|{label}")))
    });
    Ok(rolls.collect::<Result<Vec<_>, Error>>()?.join("; "))
}

#[track_caller]
fn reads(cases: &[(&str, &str)]) {
    let read = |&(typed, _): &(&str, &str)| command(typed).unwrap_or_else(|error| format!("{error:?}"));
    let wrong: Vec<_> = cases.iter().filter(|case| read(case) != case.1).map(|case| (case, read(case))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn reads_dice_as_people_type_them() {
    reads(&[
        ("D%", "1d100"),
        ("2 D 6 + 1 d 4", "2d6 + 1d4"),
        ("1 d20+2 d6", "1d20 + 2d6"),
        ("roll 1d20=>15", "1d20 vs 15"),
        ("1d\u{200b}20\u{a0}+\u{202f}5", "1d20 + 5"),
        ("/roll dice: 1d20+4", "1d20 + 4"),
        ("!r `2d6 # fire`", "2d6|fire"),
        ("[[1d6+1]]*[[1d4]]", "(1d6 + 1) * 1d4"),
        ("[[1d20+5 adv]]", "2d20kh1 + 5"),
        ("8d6 ÷ 2", "8d6 / 2"),
        ("8d6//2", "8d6 / 2"),
        ("1d6--2", "1d6 - -2"),
        ("3d6 x 10", "3d6 * 10"),
        ("(1d6+1)x2", "(1d6 + 1) * 2"),
        ("3xd20", "3#1d20"),
        ("1d20;", "1d20"),
        ("p 1d20", "1d20"),
    ]);
}

#[test]
fn reads_modifiers_in_any_order_and_spelling() {
    reads(&[
        ("4d6 keep highest 3", "4d6kh3"),
        ("4d6 keep the 3 lowest", "4d6kl3"),
        ("4d6 kh 3", "4d6kh3"),
        ("4d6 min 2 kh3", "4d6min2kh3"),
        ("1d20 min 10 adv", "2d20min10kh1"),
        ("1d20 + 2 d6", "1d20 + 2d6"),
        ("4d6 keep highest three", "4d6kh3"),
        ("4d6 drop two lowest", "4d6dl2"),
        ("5d10cs>=8df=1", "5d10t8f=1"),
        ("2d20kh1 dis", "1d20"),
        ("4d6+2 d1", "4d6dl1 + 2"),
        ("5d6+2 k4+1", "5d6kh4 + 2 + 1"),
        ("8d6d4", "8d6dl4"),
        ("4d6sdkh3r1!", "4d6ro<=1!kh3sd"),
        ("1d8r2r4r<2", "1d8ro=2ro=4ro<2"),
        ("4d6!pl1", "4d6!dl1"),
        ("4d6!p9", "4d6!p>=9"),
        ("4dFr-1min0", "4dFro<=-1min0"),
        ("4dFkh2", "4dFkh2"),
        ("2dd66", "2dd66"),
        ("(1d4)d(1d6+1)", "(1d4)d(1d6 + 1)"),
        ("{1d8!, 1d6!} kh1", "{1d8!, 1d6!}kh1"),
        ("floor(1d6*3/2)", "1d6 * 3 / 2"),
        ("4d6[str]kh3+2[bonus]", "4d6kh3 + 2"),
    ]);
}

#[test]
fn reads_mixed_keeps_patterns_ranges_and_arithmetic() {
    reads(&[
        ("(2d6+1d8)kh2", "{1d6, 1d6, 1d8}kh2"),
        ("{2#4d6k3, 1d20}kh1", "{4d6kh3, 4d6kh3, 1d20}kh1"),
        ("1d4 # a; {2#1d6}kl1", "1d4|a; {1d6, 1d6}kl1"),
        ("SETS(5d6)+run(5d6s)", "sets(5d6) + run(5d6s)"),
        ("3d6 between 8 and 13", "3d6 between +8 and +13"),
        ("3d6 entre 8 et 10+3 pile", "3d6 between +8 and +13|pile"),
        ("3d6 between +8 and +13", "3d6 between +8 and +13"),
        ("8<=3d6<=13", "3d6 between +8 and +13"),
        ("7 < 3d6+1 < 14", "3d6 + 1 between +8 and +13"),
        ("3d6 between 2 orcs", "3d6|between 2 orcs"),
        ("1d20 vs 10+3", "1d20 vs 13"),
        ("1d20 dc 8 + 2*3 orc", "1d20 vs 14|orc"),
        ("1d100<=61/2", "1d100 <= 30"),
        ("6d6kh(2+2)", "6d6kh4"),
        ("6d10r(1+1)t(max(7,8))", "6d10ro<=2t8"),
        ("max(4,2)d10", "(max(4, 2))d10"),
    ]);
    let refusals = [
        ("(2d6+3)kh1", ErrorKind::MixedKeep),
        ("(2d6!+1d8)kh1", ErrorKind::MixedKeep),
        ("{0#1d6}", ErrorKind::RepeatCount),
        ("{100#{100#{100#1d6}}}", ErrorKind::GroupTooLarge),
        ("sets(5d6!)", ErrorKind::PatternDice),
        ("run(2d6+1d8)", ErrorKind::PatternDice),
        ("3d6 between 13 and 8", ErrorKind::EmptyRange),
        ("3d6 dex between 8 and 13", ErrorKind::NotationInLabel),
        ("8<=3d6", ErrorKind::CheckTarget),
        ("1d20 dc 15 +2", ErrorKind::NotationInLabel),
        ("1d20 vs 10/0", ErrorKind::NotationInLabel),
        ("5d10>=8+2", ErrorKind::CheckTarget),
    ];
    for (text, kind) in refusals {
        assert_eq!(command(text).unwrap_err().kind, kind, "{text}");
    }
}

#[test]
fn tells_counts_from_checks() {
    reads(&[
        ("5d10>=8", "5d10t8"),
        ("5d10>7f1", "5d10cs>7f1"),
        ("5d10!>=8", "5d10!>=8"),
        ("5d10! >=8", "5d10!t8"),
        ("5d10t8 vs 3", "5d10t8 vs 3"),
        ("5d10t8>=3", "5d10t8 vs 3"),
        ("5d10t8+2", "5d10t8 + 2"),
        ("3d10t8+1d10t8", "3d10t8 + 1d10cs>=8"),
        ("3d6<=10", "3d6 <= 10"),
        ("(3d6)<=5", "(3d6) <= 5"),
        ("4d6>=4k1", "4d6kh1 vs 4"),
        ("2d20>=15 adv", "2d20kh1 vs 15"),
        ("1d20 t15 adv", "2d20kh1 vs 15"),
        ("1d20+5 dd15", "1d20 + 5 vs 15"),
        ("1d20+5dc15", "1d20 + 5 vs 15"),
        ("1d20+5 vs AC 15", "1d20 + 5 vs 15"),
        ("(1d20+7>=15)*(2d6+4)", "(1d20 + 7 vs 15) * (2d6 + 4)"),
    ]);
}

#[test]
fn keeps_labels_as_typed() {
    reads(&[
        ("1d20 disarm", "1d20|disarm"),
        ("1d20 de force", "1d20|de force"),
        ("1d20+1 d'attaque", "1d20 + 1|d'attaque"),
        ("1d20+1 dex", "1d20 + 1|dex"),
        ("2d6 max damage", "2d6|max damage"),
        ("3d6 xp", "3d6|xp"),
        ("1d20 adv-sneak", "2d20kh1|sneak"),
        ("1d20 sans bouclier avec avantage", "2d20kh1|sans bouclier"),
        ("1d20 not hidden, advantage", "2d20kh1|not hidden"),
        ("1d20 # invisibility gm", "1d20|invisibility gm"),
        ("1d20+5 ma 2e attaque", "1d20 + 5|ma 2e attaque"),
        ("1d20 dis-lui", "1d20|dis-lui"),
        ("1d20 adv/dis", "1d20"),
        ("1d20 best guess", "1d20|best guess"),
        ("1d20 attack 2", "1d20|attack 2"),
        ("1d20 2nd attack", "1d20|2nd attack"),
        ("1d20 lower the bridge", "1d20|lower the bridge"),
        ("1d100 Spot Hidden", "1d100|Spot Hidden"),
        ("1d20+2 fort", "1d20 + 2|fort"),
        ("1d20 vs goblin", "1d20|vs goblin"),
        ("1d20+5, Stealth (advantage)", "2d20kh1 + 5|Stealth"),
        ("1d20 attack with DÉSAVANTAGE again", "2d20kl1|attack again"),
        ("1d20+5 w/ adv", "2d20kh1 + 5"),
        ("1d20 <@12> 🔥", "1d20|<@12> 🔥"),
        ("1d20 # hit; then run; 3 goblins", "1d20|hit; then run; 3 goblins"),
        ("1d20 # a; 2#adv d20 # b; 4dF", "1d20|a; 2#2d20kh1|b; 4dF"),
    ]);
}

#[test]
fn refusals_name_the_place_and_a_fix() {
    use ErrorKind::*;
    let cases = [
        ("1d20+", ExpectedValue, "+", "1d20"),
        ("(1d6", Unclosed, "(", "(1d6)"),
        ("2d", MissingSides, "2d", "2d6"),
        ("1d6*1.5", Decimal, "1.5", "1d6*3/2"),
        ("1d6*1,5", Decimal, ",5", ""),
        ("4d6—2", LongDash, "—", "4d6-2"),
        ("4d6 — 2", LongDash, "—", "4d6 - 2"),
        ("2d6fire", Unexpected, "fire", "2d6 # fire"),
        ("1d6²", Unexpected, "²", "1d6"),
        ("1d20+5!", Unexpected, "!", "1d20+5"),
        ("stealth 1d20+5", UnknownWord, "stealth", "1d20+5 stealth"),
        ("1d10x10", AmbiguousTimes, "x", "1d10*10"),
        ("8d6 d4", MissingPlus, "d4", "8d6 + d4"),
        ("1d20 2d6", MissingPlus, "2d6", "1d20+2d6"),
        ("5d6+2 d2", AmbiguousDrop, "2 d2", "5d6+2 dl2"),
        ("5d10 ! t8", SpacedBang, "!", "5d10! t8"),
        ("1d20 attack +5", NotationInLabel, "+5", "1d20+5 attack"),
        ("1d20 attack - 5", NotationInLabel, "- 5", "1d20- 5 attack"),
        ("4d6 stats kh3", NotationInLabel, "kh3", "4d6kh3 stats"),
        ("1d20 dc 15 +2", NotationInLabel, "+2", "1d20 vs 15+2"),
        ("1d20 5", NumberAfterDice, "5", "1d20 + 5"),
        ("1d20 plus 5", NumberAfterDice, "plus", "1d20 + 5"),
        ("1d20 advantge", MisspeltAdvantage, "advantge", "1d20 advantage"),
        ("1d20 pas d'avantage", NegatedAdvantage, "pas d'avantage", "1d20"),
        ("1d20 w/o adv", NegatedAdvantage, "w/o adv", "1d20"),
        ("2d6 advantage", NoD20, "advantage", "3d6kh2"),
        ("2d6+3 t10", TargetAfterSum, "t10", "2d6+3 vs 10"),
        ("2d6t10", UnreachableCount, "t10", "2d6 vs 10"),
        ("1d20 seed:7", OptionInText, "seed:7", ""),
        ("1d4; 4d6dl1 6 times", RuleInWords, "6 times", "1d4; 6#4d6dl1"),
        ("1d20+5 d4", MissingPlus, "d4", "1d20+5 + d4"),
        ("2d6 d acide", NotationInLabel, "d", "2d6 # d acide"),
        ("8d6 max 3 targets", NotNotation, "max", "8d6 # max 3 targets"),
        ("4d10 b4", NotNotation, "b4", "4d10 # b4"),
        ("4d6p1", NotNotation, "p1", ""),
        ("5d10t8sf=1", NotNotation, "sf=1", ""),
        ("1d20 attack plus 5", NotNotation, "plus", ""),
        ("1d20 attack +dex", NotNotation, "+dex", ""),
        ("1d20+5[adv]", NotNotation, "[adv]", "1d20+5 adv"),
        ("1d20 dés-avantage", MisspeltAdvantage, "dés-avantage", "1d20 désavantage"),
        ("1d20 dis advantage", MisspeltAdvantage, "dis advantage", "1d20 disadvantage"),
        ("1d20 no more advantage", NegatedAdvantage, "no more advantage", "1d20"),
        ("4d6-L", UnknownWord, "L", "4d6dl1"),
        ("1d20 don't have adv", NegatedAdvantage, "t have adv", ""),
        ("{5d6!!}>8", ModifierWithoutDice, ">8", ""),
        ("-d%", NoD20, "-", ""),
        ("1d20 vs 1d20", CheckTarget, "1d20", ""),
        ("1d20>=10 dc 12", TwoChecks, "dc 12", ""),
        ("5d10f1", CountWithoutTarget, "f1", ""),
        ("2 dice", NoDice, "2 dice", ""),
        ("1d6rr5!", EndlessExplosion, "1d6rr5!", ""),
        ("1d(1d6)!", EndlessExplosion, "1d(1d6)!", ""),
        ("(1d6!)d6", TooManyDice, "(1d6!)d6", ""),
        ("(1d4-2)d6", ZeroDice, "(1d4-2)d6", ""),
        ("1d6/(1d4-1)", DivisorZero, "1d4-1", ""),
        ("round(1d6/2/3)", NotOneDivision, "round(1d6/2/3)", ""),
        ("1d6!*100000000000000", TooLarge, "1d6!*100000000000000", ""),
    ];
    let wrong = cases.into_iter().filter_map(|case| {
        let (typed, kind, place, fix) = case.clone();
        let got = command(typed);
        let fits = |error: &Error| {
            (error.kind.clone(), error.span.of(typed)) == (kind, place)
                && (fix.is_empty() || error.fixes.first().is_some_and(|first| first == fix))
        };
        (!got.as_ref().is_err_and(fits)).then(|| format!("{case:?}: {got:?}\n"))
    });
    assert_eq!(wrong.collect::<String>(), "");
}

#[test]
fn bounds_are_the_totals_that_can_be_rolled() {
    let cases = [
        ("3d6!kh2", Some(2), Some(12)),
        ("3d6!kl2", Some(2), Some(10)),
        ("3d6!dl1", Some(2), None),
        ("1d6xo", Some(1), Some(12)),
        ("2d6!-1d4", Some(-2), None),
        ("1d6!-1d6!", None, None),
        ("6d10t7f1", Some(-6), Some(6)),
        ("5d10!t8", Some(0), None),
        ("5d10!!t8", Some(0), Some(5)),
        ("1d6!!max9", Some(1), Some(9)),
        ("4d6rr1kh3", Some(6), Some(18)),
        ("(1d4-1)d6", Some(0), Some(18)),
        ("12/1d6!", Some(0), Some(12)),
    ];
    for (text, low, high) in cases {
        assert_eq!(formula(text).unwrap().expr.bounds(), Bounds { low, high }, "{text}");
    }
}

#[test]
fn a_fix_never_drops_what_was_asked_for() {
    assert_eq!(command("4d6dl1 x6").unwrap_err().fixes, ["4d6dl1*6", "6#4d6dl1"]);
    assert!(command("1d20%2").unwrap_err().fixes.is_empty());
}

#[test]
fn the_longest_chains_of_operators_fit_the_stack() {
    assert_eq!(formula(&format!("1d6{}", "*1".repeat(101))).unwrap_err().kind, ErrorKind::TooManyProducts);
    for (operator, count, total) in [("*1", 100, 4), ("/1", 100, 4), ("+1", 498, 502)] {
        let text = format!("1d6{}", operator.repeat(count));
        let formula = formula(&text).unwrap();
        assert_eq!(roll::roll(&formula.expr, &mut Seeded::new(42)).unwrap().total, total);
        assert_eq!(formula.to_string().replace(' ', ""), text);
    }
}

fn config() -> ProptestConfig {
    ProptestConfig { cases: 4_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn notation() -> impl Strategy<Value = String> {
    let modifier = "(k[hlm][12]|d[lh]1|r[or](<=|=|>)[1-4]|(!|!!|!p|xo)(>=[2-6]|=1)?|m(in|ax)[1-7]|cs(>=|<|=)[1-6](f1)?(ds6)?|t[2-6]|sd?)";
    let pool =
        (r"([1-4]|\(1d3\)|\(1d2-1\))d([2-6]|F|00|d23|\{-1,0,2,2\}|\(1d3\+1\))", prop::collection::vec(modifier, 0..3));
    let leaf = prop_oneof![3 => pool.prop_map(|(dice, modifiers)| dice + &modifiers.concat()), 1 => "[0-9]"];
    leaf.prop_recursive(3, 8, 2, |inner| {
        let shapes = [
            "A+B",
            "A-B",
            "A*B",
            "A/B",
            "-(A)",
            "(A)-(B)",
            "max(A,B)",
            "abs(A)",
            "{A,B}kl1",
            "ceil((A)/3)",
            "(A<=3)",
            "(A vs 3)",
            "((A)>3)",
        ];
        (prop::sample::select(shapes.to_vec()), inner.clone(), inner)
            .prop_map(|(shape, a, b)| shape.replacen('B', &b, 1).replacen('A', &a, 1))
    })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn canonical_text_reads_as_the_same_roll(text in notation(), check in "( vs 4| <= 2| > 3)?", seed: u32) {
        if let Ok(first) = formula(&(text + &check)) {
            let again = formula(&first.to_string());
            prop_assert!(again.is_ok(), "{first}: {again:?}");
            let again = again.unwrap();
            prop_assert_eq!((again.to_string(), again.check), (first.to_string(), first.check));
            let [before, after] = [&first, &again].map(|formula| roll::roll(&formula.expr, &mut Seeded::new(seed)).unwrap());
            prop_assert_eq!(&before, &after);
            prop_assert_eq!(formula(&first.usual()).unwrap().to_string(), first.to_string());
            let stored = canonical::read(&first.to_string()).unwrap();
            prop_assert_eq!((stored.to_string(), stored.check, stored.cost()), (first.to_string(), first.check, first.cost()));
            prop_assert_eq!(&before, &roll::roll(&stored.expr, &mut Seeded::new(seed)).unwrap());
            let Bounds { low, high } = first.expr.bounds();
            prop_assert!((low.unwrap_or(i64::MIN)..=high.unwrap_or(i64::MAX)).contains(&before.total), "{first}");
        }
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_real_place(
        text in r"(\PC|[0-9]{1,20}|[dkhlrtxe!;# ]|[-+*/(){},<>=.`\[\]]|1d6|d20|adv|dc|max|drop lowest|９|—){0,14}",
    ) {
        if let Err(error) = command(&text) {
            prop_assert!(text.get(error.span.start..error.span.end).is_some(), "{error:?}");
        }
    }
}
