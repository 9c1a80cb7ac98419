-- Settings for phones and the web: one row. This table and the next two are outside the history.
CREATE TABLE hall (
	id INTEGER PRIMARY KEY CHECK (id = 1),
	revision INTEGER NOT NULL DEFAULT 0, -- rises with each change to the three tables
	results TEXT NOT NULL DEFAULT 'review', -- when a claim becomes a result: off, review or agree
	notice TEXT NOT NULL DEFAULT '', -- the director's line on phones and the projector
	host TEXT NOT NULL DEFAULT '', -- this computer's address, if the director chose one
	address TEXT NOT NULL DEFAULT '', -- where the pages were last served
	publish_to TEXT NOT NULL DEFAULT '', -- a folder, or an sftp:// or ftps:// address without a password
	publish_trusted TEXT NOT NULL DEFAULT '', -- the accepted fingerprint of that server
	publish_key_file TEXT NOT NULL DEFAULT '', -- the path of a private key for SFTP
	publish_address TEXT NOT NULL DEFAULT '', -- where readers find the published pages
	publish_short_names INTEGER NOT NULL DEFAULT 0 -- publish a given name and an initial
) STRICT;
INSERT INTO hall (id) VALUES (1);

-- The codes of players and helpers.
CREATE TABLE hall_codes (
	secret TEXT PRIMARY KEY,
	player INTEGER NOT NULL, -- 0 for a helper
	name TEXT NOT NULL -- the helper's name, or the player's as last seen
) STRICT;

-- Results as players sent them.
CREATE TABLE hall_claims (
	player INTEGER NOT NULL,
	round INTEGER NOT NULL,
	opponent INTEGER NOT NULL,
	mine INTEGER NOT NULL,
	theirs INTEGER NOT NULL,
	at TEXT NOT NULL,
	refused INTEGER NOT NULL, -- the director sent it back
	PRIMARY KEY (player, round)
) STRICT;
