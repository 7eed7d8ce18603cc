#include "tutor/grade/forbidden.h"

#include "syntax/facts/survey.h"
#include "syntax/parse/tree.h"

#define MODULE_PREFIX "node:"

// As a name, or as a string's value.
static bool spells(const Tree *tree, int index, const char *word) {
    const Token *token = tree_token(tree, index);
    if (token->kind != TOKEN_STRING)
        return tree_token_is(tree, index, word);
    g_autofree char *value = token_string_value(tree->code, token);
    return g_str_equal(value, word);
}

// The global itself, or a variable that is set to it.
static bool is_owner(const Tree *tree, const Node *node, const char *owner) {
    node = node_ungrouped(node);
    if ((node->kind == NODE_NAME || node->kind == NODE_MEMBER) &&
        tree_token_is(tree, node->last, owner))
        return true;
    for (const Node *each = tree->nodes; each && node->kind == NODE_NAME; each = each->following)
        if (each->kind == NODE_DECLARATOR && tree_tokens_match(tree, each->first, node->first) &&
            tree_is_name(tree, node_last_child(each), owner))
            return true;
    return false;
}

static bool takes_member(const Tree *tree, const Node *node, const char *owner,
                         const char *member) {
    if (node->kind == NODE_MEMBER || node->kind == NODE_INDEX)
        return spells(tree, node->pivot + 1, member) && is_owner(tree, node->child, owner);
    const Node *declarator =
        node->kind == NODE_PROPERTY && node->parent ? node->parent->parent : NULL;
    return declarator && declarator->kind == NODE_DECLARATOR && declarator->child == node->parent &&
           spells(tree, node->first, member) && is_owner(tree, node_last_child(declarator), owner);
}

static bool loads_module(const Tree *tree, const Node *node, const char *name) {
    bool is_call = node->kind == NODE_CALL && tree_token_in(tree, node->first, "require import");
    for (int i = node->first; (is_call || node->kind == NODE_IMPORT) && i <= node->last; i++)
        if (tree_token(tree, i)->kind == TOKEN_STRING &&
            (spells(tree, i, name) || spells(tree, i, name + strlen(MODULE_PREFIX))))
            return true;
    return false;
}

static bool uses(const Tree *tree, const Node *node, const char *name) {
    if (g_str_has_prefix(name, MODULE_PREFIX))
        return loads_module(tree, node, name);
    const char *dot = strrchr(name, '.');
    if (!dot)
        return tree_is_name(tree, node, name) ||
               (g_str_equal(name, "async") && (node->flags & IS_ASYNC)) ||
               takes_member(tree, node, "globalThis", name);
    g_autofree char *owner = g_strndup(name, dot - name);
    return takes_member(tree, node, owner, dot + 1);
}

Grade *forbidden_find(const char *code, char *const *names) {
    if (!names)
        return NULL;
    g_autoptr(Tree) tree = tree_new(code, GOAL_EITHER);
    g_autoptr(Survey) survey = survey_new(code);
    for (; *names && tree->parsed; names++) {
        for (const Node *node = tree->nodes; node; node = node->following) {
            if (!uses(tree, node, *names) ||
                (node->kind == NODE_NAME && !g_hash_table_contains(survey->free_names, *names)))
                continue;
            Grade *grade =
                grade_new(GRADE_FORBIDDEN,
                          "`%s` is not allowed in this exercise. Do its work yourself.", *names);
            grade->line = tree_token(tree, node->first)->line;
            return grade;
        }
    }
    return NULL;
}

void forbidden_append_guards(GString *program, char *const *names) {
    for (; names && *names; names++)
        if (strchr(*names, '.'))
            g_string_append_printf(
                program, "globalThis.%s = () => { throw new Error('%s is not allowed') };\n",
                *names, *names);
}
