#include "support/records.h"

#include "support/orders.h"

void records_check(const cJSON *records, const char *id, const Outcome *outcome) {
    const char *host = host_id(outcome->host);
    const cJSON *record = cJSON_GetObjectItem(cJSON_GetObjectItem(records, id), host);
    const cJSON *orders = cJSON_GetObjectItem(record, "orders");
    if (!cJSON_GetArraySize(orders))
        g_test_fail_printf("%s has no record for %s: run tests/questions/record.mjs", id, host);
    const cJSON *order;
    cJSON_ArrayForEach(order, orders) {
        g_auto(GStrv) lines = json_texts(order);
        if (!outcome_lists(outcome, (const char *const *)lines))
            g_test_fail_printf("%s: %s really printed an order that is not listed", id, host);
    }
}
