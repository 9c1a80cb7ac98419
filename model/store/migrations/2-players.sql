ALTER TABLE players ADD COLUMN note TEXT NOT NULL DEFAULT ''; -- for the director alone
ALTER TABLE players ADD COLUMN paid INTEGER NOT NULL DEFAULT 0; -- 1 once the entry fee is paid
