#include "tsubomori/app/subcommands.h"

#include "tsubomori/base/numbers.h"

#define NEW_RUN (BIT(OPTION_SEED) | BIT(OPTION_DUNGEON))
#define ANY_RUN (NEW_RUN | BIT(OPTION_CONTINUE) | BIT(OPTION_SCENARIO))
#define SCREEN (BIT(OPTION_VIEW) | BIT(OPTION_ASCII))

const Subcommand subcommands[] = {
    {"", NULL, BIT(OPTION_NEW) | ANY_RUN | SCREEN,
     "Tsubomori, a Mystery Dungeon roguelike. With no options, it opens the title screen.",
     "tsubomori --new --seed 7", play_main},
    {"map", NULL, NEW_RUN | BIT(OPTION_FLOOR) | BIT(OPTION_COUNT) | BIT(OPTION_FEATURES),
     "Print generated floors as text.\n"
     "# wall  . room  , corridor  ~ water  > stairs  @ hero  * item  ^ trap  a-Z monster",
     "tsubomori map --seed 7 --floor 3 --count 2", map_main},
    {"check", NULL, BIT(OPTION_SCENARIO) | BIT(OPTION_STAMP), "Check all data, settings and mods.",
     "tsubomori check --data my-data", check_main},
    {"mods", NULL, BIT(OPTION_OFF) | BIT(OPTION_ON),
     "List your mods in load order, or switch one off.", "tsubomori mods --off frost", mods_main},
    {"init", NULL, 0,
     "Write commented starter files to the config folder.\nFiles that are there already are kept.",
     "tsubomori init", init_main},
    {"script", NULL, ANY_RUN,
     "Play from standard input, one action a line.\n"
     "It never changes a saved run. DIR is n ne e se s sw w nw; SLOT is a letter,\n"
     "'floor' for the item underfoot, or POT.SLOT for one in a pot.\n\n"
     "  move|step|face|dash|idash DIR   attack   wait   rest   explore   face_monster\n"
     "  travel [X Y]   approach   descend   pickup   recall   fire   sort   pay   give_up\n"
     "  use SLOT [SLOT]   throw|drop|swap SLOT   put SLOT POT   take POT [SLOT]\n"
     "  name SLOT TEXT   talk DIR   choose N [SLOT]   show   notebook   forecast [ACTION]",
     "printf 'move e\\nshow\\n' | tsubomori script --seed 7", script_main},
    {"simulate", NULL,
     NEW_RUN | BIT(OPTION_GAMES) | BIT(OPTION_JOBS) | BIT(OPTION_BOT) | BIT(OPTION_CSV) |
         BIT(OPTION_COMPARE) | BIT(OPTION_HTML) | BIT(OPTION_RECORD) | BIT(OPTION_PARANOID),
     "Let a bot play many games, and report how they went.\nCtrl-C prints the report so far.",
     "tsubomori simulate --games 500 --compare my-mod", simulate_main},
    {"replay", "FILE", BIT(OPTION_VERIFY) | BIT(OPTION_LOG) | SCREEN,
     "Watch, print or verify a recorded run.\nEvery run leaves one in "
     "~/.local/share/tsubomori/replays.",
     "tsubomori replay run.replay --verify", replay_main},
    {"scores", NULL, 0, "List finished runs, best first.", "tsubomori scores", scores_main},
    {0},
};
