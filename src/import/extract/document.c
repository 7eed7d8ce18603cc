// Finds the puzzles among a document's blocks, and what is said about each.
#include "base/word_list.h"
#include "import/extract/code_parts.h"
#include "import/extract/cues.h"
#include "import/extract/repair.h"
#include "import/extract/snippet.h"
#include "import/formats/reader.h"
#include "syntax/facts/bundle.h"
#include "syntax/facts/prints.h"

enum { LONGEST_ANSWER_HEADING = 40, LONGEST_PROMPT = 300, LONGEST_LABEL = 16 };

typedef enum { LANGUAGE_NONE, LANGUAGE_SCRIPT, LANGUAGE_PAGE, LANGUAGE_OTHER } BlockLanguage;

typedef struct {
    GPtrArray *candidates;
    const Block *title;   // the last heading that was not an answer's
    const char *prompt;   // the last text, if no code has come since
    Candidate *current;   // whose passages are being gathered
    int level;            // of its title
    PassageKind distance; // of the next passage
    GPtrArray *scripts;   // the text of each program so far
} Document;

static BlockLanguage language_of(const char *info) {
    static const char scripts[] =
        "js javascript mjs cjs es6 jsx ts mts cts typescript tsx node nodejs ecmascript";
    info += strspn(info, "{. ");
    g_autofree char *name = g_ascii_strdown(info, (gssize)strcspn(info, " \t:{},=-["));
    const char *extension = strrchr(name, '.');
    if (word_list_has(scripts, extension ? extension + 1 : name))
        return LANGUAGE_SCRIPT;
    if (strcmp(name, "html") == 0)
        return LANGUAGE_PAGE;
    return !*name || word_list_has("text txt plain plaintext code", name) ? LANGUAGE_NONE
                                                                          : LANGUAGE_OTHER;
}

// Rather than a shell command or a diagram that quotes a call.
static bool is_broken_program(const char *code) {
    while (g_str_has_prefix(code, "//") && snippet_next_line(code))
        code = snippet_next_line(code);
    return snippet_line_is_code(code) &&
           (snippet_has_function(code) || snippet_is_typescript(code));
}

// Editors guess a block's language and often guess wrong, so JavaScript that prints and compiles
// counts under any name.
static bool is_program(const Block *block) {
    const char *code = block->text;
    BlockLanguage language = language_of(block->info);
    // Our own exports mark what only looks like a puzzle.
    if (strstr(block->info, " concept") || strcmp(block->info, "output") == 0)
        return false;
    if (snippet_is_page(code))
        return language != LANGUAGE_OTHER && prints_mentioned(code);
    if (language == LANGUAGE_SCRIPT && snippet_is_code(code))
        return true;
    return snippet_prints(code) && strchr(code, '(') &&
           (repair_can_parse(code) || (language == LANGUAGE_NONE && is_broken_program(code)));
}

static void finish(Document *document) {
    if (document->current)
        multiple_choice_resolve(document->current);
    document->current = NULL;
}

static void add_passage(Document *document, const char *text) {
    if (!document->current)
        return;
    candidate_add_passage(document->current, document->distance, text);
    document->distance = MAX(document->distance, PASSAGE_NEAR);
}

static bool is_task(const char *text) {
    return text && strlen(text) <= LONGEST_PROMPT && cues_in_text(CUE_TASK, text);
}

static void begin_puzzle(Document *document, Candidate *candidate, const char *code) {
    finish(document);
    const char *title = document->title ? document->title->text : NULL;
    candidate_set_title(candidate, title);
    candidate->in_document = true;
    candidate->is_task = is_task(title) || is_task(document->prompt);
    candidate->earlier = (EarlierCode){g_ptr_array_ref(document->scripts), document->scripts->len};
    g_ptr_array_add(document->scripts, g_strdup(code));
    document->current = candidate;
    document->level = document->title ? document->title->level : 0;
    document->distance = PASSAGE_ANSWER;
    document->prompt = NULL;
}

static void read_program(Document *document, const Block *block) {
    GPtrArray *candidates = document->candidates;
    Candidate *candidate = candidate_add_code(candidates, block->text, block->info, block->line);
    bool is_repeat = document->current && candidate_absorb(document->current, candidate);
    g_autoptr(GArray) parts =
        is_repeat || candidate->puzzle->form == FORM_PAGE || bundle_has_files(block->text)
            ? NULL
            : code_parts_find(block->text, PARTS_IF_CLASHING);
    if (!is_repeat && !parts) {
        begin_puzzle(document, candidate, block->text);
        return;
    }
    g_ptr_array_remove_index(candidates, candidates->len - 1);
    for (guint i = 0; parts && i < parts->len; i++) {
        const CodePart *part = &g_array_index(parts, CodePart, i);
        int line = block->line + part->line - 1;
        begin_puzzle(document, candidate_add_code(candidates, part->code, block->info, line),
                     part->code);
        document->distance = PASSAGE_FAR; // the text below may be about any of them
    }
}

// As "8. Which one is it?" or "Q: ...", where no heading parts the questions.
static bool asks_another(const char *text) {
    size_t length = strcspn(text, "\n"), label = strcspn(text, ":.)\n");
    if (label < LONGEST_LABEL && label < length && cues_in(CUE_QUESTION, text, label))
        return !cues_in(CUE_ANSWER, text, label);
    return g_ascii_isdigit(*text) && !text[length] && word_list_occurs(QUESTION_MARKS, text);
}

// As "Answer: B" or "Explanation", but not "Question 2: what is the output?".
static bool is_about_answer(const char *heading) {
    return g_utf8_strlen(heading, -1) <= LONGEST_ANSWER_HEADING && !g_ascii_isdigit(*heading) &&
           !word_list_occurs(QUESTION_MARKS, heading) && !cues_in_text(CUE_QUESTION, heading) &&
           (cues_in_text(CUE_ANSWER, heading) || cues_in_text(CUE_EXPLANATION, heading));
}

static void read_heading(Document *document, const Block *heading) {
    bool is_first = document->distance == PASSAGE_ANSWER;
    if (!document->current || !is_about_answer(heading->text)) {
        // In plain text, a line of output looks like a heading.
        bool is_output = is_first && heading->level == BLOCK_LOWEST_LEVEL &&
                         !cues_in_text(CUE_QUESTION, heading->text);
        bool is_beside = document->level ? heading->level <= document->level
                                         : heading->level < BLOCK_LOWEST_LEVEL;
        if (is_beside && !is_output)
            document->distance = PASSAGE_FAR;
        document->title = heading;
        document->prompt = NULL;
    } else if (heading->level == document->level && heading->level < BLOCK_LOWEST_LEVEL) {
        document->title = heading; // some collections call every question "Output"
    }
    add_passage(document, heading->text);
}

static void read_blocks(Document *document, const GArray *blocks, bool may_split);

static void read_code(Document *document, const Block *block, bool may_split) {
    g_autoptr(GArray) parts = blocks_new();
    if (may_split && language_of(block->info) <= LANGUAGE_SCRIPT && prints_mentioned(block->text) &&
        !snippet_is_page(block->text) && mixed_code_to_blocks(parts, block->text, block->line)) {
        for (guint i = 0; *block->info && i < parts->len; i++) {
            Block *part = &g_array_index(parts, Block, i);
            g_free(part->info);
            part->info = g_strdup(block->info);
        }
        const Block *title = document->title;
        read_blocks(document, parts, false);
        document->title = title;
        document->prompt = NULL;
    } else if (is_program(block)) {
        read_program(document, block);
    } else if (snippet_is_code(block->text) && strcmp(block->info, "output") != 0) {
        if (language_of(block->info) <= LANGUAGE_SCRIPT)
            g_ptr_array_add(document->scripts, g_strdup(block->text));
        document->distance = PASSAGE_FAR;
    } else if (g_str_has_prefix(block->text, "//") || g_str_has_prefix(block->text, "/*")) {
        g_autofree char *text = snippet_comment_text(block->text, (int)strlen(block->text));
        add_passage(document, text);
    } else {
        add_passage(document, block->text);
    }
}

static void read_blocks(Document *document, const GArray *blocks, bool may_split) {
    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = &g_array_index(blocks, Block, i);
        if (block->kind == BLOCK_HEADING) {
            read_heading(document, block);
        } else if (block->kind == BLOCK_CODE) {
            read_code(document, block, may_split);
        } else {
            if (document->current && document->distance == PASSAGE_ANSWER && is_task(block->text))
                document->current->is_task = true;
            if (document->distance == PASSAGE_NEAR && asks_another(block->text))
                document->distance = PASSAGE_FAR;
            document->prompt = block->text;
            add_passage(document, block->text);
        }
    }
}

void document_read(GPtrArray *candidates, const GArray *blocks) {
    g_autoptr(GPtrArray) scripts = g_ptr_array_new_with_free_func(g_free);
    Document document = {.candidates = candidates, .scripts = scripts};
    read_blocks(&document, blocks, true);
    finish(&document);
}
