ALTER TABLE hall ADD COLUMN word_list TEXT NOT NULL DEFAULT ''; -- the path of the judge's list
ALTER TABLE hall ADD COLUMN word_list_digest TEXT NOT NULL DEFAULT ''; -- of its words, when it was chosen
ALTER TABLE hall ADD COLUMN streamed_table INTEGER NOT NULL DEFAULT 0;
ALTER TABLE hall ADD COLUMN moved_tables TEXT NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE hall_codes ADD COLUMN judge INTEGER NOT NULL DEFAULT 0;

CREATE TABLE challenges (
	at TEXT NOT NULL,
	station TEXT NOT NULL,
	words TEXT NOT NULL,
	acceptable INTEGER NOT NULL,
	list TEXT NOT NULL
) STRICT;
