#include "syntax/parse/site.h"

enum { MOST_TOKENS = 400 }; // of a printed expression, which bounds the recursion

static void append_token(GString *text, const Tree *tree, int index) {
    const Token *token = tree_token(tree, index);
    g_string_append_len(text, tree->code + token->start, token->end - token->start);
}

static bool is_string(const Tree *tree, const Node *node) {
    return node->kind == NODE_LITERAL && tree_token(tree, node->first)->kind == TOKEN_STRING;
}

static char *literal_value(const Tree *tree, int index) {
    const Token *token = tree_token(tree, index);
    return token->kind == TOKEN_STRING ? token_string_value(tree->code, token)
                                       : tree_text(tree, index, index);
}

static void print(GString *text, const Tree *tree, const Node *node);

static void print_list(GString *text, const Tree *tree, const Node *node, const char *opener,
                       const char *separator, const char *closer) {
    g_string_append(text, opener);
    for (const Node *child = node->child; child; child = child->sibling) {
        print(text, tree, child);
        g_string_append(text, child->sibling ? separator : "");
    }
    g_string_append(text, closer);
}

static void print_access(GString *text, const Tree *tree, const Node *node) {
    bool is_member = node->kind == NODE_MEMBER;
    const Node *key = node->child->sibling;
    bool is_optional = tree_token_is(tree, node->child->last + 1, "?.");
    print(text, tree, node->child);
    if (is_member || is_string(tree, key)) {
        g_autofree char *name = literal_value(tree, is_member ? node->last : key->first);
        g_string_append_printf(text, "%s.%s", is_optional ? "?" : "", name);
    } else {
        g_string_append(text, is_optional ? "?.[" : "[");
        print(text, tree, key);
        g_string_append_c(text, ']');
    }
}

// Prints an expression as V8's messages do.
static void print(GString *text, const Tree *tree, const Node *node) {
    node = node_ungrouped(node);
    g_autofree char *word = NULL;
    switch (node->kind) {
    case NODE_NAME:
    case NODE_THIS:
    case NODE_LITERAL:
        word = literal_value(tree, node->first);
        g_string_append_printf(text, is_string(tree, node) ? "\"%s\"" : "%s", word);
        break;
    case NODE_MEMBER:
    case NODE_INDEX:
        print_access(text, tree, node);
        break;
    case NODE_CALL:
        print(text, tree, node->child);
        g_string_append(text, "(...)");
        break;
    case NODE_ARRAY:
        print_list(text, tree, node, "[", ",", "]");
        break;
    case NODE_GROUP:
        print_list(text, tree, node, "(", " , ", ")");
        break;
    case NODE_BINARY: {
        g_autoptr(GString) sign = g_string_new(" ");
        append_token(sign, tree, node->pivot);
        print_list(text, tree, node, "(", g_string_append_c(sign, ' ')->str, ")");
        break;
    }
    case NODE_OBJECT:
        g_string_append_c(text, '{');
        for (const Node *property = node->child; property; property = property->sibling)
            g_string_append(text, "(intermediate value)");
        g_string_append_c(text, '}');
        break;
    default:
        g_string_append(text, "(intermediate value)");
    }
}

static char *printed(const Tree *tree, const Node *node) {
    if (node->last - node->first > MOST_TOKENS)
        return NULL;
    GString *text = g_string_new(NULL);
    print(text, tree, node);
    return g_string_free(text, false);
}

bool site_makes_error(const Tree *tree, const Node *call) {
    const Node *callee = call->child;
    const Token *name = tree_token(tree, callee->last);
    int length = (int)strlen("Error");
    return callee->kind == NODE_SUPER ||
           (callee->kind == NODE_NAME && name->end - name->start >= length &&
            memcmp(tree->code + name->end - length, "Error", length) == 0);
}

static void describe_call(Site *site, const Tree *tree, const Node *call) {
    const Node *argument = call->child->sibling;
    site->makes_error = site_makes_error(tree, call);
    site->parts[call->kind == NODE_NEW ? SITE_CONSTRUCTOR : SITE_CALLEE] =
        printed(tree, call->child);
    if (!argument)
        site->parts[SITE_ARGUMENT] = g_strdup("undefined");
    else if (argument->kind == NODE_LITERAL || tree_is_name(tree, argument, "undefined"))
        site->parts[SITE_ARGUMENT] = printed(tree, argument);
}

// The pattern that `value` fills, or NULL.
static const Node *pattern_of(const Node *value) {
    const Node *parent = value->parent;
    bool is_value =
        (parent->kind == NODE_DECLARATOR || parent->kind == NODE_ASSIGN) && parent->child != value;
    return is_value ? parent->child : NULL;
}

static void describe_iterable(Site *site, const Tree *tree, const Node *value) {
    if (value->kind == NODE_CALL)
        site->parts[SITE_MAKER] = printed(tree, value->child);
    else
        site->parts[SITE_ITERABLE] = printed(tree, value);
}

// Takes `source`.
static void describe_pattern(Site *site, const Tree *tree, const Node *pattern, char *source) {
    site->parts[SITE_SOURCE] = source;
    if (pattern->child && tree_token(tree, pattern->child->first)->kind != TOKEN_PUNCTUATOR)
        site->parts[node_last_child(pattern->child)->kind == NODE_ASSIGN ? SITE_OPTION : SITE_KEY] =
            literal_value(tree, pattern->child->first);
}

// Finds the innermost construct around `node` that takes a value apart.
static void describe_unpacking(Site *site, const Tree *tree, const Node *node) {
    for (; node->parent && node->kind != NODE_FUNCTION; node = node->parent) {
        const Node *pattern = pattern_of(node), *parent = node->parent;
        if (parent->kind == NODE_SPREAD || (pattern && pattern->kind == NODE_ARRAY) ||
            (parent->kind == NODE_FOR_OF && parent->child->sibling == node)) {
            describe_iterable(site, tree, node);
            return;
        }
        if (pattern && pattern->kind == NODE_OBJECT) {
            describe_pattern(site, tree, pattern, printed(tree, node));
            return;
        }
        if (parent->kind == NODE_BLOCK)
            return;
    }
    if (node->kind != NODE_FUNCTION)
        return;
    const Node *parameters =
        node->child->kind == NODE_PARAMETERS ? node->child : node->child->sibling;
    for (const Node *parameter = parameters->child; parameter; parameter = parameter->sibling) {
        if (parameter->kind == NODE_OBJECT) {
            describe_pattern(site, tree, parameter, NULL);
            return;
        }
    }
}

// NULL unless the node is an access by name or by a literal.
static char *property_of(const Tree *tree, const Node *node) {
    if (node->kind == NODE_INDEX && node->child->sibling->kind == NODE_LITERAL)
        return literal_value(tree, node->child->sibling->first);
    return node->kind == NODE_MEMBER ? literal_value(tree, node->last) : NULL;
}

static void describe_target(Site *site, const Tree *tree, const Node *node) {
    while (node && node->kind != NODE_ASSIGN && node->kind != NODE_UPDATE &&
           !(node->kind == NODE_UNARY && tree_token_is(tree, node->first, "delete")))
        node = node->kind == NODE_FUNCTION ? NULL : node->parent;
    if (node)
        site->parts[SITE_TARGET] = property_of(tree, node->child);
}

Site site_at(const Tree *tree, int offset) {
    Site site = {0};
    int lexeme = 0;
    while (lexeme < tree->program->last && tree_token(tree, lexeme)->end <= offset)
        lexeme++;
    const Node *node = tree->nodes;
    while (node->following && (node->first > lexeme || node->last < lexeme))
        node = node->following;

    if ((node->kind == NODE_CALL || node->kind == NODE_NEW) && node->pivot == lexeme)
        describe_call(&site, tree, node);
    site.parts[SITE_PROPERTY] = property_of(tree, node);
    describe_target(&site, tree, node);
    describe_unpacking(&site, tree, node);
    while (node && node->kind != NODE_CLASS)
        node = node->parent;
    if (node && node->child->kind == NODE_BINDING)
        site.parts[SITE_CLASS] = literal_value(tree, node->child->first);
    return site;
}

void site_clear(Site *site) {
    for (int part = 0; part < SITE_PARTS; part++)
        g_free(site->parts[part]);
}
