CREATE TABLE characters (
    id       INTEGER PRIMARY KEY AUTOINCREMENT, -- never used again, as buttons hold it
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    entries  TEXT NOT NULL, -- JSON: its named numbers, rolls and riders, which are always read together
    UNIQUE (user_id, name_key)
) STRICT;

CREATE TABLE characters_in_use (
    user_id      INTEGER NOT NULL,
    campaign_id  INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    PRIMARY KEY (user_id, campaign_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX in_use_by_campaign ON characters_in_use (campaign_id);
CREATE INDEX in_use_by_character ON characters_in_use (character_id);

-- The rolls of each pad that was posted. It does not say who posted it.
CREATE TABLE pads (
    id          INTEGER PRIMARY KEY AUTOINCREMENT, -- never used again, as buttons hold it
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel_id  INTEGER NOT NULL,
    rolls       TEXT NOT NULL,
    request     INTEGER NOT NULL, -- the last that posted it
    UNIQUE (channel_id, rolls)
) STRICT;
CREATE INDEX pads_by_campaign ON pads (campaign_id);

-- That of its answers. A check's damage is the roll with the check's own request.
ALTER TABLE checks ADD COLUMN visibility INTEGER NOT NULL DEFAULT 0;

-- The newest message that shows the turn order.
ALTER TABLE combats ADD COLUMN message_id INTEGER;

ALTER TABLE combatants ADD COLUMN request INTEGER;    -- of its roll of initiative
ALTER TABLE combatants ADD COLUMN message_id INTEGER; -- which shows that roll
ALTER TABLE combatants ADD COLUMN character_id INTEGER REFERENCES characters ON DELETE SET NULL;
ALTER TABLE combatants ADD COLUMN hp INTEGER;
ALTER TABLE combatants ADD COLUMN full_hp INTEGER;
ALTER TABLE combatants ADD COLUMN ac INTEGER;
ALTER TABLE combatants ADD COLUMN is_monster INTEGER NOT NULL DEFAULT 0; -- a GM added it
ALTER TABLE combatants ADD COLUMN hides_hp INTEGER NOT NULL DEFAULT 0;
CREATE INDEX combatants_by_character ON combatants (character_id) WHERE character_id IS NOT NULL;
UPDATE combatants SET is_monster = EXISTS (
    SELECT 1 FROM combats JOIN gms USING (campaign_id)
    WHERE combats.channel_id = combatants.channel_id AND gms.user_id = combatants.user_id);
UPDATE combatants SET hides_hp = is_monster OR NOT EXISTS (
    SELECT 1 FROM combats JOIN gms USING (campaign_id) WHERE combats.channel_id = combatants.channel_id);

-- One that has run out stays for a while, so that a step back brings it back.
CREATE TABLE conditions (
    combatant_id INTEGER NOT NULL REFERENCES combatants ON DELETE CASCADE,
    text_key     TEXT NOT NULL,
    text         TEXT NOT NULL,
    user_id      INTEGER NOT NULL, -- who wrote it
    last_round   INTEGER,          -- it ends with its bearer's turn in this round
    UNIQUE (combatant_id, text_key)
) STRICT;
CREATE INDEX conditions_by_user ON conditions (user_id);

-- The damage of each roll that a combatant has taken, so that it is taken once.
CREATE TABLE damage_taken (
    combatant_id INTEGER NOT NULL REFERENCES combatants ON DELETE CASCADE,
    request      INTEGER NOT NULL,
    amount       INTEGER NOT NULL, -- the hit points that it really lost, which a follow-up gives back first
    PRIMARY KEY (combatant_id, request)
) STRICT, WITHOUT ROWID;
