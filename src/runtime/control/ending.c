// The ways in which a run ends before its loop does.
#include "base/word_list.h"
#include "runtime/console/inspect.h"
#include "runtime/quickjs/stack.h"
#include "runtime/tracing/recording.h"

static JSValue stop(Runtime *runtime) {
    recorder_end_job(runtime);
    runtime->stopped = true;
    quirks_halt(runtime->engine);
    return JS_Throw(runtime->js, JS_NULL);
}

JSValue runtime_fail(Runtime *runtime, ProblemKind kind, int line, int column, char *message) {
    Problem *problem = &runtime->discoveries->outcome->problem;
    if (runtime->stopped || problem->kind != PROBLEM_NONE)
        g_free(message);
    else
        *problem = (Problem){kind, message, line, column};
    runtime->stopped = true; // first, as the heap may be full: the trace is of no more use
    return stop(runtime);
}

JSValue runtime_refuse(Runtime *runtime, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return runtime_fail(runtime, PROBLEM_UNSUPPORTED, recorder_line(runtime), 0, message);
}

// Takes `error`.
static void set_error(Runtime *runtime, char *error, int line) {
    g_free(runtime->order.error);
    runtime->order.error = error;
    runtime->order.error_line = line;
}

JSValue runtime_exit(Runtime *runtime, int exit_code) {
    if (!runtime->stopped)
        runtime->order.exit_code = exit_code;
    return stop(runtime);
}

JSValue runtime_crash(Runtime *runtime, int exit_code) {
    if (!runtime->stopped) {
        runtime->order.end = END_CRASHED;
        runtime->order.exit_code = exit_code;
    }
    return stop(runtime);
}

char *runtime_describe_starved(Runtime *runtime) {
    const Job *job = recording_oldest_waiting_task(runtime);
    if (job && job->line)
        return g_strdup_printf("The `%s` callback from line %d never runs.", job->api, job->line);
    return g_strdup("No timer or other task can run.");
}

JSValue runtime_end_endless(Runtime *runtime, char *sentences, int line) {
    runtime->order.end = END_ENDLESS;
    set_error(runtime, sentences, line);
    return stop(runtime);
}

JSValue runtime_spin(Runtime *runtime) {
    if (runtime->stopped)
        return stop(runtime);
    g_autofree char *starved = runtime_describe_starved(runtime);
    char *sentences =
        g_strconcat("This loop never ends, so the stack never empties. ", starved, NULL);
    return runtime_end_endless(runtime, sentences, recorder_line(runtime));
}

void runtime_uncaught(Runtime *runtime, JSValueConst error) {
    if (runtime->stopped)
        return;
    g_autofree char *text = inspect_preview(runtime, error);
    int line = stack_error_place(runtime->js, error, NULL);
    Event *event = recording_log(runtime, EVENT_UNCAUGHT, NONE, (Place){NONE, line});
    if (event)
        event->text = recording_string(runtime, text);
    if (runtime->host_type->dies_of_errors || !runtime->order.error)
        set_error(runtime, g_steal_pointer(&text), line);
}

static JSValue refuse_member(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                             int argc G_GNUC_UNUSED, JSValueConst *argv G_GNUC_UNUSED,
                             int magic G_GNUC_UNUSED, JSValue *data) {
    const char *name = JS_ToCString(js, data[0]);
    JSValue result = runtime_refuse(runtime_of(js), "The simulator does not have `%s`.", name);
    JS_FreeCString(js, name);
    return result;
}

void runtime_refuse_members(Runtime *runtime, JSValueConst object, const char *owner,
                            const char *names) {
    JSContext *js = runtime->js;
    const Survey *survey = runtime_survey(runtime);
    for (ListedWord name; word_list_next(&names, &name);) {
        // Defining them all would cost more than most puzzles do.
        if (!survey->computes_names && !survey_has_word(survey, name))
            continue;
        g_autofree char *path = g_strdup_printf("%s.%.*s", owner, (int)name.length, name.text);
        JSValue text = JS_NewString(js, path);
        JSValue trap = JS_NewCFunctionData(js, refuse_member, 0, 0, 1, &text);
        JSAtom atom = JS_NewAtomLen(js, name.text, name.length);
        JS_DefinePropertyGetSet(js, object, atom, JS_DupValue(js, trap), trap,
                                JS_PROP_CONFIGURABLE);
        JS_FreeAtom(js, atom);
        JS_FreeValue(js, text);
    }
}
