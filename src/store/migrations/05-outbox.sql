-- Every kind of pending message now has its rows in debts. Of game, challenge, event, server and
-- channel, a row sets the one that its kind needs.
CREATE TABLE pending (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    kind      TEXT NOT NULL,
    game      INTEGER REFERENCES games ON DELETE CASCADE,
    challenge INTEGER REFERENCES challenges ON DELETE CASCADE,
    event     INTEGER REFERENCES events,
    slot      TEXT,  -- JSON, as in postings
    server    INTEGER REFERENCES daily_puzzles ON DELETE CASCADE,
    channel   INTEGER,
    message   INTEGER,
    ticket    TEXT,  -- an interaction token
    calls     INTEGER,  -- the account to ping
    owed_at   INTEGER NOT NULL
) STRICT;

INSERT INTO pending (id, kind, game, channel, message, ticket, calls, owed_at)
SELECT debts.id, kind, iif(kind = 'retire', NULL, game), iif(kind = 'retire', channel, NULL),
       message, ticket, calls, owed_at
FROM debts JOIN games ON games.id = game;

-- These two kinds had other nonces. A message that has been pending for over a minute is looked for
-- in its channel before it is posted, so their times are set back by that much.
INSERT INTO pending (kind, challenge, ticket, owed_at)
SELECT 'challenge', id, ticket, issued_at - 60001 FROM challenges
WHERE card IS NULL OR state <> 'open' ORDER BY id;

-- In the order of sending: the card, the notices, the matches, the calls. A match that was given a
-- new thread must not be taken for its first message, which looks the same.
INSERT INTO pending (kind, event, slot, owed_at)
SELECT 'tournament', postings.event, slot,
       iif(slot ->> 'Match' IS NOT NULL AND edition > 0, unixepoch() * 1000, data ->> '$.act.at') - 60001
FROM postings
JOIN event_log ON event_log.event = postings.event AND number = coalesce(slot ->> 'Notice', 0)
WHERE is_owed
ORDER BY postings.event, slot ->> 'Call', slot ->> 'Match', slot ->> 'Notice';

DROP TABLE debts;
ALTER TABLE pending RENAME TO debts;
CREATE INDEX debts_by_game ON debts (game);

ALTER TABLE challenges DROP COLUMN ticket;
DROP INDEX owed_postings;
ALTER TABLE postings DROP COLUMN is_owed;

-- Repeated from the plan, so that a tournament can be found by name without parsing every plan.
ALTER TABLE events ADD COLUMN name TEXT NOT NULL DEFAULT '';
UPDATE events SET name = plan ->> 'name';
