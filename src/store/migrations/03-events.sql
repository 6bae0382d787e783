ALTER TABLE servers ADD COLUMN organisers INTEGER;  -- a role

-- The JSON in these tables is that of the types in tournament::event.
CREATE TABLE events (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    server   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    plan     TEXT NOT NULL,
    progress TEXT NOT NULL,
    is_open  INTEGER NOT NULL,
    due_at   INTEGER  -- when something next happens if nobody acts
) STRICT;

CREATE INDEX events_by_server ON events (server);
CREATE INDEX events_by_time ON events (due_at) WHERE due_at IS NOT NULL;

-- An event's three lists, each numbered from 0. An account is repeated here so that it can be found.
CREATE TABLE entrants (
    event   INTEGER NOT NULL REFERENCES events,
    number  INTEGER NOT NULL,
    account INTEGER,
    data    TEXT NOT NULL,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX entrants_by_account ON entrants (account) WHERE account IS NOT NULL;

CREATE TABLE event_log (
    event   INTEGER NOT NULL REFERENCES events,
    number  INTEGER NOT NULL,
    account INTEGER,
    data    TEXT NOT NULL,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX event_log_by_account ON event_log (account) WHERE account IS NOT NULL;

CREATE TABLE matches (
    event  INTEGER NOT NULL REFERENCES events,
    number INTEGER NOT NULL,
    data   TEXT NOT NULL,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;

-- An event's messages. A row is marked as owed with the change that outdates its message.
CREATE TABLE postings (
    event   INTEGER NOT NULL REFERENCES events,
    slot    TEXT NOT NULL,
    message INTEGER,
    thread  INTEGER,
    edition INTEGER NOT NULL,
    is_owed INTEGER NOT NULL,
    PRIMARY KEY (event, slot)
) STRICT, WITHOUT ROWID;

CREATE INDEX postings_by_thread ON postings (thread) WHERE thread IS NOT NULL;
CREATE INDEX owed_postings ON postings (event) WHERE is_owed;

-- The game that answers one call of a match. One that was played elsewhere has no turns, and channel 0.
CREATE TABLE fixtures (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    event  INTEGER NOT NULL REFERENCES events,
    bout   INTEGER NOT NULL,  -- the match's number
    serial INTEGER NOT NULL,
    ruling TEXT CHECK (ruling IN ('cream', 'red', 'draw', 'void')),  -- counts in place of its result
    UNIQUE (event, bout, serial)
) STRICT;

-- The result that a game counts with.
CREATE VIEW results AS
SELECT id AS game, coalesce(ruling, result) AS result FROM games LEFT JOIN fixtures ON game = id;
