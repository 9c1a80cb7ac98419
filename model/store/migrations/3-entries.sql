ALTER TABLE tournament ADD COLUMN entry_limit INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournament ADD COLUMN entry_fee INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournament ADD COLUMN levy INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournament ADD COLUMN least_levy INTEGER NOT NULL DEFAULT 0;

ALTER TABLE players ADD COLUMN rate TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN extras TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN own_fee INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN has_own_fee INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN kept INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN contact INTEGER NOT NULL DEFAULT 0;

-- Apart from status, its columns are those of players.
CREATE TABLE reserves (
  id                       INTEGER PRIMARY KEY,
  position                 INTEGER,
  status                   TEXT,
  division                 INTEGER,
  number                   INTEGER,
  name                     TEXT,
  entered_as               TEXT,
  given_name               TEXT,
  public_name              TEXT,
  hidden                   INTEGER,
  name_choices             INTEGER,
  rating                   INTEGER,
  wespa_rating             INTEGER,
  team                     TEXT,
  club                     TEXT,
  country                  TEXT,
  class                    TEXT,
  ratings_name             TEXT,
  fixed_table              INTEGER,
  withdrawn                INTEGER,
  checked_in               INTEGER,
  stand_by                 INTEGER,
  visitor                  INTEGER,
  clinched                 TEXT,
  line_up                  INTEGER,
  note                     TEXT,
  paid                     INTEGER,
  membership               TEXT,
  person                   TEXT,
  career_games             INTEGER,
  career_games_known       INTEGER,
  deviation                REAL,
  last_played              TEXT,
  wespa_career_games       INTEGER,
  wespa_career_games_known INTEGER,
  wespa_deviation          REAL,
  wespa_last_played        TEXT,
  disqualified             INTEGER,
  disqualified_round       INTEGER,
  disqualified_reason      TEXT,
  closed_round             INTEGER,
  had_left                 INTEGER,
  handicap                 INTEGER,
  club_rating              INTEGER,
  came                     INTEGER,
  rate                     TEXT,
  extras                   TEXT,
  own_fee                  INTEGER,
  has_own_fee              INTEGER,
  kept                     INTEGER,
  contact                  INTEGER
);

CREATE TABLE items (
  list     INTEGER NOT NULL,
  position INTEGER NOT NULL,
  name     TEXT NOT NULL,
  cents    INTEGER NOT NULL,
  PRIMARY KEY (list, position)
) WITHOUT ROWID;

CREATE TABLE payments (
  position INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL,
  cents    INTEGER NOT NULL,
  day      TEXT NOT NULL,
  how      TEXT NOT NULL,
  imported INTEGER NOT NULL
);

CREATE TABLE responses (
  position INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL,
  name     TEXT NOT NULL,
  sent     TEXT NOT NULL,
  answers  TEXT NOT NULL,
  contact  INTEGER NOT NULL
);

CREATE TABLE contacts (
  id    INTEGER PRIMARY KEY,
  email TEXT NOT NULL,
  phone TEXT NOT NULL
);
