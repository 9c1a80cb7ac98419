-- These three are yes, no, or empty for what suits the kind of event.
ALTER TABLE settings ADD COLUMN short_names TEXT NOT NULL DEFAULT '';
ALTER TABLE settings ADD COLUMN hold_prizes TEXT NOT NULL DEFAULT '';
ALTER TABLE settings ADD COLUMN in_season TEXT NOT NULL DEFAULT '';
ALTER TABLE settings ADD COLUMN hide_schools INTEGER NOT NULL DEFAULT 0;
ALTER TABLE settings ADD COLUMN public_places INTEGER NOT NULL DEFAULT 0;
-- These count the times that the director has set each of them.
ALTER TABLE settings ADD COLUMN name_choices INTEGER NOT NULL DEFAULT 0;
ALTER TABLE settings ADD COLUMN school_choices INTEGER NOT NULL DEFAULT 0;
ALTER TABLE settings ADD COLUMN place_choices INTEGER NOT NULL DEFAULT 0;
ALTER TABLE settings ADD COLUMN prize_choices INTEGER NOT NULL DEFAULT 0;

ALTER TABLE players ADD COLUMN given_name TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN public_name TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN name_choices INTEGER NOT NULL DEFAULT 0;

-- A step names only the columns that it changed in this row, so earlier steps can still be undone.
UPDATE settings SET short_names = 'yes' WHERE (SELECT publish_short_names FROM hall);
ALTER TABLE hall DROP COLUMN publish_short_names;
