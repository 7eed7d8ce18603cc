#include "study/kinds/paragraph.h"

static void clear_paragraph(void *data) {
    Paragraph *paragraph = data;
    g_clear_pointer(&paragraph->explanation, explanation_free);
    g_free((char *)paragraph->text);
}

Paragraphs *paragraphs_new(void) {
    Paragraphs *paragraphs = g_array_new(false, false, sizeof(Paragraph));
    g_array_set_clear_func(paragraphs, clear_paragraph);
    return paragraphs;
}

Paragraphs *paragraphs_append(Paragraphs *paragraphs, Paragraph paragraph) {
    paragraph.text = g_strdup(paragraph.text);
    return g_array_append_val(paragraphs, paragraph);
}
