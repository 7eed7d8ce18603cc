#include "import/extract/blocks.h"

#include "import/extract/snippet.h"

enum { LONGEST_CAPTION = 64 };

static void block_clear(void *element) {
    Block *block = element;
    g_free(block->text);
    g_free(block->info);
}

GArray *blocks_new(void) {
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_array_set_clear_func(blocks, block_clear);
    return blocks;
}

// The label of a page's copy button comes along with its code, and may even compile.
static void drop_button_label(char *code) {
    static const char *const labels[] = {"复制代码", "\nCopy code", "\nCopy", NULL};
    for (const char *const *label = labels; *label; label++)
        if (g_str_has_suffix(code, *label))
            code[strlen(code) - strlen(*label)] = '\0';
    g_strchomp(code);
}

// The label may also come first, after the language's name and with the code glued to it.
static const char *after_caption(const char *code) {
    static const char *const labels[] = {"复制代码",   "Copy code",          "Copy Code",
                                         "jsCopyEdit", "javascriptCopyEdit", NULL};
    size_t length = MIN(strcspn(code, "\n(={.'\"`/"), LONGEST_CAPTION);
    for (const char *const *label = labels; *label; label++) {
        const char *at = g_strstr_len(code, (gssize)length, *label);
        if (at)
            return at + strlen(*label);
    }
    return code;
}

Block *blocks_add(GArray *blocks, BlockKind kind, int line, const char *text, const char *info) {
    if (kind == BLOCK_CODE)
        text = after_caption(text);
    g_autofree char *trimmed = snippet_trim(text);
    if (kind == BLOCK_CODE)
        drop_button_label(trimmed);
    if (!*trimmed)
        return NULL;
    Block block = {kind, line + snippet_blank_lines(text), BLOCK_LOWEST_LEVEL,
                   g_steal_pointer(&trimmed), g_strdup(info ? info : "")};
    g_array_append_val(blocks, block);
    return &g_array_index(blocks, Block, blocks->len - 1);
}

bool blocks_has_code(const GArray *blocks) {
    for (guint i = 0; i < blocks->len; i++)
        if (g_array_index(blocks, Block, i).kind == BLOCK_CODE)
            return true;
    return false;
}
