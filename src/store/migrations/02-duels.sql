-- A board's language now follows its players' settings. Every stored value was 'en'.
ALTER TABLE games DROP COLUMN language;

-- The account that an owed message pings.
ALTER TABLE debts ADD COLUMN calls INTEGER;

CREATE INDEX games_by_cream ON games (cream);
CREATE INDEX games_by_red ON games (red);
CREATE INDEX games_by_channel ON games (channel);
CREATE INDEX games_by_forerunner ON games (follows);

-- What a person is called in one server, which no other server gets to see.
CREATE TABLE nicknames (
    player INTEGER NOT NULL REFERENCES players,
    server INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;

-- What a game between two people has beside its row in games.
CREATE TABLE duels (
    game           INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    rated          INTEGER NOT NULL,
    home           INTEGER,  -- the channel that hears the result
    card           INTEGER,  -- the challenge's message there
    toss           TEXT NOT NULL,  -- JSON
    offer          TEXT NOT NULL,  -- JSON
    fixed_view     INTEGER,  -- NULL leaves it to the players' preferences
    clock          TEXT NOT NULL,
    allowance_ms   INTEGER NOT NULL,
    cream_ms       INTEGER NOT NULL,
    red_ms         INTEGER NOT NULL,
    running_since  INTEGER,
    cream_reminded INTEGER NOT NULL,
    red_reminded   INTEGER NOT NULL
) STRICT;

CREATE INDEX duels_by_home ON duels (home);

-- A row goes once its message shows that the challenge is closed.
CREATE TABLE challenges (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    server          INTEGER NOT NULL,
    channel         INTEGER NOT NULL,
    challenger      INTEGER NOT NULL,  -- an account, since nobody has taken a seat yet
    challenger_name TEXT NOT NULL,
    opponent        INTEGER,
    opponent_name   TEXT CHECK ((opponent IS NULL) = (opponent_name IS NULL)),
    rules           TEXT NOT NULL,
    start           TEXT NOT NULL,
    side            TEXT,  -- the challenger's
    clock           TEXT NOT NULL,
    rated           INTEGER NOT NULL,
    follows         INTEGER,  -- the game of which this is the rematch
    expires_at      INTEGER NOT NULL,
    state           TEXT NOT NULL,
    played_in       INTEGER CHECK ((played_in IS NOT NULL) = (state = 'accepted')),
    card            INTEGER,  -- its message, which is owed while this is NULL
    ticket          TEXT,
    issued_at       INTEGER NOT NULL
) STRICT;

-- A player's rating after each rated game. The latest row is the rating now.
CREATE TABLE ratings (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server     INTEGER NOT NULL,
    player     INTEGER NOT NULL REFERENCES players,
    game       INTEGER NOT NULL REFERENCES games,
    earlier    REAL NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    rated_at   INTEGER NOT NULL,
    UNIQUE (game, player)
) STRICT;

CREATE INDEX ratings_by_server ON ratings (server, player);
CREATE INDEX ratings_by_player ON ratings (player);

-- A game from a file. Its row in games has guests in its seats, no server and channel 0.
CREATE TABLE imports (
    game  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    owner INTEGER NOT NULL REFERENCES players,
    pdn   TEXT NOT NULL,
    UNIQUE (owner, pdn)
) STRICT;

-- In these two, NULL means that nothing has been chosen.
CREATE TABLE preferences (
    account    INTEGER PRIMARY KEY,
    language   TEXT,
    pings      INTEGER NOT NULL,
    fixed_view INTEGER NOT NULL
) STRICT;

CREATE TABLE servers (
    server   INTEGER PRIMARY KEY,
    language TEXT,
    rules    TEXT,
    clock    TEXT NOT NULL,
    rated    INTEGER NOT NULL
) STRICT;

-- When the bot last knew that it could hear its players.
CREATE TABLE uptime (heard_at INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);
