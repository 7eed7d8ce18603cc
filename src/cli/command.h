// What a command is, and what it can call on. Each file commands/NAME.c defines
// `const Command NAME_command`; help, the man page and the completions are made from these.
#pragma once

#include "base/json.h"
#include "study/study.h"
#include "terminal/text/style.h"
#include "tutor/verdict.h"

typedef enum {
    STATUS_OK = 0,
    STATUS_NO = 1,    // a wrong answer, or a strict import that skipped or disputed something
    STATUS_ERROR = 2, // bad usage or input, or an unclear answer
} Status;

// Values are checked before the command runs.
typedef enum {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_FILE,
    OPTION_NUMBER, // a whole number from `min` to `max`
    OPTION_CHOICE, // one of the words in `value`, as "json|markdown|anki", in any letter case
    OPTION_TOPIC,  // may be given several times, or as a list with commas
} OptionKind;

typedef struct {
    const char *name; // without the dashes
    OptionKind kind;
    const char *value; // what help calls the value: "N", "FILE"
    const char *help;  // a phrase that starts with a capital and has no full stop
    gint64 min, max;
    bool required;
    bool takes_tag; // an OPTION_TOPIC may instead be one word from outside the curriculum
} Option;

typedef struct {
    const char *arguments; // what follows "loopdrill "
    const char *purpose;   // a phrase, as Option.help
} Example;

// The headings of the overview in help.
typedef enum { GROUP_PRACTISE, GROUP_STUDY_CODE, GROUP_BANK, GROUP_SETTINGS, GROUP_HIDDEN } Group;

typedef struct Invocation Invocation;

typedef struct {
    const char *name;
    Group group;
    int rank; // orders the commands of a group, lowest first
    // As "TARGET", "PATH...", "[ID...]" or "[KEY [VALUE]]"; NULL for none. The number of operands
    // is checked against it. TARGET, PATH and FILE complete as file names.
    const char *operands;
    const char *summary;     // a short phrase, as Option.help
    const char *description; // sentences, unwrapped; "\n\n" parts paragraphs
    bool takes_json, takes_host;
    const Option *options;   // ends with {0}; may be NULL. --db and --help come by themselves.
    const Example *examples; // ends with {0}
    Status (*run)(Invocation *call);
} Command;

struct Invocation {
    const Command *command;
    char **operands; // NULL-terminated
    int operand_count;
    bool json;
    Host host;       // HOST_ANY without --host
    TopicSet topics; // of the OPTION_TOPIC; 0 without it
    const char *tag; // its value instead, where the option takes a tag and that is no topic

    GString *out; // what the command has to say; it is flushed when that returns

    // For the functions below.
    GHashTable *values;
    Simulator *simulator;
    Bank *bank;
    Study *study;
};

// Whether an option was given.
bool command_flag(const Invocation *call, const char *name);
// NULL when it was not given. A choice is spelled as in Option.value.
const char *command_text(const Invocation *call, const char *name);
gint64 command_number(const Invocation *call, const char *name, gint64 fallback);

// The one simulator, bank and study, made on first use and released after the command.
Simulator *command_simulator(Invocation *call);
Bank *command_bank(Invocation *call, GError **error);
Study *command_study(Invocation *call, GError **error);

Status command_status_of(VerdictKind verdict);

// These write whole sentences to standard error, made safe, and return STATUS_ERROR.
Status command_fail(const GError *error);
Status command_failf(const char *format, ...) G_GNUC_PRINTF(1, 2);

// Takes a result, prints it on standard output with control characters escaped, and returns
// STATUS_OK.
Status command_print_json(cJSON *json);
