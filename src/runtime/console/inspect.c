// Walks an object's content and properties.
#include "runtime/console/inspect_subject.h"
#include "runtime/internal.h"
#include "runtime/loading/libraries.h"
#include "runtime/quickjs/peek.h"

#include <string.h>

enum { DEEPEST = 500, STRING_MARGIN = 4 };

const InspectOptions inspect_defaults = {
    .depth = 2, .line_length = 80, .most_items = 100, .compact = 3};

static char *format_value(Inspector *inspector, JSValueConst value);

// Takes the value.
static char *format_nested(Inspector *inspector, JSValue value) {
    inspector->indent += 2;
    char *text = format_value(inspector, inspector_check(inspector, value));
    inspector->indent -= 2;
    JS_FreeValue(inspector->js, value);
    return text;
}

static char *format_own(Inspector *inspector, JSValueConst object, JSAtom key) {
    JSPropertyDescriptor own;
    if (JS_GetOwnProperty(inspector->js, &own, object, key) <= 0)
        return g_strdup("undefined");
    if (!(own.flags & JS_PROP_GETSET))
        return format_nested(inspector, own.value);
    bool gets = JS_IsObject(own.getter), sets = JS_IsObject(own.setter);
    JS_FreeValue(inspector->js, own.getter);
    JS_FreeValue(inspector->js, own.setter);
    return g_strconcat("[", gets ? "Getter" : "", gets && sets ? "/" : "", sets ? "Setter" : "",
                       "]", NULL);
}

// Returns -1 for a key that is not an array index.
static int64_t index_of(JSContext *js, JSAtom key) {
    const char *name = JS_AtomToCString(js, key);
    guint64 index;
    bool is_index = name && (name[0] != '0' || !name[1]) && g_ascii_isdigit(name[0]) &&
                    g_ascii_string_to_unsigned(name, 10, 0, G_MAXUINT32 - 1, &index, NULL);
    JS_FreeCString(js, name);
    return is_index ? (int64_t)index : -1;
}

static bool repeats_heading(Inspector *inspector, const Inspected *subject, JSAtom key) {
    g_autofree char *name = inspect_key(inspector->js, key, true);
    if (!g_strv_contains((const char *[]){"name", "message", "stack", NULL}, name))
        return false;
    g_autofree char *text = inspector_string(inspector, subject->value, name);
    return g_str_equal(name, "stack") || strstr(subject->layout.base, text);
}

static bool shows_key(Inspector *inspector, const Inspected *subject, const JSPropertyEnum *key) {
    JSContext *js = inspector->js;
    if (*subject->layout.base && subject_is_error(js, subject->value) &&
        !inspector->options.show_hidden) {
        g_autofree char *name = inspect_key(js, key->atom, true);
        return key->is_enumerable ? !repeats_heading(inspector, subject, key->atom)
                                  : g_str_equal(name, "cause") || g_str_equal(name, "errors");
    }
    return (key->is_enumerable || inspector->options.show_hidden) &&
           !(subject->hides_indexes && index_of(js, key->atom) >= 0);
}

static GArray *list_keys(Inspector *inspector, const Inspected *subject, JSPropertyEnum *all,
                         uint32_t count) {
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(JSPropertyEnum));
    guint hidden = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!shows_key(inspector, subject, &all[i]))
            continue;
        // An error's cause comes last.
        bool goes_last = !all[i].is_enumerable && !inspector->options.show_hidden;
        g_array_insert_val(keys, keys->len - (goes_last ? 0 : hidden), all[i]);
        hidden += goes_last;
    }
    return keys;
}

static void add_count(Inspected *subject, const char *before, int64_t count, const char *what,
                      const char *after) {
    g_ptr_array_add(subject->layout.items,
                    g_strdup_printf("%s%" G_GINT64_FORMAT " %s item%s%s", before, (gint64)count,
                                    what, count > 1 ? "s" : "", after));
}

static void add_element(Inspector *inspector, Inspected *subject, int64_t index) {
    JSContext *js = inspector->js;
    JSAtom key = JS_NewAtomUInt32(js, (uint32_t)index);
    char *text = format_own(inspector, subject->content, key);
    JS_FreeAtom(js, key);
    subject->layout.is_numeric &= g_ascii_isdigit(text[*text == '-']) || g_str_equal(text, "NaN") ||
                                  g_str_equal(text + (*text == '-'), "Infinity");
    if (subject->has_pairs) {
        g_autofree char *key_text = text;
        g_autofree char *value_text =
            format_nested(inspector, JS_GetPropertyUint32(js, subject->content, index + 1));
        text = g_strconcat(key_text, " => ", value_text, NULL);
    }
    g_ptr_array_add(subject->layout.items, text);
}

// An array's own keys start with its indexes, in order; the gaps between them are its holes.
static void add_content(Inspector *inspector, Inspected *subject, const JSPropertyEnum *own,
                        uint32_t own_count) {
    bool may_have_holes = JS_SameValue(inspector->js, subject->content, subject->value);
    int64_t length = inspector_number(inspector, subject->content, "length"), at = 0;
    int stride = subject->has_pairs ? 2 : 1;
    subject->layout.is_numeric = true;
    for (uint32_t key = 0;
         at < length && (int)subject->layout.items->len < inspector->options.most_items;) {
        int64_t next = !may_have_holes   ? at
                       : key < own_count ? index_of(inspector->js, own[key].atom)
                                         : -1;
        if (next == at) {
            add_element(inspector, subject, at);
            at += stride;
            key++;
        } else {
            add_count(subject, "<", (next < 0 ? length : next) - at, "empty", ">");
            subject->layout.is_numeric = false;
            at = next < 0 ? length : next;
        }
    }
    subject->layout.is_cut_short = at < length;
    if (at < length)
        add_count(subject, "... ", (length - at) / stride, "more", "");
}

static void add_outcome(Inspector *inspector, Inspected *subject) {
    JSPromiseStateEnum state = JS_PromiseState(inspector->js, subject->value);
    g_autofree char *outcome =
        state == JS_PROMISE_PENDING
            ? g_strdup("<pending>")
            : format_nested(inspector, JS_PromiseResult(inspector->js, subject->value));
    g_ptr_array_add(subject->layout.items,
                    g_strconcat(state == JS_PROMISE_REJECTED ? "<rejected> " : "", outcome, NULL));
}

static void add_properties(Inspector *inspector, Inspected *subject, const GArray *keys) {
    for (guint i = 0; i < keys->len; i++) {
        const JSPropertyEnum *key = &g_array_index(keys, JSPropertyEnum, i);
        g_autofree char *name = inspect_key(inspector->js, key->atom, key->is_enumerable);
        g_autofree char *text = format_own(inspector, subject->value, key->atom);
        g_ptr_array_add(subject->layout.items, g_strconcat(name, ": ", text, NULL));
        subject->layout.is_numeric = false;
    }
}

static void number_if_circular(Inspector *inspector, Inspected *subject) {
    guint index;
    if (!g_ptr_array_find(inspector->circular, JS_VALUE_GET_PTR(subject->value), &index))
        return;
    g_autofree char *base = subject->layout.base;
    subject->layout.base = g_strdup_printf("<ref *%u>%s%s", index + 1, *base ? " " : "", base);
}

static char *format_subject(Inspector *inspector, Inspected *subject, JSPropertyEnum *own,
                            uint32_t own_count) {
    JSContext *js = inspector->js;
    Layout *layout = &subject->layout;
    g_autoptr(GArray) keys = list_keys(inspector, subject, own, own_count);
    bool has_content = JS_IsObject(subject->content) &&
                       inspector_number(inspector, subject->content, "length") > 0;
    if (keys->len == 0 && !has_content && !quirks_is_promise(js, subject->value))
        return *layout->base ? g_strdup(layout->base)
                             : g_strconcat(layout->open, layout->close, NULL);
    int level = (int)inspector->path->len;
    if (level > inspector->options.depth)
        return subject->class_name ? g_strconcat("[", subject->title, "]", NULL)
                                   : g_strdup(subject->title);

    g_ptr_array_add(inspector->path, JS_VALUE_GET_PTR(subject->value));
    inspector->last_opened = level;
    if (has_content)
        add_content(inspector, subject, own, own_count);
    if (quirks_is_promise(js, subject->value))
        add_outcome(inspector, subject);
    add_properties(inspector, subject, keys);
    g_ptr_array_set_size(inspector->path, level);
    number_if_circular(inspector, subject);
    return inspect_lay_out(layout, &inspector->options, inspector->indent,
                           inspector->last_opened - level);
}

static char *format_object(Inspector *inspector, JSValueConst value) {
    Inspected subject = {value, .content = JS_UNDEFINED,
                         .layout.items = g_ptr_array_new_with_free_func(g_free)};
    subject_start(inspector, &subject);
    if (inspector->options.met_host_object && subject_is_hosts(inspector->js, &subject))
        *inspector->options.met_host_object = true;
    JSPropertyEnum *own = NULL;
    uint32_t own_count = 0;
    inspector->failed |=
        JS_GetOwnPropertyNames(inspector->js, &own, &own_count, value,
                               JS_GPN_STRING_MASK | JS_GPN_SYMBOL_MASK | JS_GPN_SET_ENUM) < 0;
    char *text = format_subject(inspector, &subject, own, own_count);
    peek_free_names(inspector->js, own, own_count);
    JS_FreeValue(inspector->js, subject.content);
    g_ptr_array_unref(subject.layout.items);
    char *texts[] = {subject.class_name, subject.tag, subject.title, subject.layout.base,
                     subject.layout.open};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    return text;
}

// Returns NULL unless the object has a util.inspect.custom method that gives something else.
static char *format_custom(Inspector *inspector, JSValueConst value) {
    JSContext *js = inspector->js;
    JSValue method = inspector_check(
        inspector, JS_GetProperty(js, peek_past_proxies(value), inspector->custom_key));
    JSValue result = JS_DupValue(js, value);
    if (JS_IsFunction(js, method)) {
        JSValue depth = JS_NewInt32(js, inspector->options.depth - (int)inspector->path->len);
        JS_FreeValue(js, result);
        result = inspector_check(inspector,
                                 library_call(js, RUNTIME_LIBRARY("console"), "callCustomInspect",
                                              3, (JSValue[]){method, value, depth}));
    }
    char *text = NULL;
    if (!JS_IsObject(result))
        text = inspect_indent(inspector_take_string(inspector, JS_ToString(js, result)),
                              inspector->indent);
    else if (!JS_SameValue(js, result, value))
        text = format_object(inspector, peek_past_proxies(result));
    JS_FreeValue(js, result);
    JS_FreeValue(js, method);
    return text;
}

static char *format_target(Inspector *inspector, JSValueConst value) {
    if (inspector->path->len > DEEPEST && !inspector->failed)
        inspector_check(inspector,
                        runtime_refuse(inspector->runtime,
                                       "A value nested more than %d levels deep cannot be printed.",
                                       DEEPEST));
    if (inspector->failed)
        return g_strdup("");
    if (!JS_IsObject(value))
        return inspect_primitive(inspector->js, value, inspector->indent,
                                 inspector->options.line_length - inspector->indent -
                                     STRING_MARGIN);
    char *custom = format_custom(inspector, value);
    if (custom)
        return custom;
    value = peek_past_proxies(value);
    gpointer identity = JS_VALUE_GET_PTR(value);
    if (!g_ptr_array_find(inspector->path, identity, NULL))
        return format_object(inspector, value);
    guint index = inspector->circular->len;
    if (!g_ptr_array_find(inspector->circular, identity, &index))
        g_ptr_array_add(inspector->circular, identity);
    return g_strdup_printf("[Circular *%u]", index + 1);
}

// Node 26 says that a value is a proxy.
static char *format_value(Inspector *inspector, JSValueConst value) {
    GString *text = g_string_new(NULL);
    g_autofree char *target = format_target(inspector, value);
    g_string_append(text, target);
    Runtime *runtime = inspector->runtime;
    int depth = peek_proxy_depth(value);
    if (depth && runtime->host_type->id == HOST_NODE && runtime_mentions(runtime, "Proxy") &&
        runtime_dialect(runtime, DIALECT_NODE_26))
        while (depth-- > 0)
            g_string_append_c(g_string_prepend(text, "Proxy("), ')');
    return g_string_free(text, FALSE);
}

static void find_symbols(Inspector *inspector) {
    JSContext *js = inspector->js;
    JSValue global = JS_GetGlobalObject(js), symbol = JS_GetPropertyStr(js, global, "Symbol");
    JSValue name = JS_NewString(js, "nodejs.util.inspect.custom");
    JSValue lookup = JS_GetPropertyStr(js, symbol, "for");
    JSValue custom = inspector_check(inspector, JS_Call(js, lookup, symbol, 1, &name));
    JSValue tag = inspector_check(inspector, JS_GetPropertyStr(js, symbol, "toStringTag"));
    inspector->custom_key = JS_ValueToAtom(js, custom);
    inspector->tag_key = JS_ValueToAtom(js, tag);
    JSValue values[] = {global, symbol, name, lookup, custom, tag};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        JS_FreeValue(js, values[i]);
}

char *inspect_value(Runtime *runtime, JSValueConst value, InspectOptions options) {
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    g_autoptr(GPtrArray) circular = g_ptr_array_new();
    Inspector inspector = {runtime, runtime_js(runtime), options, .path = path,
                           .circular = circular};
    if (JS_IsObject(value))
        find_symbols(&inspector);
    g_autofree char *text = format_value(&inspector, value);
    JS_FreeAtom(inspector.js, inspector.custom_key);
    JS_FreeAtom(inspector.js, inspector.tag_key);
    return inspector.failed ? NULL : g_steal_pointer(&text);
}
