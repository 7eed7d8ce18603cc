// Text that is given as code, but has its output, questions or answers in it too.
#include "base/text.h"
#include "base/word_list.h"
#include "import/extract/cues.h"
#include "import/extract/prose.h"
#include "import/extract/repair.h"
#include "import/extract/snippet.h"

// Whether the line, as JavaScript, could do nothing but fail.
static bool is_idle(const char *line, size_t length) {
    const char *text = line + strspn(line, " \t");
    const char *sign = memchr(line, '=', length);
    return snippet_line_is_rule(text) ||
           (strcspn(line, "(){}[];`/\n") >= length && (!sign || sign[1] == '>') &&
            !word_list_find("++ --", line, length) &&
            !word_list_starts("|.|await |throw |let |var |import |export |delete |new |return",
                              text));
}

// Output below a program often parses too, as names, numbers and labels. Returns its start, or
// NULL.
static const char *pasted_output(const char *text) {
    const char *start = text + strlen(text);
    int words = 0;
    while (start > text) {
        const char *line = text_find_last(text, start - 1, '\n');
        line = line ? line + 1 : text;
        if (!is_idle(line, strcspn(line, "\n")))
            break;
        start = line;
    }
    for (const char *at = start; *at; at++)
        words += at > text && !strchr(" \t\n,", *at) && strchr(" \t\n,", at[-1]);
    g_autofree char *code = words > 1 ? g_strchomp(g_strndup(text, start - text)) : NULL;
    // Code that ends in any other way may go on below.
    bool has_ended = code && *code && (strchr(";)}", code[strlen(code) - 1]) || start[0] == '\n');
    return has_ended && snippet_parses(code) ? start : NULL;
}

// Cards parse too, with "Q:" and "A:" as labels.
static bool has_cards(const char *text) {
    bool has_front = false;
    for (const char *line = text; line; line = snippet_next_line(line)) {
        size_t label = strcspn(line, ": \t\n(");
        if (line[label] != ':' || !label || g_ascii_islower(*line))
            continue;
        if (has_front && (cues_is_card_back(line, label) || cues_in(CUE_ANSWER, line, label)))
            return true;
        has_front |= cues_in(CUE_QUESTION, line, label) || g_str_has_prefix(line, "Front:");
    }
    return false;
}

bool mixed_code_to_blocks(GArray *blocks, const char *text, int line) {
    if (has_cards(text)) {
        prose_split(blocks, text, line);
        return true;
    }
    const char *output = pasted_output(text);
    if (output) {
        g_autofree char *code = g_strndup(text, output - text);
        blocks_add(blocks, BLOCK_CODE, line, code, NULL);
        blocks_add(blocks, BLOCK_TEXT, line + text_count_breaks(text, output), output, NULL);
        return true;
    }
    return !repair_can_parse(text) && prose_split_programs(blocks, text, line);
}
