#include "cli/import_report.h"

#include "terminal/text/puzzle_list.h"
#include "terminal/text/style.h"

void import_report_findings(const Importer *importer, bool spoilers) {
    g_autoptr(GString) out = g_string_new(NULL);
    for (guint i = 0; i < importer->findings->len; i++) {
        const Finding *finding = &g_array_index(importer->findings, Finding, i);
        if (spoilers || finding->kind == FINDING_SKIPPED || finding->kind == FINDING_REPAIRED)
            puzzle_list_finding(out, finding);
    }
    style_flush(out);
}

static const char *list_for(FindingKind kind) {
    return kind == FINDING_SKIPPED || kind == FINDING_DISPUTED ? finding_kind_id(kind) : "notes";
}

static cJSON *finding_json(const Finding *finding) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "where", finding->where);
    if (finding->kind == FINDING_SKIPPED) {
        cJSON_AddStringToObject(object, "reason", finding->message);
    } else if (finding->kind == FINDING_DISPUTED) {
        cJSON_AddItemToObject(object, "claimed", json_from_texts(finding->claimed));
        cJSON_AddItemToObject(object, "actual", json_from_texts(finding->actual));
    } else {
        cJSON_AddStringToObject(object, "kind", finding_kind_id(finding->kind));
        cJSON_AddStringToObject(object, "message", finding->message);
    }
    return object;
}

cJSON *import_report_json(const Importer *importer) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddNumberToObject(report, "added", importer->added);
    cJSON_AddNumberToObject(report, "updated", importer->updated);
    cJSON_AddNumberToObject(report, "unchanged", importer->unchanged);
    cJSON_AddArrayToObject(report, list_for(FINDING_SKIPPED));
    cJSON_AddArrayToObject(report, list_for(FINDING_DISPUTED));
    cJSON_AddArrayToObject(report, list_for(FINDING_RACE));
    for (guint i = 0; i < importer->findings->len; i++) {
        const Finding *finding = &g_array_index(importer->findings, Finding, i);
        cJSON_AddItemToArray(cJSON_GetObjectItem(report, list_for(finding->kind)),
                             finding_json(finding));
    }
    return report;
}
