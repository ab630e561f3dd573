//! Which tables a roll on one table can reach.

use std::collections::HashMap;

use super::table::Heading;

/// The most tables that may stand one within another, the first included.
pub const DEPTH: usize = 8;

/// With the names of the tables that lead there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tangle {
    Cycle(Vec<String>),
    TooDeep(Vec<String>),
}

/// A table and those that it names, by their places among all the tables.
pub type Reached = (usize, Vec<usize>);

/// The tables that the `roots` lead to, themselves included. Each comes after those that it names.
///
/// Where two of `all` have the same key, the first wins.
pub fn reached_from(all: &[Heading], roots: impl IntoIterator<Item = usize>) -> Result<Vec<Reached>, Tangle> {
    let mut by_key: HashMap<&str, Vec<usize>> = HashMap::new();
    for (place, table) in all.iter().enumerate() {
        by_key.entry(&table.key).or_default().push(place);
    }
    let mut walk = Walk { all, by_key, path: Vec::new(), longest: HashMap::new(), reached: Vec::new() };
    roots.into_iter().try_for_each(|root| walk.visit(root))?;
    Ok(walk.reached)
}

struct Walk<'h> {
    all: &'h [Heading],
    by_key: HashMap<&'h str, Vec<usize>>,
    path: Vec<usize>,
    /// For each table that is done, the longest chain that starts with it.
    longest: HashMap<usize, Vec<usize>>,
    reached: Vec<Reached>,
}

impl Walk<'_> {
    fn visit(&mut self, table: usize) -> Result<(), Tangle> {
        if let Some(start) = self.path.iter().position(|&open| open == table) {
            return Err(Tangle::Cycle(self.names(&self.path[start..], &[table])));
        }
        let known = self.longest.get(&table);
        let rest = known.map_or(std::slice::from_ref(&table), Vec::as_slice);
        if self.path.len() + rest.len() > DEPTH {
            return Err(Tangle::TooDeep(self.names(&self.path, rest)));
        }
        if known.is_some() {
            return Ok(());
        }
        let heading = &self.all[table];
        let may_name = |other: &usize| heading.is_personal || !self.all[*other].is_personal;
        let named =
            heading.links.iter().filter_map(|key| self.by_key.get(key.as_str())?.iter().copied().find(may_name));
        let inner: Vec<_> = named.collect();
        self.path.push(table);
        inner.iter().try_for_each(|&other| self.visit(other))?;
        self.path.pop();
        let below = inner.iter().filter_map(|other| self.longest.get(other)).max_by_key(|chain| chain.len());
        let chain = [table].iter().chain(below.into_iter().flatten()).copied().collect();
        self.longest.insert(table, chain);
        self.reached.push((table, inner));
        Ok(())
    }

    fn names(&self, first: &[usize], then: &[usize]) -> Vec<String> {
        first.iter().chain(then).map(|&table| self.all[table].name.clone()).collect()
    }
}
