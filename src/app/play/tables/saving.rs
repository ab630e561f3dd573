//! Saving tables. They are read and named on a worker, and then stored in one short transaction.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::naming::Namer;
use super::{TableDenial, with_all_rows};
use crate::app::access::Access;
use crate::app::{App, Caller, Denial, ListedTable, Refusal, SavedFor, Target, tidy_name};
use crate::engine::command::oracle::{Heading, Row, Table, reached_from};
use crate::engine::command::{is_free_name, key};
use crate::import::table::{self, Found, Notice};

const MOST_TABLES: usize = 500;
/// Of the rows of all of an owner's tables, as they are stored.
const MOST_BYTES: usize = 5_000_000;
/// The different `[[ ]]` of one file. Each is tried as a roll.
const MOST_HOLES: usize = 20_000;
/// A roll stores every row that has its total. These bound the rows that share a number.
const MOST_OVERLAPPING: usize = 100;
const MOST_OVERLAPPING_CHARS: usize = 8_000;
/// How many `[[ ]]` that cannot be rolled are reported.
const MOST_UNKNOWN: usize = 5;

/// How a table's rows were given.
#[derive(Clone, Debug)]
pub enum Rows {
    /// Parted by `;`.
    Line(String),
    Pasted(String),
    File(std::sync::Arc<[u8]>),
}

#[derive(Clone, Debug)]
pub struct TableRequest {
    pub name: String,
    pub scope: SavedFor,
    /// It takes the place of the die that the rows name or suggest.
    pub dice: Option<String>,
}

/// Tables that are ready to be stored, or have been.
#[derive(Debug)]
pub struct NewTables {
    pub name: String,
    pub scope: SavedFor,
    /// There is at least one.
    pub tables: Vec<(Table, Vec<Notice>)>,
    /// The first few `[[ ]]` that are neither dice nor a table.
    pub unknown: Vec<String>,
    /// A macro has the name of the lone table, and so is rolled in its place.
    pub is_behind_macro: bool,
    /// What they took the place of.
    pub replaced: Vec<Table>,
}

impl NewTables {
    /// The key that several tables from one file share.
    fn set(&self) -> Option<String> {
        (self.tables.len() > 1).then(|| key(&self.name))
    }

    /// A file of several tables also replaces all that came from the last file of its name.
    fn replaces(&self, old: &ListedTable) -> bool {
        (old.set.is_some() && old.set == self.set()) || self.headings().any(|new| new.key == old.heading.key)
    }

    fn headings(&self) -> impl Iterator<Item = &Heading> {
        self.tables.iter().map(|(table, _)| &table.heading)
    }
}

impl App {
    /// Asked before a file is fetched or a form is opened. Returns the name as it would be saved.
    pub async fn may_save_table(&self, caller: &Caller, request: &TableRequest) -> Result<String, Refusal> {
        let name = tidy_name(&request.name)?;
        if request.scope == SavedFor::Campaign {
            let access = Access::find(&mut self.store.read().await?, caller, &Target::Here).await?;
            access.ok_or(Denial::NoCampaign)?.require_manager()?;
        }
        let usable = self.usable(caller).await?;
        let wanted = key(&name);
        let names_game = usable.games.iter().any(|game| game.names().any(|own| own == wanted));
        // A table that is older than a game of its name can still be changed.
        let is_known = usable.tables.iter().any(|table| table.key == wanted);
        if !is_known && (names_game || !is_free_name(&name)) {
            return Err(Denial::MacroName(name).into());
        }
        self.quota.check(caller.user)?;
        Ok(name)
    }

    /// Reads the rows and names the tables. It changes nothing.
    pub async fn read_tables(&self, caller: &Caller, request: TableRequest, rows: Rows) -> Result<NewTables, Refusal> {
        let name = self.may_save_table(caller, &request).await?;
        let is_personal = request.scope == SavedFor::Me;
        let mut others = self.tables(caller).await?;
        // A campaign's table must work for players who lack the GM's own.
        others.retain(|other| is_personal || !other.heading.is_personal);
        let usable = self.usable(caller).await?;
        let mut found = self.read_rows(&rows, request.dice.as_deref())?;

        let names = if found.len() == 1 {
            vec![name.clone()]
        } else {
            let is_kept =
                |other: &&ListedTable| other.heading.is_personal != is_personal || other.set != Some(key(&name));
            let tables = others.iter().filter(is_kept).map(|other| other.heading.key.clone());
            let macros = usable.names().macros.into_iter().map(|saved| saved.key.to_owned());
            let games = usable.games.iter().flat_map(|game| game.names().map(String::from));
            let taken = tables.chain(macros).chain(games).chain([key(&name)]).collect();
            rename(&mut found, Namer { set: &name, taken })
        };
        let holes: BTreeSet<_> = found.iter().flat_map(|table| &table.rows).flat_map(Row::holes).collect();
        if holes.len() > MOST_HOLES {
            return Err(TableDenial::TooManyHoles { most: MOST_HOLES }.into());
        }
        let mut gauge = self.allowance.gauge();
        let mut headings = Vec::new();
        for (Found { dice, rows, .. }, name) in found.iter().zip(names) {
            gauge.spend(50_000 * rows.iter().flat_map(Row::holes).count() as u64)?;
            let links = Table::links_in(rows.iter().flat_map(Row::holes));
            let heading = Heading { id: 0, key: key(&name), name, dice: dice.clone(), is_personal, links };
            heading.part().map_err(|_| TableDenial::Unreadable(table::Unreadable::BadDice(dice.clone())))?;
            headings.push(heading);
        }
        let all = || headings.iter().chain(others.iter().map(|other| &other.heading));
        let mut unknown = Vec::new();
        for hole in holes {
            gauge.spend(50_000)?;
            unknown.extend((unknown.len() < MOST_UNKNOWN && !Table::can_roll(hole, all())).then(|| hole.to_owned()));
        }

        let is_behind_macro = found.len() == 1 && usable.names().macros.iter().any(|saved| saved.key == key(&name));
        let table = |(heading, Found { rows, notices, .. })| (Table { heading, rows, inner: Vec::new() }, notices);
        let tables = headings.into_iter().zip(found).map(table).collect();
        Ok(NewTables { name, scope: request.scope, tables, unknown, is_behind_macro, replaced: Vec::new() })
    }

    fn read_rows(&self, rows: &Rows, dice: Option<&str>) -> Result<Vec<Found>, Refusal> {
        let found = match rows {
            Rows::Line(line) => table::read_line(line, dice),
            Rows::Pasted(text) => table::read_text(text, dice),
            Rows::File(bytes) => {
                self.allowance.gauge().spend(300 * bytes.len() as u64)?;
                table::read(bytes, dice)
            }
        };
        let found = found.map_err(TableDenial::Unreadable)?;
        check_room(found.len(), found.iter().flat_map(|table| &table.rows).map(|row| row.text.len()).sum())?;
        found.iter().try_for_each(|table| check_overlaps(&table.rows))?;
        Ok(found)
    }

    /// Stores all of them or none.
    pub async fn save_tables(&self, caller: &Caller, mut new: NewTables) -> Result<NewTables, Refusal> {
        let (mut db, owner) = self.write_for(caller, new.scope).await?;
        let old: Vec<_> = db.tables_of(owner).await?.into_iter().filter(|old| new.replaces(old)).collect();
        new.replaced = with_all_rows(&mut db, &old).await?;
        let keys: HashSet<_> = new.headings().map(|heading| &heading.key).collect();
        let dropped = old.iter().filter(|old| !keys.contains(&old.heading.key)).map(|old| old.heading.id);
        db.delete_tables(owner, &dropped.collect::<Vec<_>>()).await?;
        // A table that is edited alone stays with those that it came with.
        let set = new.set().or_else(|| old.first()?.set.clone());
        for (table, _) in &new.tables {
            db.save_table(owner, &table.heading, set.as_deref(), &table.rows).await?;
        }

        let all = db.tables_of(owner).await?;
        check_room(all.len(), all.iter().map(|table| table.bytes).sum())?;
        let written = all.iter().filter(|table| keys.contains(&table.heading.key)).map(|table| table.bytes).sum();
        let all: Vec<_> = all.into_iter().map(|table| table.heading).collect();
        reached_from(&all, 0..all.len()).map_err(TableDenial::Tangle)?;
        db.commit().await?;
        self.quota.spend(caller.user, written);
        Ok(new)
    }
}

fn check_room(tables: usize, bytes: usize) -> Result<(), TableDenial> {
    let has_room = tables <= MOST_TABLES && bytes <= MOST_BYTES;
    if has_room { Ok(()) } else { Err(TableDenial::NoRoom { tables: MOST_TABLES, megabytes: MOST_BYTES / 1_000_000 }) }
}

fn check_overlaps(rows: &[Row]) -> Result<(), TableDenial> {
    // At one number, rows begin before any ends.
    let mut edges: Vec<_> =
        rows.iter().flat_map(|row| [(row.from, false, &row.text), (row.to, true, &row.text)]).collect();
    edges.sort_unstable_by_key(|&(number, ends, _)| (number, ends));
    let (mut open, mut chars) = (0, 0);
    for (number, ends, text) in edges {
        let length = text.chars().count();
        (open, chars) = if ends { (open - 1, chars - length) } else { (open + 1, chars + length) };
        if open > MOST_OVERLAPPING || chars > MOST_OVERLAPPING_CHARS {
            return Err(TableDenial::Overlaps { number, rows: MOST_OVERLAPPING, chars: MOST_OVERLAPPING_CHARS });
        }
    }
    Ok(())
}

/// Names each table, and makes the rows that call one by its title call it by that name.
fn rename(found: &mut [Found], mut namer: Namer) -> Vec<String> {
    let titles: Vec<_> = found.iter().map(|table| table.name.clone().unwrap_or_default()).collect();
    let names: Vec<_> = titles.iter().zip(1..).map(|(title, place)| namer.name(title, place)).collect();
    // Reversed, so that of two tables with one title the first is meant.
    let by_title: HashMap<_, _> = titles.iter().map(|title| key(title)).zip(&names).rev().collect();
    for row in found.iter_mut().flat_map(|table| &mut table.rows) {
        *row = row.relinked(|title| by_title.get(title).filter(|_| !title.is_empty()).map(|name| name.as_str()));
    }
    names
}
