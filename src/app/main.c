#include "tsubomori/app/options.h"

#include <errno.h>
#include <string.h>

int main(int argc, char **argv)
{
    Options options;
    if (!options_parse(&options, argc, argv))
        return EXIT_BAD_USAGE;

    ExitStatus status = EXIT_FINE;
    if (option_given(&options, OPTION_HELP))
        options_print_help(options.subcommand, stdout);
    else if (option_given(&options, OPTION_VERSION))
        puts("tsubomori " TSUBOMORI_VERSION);
    else
        status = options.subcommand->run(&options);

    if (fflush(stdout) != 0 || ferror(stdout))
        status = failure("cannot write the output: %s", strerror(errno));
    return (int)status;
}
