-- NULL where the animal was chosen by name, and in a game between people.
ALTER TABLE games ADD COLUMN level INTEGER;
ALTER TABLE games ADD COLUMN notes TEXT;  -- JSON

-- How many games against animals its player had begun before. Only a game that is on needs it.
ALTER TABLE games ADD COLUMN earlier_games INTEGER NOT NULL DEFAULT 0;
UPDATE games SET earlier_games = (
    SELECT count(*) FROM players AS person
    JOIN games AS earlier ON earlier.cream = person.id OR earlier.red = person.id
    WHERE person.id IN (games.cream, games.red) AND person.kind = 'person'
      AND earlier.id < games.id AND earlier.id NOT IN (SELECT game FROM duels)
) WHERE ended_at IS NULL AND id NOT IN (SELECT game FROM duels);

ALTER TABLE duels ADD COLUMN plans TEXT NOT NULL DEFAULT '[]';  -- JSON

-- A turning board was the default, so only a fixed one is known to have been chosen.
ALTER TABLE preferences ADD COLUMN view TEXT;
UPDATE preferences SET view = 'fixed' WHERE fixed_view;
ALTER TABLE preferences DROP COLUMN fixed_view;
ALTER TABLE preferences ADD COLUMN plays_forced INTEGER NOT NULL DEFAULT 0;
ALTER TABLE preferences ADD COLUMN remarks INTEGER NOT NULL DEFAULT 1;
ALTER TABLE preferences ADD COLUMN knows_huffing INTEGER NOT NULL DEFAULT 0;

-- The token that can edit a player's private board, until it runs out.
CREATE TABLE private_boards (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side      TEXT NOT NULL,
    token     TEXT NOT NULL,
    issued_at INTEGER NOT NULL,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
