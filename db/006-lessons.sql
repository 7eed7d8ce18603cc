-- The days on which a topic's lesson was read, or offered in a round.
CREATE TABLE lesson_log (
  topic INTEGER NOT NULL,
  event INTEGER NOT NULL, -- 0 read to its end, 1 offered as new, 2 offered after misses
  day INTEGER NOT NULL,
  PRIMARY KEY (topic, event, day)
) STRICT, WITHOUT ROWID;
