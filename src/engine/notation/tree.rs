//! The syntax tree that `roll` and `odds` both read.

use super::damage::Case;
use super::pattern::Pattern;

/// A range of bytes in the text as it was typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub fn all(text: &str) -> Self {
        Self::new(0, text.len())
    }

    pub fn to(self, last: Self) -> Self {
        Self::new(self.start, last.end.max(self.end))
    }

    pub fn of(self, text: &str) -> &str {
        text.get(self.start..self.end).unwrap_or_default()
    }

    /// `text` with `replacement` in this place.
    pub fn replaced(self, text: &str, replacement: &str) -> String {
        let (before, after) = (Self::new(0, self.start).of(text), Self::new(self.end, text.len()).of(text));
        format!("{before}{replacement}{after}").trim().to_owned()
    }

    /// Takes in the marks of `(crit)` and `crit!`.
    pub fn with_marks(self, text: &str) -> Self {
        let after = Self::new(self.end, text.len()).of(text);
        if after.starts_with(')') && Self::new(0, self.start).of(text).ends_with('(') {
            return Self::new(self.start - 1, self.end + 1);
        }
        Self::new(self.start, text.len() - after.trim_start_matches(['!', '.']).len())
    }

    /// `text` without this place and the spaces that it leaves. What comes before it stays where it was.
    pub fn removed(self, text: &str) -> String {
        let before = Self::new(0, self.start).of(text).trim_end();
        let after = Self::new(self.end, text.len()).of(text).trim_start();
        let before = if after.is_empty() { before.trim_end_matches(',') } else { before };
        let is_joined = before.is_empty() || after.is_empty() || after.starts_with([',', ';', ')', ']']);
        format!("{before}{}{after}", if is_joined { "" } else { " " })
    }
}

/// One roll: an expression, and the check that its total must meet.
#[derive(Clone, Debug)]
pub struct Formula {
    pub expr: Expr,
    pub check: Option<Condition>,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
    /// The `fire` of `2d6[fire]`.
    pub note: Option<String>,
}

/// Operands are independent, and are rolled from left to right.
#[derive(Clone, Debug)]
pub enum ExprKind {
    Number(i64),
    Pool(Box<Pool>),
    Negate(Box<Expr>),
    /// Two terms or more; a subtracted one is a `Negate`.
    Sum(Vec<Expr>),
    Product(Box<Expr>, Box<Expr>),
    /// The divisor's range never includes zero.
    Quotient(Box<Expr>, Box<Expr>, Rounding),
    Abs(Box<Expr>),
    Min(Vec<Expr>),
    Max(Vec<Expr>),
    /// The sum of the members that the keeps leave.
    Group(Vec<Expr>, Vec<Keep>),
    /// Worth 1 if the total meets the condition, and 0 otherwise.
    Check(Box<Expr>, Condition),
    /// The size of the largest set or run among [plain dice](Expr::plain_dice).
    Pattern(Pattern, Box<Expr>),
    /// What an attack or a save deals. It is made for the odds alone, and is never typed, stored or rolled.
    Damage(Vec<Case>),
}

impl Expr {
    pub fn new(kind: ExprKind, span: Span) -> Self {
        Self { kind, span, note: None }
    }

    /// A lone term stays as it is.
    pub fn sum(terms: Vec<Self>, span: Span) -> Self {
        match <[Self; 1]>::try_from(terms) {
            Ok([term]) => term,
            Err(terms) if terms.is_empty() => Self::new(ExprKind::Number(0), span),
            Err(terms) => Self::new(ExprKind::Sum(terms), span),
        }
    }

    /// The direct operands, in the order in which they are rolled.
    pub fn children(&self) -> Vec<&Expr> {
        match &self.kind {
            ExprKind::Number(_) => Vec::new(),
            ExprKind::Pool(pool) => {
                let sides = match &pool.die {
                    Die::Sides(sides) => sides.rolled(),
                    _ => None,
                };
                pool.count.rolled().into_iter().chain(sides).collect()
            }
            ExprKind::Negate(inner) | ExprKind::Abs(inner) | ExprKind::Check(inner, _) => vec![inner],
            ExprKind::Pattern(_, dice) => vec![dice],
            ExprKind::Damage(cases) => cases.iter().map(|case| &case.dice).collect(),
            ExprKind::Product(left, right) | ExprKind::Quotient(left, right, _) => vec![left, right],
            ExprKind::Sum(all) | ExprKind::Min(all) | ExprKind::Max(all) | ExprKind::Group(all, _) => {
                all.iter().collect()
            }
        }
    }

    /// The sum of the plain numbers that are added to, or taken from, the dice.
    pub fn flat_bonus(&self) -> i64 {
        match &self.kind {
            ExprKind::Number(number) => *number,
            ExprKind::Negate(inner) => -inner.flat_bonus(),
            ExprKind::Sum(terms) => terms.iter().map(Self::flat_bonus).sum(),
            _ => 0,
        }
    }

    /// Every pool, those that compute a count or sides included, in the order rolled.
    pub fn pools(&self) -> Vec<&Pool> {
        let mut pools: Vec<_> = self.children().into_iter().flat_map(Expr::pools).collect();
        if let ExprKind::Pool(pool) = &self.kind {
            pools.push(pool);
        }
        pools
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    Down,
    Up,
    /// Halves go up, so -2.5 becomes -2.
    Nearest,
}

impl Rounding {
    /// The divisor must not be zero.
    pub fn divide(self, dividend: i128, divisor: i128) -> i128 {
        let (dividend, divisor) = if divisor < 0 { (-dividend, -divisor) } else { (dividend, divisor) };
        match self {
            Self::Down => dividend.div_euclid(divisor),
            Self::Up => -(-dividend).div_euclid(divisor),
            Self::Nearest => (2 * dividend + divisor).div_euclid(2 * divisor),
        }
    }
}

/// Dice of one kind with their modifiers, which apply in the order of these fields.
#[derive(Clone, Debug)]
pub struct Pool {
    /// A computed count may be zero, which gives 0.
    pub count: Amount,
    pub die: Die,
    /// Applies to every die drawn, extras too, before it is tested for explosion.
    pub reroll: Option<Reroll>,
    pub explode: Option<Explode>,
    /// Applies to each die: after `!!` has added its extras in, and after `!p` has taken one off.
    pub floor: Option<i64>,
    /// Never below the floor.
    pub ceiling: Option<i64>,
    /// Applied left to right, over all the dice, extras included.
    pub keeps: Vec<Keep>,
    /// Scores the kept dice instead of adding them.
    pub tally: Option<Tally>,
    /// Changes only how the dice are shown.
    pub sort: Option<Sort>,
}

impl Pool {
    pub fn plain(count: Amount, die: Die) -> Self {
        Self {
            count,
            die,
            reroll: None,
            explode: None,
            floor: None,
            ceiling: None,
            keeps: Vec::new(),
            tally: None,
            sort: None,
        }
    }

    /// Whether it has no modifier that changes its total.
    pub fn is_plain(&self) -> bool {
        let Self { reroll: None, explode: None, floor: None, ceiling: None, tally: None, keeps, .. } = self else {
            return false;
        };
        keeps.is_empty()
    }

    /// A die's value after the floor and the ceiling.
    pub fn clamp(&self, value: i64) -> i64 {
        value.max(self.floor.unwrap_or(i64::MIN)).min(self.ceiling.unwrap_or(i64::MAX))
    }
}

#[derive(Clone, Debug)]
pub enum Amount {
    Fixed(u32),
    /// Rolled once for the whole pool: the count first, then the sides.
    Rolled(Box<Expr>),
}

impl Amount {
    pub fn rolled(&self) -> Option<&Expr> {
        match self {
            Self::Fixed(_) => None,
            Self::Rolled(expr) => Some(expr),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Die {
    /// 1 to the number of sides.
    Sides(Amount),
    /// -1, 0 or 1, drawn as a d3.
    Fate,
    /// Any faces, equally likely, repeats allowed.
    Custom(Vec<i64>),
    /// `d00`: 1 to 100, drawn as two d10.
    Percentile,
    /// `dd66`: ten times one die, plus another. Both have 1 to 9 sides.
    Digits { tens: u32, units: u32 },
}

impl Die {
    /// The die whose highest face is `digits`, as 66 is for `dd66`.
    pub fn digits(digits: u32) -> Option<Self> {
        let tens = digits / 10;
        let units = digits % 10;
        ((1..=9).contains(&tens) && units > 0).then_some(Self::Digits { tens, units })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    /// From the target up to this, both included. Only a check has it.
    UpTo(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    pub comparison: Comparison,
    pub target: i64,
}

impl Condition {
    pub fn new(comparison: Comparison, target: i64) -> Self {
        Self { comparison, target }
    }

    /// The values that meet the condition; an open end is `i64::MIN` or `i64::MAX`.
    pub fn range(self) -> std::ops::RangeInclusive<i64> {
        match self.comparison {
            Comparison::Equal => self.target..=self.target,
            Comparison::Less => i64::MIN..=self.target - 1,
            Comparison::AtMost => i64::MIN..=self.target,
            Comparison::Greater => self.target + 1..=i64::MAX,
            Comparison::AtLeast => self.target..=i64::MAX,
            Comparison::UpTo(last) => self.target..=last,
        }
    }

    pub fn holds(self, value: i64) -> bool {
        self.range().contains(&value)
    }

    /// Whether lower totals are the better ones.
    pub fn rolls_under(self) -> bool {
        matches!(self.comparison, Comparison::Less | Comparison::AtMost)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reroll {
    /// A die that meets any of these is rerolled.
    pub on: Vec<Condition>,
    /// Again and again, or just once.
    pub until_clear: bool,
}

impl Reroll {
    pub fn applies(&self, value: i64) -> bool {
        self.on.iter().any(|condition| condition.holds(value))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explode {
    /// Tested on the value as drawn. `None` is the die's highest value.
    pub on: Option<Condition>,
    pub kind: Explosion,
}

impl Explode {
    pub fn applies(self, value: i64, highest: i64) -> bool {
        self.on.map_or(value == highest, |condition| condition.holds(value))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explosion {
    /// `!`: each extra is a die of its own, and may explode too.
    Separate,
    /// `!!`: the extras are added into the die that began the chain.
    Compound,
    /// `!p`: as `!`, but each extra counts one less.
    Penetrate,
    /// `xo`: as `!`, but an extra never explodes.
    Once,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Highest(u32),
    Lowest(u32),
    /// Where the rest cannot be split evenly, the odd one is dropped from the top.
    Middle(u32),
    DropHighest(u32),
    DropLowest(u32),
}

impl Keep {
    /// How many of `count` dice this drops from the bottom and from the top; never more than there are.
    pub fn drops(self, count: usize) -> (usize, usize) {
        let surplus = |kept: u32| count.saturating_sub(kept as usize);
        match self {
            Self::Highest(kept) => (surplus(kept), 0),
            Self::Lowest(kept) => (0, surplus(kept)),
            Self::Middle(kept) => (surplus(kept) / 2, surplus(kept).div_ceil(2)),
            Self::DropHighest(dropped) => (0, count.min(dropped as usize)),
            Self::DropLowest(dropped) => (count.min(dropped as usize), 0),
        }
    }

    /// The ranks, lowest first from 0, that survive all of `keeps` among `count` dice.
    pub fn ranks(keeps: &[Self], count: usize) -> std::ops::Range<usize> {
        keeps.iter().fold(0..count, |ranks, keep| {
            let (low, high) = keep.drops(ranks.len());
            ranks.start + low..ranks.end - high
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub success: Condition,
    pub double: Option<Condition>,
    pub failure: Option<Condition>,
}

impl Tally {
    /// What one kept die is worth: from -1 to 2.
    pub fn score(self, value: i64) -> i64 {
        let meets = |condition: Option<Condition>| condition.is_some_and(|condition| condition.holds(value));
        let gained = if meets(self.double) { 2 } else { i64::from(self.success.holds(value)) };
        gained - i64::from(meets(self.failure))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Ascending,
    Descending,
}
