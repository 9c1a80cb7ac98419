-- Who made each step: empty for the desk.
ALTER TABLE steps ADD COLUMN author TEXT NOT NULL DEFAULT '';

-- The director chose the round's groups. Format 1 said so only in the games' reasons.
ALTER TABLE rounds ADD COLUMN groups_by_hand INTEGER NOT NULL DEFAULT 0;
UPDATE rounds SET groups_by_hand = 1
WHERE (division, round) IN (SELECT division, round FROM games WHERE reason GLOB '* The director chose the groups.');
