#include "tutor/explain/absence.h"

#include "model/trace_queries.h"
#include "syntax/facts/scripts.h"

static int find_label(const char *code, const Tokens *tokens, const char *label) {
    for (int i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
        if (token->kind != TOKEN_STRING && token->kind != TOKEN_TEMPLATE)
            continue;
        g_autofree char *value = token_string_value(code, token);
        if (g_str_equal(value, label))
            return i;
    }
    return NONE;
}

// The job that a call of `callee` made, if its callback was never called.
static int uncalled_job(const char *code, const Token *callee, const Trace *trace) {
    g_autofree char *name = g_strndup(code + callee->start, callee->end - callee->start);
    for (int i = 0; i < trace->job_count; i++) {
        const Job *job = &trace->jobs[i];
        if (job->line == callee->line && g_str_has_suffix(job->api, name) &&
            (!job_ran(job) || job->passes_through))
            return i;
    }
    return NONE;
}

// Looks at each call whose brackets are open at the label, from the innermost.
static int enclosing_job(const char *code, const Tokens *tokens, int label, const Trace *trace) {
    int closed = 0, job = NONE;
    for (int i = label; i > 0 && job == NONE; i--) {
        const Token *token = &tokens->items[i];
        if (token_is(code, token, ")"))
            closed++;
        else if (token_is(code, token, "(") && closed > 0)
            closed--;
        else if (token_is(code, token, "(") && token[-1].kind == TOKEN_NAME)
            job = uncalled_job(code, token - 1, trace);
    }
    return job;
}

// The first line of the innermost block that holds the label.
static int block_start(const char *code, const Tokens *tokens, int label) {
    int closed = 0;
    for (int i = label; i >= 0; i--) {
        if (token_is(code, &tokens->items[i], "}"))
            closed++;
        else if (token_is(code, &tokens->items[i], "{") && closed-- == 0)
            return tokens->items[i].line;
    }
    return 1;
}

// An `await` above the label, in its block, that never resumed or that threw.
static int failed_await(const Trace *trace, int first_line, int line) {
    for (int i = trace->job_count - 1; i >= 0; i--) {
        const Job *job = &trace->jobs[i];
        if (job->kind == JOB_AWAIT && job->line >= first_line && job->line <= line &&
            job->promise != NONE &&
            (!job_ran(job) || trace->promises[job->promise].state == PROMISE_REJECTED))
            return i;
    }
    return NONE;
}

// Whether the statement that starts at a token is over by another.
static bool ends_before(const char *code, const Token *start, const Token *limit) {
    int depth = 0;
    for (const Token *token = start; token < limit; token++) {
        const char *bracket =
            token->kind == TOKEN_PUNCTUATOR ? strchr("([{)]}", code[token->start]) : NULL;
        if (bracket)
            depth += strchr("([{", *bracket) ? 1 : -1;
        bool ends_line = token[1].line > token->line && token[1].kind == TOKEN_NAME &&
                         (bracket || token->kind != TOKEN_PUNCTUATOR);
        if (depth == 0 && (token_is(code, token, ";") || ends_line))
            return true;
    }
    return false;
}

// Whether the `)` before a token closes the head of an `if` or a loop.
static bool follows_condition(const char *code, const Tokens *tokens, const Token *token) {
    int open = 0;
    do {
        token--;
        open += token_is(code, token, ")") - token_is(code, token, "(");
    } while (open > 0 && token > tokens->items);
    return token > tokens->items && token[-1].kind == TOKEN_KEYWORD;
}

// An unconditional `return` or `throw` before the label, in its block.
static void find_exit(const char *code, const Tokens *tokens, int label, Absence *absence) {
    int closed = 0;
    for (const Token *token = &tokens->items[label]; token > tokens->items && closed >= 0;
         token--) {
        closed += token_is(code, token, "}") - token_is(code, token, "{");
        bool is_throw = token_is(code, token, "throw");
        bool is_conditional =
            token_is(code, token - 1, "else") || token_is(code, token - 1, ":") ||
            (token_is(code, token - 1, ")") && follows_condition(code, tokens, token));
        if (closed == 0 && (is_throw || token_is(code, token, "return")) && !is_conditional &&
            ends_before(code, token, &tokens->items[label])) {
            absence->exit = is_throw ? "throw" : "return";
            absence->exit_line = token->line;
        }
    }
}

static int ignored_settling(const Trace *trace, int line) {
    for (int i = 0; i < trace->event_count; i++) {
        if (trace->events[i].kind == EVENT_SETTLE_IGNORED && trace->events[i].line == line)
            return i;
    }
    return NONE;
}

Absence absence_of(const char *code, Form form, const Trace *trace, const char *label) {
    g_autoptr(Tokens) tokens = scripts_tokens(code, form);
    int token = find_label(code, tokens, label);
    if (token == NONE)
        return ABSENCE_UNKNOWN;
    int line = tokens->items[token].line;
    Absence absence = {line, enclosing_job(code, tokens, token, trace),
                       ignored_settling(trace, line), NULL, 0};
    if (absence.job == NONE && absence.event == NONE)
        absence.job = failed_await(trace, block_start(code, tokens, token), line);
    if (absence.job == NONE && absence.event == NONE)
        find_exit(code, tokens, token, &absence);
    return absence;
}

bool absence_is_explained(const Absence *absence) {
    return absence->job != NONE || absence->event != NONE || absence->exit;
}
