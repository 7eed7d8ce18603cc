#include "import/formats/file_kind.h"

#include "base/error.h"
#include "base/word_list.h"
#include "syntax/facts/bundle.h"

static const struct {
    const char *extensions;
    Format format;
} READ[] = {
    {".jsx .tsx", FORMAT_JSX},     {".vue .svelte", FORMAT_COMPONENT},
    {".html .htm", FORMAT_HTML},   {".md .markdown .mdx", FORMAT_MARKDOWN},
    {".json .ipynb", FORMAT_JSON}, {".jsonl .ndjson", FORMAT_JSON_LINES},
    {".yaml .yml", FORMAT_YAML},   {".csv .tsv", FORMAT_SPREADSHEET},
    {".txt", FORMAT_UNKNOWN},
};

static const struct {
    const char *extensions, *remedy;
} REFUSED[] = {
    {".xlsx .xls .ods .numbers", "Save it as CSV."},
    {".pdf .doc .docx .odt .rtf .pages .ppt .pptx .odp .epub .mht .mhtml .tex",
     "Save it as plain text, or paste its text into `loopdrill import -`."},
    {".apkg .colpkg .anki2 .anki21", "Export it from Anki as \"Notes in Plain Text\", with HTML."},
    {".zip .tar .gz .tgz .bz2 .xz .7z .rar", "Unpack it, and import the folder."},
    {".xml .toml .ini .plist .json5 .jsonc .sql .db .sqlite .opml",
     "Convert it to JSON, YAML or CSV."},
    {".py .rb .php .java .kt .go .rs .c .h .cpp .cs .swift .dart .sh .coffee .astro .css .scss "
     ".diff .patch .svg .png .jpg .jpeg .gif .webp",
     "Copy its puzzles into a JavaScript or Markdown file."},
};

char *file_kind_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return g_ascii_strdown(dot && !strchr(dot, '/') ? dot : "", -1);
}

static int row_of(const char *path) {
    g_autofree char *extension = file_kind_extension(path);
    for (size_t i = 0; i < G_N_ELEMENTS(READ); i++)
        if (word_list_has(READ[i].extensions, extension))
            return (int)i;
    return -1;
}

Format file_kind_format(const char *path) {
    int row = row_of(path);
    return row >= 0                      ? READ[row].format
           : bundle_is_source_path(path) ? FORMAT_SCRIPT
                                         : FORMAT_UNKNOWN;
}

bool file_kind_is_known(const char *path) {
    return bundle_is_source_path(path) || row_of(path) >= 0;
}

bool file_kind_check(const char *path, GError **error) {
    g_autofree char *extension = file_kind_extension(path);
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSED); i++) {
        if (word_list_has(REFUSED[i].extensions, extension)) {
            g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT, "%s: %s files are not read. %s", path,
                        extension, REFUSED[i].remedy);
            return false;
        }
    }
    return true;
}
