ALTER TABLE settings ADD COLUMN schools INTEGER NOT NULL DEFAULT 0; -- clubs are schools, and rank as teams
ALTER TABLE settings ADD COLUMN keep_apart INTEGER NOT NULL DEFAULT 0; -- every stage keeps a team or club apart
ALTER TABLE settings ADD COLUMN unrated INTEGER NOT NULL DEFAULT 0; -- ratings go unmentioned
ALTER TABLE settings ADD COLUMN rounds_wanted INTEGER NOT NULL DEFAULT 0; -- the length of suggested plans, or 0
