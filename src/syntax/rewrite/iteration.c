// An async generator's body moves into a plain generator, which runtime/js/async-generator.js
// drives:
//
//   async function* g() { BODY }   { __ld_generator({ *g() { BODY } }, this, arguments, L) }
//   await X                        __ld_resume(yield X)
//   return X                       return __ld_resume(yield __ld_yield(L, X))
//   yield X                        yield __ld_emit(L, X)
//   yield* X                       yield __ld_delegate(L, X)
//
// `for await` becomes a loop that awaits each item, around a `for...of` over just that item. The
// inner loop keeps the labels and the body; runtime/js/async-iteration.js has the other half.
#include "syntax/rewrite/rewriter.h"

// The lexeme that names a function in stack traces, or -1.
static int name_of(const Rewriter *rewriter, const Node *function) {
    int name = -1;
    if (function->child->kind == NODE_BINDING)
        name = function->child->first;
    else if (function->child->kind == NODE_PARAMETERS) // a method
        name = function->first - 1;
    else if (function->first >= 2 && tree_token_in(rewriter->tree, function->first - 1, "= :"))
        name = function->first - 2;
    const Token *token = name < 0 ? NULL : tree_token(rewriter->tree, name);
    return token && token->kind == TOKEN_NAME && rewriter->tree->code[token->start] != '#' ? name
                                                                                           : -1;
}

static void move_body(Rewriter *rewriter, const Node *function) {
    // The inner method's `super` is its holder's prototype, which forwards to the real one.
    static const char SUPER[] = "__proto__:__ld_super(k=>super[k],(k,v)=>super[k]=v),";
    const Node *body = node_last_child(function);
    int name = name_of(rewriter, function);
    g_autofree char *key = name < 0 ? g_strdup("''") : tree_text(rewriter->tree, name, name);
    bool is_method = function->child->kind == NODE_PARAMETERS;
    bool is_faithful = rewriter_can_wrap(rewriter, function);
    edits_after(rewriter->edits, rewriter_body_start(rewriter, body), ";%s__ld_generator({%s*%s(){",
                is_faithful ? "" : "__ld_refuse('an async generator that declares a name twice');",
                is_method ? SUPER : "", key);
    edits_before(rewriter->edits, body->last, "}},this,arguments,%d)",
                 rewriter_line(rewriter, function->first));
    rewriter->has_async_generator = true;
}

static void rewrite_yield(Rewriter *rewriter, const Node *node) {
    bool delegates = node->flags & IS_GENERATOR;
    int line = rewriter_line(rewriter, node->first);
    if (node->child->kind == NODE_NOTHING) {
        edits_after(rewriter->edits, node->first, "__ld_emit(%d)", line);
        return;
    }
    if (delegates)
        edits_hide(rewriter->edits, node->first + 1);
    // Right after `yield`, since a line may end after the `*`.
    edits_after(rewriter->edits, node->first, "%s(%d,(", delegates ? "__ld_delegate" : "__ld_emit",
                line);
    edits_after(rewriter->edits, node->last, "))");
}

static void rewrite_in_generator(Rewriter *rewriter, const Node *node) {
    if (node->kind == NODE_YIELD) {
        rewrite_yield(rewriter, node);
    } else if (node->kind == NODE_AWAIT) {
        edits_hide(rewriter->edits, node->first);
        edits_around(rewriter->edits, node, "__ld_resume(yield(", "))");
    } else if (node->kind == NODE_RETURN && node->child->kind != NODE_NOTHING) {
        edits_before(rewriter->edits, node->child->first, "__ld_resume(yield __ld_yield(%d,(",
                     rewriter_line(rewriter, node->first));
        edits_after(rewriter->edits, node->child->last, ")))");
    }
}

// `statement` is the loop with its labels.
static void rewrite_for_await(Rewriter *rewriter, const Node *statement, const Node *loop) {
    Edits *edits = rewriter->edits;
    const char *await = is_async_generator(loop->function) ? "yield" : "await";
    edits_hide(edits, loop->first + 1);
    if (tree_is_name(rewriter->tree, loop->child, "async")) // `for (async of` is not allowed
        edits_around(edits, loop->child, "(", ")");
    edits_around(edits, node_child(loop, 1), "__ld_loop.isOpen?__ld_loop:__ld_loop.open(", ")");
    edits_before(edits, statement->first,
                 "{const __ld_loop=__ld_for_await(%s,%d);try{while(!__ld_loop.isOpen||"
                 "!__ld_loop.wasLeft&&__ld_loop.take(%s __ld_loop.request())){",
                 rewriter_call(rewriter, loop->function), rewriter_line(rewriter, loop->first),
                 await);
    edits_after(edits, statement->last,
                "}}catch(e){try{if(__ld_loop.close())%s __ld_loop.closing}catch{}throw e}"
                "finally{if(__ld_loop.close())__ld_loop.check(%s __ld_loop.closing)}}",
                await, await);
}

void rewrite_async_iteration(Rewriter *rewriter, const Node *node) {
    const Node *loop = rewriter_labelled(node);
    if (loop && loop->kind == NODE_FOR_OF && loop->flags & IS_ASYNC)
        rewrite_for_await(rewriter, node, loop);
    else if (node->kind == NODE_FUNCTION && is_async_generator(node))
        move_body(rewriter, node);
    else if (is_async_generator(node->function))
        rewrite_in_generator(rewriter, node);
    else if (node->kind == NODE_PROGRAM && rewriter->has_async_generator)
        edits_before(rewriter->edits, rewriter_skip_directives(rewriter, node)->first,
                     ";__ld_generators(async function*(){});");
}
