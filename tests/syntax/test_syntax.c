// What acorn cannot judge (see syntax/oracle.mjs): invalid code, keywords, the survey, loops.
#include "support/files.h"
#include "support/syntax_properties.h"
#include "syntax/facts/survey.h"
#include "syntax/facts/top_level.h"
#include "syntax/parse/tokens.h"
#include "syntax/rewrite/rewrite.h"

#include <string.h>

// `kinds` has a letter for each token, in the order of TokenKind.
static void assert_kinds(const char *code, const char *kinds, bool parsed) {
    g_autoptr(Tokens) tokens = tokens_new(code);
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < tokens->count; i++)
        g_string_append_c(found, "nk1str.c?"[tokens->items[i].kind]);
    g_assert_cmpstr(found->str, ==, kinds);
    g_assert_true(tokens->parsed == parsed);
}

static void test_keywords_depend_on_their_place(void) {
    assert_kinds("p.catch(async () => await x)", "n.n.k...kn.", true);
    assert_kinds("let of = { if: async, get x() {} }", "kn..n.n.kn.....", true);
    assert_kinds("for (const of of of) // c", "k.knkn.c", false);
}

static void test_invalid_code_still_has_tokens(void) {
    assert_kinds("let a: T = /x'/; return 'b'", "kn.n.r.ks", true);
    assert_kinds("let a b = /x'/; return 'b'", "knn.r.ks", false);
    assert_kinds("f('open\n@ `a${1}b` / 2", "n.??t1t.1", false);
    assert_kinds("\xff", "?", false);
    assert_kinds("", "", true);
}

static void test_template_values(void) {
    const char *code = "`a\\n\r\n${x}\\u{1F600}`";
    g_autoptr(Tokens) tokens = tokens_new(code);
    g_autofree char *head = token_string_value(code, &tokens->items[0]);
    g_autofree char *tail = token_string_value(code, &tokens->items[2]);
    g_assert_cmpstr(head, ==, "a\n\n");
    g_assert_cmpstr(tail, ==, "😀");
}

static void test_statements_say_when_they_lack_a_semicolon(void) {
    g_autoptr(GArray) statements = statements_top_level("a();\nif (b) `\n`\nfunction f() { c }");
    const Statement *items = (const Statement *)statements->data;
    g_assert_cmpint(statements->len, ==, 3);
    g_assert_false(items[0].lacks_semicolon);
    g_assert_true(items[1].lacks_semicolon);
    g_assert_cmpint(items[1].last_line, ==, 3);
    g_assert_false(items[2].lacks_semicolon);
    g_assert_null(statements_top_level("a b"));
}

static void test_survey_finds_free_names(void) {
    g_autoptr(Survey) survey =
        survey_new("const { a: b, c = d } = e.f; ({ g, h: (i) => i + b + c }); l: typeof (window)");
    g_assert_cmpint(g_hash_table_size(survey->free_names), ==, 4);
    g_auto(GStrv) names = g_strsplit("d e g window", " ", -1);
    for (char **name = names; *name; name++)
        g_assert_true(g_hash_table_contains(survey->free_names, *name));
    g_assert_true(g_hash_table_contains(survey->tested_names, "window"));
}

static void test_survey_tells_modules(void) {
    static const struct {
        const char *code;
        bool is_module, has_imports;
    } ROWS[] = {
        {"await (x)", true, false},
        {"{ for await (a of b); }", true, false},
        {"import.meta.url", true, false},
        {"export * from 'a'", true, true},
        {"import('a')", false, true},
        {"async () => await x", false, false},
        {"var await; await (x)", false, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(Survey) survey = survey_new(ROWS[i].code);
        g_assert_true(survey->parsed);
        g_assert_true(survey->is_module == ROWS[i].is_module);
        g_assert_true(survey->has_imports == ROWS[i].has_imports);
    }
}

static void test_rewrite_hooks_only_what_it_can(void) {
    static const struct {
        const char *code, *hook;
        bool is_hooked;
    } ROWS[] = {
        {"async function f(a) { var a; function g() {} }", "__ld_enter(7)", true},
        {"async function f() { var g; function g() {} }", "__ld_enter", false},
        {"async function f(g) { function g() {}\nawait 1 }", "__ld_await(-1,8,", true},
        {"async function f(a) { let a }", "__ld_enter", false},
        {"for (let i = 0; i < n * 2; i++) sum += i", "__ld_skip(", true},
        {"for (let i = 0; i < n; i++) n++", "__ld_skip(", false},
        {"for (let i = 0; i < n; i++) f(i)", "__ld_skip(", false},
        {"for (let i = 0; i < n; i++) { a += i; b += a }", "__ld_skip(", false},
        {"for (let i = 0; i < n; i++) { let s = 0; s++ }", "__ld_skip(", false},
        {"for (let i = 0; i < n; i++) if (i > 5) break", "__ld_skip(", true},
        {"for (let i = 0; i < n; i++) if (f(i)) break", "__ld_skip(", false},
        {"with (o) for (let i = 0; i < n; i++);", "__ld_skip(", false},
        {"with (__ld_scope) for (let i = 0; i < n; i++);", "__ld_skip(", true},
        {"while (!done) count++", "__ld_spin", true},
        {"while (true) { if (done) break }", "__ld_spin", true},
        {"while (true) { if (++n > 5) break }", "__ld_spin", false},
        {"while (!done) done = true", "__ld_spin", false},
        {"while (Math.random() < 0.9);", "__ld_spin", false},
        {"while (Date.now() < end);", "__ld_spin", false},
        {"o = { get done() {} }; while (!o.done);", "__ld_spin", false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autofree char *rewritten = rewrite_source(ROWS[i].code, 7, SOURCE_SCRIPT, true);
        if ((strstr(rewritten, ROWS[i].hook) != NULL) != ROWS[i].is_hooked)
            g_test_fail_printf("%s became %s", ROWS[i].code, rewritten);
    }
}

static char *repeat(const char *piece, int count) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(text, piece);
    return g_string_free(text, false);
}

static void test_depth_is_limited_and_length_is_not(void) {
    static const char *const OPENERS[] = {
        "(",     "[",    "{",    "!",      "new ",           "a=>",
        "`${",   "a**",  "a?b:", "a=",     "class extends ", "({a:",
        "if(a)", "var[", "a:",   "export "};
    for (size_t i = 0; i < G_N_ELEMENTS(OPENERS); i++) {
        g_autofree char *opened = repeat(OPENERS[i], 20000);
        g_autofree char *code = g_strconcat(opened, "1", NULL);
        g_assert_null(rewrite_source(code, 1, SOURCE_SCRIPT, true));
    }
    g_autofree char *links = repeat(".then(f) + a", 20000);
    g_autofree char *chain = g_strconcat("a", links, NULL);
    g_autofree char *rewritten = rewrite_source(chain, 1, SOURCE_SCRIPT, true);
    g_assert_cmpstr(rewritten, ==, chain);
    syntax_check_properties(chain);
}

// Replaces a stretch of the code with a stretch of another program, or with nothing.
static void mutate(GString *code, const char *donor, GRand *random) {
    int start = g_rand_int_range(random, 0, (int)code->len + 1);
    int removed = g_rand_int_range(random, 0, 8), added = g_rand_int_range(random, 0, 12);
    const char *piece = donor + g_rand_int_range(random, 0, (int)strlen(donor));
    g_string_erase(code, start, MIN(removed, (int)code->len - start));
    g_string_insert_len(code, start, piece, (int)strnlen(piece, added));
}

static void test_mutated_programs(void) {
    g_autofree char *text = project_file("tests/syntax/snippets.txt");
    g_auto(GStrv) snippets = g_strsplit(text, "\n\n", -1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint round = 0; round < 5000; round++) {
        g_autoptr(GString) code = g_string_new(snippets[round % g_strv_length(snippets)]);
        for (int count = g_rand_int_range(random, 0, 3); count > 0; count--)
            mutate(code, text, random);
        syntax_check_properties(code->str);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/syntax/keywords", test_keywords_depend_on_their_place);
    g_test_add_func("/syntax/invalid-code", test_invalid_code_still_has_tokens);
    g_test_add_func("/syntax/template-values", test_template_values);
    g_test_add_func("/syntax/semicolons", test_statements_say_when_they_lack_a_semicolon);
    g_test_add_func("/syntax/free-names", test_survey_finds_free_names);
    g_test_add_func("/syntax/modules", test_survey_tells_modules);
    g_test_add_func("/syntax/hooks", test_rewrite_hooks_only_what_it_can);
    g_test_add_func("/syntax/depth", test_depth_is_limited_and_length_is_not);
    g_test_add_func("/syntax/mutations", test_mutated_programs);
    return g_test_run();
}
