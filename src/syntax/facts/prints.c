#include "syntax/facts/prints.h"

#include "base/word_list.h"

#include <string.h>

#define ECHOING_METHODS "log info warn error debug"
// Each also stands for the methods that start with it, as `timeEnd`.
#define CONSOLE_METHODS ECHOING_METHODS " dir table time count group trace assert"

static bool opens_call_of(const char *code, const Tokens *tokens, int index, const char *names) {
    return scripts_token_in(code, tokens, index, "(") &&
           scripts_token_in(code, tokens, index - 1, names);
}

bool prints_opens_call(const char *code, const Tokens *tokens, int index) {
    return opens_call_of(code, tokens, index, "alert") ||
           (scripts_token_in(code, tokens, index, "(") &&
            scripts_token_in(code, tokens, index - 3, "console") &&
            word_list_starts(CONSOLE_METHODS, code + tokens->items[index - 1].start));
}

bool prints_opens_echo(const char *code, const Tokens *tokens, int index) {
    return opens_call_of(code, tokens, index, ECHOING_METHODS " alert print say");
}

bool prints_opens_naming(const char *code, const Tokens *tokens, int index) {
    return opens_call_of(
        code, tokens, index,
        "require import on once off emit addListener removeListener prependListener "
        "addEventListener removeEventListener Event CustomEvent querySelector querySelectorAll "
        "getElementById createElement setAttribute fetch readFile readFileSync");
}

bool prints_is_name(const char *code, const Tokens *tokens, int index) {
    return scripts_token_in(code, tokens, index - 1, "from import") ||
           scripts_token_in(code, tokens, index,
                            "|'use strict'|\"use strict\"|'utf8'|\"utf8\"|'utf-8'|\"utf-8\"") ||
           prints_opens_naming(code, tokens, index - 1);
}

bool prints_mentioned(const char *text) {
    for (const char *at = text; (at = strstr(at, "console."));)
        if (word_list_starts(CONSOLE_METHODS, at += strlen("console.")))
            return true;
    return word_list_occurs("|} = console|alert(|alert (|(alert)|stdout.write", text);
}
