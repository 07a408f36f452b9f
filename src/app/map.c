// `tsubomori map`
#include "tsubomori/app/setup.h"
#include "tsubomori/app/subcommands.h"
#include "tsubomori/app/truth.h"
#include "tsubomori/dungeon/dungeon.h"

#include <inttypes.h>

static void add_feature(Text *list, bool is_there, const char *name)
{
    if (is_there)
        text_appendf(list, "%s%s", list->length > 0 ? "," : "", name);
}

static void print_features(const Content *content, const Features *features)
{
    Text list = text_of(
        features->plan != NO_KIND ? content_id(content, CATALOG_PLANS, features->plan) : "");
    add_feature(&list, features->layout != LAYOUT_ROOMS, layout_names.at[features->layout]);
    add_feature(&list, features->has_shop, "shop");
    add_feature(&list, features->has_house, "monster_house");
    add_feature(&list, features->has_resident, "resident");
    for (int i = 0; i < features->vault_count; i++)
        add_feature(&list, true, content_id(content, CATALOG_VAULTS, features->vaults[i]));
    printf("features=%s", list.length > 0 ? text_printable(list.bytes).bytes : "none");
}

static ExitStatus print_floors(Setup *setup, const Options *options)
{
    const int depth = (int)options->numbers[OPTION_FLOOR];
    const int last = setup->content->dungeons[setup->dungeon].floors;
    if (depth > last)
        return usage_error("--floor %d is past the dungeon's last, which is %d", depth, last);

    const bool lists = option_given(options, OPTION_FEATURES);
    World *world = &setup->game->world;
    world_begin(world, setup->content, 0, setup->dungeon);
    world->depth = depth;
    for (uint64_t i = 0; i < options->numbers[OPTION_COUNT] && !ferror(stdout); i++) {
        world->seed = options->numbers[OPTION_SEED] + i;
        world->next_id = HERO_ID + 1;
        world->item_count = 0;
        const Features features = dungeon_generate(world, setup->content);
        printf("floor %d seed %" PRIu64 "%c", depth, world->seed, lists ? ' ' : '\n');
        if (lists)
            print_features(setup->content, &features);
        else
            print_floor(setup->game, stdout);
        putchar('\n');
    }
    return EXIT_FINE;
}

ExitStatus map_main(const Options *options)
{
    return with_setup(options, print_floors);
}
