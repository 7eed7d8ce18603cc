// Chooses the reader for a file, and reads our own decks.
#include "import/formats/reader.h"
#include "base/error.h"
#include "import/extract/repair.h"
#include "import/extract/snippet.h"
#include "model/puzzle_json.h"
#include "syntax/facts/bundle.h"
#include "syntax/facts/scripts.h"

typedef enum {
    FORMAT_UNKNOWN,
    FORMAT_SCRIPT,
    FORMAT_HTML,
    FORMAT_MARKDOWN,
    FORMAT_JSON,
    FORMAT_SPREADSHEET,
    FORMAT_PROSE,
} Format;

static const struct {
    const char *extension;
    Format format;
} EXTENSIONS[] = {
    {".html", FORMAT_HTML},         {".htm", FORMAT_HTML},        {".md", FORMAT_MARKDOWN},
    {".markdown", FORMAT_MARKDOWN}, {".mdx", FORMAT_MARKDOWN},    {".json", FORMAT_JSON},
    {".csv", FORMAT_SPREADSHEET},   {".tsv", FORMAT_SPREADSHEET}, {".txt", FORMAT_UNKNOWN},
};

static int extension_index(const char *path) {
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < G_N_ELEMENTS(EXTENSIONS); i++)
        if (g_ascii_strcasecmp(extension, EXTENSIONS[i].extension) == 0)
            return (int)i;
    return -1;
}

bool reader_knows_extension(const char *path) {
    return bundle_is_source_path(path) || extension_index(path) >= 0;
}

static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t\n");
}

// An array of strings could also start a script, so it must be JSON to its end.
static bool is_json(const char *text) {
    const char *first = skip_blanks(text);
    if (*first != '{' && *first != '[')
        return false;
    const char *second = skip_blanks(first + 1);
    if (*second == (*first == '{' ? '"' : '{'))
        return true;
    g_autoptr(cJSON) root = json_parse(text, "", NULL);
    return root != NULL;
}

static Format guess_format(const char *text) {
    if (is_json(text))
        return FORMAT_JSON;
    if (spreadsheet_fits(text))
        return FORMAT_SPREADSHEET;
    // Two fences make a chain of template literals, which parses.
    bool starts_with_fence = g_str_has_prefix(skip_blanks(text), "```");
    if (!starts_with_fence && repair_can_parse(text))
        return FORMAT_SCRIPT;
    if (markdown_has_fence(text))
        return FORMAT_MARKDOWN;
    return *skip_blanks(text) == '<' ? FORMAT_HTML : FORMAT_PROSE;
}

static void read_blocks(GPtrArray *candidates, const char *text,
                        void (*split)(GArray *blocks, const char *text, int line)) {
    g_autoptr(GArray) blocks = blocks_new();
    split(blocks, text, 1);
    document_read(candidates, blocks);
}

// An article shows its puzzles, and its scripts are the site's. Any other page is itself one.
static bool read_html(GPtrArray *candidates, const char *text, const char *path, GError **error) {
    if (html_is_too_deep(text)) {
        g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT,
                    "%s: Its tags nest more than 1,000 deep. Save it as plain text instead.", path);
        return false;
    }
    read_blocks(candidates, text, html_to_blocks);
    if (!candidates->len && scripts_in_html(text)) {
        Puzzle *puzzle = puzzle_new();
        puzzle->code = g_strchomp(g_strdup(text));
        puzzle->form = FORM_PAGE;
        candidate_add(candidates, puzzle, 1);
    }
    return true;
}

static void read_deck_element(GPtrArray *candidates, const cJSON *element, GHashTable *ids) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Puzzle) puzzle = puzzle_json_read(element, &error);
    int line = json_line(element);
    if (!puzzle) {
        candidate_add_fault(candidates, line, error->message);
    } else if (puzzle->id && !g_hash_table_add(ids, g_strdup(puzzle->id))) {
        candidate_add_fault(candidates, line,
                            "An earlier puzzle of this deck has the same id. Give it its own.");
    } else {
        Candidate *candidate = candidate_add(candidates, g_steal_pointer(&puzzle), line);
        g_autofree char *answer = json_joined_text(json_member(element, "answer"));
        if (answer) {
            g_array_set_size(candidate->passages, 0);
            candidate_add_passage(candidate, PASSAGE_EXACT, answer);
        }
    }
}

static bool read_json(GPtrArray *candidates, const char *text, const char *path, GError **error) {
    g_autoptr(cJSON) root = json_parse(text, path, error);
    if (!root)
        return false;
    if (!json_member(root, "format") || !json_member(root, "puzzles")) {
        collection_read(candidates, root);
        return true;
    }
    const cJSON *elements = puzzle_json_elements(root, path, error);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const cJSON *element = elements ? elements->child : NULL; element; element = element->next)
        read_deck_element(candidates, element, ids);
    return elements != NULL;
}

static bool read_format(GPtrArray *candidates, Format format, const char *text, const char *path,
                        GError **error) {
    switch (format) {
    case FORMAT_JSON:
        return read_json(candidates, text, path, error);
    case FORMAT_SPREADSHEET:
        return spreadsheet_read(candidates, text, path, error);
    case FORMAT_HTML:
        return read_html(candidates, text, path, error);
    case FORMAT_SCRIPT:
        script_read(candidates, text, path);
        return true;
    case FORMAT_MARKDOWN:
        read_blocks(candidates, text, markdown_to_blocks);
        // A pasted article is often saved under this extension.
        if (markdown_has_fence(text) || strcasestr(text, "<pre") || candidates->len)
            return true;
        G_GNUC_FALLTHROUGH;
    default:
        read_blocks(candidates, text, prose_to_blocks);
        // It was a program after all, and the engine can say what is wrong with it.
        if (!candidates->len && snippet_line_is_code(skip_blanks(text)))
            script_read(candidates, text, path);
        return true;
    }
}

GPtrArray *reader_read(const char *text, const char *path, GError **error) {
    g_autoptr(GPtrArray) candidates = candidate_array_new();
    int known = extension_index(path);
    Format format = known < 0 ? FORMAT_UNKNOWN : EXTENSIONS[known].format;
    if (format == FORMAT_UNKNOWN)
        format = bundle_is_source_path(path) ? FORMAT_SCRIPT : guess_format(text);
    if (*skip_blanks(text) && !read_format(candidates, format, text, path, error))
        return NULL;
    return g_steal_pointer(&candidates);
}
