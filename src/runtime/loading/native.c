// Makes `native`, with the runtime's own part as js/native.d.ts declares it.
#include "runtime/apis/web.h"
#include "runtime/console/console.h"
#include "runtime/internal.h"
#include "runtime/tracing/promises.h"
#include "runtime/tracing/recorder.h"
#include "runtime/v8/language.h"

// clang-format off
#define EACH_NATIVE(X) \
    X(now) X(readClock) X(dialect) X(note) X(placeholder) X(refuse) \
    X(refuseMembers) X(markMessage) X(mentions) X(mayName) X(source) X(bareSource) \
    X(stopped) X(queueMicrotask) X(job) X(cancelJob) X(startJob) X(enterDispatch) \
    X(leaveSpan) X(promise) X(isNode26) X(isFileMissing) X(refuseTests)
// clang-format on
#define AS_CONSTANT(name) NATIVE_##name,
typedef enum { EACH_NATIVE(AS_CONSTANT) } Native;

enum { MOST_ARGUMENTS = 4 };

// The arguments of a call, each read as what it is.
typedef struct {
    JSValueConst *values;
    const char *texts[MOST_ARGUMENTS];
    double numbers[MOST_ARGUMENTS];
} Arguments;

static JobKind job_kind_from_id(const char *id) {
    JobKind kind = JOB_SCRIPT;
    while (kind < JOB_EVENT && g_strcmp0(job_kind_id(kind), id) != 0)
        kind++;
    return kind;
}

static JSValue new_promise(Runtime *runtime, const char *api) {
    JSContext *js = runtime->js;
    JSValue resolving[2], promise = promises_new(runtime, api, resolving);
    if (JS_IsException(promise))
        return promise;
    JSValue parts = JS_NewObject(js);
    JS_SetPropertyStr(js, parts, "promise", promise);
    JS_SetPropertyStr(js, parts, "resolve", resolving[0]);
    JS_SetPropertyStr(js, parts, "reject", resolving[1]);
    return parts;
}

static JSValue perform(Runtime *runtime, Native native, const Arguments *arguments) {
    JSContext *js = runtime->js;
    JSValueConst *value = arguments->values;
    const char *const *text = arguments->texts;
    const double *number = arguments->numbers;
    switch (native) {
    case NATIVE_now:
        return JS_NewFloat64(js, runtime_now(runtime));
    case NATIVE_readClock:
        return JS_NewFloat64(js, runtime_read_clock(runtime));
    case NATIVE_dialect:
        return JS_NewBool(js, runtime_dialect(runtime, (int)number[0]));
    case NATIVE_isNode26:
        return JS_NewBool(js, runtime_dialect(runtime, DIALECT_NODE_26));
    case NATIVE_isFileMissing: {
        int question = MIN(DIALECT_MISSING_FILE + (int)number[0], DIALECT_QUESTIONS - 1);
        return JS_NewBool(js, runtime_dialect(runtime, question));
    }
    case NATIVE_note:
        runtime_note(runtime, "%s", text[0]);
        break;
    case NATIVE_placeholder:
        runtime->discoveries->may_count_placeholder |= number[1] != 0;
        return JS_NewInt32(js, runtime_placeholder(runtime, text[0]));
    case NATIVE_refuse:
        return runtime_refuse(runtime, "%s", text[0]);
    case NATIVE_refuseTests:
        runtime_refuse_scrutiny(runtime, text[0], text[1], SCRUTINY_TESTS);
        return runtime->stopped ? JS_Throw(js, JS_NULL) : JS_UNDEFINED;
    case NATIVE_refuseMembers:
        runtime_refuse_members(runtime, value[0], text[1], text[2]);
        break;
    case NATIVE_markMessage:
        runtime_mark_message(runtime, text[0]);
        break;
    case NATIVE_mentions:
        return JS_NewBool(js, runtime_mentions(runtime, text[0]));
    case NATIVE_mayName:
        return JS_NewBool(js, runtime_may_name(runtime, text[0]));
    case NATIVE_source:
        return JS_NewString(js, runtime->program.code);
    case NATIVE_bareSource:
        return JS_NewString(js, runtime_survey(runtime)->bare_code);
    case NATIVE_stopped:
        return JS_NewBool(js, runtime->stopped);
    case NATIVE_queueMicrotask:
        runtime_queue_microtask(
            runtime, value[0], recorder_job(runtime, job_kind_from_id(text[1]), text[2], value[0]));
        break;
    case NATIVE_job:
        return JS_NewInt32(js, recorder_job(runtime, job_kind_from_id(text[0]), text[1], value[2]));
    case NATIVE_cancelJob:
        recorder_cancel_job(runtime, (int)number[0]);
        break;
    case NATIVE_startJob:
        recorder_start_job(runtime, (int)number[0]);
        break;
    case NATIVE_enterDispatch:
        return JS_NewInt32(js, recorder_enter_dispatch(runtime, text[0]));
    case NATIVE_leaveSpan:
        recorder_leave_span(runtime, (int)number[0]);
        break;
    case NATIVE_promise:
        return new_promise(runtime, text[0]);
    }
    return JS_UNDEFINED;
}

// QuickJS pads argv to the declared length, which is MOST_ARGUMENTS for all of these.
static JSValue call_native(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                           int argc G_GNUC_UNUSED, JSValueConst *argv, int native) {
    Arguments arguments = {.values = argv};
    const char *owned[MOST_ARGUMENTS];
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
        owned[i] = JS_IsString(argv[i]) ? JS_ToCString(js, argv[i]) : NULL;
        arguments.texts[i] = owned[i] ? owned[i] : "";
        if (JS_IsNumber(argv[i]) || JS_IsBool(argv[i]))
            JS_ToFloat64(js, &arguments.numbers[i], argv[i]);
    }
    JSValue result = perform(runtime_of(js), native, &arguments);
    for (int i = 0; i < MOST_ARGUMENTS; i++)
        JS_FreeCString(js, owned[i]);
    return result;
}

#define AS_ENTRY(name) JS_CFUNC_MAGIC_DEF(#name, MOST_ARGUMENTS, call_native, NATIVE_##name),
static const JSCFunctionListEntry NATIVES[] = {EACH_NATIVE(AS_ENTRY)};

JSValue runtime_new_native(Runtime *runtime) {
    JSContext *js = runtime->js;
    JSValue native = JS_NewObjectProto(js, JS_NULL);
    JS_SetPropertyFunctionList(js, native, NATIVES, G_N_ELEMENTS(NATIVES));
    JS_SetPropertyStr(js, native, "host", JS_NewString(js, host_id(runtime->host_type->id)));
    language_offer_natives(js, native);
    console_offer_natives(js, native);
    web_offer_natives(js, native);
    runtime->host_type->offer_natives(js, native);
    return native;
}
