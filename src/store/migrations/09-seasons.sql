-- Repeated from the progress and the log, so that a season's events can be found without parsing.
ALTER TABLE events ADD COLUMN series INTEGER NOT NULL DEFAULT 0;  -- its first event
ALTER TABLE events ADD COLUMN season INTEGER NOT NULL DEFAULT 0;  -- from 0
ALTER TABLE events ADD COLUMN season_ended_at INTEGER;  -- set in a season's last event
ALTER TABLE events ADD COLUMN finished_at INTEGER;  -- set while it has a podium

UPDATE events SET series = id;
CREATE INDEX events_by_series ON events (series, season);

-- The final places. Names and accounts stay in entrants, so erasing them there is enough.
CREATE TABLE placings (
    event       INTEGER NOT NULL REFERENCES events,
    entrant     INTEGER NOT NULL,
    rank        INTEGER NOT NULL,
    is_champion INTEGER NOT NULL,
    is_for_team INTEGER NOT NULL,  -- a player who shares the place of their team
    PRIMARY KEY (event, entrant)
) STRICT, WITHOUT ROWID;

-- Of an earlier event, only the podium is stored. Its other places are added when it is next saved,
-- as it is on being run again.
INSERT OR IGNORE INTO placings
SELECT events.id, value ->> 1, value ->> 0, value ->> 0 = 1, 0
FROM events, json_each(iif(json_valid(progress), progress, '{}'), '$.stage.Finished')
WHERE value ->> 0 IS NOT NULL AND value ->> 1 IS NOT NULL;

UPDATE events SET finished_at = (
    SELECT max(data ->> '$.act.at') FROM event_log
    WHERE event = events.id AND iif(json_valid(data), data ->> '$.what', NULL) = 'Finished'
) WHERE id IN (SELECT event FROM placings);
