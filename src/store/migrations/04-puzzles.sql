-- How many hints were given in a game against an animal.
ALTER TABLE games ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;

-- Puzzles go by their line in assets/puzzles.tsv. Days are Malaysia's, counted from the Unix epoch.
CREATE TABLE solvers (
    account     INTEGER PRIMARY KEY,
    run         INTEGER NOT NULL,  -- puzzles in a row that were solved at the first try
    best_run    INTEGER NOT NULL,
    days        INTEGER NOT NULL,  -- daily puzzles in a row, up to last_day
    best_days   INTEGER NOT NULL,
    last_day    INTEGER,
    theme       TEXT,  -- what they last asked for
    difficulty  TEXT,
    open_puzzle INTEGER,
    open_step   INTEGER CHECK ((open_step IS NULL) = (open_puzzle IS NULL)),
    open_in     INTEGER CHECK ((open_in IS NULL) = (open_puzzle IS NULL))
) STRICT;

-- Only a person's first try at a puzzle is kept.
CREATE TABLE attempts (
    account INTEGER NOT NULL,
    puzzle  INTEGER NOT NULL,
    solved  INTEGER NOT NULL,
    PRIMARY KEY (account, puzzle)
) STRICT, WITHOUT ROWID;

-- A post is owed from due_at on, which moves to the next day once it is sent.
CREATE TABLE daily_puzzles (
    server  INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    hour    INTEGER NOT NULL,
    due_at  INTEGER NOT NULL
) STRICT;

CREATE INDEX daily_puzzles_by_time ON daily_puzzles (due_at);
