#include "hosts/node/api/internals.h"

#include "runtime/console/inspect.h"

static const struct {
    const char *owner, *name;
} LISTERS[] = {
    {"Object", "keys"},
    {"Object", "values"},
    {"Object", "entries"},
    {"Object", "getOwnPropertyNames"},
    {"Object", "getOwnPropertySymbols"},
    {"Reflect", "ownKeys"},
};

static JSValue list_keys(JSContext *js, JSValueConst self, int argc, JSValueConst *argv, int lister,
                         JSValue *original) {
    if (inspect_lacks_internals(js, argv[0]))
        return runtime_refuse(runtime_of(js),
                              "`%s.%s` of one of Node's own objects lists its internals, which are "
                              "not simulated.",
                              LISTERS[lister].owner, LISTERS[lister].name);
    return JS_Call(js, *original, self, argc, argv);
}

void internals_guard(Runtime *runtime) {
    JSContext *js = runtime_js(runtime);
    for (int i = 0; i < (int)G_N_ELEMENTS(LISTERS); i++) {
        const char *name = LISTERS[i].name;
        if (!runtime_mentions(runtime, name))
            continue;
        JSValue global = JS_GetGlobalObject(js);
        JSValue owner = JS_GetPropertyStr(js, global, LISTERS[i].owner);
        JSValue original = JS_GetPropertyStr(js, owner, name);
        JSValue guarded = JS_NewCFunctionData(js, list_keys, 1, i, 1, &original);
        JS_DefinePropertyValueStr(js, guarded, "name", JS_NewString(js, name),
                                  JS_PROP_CONFIGURABLE);
        JS_SetPropertyStr(js, owner, name, guarded);
        JS_FreeValue(js, original);
        JS_FreeValue(js, owner);
        JS_FreeValue(js, global);
    }
}
