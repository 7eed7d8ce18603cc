-- The learner's code for an exercise, each time that it was checked or a hint was taken. A sitting
-- ends with a review, so the rows that follow a puzzle's last review are the sitting to resume.
CREATE TABLE try (
  key INTEGER PRIMARY KEY,
  puzzle INTEGER REFERENCES puzzle, -- NULL for an exercise that was made on the spot
  after_review INTEGER NOT NULL,    -- the key of the puzzle's last review then, or 0
  time INTEGER NOT NULL,            -- seconds since 1970, UTC
  code TEXT NOT NULL,
  fault TEXT,                       -- 'passed', 'syntax'...; NULL where it was not checked
  hints INTEGER NOT NULL,           -- these three are the sitting's, so far
  misses INTEGER NOT NULL,
  seconds INTEGER NOT NULL
) STRICT;

CREATE INDEX try_puzzle ON try (puzzle, after_review);

-- Exercises and spoken questions are few, so they are found without passing over the rest.
CREATE INDEX card_exercise ON card (kind) WHERE kind IN (2, 3, 4) AND removed = 0;
