#include "hosts/browser/api/markup.h"

#include <gumbo.h>
#include <string.h>

enum { DEEPEST_NESTING = 512 }; // as in Chromium's parser

static JSValue convert_children(JSContext *js, const GumboVector *children, int depth);

static JSValue tag_name(JSContext *js, const GumboElement *element) {
    if (element->tag != GUMBO_TAG_UNKNOWN)
        return JS_NewString(js, gumbo_normalized_tagname(element->tag));
    GumboStringPiece written = element->original_tag;
    gumbo_tag_from_original_text(&written);
    g_autofree char *name = g_ascii_strdown(written.length ? written.data : "", written.length);
    return JS_NewString(js, name);
}

static JSValue convert_attributes(JSContext *js, const GumboVector *attributes) {
    JSValue list = JS_NewArray(js);
    for (guint i = 0; i < attributes->length; i++) {
        const GumboAttribute *attribute = attributes->data[i];
        JSValue item = JS_NewObject(js);
        JS_SetPropertyStr(js, item, "name", JS_NewString(js, attribute->name));
        JS_SetPropertyStr(js, item, "value", JS_NewString(js, attribute->value));
        JS_SetPropertyStr(js, item, "line", JS_NewInt32(js, attribute->name_start.line));
        JS_SetPropertyUint32(js, list, i, item);
    }
    return list;
}

static JSValue convert(JSContext *js, const GumboNode *node, int depth) {
    JSValue markup = JS_NewObject(js);
    if (node->type == GUMBO_NODE_ELEMENT || node->type == GUMBO_NODE_TEMPLATE) {
        const GumboElement *element = &node->v.element;
        JS_SetPropertyStr(js, markup, "tag", tag_name(js, element));
        JS_SetPropertyStr(js, markup, "line", JS_NewInt32(js, element->start_pos.line));
        JS_SetPropertyStr(js, markup, "attributes", convert_attributes(js, &element->attributes));
        JS_SetPropertyStr(js, markup, "children",
                          convert_children(js, &element->children, depth + 1));
    } else {
        JS_SetPropertyStr(
            js, markup, "tag",
            JS_NewString(js, node->type == GUMBO_NODE_COMMENT ? "#comment" : "#text"));
        JS_SetPropertyStr(js, markup, "line", JS_NewInt32(js, node->v.text.start_pos.line));
        JS_SetPropertyStr(js, markup, "text", JS_NewString(js, node->v.text.text));
    }
    return markup;
}

static JSValue convert_children(JSContext *js, const GumboVector *children, int depth) {
    JSValue list = JS_NewArray(js);
    if (depth > DEEPEST_NESTING)
        runtime_refuse(runtime_of(js), "The markup is nested more than %d deep.", DEEPEST_NESTING);
    for (guint i = 0; i < children->length && !runtime_stopped(runtime_of(js)); i++)
        JS_SetPropertyUint32(js, list, i, convert(js, children->data[i], depth));
    return list;
}

JSValue markup_parse(JSContext *js, const char *html, const char *context) {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    if (context) {
        GumboTag tag = gumbo_tag_enum(context);
        options.fragment_context = tag == GUMBO_TAG_UNKNOWN ? GUMBO_TAG_DIV : tag;
    }
    GumboOutput *output = gumbo_parse_with_options(&options, html, strlen(html));
    GumboVector root = {.data = (void **)&output->root, .length = 1};
    JSValue nodes = convert_children(js, context ? &output->root->v.element.children : &root, 0);
    gumbo_destroy_output(&options, output);
    return runtime_stopped(runtime_of(js)) ? JS_EXCEPTION : nodes;
}
