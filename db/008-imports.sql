-- Which files hold which of the user's puzzles, and what each import did.

-- One run of `import` that changed something. Its rows go when it is undone.
CREATE TABLE import (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  time INTEGER,       -- seconds since 1970, UTC; NULL where 0.1.0 made it
  paths TEXT NOT NULL -- as they were typed
) STRICT;

-- A puzzle as it was before an import first touched it.
CREATE TABLE import_change (
  import INTEGER NOT NULL,
  puzzle INTEGER NOT NULL,
  removed INTEGER NOT NULL, -- as card.removed; 1 for a puzzle that was not there
  retired INTEGER NOT NULL DEFAULT 0,
  content TEXT,             -- in the deck format, where the import replaced it
  edited_from INTEGER,
  PRIMARY KEY (import, puzzle)
) STRICT, WITHOUT ROWID;

CREATE TABLE holding (
  puzzle INTEGER NOT NULL,
  -- Absolute, and escaped as in a URI. Else '-' for standard input, '' for `add`, or '?' and the
  -- name that was typed, which is all that 0.1.0 kept of a file without ids.
  path TEXT NOT NULL,
  deck TEXT,       -- as puzzle.deck, where the file is a deck with a name
  import INTEGER,  -- that first found it there
  dropped INTEGER, -- the import that found it gone
  PRIMARY KEY (puzzle, path)
) STRICT, WITHOUT ROWID;

CREATE INDEX holding_path ON holding (path, deck);
CREATE INDEX holding_deck ON holding (deck, path) WHERE deck IS NOT NULL;
CREATE INDEX holding_import ON holding (import);
CREATE INDEX holding_dropped ON holding (dropped) WHERE dropped IS NOT NULL;

INSERT INTO holding (puzzle, path)
  SELECT key, CASE
      WHEN deck IS NOT NULL THEN deck
      WHEN place = 'pasted:' THEN ''
      WHEN place = 'standard input:' THEN '-'
      ELSE '?' || substr(place, 1, length(place) - 1) END
  FROM (SELECT key, deck, rtrim(source, '0123456789') AS place
        FROM puzzle JOIN card ON puzzle = key WHERE own AND removed = 0)
  WHERE deck IS NOT NULL OR place GLOB '?*:';

-- 0.1.0 kept no record of its imports, so each file counts as one.
INSERT INTO import (key, paths)
  SELECT max(puzzle), iif(path GLOB '[?]*', substr(path, 2), path) FROM holding
  WHERE path != '' GROUP BY path;
UPDATE holding SET import = last
  FROM (SELECT path AS file, max(puzzle) AS last FROM holding WHERE path != '' GROUP BY path)
  WHERE path = file;
INSERT INTO import_change (import, puzzle, removed)
  SELECT import, puzzle, 1 FROM holding WHERE import IS NOT NULL;
