use super::{each_gives, fixes, read};
use crate::engine::command::Command;
use crate::engine::notation::typed::only_labels;
use crate::engine::notation::{Error, ErrorKind};

fn wish(read: Result<Command, Error>) -> String {
    match read {
        Err(Error { kind: ErrorKind::Secret { secrecy, without }, .. }) => format!("{secrecy:?} {without}"),
        other => format!("{:?}", other.map(|command| format!("{command:#}"))),
    }
}

#[test]
fn a_wish_for_secrecy_is_refused_with_the_rest_of_its_text() {
    let cases = [
        ("1d20 perception blind", "Blind 1d20 perception"),
        ("1d20 stealth gm", "Gm 1d20 stealth"),
        ("1d20 (GM) stealth", "Gm 1d20 stealth"),
        ("1d20[gm]+5", "Gm 1d20 +5"),
        ("1d20+5 insight, to the GM only", "Gm 1d20+5 insight"),
        ("1d20 secret roll dc 15", "Gm 1d20 dc 15"),
        ("1d20 secret perception", "Gm 1d20 perception"),
        ("1d20 hidden adv", "Gm 1d20 adv"),
        ("1d20 whisper @gm", "Gm 1d20"),
        ("1d20 fouille à l’aveugle", "Blind 1d20 fouille"),
        ("1d20 Caché", "Gm 1d20"),
        ("1d20 privately", "Private 1d20"),
        ("blind 1d20+2", "Blind 1d20+2"),
        ("secret pf2 +7", "Gm pf2 +7"),
        ("pf2 +7 seek secret", "Gm pf2 +7 seek"),
        ("1d4 # a; 1d6 gm # b", "Gm 1d4 # a; 1d6 # b"),
        ("/gmroll 1d20", "Gm 1d20"),
        ("/br 1d20", "Blind 1d20"),
        ("1d20 -h", "Gm 1d20"),
        ("I listen [[1d20+5 blind]]", "Blind I listen [[1d20+5]]"),
        ("I listen [[1d20+5]] (gm)", "Gm I listen [[1d20+5]]"),
        ("I hide [[1d20]] visibility: gm", "Gm I hide [[1d20]]"),
        ("coin secret", "Gm coin"),
        ("||1d20||", "Private 1d20"),
        ("1d20 # spot visibilité : aveugle", "Blind 1d20 # spot"),
        ("1d20 [gm only]", "Gm 1d20"),
        ("1d20 [blind roll] +3", "Blind 1d20 +3"),
        ("1d20 insight DM-only", "Gm 1d20 insight"),
        ("1d20 for GM’s eyes only", "Gm 1d20"),
        ("1d20 insight *secret*", "Gm 1d20 insight"),
        ("1d20 // gm", "Gm 1d20"),
        ("1d20 hidden from other players pls", "Gm 1d20"),
        ("1d20 insight, don't show", "Gm 1d20 insight"),
        ("1d20 keep it secret", "Gm 1d20"),
        ("1d20 only me", "Private 1d20"),
        ("1d20 secret wisdom", "Gm 1d20 wisdom"),
        ("1d20 verdeckte Wahrnehmung", "Gm 1d20 Wahrnehmung"),
        ("1d20 percepção pro mestre", "Gm 1d20 percepção"),
        ("1d20 percepção no privado", "Private 1d20 percepção"),
        ("1d20 para el máster", "Gm 1d20"),
        ("1d20 jet secret de perception", "Gm 1d20 perception"),
        ("1d20 derrière l’écran", "Gm 1d20"),
        ("1d20 -hide", "Gm 1d20"),
        ("1d20; p 1d6", "Private 1d20; 1d6"),
        ("1d20 visibility=Only me", "Private 1d20"),
        ("[[1d20+3]] stealth blind", "Blind [[1d20+3]] stealth"),
        ("I check [[1d20]] for lies, gm only", "Gm I check [[1d20]] for lies"),
        ("Blind roll: [[1d20+3]]", "Blind [[1d20+3]]"),
        ("secret perception: [[1d20]] at the door", "Gm perception: [[1d20]] at the door"),
        ("Jet secret : [[1d20]]", "Gm [[1d20]]"),
        ("pick left, right secretly", "Gm pick left, right"),
        ("pick left or right gm only", "Gm pick left or right"),
        ("1d20 # gm only", "Gm 1d20"),
        ("1d20 ! whisper to gm", "Gm 1d20"),
        ("3#p 1d20", "Private 3# 1d20"),
        ("1d20 only the DM should see this", "Gm 1d20"),
        ("secret Bite. Melee Attack: +4 to hit", "Gm Bite. Melee Attack: +4 to hit"),
        // It comes before any other slip, whose fix would roll in public.
        ("1d20 attack +5 blind", "Blind 1d20 attack +5"),
    ];
    each_gives(&cases, |text| wish(Command::read(text)));
    each_gives(&[("stealth blind", "Blind stealth"), ("secret stealth", "Gm stealth")], |text| wish(read(text)));
    for (text, _) in cases {
        assert!(Command::read_plain(text).is_none(), "{text}");
    }
}

#[test]
fn only_a_lone_roll_is_offered_with_its_wish_as_a_label() {
    each_gives(
        &[("1d20 blind", "1d20 # blind"), ("1d20 # gm only", "1d20 # \"gm only\""), ("I listen [[1d20]] (gm)", "")],
        |text| fixes(Command::read(text)),
    );
    for text in ["1d20 blind", "1d20 # gm only", "1d20 ! gm only"] {
        assert!(only_labels(text, &fixes(Command::read(text))), "{text}");
    }
}

#[test]
fn other_uses_of_such_words_are_labels() {
    let labels = "1d20 secret door; 1d20 blind fighting; 1d20 Blind-Fight; coc 60 Spot Hidden; coc 60 trouver objet caché; \
        1d20 stay hidden; 1d20 save vs blind; 1d20 keep a secret; 1d20 not hidden, advantage; 1d20 private eye; \
        3d6 dissonant whispers; 1d20 # blind; 1d20 ! gm; p 1d20 blind; 1d20 passage secret; pick deaf, blind; \
        d{open,secret}; 1d20 [secret door]; 1d20 je me cache; 1d20 porte secrète; 1d20 search for anything hidden; 1d20 don't show fear; \
        I owe the GM [[1d4]] coins; For [[1d4]] rounds I go about blind; Blind [[1d4]] rounds; \
        Secret door: [[1d6]]; GM: the orc hits you for [[1d8]]; pick deaf or blind; pick lie, reveal a secret; \
        pick fight, stay hidden; pick Alice, the GM; 1d20 # \"gm only\"; 1d20 # secret door; 1d20 is he hiding a secret";
    for text in labels.split("; ") {
        assert!(Command::read(text).is_ok(), "{text}");
    }
    for text in ["stealth hidden", "secret lore", "1d20+hidden"] {
        assert!(read(text).is_ok(), "{text}");
    }
}
