ALTER TABLE settings ADD COLUMN suggest_team_matches INTEGER NOT NULL DEFAULT 0; -- suggested plans set team against team
