// The readers. Each appends the candidates that it finds in valid UTF-8 with LF line ends.
#pragma once

#include "base/json.h"
#include "import/extract/blocks.h"
#include "import/extract/candidate.h"

// Picks the reader by the extension of `path`, or else by the text. A fault of the whole file is
// an error that starts with `path`. Returns an array that owns its candidates.
GPtrArray *reader_read(const char *text, const char *path, GError **error);

// Whether a file that is met in a folder should be read.
bool reader_knows_extension(const char *path);

// Code blocks become candidates, with the headings above as titles and the text below as passages.
void document_read(GPtrArray *candidates, const GArray *blocks);

// A JavaScript file: one program, several under numbered headings, or a quiz app's data.
void script_read(GPtrArray *candidates, const char *text, const char *path);

// The object and array literals of JavaScript or TypeScript, as an array for collection_read.
cJSON *script_data_read(const char *code);

// Other people's questions: any objects in the tree that have code in one of their members.
void collection_read(GPtrArray *candidates, const cJSON *root);

// Whether collection_read looks for code under a member or column of that name.
bool collection_is_code_key(const char *key);

// CSV, TSV and Anki's text export.
bool spreadsheet_read(GPtrArray *candidates, const char *text, const char *path, GError **error);

// Whether text of unknown kind is a table.
bool spreadsheet_fits(const char *text);
