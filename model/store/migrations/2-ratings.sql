-- Who rates the event, and the club's season.
ALTER TABLE tournament ADD COLUMN association TEXT NOT NULL DEFAULT ''; -- such as naspa; empty for none
ALTER TABLE tournament ADD COLUMN rating_system TEXT NOT NULL DEFAULT ''; -- such as coco; empty is sa
ALTER TABLE tournament ADD COLUMN director_id TEXT NOT NULL DEFAULT ''; -- the association's number for the director
ALTER TABLE tournament ADD COLUMN tournament_id TEXT NOT NULL DEFAULT ''; -- the association's number for the event
ALTER TABLE tournament ADD COLUMN club_kept INTEGER NOT NULL DEFAULT 0; -- 1 if the file's folder is read as a club
ALTER TABLE tournament ADD COLUMN season_published INTEGER NOT NULL DEFAULT 0; -- 1 if the site shows the season table
ALTER TABLE tournament ADD COLUMN season_from TEXT NOT NULL DEFAULT ''; -- the season's first day, or empty
ALTER TABLE tournament ADD COLUMN season_to TEXT NOT NULL DEFAULT ''; -- its last day, or empty
ALTER TABLE tournament ADD COLUMN season_best INTEGER NOT NULL DEFAULT 0; -- the events that count for a player; 0 is all
ALTER TABLE tournament ADD COLUMN season_points TEXT NOT NULL DEFAULT ''; -- points by place, such as 10, 8, 6; empty counts wins

-- Who a player is, and their career in each kind of rating.
ALTER TABLE players ADD COLUMN membership TEXT NOT NULL DEFAULT ''; -- their number with the association
ALTER TABLE players ADD COLUMN person TEXT NOT NULL DEFAULT ''; -- who they are in the club's register, if entered from it
ALTER TABLE players ADD COLUMN career_games INTEGER NOT NULL DEFAULT 0; -- rated games before this event
ALTER TABLE players ADD COLUMN career_games_known INTEGER NOT NULL DEFAULT 0; -- 0 if those were not given
ALTER TABLE players ADD COLUMN deviation REAL NOT NULL DEFAULT 0; -- the rating's uncertainty; 0 if not given
ALTER TABLE players ADD COLUMN last_played TEXT NOT NULL DEFAULT ''; -- the day of their last rated game
ALTER TABLE players ADD COLUMN wespa_career_games INTEGER NOT NULL DEFAULT 0; -- the same four for the WESPA rating
ALTER TABLE players ADD COLUMN wespa_career_games_known INTEGER NOT NULL DEFAULT 0; -- as career_games_known
ALTER TABLE players ADD COLUMN wespa_deviation REAL NOT NULL DEFAULT 0; -- as deviation
ALTER TABLE players ADD COLUMN wespa_last_played TEXT NOT NULL DEFAULT ''; -- as last_played
