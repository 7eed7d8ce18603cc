// TypeScript's types. They make no nodes: the parser finds where one ends, and marks its lexemes.
#pragma once

#include "syntax/parse/parser.h"

typedef enum {
    TYPE_PLAIN,
    TYPE_ANNOTATION, // `: T`, where T may be a predicate
    TYPE_ARGUMENTS,  // `<A, B>`
    TYPE_PARAMETERS, // `<T extends A = B>`
    TYPE_HERITAGE,   // `A<T>, B`
    TYPE_MEMBER,     // one member of an interface
    TYPE_BRACES,     // anything between braces
} TypeRule;

// The lexeme after the construct that starts at `start`, or 0 if none does. It only looks.
int types_end(Parser *parser, int start, TypeRule rule);
// Passes the construct and marks it, or fails.
void types_pass(Parser *parser, TypeRule rule);
// The same, if this is TypeScript and the construct's `:` or `<` is next.
bool types_accept(Parser *parser, TypeRule rule);
// As types_end, for type arguments after an expression, where `<` could also compare.
int types_arguments_end(Parser *parser);
