ALTER TABLE hall ADD COLUMN rounds_in_hand TEXT NOT NULL DEFAULT 'null'; -- JSON: the director's, by division
