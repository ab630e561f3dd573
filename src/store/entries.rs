//! The one gate through which logged rolls are read. It takes the viewer, and withholds what they may not see.

use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{QueryBuilder, Row, Sqlite};

use super::{
    CampaignId, ChannelId, Db, EntryId, MessageId, RequestId, Result, SessionId, StoreError, Time, UserId, games,
};
use crate::audit::{Content, Hash, Key, Receipt};
use crate::engine::notation::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[repr(u8)]
pub enum Visibility {
    Public = 0,
    /// Seen by the roller and the GM.
    Gm = 1,
    /// Seen by the GM alone.
    Blind = 2,
}

impl Visibility {
    pub fn key(self) -> Key {
        if self == Self::Public { Key::Open } else { Key::Hidden }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Anyone in the channel.
    Public,
    Player(UserId),
    /// A GM of the campaign that is being read.
    Gm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// Made in the terminal, or the bot stopped before it heard back.
    Unknown,
    Failed,
    Message(MessageId),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: EntryId,
    pub request: RequestId,
    pub campaign: CampaignId,
    /// The session's number.
    pub session: i64,
    pub n: i64,
    pub channel: ChannelId,
    /// `None` once erased.
    pub user: Option<UserId>,
    pub at: Time,
    pub visibility: Visibility,
    /// Whether everyone may see it by now.
    pub is_public: bool,
    pub receipt: Receipt,
    pub delivery: Delivery,
    pub content: Content,
    /// The files of the added games that it used, unless it is withheld.
    pub games: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub request: Option<RequestId>,
    /// The rolls that answered this check.
    pub check: Option<RequestId>,
    pub campaign: Option<CampaignId>,
    /// A session's id.
    pub session: Option<SessionId>,
    pub user: Option<UserId>,
    /// Each of these words must be in a label that the viewer may see.
    pub search: Option<String>,
}

/// The entries before or after an id, which is itself left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// Newest first.
    Before(EntryId),
    /// Oldest first.
    After(EntryId),
}

impl Page {
    pub const NEWEST: Self = Self::Before(EntryId(i64::MAX));
    pub const OLDEST: Self = Self::After(EntryId(i64::MIN));
}

const IS_PUBLIC: &str = "(visibility = 0 OR revealed OR unveiled)";

/// A roll's campaign, which is the one that it has joined if a merge has not reached its row yet.
const CAMPAIGN: &str = "iif(rolls.campaign_id = sessions.campaign_id, rolls.campaign_id,
    coalesce((SELECT merged_into FROM campaigns WHERE id = rolls.campaign_id), rolls.campaign_id))";

fn push_sees(query: &mut QueryBuilder<Sqlite>, viewer: Viewer) {
    match viewer {
        Viewer::Public => query.push(IS_PUBLIC),
        Viewer::Player(user) => {
            query.push(format_args!("({IS_PUBLIC} OR visibility = 1 AND user_id IS ")).push_bind(user).push(")")
        }
        Viewer::Gm => query.push("true"),
    };
}

/// `campaigns` are the ids that the rolls of the filter's campaign bear.
fn select(viewer: Viewer, filter: &Filter, campaigns: &[CampaignId], page: Page, limit: i64) -> QueryBuilder<Sqlite> {
    let mut query = QueryBuilder::new(format!(
        "SELECT body, who, json_array(rolls.id, request, {CAMPAIGN}, number, n, channel_id, user_id, at,
             visibility, {IS_PUBLIC}, hex(receipt), roll_id, message_id, {}, ",
        games::files_of("body"),
    ));
    push_sees(&mut query, viewer);
    query.push(")");
    // Without statistics, SQLite may pick the widest index.
    query.push(match filter {
        Filter { request: Some(_), .. } | Filter { check: Some(_), .. } => {
            " FROM rolls INDEXED BY sqlite_autoindex_rolls_1"
        }
        Filter { session: Some(_), .. } => " FROM rolls INDEXED BY rolls_by_session",
        Filter { user: Some(_), .. } => " FROM rolls INDEXED BY rolls_by_user",
        _ => " FROM rolls",
    });
    query.push(" CROSS JOIN sessions ON sessions.id = session_id LEFT JOIN deliveries ON roll_id = rolls.id WHERE ");
    let (Page::Before(start) | Page::After(start)) = page;
    let (comparison, direction) = if matches!(page, Page::Before(_)) { ("<", "DESC") } else { (">", "ASC") };
    query.push(format_args!("rolls.id {comparison} ")).push_bind(start);
    let columns = [
        ("request", filter.request.map(|id| id.0)),
        ("session_id", filter.session.map(|id| id.0)),
        ("user_id", filter.user.map(|id| id.0)),
    ];
    for (column, value) in columns.into_iter().filter(|(_, value)| value.is_some()) {
        query.push(format_args!(" AND {column} = ")).push_bind(value);
    }
    match campaigns {
        [] => {}
        [only] => _ = query.push(" AND rolls.campaign_id = ").push_bind(only),
        several => {
            let list: Vec<_> = several.iter().map(CampaignId::to_string).collect();
            query.push(format_args!(" AND rolls.campaign_id IN ({})", list.join(", ")));
        }
    }
    // A card's buttons find a roll by its request alone, and must not reach into a deleted campaign.
    if filter.request.is_some() {
        query.push(" AND (SELECT purge_at FROM campaigns WHERE id = sessions.campaign_id) IS NULL");
    }
    if let Some(check) = filter.check {
        query
            .push(" AND request IN (SELECT request FROM check_rolls WHERE check_request = ")
            .push_bind(check)
            .push(")");
    }
    if let Some(search) = &filter.search {
        for word in fold(search).split_whitespace() {
            query.push(" AND instr(words, ").push_bind(word.to_owned()).push(")");
        }
        push_sees(query.push(" AND "), viewer);
    }
    query.push(format_args!(" ORDER BY rolls.id {direction} LIMIT ")).push_bind(limit);
    query
}

/// The short columns, in order. They are fetched as one JSON array, since sqlx takes a global lock for each column.
#[derive(serde::Deserialize)]
struct Columns<'r> {
    id: EntryId,
    request: RequestId,
    campaign: CampaignId,
    session: i64,
    n: i64,
    channel: ChannelId,
    user: Option<UserId>,
    at: Time,
    visibility: u8,
    is_public: u8,
    receipt: &'r str,
    delivery: Option<RequestId>,
    message: Option<MessageId>,
    games: Vec<String>,
    is_seen: u8,
}

fn entry(row: &SqliteRow) -> sqlx::Result<Entry> {
    let body: &str = row.try_get(0)?;
    let columns: Columns = serde_json::from_str(row.try_get(2)?).map_err(sqlx::Error::decode)?;
    let Columns { id, request, campaign, session, n, channel, user, at, .. } = columns;
    let mut receipt = Receipt([0; 8]);
    hex::decode_to_slice(columns.receipt, &mut receipt.0).map_err(sqlx::Error::decode)?;
    let visibility = match columns.visibility {
        0 => Visibility::Public,
        1 => Visibility::Gm,
        _ => Visibility::Blind,
    };
    let delivery = match (columns.delivery, columns.message) {
        (_, Some(message)) => Delivery::Message(message),
        (Some(_), None) => Delivery::Failed,
        (None, None) => Delivery::Unknown,
    };
    let content = match columns.is_seen {
        0 => Content::Withheld { digest: Hash::of(body) },
        _ => Content::Shown { body: body.to_owned(), who: row.try_get(1)? },
    };
    let is_public = columns.is_public != 0;
    Ok(Entry {
        id,
        request,
        campaign,
        session,
        n,
        channel,
        user,
        at,
        visibility,
        is_public,
        receipt,
        delivery,
        content,
        games: if columns.is_seen == 0 { Vec::new() } else { columns.games },
    })
}

impl Db {
    pub async fn entries(&mut self, viewer: Viewer, filter: &Filter, page: Page, limit: usize) -> Result<Vec<Entry>> {
        let campaigns = self.campaigns_in(filter).await?;
        let rows = select(viewer, filter, &campaigns, page, limit as i64).build().fetch_all(self.conn()).await?;
        Ok(rows.iter().map(entry).collect::<sqlx::Result<_>>()?)
    }

    async fn campaigns_in(&mut self, filter: &Filter) -> Result<Vec<CampaignId>> {
        match filter.campaign {
            Some(campaign) => self.ids_of_rolls(campaign).await,
            None => Ok(Vec::new()),
        }
    }

    pub async fn has_hidden_rolls(&mut self, campaign: CampaignId) -> Result<bool> {
        let mut query = QueryBuilder::new(format!(
            "SELECT EXISTS (SELECT 1 FROM sessions CROSS JOIN rolls INDEXED BY hidden_rolls ON sessions.id = session_id
             WHERE visibility <> 0 AND NOT {IS_PUBLIC} AND sessions.campaign_id = "
        ));
        Ok(query.push_bind(campaign).push(")").build_query_scalar().fetch_one(self.conn()).await?)
    }

    /// Those of these requests whose logged rolls the viewer may see.
    pub async fn seen_among(&mut self, viewer: Viewer, requests: &[RequestId]) -> Result<Vec<RequestId>> {
        let mut query = QueryBuilder::new(
            "SELECT request FROM rolls INDEXED BY sqlite_autoindex_rolls_1 CROSS JOIN sessions ON sessions.id = session_id
             WHERE request IN (SELECT value FROM json_each(",
        );
        push_sees(query.push_bind(super::json(&requests)?).push(")) AND "), viewer);
        Ok(query.build_query_scalar().fetch_all(self.conn()).await?)
    }

    pub async fn entry(&mut self, viewer: Viewer, request: RequestId) -> Result<Option<Entry>> {
        let filter = Filter { request: Some(request), ..Filter::default() };
        Ok(self.entries(viewer, &filter, Page::OLDEST, 1).await?.pop())
    }

    /// Visits every entry, oldest first, holding few in memory at once.
    pub async fn each_entry<E: From<StoreError>>(
        &mut self,
        viewer: Viewer,
        filter: &Filter,
        mut visit: impl FnMut(Entry) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let campaigns = self.campaigns_in(filter).await?;
        let mut query = select(viewer, filter, &campaigns, Page::OLDEST, i64::MAX);
        let mut rows = query.build().fetch(self.conn());
        while let Some(row) = rows.try_next().await.map_err(StoreError::from)? {
            visit(entry(&row).map_err(StoreError::from)?)?;
        }
        Ok(())
    }
}
