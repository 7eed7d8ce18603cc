#include "present/page.h"

#include "base/assets.h"
#include "base/text.h"
#include "present/as_json.h"
#include "present/highlight.h"
#include "present/remarks.h"
#include "present/scenery.h"

static cJSON *code_as_json(const Program *program) {
    static const char *const classes[STYLE_COUNT] = {[STYLE_KEYWORD] = "keyword",
                                                     [STYLE_STRING] = "string",
                                                     [STYLE_NUMBER] = "number",
                                                     [STYLE_FUNCTION] = "function",
                                                     [STYLE_COMMENT] = "comment"};
    cJSON *json = cJSON_CreateArray();
    g_autoptr(GPtrArray) lines = highlight_lines(program, COMMENTS_SHOWN);
    for (guint i = 0; i < lines->len; i++) {
        const GArray *runs = lines->pdata[i];
        cJSON *line = cJSON_CreateArray();
        cJSON_AddItemToArray(json, line);
        for (guint j = 0; j < runs->len; j++) {
            const StyledRun *run = &g_array_index(runs, StyledRun, j);
            const char *pair[] = {classes[run->style] ? classes[run->style] : "", run->text};
            cJSON_AddItemToArray(line, cJSON_CreateStringArray(pair, 2));
        }
    }
    return json;
}

// Each entry is given once, with the steps that it spans, so that the page grows linearly.
static cJSON *lane_as_json(const Steps *steps, Lane lane) {
    static const char *const states[] = {[PROMISE_PENDING] = "pending",
                                         [PROMISE_FULFILLED] = "fulfilled",
                                         [PROMISE_REJECTED] = "rejected"};
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "id", lane_id(lane));
    cJSON_AddStringToObject(json, "title", scenery_lane_title(lane));
    cJSON *array = cJSON_AddArrayToObject(json, "entries");
    int count;
    const LaneItem *entries = steps_lane(steps, lane, &count);
    for (int i = 0; i < count; i++) {
        cJSON *entry = lane_item_as_json(&entries[i]);
        cJSON_AddItemToArray(array, entry);
        cJSON_AddNumberToObject(entry, "from", entries[i].from);
        cJSON_AddNumberToObject(entry, "until", entries[i].until);
        if (lane == LANE_PROMISES)
            cJSON_AddStringToObject(entry, "state", states[entries[i].state]);
    }
    return json;
}

static cJSON *run_as_json(const char *code, const Outcome *outcome, const Order *order) {
    g_autoptr(Steps) steps = steps_new(code, order);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "number", (double)(order - outcome->orders + 1));
    g_autofree char *remark = outcome_order_remark(outcome, (int)(order - outcome->orders));
    cJSON_AddStringToObject(json, "remark", remark ? remark : "");
    cJSON *array = cJSON_AddArrayToObject(json, "steps");
    for (int i = 0; i < steps_count(steps); i++) {
        cJSON *step = step_as_json(steps, i, order);
        cJSON_AddItemToArray(array, step);
        cJSON_AddNumberToObject(step, "station",
                                scenery_station(outcome->host, steps_at(steps, i)));
    }
    cJSON *lanes = cJSON_AddArrayToObject(json, "lanes");
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        if (scenery_shows_lane(steps, lane))
            cJSON_AddItemToArray(lanes, lane_as_json(steps, lane));
    return json;
}

static cJSON *lesson_as_json(const char *title, const Program *program, const Outcome *outcome,
                             const Order *first) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "title", title);
    cJSON_AddStringToObject(json, "host", host_title(outcome->host));
    cJSON_AddBoolToObject(json, "random", outcome->random);
    cJSON_AddNumberToObject(json, "order_count", outcome->order_count);
    cJSON_AddNumberToObject(json, "first", (double)(first - outcome->orders + 1));
    cJSON_AddItemToObject(json, "code", code_as_json(program));
    const char *const *stations = scenery_stations(outcome->host);
    cJSON_AddItemToObject(json, "stations",
                          cJSON_CreateStringArray(stations, (int)g_strv_length((char **)stations)));
    g_autoptr(GPtrArray) remarks = remarks_of(outcome);
    cJSON *notes = cJSON_AddArrayToObject(json, "notes");
    for (guint i = 0; i < remarks->len; i++)
        cJSON_AddItemToArray(notes, cJSON_CreateString(remarks->pdata[i]));
    cJSON *runs = cJSON_AddArrayToObject(json, "runs");
    for (int i = 0; i < outcome->order_count; i++) {
        const Order *order = &outcome->orders[i];
        if (order == first || (order->trace && i < PAGE_ORDERS))
            cJSON_AddItemToArray(runs, run_as_json(program->code, outcome, order));
    }
    return json;
}

// With every "<" escaped, nothing in a puzzle can end the element that holds the data.
static char *serialise(const cJSON *json) {
    char *printed = cJSON_PrintUnformatted(json);
    g_autofree char *safe = text_safe_json(printed);
    cJSON_free(printed);
    g_auto(GStrv) parts = g_strsplit(safe, "<", -1);
    return g_strjoinv("\\u003c", parts);
}

static const char *asset(const char *path) {
    return assets_find(embedded_data, path)->data;
}

char *page_render(const char *title, const Program *program, const Outcome *outcome,
                  const Order *first) {
    g_autoptr(cJSON) lesson = lesson_as_json(title, program, outcome, first);
    g_autofree char *data = serialise(lesson);
    GString *page = g_string_new(asset("src/present/page/page.html"));
    g_string_replace(page, "/* page.css */", asset("src/present/page/page.css"), 1);
    g_string_replace(page, "/* page.js */", asset("src/present/page/page.js"), 1);
    g_string_replace(page, "/* lesson */", data, 1); // last, so that it is not searched itself
    return g_string_free(page, FALSE);
}
