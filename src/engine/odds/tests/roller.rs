//! The real roller, driven through every sequence of faces, against the odds.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use dashu_int::UBig;
use dashu_ratio::RBig;
use proptest::prelude::*;

use super::{generate, parse, try_parse};
use crate::engine::notation::Expr;
use crate::engine::odds::{Budget, Figure, chances, summary, table};
use crate::engine::roll::{Faces, roll};

/// The chance of each total over the likeliest sequences, and the chance of all the others.
struct Enumeration {
    totals: BTreeMap<i64, RBig>,
    unseen: RBig,
}

impl Enumeration {
    fn of(expr: &Expr, most_rolls: usize) -> Self {
        let mut sequences = BTreeMap::<(i64, u128), u64>::new();
        let mut pending = BinaryHeap::from([Reverse((1_u128, Vec::new()))]);
        for _ in 0..most_rolls {
            let Some(Reverse((one_in, faces))) = pending.pop().filter(|next| next.0.0 < 1 << 100) else { break };
            let mut source = Faces::new(&faces);
            if let Ok(rolled) = roll(expr, &mut source) {
                *sequences.entry((rolled.total, one_in)).or_default() += 1;
            } else {
                let sides = source.wanted.unwrap();
                pending.extend(
                    (1..=sides).map(|face| Reverse((one_in * u128::from(sides), [&faces[..], &[face]].concat()))),
                );
            }
        }
        let mut totals = BTreeMap::<_, RBig>::new();
        let mut unseen = RBig::ONE;
        for ((total, one_in), count) in sequences {
            let chance = RBig::from_parts(count.into(), one_in.into());
            unseen -= &chance;
            *totals.entry(total).or_default() += chance;
        }
        Self { totals, unseen }
    }

    /// With nothing unseen, this demands the very same fraction.
    fn admits(&self, figure: &Figure, totals: impl std::ops::RangeBounds<i64>) -> bool {
        let seen = self.totals.range(totals).fold(RBig::ZERO, |sum, (_, chance)| sum + chance);
        let (low, high) = figure.ends();
        (figure.is_exact() || !self.unseen.is_zero()) && seen <= *high && *low <= seen + &self.unseen
    }
}

fn assert_agree(expr: &Expr, most_rolls: usize) {
    let rolled = Enumeration::of(expr, most_rolls);
    let budget = || Budget::of(20_000_000);
    for &total in rolled.totals.keys().step_by(rolled.totals.len() / 8 + 1) {
        let Some(found) = chances(expr, total, &budget()) else {
            assert!(!rolled.unseen.is_zero(), "{expr} has no odds");
            return;
        };
        assert!(rolled.admits(&found.exactly, total..=total), "{expr} = {total}: {found:?}");
        assert!(rolled.admits(&found.at_least, total..), "{expr} >= {total}: {found:?}");
        assert!(rolled.admits(&found.at_most, ..=total), "{expr} <= {total}: {found:?}");
    }
    if !rolled.unseen.is_zero() {
        return;
    }
    let table = table(expr, &budget()).unwrap();
    let chance = |ways: UBig| RBig::from_parts(ways.into(), table.denominator().clone());
    assert_eq!(
        table.rows().map(|(total, ways)| (total, chance(ways))).collect::<BTreeMap<_, _>>(),
        rolled.totals,
        "{expr}"
    );
    assert_summary_agrees(expr, &rolled.totals);
}

fn assert_summary_agrees(expr: &Expr, totals: &BTreeMap<i64, RBig>) {
    let found = summary(expr, &Budget::card());
    let moment =
        |order| totals.iter().fold(RBig::ZERO, |sum, (total, chance)| sum + chance * RBig::from(total.pow(order)));
    assert_eq!(found.mean, Some(Figure::Exact(moment(1))), "{expr}");
    assert_eq!(found.variance, Some(Figure::Exact(moment(2) - moment(1).sqr())), "{expr}");
    assert_eq!((found.min, found.max), (totals.keys().next().copied(), totals.keys().last().copied()), "{expr}");

    let mut so_far = RBig::ZERO;
    let median = totals.iter().find(|(_, chance)| {
        so_far += *chance;
        &so_far + &so_far >= RBig::ONE
    });
    assert_eq!(found.median, median.map(|row| *row.0), "{expr}");
    let most = totals.values().max().unwrap();
    let modes: Vec<_> = totals.iter().filter(|row| row.1 == most).map(|row| *row.0).collect();
    let found = found.modes.unwrap();
    assert_eq!((found.count, Some(&found.last), &found.first), (modes.len() as u64, modes.last(), &modes), "{expr}");
}

#[test]
fn every_modifier_is_read_as_the_roller_reads_it() {
    let texts = "1d1; 7; 3d4; 1d9+1d3; 1d4+1d3-2d2; d00; dd34; 3dF; 3d{1,1,5}; 3d{1,1000}; 2d4ro2; 2d4r1r3; 2d4rr1; \
        2d6!; 2d6!>=5; 2d6!!; 2d6!p; 2d4xo; 2d6!=1; 3d4min2; 3d4max3; 4d4kh2; 4d4kl2; 4d4dl1; 4d4dh1; 4d4km2; 4d4km1; \
        9d2dl1; 5d3dl1dh2; 4d4t3; 4d4t3f1ds4; 3d4sd; 2d6!kh2; 2d6!>=5kl2; 2d6!dl1; 2d6!km1; 2d6!!kh1; 3d6!!kl2; \
        2d6!pkh2; 2d4xodh1; 2d6!!t8; 2d6!dl1t5; (1d3)d3; 2d(1d4); (1d4-1)d3kh2; {1d4,2d3,1d6}kh2; {1d6!,1d4,3}dl1; \
        1d6*1d4; (1d9-5)/1d3; ceil((1d9-5)/(-2)); round((1d9-5)/2); abs(2d3-4); min(1d6!,9); max(1d4,1d6,2); \
        (1d6>=3)*2d4; 1d6!-1d6!; 20-1d6!; 12/1d6!; \
        (2d3+2d4)kh2; (1d6!!+2d3r1)dl1; {3#2d2kh1,1d3}km2; (2d4 between 3 and 5); (2<1d6!+1<=8); max(2,1)d3; \
        sets(1d1); sets(6d3); sets(4d6); sets(3d11); run(2d1); run(6d3); run(4d6); run(3d11); sets(3d3)*run(2d4)";
    texts.split(';').for_each(|text| assert_agree(&parse(text.trim()), 2500));
}

proptest! {
    #![proptest_config(generate::config(400))]

    #[test]
    fn mixed_modifiers_are_read_as_the_roller_reads_them(text in generate::pool()) {
        let expr = try_parse(&text);
        prop_assume!(expr.is_some());
        assert_agree(&expr.unwrap(), 1500);
    }

    #[test]
    fn mixed_operations_are_read_as_the_roller_reads_them(text in generate::expression()) {
        let expr = try_parse(&text);
        prop_assume!(expr.is_some());
        assert_agree(&expr.unwrap(), 1500);
    }
}
