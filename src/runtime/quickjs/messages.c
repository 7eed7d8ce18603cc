#include "runtime/quickjs/messages.h"

#include "base/word_list.h"

// The first rule that fits applies. A `*` in `quickjs` matches anything. In `v8`, {1} and {2} stand
// for what those matched, {builtin} for the function that threw, and the rest for parts of the
// site; a rule fits only when all are known. A leading `~` marks a text that is only near V8's.
typedef struct {
    const char *quickjs;
    const char *builtins; // only when one of these threw; "": when none did; NULL: in any case
    const char *v8;
} Rule;

#define NOT_ITERABLE "is not iterable (cannot read property Symbol(Symbol.iterator))"
#define NO_ITERATOR "cannot read property 'Symbol.iterator' of *"
#define TAKE_CALLBACKS "map forEach filter find findIndex some every reduce flatMap"

static const Rule RULES[] = {
    // Calls.
    {"not a function", "", "{callee} is not a function"},
    {"not a function", "", "{constructor} is not a constructor"},
    {"not a function", "Promise", "Promise resolver {argument} is not a function"},
    {"not a function", "Promise", "~Promise resolver is not a function"},
    {"not a function", TAKE_CALLBACKS, "{typed argument} is not a function"},
    {"not a function", "call apply", "{callee} is not a function"},
    {"*not a constructor", "", "{constructor} is not a constructor"},
    {" is not a constructor", NULL, "~(intermediate value) is not a constructor"},
    {"* is not a constructor", NULL, "{1} is not a constructor"},
    {"must be called with new", "Promise", "Promise constructor cannot be invoked without 'new'"},
    {"must be called with new", NULL, "Constructor {builtin} requires 'new'"},
    {"class constructors must be invoked with 'new'", NULL,
     "Class constructor {class} cannot be invoked without 'new'"},
    {"stack overflow", NULL, "Maximum call stack size exceeded"},

    // Iteration and destructuring.
    {NO_ITERATOR, "", "{iterable} is not iterable"},
    {NO_ITERATOR, "", "{maker} is not a function or its return value is not iterable"},
    {NO_ITERATOR, NULL, "{typed 1} " NOT_ITERABLE},
    {"value is not iterable", "", "{iterable} is not iterable"},
    {"value is not iterable", "", "{maker} is not a function or its return value is not iterable"},
    {"value is not iterable", NULL, "{typed argument} " NOT_ITERABLE},
    {"value is not iterable", NULL, "~object " NOT_ITERABLE},
    {"value is not async iterable", NULL, "{iterable} is not async iterable"},
    {"value is not async iterable", NULL,
     "{maker} is not a function or its return value is not async iterable"},
    {"cannot unpack *", NULL, "Cannot destructure property '{key}' of '{source}' as it is {1}."},
    {"cannot unpack *", NULL, "Cannot read properties of {1} (reading '{option}')"},
    {"cannot unpack *", NULL, "Cannot destructure '{source}' as it is {1}."},
    {"cannot unpack *", NULL, "{iterable} is not iterable"},
    {"cannot unpack *", NULL, "{maker} is not a function or its return value is not iterable"},
    {"cannot convert to object", "",
     "~Cannot destructure property '{key}' of '{source}' as it is undefined."},
    {"cannot convert to object", "",
     "~Cannot destructure property '{key}' of 'undefined' as it is undefined."},
    {"cannot convert to object", "", "~Cannot read properties of undefined (reading '{option}')"},
    {"cannot convert to object", "keys values entries assign getPrototypeOf hasOwn",
     "Cannot convert undefined or null to object"},
    {"cannot invoke a running generator", NULL, "Generator is already running"},

    // Properties.
    {"cannot read property '*' of *", NULL, "Cannot read properties of {2} (reading '{1}')"},
    {"cannot read property of *", "", "Cannot read properties of {1} (reading '{property}')"},
    {"cannot read property of *", NULL, "~Cannot read properties of {1}"},
    {"cannot set property '*' of *", NULL, "Cannot set properties of {2} (setting '{1}')"},
    {"'*' is read-only", "",
     "~Cannot assign to read only property '{target}' of object '#<Object>'"},
    {"'*' is read-only", "", "Assignment to constant variable."},
    {"object is not extensible", "", "Cannot add property {target}, object is not extensible"},
    {"could not delete property", "", "~Cannot delete property '{target}' of #<Object>"},
    {"no setter for property", "",
     "~Cannot set property {target} of #<Object> which has only a getter"},
    {"private class field '*' does not exist", NULL,
     "~Cannot read private member {1} from an object whose class did not declare it"},

    // Variables and classes.
    {"'*' is not defined", NULL, "{1} is not defined"},
    {"this is not initialized", NULL,
     "Must call super constructor in derived class before accessing 'this' or returning from "
     "derived constructor"},
    {"* is not initialized", NULL, "Cannot access '{1}' before initialization"},
    {"'this' can be initialized only once", NULL, "Super constructor may only be called once"},
    {"invalid 'instanceof' right operand", NULL,
     "~Right-hand side of 'instanceof' is not callable"},

    // Promises.
    {"promise self resolution", NULL, "Chaining cycle detected for promise #<Promise>"},
    {"not an object", "resolve reject", "PromiseResolve called on non-object"},
    {"Promise object expected", NULL,
     "~Method Promise.prototype.then called on incompatible receiver undefined"},

    // Values.
    {"cannot convert bigint to number", "",
     "~Cannot mix BigInt and other types, use explicit conversions"},
    {"cannot convert symbol to *", NULL, "Cannot convert a Symbol value to a {1}"},
    {"toPrimitive", NULL, "Cannot convert object to primitive value"},
    {"BigInt division by zero", NULL, "Division by zero"},
    {"invalid array length", NULL, "Invalid array length"},
    {"string too long", NULL, "Invalid string length"},
    {"invalid repeat count", NULL, "Invalid count value: {argument}"},
    {"invalid number of digits", "toFixed", "toFixed() digits argument must be between 0 and 100"},
    {"empty array", "reduce reduceRight", "Reduce of empty array with no initial value"},
    {"invalid value used as WeakMap key", NULL, "Invalid value used as weak map key"},
    {"Date value is NaN", NULL, "Invalid time value"},
    {"*", "decodeURI decodeURIComponent encodeURI encodeURIComponent", "URI malformed"},
    {"Do not know how to serialize a BigInt", NULL, "Do not know how to serialize a BigInt"},
};

static const char *const PART_NAMES[SITE_PARTS] = {
    [SITE_CALLEE] = "callee",     [SITE_CONSTRUCTOR] = "constructor",
    [SITE_ARGUMENT] = "argument", [SITE_ITERABLE] = "iterable",
    [SITE_MAKER] = "maker",       [SITE_PROPERTY] = "property",
    [SITE_CLASS] = "class",       [SITE_KEY] = "key",
    [SITE_SOURCE] = "source",     [SITE_TARGET] = "target",
    [SITE_OPTION] = "option",
};

typedef struct {
    const char *builtin;
    const Site *site;
    GPtrArray *matches;
} Facts;

bool messages_engine_throws(const char *name) {
    return word_list_has("TypeError ReferenceError RangeError SyntaxError URIError InternalError "
                         "AggregateError",
                         name);
}

// Each `*` takes as little as it can, unless it is last.
static bool match(const char *pattern, const char *text, GPtrArray *matches) {
    for (; *pattern != '*'; pattern++, text++)
        if (*pattern != *text || !*text)
            return *pattern == *text;
    guint count = matches->len;
    for (const char *end = text;; end++) {
        g_ptr_array_add(matches, g_strndup(text, end - text));
        if (match(pattern + 1, end, matches))
            return true;
        g_ptr_array_set_size(matches, (int)count);
        if (!*end)
            return false;
    }
}

// What V8 puts before a value to say its type.
static const char *type_of_literal(const char *literal) {
    if (g_str_equal(literal, "undefined"))
        return "";
    if (g_str_equal(literal, "null"))
        return "object ";
    return *literal == '"' ? "string " : g_ascii_isalpha(*literal) ? "boolean " : "number ";
}

// NULL when it is not known.
static const char *look_up(const Facts *facts, const char *name) {
    if (g_ascii_isdigit(*name))
        return facts->matches->pdata[*name - '1'];
    for (int part = 0; part < SITE_PARTS; part++)
        if (g_str_equal(name, PART_NAMES[part]))
            return facts->site->parts[part];
    return facts->builtin;
}

static char *fill(const char *template, const Facts *facts) {
    static const char TYPED[] = "typed ";
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *open; (open = strchr(template, '{')); template = strchr(open, '}') + 1) {
        g_autofree char *name = g_strndup(open + 1, strchr(open, '}') - open - 1);
        bool is_typed = g_str_has_prefix(name, TYPED);
        const char *value = look_up(facts, is_typed ? name + strlen(TYPED) : name);
        if (!value)
            return NULL;
        g_string_append_len(text, template, open - template);
        g_string_append_printf(text, "%s%s", is_typed ? type_of_literal(value) : "", value);
    }
    return g_strconcat(text->str, template, NULL);
}

static bool fits_builtin(const Rule *rule, const char *builtin) {
    if (!rule->builtins)
        return true;
    return builtin ? word_list_has(rule->builtins, builtin) : !*rule->builtins;
}

Translation messages_translate(const char *name, const char *message, const char *builtin,
                               const Site *site) {
    enum { LONGEST_MESSAGE = 256 }; // the engine cuts its own at this length
    if (g_str_equal(name, "AggregateError") && !*message)
        return (Translation){g_strdup("All promises were rejected"), true};
    for (size_t i = 0; i < G_N_ELEMENTS(RULES) && strlen(message) <= LONGEST_MESSAGE; i++) {
        const Rule *rule = &RULES[i];
        g_autoptr(GPtrArray) matches = g_ptr_array_new_with_free_func(g_free);
        if (!fits_builtin(rule, builtin) || !match(rule->quickjs, message, matches))
            continue;
        bool is_exact = rule->v8[0] != '~';
        char *text = fill(rule->v8 + !is_exact, &(Facts){builtin, site, matches});
        if (text)
            return (Translation){text, is_exact};
    }
    return (Translation){0};
}
