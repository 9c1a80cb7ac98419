ALTER TABLE divisions ADD COLUMN fixed_prize_places INTEGER NOT NULL DEFAULT 0; -- 1 if prize_places overrules the prize list although it is the usual 3; any other number always does
