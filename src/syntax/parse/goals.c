// Parses code as a module or a script, in JavaScript or TypeScript, and keeps the tree that fits.
#include "syntax/parse/language_guess.h"
#include "syntax/parse/parser.h"

static Tree *parse_as(const char *code, Goal goal, bool is_typescript) {
    Tree *tree = parser_run(code, goal != GOAL_SCRIPT, is_typescript);
    if (goal != GOAL_EITHER || tree->parsed || !strstr(code, "await"))
        return tree;
    Tree *script = parser_run(code, false, is_typescript);
    bool is_script = script->parsed || script->fault > tree->fault;
    tree_free(is_script ? tree : script);
    return is_script ? script : tree;
}

// Many questions are asked about one program in a row, so the last tree is kept.
Tree *tree_new_javascript(const char *code, Goal goal) {
    static struct {
        char *code;
        Goal goal;
        Tree *tree;
    } last;
    goal = strstr(code, "await") ? goal : GOAL_EITHER; // goals differ in nothing else
    if (!last.tree || last.goal != goal || strcmp(last.code, code) != 0) {
        g_clear_pointer(&last.tree, tree_free);
        g_free(last.code);
        last.code = g_strdup(code);
        last.goal = goal;
        last.tree = parse_as(last.code, goal, false);
    }
    return tree_share(last.tree, code);
}

Tree *tree_new(const char *code, Goal goal) {
    Tree *plain = tree_new_javascript(code, goal);
    if (plain->parsed && !language_is_typescript(plain))
        return plain;
    Tree *typed = parse_as(code, goal, true);
    bool is_typed =
        typed->parsed || (!plain->parsed && (typed->unerasable || typed->fault > plain->fault));
    tree_free(is_typed ? plain : typed);
    return is_typed ? typed : plain;
}
