// What `import` and `add` print when they have finished.
#pragma once

#include "cli/command.h"
#include "import/importer.h"

// Prints the findings on standard output. With `spoilers` false, only those that say nothing of
// any answer.
void import_report_findings(const Importer *importer, bool spoilers);

// Free with cJSON_Delete.
cJSON *import_report_json(const Importer *importer);
