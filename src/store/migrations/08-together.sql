-- Whether a person may be named on leaderboards, in the daily puzzle's post and in shared games.
ALTER TABLE preferences ADD COLUMN is_listed INTEGER NOT NULL DEFAULT 1;

-- A Glicko-2 rating at puzzles. It is NULL until a first try has moved it.
ALTER TABLE solvers ADD COLUMN rating REAL;
ALTER TABLE solvers ADD COLUMN deviation REAL;
ALTER TABLE solvers ADD COLUMN volatility REAL;
ALTER TABLE solvers ADD COLUMN rated_at INTEGER;
ALTER TABLE solvers ADD COLUMN board TEXT;  -- the size that they last asked for
-- The mistake or drill that a typed move goes to, as the id of the button that shows it.
ALTER TABLE solvers ADD COLUMN practice TEXT;
ALTER TABLE solvers ADD COLUMN practice_in INTEGER;

-- A puzzle that nobody has tried has no row.
CREATE TABLE puzzle_ratings (
    puzzle     INTEGER PRIMARY KEY,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL
) STRICT;

-- A person's mistakes, which come back as puzzles.
CREATE TABLE mistakes (
    account INTEGER NOT NULL,
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply     INTEGER NOT NULL,
    better  INTEGER NOT NULL,  -- an index into the legal turns
    due_at  INTEGER,  -- NULL once they have got it right
    PRIMARY KEY (account, game, ply)
) STRICT, WITHOUT ROWID;
CREATE INDEX mistakes_by_game ON mistakes (game);

-- A server's latest daily post.
ALTER TABLE daily_puzzles ADD COLUMN message INTEGER;
ALTER TABLE daily_puzzles ADD COLUMN posted_day INTEGER;

-- Who has solved a day's puzzle in a server, in order. Only the last two days are kept.
CREATE TABLE daily_solvers (
    id      INTEGER PRIMARY KEY,
    server  INTEGER NOT NULL REFERENCES daily_puzzles ON DELETE CASCADE,
    day     INTEGER NOT NULL,
    account INTEGER NOT NULL,
    days    INTEGER NOT NULL,  -- their streak
    at_once INTEGER NOT NULL,  -- whether it was their first try
    UNIQUE (server, day, account)
) STRICT;

-- What has been shared lately, so that nothing is posted twice.
CREATE TABLE shares (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    account    INTEGER NOT NULL,
    name       TEXT NOT NULL,
    server     INTEGER,
    channel    INTEGER NOT NULL,
    token_only INTEGER NOT NULL,
    shared     TEXT NOT NULL,  -- JSON
    shared_at  INTEGER NOT NULL,
    UNIQUE (account, channel, shared)
) STRICT;
CREATE INDEX shares_by_time ON shares (shared_at);
ALTER TABLE debts ADD COLUMN share INTEGER REFERENCES shares ON DELETE CASCADE;

-- How long each vote lasts, in a game that a whole channel plays. Its seat is stored as a guest's.
ALTER TABLE games ADD COLUMN vote_ms INTEGER;

-- The latest vote of such a game, while the game is on.
CREATE TABLE polls (
    game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    closes_at INTEGER,  -- NULL once its result has been played
    is_closed INTEGER NOT NULL
) STRICT;

-- The ballots of that vote and of the one before, in the order in which they were cast.
CREATE TABLE ballots (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game     INTEGER NOT NULL REFERENCES polls ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    account  INTEGER NOT NULL,
    choice   TEXT NOT NULL,
    UNIQUE (game, revision, account)
) STRICT;
