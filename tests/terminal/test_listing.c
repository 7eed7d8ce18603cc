#include "terminal/text/listing.h"

static void assert_listing(const char *code, Form form, Comments comments, const char *expected) {
    g_autoptr(GString) out = g_string_new("");
    listing_append(out, &(Program){.code = code, .form = form}, comments);
    g_assert_cmpstr(out->str, ==, expected);
}

static void test_hidden_comments_keep_line_numbers(void) {
    assert_listing("// prints 2 1\n\nlog('//') // first\n/* a\n b */\nlog(/* second */1)\n// user "
                   "clicks: #a\n\n// 2 1\n",
                   FORM_AUTO, COMMENTS_HIDDEN,
                   "  3  log('//')\n  6  log( 1)\n  7  // user clicks: #a\n");
    assert_listing("<!-- 2 1 -->\n<p>http://a</p>\n<script>log('<!-- -->') // 2\n</script>",
                   FORM_PAGE, COMMENTS_HIDDEN,
                   "  2  <p>http://a</p>\n  3  <script>log('<!-- -->')\n  4  </script>\n");
}

static void test_hidden_page_title(void) {
    assert_listing("<TITLE>2, then 1</TITLE>\n<script>log(1)</script>", FORM_PAGE, COMMENTS_HIDDEN,
                   "  2  <script>log(1)</script>\n");
    assert_listing("<title>a</title>\n<script>log(document.title)</script>", FORM_PAGE,
                   COMMENTS_HIDDEN,
                   "  1  <title>a</title>\n  2  <script>log(document.title)</script>\n");
}

static void test_tabs_and_long_lines(void) {
    assert_listing("\tif (a)\tb // c\n\nd", FORM_AUTO, COMMENTS_SHOWN,
                   "  1      if (a)  b // c\n  2\n  3  d\n");
    g_setenv("COLUMNS", "20", TRUE);
    assert_listing("call(first, '定时器定时器定时器')", FORM_AUTO, COMMENTS_SHOWN,
                   "  1  call(first, \n  ↪  '定时器定时器定\n  ↪  时器')\n");
    g_unsetenv("COLUMNS");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_unsetenv("COLUMNS");
    g_setenv("TERM", "dumb", TRUE); // standard output may be a terminal
    g_test_add_func("/listing/hidden-comments", test_hidden_comments_keep_line_numbers);
    g_test_add_func("/listing/hidden-page-title", test_hidden_page_title);
    g_test_add_func("/listing/tabs-and-long-lines", test_tabs_and_long_lines);
    return g_test_run();
}
