CREATE TABLE random_tables (
    id          INTEGER PRIMARY KEY AUTOINCREMENT, -- never used again, as rolls hold it for `Roll again`
    user_id     INTEGER,
    campaign_id INTEGER REFERENCES campaigns ON DELETE CASCADE,
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL,
    set_key     TEXT,          -- the name that was given to a file of several tables
    dice        TEXT NOT NULL, -- canonical text
    links       TEXT NOT NULL, -- JSON: the keys of the tables that its rows name
    row_count   INTEGER NOT NULL,
    rows        TEXT NOT NULL, -- JSON. It comes last, so that the other columns are read without it
    CHECK ((user_id IS NULL) <> (campaign_id IS NULL)),
    UNIQUE (user_id, name_key),
    UNIQUE (campaign_id, name_key)
) STRICT;

CREATE TABLE decks (
    id          INTEGER PRIMARY KEY AUTOINCREMENT, -- never used again, for the same reason
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id     INTEGER, -- set where its cards are from this user's own table, and so are erased with them
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL,
    is_stock    INTEGER NOT NULL,
    secret      BLOB NOT NULL, -- fixes the order of this shuffle, and is never shown
    faces       TEXT NOT NULL, -- JSON: each text, with its number of copies
    UNIQUE (campaign_id, name_key)
) STRICT;
CREATE INDEX decks_by_user ON decks (user_id) WHERE user_id IS NOT NULL;

-- The places that have been drawn since a deck's last shuffle.
CREATE TABLE drawn_cards (
    deck_id INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    place   INTEGER NOT NULL,
    request INTEGER, -- of the private or hidden roll that drew it. NULL if it was drawn in the open
    PRIMARY KEY (deck_id, place)
) STRICT, WITHOUT ROWID;

-- JSON: the sentence, rows or cards of a roll that has them.
ALTER TABLE asides ADD COLUMN words TEXT;
