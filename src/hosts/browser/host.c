#include "hosts/browser/host.h"

#include "base/word_list.h"
#include "hosts/browser/api/frames.h"
#include "hosts/browser/api/natives.h"
#include "hosts/browser/api/rejections.h"
#include "hosts/browser/api/scripting.h"
#include "hosts/browser/api/timers.h"
#include "runtime/console/console.h"
#include "runtime/host.h"
#include "runtime/web.h"

#include <string.h>

// What js/globals.js defines.
#define LIBRARY_GLOBALS                                                                            \
    "addEventListener removeEventListener dispatchEvent postMessage reportError document "         \
    "location localStorage sessionStorage MessageChannel MessagePort Worker MutationObserver "     \
    "Node Element HTMLElement Document DocumentFragment Text Comment UIEvent MouseEvent "          \
    "PointerEvent KeyboardEvent FocusEvent InputEvent ErrorEvent PromiseRejectionEvent"

// The window's handler properties, which must exist before the program assigns to one.
#define WINDOW_HANDLERS "onerror onload onmessage onunhandledrejection onrejectionhandled onclick"

// Names that programs also give their own variables (name, top, status, open...) are left out.
static const char real_globals[] =
    "console setTimeout clearTimeout setInterval clearInterval queueMicrotask performance window "
    "self alert requestAnimationFrame cancelAnimationFrame requestIdleCallback "
    "cancelIdleCallback " LIBRARY_GLOBALS " " WINDOW_HANDLERS " " WEB_GLOBALS " "
    "confirm prompt navigator history crypto scheduler TaskController indexedDB caches "
    "customElements getComputedStyle getSelection matchMedia scrollTo scrollBy scrollX scrollY "
    "innerWidth innerHeight devicePixelRatio XMLHttpRequest WebSocket EventSource FormData File "
    "FileReader Image Audio AudioContext Notification BroadcastChannel SharedWorker DOMParser "
    "IntersectionObserver ResizeObserver PerformanceObserver ReadableStream WritableStream "
    "TransformStream TextEncoderStream TextDecoderStream CompressionStream DecompressionStream "
    "WebAssembly NodeList HTMLCollection HTMLDivElement HTMLButtonElement HTMLInputElement "
    "Window OffscreenCanvas URLPattern CloseEvent";

static bool mentions_any(Runtime *runtime, const char *words) {
    g_auto(GStrv) list = g_strsplit(words, " ", -1);
    for (char **word = list; *word; word++)
        if (runtime_mentions(runtime, *word))
            return true;
    return false;
}

static JSValue get_name(JSContext *js, JSValueConst self G_GNUC_UNUSED) {
    return JS_DupValue(js, tab_of(js)->name);
}

static JSValue set_name(JSContext *js, JSValueConst self G_GNUC_UNUSED, JSValueConst value) {
    JSValue text = JS_ToString(js, value);
    if (JS_IsException(text))
        return text;
    JS_FreeValue(js, tab_of(js)->name);
    tab_of(js)->name = text;
    return JS_UNDEFINED;
}

// A global `var name` is the window's name, which is always a string.
static const JSCFunctionListEntry window_name = JS_CGETSET_DEF("name", get_name, set_name);

static void *install(Runtime *runtime, const Program *program) {
    JSContext *js = runtime_js(runtime);
    JSValue global = JS_GetGlobalObject(js);
    browser_timers_define(js, global);
    JS_SetPropertyFunctionList(js, global, &window_name, 1);
    JS_FreeValue(js, global);
    Tab *tab = tab_new(program);
    tab->name = JS_NewString(js, "");
    return tab;
}

static void uninstall(Runtime *runtime G_GNUC_UNUSED, void *tab) {
    tab_free(tab);
}

static TAB_FUNCTION(alert) {
    JSValue text = argc > 0 ? JS_ToString(js, argv[0]) : JS_NewString(js, "");
    if (JS_IsException(text))
        return text;
    JSValue result = console_print(js, JS_UNDEFINED, 1, &text);
    JS_FreeValue(js, text);
    return result;
}

static JSValue load_from_library(JSContext *js, const char *library, const char *function,
                                 const char *name) {
    JSValue key = JS_NewString(js, name);
    JSValue value = tab_call_library(js, library, function, 1, &key);
    JS_FreeValue(js, key);
    return JS_IsUndefined(value) ? JS_UNINITIALIZED : value;
}

static JSValue load_global(Runtime *runtime, const char *name) {
    JSContext *js = runtime_js(runtime);
    if (word_list_has("window self top parent frames", name))
        return JS_GetGlobalObject(js);
    if (g_str_equal(name, "status"))
        return JS_NewString(js, "");
    if (g_str_equal(name, "length"))
        return JS_NewInt32(js, 0);
    if (g_str_equal(name, "alert"))
        return JS_NewCFunction(js, alert, name, 0);
    if (word_list_has(LIBRARY_GLOBALS, name))
        return load_from_library(js, "globals", "load", name);
    if (word_list_has(WEB_GLOBALS, name)) {
        browser_natives_offer(js);
        return web_load_global(runtime, name);
    }
    JSValue value = frames_load_global(js, name);
    if (JS_IsUninitialized(value) && tab_of(js)->has_window && runtime_mentions(runtime, name))
        return load_from_library(js, "window", "namedElement", name);
    return value;
}

static JSValue load_module(Runtime *runtime, const char *specifier) {
    return runtime_refuse(runtime,
                          "`%s` cannot be imported: a puzzle is one file, and a browser has no "
                          "built-in modules. For one of Node's, use --host node.",
                          specifier);
}

// Whether anything can tell how far the page has loaded, or waits for the user.
static bool needs_page(Runtime *runtime, const Program *program) {
    if (program->form == FORM_PAGE || strstr(program->code, "user clicks"))
        return true;
    if (!strstr(program->code, "document") && !strstr(program->code, "addEventListener"))
        return runtime_mentions(runtime, "onload");
    return mentions_any(runtime, "DOMContentLoaded load onload pageshow readyState "
                                 "readystatechange onreadystatechange");
}

static bool has_window_handlers(Runtime *runtime, const Program *program) {
    return strstr(program->code, "on") && mentions_any(runtime, WINDOW_HANDLERS);
}

static void run_first_script(Runtime *runtime) {
    JSContext *js = runtime_js(runtime);
    const Program *program = tab_of(js)->program;
    if (needs_page(runtime, program)) {
        scripting_report_thrown(js, tab_call_library(js, "loading", "loadPage", 0, NULL));
        return;
    }
    if (has_window_handlers(runtime, program))
        scripting_report_thrown(js, tab_call_library(js, "window", "hearsErrors", 0, NULL));
    scripting_run_script_job(js, program->code, 1, program->form == FORM_MODULE);
}

static void run(Runtime *runtime, Callback callback) {
    JSContext *js = runtime_js(runtime);
    TaskSource source = callback.kind;
    switch (source) {
    case TASK_FIRST_SCRIPT:
        run_first_script(runtime);
        break;
    case TASK_TIMER:
        browser_timers_run(js, callback.id);
        break;
    case TASK_REJECTION:
        rejections_run_task(js, callback.id);
        break;
    case TASK_FRAME:
        frames_render(js);
        break;
    case TASK_IDLE:
    case TASK_IDLE_TIMEOUT:
        frames_run_idle_callback(js, callback.id, source == TASK_IDLE_TIMEOUT);
        break;
    default:
        scripting_run_call(js, tab_find(js, source, callback.id));
        scripting_checkpoint(js);
        tab_drop(js, source, callback.id);
    }
}

static void uncaught(Runtime *runtime, JSValueConst error) {
    scripting_report(runtime_js(runtime), error);
}

const HostType browser_host = {
    .id = HOST_BROWSER,
    .loop = &browser_loop,
    .real_globals = real_globals,
    .install = install,
    .uninstall = uninstall,
    .load_global = load_global,
    .load_module = load_module,
    .run = run,
    .uncaught = uncaught,
    .rejection = rejections_track,
};
