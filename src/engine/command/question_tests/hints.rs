use super::{each_gives, read};
use crate::engine::command::Command;

const TRAPS: &[(&str, &str)] = &[
    ("5d10!k3", "ExplosionDropped 5d10!!kh3"),
    ("p 2#7d10 ie10 k4 + 5 tn", "ExplosionDropped p 2#7d10!!>=10kh4 + 5 tn"),
    ("5d10!+2 k3 dc 20 # iai", "ExplosionDropped 5d10!!kh3 + 2 dc 20 # iai"),
    ("3d6!k1[a] + 3d8!k1", "ExplosionDropped 3d6!!kh1[a] + 3d8!!kh1"),
    ("attack +7 3d6!k2 ac 15", "ExplosionDropped attack +7 3d6!!kh2 ac 15"),
    ("I cut for [[5d10!k3]]!", "ExplosionDropped I cut for [[5d10!!kh3]]!"),
    ("1d6 + 1d8 k1", "KeepDropsNothing (1d6 + 1d8)kh1"),
    ("2d6-1+2d8 k2>=9", "KeepDropsNothing (2d6 + 2d8)kh2 - 1 vs 9"),
    ("1d20kh+5", "KeepDropsNothing 2d20kh1 + 5"),
    ("3d6+2d8 k1", "KeepOnLastDice (3d6 + 2d8)kh1"),
    ("5d6>0", "CertainCheck "),
    ("5d10cs<=3!f1", "ExtrasRollOver 5d10!=1cs<=3f>=10"),
    ("1d3cs1", "AlwaysCounts 1d3cs=1"),
    ("6d6cs<=6", "AlwaysCounts 6d6cs=6"),
    ("10d6>=1", "CertainCheck 10d6cs=1"),
    ("2d20cs<=12ds1", "ExtrasRollOver 2d20cs<=12ds<=1"),
    ("2d20cs<=12f20", "ExtrasRollOver 2d20cs<=12f>=20"),
    ("6d10>=6f1t10", "TwoTargets 6d10t6ds10f1"),
    ("2d6>=5", "Counted 2d6 vs 5"),
    ("3d6<=4", "Counted (3d6) <= 4"),
    ("d66", "Digits 1dd66"),
    ("2d66+10", "Digits 2dd66 + 10"),
    ("d666", "Digits 1d6 * 100 + 1dd66"),
    ("5d10>8", "Strict 5d10t8"),
    ("2d6ro<2", "Strict 2d6r2"),
    ("8d6>6", "Strict 8d6cs=6"),
    ("2d8r8", "ExactFace 2d8r=8"),
    ("3d6!2", "ExactFace 3d6!=2"),
    ("6d10cs8", "ExactFace 6d10cs=8"),
    ("6d10!>=8", "ExplodesOnComparison 6d10!t8"),
    ("3d8 e6", "ExplodesAgain 3d8xo>=6"),
    ("1d10+3 E", "LetterExplodes 1d10 + 3"),
    ("+d6+1", "SignedDie 2d6kh1+1"),
    ("3 +d20", "SignedDie 3#2d20kh1"),
    ("4 d20 +3", "SpacedCount 4#1d20 +3"),
    ("4d6--2", "DoubleSign 4d6-8 | 4d6-2"),
    ("4d20++3", "DoubleSign 4d20+12 | 4d20+3"),
    ("1d20cs20", "Colours 1d20"),
    ("1d20cs>18", "Colours 1d20"),
    ("1d20cs>19 + 14", "Colours 1d20 + 14"),
    ("2d6+3 ×2", "ScaledBonus (2d6+3)*2"),
    ("8d6+5/2 fire", "ScaledBonus (8d6+5)/2 fire"),
    ("1d20+5 ×2", "ScaledBonus 2#1d20+5"),
    ("{1d6,1d8}kh2", "KeepDropsNothing "),
    ("2d20+1d4 kh1", "KeepDropsNothing 2d20kh1 + 1d4"),
    ("3d8 gb", "OnlyLabel "),
    ("4d10 f1 t8 c", "OnlyLabel "),
    ("8d6+1 fireball half", "OnlyLabel (8d6 + 1) / 2 fireball"),
    ("2d6+3 Crit", "OnlyLabel 4d6 + 3"),
    ("1d20+5 lucky", "OnlyLabel 1d20r1 + 5"),
    ("1d20+5 adv elven accuracy", "OnlyLabel 3d20kh1 + 5 adv"),
    ("8d6 half fire damage", "OnlyLabel 8d6 / 2 fire damage"),
    ("1d20+5 [stealth dc 15]", "OnlyLabel 1d20+5 stealth dc 15"),
    ("1d20[stealth, adv]+5 dc 12 # quietly", "OnlyLabel 1d20+5 dc 12 stealth, adv # quietly"),
    ("1d20+5 dagger [flanking with advantage]", "OnlyLabel 1d20+5 dagger flanking with advantage"),
    ("2d6+3 axe (crit)", "OnlyLabel 4d6 + 3 axe"),
    ("2d6+3 double dice!", "OnlyLabel 4d6 + 3"),
    ("2d6+1d4 max", "OnlyLabel 2d6min6 + 1d4min4"),
    ("1d20+5 elven advantage", "OnlyLabel 3d20kh1 + 5 advantage"),
    ("1d20+5 take advantage of the chaos", "OnlyLabel 2d20kh1 + 5 the chaos"),
    ("1d100 open-ended", "OnlyLabel "),
    ("2d6+4 gwf", "OnlyLabel 2d6r2 + 4"),
    ("3d6/2 rounded up", "OnlyLabel ceil(3d6 / 2)"),
    ("8d6 half rounded down", "OnlyLabel 8d6 / 2 rounded down"),
    ("attack +7 2d6+4 gwf", "OnlyLabel "),
    ("stealth reliable talent", "OnlyLabel "),
    ("I look [[1d20+5]] with advantage", "OnlyLabel I look [[1d20+5 advantage]] with advantage"),
    ("p 1d6 @friend", "UnseenMention "),
    ("stealth bles", "NearlyRider stealth bless"),
    ("rapier vs dragon", "NoSuchFoe "),
    // What was typed after a macro's name has no place in its text.
    ("katana +2", "ExplosionDropped "),
];

fn hints(text: &str) -> String {
    let command = read(text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
    let hints = command.parts.iter().flat_map(|part| &part.hints);
    hints.map(|hint| format!("{:?} {}", hint.doubt, hint.commands().collect::<Vec<_>>().join(" | "))).collect()
}

#[test]
fn a_trap_gets_a_hint_with_the_other_reading() {
    each_gives(TRAPS, hints);
}

#[test]
fn the_other_reading_gets_no_hint() {
    for (text, _) in TRAPS {
        let command = read(text).unwrap();
        for other in command.parts[0].hints.iter().flat_map(|hint| hint.commands()) {
            assert_eq!(hints(other), "", "{text} led to {other}");
        }
    }
}

#[test]
fn each_trap_has_a_spelling_that_rolls_the_same_with_no_hint() {
    for (text, meant) in [
        ("5d10!k3", "(5d10!k3)"),
        ("1d6 + 1d8 k1", "1d6 + (1d8k1)"),
        ("1d3cs1", "(1d3cs1)"),
        ("10d6>=1", "10d6 vs 1"),
        ("2d20cs<=12ds1", "(2d20cs<=12ds1)"),
        ("6d10>=6f1t10", "6d10t10f1 vs 6"),
        ("2d6>=5", "2d6t5"),
        ("d66", "(d66)"),
        ("5d10>8", "5d10cs>8"),
        ("2d8r8", "2d8r<=8"),
        ("6d10!>=8", "6d10!8"),
        ("3d8 e6", "3d8!6"),
        ("1d10+3 E", "1d10!+3"),
        ("3 +d20", "3 + d20"),
        ("4 d20 +3", "4d20+3"),
        ("4d6--2", "4d6-(-2)"),
        ("8d6 half", "8d6 # half"),
        ("1d20cs20", "1d20cs>=20"),
        ("2d6+3 ×2", "2d6 + 3 * 2"),
    ] {
        assert_eq!(read(text).unwrap().to_string(), read(meant).unwrap().to_string());
        assert_eq!(hints(meant), "", "{meant}");
    }
}

#[test]
fn usual_rolls_get_no_hint() {
    let usual = "1d20+5 adv; 4d6kh3; 4d6!dl1; 5d10!!kh3; {1d8!, 1d6!}kh1; 5d10!t8; 5d10>=8; 1d100cs<26; 2d6>=7; 3d6<=10; \
        2d6>6; 2d6r2; 2d6ro<3; 5d10!9; 6 d6; 2d20cs<=12; 1d20++3; 1d20+-1; 8d6 dex save for half; 1d20 half-orc; \
        8d6[fire dc 15]; 2d20kh1[stealth adv]; 1d20[stealth dc 15] vs 15; 1d20[stealth]; \
        1d20 confirm crit; 2d6r2 gwf; 1d20 lucky shot; 1d20 @friend; rapier at dawn; rapier vs Ogre; stealth vs dragon";
    for text in usual.split("; ") {
        assert_eq!(hints(text), "", "{text}");
    }
    assert!(Command::read("attack +4 1d8 vs dragon").unwrap().parts[0].hints.is_empty(), "there is no fight");
}
