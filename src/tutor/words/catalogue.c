#include "tutor/words/catalogue.h"

enum { FIRST_CORRECTION = MESSAGE_COUNT - MISCONCEPTION_COUNT };

static const char *const TEXTS[FIRST_CORRECTION] = {
#define MESSAGE(id, text) [SAY_##id] = (text),
#include "tutor/words/catalogue.def"
#include "tutor/words/rules.def"
#undef MESSAGE
};

const char *catalogue_text(Message message) {
    int belief = (int)message - FIRST_CORRECTION;
    return belief < 0 ? TEXTS[message] : misconception_info(belief)->correction;
}

Message catalogue_correction(Misconception misconception) {
    return FIRST_CORRECTION + misconception;
}

static void append_number(GString *out, double number) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(out, g_ascii_formatd(digits, sizeof digits, "%.12g", number));
}

static void append_blank(GString *out, const char *blank, const Blanks *blanks) {
    const struct {
        const char *blank, *text;
        double number;
    } known[] = {
        {"{who}", blanks->who, 0},        {"{text}", blanks->text, 0},
        {"{api}", blanks->api, 0},        {"{name}", blanks->name, 0},
        {"{other}", blanks->other, 0},    {"{more}", blanks->more, 0},
        {"{line}", NULL, blanks->line},   {"{n}", NULL, blanks->n},
        {"{ms}", NULL, blanks->ms},       {"{asked}", NULL, blanks->asked},
        {"{count}", NULL, blanks->count},
    };
    enum { FIRST_NUMBER = 6 };
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        if (blank[1] != known[i].blank[1] || !g_str_has_prefix(blank, known[i].blank))
            continue;
        g_assert(known[i].text || i >= FIRST_NUMBER);
        if (known[i].text)
            g_string_append(out, known[i].text);
        else
            append_number(out, known[i].number);
        return;
    }
    g_assert_not_reached();
}

void catalogue_fill(GString *out, Message message, const Blanks *blanks) {
    size_t start = out->len;
    const char *rest = catalogue_text(message);
    for (const char *blank; (blank = strchr(rest, '{')); rest = strchr(blank, '}') + 1) {
        g_string_append_len(out, rest, blank - rest);
        append_blank(out, blank, blanks);
    }
    g_string_append(out, rest);
    bool is_sentence = g_str_has_suffix(rest, ".") || g_str_has_suffix(rest, ":");
    if (is_sentence)
        out->str[start] = g_ascii_toupper(out->str[start]);
}
