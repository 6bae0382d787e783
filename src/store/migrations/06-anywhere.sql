-- An account's username, which tells two people of the same name apart.
ALTER TABLE players ADD COLUMN handle TEXT;
ALTER TABLE challenges ADD COLUMN challenger_handle TEXT;
ALTER TABLE challenges ADD COLUMN opponent_handle TEXT;

-- Whether both sides had moved before an undo. Until now any undo was taken to mean that.
ALTER TABLE games ADD COLUMN had_both_moved INTEGER NOT NULL DEFAULT 0;
UPDATE games SET had_both_moved = 1 WHERE undos > 0;

-- The admin who ended it.
ALTER TABLE games ADD COLUMN ended_by INTEGER REFERENCES players;
CREATE INDEX games_by_ender ON games (ended_by) WHERE ended_by IS NOT NULL;
CREATE INDEX games_by_server ON games (server);

-- Where the bot cannot post, a message can be shown only through an interaction's token.
ALTER TABLE games ADD COLUMN token_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN token_only INTEGER NOT NULL DEFAULT 0;

-- The latest token for each such message, until it runs out.
CREATE TABLE tokens (
    message   INTEGER PRIMARY KEY,
    token     TEXT NOT NULL,
    issued_at INTEGER NOT NULL
) STRICT;

-- A challenge no longer needs a server.
ALTER TABLE challenges RENAME COLUMN server TO required_server;
ALTER TABLE challenges ADD COLUMN server INTEGER;
UPDATE challenges SET server = required_server;
ALTER TABLE challenges DROP COLUMN required_server;

-- The share of the usual change that a game made, which is less when one pair plays often.
ALTER TABLE ratings ADD COLUMN weight REAL NOT NULL DEFAULT 1;
CREATE INDEX ratings_in_order ON ratings (server);

-- A server's ratings are still to be worked out again, from this row of ratings on.
CREATE TABLE rerating (server INTEGER PRIMARY KEY, next INTEGER NOT NULL) STRICT;

-- The servers that the bot is no longer in, and whose data has yet to be erased.
CREATE TABLE removals (server INTEGER PRIMARY KEY, removed_at INTEGER NOT NULL) STRICT;

-- A thread is being opened in this channel. The row goes once the thread has its game.
CREATE TABLE thread_openings (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    channel  INTEGER NOT NULL,
    began_at INTEGER NOT NULL
) STRICT;
