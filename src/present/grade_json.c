#include "present/grade_json.h"

#include "base/json.h"

static void add_timeline(cJSON *object, const char *key, const GArray *lines, bool is_timed) {
    cJSON *array = cJSON_AddArrayToObject(object, key);
    for (guint i = 0; i < lines->len; i++) {
        const TimedLine *line = &g_array_index(lines, TimedLine, i);
        g_autofree char *timed = g_strdup_printf("%d ms: %s", line->time, line->text);
        cJSON_AddItemToArray(array, cJSON_CreateString(is_timed ? timed : line->text));
    }
}

static cJSON *failure_as_json(const Failure *failure) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "scenario", failure->scenario);
    json_add_text(json, "code", failure->scenario_code);
    json_add_text(json, "trap", failure->trap);
    json_add_text(json, "finishing", failure->finishing);
    add_timeline(json, "expected", failure->expected, failure->scenario);
    add_timeline(json, "printed", failure->printed, failure->scenario);
    return json;
}

cJSON *grade_as_json(const Grade *grade) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "verdict", verdict_kind_id(grade->verdict));
    json_add_text(json, "fault",
                  grade->fault == GRADE_PASSED ? NULL : grade_fault_id(grade->fault));
    json_add_text(json, "message", grade->message);
    cJSON_AddItemToObject(json, "line", json_positive_or_null(grade->line));
    cJSON_AddNumberToObject(json, "scenarios", grade->scenarios);
    cJSON_AddNumberToObject(json, "orders", grade->orders);
    cJSON_AddItemToObject(json, "failure",
                          grade->failure ? failure_as_json(grade->failure) : cJSON_CreateNull());
    return json;
}
