// A Jupyter notebook, in format 4: a document whose cells carry their own output.
#include "import/formats/reader.h"

// The lines of a cell keep their line ends.
static void append_lines(GString *out, const cJSON *lines) {
    if (cJSON_IsString(lines))
        g_string_append(out, lines->valuestring);
    for (const cJSON *line = cJSON_IsArray(lines) ? lines->child : NULL; line; line = line->next)
        append_lines(out, line);
}

static void add_code_cell(GArray *blocks, const cJSON *cell, const char *source, int line) {
    // A first line such as `%%javascript` names the language.
    size_t magic = g_str_has_prefix(source, "%%") ? strcspn(source, "\n") : 0;
    g_autofree char *language = magic ? g_strndup(source + 2, magic - 2) : NULL;
    blocks_add(blocks, BLOCK_CODE, line, source + magic, language);
    g_autoptr(GString) printed = g_string_new(NULL);
    const cJSON *outputs = json_member(cell, "outputs");
    for (const cJSON *output = outputs ? outputs->child : NULL; output; output = output->next)
        append_lines(printed, json_member(output, "text"));
    blocks_add(blocks, BLOCK_CODE, line, printed->str, "output");
}

void notebook_read(GPtrArray *candidates, const cJSON *cells) {
    g_autoptr(GArray) blocks = blocks_new();
    for (const cJSON *cell = cells->child; cell; cell = cell->next) {
        g_autoptr(GString) source = g_string_new(NULL);
        append_lines(source, json_member(cell, "source"));
        g_autofree char *type = json_text(json_member(cell, "cell_type"));
        guint first = blocks->len;
        if (g_strcmp0(type, "code") == 0)
            add_code_cell(blocks, cell, source->str, 1);
        else
            markdown_to_blocks(blocks, source->str, 1);
        for (guint i = first; i < blocks->len; i++)
            g_array_index(blocks, Block, i).line = json_line(cell);
    }
    document_read(candidates, blocks);
}
