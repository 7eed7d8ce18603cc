// What `import` and `add` print when they have finished.
#pragma once

#include "cli/command.h"
#include "import/importer.h"

// Prints on standard output the findings that say nothing of any answer.
void import_report_without_spoilers(const Importer *importer);

// Prints the report on standard output. Unless it is `verbose`, it fits one screen.
void import_report_print(const Importer *importer, bool verbose);

// Free with cJSON_Delete.
cJSON *import_report_json(const Importer *importer);
