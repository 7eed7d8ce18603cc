#include "import/extract/helpers.h"

#include "model/program.h"
#include "syntax/parse/tree.h"

enum { FARTHEST_BLOCK = 100 };

// What one block says of a name.
typedef struct {
    char *statement; // NULL if it does not declare it
    bool is_function;
    bool only_declares; // the whole block does
} Definition;

static bool is_callable(const Node *node) {
    return node && (node->kind == NODE_FUNCTION || node->kind == NODE_CLASS);
}

static bool declares(const Node *statement) {
    return is_callable(statement) || statement->kind == NODE_DECLARATION ||
           statement->kind == NODE_IMPORT || statement->kind == NODE_EMPTY;
}

// The top-level statement that makes a name known to the whole program, or NULL.
static const Node *statement_of(const Node *binding) {
    if (binding->kind != NODE_BINDING)
        return NULL;
    const Node *node = binding->parent;
    if (!is_callable(node) || node->child != binding)
        while (node && !declares(node) && node->kind != NODE_PARAMETERS && node->kind != NODE_CATCH)
            node = node->parent;
    return node && declares(node) && node->parent && node->parent->kind == NODE_PROGRAM ? node
                                                                                        : NULL;
}

static Definition define(const char *code, const char *name) {
    g_autoptr(Tree) tree = tree_new(code, GOAL_EITHER);
    Definition found = {.only_declares = true};
    for (const Node *node = tree->parsed ? tree->nodes : NULL; node; node = node->following) {
        if (node->parent == tree->program)
            found.only_declares &= declares(node);
        const Node *statement = statement_of(node);
        if (!statement || found.statement || !tree_token_is(tree, node->first, name))
            continue;
        g_autofree char *text = tree_text(tree, statement->first, statement->last);
        found.statement = g_strconcat(text, statement->flags & LACKS_SEMICOLON ? ";" : "", NULL);
        found.is_function =
            is_callable(statement) || (is_callable(node->sibling) && !statement->child->sibling);
    }
    return found;
}

// The block just above may lend a function, or anything if it only declares. From further up, a
// name must have had one meaning, and a value must come from the block that opens the file.
char *helpers_find(EarlierCode earlier, const char *name) {
    g_autofree char *meant = NULL;
    for (guint i = earlier.count; i-- > 0;) {
        if (earlier.count - i > FARTHEST_BLOCK)
            i = 0;
        const char *code = earlier.blocks->pdata[i];
        if (strnlen(code, LIMIT_SOURCE_BYTES) == LIMIT_SOURCE_BYTES || !strstr(code, name))
            continue;
        Definition found = define(code, name);
        g_autofree char *statement = found.statement;
        if (!statement)
            continue;
        bool is_next = i + 1 == earlier.count;
        bool may_lend = found.is_function || (found.only_declares && (is_next || i == 0));
        if (!may_lend || (meant && strcmp(meant, statement) != 0))
            return NULL;
        if (is_next)
            return g_steal_pointer(&statement);
        if (!meant)
            meant = g_steal_pointer(&statement);
    }
    return g_steal_pointer(&meant);
}

bool helpers_note_declared(GHashTable *names, const char *code) {
    g_autoptr(Tree) tree = tree_new(code, GOAL_EITHER);
    bool is_repeated = false;
    for (const Node *node = tree->parsed ? tree->nodes : NULL; node; node = node->following) {
        const Node *statement = statement_of(node);
        if (statement && !tree_token_is(tree, statement->first, "var"))
            is_repeated |= !g_hash_table_add(names, tree_text(tree, node->first, node->first));
    }
    return is_repeated;
}
