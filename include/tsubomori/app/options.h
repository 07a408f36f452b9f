// The command line.
#pragma once

#include "tsubomori/app/environment.h"
#include "tsubomori/content/settings.h"

#include <stdint.h>
#include <stdio.h>

typedef enum { EXIT_FINE, EXIT_BAD_DATA, EXIT_BAD_USAGE } ExitStatus;

typedef enum {
    OPTION_NEW,
    OPTION_CONTINUE,
    OPTION_SCENARIO,
    OPTION_SEED,
    OPTION_DUNGEON,
    OPTION_FLOOR,
    OPTION_COUNT,
    OPTION_GAMES,
    OPTION_JOBS,
    OPTION_BOT,
    OPTION_CSV,
    OPTION_COMPARE,
    OPTION_HTML,
    OPTION_RECORD,
    OPTION_PARANOID,
    OPTION_VERIFY,
    OPTION_LOG,
    OPTION_STAMP,
    OPTION_FEATURES,
    OPTION_OFF,
    OPTION_ON,
    OPTION_VIEW,
    OPTION_ASCII,
    OPTION_LANG,
    OPTION_DATA,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_KINDS
} Option;

typedef unsigned OptionSet;

typedef struct {
    const struct Subcommand *subcommand;
    OptionSet given;
    const char *texts[OPTION_KINDS]; // as typed; NULL where not given
    uint64_t numbers[OPTION_KINDS];  // checked against their limits; or the default
    const char *file;                // the argument, for a subcommand that takes one
    const char *overlay;             // a mod to lay over all the data, or NULL
    Environment environment;
} Options;

typedef struct Subcommand {
    const char *name;     // empty for playing
    const char *argument; // what its one argument is called, or NULL
    OptionSet options;
    const char *summary, *example;
    ExitStatus (*run)(const Options *options);
} Subcommand;

// Ends in an entry without a name.
extern const Subcommand subcommands[];

// Explains a mistake on standard error, and gives false.
bool options_parse(Options *options, int argc, char **argv);
void options_print_help(const Subcommand *subcommand, FILE *stream);

// Prints "tsubomori: ..." and gives the status.
ExitStatus usage_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
ExitStatus failure(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Looks up an option's value. NO_NAME, after a usage error that lists the choices, if it is none.
int option_choice(const char *what, const Names *choices, const char *value);

static inline bool option_given(const Options *options, Option option)
{
    return options->given >> option & 1;
}
