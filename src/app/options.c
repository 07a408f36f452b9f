#include "tsubomori/app/options.h"

#include "tsubomori/base/text.h"
#include "tsubomori/content/definitions.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *argument; // NULL for a flag
    const char *help;
    uint64_t low, high, fallback; // a number has a high
} OptionSpec;

static const OptionSpec specs[OPTION_KINDS] = {
    [OPTION_NEW] = {"new", .help = "start on floor 1 at once; other saved runs are kept"},
    [OPTION_CONTINUE] = {"continue", .help = "open the run played last"},
    [OPTION_SCENARIO] = {"scenario", "FILE", .help = "a hand-made floor"},
    [OPTION_SEED] = {"seed", "N", "the same seed gives the same dungeon", 0, UINT64_MAX, 1},
    [OPTION_DUNGEON] = {"dungeon", "ID", .help = "a section of dungeons.ini (default: well)"},
    [OPTION_FLOOR] = {"floor", "F", "the floor to print (default: 1)", 1, MAX_DEPTH, 1},
    [OPTION_COUNT] = {"count", "K", "how many seeds, counting up (default: 1)", 1, 100000000, 1},
    [OPTION_GAMES] = {"games", "N", "how many seeds, counting up (default: 1000)", 1, 100000000,
                      1000},
    [OPTION_JOBS] = {"jobs", "N", "threads (default: one for each core)", 1, 256, 0},
    [OPTION_BOT] = {"bot", "NAME", .help = "careful (the default), reckless, brawler or camper"},
    [OPTION_CSV] = {"csv", .help = "print a row for each game instead of the report"},
    [OPTION_COMPARE] = {"compare", "DIR",
                        .help = "play the same seeds with a mod or other data too"},
    [OPTION_HTML] = {"html", "FILE", .help = "also write the report as a web page"},
    [OPTION_RECORD] = {"record", "DIR", .help = "write each game there as SEED.replay"},
    [OPTION_PARANOID] = {"paranoid", .help = "check the world's invariants after every command"},
    [OPTION_VERIFY] = {"verify",
                       .help = "play its commands under today's rules, and check every turn"},
    [OPTION_LOG] = {"log", .help = "print its messages as they were played"},
    [OPTION_STAMP] = {"stamp", "LANG", .help = "note that its translations match today's English"},
    [OPTION_FEATURES] = {"features", .help = "print a line for each floor instead of its rows"},
    [OPTION_OFF] = {"off", "NAME", .help = "switch that mod off"},
    [OPTION_ON] = {"on", "NAME", .help = "switch it on again"},
    [OPTION_VIEW] = {"view", "map|3d", .help = "the view to start in"},
    [OPTION_ASCII] = {"ascii", .help = "draw with ASCII only"},
    [OPTION_LANG] = {"lang", "en|ja", .help = "the language (default: the locale's)"},
    [OPTION_DATA] = {"data", "DIR", .help = "use DIR in place of the shipped data folder"},
    [OPTION_HELP] = {"help", .help = "show this help"},
    [OPTION_VERSION] = {"version", .help = "show the version"},
};

// Every subcommand takes these.
static const OptionSet common_options =
    BIT(OPTION_LANG) | BIT(OPTION_DATA) | BIT(OPTION_HELP) | BIT(OPTION_VERSION);

__attribute__((format(printf, 1, 0))) static void complain(const char *format, va_list arguments)
{
    char message[TEXT_CAPACITY];
    vsnprintf(message, sizeof message, format, arguments);
    const Text safe = text_printable(message);
    fprintf(stderr, "tsubomori: %s\n", safe.bytes);
}

ExitStatus usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    fputs("Try 'tsubomori --help'.\n", stderr);
    return EXIT_BAD_USAGE;
}

ExitStatus failure(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    return EXIT_BAD_DATA;
}

int option_choice(const char *what, const Names *choices, const char *value)
{
    const int choice = names_find_loosely(choices, value);
    if (choice != NO_NAME)
        return choice;
    usage_error("unknown %s '%s'; the choices are %s", what, value, names_listed(choices).bytes);
    return NO_NAME;
}

static bool take_option(Options *options, Option option, const char *value)
{
    const OptionSpec *spec = &specs[option];
    options->given |= BIT(option);
    options->texts[option] = value;
    uint64_t *number = &options->numbers[option];
    if (spec->high == 0 ||
        (string_to_u64(value, number) && *number >= spec->low && *number <= spec->high))
        return true;
    usage_error("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", spec->name,
                spec->low, spec->high, value);
    return false;
}

static const Subcommand *find_subcommand(const char *name)
{
    Arena arena = {0};
    Names names = {0};
    for (const Subcommand *subcommand = subcommands + 1; subcommand->name; subcommand++)
        names_add(&names, &arena, subcommand->name);
    const int index = option_choice("command", &names, name);
    arena_free(&arena);
    return index == NO_NAME ? NULL : &subcommands[index + 1];
}

static bool take_word(Options *options, const char *word)
{
    if (options->subcommand == &subcommands[0]) {
        options->subcommand = find_subcommand(word);
        return options->subcommand != NULL;
    }
    if (!options->subcommand->argument || options->file) {
        usage_error("unexpected argument '%s'", word);
        return false;
    }
    options->file = word;
    return true;
}

static bool read_options(Options *options, int argc, char **argv)
{
    struct option table[OPTION_KINDS + 1] = {0};
    for (Option option = 0; option < OPTION_KINDS; option++) {
        // Distinct values make getopt_long() refuse an ambiguous abbreviation.
        table[option] = (struct option){specs[option].name,
                                        specs[option].argument ? required_argument : no_argument,
                                        NULL, UINT8_MAX + 1 + (int)option};
        options->numbers[option] = specs[option].fallback;
    }
    opterr = 0;
    // The '-' has words returned in their turn, as 1, whatever POSIXLY_CORRECT says.
    for (int found = 0; (found = getopt_long(argc, argv, "-:h", table, NULL)) != -1;) {
        if (found == '?' || found == ':') {
            const char short_form[] = {'-', (char)optopt, '\0'};
            usage_error(found == ':' ? "%s needs a value" : "unknown option '%s'",
                        optopt > 0 && optopt <= UINT8_MAX ? short_form : argv[optind - 1]);
            return false;
        }
        const Option option = found == 'h' ? OPTION_HELP : (Option)(found - UINT8_MAX - 1);
        if (found == 1 ? !take_word(options, optarg) : !take_option(options, option, optarg))
            return false;
    }
    while (optind < argc)
        if (!take_word(options, argv[optind++]))
            return false;
    return true;
}

static bool check_combination(const Options *options)
{
    const Subcommand *subcommand = options->subcommand;
    const OptionSet stray = options->given & ~(subcommand->options | common_options);
    const OptionSet starts =
        options->given & (BIT(OPTION_NEW) | BIT(OPTION_CONTINUE) | BIT(OPTION_SCENARIO));
    if (stray)
        usage_error("--%s does not go with 'tsubomori %s'", specs[__builtin_ctz(stray)].name,
                    subcommand->name);
    else if (starts & (starts - 1))
        usage_error("choose one of --new, --continue and --scenario");
    else if (option_given(options, OPTION_CONTINUE) && option_given(options, OPTION_SEED))
        usage_error("a run that is continued has its seed already");
    else if (starts & ~BIT(OPTION_NEW) && option_given(options, OPTION_DUNGEON))
        usage_error("--dungeon is only for a new run");
    else if (option_given(options, OPTION_VERIFY) && option_given(options, OPTION_LOG))
        usage_error("choose one of --verify and --log");
    else if (subcommand->argument && !options->file)
        usage_error("'tsubomori %s' needs a %s", subcommand->name, subcommand->argument);
    else
        return true;
    return false;
}

bool options_parse(Options *options, int argc, char **argv)
{
    *options = (Options){.subcommand = &subcommands[0], .environment = environment_read()};
    if (!read_options(options, argc, argv))
        return false;
    return options->given & (BIT(OPTION_HELP) | BIT(OPTION_VERSION)) || check_combination(options);
}

void options_print_help(const Subcommand *subcommand, FILE *stream)
{
    const bool top = subcommand == &subcommands[0];
    fprintf(stream, "Usage: tsubomori %s %s%s[OPTION...]\n\n%s\n",
            top ? "[COMMAND]" : subcommand->name, subcommand->argument ? subcommand->argument : "",
            subcommand->argument ? " " : "", subcommand->summary);
    if (top) {
        fputs("\nCommands, each with a --help of its own:\n", stream);
        for (const Subcommand *other = subcommands + 1; other->name; other++)
            fprintf(stream, "  %-18s%.*s\n", other->name, (int)strcspn(other->summary, "\n"),
                    other->summary);
    }
    fputs("\nOptions:\n", stream);
    for (Option option = 0; option < OPTION_KINDS; option++) {
        if (!has_bit(subcommand->options | common_options, option))
            continue;
        Text usage = text_of(specs[option].name);
        text_appendf(&usage, " %s", specs[option].argument ? specs[option].argument : "");
        fprintf(stream, "  --%-16s%s\n", usage.bytes, specs[option].help);
    }
    fprintf(stream, "\nExample:\n  %s\n", subcommand->example);
}
