// A JavaScript file. Usually it is one puzzle, but people also keep a whole collection in one.
#include "base/text.h"
#include "import/extract/code_parts.h"
#include "import/extract/cues.h"
#include "import/extract/snippet.h"
#include "import/formats/reader.h"
#include "syntax/facts/bundle.h"
#include "syntax/facts/prints.h"
#include "syntax/facts/survey.h"

static bool read_parts(GPtrArray *candidates, const char *code, const char *info) {
    g_autoptr(GArray) parts = code_parts_find(code, PARTS_IF_MARKED);
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(g_free);
    bool is_strict = parts && snippet_strict_length(code);
    for (guint i = 0; parts && i < parts->len; i++) {
        const CodePart *part = &g_array_index(parts, CodePart, i);
        if (snippet_is_code(part->code) &&
            (i ? !snippet_is_comments(part->code) : snippet_prints(part->code))) {
            g_autofree char *own =
                g_strconcat(is_strict && i ? "'use strict';\n" : "", part->code, NULL);
            Candidate *candidate = candidate_add_code(candidates, own, info, part->line);
            candidate_set_title(candidate, part->title);
            candidate->is_task = cues_in_text(CUE_TASK, part->title);
            candidate->earlier = (EarlierCode){g_ptr_array_ref(blocks), i};
        }
        g_ptr_array_add(blocks, g_strdup(part->code));
    }
    return parts != NULL;
}

// Rather than a line that was switched off, or a variant that leans on the live code.
static bool is_own_program(const char *code, const Survey *live) {
    g_autoptr(Survey) survey = survey_new(code);
    GHashTableIter names;
    g_hash_table_iter_init(&names, survey->free_names);
    for (void *name; g_hash_table_iter_next(&names, &name, NULL);)
        if (survey_mentions(live, name) && !g_hash_table_contains(live->free_names, name))
            return false;
    return snippet_print_count(code) > 1 && snippet_has_function(code);
}

// Whether it prints at its first line, and twice more, and has a callback: a puzzle in itself.
static bool is_dense_puzzle(const char *code) {
    return g_str_has_prefix(code, "console.") && snippet_print_count(code) > 2 &&
           snippet_has_function(code) && snippet_parses(code);
}

// Only a blank line may stand between two of them, as it may between the statements of one. It
// parts them where the paragraphs on both sides are puzzles in themselves.
static void add_paragraphs(GArray *blocks, const Block *block) {
    const char *start = block->text, *paragraph = start;
    int line = block->line;
    for (bool was_puzzle = false; block->kind == BLOCK_CODE && *paragraph;) {
        const char *gap = strstr(paragraph, "\n\n");
        g_autofree char *text = gap ? g_strndup(paragraph, gap - paragraph) : g_strdup(paragraph);
        bool is_puzzle = is_dense_puzzle(text);
        if (is_puzzle && was_puzzle) {
            g_autofree char *above = g_strndup(start, paragraph - start);
            blocks_add(blocks, BLOCK_CODE, line, above, block->info);
            line += text_count_breaks(start, paragraph);
            start = paragraph;
        }
        was_puzzle = is_puzzle;
        paragraph += strlen(text) + (gap ? 2 : 0);
    }
    blocks_add(blocks, block->kind, line, start, block->info);
}

// People who practise in one file comment out each puzzle that they have done.
static void read_commented_out(GPtrArray *candidates, const char *code) {
    if (!word_list_occurs("// /*", code))
        return;
    g_autoptr(GArray) parts = code_parts_commented_out(code);
    g_autoptr(Survey) live = parts->len ? survey_new(code) : NULL;
    for (guint i = 0; i < parts->len; i++) {
        const CodePart *part = &g_array_index(parts, CodePart, i);
        g_autoptr(GArray) blocks = blocks_new();
        g_autoptr(GPtrArray) found = candidate_array_new();
        g_autoptr(GArray) runs = blocks_new();
        prose_to_blocks(runs, part->code, part->line);
        for (guint j = 0; j < runs->len; j++)
            add_paragraphs(blocks, &g_array_index(runs, Block, j));
        document_read(found, blocks);
        for (guint j = 0; j < found->len; j++) {
            const Candidate *candidate = found->pdata[j];
            if (is_own_program(candidate->puzzle->code, live))
                g_ptr_array_add(candidates, g_steal_pointer(&found->pdata[j]));
        }
    }
}

bool script_read_data(GPtrArray *candidates, const char *code, Form form) {
    guint before = candidates->len;
    g_autoptr(cJSON) literals = script_data_read(code, form);
    if (literals)
        collection_read(candidates, literals);
    return candidates->len > before;
}

static bool read_notes(GPtrArray *candidates, const char *text) {
    g_autoptr(GArray) blocks = blocks_new();
    if (!mixed_code_to_blocks(blocks, text, 1))
        return false;
    guint before = candidates->len;
    document_read(candidates, blocks);
    return candidates->len > before;
}

// The first two of `process.argv` are always there.
static bool reads_arguments(const char *code) {
    g_autoptr(Tokens) tokens = strstr(code, "argv") ? tokens_new(code) : NULL;
    for (int i = 0; tokens && i < tokens->count; i++)
        if (scripts_token_in(code, tokens, i, "argv") &&
            scripts_token_in(code, tokens, i - 2, "process") &&
            !(scripts_token_in(code, tokens, i + 1, "[") &&
              scripts_token_in(code, tokens, i + 2, "0 1")))
            return true;
    return false;
}

static void read_whole(GPtrArray *candidates, const char *text, const char *info) {
    if (reads_arguments(text)) {
        candidate_add_fault(candidates, 1,
                            "What it runs depends on its command-line arguments. Put each puzzle "
                            "in a file of its own.");
        return;
    }
    g_autofree char *code = g_strchomp(g_strdup(text));
    candidate_add_code(candidates, code, info, 1)->is_whole_file = true;
}

static int compare_lines(const void *a, const void *b) {
    return (*(Candidate *const *)a)->line - (*(Candidate *const *)b)->line;
}

void script_read(GPtrArray *candidates, const char *text, const char *path) {
    const char *extension = strrchr(path, '.');
    const char *info = extension ? extension + 1 : "";
    if (bundle_has_files(text) || !prints_mentioned(text)) {
        read_whole(candidates, text, info);
        return;
    }
    if (script_read_data(candidates, text, FORM_SCRIPT))
        return;
    guint before = candidates->len;
    read_commented_out(candidates, text);
    if ((candidates->len == before || snippet_prints(text)) &&
        !read_parts(candidates, text, info) && !read_notes(candidates, text))
        read_whole(candidates, text, info);
    if (candidates->len == 1)
        ((Candidate *)candidates->pdata[0])->is_alone = true;
    g_ptr_array_sort(candidates, compare_lines);
}
