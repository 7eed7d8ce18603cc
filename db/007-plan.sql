-- What an answer shows of mastery: the level of its puzzle, where that was new to the learner and
-- not graded by the learner. Otherwise 0.
ALTER TABLE review ADD COLUMN first_level INTEGER NOT NULL DEFAULT 0;

UPDATE review SET first_level = (SELECT level FROM card WHERE puzzle = review.puzzle)
  WHERE key IN (SELECT min(key) FROM review JOIN card USING (puzzle) WHERE kind != 4 GROUP BY puzzle);

-- The level of a generated puzzle was not kept. Only an assessment or an interview never repeats one.
UPDATE review SET first_level = 2 WHERE puzzle IS NULL AND activity IN (2, 3);

CREATE INDEX review_first ON review (topic, key, day, rating, first_level) WHERE first_level > 0;

-- Core puzzles are few among the rest, so they are found without passing over those.
CREATE INDEX card_core_unseen ON card (topic, own, level, puzzle, topics, host, kind, core)
  WHERE core = 1 AND reviews = 0 AND removed = 0;
CREATE INDEX card_core_due ON card (due_day, puzzle, topics, host, own, level, kind, core, topic)
  WHERE core = 1 AND reviews > 0 AND removed = 0;
