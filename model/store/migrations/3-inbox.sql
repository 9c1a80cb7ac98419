ALTER TABLE players ADD COLUMN entered_as TEXT NOT NULL DEFAULT ''; -- their first name here, if it has been changed

-- Claims, and slips that were set aside. This table and the next are outside the history.
CREATE TABLE inbox (
	id TEXT PRIMARY KEY,
	division INTEGER NOT NULL, -- this and the next five are blank if the keys named no one game
	round INTEGER NOT NULL,
	player1 INTEGER NOT NULL,
	name1 TEXT NOT NULL, -- the name that they were entered under
	player2 INTEGER NOT NULL,
	name2 TEXT NOT NULL,
	keys TEXT NOT NULL, -- what was typed to find the game
	entry TEXT NOT NULL, -- JSON: what the slip says
	author TEXT NOT NULL, -- the helper, or empty for the director or a claim
	claim INTEGER NOT NULL, -- sent by player1 from a phone
	sure INTEGER NOT NULL, -- the author has confirmed an odd score
	replaces TEXT NOT NULL, -- JSON: the result that it replaces
	at TEXT NOT NULL,
	fate TEXT NOT NULL -- empty while it waits, then taken or refused
) STRICT;

-- Every slip that has been answered, so that sending it again changes nothing.
CREATE TABLE answered_slips (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

INSERT INTO inbox
SELECT printf('CLAIM%dR%d', c.player, c.round), coalesce(a.division, 0), c.round,
	c.player, coalesce(a.name, (SELECT name FROM hall_codes WHERE player = c.player), ''),
	c.opponent, coalesce(b.name, (SELECT name FROM hall_codes WHERE player = c.opponent), ''),
	'', json_object('outcome', 'played', 'scores', json_array(c.mine, c.theirs)), '', 1, 0, '{}', c.at,
	CASE
		WHEN c.refused THEN 'refused'
		WHEN EXISTS (SELECT 1 FROM games g WHERE g.division = a.division AND g.round = c.round
			AND c.player IN (g.player1, g.player2) AND g.outcome != 'pending') THEN 'taken'
		ELSE ''
	END
FROM hall_claims c LEFT JOIN players a ON a.id = c.player LEFT JOIN players b ON b.id = c.opponent
ORDER BY c.rowid;
DROP TABLE hall_claims;
