-- A margin of 0 is that of the WESPA rules.
ALTER TABLE settings ADD COLUMN time_margin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE settings ADD COLUMN resigned_margin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE settings ADD COLUMN disqualified_margin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE settings ADD COLUMN playoff_counts TEXT NOT NULL DEFAULT '';

ALTER TABLE games ADD COLUMN own_worth INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN ruling TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN ruled_seat INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN was_played INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN played1 INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN played2 INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN ruling_reason TEXT NOT NULL DEFAULT '';

ALTER TABLE players ADD COLUMN disqualified INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN disqualified_round INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN disqualified_reason TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN closed_round INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN had_left INTEGER NOT NULL DEFAULT 0;

ALTER TABLE prizes ADD COLUMN country TEXT NOT NULL DEFAULT '';
ALTER TABLE prizes ADD COLUMN rating_from INTEGER NOT NULL DEFAULT 0;
ALTER TABLE prizes ADD COLUMN rating_to INTEGER NOT NULL DEFAULT 0;
ALTER TABLE prizes ADD COLUMN barred TEXT NOT NULL DEFAULT '';
ALTER TABLE prizes ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;

-- A team table that has counted a play-off's games already stays as it was posted.
UPDATE settings SET playoff_counts = 'teams' WHERE EXISTS (
	SELECT 1 FROM rounds r JOIN players p USING (division)
	WHERE r.block_first > 1 AND r.method IN ('final', 'knockout') AND (p.team != '' OR schools AND p.club != ''));
