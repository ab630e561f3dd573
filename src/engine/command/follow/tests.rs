use std::collections::BTreeMap;

use dashu_ratio::RBig;

use super::*;
use crate::engine::command::Recipe;
use crate::engine::games::{Problem, catalog};
use crate::engine::odds::{Budget, Figure};
use crate::engine::roll::{Faces, Odometer, Seeded};

fn rolled(text: &str, faces: &[u32]) -> (Command, Vec<Vec<Throw>>) {
    let command = Command::read(text).unwrap();
    let mut source = Faces::new(faces);
    let throws = command.roll(&mut source).unwrap();
    assert_eq!(source.left.len(), 0, "{text} takes fewer faces");
    (command, throws)
}

fn followed(text: &str, faces: &[u32], step: &str) -> Result<Command, Unfollowable> {
    let (command, throws) = rolled(text, faces);
    command.follow(&throws, &step.parse()?)
}

/// Holds the odds to every continuation. Those that run on too long may count either way, and their chance is returned.
fn assert_odds_match_roller(recipe: &Recipe, rarest: u32) -> RBig {
    let mut odometer = Odometer::new(rarest);
    let mut totals = BTreeMap::<i64, RBig>::new();
    let mut outcomes = BTreeMap::<String, RBig>::new();
    let mut unfinished = RBig::ZERO;
    loop {
        let throw = recipe.roll(&mut odometer);
        let chance = RBig::from_parts(1.into(), odometer.one_in().into());
        match throw {
            Ok(throw) => {
                *outcomes
                    .entry(throw.outcome.map(|outcome| outcome.key.to_string()).unwrap_or_default())
                    .or_default() += &chance;
                *totals.entry(throw.total).or_default() += chance;
            }
            Err(_) => unfinished += chance,
        }
        if !odometer.advance() {
            break;
        }
    }
    let budget = Budget::unlimited();
    let assert_near = |figure: Option<Figure>, counted: &RBig| {
        let exact = figure.and_then(Figure::into_exact).unwrap_or_else(|| panic!("{recipe} has no exact odds"));
        assert!(*counted <= exact && exact <= counted + &unfinished, "{recipe}: {exact}, but {counted} were counted");
    };
    for (total, counted) in totals.iter().take(12) {
        assert_near(recipe.chances(*total, &budget).map(|chances| chances.exactly), counted);
    }
    for (outcome, chance) in recipe.outcomes(&budget) {
        assert_near(chance, outcomes.get(&*outcome.key).unwrap_or(&RBig::ZERO));
    }
    unfinished
}

#[test]
fn each_step_makes_this_canonical_text() {
    for (text, faces, step, expected) in [
        ("5d6", &[3, 2, 4, 1, 1][..], "reroll 5, 2", "5d6 holding 3,_,4,1"),
        ("2d6", &[3, 2], "Reroll 1 2", "2d6"),
        ("2d6!", &[6, 2, 1], "reroll 3", "2d6! holding 6+2"),
        ("2d6!", &[6, 2, 1], "reroll 2", "2d6! holding _,1"),
        ("1d20+5", &[7], "add d4", "1d20 + 5 + 1d4 holding 7"),
        ("1d20", &[7], "add -2", "1d20 - 2 holding 7"),
        ("1d20 vs 1d20+1", &[7, 9], "add 1d6", "1d20 + 1d6 versus 1d20 + 1 holding 7/9"),
        ("attack +7 2d6", &[9, 1, 5], "add 1d6", "attack 1d20 + 7 + 1d6 damage 2d6 holding 9/1,5/1,5"),
        ("attack +7 2d6", &[9, 1, 5], "reroll 2", "attack 1d20 + 7 damage 2d6 holding 9/_,5/_,5"),
        ("attack +7 d8+2d6", &[9, 7, 1, 5], "reroll 1", "attack 1d20 + 7 damage 1d8 + 2d6 holding /7,1,5/7,_,1,5"),
        ("attack +7 d8+d6", &[20, 7, 8, 1, 5], "reroll 1", "attack 1d20 + 7 damage 1d8 + 1d6 holding /7,1/7,8,1,5"),
        ("attack +7 damage (1d2)d6", &[9, 1, 5], "reroll 1", "attack 1d20 + 7 damage (1d2)d6 holding /1,5"),
        (
            "attack +0 d8 oncrit d4",
            &[20, 7, 8, 3],
            "damage 1d6",
            "attack 1d20 + 0 damage 1d8 + 1d6 oncrit 1d4 holding 20/7/7,8,_,_,3",
        ),
        ("1d20+5 vs 15", &[12], "Damage 2d6+3 fire", "attack 1d20 + 5 ac 15 damage 2d6 + 3 holding 12"),
        ("pf2 +7 dc 18", &[12], "damage d8", "pf2 +7 dc 18 damage 1d8 holding 12"),
        (
            "save +0 dc 9 2d6 targets 2",
            &[3, 9, 1, 5],
            "reroll 3",
            "save 1d20 + 0 dc 9 targets 2 damage 2d6 holding 3/9/_,5",
        ),
        ("2#1d6; 2d4", &[3, 5, 1, 2], "3: reroll 1", "1d6 holding 3; 1d6 holding 5; 2d4 holding _,2"),
        ("1d6", &[3], "1: add 1", "1d6 + 1 holding 3"),
        ("mosh 30", &[45], "panic 5", "moshpanic 5"),
        ("sw d8", &[3, 2], "benny", "sw@3 d8 best_before 3 dc 4"),
        ("attack +2 1d8 ac 15", &[9], "add 1d6", "attack 1d20 + 2 + 1d6 ac 15 damage 1d8 holding 9"),
        ("v5 4 h1", &[2, 7, 3, 1], "willpower 1 3", "v5 4 h1 holding _,7|1"),
        ("alien 2 s1", &[6, 3, 4], "push", "alien 2 s2 holding 6"),
        ("alien 1 s1", &[6, 1], "panic", "panic 1"),
        ("coc 60", &[7, 2], "luck", "coc@3 60 luck_spent 12 holding 7|2"),
        ("pf2 +7 +1d4", &[3, 2], "hero", "pf2 +7 +1d4 holding |2"),
    ] {
        let next = followed(text, faces, step).unwrap().to_string();
        assert_eq!(next.replace(" dc 1 ", " "), expected, "{text}, then {step}");
    }
}

#[test]
fn a_step_that_the_roll_does_not_allow_names_its_cause() {
    use Unfollowable::*;
    let offers = |keys: &[&str]| NotOffered(keys.iter().map(|key| (*key).to_owned()).collect());
    for (text, faces, step, cause) in [
        ("2#1d6", &[1, 2][..], "reroll 1", WhichRoll(2)),
        ("1d6; 1d4", &[1, 2], "3: reroll 1", WhichRoll(2)),
        ("1d6; 1d4", &[1, 2], "0: reroll 1", Unreadable),
        ("11#1d6", &[1; 11], "1: reroll 1", TooManyRolls),
        ("101d1", &[1; 101], "reroll 1", TooManyDice),
        ("attack +2 1d8 ac 15", &[3], "damage 1d6", CannotDamage),
        ("attack +2 damage (1d2)d8", &[3, 1, 1], "damage 1d6", CannotDamage),
        ("2d6", &[1, 2], "damage 1d6", CannotDamage),
        ("1d20", &[9], "damage", NotDamage),
        ("1d20", &[9], "damage 1d6 vs 3", NotDamage),
        ("1d20", &[9], "damage 1d6 crit", NotDamage),
        ("1d20", &[9], "damage 1d6 sneak", NotDamage),
        ("1d20", &[9], "damage 1d6 1d4", NotDamage),
        ("1d20 vs 1d20", &[1, 2], "reroll 2", NotThisDie(2)),
        ("fabula d6 d6", &[2, 3], "bond 4", ChooseOne(vec![1, 2, 3])),
        ("fabula d6 d6", &[2, 3], "bond", ChooseOne(vec![1, 2, 3])),
        ("2d6", &[1, 2], "reroll", PickCount(2)),
        ("2d6", &[1, 2], "reroll 3", NotThisDie(3)),
        ("2d6", &[1, 2], "reroll 0", NotThisDie(0)),
        ("2d6", &[1, 2], "reroll 1d6", Unreadable),
        ("2d6", &[1, 2], "add 1d4+1", Unreadable),
        ("2d6", &[1, 2], "add 0", CannotAdd),
        ("2d6", &[1, 2], "add 1d0", CannotAdd),
        ("2d6", &[1, 2], "add -2147483648d6", CannotAdd),
        ("2d6", &[1, 2], "push", offers(&["reroll", "add"])),
        ("(1d2)d6", &[1, 2], "reroll 1", NotThisDie(1)),
        ("v5 5 h1", &[1; 5], "willpower 5", NotThisDie(5)),
        ("v5 5 h1", &[1; 5], "willpower 1 2 3 4", PickCount(3)),
        ("v5 2", &[1; 2], "add 1", CannotAdd),
        ("yze 2", &[1, 2], "push 1", NothingToPick),
        ("yze 2", &[6, 6], "push", offers(&["reroll", "add", "damage"])),
        ("alien 1 s1", &[2, 1], "push", offers(&["panic", "reroll", "add"])),
    ] {
        assert_eq!(followed(text, faces, step).err(), Some(cause), "{text}, then {step}");
    }
}

#[test]
fn a_game_counts_its_own_follow_ups_over_the_whole_chain() {
    let mut command = Command::read("coc 1").unwrap();
    for step in ["push", "reroll 1"] {
        let throws = command.roll(&mut Faces::new(&[5, 5])).unwrap();
        command = command.follow(&throws, &step.parse().unwrap()).unwrap();
    }
    let throws = command.roll(&mut Faces::new(&[4])).unwrap();
    let keys: Vec<_> =
        Situation::new(&command, &throws, None).unwrap().offers.into_iter().map(|offer| offer.key).collect();
    assert_eq!((keys, command.then), (vec!["reroll".to_owned()], vec!["push".to_owned(), "reroll 1".to_owned()]));
}

#[test]
fn each_roll_of_a_command_has_its_own_count_of_follow_ups() {
    let pushed = followed("2#yze 1", &[2, 3], "1: push").unwrap();
    let throws = pushed.roll(&mut Faces::new(&[4])).unwrap();
    let push = |step: &str| pushed.follow(&throws, &step.parse().unwrap()).map(|next| next.to_string());
    assert!(matches!(push("1: push"), Err(Unfollowable::NotOffered(_))));
    assert_eq!(push("2: push").unwrap(), "yze 1 holding 4; yze 1");
}

#[test]
fn damage_stays_through_a_miss_and_a_critical_throws_only_its_extra_dice() {
    let mut command = followed("attack +0 2d6 ac 10", &[12, 1, 2], "reroll 1").unwrap();
    for (faces, total) in [(&[3][..], 0), (&[20, 6, 6], 15), (&[11], 3)] {
        let mut source = Faces::new(faces);
        let throws = command.roll(&mut source).unwrap();
        assert_eq!((throws[0][0].total, source.left.len()), (total, 0), "{command}");
        command = command.follow(&throws, &"reroll 1".parse().unwrap()).unwrap();
    }
}

#[test]
fn an_armour_class_for_the_odds_leaves_the_held_dice_as_they_are() {
    let next = followed("attack +0 1d6", &[12, 5], "add 1d4").unwrap();
    let mean = next.parts[0].recipe.against(15).unwrap().mean(&Budget::unlimited());
    assert_eq!(mean.unwrap().into_exact().unwrap().to_string(), "5/2");
}

#[test]
fn labels_and_types_of_damage_come_along_and_can_be_read_again() {
    let next = followed("attack +0 1d6[cold] # axe; 1d4 # luck", &[12, 5, 1], "1: damage 1d8 radiant").unwrap();
    let spelled_out = "attack 1d20 + 0 damage 1d6[cold] + 1d8[radiant] # axe; 1d4 # luck";
    assert_eq!((next.spelled_out().as_str(), &next.then), (spelled_out, &vec!["1: damage 1d8".to_owned()]));
    let restored = next.without_words().unwrap().in_the_words_of(&Command::read_again(spelled_out, &[]).unwrap());
    assert_eq!((restored.to_string(), restored.spelled_out()), (next.to_string(), next.spelled_out()));
    let throws = restored.roll(&mut Faces::new(&[7])).unwrap();
    let (damage, step) = restored.parts[0].recipe.steps(&throws[0][0])[1];
    assert_eq!(damage.by_note(&step.throw), [(Some("cold"), 5), (Some("radiant"), 7)]);
}

#[test]
fn added_damage_is_read_as_that_of_an_attack_is() {
    for text in ["2 fire", "2D6+3 Fire", "1d6 fire + 1d4 cold", "1d8[holy]", "d8 feu", "2d6 fire damage"] {
        let added = followed("1d20", &[9], &format!("damage {text}")).unwrap();
        assert_eq!(added.spelled_out(), Command::read(&format!("1d20 damage {text}")).unwrap().spelled_out());
    }
}

#[test]
fn an_option_that_only_follow_ups_set_takes_no_word_from_a_label() {
    for (roll, labels) in [
        ("coc 60", &["spent time", "luck", "sanity"][..]),
        ("sw d8", &["best shot"]),
        ("sr 6", &["hits", "late"]),
        ("wfrp 40", &["extra"]),
        ("cod 5", &["for glory", "beat him"]),
        ("gurps 12", &["best shot"]),
        ("mnm +8", &["heroic leap"]),
    ] {
        for label in labels {
            let command = Command::read(&format!("{roll} {label}")).unwrap();
            assert_eq!(command.parts[0].label.as_deref(), Some(*label), "{roll}");
        }
    }
}

#[test]
fn an_inspection_reports_follow_ups_that_can_never_be_taken() {
    let with = |rules: &str| {
        let head =
            "names = ['test']\ntitle = 'T'\nusage = 'u'\nexamples = ['test']\n[[dice]]\nsides = 6\nsum.total = 'face'";
        let inspection = inspect_game(&format!("{head}\n[follow_ups.on]\nname = 'On'\n{rules}"));
        inspection.map(|found| found.unoffered.len()).map_err(|flaw| (flaw.line, flaw.problem))
    };
    let refused = |meant: Option<&str>| Err((8, Problem::NotALoggedRoll(meant.map(String::from))));
    assert_eq!(with("then = '{total - 1}d6'"), Ok(0));
    assert_eq!(with("choose = [2, 3]\nthen = 'panic {choice}'"), Ok(0));
    assert_eq!(with("then = 'pannic {total}'"), refused(None));
    assert_eq!(with("when = 'total > 6'\nthen = '1d6; 1d4'"), refused(None));
    assert_eq!(with("then = 'd6+2'"), refused(Some("1d6 + 2")));
    assert_eq!(with("when = 'total > 6'\nthen = '1d6'"), Ok(1));
    assert_eq!(with("reroll = 'face > 6'"), Ok(1));
}

#[test]
fn held_dice_are_read_strictly() {
    for held in ["", "_", "3,_", "03", "3,,2", "3|", "x", "3 ", "+3", "3/", "/3", "3/3"] {
        assert!(Command::read_stored(&format!("2d6 holding {held}")).is_err(), "{held}");
    }
    assert!(Command::read_stored("2d6 holding 7").unwrap().roll(&mut Seeded::new(1)).is_err());
}

#[test]
fn the_odds_of_notation_are_those_of_every_continuation() {
    let texts = [
        "4d6dl1",
        "2d20kh1+3 vs 15",
        "3d6r2-1d4",
        "3d4!",
        "3d4!!kh2",
        "4d6t5f1",
        "4d6kh3t4",
        "sets(4d6)",
        "run(4d4)",
        "(1d3)d4+1d2",
        "3dF",
        "1d00+1d4",
        "(2d6+1d8)kh2",
        "max(1d6, 1d8)*2",
        "1d8/1d2",
        "2d6min3",
        "1d20 vs 1d20",
        "attack +1+1d4 1d4 adv ac 30",
        "attack +1 1d4+2d3kh1 crit 15",
        "attack +9 2d3-3 ac 12 oncrit 1d2",
        "attack +9 damage (1d2)d3",
        "save +0 dc 11 2d4 targets 2",
        "1d6 vs 1d4 damage 2d4",
        "pf2 +9 dc 11 damage 2d4",
    ];
    let mut compared = 0;
    for (text, seed) in texts.into_iter().flat_map(|text| [(text, 1), (text, 2)]) {
        let command = Command::read(text).unwrap();
        let throws = command.roll(&mut Seeded::new(seed)).unwrap();
        for step in ["reroll 1", "reroll 2", "reroll 1 3", "add -1d4", "add 2", "damage 1d3"] {
            let Ok(next) = command.follow(&throws, &step.parse().unwrap()) else { continue };
            let unfinished = assert_odds_match_roller(&next.parts[0].recipe, 50_000);
            assert!(unfinished.is_zero() || text.contains('!'), "{next}");
            compared += 1;
        }
    }
    assert!(compared > 200, "only {compared}");
}

#[test]
fn the_odds_of_every_game_are_those_of_every_continuation() {
    for game in catalog::all().filter(|game| !game.is_shorthand()) {
        let command = Command::read(&game.about.examples[0]).unwrap();
        let throws = command.roll(&mut Seeded::new(3)).unwrap();
        let steps = ["reroll 1", "reroll 2", "add 1d4"].map(|step| command.follow(&throws, &step.parse().unwrap()));
        assert!(steps[0].is_ok(), "{game:?}");
        // These have dice without end in most of their states, so one step of theirs takes as long as all the others.
        let most = if ["anima", "openlegend", "rolemaster"].contains(&game.about.key.as_str()) { 1 } else { 3 };
        for next in steps.into_iter().flatten().take(most) {
            assert_odds_match_roller(&next.parts[0].recipe, 2_000);
        }
    }
}

#[test]
fn every_follow_up_of_a_built_in_game_comes_up_and_has_the_right_odds() {
    for game in catalog::all() {
        let mut unseen: Vec<_> =
            game.source.lines().filter_map(|line| line.strip_prefix("[follow_ups.")?.strip_suffix(']')).collect();
        let more = ["ironsworn +1 momentum 8".to_owned()].into_iter().filter(|text| text.starts_with(&game.about.key));
        let commands: Vec<_> = game.about.examples.iter().cloned().chain(more).filter(|_| !unseen.is_empty()).collect();
        for (text, seed) in commands.iter().flat_map(|text| (0..100).map(move |seed| (text, seed))) {
            let command = Command::read(text).unwrap();
            let throws = command.roll(&mut Seeded::new(seed)).unwrap();
            for offer in Situation::new(&command, &throws, None).unwrap().offers {
                let Some(place) = unseen.iter().position(|key| *key == offer.key) else { continue };
                assert!(offer.name.as_ref().unwrap().versions().count() >= 5, "{} lacks a language", offer.key);
                let dice = offer.dice.ids().take(offer.pick.unwrap_or(0).min(2)).collect();
                let picked = offer.choices.first().map_or(dice, |&number| Places::of_number(number));
                let next = command
                    .follow(&throws, &Move { roll: None, step: Step::named(unseen.remove(place), picked) })
                    .unwrap();
                assert_odds_match_roller(&next.parts[0].recipe, 8_000);
            }
        }
        assert_eq!(unseen, [""; 0], "{game:?}");
    }
}

#[test]
fn luck_in_gurps_is_two_more_chances() {
    let lucky = followed("gurps 10", &[6, 6, 3], "luck").unwrap();
    let chance = lucky.parts[0].recipe.chance_to_pass(&Budget::unlimited());
    assert_eq!(chance.unwrap().into_exact().unwrap().to_string(), "3/4");
}

#[test]
fn the_best_pick_is_as_good_as_any_other() {
    let budget = Budget::unlimited();
    for (text, faces, key, expected) in [
        // Only a pair of tens can pass, so the successes are worth giving up.
        ("v5 4 h1 dc 4", &[6, 6, 2, 1][..], "willpower", "willpower 1 2 3"),
        ("v5 4 h1 dc 5", &[6, 10, 2, 1], "willpower", "willpower 3"),
        ("v5 5 dc 3", &[1, 7, 2, 2, 3], "willpower", "willpower 1 3 4"),
        ("sets(5d6) vs 5", &[2, 5, 2, 1, 2], "reroll", "reroll 2 4"),
        ("3d6 vs 12", &[4, 1, 3], "reroll", "reroll 2 3"),
    ] {
        let (command, throws) = rolled(text, faces);
        let situation = Situation::new(&command, &throws, None).unwrap();
        let (pick, best) = situation.best_pick(situation.offer(key).unwrap(), &budget).unwrap();
        let chance =
            |bits| situation.apply(&Step::named(key, Places(bits))).ok()?.0.chance_to_pass(&budget)?.into_exact();
        assert_eq!(best.into_exact(), (1..32).filter_map(chance).max(), "{text}");
        assert_eq!(Step::named(key, pick).to_string(), expected, "{text}");
    }
}
