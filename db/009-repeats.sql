-- The fingerprint of an order puzzle without its labels, by which an import finds a repeat.
-- Every upgrade works out those that are NULL, so a migration can change the hash by clearing it.
ALTER TABLE puzzle ADD COLUMN unlabelled INTEGER;

CREATE INDEX puzzle_unlabelled ON puzzle (unlabelled) WHERE unlabelled IS NOT NULL;
