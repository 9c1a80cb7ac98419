-- When each round starts, in every division.
CREATE TABLE timetable (
	round INTEGER PRIMARY KEY, -- counted from 1, with no gaps
	day   TEXT NOT NULL,       -- year-month-day, or empty
	start TEXT NOT NULL        -- HH:MM, or empty
);
