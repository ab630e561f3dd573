use crate::engine::command::{Command, Names, Saved, is_free_name};
use crate::engine::notation::ErrorKind;

fn with_macros(text: &str, macros: &[(&str, &str)]) -> Result<Command, ErrorKind> {
    let macros = macros.iter().map(|&(name, text)| Saved { name, key: name, text, is_released: true }).collect();
    Command::read_with(text, &Names { macros, ..Names::default() }).map_err(|misread| misread.error.kind)
}

/// Each text is rolled as the one beside it, which is in our own spelling.
#[track_caller]
fn same(cases: &[(&str, &str)]) {
    let read = |text: &str| Command::read(text).map(|command| (command.private, command.to_string()));
    let differs = |&&(typed, meant): &&(&str, &str)| read(typed) != Ok(read(meant).unwrap());
    let wrong: Vec<_> = cases.iter().filter(differs).map(|case| format!("{case:?}: {:?}", read(case.0))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Each text is refused for this cause, at this place, and with this first fix or none.
#[track_caller]
fn refused(cases: &[(&str, ErrorKind, &str, &str)]) {
    let wrong = cases.iter().filter_map(|(typed, kind, place, fix)| {
        let got = Command::read(typed).map(|command| command.to_string());
        let fits = got.as_ref().is_err_and(|error| {
            (&error.kind, error.span.of(typed), error.fixes.first().map_or("", String::as_str)) == (kind, place, fix)
        });
        (!fits).then(|| format!("{typed}: {got:?}\n"))
    });
    assert_eq!(wrong.collect::<String>(), "");
}

fn label(text: &str) -> Option<String> {
    Command::read(text).unwrap().parts.remove(0).label
}

#[test]
fn a_lone_bonus_is_added_to_a_d20() {
    same(&[
        ("+3", "1d20+3"),
        ("−2", "1d20-2"),
        ("+3+2 adv dc 12", "2d20kh1+3+2 vs 12"),
        ("2#+4 arcana", "2#1d20+4"),
        ("+4 to hit with advantage", "2d20kh1+4"),
        ("-1 to hit, range 80/320 ft., one target.", "1d20-1"),
    ]);
    for (typed, canonical) in [("-3+2", "-3 + 2"), ("+3 d8", "3d8"), ("-2*1d4", "-2 * 1d4")] {
        assert_eq!(Command::read(typed).unwrap().to_string(), canonical);
    }
}

#[test]
fn an_attack_line_is_an_attack() {
    same(&[
        (
            "Claw. Melee Weapon Attack: +6 to hit, reach 10 ft., one creature. Hit: 8 (1d8 + 4) slashing damage.",
            "attack +6 1d8+4",
        ),
        (
            "***Sting.*** *Melee Attack Roll:* +4, reach 5 ft. *Hit:* 4 (1d4 + 2) Piercing damage plus 10 (3d6) Poison damage.",
            "attack +4 1d4+2+3d6",
        ),
        (
            "Ranged Weapon Attack: +2 to hit, range 30/120 ft., one target. Hit: 1 bludgeoning damage.",
            "attack +2 damage 1",
        ),
        (
            "Attaque d’arme au corps à corps : +5 pour toucher, allonge 1,50 m, une cible. Touché : 7 (1d8 + 3) dégâts perforants plus 3 (1d6) dégâts d’acide.",
            "attack +5 1d8+3+1d6",
        ),
        (
            "+1 Mace. Melee Weapon Attack: +6 to hit, one target. Hit: 7 (1d6 + 4) bludgeoning damage.",
            "attack +6 1d6+4",
        ),
        ("Mace +1. Melee Attack Roll: +6, reach 5 ft. Hit: 7 (1d6 + 4) Bludgeoning damage.", "attack +6 1d6+4"),
        ("Garra. Ataque: +5, alcance 1,5 m. Dano: 10 (2d6 + 3) pontos de dano Cortante.", "attack +5 2d6+3"),
        ("+5 to hit, 1d12+3 slashing", "attack +5 1d12+3"),
        ("1d20+5 to hit, 1d12+3 damage", "attack +5 1d12+3"),
        ("3#+5 to hit. Hit: 6 (1d6+3) cold damage. adv ac 14", "3#attack +5 1d6+3 adv ac 14"),
        ("attack +5 9 (2d4 + 4) fire, 1d6 cold ac 12", "attack +5 2d4+4+1d6 ac 12"),
    ]);
    assert_eq!(label("**Tail.** Melee Attack: +6 to hit. Hit: 7 (2d6) fire damage.").unwrap(), "Tail");
    let spelled = Command::read("+3 to hit. Hit: 5 (1d6 + 2) cold damage plus 2 (1d4) fire damage.").unwrap();
    assert_eq!(spelled.spelled_out(), "attack 1d20 + 3 damage 1d6 + 2[cold] + 1d4[fire]");
}

#[test]
fn a_player_may_end_their_own_words_with_a_full_stop() {
    let bite = |added| format!("Bite. Melee Attack: +4 to hit, one target. Hit: 7(2d4+2) piercing damage{added}");
    same(&[
        (&bite(". With advantage."), "attack +4 2d4+2 adv"),
        (&bite(" with advantage."), "attack +4 2d4+2 adv"),
        (&bite(". vs AC 15."), "attack +4 2d4+2 ac 15"),
        (&bite(". advantage from pack tactics"), "attack +4 2d4+2 adv"),
        (&bite(". Advantage on attacks against a prone target."), "attack +4 2d4+2"),
        (&bite(". The target has disadvantage."), "attack +4 2d4+2"),
    ]);
    assert!(Command::read("3(1d6)").is_err());
}

#[test]
fn the_prose_of_a_stat_block_changes_nothing() {
    same(&[
        (
            "+4 to hit. Hit: 7 (2d4 + 2) piercing damage. The target makes a DC 11 save or has disadvantage for 1d4 rounds.",
            "attack +4 2d4+2",
        ),
        (
            "+4 to hit. Hit: 5 (1d6 + 2) slashing damage, plus 2 (1d4) slashing damage if it had Advantage.",
            "attack +4 1d6+2",
        ),
        ("Melee Attack Roll: +4 (with Advantage in water), reach 5 ft. Hit: 3 (1d6) Cold damage.", "attack +4 1d6"),
        ("Each creature makes a DC 14 save, taking 21 (6d6) cold damage on a failure, or half as much.", "6d6"),
    ]);
    refused(&[
        (
            "+4 to hit. Hit: 3 (1d6) acid damage and it must pass a DC 12 save",
            ErrorKind::UnfinishedPaste,
            "and it must pass a DC 12 save",
            "+4 to hit. Hit: 3 (1d6) acid damage and it must pass a DC 12 save.",
        ),
        ("+4 to hit adv. Hit: 3 (1d6) acid.", ErrorKind::RuleInPaste, "adv", "+4 to hit . Hit: 3 (1d6) acid. adv"),
        ("4 (3d8 + 1)", ErrorKind::NotTheAverage, "4", "(3d8 + 1)"),
    ]);
}

#[test]
fn dice_that_are_left_in_the_prose_get_a_hint() {
    let hints = |text: &str| Command::read(text).unwrap().parts.remove(0).hints;
    let versatile = hints("+3 to hit. Hit: 4 (1d6 + 1) piercing damage, or 5 (1d8 + 1) piercing damage in two hands.");
    assert_eq!(versatile[0].about, "1d8 + 1");
    assert_eq!(versatile[0].commands().collect::<Vec<_>>(), ["+3 to hit. Hit: 1d8 + 1"]);
    assert_eq!(hints("+3 to hit. Hit: 2 (1d4) acid damage, and it burns for 1d6 rounds.")[0].about, "1d6");
    assert_eq!(hints("+3 to hit. Hit: 2 (1d4) acid damage, and it falls."), []);
}

#[test]
fn the_dc_of_a_save_is_never_checked_against_damage() {
    for (typed, dice, dc) in [
        ("21 (6d6) fire damage, DC 13 Dex save", "6d6", "DC 13"),
        ("21 (6d6) fire damage (DC 22 basic Reflex save)", "6d6", "DC 22"),
        ("jet de sauvegarde de Dextérité DD 15, 28 (8d6) dégâts de feu", "8d6", "DD 15"),
    ] {
        let command = Command::read(typed).unwrap();
        assert_eq!((command.to_string().as_str(), command.parts[0].hints[0].about.as_str()), (dice, dc));
    }
    refused(&[
        ("2d6 + 1 acid damage (DC 15)", ErrorKind::SaveAgainstDamage, "DC 15", "2d6 + 1 # acid damage (DC 15)"),
        ("8d6 dex save dc 15", ErrorKind::SaveAgainstDamage, "dc 15", "8d6 # dex save dc 15"),
    ]);
    same(&[
        ("1d20+3 poison save dc 15", "1d20+3 vs 15"),
        ("2d6+1 save dc 8", "2d6+1 vs 8"),
        ("8d6 fire damage vs 30", "8d6 vs 30"),
        ("2d6 dc 8 damage 1d6 fire", "2d6 vs 8 damage 1d6"),
    ]);
}

#[test]
fn other_games_lines_and_other_rollers_commands_get_our_spelling() {
    let cases = [
        ("Melee sword +5 (1d8+3/19–20)", "1d20+5 Melee sword; 1d8 + 3 | attack +5 1d8 + 3 crit 19 Melee sword"),
        ("axe +6/+1 (1d12/×3)", "1d20+6 axe; 1d12; 1d20+1 axe; 1d12"),
        ("2 claws +8 (1d6 plus grab)", "2#1d20+8 claws; 2#1d6 | 2#attack +8 1d6 claws"),
        (
            "jaws +12 [+7/+2] (deadly d10), Damage 1d10 piercing",
            "1d20+12 jaws; 1d10[piercing] | attack +12 1d10[piercing] jaws",
        ),
        ("+7 (2d6) adv", "1d20+7 adv; 2d6 | attack +7 2d6 adv"),
        ("+5/1d8+3", "1d20+5; 1d8 + 3 | attack +5 1d8 + 3"),
        ("2 × claw (1d4), 1 × bite (1d8)", "2#1d4 claw; 1d8 bite"),
        ("4d6 x 100 (1,400) sp", "4d6*100 sp"),
        ("/r repeat(4d6k3, 6)", "/r 6#4d6k3"),
        ("CC(-1)<=65 目星", "coc 65 p1 目星"),
        ("CCB<=65", "1d100<=65"),
        ("@Check[flat|dc:5]", "1d20 vs 5"),
        ("{1d20+5}>15", "1d20+5>=15"),
        ("{3d20+5}>15", ""),
        ("Stealth: +6 adv", "1d20+6 Stealth adv"),
        ("Initiative +2 (12)", "1d20+2 Initiative (12)"),
    ];
    let fixes = |typed| Command::read(typed).map_or_else(|error| error.fixes.join(" | "), |read| read.to_string());
    let wrong = cases.map(|(typed, wanted)| (typed, fixes(typed), wanted)).into_iter().filter(|case| case.1 != case.2);
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn terms_of_damage_add_up() {
    same(&[
        ("14 (4d6)", "4d6"),
        ("Hit: 2d8 + 1 necrotic damage.", "2d8+1"),
        ("9 (2d8) points of fire damage and 2 (1d4) cold damage", "2d8+1d4"),
        ("1d6+3 plus 1d6 fire", "1d6+3+1d6"),
        ("1d8+2 slashing, 1d6 fire", "1d8+2+1d6"),
        ("1d8 slashing + 1d6 fire damage + 2 acid", "1d8+1d6+2"),
        ("(1d8+2)[piercing],3[persistent,bleed]", "(1d8+2)[a]+3"),
    ]);
    for two_rolls in ["1d20+4[hit],1d8[fire]", "1d6[mine],1d6[yours]", "1d8, 1d6"] {
        assert!(Command::read(two_rolls).is_err(), "{two_rolls}");
    }
}

#[test]
fn markup_is_left_out() {
    same(&[
        ("@Damage[3d4[acid],1d6[fire]|options:area-damage]{Splash}", "3d4+1d6"),
        ("[[/damage formula=1d10+2 type=cold average=true]]", "1d10+2"),
        ("[[/damage 1d6 fire & 1d4 cold]]", "1d6+1d4"),
        ("@Damage[2d4[acid]] damage", "2d4"),
        ("[[/heal 2d4+2]]", "2d4+2"),
        ("[[/attack +6]]", "1d20+6"),
        ("[[/r 1d4 #Recharge]]{1d4 rounds}", "1d4"),
    ]);
    assert_eq!(label("[[/r 1d8]]{Scald}").unwrap(), "Scald");
    assert_eq!(label("[[/damage 1d8 type=cold]]").unwrap(), "cold");
    assert!(matches!(Command::read("[[/br 1d20]]{Spot}").unwrap_err().kind, ErrorKind::Secret { .. }));
}

#[test]
fn thousands_are_joined_where_no_list_is_meant() {
    same(&[
        ("2d4 × 2,500 gp", "2d4*2500"),
        ("1d1,000,000", "1d1000000"),
        ("3d6*10 000", "3d6*10000"),
        ("1d8+1\u{202f}250", "1d8+1250"),
        ("7,000 (2d6 × 1,000) sp", "2d6*1000"),
        ("d{1,100,200}", "d{1, 100, 200}"),
        ("d{900,000}", "d{900, 0}"),
        ("max(1d6+1,100)", "max(1d6+1, 100)"),
        ("(1d6,100)kh1", "{1d6, 100}kh1"),
        ("2 100d6", "2#100d6"),
    ]);
    refused(&[("2d4*5.000", ErrorKind::Decimal, "5.000", "2d4*5000")]);
    assert!(Command::read("1d6,100").is_err());
}

#[test]
fn dice_maidens_flags_labels_and_repeats_are_read() {
    same(&[
        ("nr ul 3d8", "3d8"),
        ("s p 2 d8", "p 2#1d8"),
        ("4 (Loot) 2d10 k1", "4#2d10kh1"),
        ("(Hit) +d20+2 ! axe; (Hurt) 1d12", "2d20kh1+2; 1d12"),
        ("p (Secret) 1d20", "p 1d20"),
        ("2 sw6", "2#sw6"),
        ("2 coc 45", "2#coc 45"),
        ("3 dd66", "3#dd66"),
        ("2 ex4", "2#4d10t7ds10"),
        ("5 cod", "cod 5"),
        ("!rr 3 d20+4 adv", "3#2d20kh1+4"),
        ("x3 2D6", "3#2d6"),
        ("roll a d20", "1d20"),
    ]);
    assert_eq!(label("( Climb ) 1d20 // wet rope").unwrap(), "Climb wet rope");
    assert_eq!(label("1d6 /* 2 rounds */").unwrap(), "2 rounds");
    refused(&[
        ("(Hide adv) 1d20+1", ErrorKind::NotationInLabel, "Hide adv", "1d20+1 Hide adv"),
        ("(DC 12) 1d20", ErrorKind::NotationInLabel, "DC 12", "1d20 DC 12"),
    ]);
    for secret in ["(gm) 1d20", "nr (Secret) 1d20", "+3 blind", "+3 to hit. Hit: 3 (1d6) acid damage. gm"] {
        assert!(matches!(Command::read(secret).unwrap_err().kind, ErrorKind::Secret { .. }), "{secret}");
    }
    assert!(Command::read("7 v5 2").is_err());
}

#[test]
fn aliases_stand_for_their_notation() {
    same(&[
        ("+d% + 5", "(2d10kl1-1)*10+1d10+5"),
        ("-d%*2", "((2d10kh1-1)*10+1d10)*2"),
        ("-a5e +4 ex3", "2d20kl1+4+1d8"),
        ("sp7t9+1", "7d10! t9 + 1"),
        ("snm7", "7d6! t4"),
        ("7yz vs 2", "7d6t6 vs 2"),
        ("9wh5+", "9d6t5"),
        ("5B6>=4", "5d6t4"),
        ("ex9t8", "9d10t8ds10"),
        ("d6s5", "5d6+1d6!"),
        ("dh 3d10", "3d10!"),
        ("skill -1", "1d20-1"),
    ]);
    for unsure in ["ex3", "+d% + +d%", "3wh4+2", "a5e ex5", "skill stealth", "sp0"] {
        assert!(Command::read(unsure).is_err(), "{unsure}");
    }
}

#[test]
fn other_rollers_modifiers_are_read() {
    same(&[
        ("7d10 tl3", "7d10cs<=3"),
        ("7d10 tl3 ds", "7d10cs<=3ds<=3"),
        ("7d10tl3ds1", "7d10cs<=3ds<=1"),
        ("7d10t9ds", "7d10t9ds9"),
        ("3d8rg7", "3d8r>=7"),
        ("3d8 irg7", "3d8rr>=7"),
        ("3d8ro", "3d8r1"),
        ("2d8 adv3 dis1", "4d8kh2"),
        ("2d8 dis1", "3d8kl2"),
        ("5d4sa", "5d4s"),
        ("3dF.1+3dF.2", "3d{-1,0,0,0,0,1}+3dF"),
        ("(1d4, 1d10+1)kl1", "{1d4, 1d10+1}kl1"),
        ("{5d8}dl2", "5d8dl2"),
        ("{1d4+2d8}k2", "{1d4, 1d8, 1d8}kh2"),
        ("{1d4, 1d6}sd", "{1d4, 1d6}"),
        ("(2d6+1) t9", "2d6+1 vs 9"),
        ("3D8ー2≦9", "3d8-2<=9"),
        ("1d20 sa hache", "1d20"),
        ("2d6 scanner tl12", "2d6"),
        ("1d6 ローグ 2", "1d6"),
    ]);
    refused(&[
        ("3d8r", ErrorKind::MissingNumber, "r", "3d8r1"),
        ("2d8! adv1", ErrorKind::ExtraDice, "adv1", ""),
        ("2d8+3 tl4", ErrorKind::TargetAfterSum, "tl4", "2d8+3 <= 4"),
        ("(1d6*1,5)", ErrorKind::Decimal, ",5", ""),
        ("1d20cs>18cf<2+3", ErrorKind::CriticalColours, "cs>18cf<2", "1d20+3"),
        ("3k8+1k4", ErrorKind::DieLetter, "k8+1k", "3d8+1d4"),
        ("1T20+5", ErrorKind::DieLetter, "T", "1d20+5"),
        ("{1d4, 0d0+2}kh1", ErrorKind::ZeroDice, "0d0+", "{1d4, 2}kh1"),
    ]);
}

#[test]
fn dice_and_keeps_may_be_said_in_words() {
    same(&[
        ("2 dés à 10 faces + 3", "2d10+3"),
        ("un dé de 20 faces avantage", "2d20kh1"),
        ("trois dés 8", "3d8"),
        ("two six-sided dice", "2d6"),
        ("1d4 + 2 dice with 8 sides", "1d4+2d8"),
        ("5d6 enlever les deux plus faibles", "5d6dl2"),
        ("4 dés à 6 faces retirer le dé le plus bas", "4d6dl1"),
        ("5d10 garder les 3 meilleurs dés", "5d10kh3"),
        ("1d20+3 des 6 gobelins", "1d20+3"),
        ("1d20 garde un œil", "1d20"),
    ]);
}

#[test]
fn what_only_looks_like_arithmetic_is_questioned() {
    use ErrorKind::*;
    refused(&[
        ("1-20", RangeAsDifference, "1-20", "1d20"),
        ("5–10 rats", RangeAsDifference, "5–10", "1d6+4 rats"),
        ("0/1d4", Alternatives, "0/1d4", "1d4"),
        ("1d4/1d10+1 san", Alternatives, "1d4/1d10+1", "1d10+1 san"),
        ("2d4+1/18-20/x2 scythe", ThreatRange, "/18-20/x2", "2d4+1 scythe"),
        ("1d12/×3", ThreatRange, "/×3", "1d12"),
        ("1d20+11/+6/+1 axe", IterativeAttacks, "1d20+11/+6/+1 axe", "1d20+11 axe; 1d20+6 axe; 1d20+1 axe"),
        ("1d20cs>18+6", CriticalColours, "cs>18", "1d20+6"),
        ("d1-100", RangeAsDifference, "d1-100", "1d100"),
        ("3-18", RangeAsDifference, "3-18", "3d6"),
        ("20-80 gp", RangeAsDifference, "20-80", "2d4*10 gp"),
        ("1d6/1d6/2d8+1", IterativeAttacks, "1d6/1d6/2d8+1", "1d6; 1d6; 2d8+1"),
        ("1-3/2-8", IterativeAttacks, "1-3/2-8", "1d3; 2d4"),
        ("1d20+11/6/1", IterativeAttacks, "1d20+11/6/1", "1d20+11; 1d20+6; 1d20+1"),
        ("1d8+3/19-20", ThreatRange, "/19-20", "1d8+3"),
        ("1d8+3/19", ThreatRange, "/19", "1d8+3"),
        ("1d8+3 19-20", ThreatRange, "19-20", "1d8+3"),
        ("1d8+3 (19–20/x2)", ThreatRange, "(19–20/x2)", "1d8+3"),
        ("4d8![>6]", NotNotation, "[>6]", "4d8!>6"),
    ]);
    let quiet = "1 - 20; 1 / 1d6; 60/1d6; 1d20/1d4; 1d8 + 3 / 19 - 20; 1d6/-2; 1d100/20; 1d6/1d6; 10d10/20; 1d1-1; \
        8d6+7/2; attack +5 1d8+3 crit 19-20";
    for arithmetic in quiet.split("; ") {
        assert!(Command::read(arithmetic).is_ok(), "{arithmetic}");
    }
    let released = [
        ("1/1d6", "1 / 1d6"),
        ("1-100", "1 - 100"),
        ("1d20cs>19+14", "1d20cs>19 + 14"),
        ("3d6e[>=5]", "3d6!"),
        ("1d8+3/19-20", "1d8 + 3 / 19 - 20"),
    ];
    for (text, rolled) in released {
        assert_eq!(Command::read_as_released(text, &[]).unwrap().to_string(), rolled);
    }
}

#[test]
fn saved_names_come_first() {
    let macros = [("skill", "2d6"), ("s", "1d8"), ("level", "3"), ("bite", "1d4"), ("aid", "+2"), ("loss", "1/1d6")];
    let read = |text: &str| with_macros(text, &macros).map(|command| command.to_string());
    for (typed, canonical) in [
        ("skill +1", "2d6 + 1"),
        ("s +1d4", "1d8 + 1d4"),
        ("(level) d6", "(3)d6"),
        ("(bite) 1d20", "1d20"),
        ("+1 aid", "1d20 + 1 + 2"),
        ("aid", "2"),
        ("loss", "1 / 1d6"),
        ("Bite. Melee Attack: +3 to hit. Hit: 3 (1d6) piercing damage.", "attack 1d20 + 3 damage 1d6"),
    ] {
        assert_eq!(read(typed).as_deref(), Ok(canonical), "{typed}");
    }
    assert!(read("bite 7 (2d6)").is_err());
    assert!(["skill", "skill check", "nr", "ul dah"].into_iter().all(is_free_name));
}
