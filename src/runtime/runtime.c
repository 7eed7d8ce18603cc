// Access to a run, and what its hosts tell the search.
#include "runtime/internal.h"

#include "runtime/tracing/recorder.h"

Runtime *runtime_of(JSContext *js) {
    return JS_GetContextOpaque(js);
}

JSContext *runtime_js(Runtime *runtime) {
    return runtime->js;
}

void *runtime_host(Runtime *runtime) {
    return runtime->host;
}

Host runtime_host_id(Runtime *runtime) {
    return runtime->host_type->id;
}

void *runtime_language(Runtime *runtime) {
    return runtime->language;
}

static bool is_name_character(char c) {
    return g_ascii_isalnum(c) || c == '_' || c == '$';
}

bool runtime_mentions(Runtime *runtime, const char *word) {
    const char *code = runtime->program.code;
    size_t length = strlen(word);
    for (const char *at = code; length && (at = strstr(at, word)); at += length)
        if ((at == code || !is_name_character(at[-1])) && !is_name_character(at[length]))
            return true;
    return false;
}

void runtime_effect(Runtime *runtime, int kind, int id, int other, double amount) {
    Effect effect = {kind, id, other, amount};
    if (runtime->effects && !runtime->stopped)
        g_array_append_val(runtime->effects, effect);
}

bool runtime_dialect(Runtime *runtime, int question) {
    runtime->discoveries->dialect |= 1u << question;
    return runtime->conditions.dialect & (1u << question);
}

void runtime_note(Runtime *runtime, const char *format, ...) {
    enum { MOST_NOTES = 8 };
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    GPtrArray *notes = runtime->discoveries->outcome->notes;
    if (notes->len < MOST_NOTES &&
        !g_ptr_array_find_with_equal_func(notes, note, g_str_equal, NULL))
        g_ptr_array_add(notes, g_steal_pointer(&note));
}

int runtime_placeholder(Runtime *runtime, const char *what) {
    Discoveries *discoveries = runtime->discoveries;
    if (!discoveries->placeholder) {
        discoveries->placeholder = g_strdup(what);
        discoveries->placeholder_line = recorder_line(runtime);
    }
    return runtime->conditions.other_placeholder;
}
