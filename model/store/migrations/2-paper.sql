ALTER TABLE settings ADD COLUMN team_average INTEGER NOT NULL DEFAULT 0; -- 1 ranks teams of unequal size on the average of their players
ALTER TABLE tournament ADD COLUMN large_type INTEGER NOT NULL DEFAULT 0; -- 1 sets the sheets for the wall in large type
ALTER TABLE tournament ADD COLUMN signatory TEXT NOT NULL DEFAULT ''; -- who signs the certificates
ALTER TABLE tournament ADD COLUMN signatory_role TEXT NOT NULL DEFAULT ''; -- their role, such as Head teacher
