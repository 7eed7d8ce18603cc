#include "import/findings.h"

static const struct {
    const char *id, *reason;
} KINDS[] = {
    [FINDING_SKIPPED] = {"skipped", "unreadable"},
    [FINDING_DISPUTED] = {"disputed", "disputed"},
    [FINDING_RACE] = {"race", "with an answer that is one side of a race"},
    [FINDING_HOST] = {"host", "with an answer for the other host"},
    [FINDING_MODULE] = {"module", "with an answer for a module"},
    [FINDING_REPAIRED] = {"repaired", "repaired"},
    [FINDING_CLASH] = {"clash", "with an id or a deck name that clashes"},
    [FINDING_EDITED] = {"edited", "left as you edited them"},
    [FINDING_PASSED_OVER] = {"passed_over", "passed over"},
};

static void finding_clear(void *element) {
    Finding *finding = element;
    g_free(finding->where);
    g_free(finding->message);
    g_strfreev(finding->claimed);
    g_strfreev(finding->actual);
}

GArray *findings_new(void) {
    GArray *findings = g_array_new(FALSE, FALSE, sizeof(Finding));
    g_array_set_clear_func(findings, finding_clear);
    return findings;
}

Finding *findings_add(GArray *findings, FindingKind kind, const char *where, const char *message) {
    Finding finding = {.kind = kind,
                       .where = g_strdup(where),
                       .message = g_strdup(message),
                       .reason = KINDS[kind].reason};
    g_array_append_val(findings, finding);
    return &g_array_index(findings, Finding, findings->len - 1);
}

guint findings_count(const GArray *findings, FindingKind kind) {
    guint count = 0;
    for (guint i = 0; i < findings->len; i++)
        count += g_array_index(findings, Finding, i).kind == kind;
    return count;
}

const char *finding_kind_id(FindingKind kind) {
    return KINDS[kind].id;
}
