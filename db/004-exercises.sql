-- What only some kinds of puzzle have, as a JSON object with the deck format's keys.
ALTER TABLE puzzle ADD COLUMN details TEXT;

-- 1 for what interviews ask most.
ALTER TABLE card ADD COLUMN core INTEGER NOT NULL DEFAULT 0;

DROP INDEX card_unseen;
CREATE INDEX card_unseen ON card (topic, own, level, puzzle, topics, host, kind, core)
  WHERE reviews = 0 AND removed = 0;
DROP INDEX card_due;
CREATE INDEX card_due ON card (due_day, puzzle, topics, host, own, level, kind, core)
  WHERE reviews > 0 AND removed = 0;
