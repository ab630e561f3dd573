//! Random tables: finding them for a roll, and listing, saving and deleting them.

mod denial;
mod message;
mod naming;
mod saving;

use std::collections::HashMap;
use std::sync::Arc;

pub use self::denial::TableDenial;
pub use self::saving::{NewTables, Rows, TableRequest};
use crate::app::{App, Caller, Refusal, SavedFor};
use crate::engine::command::oracle::{Heading, Row, Source, Table, reached_from};
use crate::engine::command::{Command, Part, key};
use crate::engine::odds::{Budget, Figure};
use crate::store::{Db, ListedTable};

type RowChances = Vec<(Row, Option<Figure>)>;

/// One table, or all those that came in one file.
pub struct TableView {
    pub name: String,
    pub tables: Vec<Table>,
    /// For one table, its roll and each row's chance.
    pub chances: Option<(Part, RowChances)>,
}

/// The caller's own come first, and so win.
async fn listed(db: &mut Db, caller: &Caller) -> Result<Vec<ListedTable>, Refusal> {
    let campaign = db.home(caller.place).await?.map(|home| home.campaign);
    Ok(db.tables(Some(caller.user), campaign).await?)
}

pub(super) async fn headings(db: &mut Db, caller: &Caller) -> Result<Vec<Heading>, Refusal> {
    Ok(listed(db, caller).await?.into_iter().map(|table| table.heading).collect())
}

/// The table of this name, or else those of the file of this name. With no scope, the caller's own win.
async fn find(db: &mut Db, caller: &Caller, scope: Option<SavedFor>, name: &str) -> Result<Vec<ListedTable>, Refusal> {
    let wanted = key(name);
    let mut all = listed(db, caller).await?;
    all.retain(|table| scope.is_none_or(|scope| table.heading.is_personal == (scope == SavedFor::Me)));
    if let Some(place) = all.iter().position(|table| table.heading.key == wanted) {
        return Ok(vec![all.swap_remove(place)]);
    }
    all.retain(|table| table.set.as_ref() == Some(&wanted));
    let is_personal = all.first().ok_or_else(|| TableDenial::UnknownTable(name.to_owned()))?.heading.is_personal;
    all.retain(|table| table.heading.is_personal == is_personal);
    Ok(all)
}

/// They lack the tables that their rows name, and so are not for rolling.
async fn with_all_rows(db: &mut Db, listed: &[ListedTable]) -> Result<Vec<Table>, Refusal> {
    let mut tables = Vec::new();
    for ListedTable { heading, .. } in listed {
        let rows = db.table_rows(heading.id).await?.ok_or(TableDenial::TableGone)?;
        tables.push(Table { heading: heading.clone(), rows, inner: Vec::new() });
    }
    Ok(tables)
}

impl App {
    /// Fetches the rows of each table that `command` rolls, and of the tables that those name.
    pub(super) async fn with_rows(&self, caller: &Caller, mut command: Command) -> Result<Command, Refusal> {
        let oracles = command.parts.iter_mut().filter_map(|part| part.oracle.as_deref_mut());
        let unbound = oracles.filter(|oracle| oracle.table.is_none()).filter_map(|oracle| match oracle.source {
            Source::Table { id, .. } => Some((id, oracle)),
            _ => None,
        });
        let unbound: Vec<_> = unbound.collect();
        if unbound.is_empty() {
            return Ok(command);
        }
        let mut db = self.store.read().await?;
        let all = headings(&mut db, caller).await?;
        let place_of = |id: i64| all.iter().position(|table| table.id == id).ok_or(TableDenial::TableGone);
        let roots: Vec<_> = unbound.iter().map(|(id, _)| place_of(*id)).collect::<Result<_, _>>()?;
        let mut tables: HashMap<usize, Arc<Table>> = HashMap::new();
        for (place, inner) in reached_from(&all, roots.iter().copied()).map_err(TableDenial::Tangle)? {
            let heading = all[place].clone();
            let rows = db.table_rows(heading.id).await?.ok_or(TableDenial::TableGone)?;
            let inner = inner.iter().map(|other| Arc::clone(&tables[other])).collect();
            tables.insert(place, Arc::new(Table { heading, rows, inner }));
        }
        for ((_, oracle), root) in unbound.into_iter().zip(roots) {
            oracle.bind(Arc::clone(&tables[&root]));
        }
        Ok(command)
    }

    /// What `Roll again` rolls: the tables that `earlier` rolled, as they are now, if the caller has them too.
    pub(super) async fn folded(&self, caller: &Caller, earlier: Command) -> Result<Command, Refusal> {
        if !earlier.has_oracle() {
            return Ok(earlier);
        }
        let tables = headings(&mut self.store.read().await?, caller).await?;
        Ok(earlier.folded(&tables).ok_or(TableDenial::TableGone)?)
    }

    pub async fn tables(&self, caller: &Caller) -> Result<Vec<ListedTable>, Refusal> {
        listed(&mut self.store.read().await?, caller).await
    }

    pub async fn show_table(&self, caller: &Caller, scope: Option<SavedFor>, name: &str) -> Result<TableView, Refusal> {
        let mut db = self.store.read().await?;
        let found = find(&mut db, caller, scope, name).await?;
        self.allowance.gauge().spend(found.iter().map(|table| 100 * table.bytes as u64).sum())?;
        let tables = with_all_rows(&mut db, &found).await?;
        drop(db);
        let [table] = &tables[..] else { return Ok(TableView { name: name.to_owned(), tables, chances: None }) };
        let mut part = table.heading.part().map_err(|_| TableDenial::TableGone)?;
        part.oracle.get_or_insert_default().bind(Arc::new(table.clone()));
        let rows = self.allowance.odds(Budget::stats(), |budget| part.rows_with_chances(budget))?;
        Ok(TableView { name: table.heading.name.clone(), chances: rows.map(|rows| (part, rows)), tables })
    }

    /// The table that one saved under this name would replace.
    pub async fn table_to_edit(&self, caller: &Caller, scope: SavedFor, name: &str) -> Result<Option<Table>, Refusal> {
        let mut db = self.store.read().await?;
        let mut found = listed(&mut db, caller).await?;
        let wanted = (key(name), scope == SavedFor::Me);
        found.retain(|table| table.heading.key == wanted.0 && table.heading.is_personal == wanted.1);
        Ok(with_all_rows(&mut db, &found).await?.pop())
    }

    /// Returns what was deleted. Its rolls stay in the log, and a deck that was made from it keeps its cards.
    pub async fn delete_table(
        &self,
        caller: &Caller,
        scope: Option<SavedFor>,
        name: &str,
    ) -> Result<Vec<Table>, Refusal> {
        let is_personal = find(&mut self.store.read().await?, caller, scope, name).await?[0].heading.is_personal;
        let scope = SavedFor::of(is_personal);
        let (mut db, owner) = self.write_for(caller, scope).await?;
        let found = find(&mut db, caller, Some(scope), name).await?;
        let tables = with_all_rows(&mut db, &found).await?;
        db.delete_tables(owner, &found.iter().map(|table| table.heading.id).collect::<Vec<_>>()).await?;
        db.commit().await?;
        Ok(tables)
    }
}
