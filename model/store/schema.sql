-- Format 1. Never edit this: a later format is a migration.

CREATE TABLE tournament (
  id           INTEGER PRIMARY KEY CHECK (id = 1),
  name         TEXT NOT NULL,
  venue        TEXT NOT NULL,
  first_day    TEXT NOT NULL,
  last_day     TEXT NOT NULL,
  rule_book    TEXT NOT NULL,
  word_list    TEXT NOT NULL,
  seed         INTEGER NOT NULL,
  paper        TEXT NOT NULL,
  footer       TEXT NOT NULL
);

CREATE TABLE settings (
  id             INTEGER PRIMARY KEY CHECK (id = 1),
  bye_margin     INTEGER NOT NULL,
  forfeit_margin INTEGER NOT NULL,
  absent_award   TEXT NOT NULL,
  absent_margin  INTEGER NOT NULL,
  rank_by_points INTEGER NOT NULL,
  draw_tiles     INTEGER NOT NULL,
  gibson_spread  INTEGER NOT NULL,
  gibson_lowest  INTEGER NOT NULL,
  rating_scale   INTEGER NOT NULL,
  one_prize_each INTEGER NOT NULL,
  currency       TEXT NOT NULL
);

CREATE TABLE spread_caps (
  round INTEGER PRIMARY KEY,
  cap   INTEGER NOT NULL
);

CREATE TABLE round_sheets (
  position INTEGER PRIMARY KEY,
  sheet    TEXT NOT NULL
);

CREATE TABLE logo (
  id  INTEGER PRIMARY KEY CHECK (id = 1),
  png BLOB NOT NULL
);

CREATE TABLE divisions (
  id            INTEGER PRIMARY KEY,
  position      INTEGER NOT NULL,
  name          TEXT NOT NULL,
  first_table   INTEGER NOT NULL,
  prize_places  INTEGER NOT NULL,
  team_best     INTEGER NOT NULL,
  seed_by_wespa INTEGER NOT NULL,
  check_in      INTEGER NOT NULL,
  phantom       INTEGER NOT NULL
);

CREATE TABLE stages (
  division INTEGER NOT NULL REFERENCES divisions,
  position INTEGER NOT NULL,
  method   TEXT NOT NULL,
  options  TEXT NOT NULL,
  rounds   INTEGER NOT NULL,
  PRIMARY KEY (division, position)
) WITHOUT ROWID;

CREATE TABLE players (
  division     INTEGER NOT NULL REFERENCES divisions,
  id           INTEGER NOT NULL,
  position     INTEGER NOT NULL,
  number       INTEGER NOT NULL,
  name         TEXT NOT NULL,
  rating       INTEGER NOT NULL,
  wespa_rating INTEGER NOT NULL,
  team         TEXT NOT NULL,
  club         TEXT NOT NULL,
  country      TEXT NOT NULL,
  class        TEXT NOT NULL,
  ratings_name TEXT NOT NULL,
  fixed_table  INTEGER NOT NULL,
  withdrawn    INTEGER NOT NULL,
  checked_in   INTEGER NOT NULL,
  stand_by     INTEGER NOT NULL,
  visitor      INTEGER NOT NULL,
  clinched     TEXT NOT NULL,
  PRIMARY KEY (division, id)
) WITHOUT ROWID;

CREATE TABLE rounds_off (
  division INTEGER NOT NULL,
  player   INTEGER NOT NULL,
  position INTEGER NOT NULL,
  round    INTEGER NOT NULL,
  PRIMARY KEY (division, player, position),
  FOREIGN KEY (division, player) REFERENCES players
) WITHOUT ROWID;

CREATE TABLE adjustments (
  division INTEGER NOT NULL,
  position INTEGER NOT NULL,
  player   INTEGER NOT NULL,
  round    INTEGER NOT NULL,
  spread   INTEGER NOT NULL,
  reason   TEXT NOT NULL,
  PRIMARY KEY (division, position),
  FOREIGN KEY (division, player) REFERENCES players
) WITHOUT ROWID;

CREATE TABLE rounds (
  division     INTEGER NOT NULL REFERENCES divisions,
  round        INTEGER NOT NULL,
  method       TEXT NOT NULL,
  options      TEXT NOT NULL,
  block_first  INTEGER NOT NULL,
  block_length INTEGER NOT NULL,
  scheduled    INTEGER NOT NULL,
  move         INTEGER NOT NULL,
  finalist1    INTEGER,
  finalist2    INTEGER,
  group_count  INTEGER NOT NULL,
  PRIMARY KEY (division, round),
  FOREIGN KEY (division, finalist1) REFERENCES players,
  FOREIGN KEY (division, finalist2) REFERENCES players
) WITHOUT ROWID;

CREATE TABLE group_members (
  division     INTEGER NOT NULL,
  round        INTEGER NOT NULL,
  group_number INTEGER NOT NULL,
  position     INTEGER NOT NULL,
  player       INTEGER NOT NULL,
  PRIMARY KEY (division, round, group_number, position),
  FOREIGN KEY (division, round) REFERENCES rounds,
  FOREIGN KEY (division, player) REFERENCES players
) WITHOUT ROWID;

CREATE TABLE games (
  division     INTEGER NOT NULL,
  round        INTEGER NOT NULL,
  id           INTEGER NOT NULL,
  position     INTEGER NOT NULL,
  table_number INTEGER NOT NULL,
  outcome      TEXT NOT NULL,
  starts       INTEGER NOT NULL,
  player1      INTEGER NOT NULL,
  score1       INTEGER NOT NULL,
  award1       TEXT NOT NULL,
  word1        TEXT NOT NULL,
  word_score1  INTEGER NOT NULL,
  player2      INTEGER,
  score2       INTEGER NOT NULL,
  award2       TEXT NOT NULL,
  word2        TEXT NOT NULL,
  word_score2  INTEGER NOT NULL,
  by_hand      INTEGER NOT NULL,
  reason       TEXT NOT NULL,
  PRIMARY KEY (division, round, id),
  FOREIGN KEY (division, round) REFERENCES rounds,
  FOREIGN KEY (division, player1) REFERENCES players,
  FOREIGN KEY (division, player2) REFERENCES players
) WITHOUT ROWID;

CREATE TABLE prizes (
  position     INTEGER PRIMARY KEY,
  kind         TEXT NOT NULL,
  title        TEXT NOT NULL,
  division     INTEGER REFERENCES divisions,
  place        INTEGER NOT NULL,
  class        TEXT NOT NULL,
  group_number INTEGER NOT NULL,
  cents        INTEGER NOT NULL,
  winner       TEXT NOT NULL
);

CREATE TABLE steps (
  id       INTEGER PRIMARY KEY,
  parent   INTEGER REFERENCES steps,
  redo     INTEGER REFERENCES steps,
  undoable INTEGER NOT NULL,
  token    TEXT NOT NULL,
  at       TEXT NOT NULL,
  label    TEXT NOT NULL
);

CREATE TABLE step_rows (
  step       INTEGER NOT NULL REFERENCES steps,
  position   INTEGER NOT NULL,
  table_name TEXT NOT NULL,
  row_key    TEXT NOT NULL,
  old        TEXT,
  new        TEXT,
  PRIMARY KEY (step, position)
) WITHOUT ROWID;

CREATE TABLE step_changes (
  step     INTEGER NOT NULL REFERENCES steps,
  position INTEGER NOT NULL,
  subject  TEXT NOT NULL,
  old      TEXT NOT NULL,
  new      TEXT NOT NULL,
  PRIMARY KEY (step, position)
) WITHOUT ROWID;

CREATE TABLE file (
  id           INTEGER PRIMARY KEY CHECK (id = 1),
  identity     TEXT NOT NULL,
  revision     INTEGER NOT NULL,
  current_step INTEGER REFERENCES steps
);

CREATE TABLE clock (
  id        INTEGER PRIMARY KEY CHECK (id = 1),
  length_ns INTEGER NOT NULL,
  ends_at   TEXT NOT NULL,
  left_ns   INTEGER NOT NULL
);
INSERT INTO clock VALUES (1, 0, '', 0);
