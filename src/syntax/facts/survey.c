#include "syntax/facts/survey.h"

#include "base/word_list.h"
#include "syntax/facts/scripts.h"
#include "syntax/parse/tree.h"

static const struct {
    Feature feature;
    const char *names;
} FEATURES[] = {
    {FEATURE_DOCUMENT, "document"},      {FEATURE_LISTENERS, "addEventListener"},
    {FEATURE_CLOCK, "Date performance"}, {FEATURE_RANDOM, "random"},
    {FEATURE_NEXT_TICK, "nextTick"},     {FEATURE_LOOP, "for while"},
};

unsigned survey_features(const char *code, Form form) {
    g_autoptr(Tokens) tokens = scripts_tokens(code, form);
    unsigned features = 0;
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++)
        for (guint i = 0; i < G_N_ELEMENTS(FEATURES); i++)
            if (word_list_has_bytes(FEATURES[i].names, code + token->start,
                                    token->end - token->start))
                features |= FEATURES[i].feature;
    return features;
}

static char *name_of(const Tree *tree, const Node *node) {
    return tree_text(tree, node->first, node->first);
}

static bool awaits(const Tree *tree, const Node *node) {
    return node->kind == NODE_AWAIT || (node->kind == NODE_FOR_OF && node->flags & IS_ASYNC) ||
           (node->kind == NODE_DECLARATION && tree_token_is(tree, node->first, "await"));
}

static void inspect(Survey *survey, const Tree *tree, const Node *node) {
    switch (node->kind) {
    case NODE_NAME:
        g_hash_table_add(survey->free_names, name_of(tree, node));
        break;
    case NODE_UNARY:
        if (node->child && node_ungrouped(node->child)->kind == NODE_NAME &&
            tree_token_is(tree, node->first, "typeof"))
            g_hash_table_add(survey->tested_names, name_of(tree, node_ungrouped(node->child)));
        break;
    case NODE_THIS:
        survey->uses_this = true;
        break;
    case NODE_IMPORTER:
        survey->has_imports = true;
        break;
    case NODE_IMPORT:
        survey->has_imports = survey->is_module = true;
        break;
    case NODE_EXPORT:
        survey->is_module = true;
        for (int i = node->first; !node->child && i <= node->last; i++)
            survey->has_imports |= tree_token_is(tree, i, "from");
        break;
    case NODE_META:
        survey->is_module |= tree_token_is(tree, node->first, "import");
        break;
    default:
        survey->is_module |= !node->function && awaits(tree, node);
    }
}

Survey *survey_new(const char *code) {
    g_autoptr(Tree) tree = tree_new(code, GOAL_EITHER);
    Survey *survey = g_new0(Survey, 1);
    survey->parsed = tree->parsed;
    survey->free_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    survey->tested_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const Node *node = tree->nodes; node; node = node->following)
        inspect(survey, tree, node);
    for (const Node *node = tree->nodes; node; node = node->following) {
        if (node->kind == NODE_BINDING) {
            g_autofree char *name = name_of(tree, node);
            g_hash_table_remove(survey->free_names, name);
        }
    }
    return survey;
}

void survey_free(Survey *survey) {
    if (!survey)
        return;
    g_hash_table_unref(survey->free_names);
    g_hash_table_unref(survey->tested_names);
    g_free(survey);
}
