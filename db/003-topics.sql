-- Topics are known by id. The numbers in `card`, `review` and `topic_tally` are this table's, so the
-- curriculum can take a new topic at any place. The program adds the topics that it finds missing.
CREATE TABLE topic (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE) STRICT;

INSERT INTO topic VALUES
  (0, 'call-stack'), (1, 'timers'), (2, 'closures'), (3, 'microtasks'), (4, 'executors'),
  (5, 'chains'), (6, 'async-await'), (7, 'errors'), (8, 'next-tick'), (9, 'phases'),
  (10, 'combinators'), (11, 'adoption'), (12, 'events'), (13, 'io'), (14, 'races'),
  (15, 'blocking'), (16, 'modules'), (17, 'dom'), (18, 'frames'), (19, 'async-iteration');
