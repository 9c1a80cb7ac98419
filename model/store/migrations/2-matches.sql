-- A player's place in their team's order. 0 follows the seeding.
ALTER TABLE players ADD COLUMN line_up INTEGER NOT NULL DEFAULT 0;

-- A knock-out as it stood in each of its rounds. first_round is 0 for a level to come.
CREATE TABLE levels (
  division    INTEGER NOT NULL,
  round       INTEGER NOT NULL,
  level       INTEGER NOT NULL,
  first_round INTEGER NOT NULL,
  best_of     INTEGER NOT NULL,
  third       INTEGER NOT NULL,
  PRIMARY KEY (division, round, level),
  FOREIGN KEY (division, round) REFERENCES rounds
) WITHOUT ROWID;

-- Positions 1 and 2 meet, 3 and 4, and so on.
CREATE TABLE level_places (
  division INTEGER NOT NULL,
  round    INTEGER NOT NULL,
  level    INTEGER NOT NULL,
  position INTEGER NOT NULL,
  player   INTEGER,
  seed     INTEGER NOT NULL,
  PRIMARY KEY (division, round, level, position),
  FOREIGN KEY (division, round, level) REFERENCES levels,
  FOREIGN KEY (division, player) REFERENCES players
) WITHOUT ROWID;

-- Team against team. team2 is empty for a bye.
CREATE TABLE ties (
  division    INTEGER NOT NULL,
  round       INTEGER NOT NULL,
  tie         INTEGER NOT NULL,
  team1       TEXT NOT NULL,
  team2       TEXT NOT NULL,
  first_table INTEGER NOT NULL,
  reason      TEXT NOT NULL,
  PRIMARY KEY (division, round, tie),
  FOREIGN KEY (division, round) REFERENCES rounds
) WITHOUT ROWID;

CREATE TABLE boards (
  division INTEGER NOT NULL,
  round    INTEGER NOT NULL,
  tie      INTEGER NOT NULL,
  board    INTEGER NOT NULL,
  player1  INTEGER,
  player2  INTEGER,
  PRIMARY KEY (division, round, tie, board),
  FOREIGN KEY (division, round, tie) REFERENCES ties,
  FOREIGN KEY (division, player1) REFERENCES players,
  FOREIGN KEY (division, player2) REFERENCES players
) WITHOUT ROWID;
