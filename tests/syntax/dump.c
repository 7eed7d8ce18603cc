// Prints what src/syntax makes of each file, as one line of JSON, for oracle.mjs to check.
//   syntax_dump FILE...
#include "syntax/facts/survey.h"
#include "syntax/facts/top_level.h"
#include "syntax/parse/tree.h"
#include "syntax/rewrite/rewrite.h"

#include <cJSON.h>
#include <stdio.h>

static void add_extent(cJSON *list, int start, int end, int detail) {
    cJSON_AddItemToArray(list, cJSON_CreateIntArray((int[]){start, end, detail}, 3));
}

static void add_tokens(cJSON *report, const char *code) {
    g_autoptr(Tokens) tokens = tokens_new(code);
    cJSON *list = cJSON_AddArrayToObject(report, "tokens");
    cJSON *strings = cJSON_AddArrayToObject(report, "strings");
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++) {
        add_extent(list, token->start, token->end, token->kind);
        if (token->kind == TOKEN_STRING) {
            g_autofree char *value = token_string_value(code, token);
            cJSON_AddItemToArray(strings, cJSON_CreateString(value));
        }
    }
}

static void add_statements(cJSON *report, const char *code) {
    g_autoptr(GArray) statements = statements_top_level(code);
    cJSON *list = cJSON_AddArrayToObject(report, "statements");
    for (guint i = 0; statements && i < statements->len; i++) {
        Statement statement = g_array_index(statements, Statement, i);
        add_extent(list, statement.start, statement.end, statement.line);
    }
}

static const char *const COMPARED_KINDS[] = {
    [NODE_RETURN] = "ReturnStatement", [NODE_AWAIT] = "AwaitExpression",
    [NODE_YIELD] = "YieldExpression",  [NODE_CALL] = "CallExpression",
    [NODE_NEW] = "NewExpression",      [NODE_BINARY] = "BinaryExpression",
    [NODE_FOR] = "ForStatement",       [NODE_FOR_OF] = "ForOfStatement",
    [NODE_WHILE] = "WhileStatement",   [NODE_CATCH] = "CatchClause",
    [NODE_FUNCTION] = "Function",      [NODE_BINDING] = "Binding",
};

static void add_nodes(cJSON *report, const char *code, Goal goal) {
    g_autoptr(Tree) tree = tree_new(code, goal);
    cJSON *nodes = cJSON_AddObjectToObject(report, "nodes");
    for (size_t kind = 0; kind < G_N_ELEMENTS(COMPARED_KINDS); kind++) {
        if (!COMPARED_KINDS[kind])
            continue;
        cJSON *list = cJSON_AddArrayToObject(nodes, COMPARED_KINDS[kind]);
        for (const Node *node = tree->nodes; tree->parsed && node; node = node->following)
            if (node->kind == kind && (kind != NODE_CALL || node->child->kind != NODE_IMPORTER))
                add_extent(list, tree_token(tree, node->first)->start,
                           tree_token(tree, node->last)->end, !!(node->flags & IS_ASYNC));
    }
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        g_autofree char *code = NULL;
        if (!g_file_get_contents(argv[i], &code, NULL, NULL))
            g_error("cannot read %s", argv[i]);
        g_autoptr(Survey) survey = survey_new(code);
        g_autofree char *rewritten =
            rewrite_source(code, 1, survey->is_module ? SOURCE_MODULE : SOURCE_COMMONJS, true);
        cJSON *report = cJSON_CreateObject();
        cJSON_AddBoolToObject(report, "isModule", survey->is_module);
        cJSON_AddStringToObject(report, "rewritten", rewritten ? rewritten : "(not parsed");
        add_tokens(report, code);
        add_statements(report, code);
        add_nodes(report, code, survey->is_module ? GOAL_MODULE : GOAL_SCRIPT);
        g_autofree char *line = cJSON_PrintUnformatted(report);
        puts(line);
        cJSON_Delete(report);
    }
    return 0;
}
