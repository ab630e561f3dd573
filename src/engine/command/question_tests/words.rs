use super::{each_gives, fixes, read};
use crate::engine::command::{Command, Names, Saved};

#[test]
fn rule_words_act_in_any_language() {
    let cases = [
        ("1d20+5 svantaggio", "2d20kl1 + 5"),
        ("1к20+5 с помехой", "2d20kl1 + 5"),
        ("1d20 skradanie z ułatwieniem", "2d20kh1"),
        ("1d20 有利", "2d20kh1"),
        ("1d20+5 ac 15", "1d20 + 5 vs 15"),
        ("1d20+5 épée CA: 15", "1d20 + 5 vs 15"),
        ("1d20+5 stealth eadv", "3d20kh1 + 5"),
        ("1d20+5 no escuro desvantagem", "2d20kl1 + 5"),
        ("1d20+5 je lui dis bonjour", "1d20 + 5"),
        ("4dF+2 Create an Advantage", "4dF + 2"),
        ("three d6 + a d4", "3d6 + 1d4"),
        ("4dF dc -1", "4dF vs -1"),
        ("save +2 dc 15 8d6 no damage on success", "save 1d20 + 2 dc 15 none damage 8d6"),
        ("save +2 dc 15 8d6 on four targets", "save 1d20 + 2 dc 15 targets 4 damage 8d6"),
        ("save +2 dc 15 3 targets 8d6", "save 1d20 + 2 dc 15 targets 3 damage 8d6"),
        ("save +2 8d6 dc 15 targets Bob", "save 1d20 + 2 dc 15 damage 8d6"),
        ("attack +7 2d6 crit on 19", "attack 1d20 + 7 crit 19 damage 2d6"),
        ("pf2 +7 ac 18", "pf2 +7 dc 18"),
        ("bitd 2d prowl", "blades 2"),
    ];
    each_gives(&cases, |text| read(text).map_or_else(|error| format!("{error:?}"), |command| command.to_string()));
}

#[test]
fn a_rule_in_words_is_offered_as_notation() {
    let cases = [
        ("2d6+3 reroll ones", "2d6r1+3 | 2d6+3 # reroll ones"),
        ("2d6 axe, reroll 1s and 2s", "2d6r2 axe | 2d6 # axe, reroll 1s and 2s"),
        ("4d6 reroll 5 or more", "4d6r>=5 | 4d6 # reroll 5 or more"),
        ("4d6 re-roll ones, drop lowest", "4d6r1 drop lowest | 4d6 # re-roll ones, drop lowest"),
        ("2d6 reroll below 3", "2d6r<3 | 2d6 # reroll below 3"),
        ("4d6 stats drop lowest", "4d6dl1 stats | 4d6 # stats drop lowest"),
        ("4d6 drop ones", "4d6 # drop ones"),
        ("10d10 9-again", "10d10e9 | 10d10 # 9-again"),
        ("6d6 count ones", "6d6cs=1 | 6d6 # count ones"),
        ("6d6 5 or 6", "6d6t5 | 6d6 vs 5 | 6d6 # 5 or 6"),
        ("5d6 count 5+", "5d6t5 | 5d6 # count 5+"),
        ("8d6 hits on 4 or better", "8d6t4 | 8d6 # hits on 4 or better"),
        ("5d6 5+", "5d6t5 | 5d6 vs 5"),
        ("5d10 brawl difficulty 6", "5d10t6 brawl | 5d10 brawl vs 6 | 5d10 # brawl difficulty 6"),
        ("1d20+5 stealth against 15", "1d20+5 stealth vs 15 | 1d20+5 # stealth against 15"),
        ("1d100 under 45", "1d100<=45 | 1d100 # under 45"),
        ("3d6+1 exploding dice", "3d6!+1 | 3d6+1 # exploding dice"),
        ("5d10 explode on 9", "5d10e9 | 5d10 # explode on 9"),
        ("4d6 strength best 3", "4d6kh3 strength | 4d6 # strength best 3"),
        ("4d6 3 highest", "4d6kh3 | 4d6 # 3 highest"),
        ("2d20 take higher dc 15", "2d20kh1 dc 15"),
        ("1d20+2 take the lower", "1d20+2 disadvantage | 1d20+2 # take the lower"),
        ("4d6 garder 3", "4d6kh3 | 4d6 # garder 3"),
        ("2d20 le pire", "2d20kl1 | 2d20 # le pire"),
        ("4d6 reroll ones keep highest 3", "4d6r1 keep highest 3 | 4d6 # reroll ones keep highest 3"),
        ("2W6 1er wiederholen", "2W6r1 | 2W6 # 1er wiederholen"),
        ("2d20 best of two", "2d20kh1 | 2d20 # best of two"),
        ("3d20 peor de 3", "3d20kl1 | 3d20 # peor de 3"),
        ("1d20+5 best of 2", "1d20+5 advantage | 1d20+5 # best of 2"),
        ("2d20 high", "2d20kh1 | 2d20 # high"),
        ("4d6 drop lowest 3 times", "3#4d6 drop lowest | 4d6 drop lowest # 3 times"),
        ("4d6 drop lowest six times", "6#4d6 drop lowest | 4d6 drop lowest # six times"),
        ("1d20+5 roll twice", "2#1d20+5 | 1d20+5 # roll twice"),
        ("2d6+3 times 2", "(2d6+3)*2 | 2#2d6+3 | 2d6+3 # times 2"),
        ("8d6 fire divided by 2", "8d6/2 fire | 8d6 # fire divided by 2"),
        ("1d20 mod 3", "1d20+3 | 1d20 # mod 3"),
        ("8d6 wound on 4+", "8d6t4 wound on | 8d6 wound on vs 4 | 8d6 # wound on 4+"),
        ("1d20+5 stealth DC of 15", "1d20+5 stealth vs 15 | 1d20+5 # stealth DC of 15"),
        ("1d20+5 vs passive perception 14", "1d20+5 vs 14 | 1d20+5 # vs passive perception 14"),
        ("1d20+5 dc fifteen", "1d20+5 vs 15 | 1d20+5 # dc fifteen"),
        ("1d100 less than 55", "1d100<55 | 1d100 # less than 55"),
        ("1d100 menor que 45", "1d100<45 | 1d100 # menor que 45"),
        ("1d20+5 DC-15", "1d20+5 DC 15 | 1d20+5 vs -15"),
        ("1d20+5 ac-15", "1d20+5 ac 15 | 1d20+5 vs -15"),
        ("1d20+5 vs Will DC 21", "rolled 1d20 + 5 vs 21 # vs Will"),
        ("1W20+5 Axt gegen RK 14", "rolled 1d20 + 5 vs 14 # Axt"),
        ("1d20 (stealth, dc 15)", "rolled 1d20 vs 15 # stealth"),
        ("1d20 (adv, stealth)", "rolled 2d20kh1 advantage # stealth"),
        ("2d20+5 stealth highest", "2d20kh1+5 stealth | 2d20+5 # stealth highest"),
        ("2W20 höchster zählt", "2W20kh1 | 2W20 # höchster zählt"),
        ("1d20+5 roll twice take higher", "1d20+5 advantage | 1d20+5 # roll twice take higher"),
        ("2d6+3 roll twice, take the lower", "{2d6+3, 2d6+3}kl1 | 2d6+3 # roll twice, take the lower"),
        ("1d20+5 thrice", "3#1d20+5 | 1d20+5 # thrice"),
        ("3W6 sechsmal", "6#3W6 | 3W6 # sechsmal"),
        ("1d20+5 duas vezes", "2#1d20+5 | 1d20+5 # duas vezes"),
        ("1W20 um 2 erschwert", "1W20 # um 2 erschwert"),
        ("attack +7 2d6+4 2 attacks", "2#attack +7 2d6+4 attacks | attack +7 2d6+4 # 2 attacks"),
        ("attack +7 2d6+4 x2", "2#attack +7 2d6+4"),
        ("1d4+1 x 3 darts", "3#1d4+1 darts | (1d4+1)*3 darts"),
        ("1d20 [adv]", "1d20 adv"),
        ("1d20 no tengo ventaja", "1d20 | 1d20 # no tengo ventaja"),
        ("1d20 senza vantaggio", "1d20 | 1d20 # senza vantaggio"),
    ];
    each_gives(&cases, |text| fixes(read(text)));
}

#[test]
fn a_games_option_among_the_words_is_offered_in_its_place() {
    let cases = [
        ("v5 7 2", "v5 7 h2 | v5 7 dc 2"),
        ("v5 7 2 dc 3", "v5 7 h2 dc 3"),
        ("v5 7 feed hunger 2", "v5 7 h2 feed | v5 7 # feed hunger 2"),
        ("v5 7 feed hunger two", "v5 7 h2 feed | v5 7 # feed hunger two"),
        ("genesys 2 green 1 yellow", ""),
        ("v5 7 hungr 2", "v5 7 h2 | v5 7 # hungr 2"),
        ("coc 45 avec malus", "coc 45 p1 | coc 45 # avec malus"),
        ("coc 45 listen with two bonus dice", "coc 45 b2 listen | coc 45 # listen with two bonus dice"),
        ("coc 45 listen hard", "coc 45 hard listen | coc 45 # listen hard"),
        ("coc 45 listen (hard)", "coc 45 hard listen | coc 45 # listen (hard)"),
        ("coc 60 dado extra", "coc 60 b1 | coc 60 # dado extra"),
        ("sw d8 (Extra)", "sw d8 nowild | sw d8 # (Extra)"),
        ("dheart +2 climb with help", "dheart +2 helpers 1 climb | dheart +2 # climb with help"),
        ("coc Library Use 60", "coc 60 Library Use"),
        ("coc Écouter: 60 b1", "coc 60 b1 Écouter"),
        ("sw Fighting d8 dc 6", "sw d8 dc 6 Fighting"),
        ("v5 feed hunger 2", ""),
        ("coc 45 with advantage", "coc 45 b1 | coc 45 # with advantage"),
    ];
    each_gives(&cases, |text| fixes(read(text)));
}

#[test]
fn ordinary_labels_stay_labels() {
    let labels = "take the high ground; take 10; use best judgement; pick 2 locks; aim high; keep watch; drop the rope; \
        reroll; exploding barrel; Count Strahd; hit 2; arrow target 2; under the bridge; over the wall; one more time; again; round 2 again; \
        level 3 spell; ça passe; ac; best guess; lower the bridge; against the ogre; two weapon fighting; \
        vs goblin 2; talk to mayor 2; vantage point; ataque no guarda 2; contar 3 histórias; high jump; bonus action; 1er tir; old times; noch einmal; T-rex";
    for label in labels.split("; ") {
        let command = Command::read(&format!("1d20+5 {label}")).unwrap_or_else(|error| panic!("{label}: {error:?}"));
        assert_eq!(format!("{command:#}"), format!("1d20 + 5 # {label}"));
    }
    for text in ["v5 7 resist hunger", "sw d8 extra effort", "sw d8 nowild extra", "dheart +2 call for help"] {
        assert!(read(text).is_ok(), "{text}");
    }
}

#[test]
fn a_macro_of_the_first_release_rolls_what_it_did() {
    let cases = [
        ("1d20+5 svantaggio", "1d20 + 5 # svantaggio"),
        ("1d20+5 (vantaggio) with adv", "2d20kh1 + 5 advantage # (vantaggio)"),
        ("1d20+5 sword ac 15", "1d20 + 5 # sword ac 15"),
        ("1d20+5 eadv dc 12", "1d20 + 5 vs 12 # eadv"),
        ("1d20 perception blind", "1d20 # perception blind"),
        ("2d6 reroll ones", "2d6 # reroll ones"),
        ("4d6 stats best 3", "4d6 # stats best 3"),
        ("4d6 drop lowest + 4 dF + max(1, 2)", "4d6dl1 + 4dF + max(1, 2) # old"),
        ("coc 45 malus 1 avec hard", "coc 45 p1 # avec hard"),
        ("sw d8 extra", "sw d8 dc 4 # extra"),
        ("1d20 thrice", "1d20 # thrice"),
        ("v5 7 hunger 2 dc 3", "v5 7 h2 dc 3 # old"),
    ];
    each_gives(&cases, |text| {
        let macros = vec![Saved { name: "old", key: "old", text, is_released: true }];
        let read = Command::read_with("old", &Names { macros, ..Names::default() });
        read.map_or_else(|misread| format!("{misread:?}"), |command| format!("{command:#}"))
    });
}
