use super::*;
use crate::engine::notation::formula;

/// The total, and each draw with a `~` if it does not count.
fn scripted(text: &str, faces: &[u32]) -> (i64, String) {
    let mut source = Faces::new(faces);
    let rolled = roll(&formula(text).unwrap().expr, &mut source).unwrap();
    assert_eq!(source.left.len(), 0, "{text} left faces unused");
    let draws = rolled.draws().into_iter().map(|(draw, kept)| format!("{}{}", if kept { "" } else { "~" }, draw.face));
    (rolled.total, draws.collect::<Vec<_>>().join(" "))
}

#[test]
fn each_modifier_gives_each_die_its_fate() {
    let cases: &[(&str, &[u32], i64, &str)] = &[
        ("4d6kh3", &[2, 5, 2, 6], 13, "~2 5 2 6"),
        ("4d6dl1", &[2, 5, 2, 6], 13, "~2 5 2 6"),
        ("3d6kl2", &[5, 1, 5], 6, "~5 1 5"),
        ("4d6km1", &[1, 2, 3, 4], 2, "~1 2 ~3 ~4"),
        ("2d6r2", &[1, 2, 5], 7, "~1 2 5"),
        ("1d6rr2", &[1, 2, 5], 5, "~1 ~2 5"),
        ("1d6r1!", &[1, 6, 1, 3], 9, "~1 6 ~1 3"),
        ("2d6!kh2", &[6, 6, 1, 4], 12, "6 6 ~1 ~4"),
        ("2d6!!kl1", &[6, 6, 1, 4], 4, "~6 ~6 ~1 4"),
        ("1d6!!max10", &[6, 6, 1], 10, "6 6 1"),
        ("1d6!p", &[6, 6, 1], 11, "6 6 1"),
        ("1d6xo", &[6, 6], 12, "6 6"),
        ("2d6min3max5", &[1, 6], 8, "1 6"),
        ("4d10t7ds10f1", &[10, 7, 1, 3], 2, "10 7 1 3"),
        ("3dF", &[1, 2, 3], 0, "1 2 3"),
        ("1d{2,4,8}", &[3], 8, "3"),
        ("d00", &[10, 10], 100, "10 10"),
        ("d00", &[10, 7], 7, "10 7"),
        ("dd66", &[3, 5], 35, "3 5"),
        ("(1d4-1)d6", &[1], 0, "1"),
        ("(1d4)d(1d6)", &[2, 5, 5, 1], 6, "2 5 5 1"),
        ("{1d8,2d6}kh1", &[7, 3, 4], 7, "~7 3 4"),
        ("(1d4-3)/2", &[2], -1, "2"),
        ("round(1d10/4)", &[2], 1, "2"),
        ("round(-1d10/4)", &[2], 0, "2"),
        ("ceil(1d6/2)", &[3], 2, "3"),
    ];
    for &(text, faces, total, draws) in cases {
        assert_eq!(scripted(text, faces), (total, draws.to_owned()), "{text}");
    }
}

#[test]
fn the_top_words_are_discarded_and_no_others() {
    for (sides, discarded) in [(6, 4), (10, 6), (100, 96), (8, 0), (1, 0)] {
        let last_usable = u32::MAX - discarded;
        assert_eq!(face_from_words(sides, || Ok(last_usable)), Ok(sides));
        let mut words = (0..discarded).map(|below| u32::MAX - below).chain([0]);
        assert_eq!(face_from_words(sides, || words.next().ok_or(RollError::OffScript)), Ok(1));
        assert_eq!(words.next(), None, "d{sides} took a word that it should discard");
    }
}

#[test]
fn the_system_source_shows_every_face() {
    let faces: std::collections::BTreeSet<_> = (0..1_000).map(|_| System.face(6).unwrap()).collect();
    assert_eq!(Vec::from_iter(faces), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn endless_luck_is_an_error_and_not_a_cut_total() {
    let sixes = vec![6; 200_000];
    let mut sixes = Faces::new(&sixes);
    assert_eq!(roll(&formula("1d6!").unwrap().expr, &mut sixes), Err(RollError::TooManyDraws));
}

#[test]
fn a_d20_is_marked_by_what_its_face_does_for_the_player() {
    let cases = [
        ("1d20+5", Mark::Best, Mark::Worst),
        ("1d20+5 vs 15", Mark::Best, Mark::Worst),
        ("1d20<=12", Mark::Worst, Mark::Best),
        ("1d20+2<12", Mark::Worst, Mark::Best),
        ("(1d20<=12)*8", Mark::Worst, Mark::Best),
        ("15-1d20 vs 0", Mark::Worst, Mark::Best),
        ("15-1d20 <= 0", Mark::Best, Mark::Worst),
        ("1d20*-2", Mark::Worst, Mark::Best),
        ("100/1d20", Mark::Worst, Mark::Best),
        ("1d20=20", Mark::Best, Mark::Worst),
        ("1d20=1", Mark::Worst, Mark::Best),
        ("1d20=7", Mark::None, Mark::None),
        ("abs(1d20-10)", Mark::None, Mark::None),
    ];
    for (text, twenty, one) in cases {
        let mark = |face| throw(&formula(text).unwrap(), &mut Faces::new(&[face])).unwrap().dice[0].mark;
        assert_eq!([20, 1, 10].map(mark), [twenty, one, Mark::None], "{text}");
    }
}
