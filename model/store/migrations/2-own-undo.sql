-- The step that this one takes back, where others had come between; NULL for any other step.
ALTER TABLE steps ADD COLUMN reverses INTEGER REFERENCES steps;
