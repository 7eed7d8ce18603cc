#include "hosts/browser/host.h"

#include "base/word_list.h"
#include "hosts/browser/api/entry.h"
#include "hosts/browser/api/frames.h"
#include "hosts/browser/api/rejections.h"
#include "hosts/browser/api/scripting.h"
#include "hosts/browser/api/state.h"
#include "hosts/browser/api/timers.h"
#include "runtime/apis/web.h"
#include "runtime/console/console.h"
#include "runtime/host.h"

// What js/globals.js defines.
#define LIBRARY_GLOBALS                                                                            \
    "addEventListener removeEventListener dispatchEvent postMessage reportError document "         \
    "location localStorage sessionStorage MessageChannel MessagePort Worker MutationObserver "     \
    "Node Element HTMLElement Document DocumentFragment Text Comment UIEvent MouseEvent "          \
    "PointerEvent KeyboardEvent FocusEvent InputEvent ErrorEvent PromiseRejectionEvent"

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

static JSValue get_name(JSContext *js, JSValueConst self G_GNUC_UNUSED) {
    return JS_DupValue(js, browser_of(js)->name);
}

static JSValue set_name(JSContext *js, JSValueConst self G_GNUC_UNUSED, JSValueConst value) {
    JSValue text = JS_ToString(js, value);
    if (JS_IsException(text))
        return text;
    JS_FreeValue(js, browser_of(js)->name);
    browser_of(js)->name = text;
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
    BrowserState *browser = g_new(BrowserState, 1);
    *browser = (BrowserState){.program = program,
                              .timers = g_array_new(false, false, sizeof(BrowserTimer)),
                              .name = JS_NewString(js, "")};
    return browser;
}

static NATIVE_FUNCTION(alert) {
    JSValue text = argc > 0 ? JS_ToString(js, argv[0]) : JS_NewString(js, "");
    if (JS_IsException(text))
        return text;
    JSValue result = console_print(js, JS_UNDEFINED, 1, &text);
    JS_FreeValue(js, text);
    return result;
}

// A browser's loader adds no ticks.
static NATIVE_FUNCTION(follow_import) {
    return JS_DupValue(js, argv[0]);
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
    if (g_str_equal(name, "__ld_import"))
        return JS_NewCFunction(js, follow_import, name, 1);
    if (word_list_has(LIBRARY_GLOBALS, name))
        return library_call_with_text(js, LIBRARY("globals"), "load", name);
    JSValue value = web_load_global(js, name);
    if (JS_IsUninitialized(value))
        value = frames_load_global(js, name);
    if (JS_IsUninitialized(value) && browser_of(js)->has_window && runtime_mentions(runtime, name))
        value = library_call_with_text(js, LIBRARY("window"), "namedElement", name);
    return JS_IsUndefined(value) ? JS_UNINITIALIZED : value;
}

static JSValue load_module(Runtime *runtime, const char *specifier) {
    return runtime_refuse(runtime,
                          "`%s` cannot be imported: a puzzle is one file, and a browser has no "
                          "built-in modules. For one of Node's, use --host node.",
                          specifier);
}

static void run(Runtime *runtime, Callback callback) {
    JSContext *js = runtime_js(runtime);
    TaskSource source = callback.kind;
    switch (source) {
    case TASK_FIRST_SCRIPT:
        browser_entry_run(js);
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
        scripting_run_call(js, browser_find(js, source, callback.id));
        scripting_checkpoint(js);
        browser_drop(js, source, callback.id);
    }
}

static void uncaught(Runtime *runtime, JSValueConst error) {
    scripting_report(runtime_js(runtime), error);
}

const HostType browser_host = {
    .id = HOST_BROWSER,
    .loop = &browser_loop,
    .real_globals = real_globals,
    .wrong_host_advice = "exists in Node.js, but this code runs in a browser. If it needs nothing "
                         "of the browser's, use --host node.",
    .install = install,
    .uninstall = browser_state_free,
    .offer_natives = browser_offer_natives,
    .check_callback = browser_check_callback,
    .load_global = load_global,
    .load_module = load_module,
    .run = run,
    .uncaught = uncaught,
    .rejection = rejections_track,
};
