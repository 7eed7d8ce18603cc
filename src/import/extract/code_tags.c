// Plain text to blocks, where code may stand between [code] and [/code] as on a forum.
#include "base/text.h"
#include "base/word_list.h"
#include "import/extract/prose.h"
#include "import/extract/snippet.h"
#include "syntax/facts/prints.h"

#define CODE_END_TAG "[/code]"

// The next "[code]" or "[code=js]" that is closed, or NULL. Sets the bounds of what it holds.
static const char *find_code_tag(const char *text, const char **start, const char **end) {
    for (const char *at = text; (at = strchr(at, '[')); at++) {
        if (!word_list_starts_any_case("|[code]|[code=|[code lang", at))
            continue;
        *start = strchr(at, ']');
        *end = *start ? strchr(++*start, '[') : NULL;
        while (*end && !word_list_starts_any_case(CODE_END_TAG, *end))
            *end = strchr(*end + 1, '[');
        return *end ? at : NULL;
    }
    return NULL;
}

bool prose_has_code_tags(const char *text) {
    const char *start, *end;
    return find_code_tag(text, &start, &end) != NULL;
}

void prose_to_blocks(GArray *blocks, const char *text, int line) {
    for (const char *tag, *start, *end; (tag = find_code_tag(text, &start, &end));) {
        g_autofree char *before = g_strndup(text, tag - text),
                        *code = g_strndup(start, end - start);
        prose_split(blocks, before, line);
        line += text_count_breaks(text, start);
        blocks_add(blocks, BLOCK_CODE, line, code, prints_mentioned(code) ? "js" : NULL);
        line += text_count_breaks(start, end);
        text = end + strlen(CODE_END_TAG);
    }
    prose_split(blocks, text, line);
}
