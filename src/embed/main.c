// Build step: writes files as a C table of assets (base/assets.h).
//   embed TABLE OUTPUT.c FILE...
// A script in a js/ folder is a library, and goes in as bytecode.
#include "syntax/rewrite/rewrite.h"

#include <glib.h>
#include <quickjs.h>
#include <stdio.h>
#include <stdlib.h>

G_NORETURN static void fail(const char *path, const char *message) {
    fprintf(stderr, "%s: %s\n", path, message);
    exit(EXIT_FAILURE);
}

// Compiles a library to the function that runtime/loading/libraries.c calls.
static GBytes *compile(const char *path, const char *code) {
    g_autofree char *rewritten = rewrite_source(code, 1, SOURCE_LIBRARY, true);
    g_autofree char *function = g_strconcat("(function (module, require, native) {'use strict';",
                                            rewritten ? rewritten : code, "\n})", NULL);
    JSRuntime *engine = JS_NewRuntime();
    JS_SetStripInfo(engine, JS_STRIP_SOURCE);
    JSContext *js = JS_NewContext(engine);
    JSValue compiled = JS_Eval(js, function, strlen(function), path, JS_EVAL_FLAG_COMPILE_ONLY);
    if (JS_IsException(compiled)) {
        JSValue error = JS_GetException(js);
        fail(JS_ToCString(js, JS_GetPropertyStr(js, error, "stack")), JS_ToCString(js, error));
    }
    if (!rewritten)
        fail(path, "the rewrite cannot parse it");
    size_t size;
    uint8_t *bytecode = JS_WriteObject(js, &size, compiled, JS_WRITE_OBJ_BYTECODE);
    GBytes *bytes = g_bytes_new(bytecode, size);
    js_free(js, bytecode);
    JS_FreeValue(js, compiled);
    JS_FreeContext(js);
    JS_FreeRuntime(engine);
    return bytes;
}

static GBytes *load(const char *path) {
    g_autoptr(GError) error = NULL;
    g_autofree char *text = NULL;
    size_t size;
    if (!g_file_get_contents(path, &text, &size, &error))
        fail(path, error->message);
    return strstr(path, "/js/") ? compile(path, text) : g_bytes_new(text, size);
}

static void write_asset(FILE *out, const char *path, GBytes *bytes) {
    size_t size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    fprintf(out, "{\"%s\", \"", path);
    for (size_t i = 0; i < size; i++)
        fprintf(out, i % 32 ? "\\%o" : "\"\n\"\\%o", data[i]);
    fprintf(out, "\", %zu, %uu},\n", size, g_bytes_hash(bytes));
}

int main(int argc, char **argv) {
    if (argc < 3)
        fail(argv[0], "usage: embed TABLE OUTPUT.c FILE...");
    FILE *out = fopen(argv[2], "w");
    if (!out)
        fail(argv[2], "cannot be written");
    fprintf(out, "#include \"base/assets.h\"\nconst Asset %s[] = {\n", argv[1]);
    for (int i = 3; i < argc; i++) {
        g_autoptr(GBytes) bytes = load(argv[i]);
        write_asset(out, argv[i], bytes);
    }
    fputs("{0}};\n", out);
    return fclose(out) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
