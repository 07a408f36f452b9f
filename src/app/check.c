// `tsubomori check`
#include "tsubomori/app/script_trials.h"
#include "tsubomori/app/setup.h"
#include "tsubomori/app/subcommands.h"
#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/game.h"
#include "tsubomori/rules/terrain.h"

#include <errno.h>
#include <string.h>

// A staff, a scroll or a herb may be the very point of a floor that cannot be walked.
static bool offers_magic(const Content *content, const Plan *plan, const Flood *walkable)
{
    const ClassSet magic = BIT64(CLASS_STAFF) | BIT64(CLASS_SCROLL) | BIT64(CLASS_HERB) |
                           BIT64(CLASS_RING) | BIT64(CLASS_KEY);
    for (const Thing *thing = plan->things; thing && thing < plan->things + plan->thing_count;
         thing++)
        if (thing->type == THING_ITEM && thing->kind != NO_KIND &&
            has_bit(magic, content->items[thing->kind].class) &&
            content->items[thing->kind].delivery != DELIVER_ITEM &&
            !has_bit(content->items[thing->kind].tags, TAG_HEAL) &&
            (thing->place != PUT_ON_FLOOR || flood_has_reached(walkable, thing->at)))
            return true;
    return false;
}

static void check_way_down(Game *game, const Plan *plan, Problems *warnings)
{
    if (!plan->has_stairs)
        return;
    World *world = &game->world;
    world_begin(world, game->content, 1, plan->dungeon);
    world->depth = plan->depth;
    dungeon_build_plan(world, game->content, plan);
    Flood flood;
    if (!hero_can_reach_stairs(game, &flood) && !offers_magic(game->content, plan, &flood))
        problem(warnings, plan->origin, "warning: the hero cannot walk to the stairs at %d %d",
                plan->stairs.x, plan->stairs.y);
}

static void check_floors(Setup *setup, const char *scenario, Problems *problems, Problems *warnings)
{
    for (PlanKind kind = 0; kind < content_count(setup->content, CATALOG_PLANS); kind++)
        check_way_down(setup->game, &setup->content->plans[kind], warnings);
    Plan plan;
    if (scenario && plan_load(&plan, setup->content, scenario, &setup->arena, problems))
        check_way_down(setup->game, &plan, warnings);
}

static void check_languages(const Content *content, Problems *problems, Problems *warnings)
{
    for (int i = 1; i < content->languages.count; i++) {
        const char *code = content->languages.at[i];
        const Coverage coverage = language_audit(content, code, problems, warnings);
        if (coverage.translated < coverage.texts)
            printf("language %s: %d of %d texts (%d%%); the rest are in English, such as %s\n",
                   text_printable(code).bytes, coverage.translated, coverage.texts,
                   100 * coverage.translated / coverage.texts, coverage.first_missing.bytes);
    }
}

static ExitStatus stamp_language(Setup *setup, const char *code)
{
    const Names *languages = &setup->content->languages;
    if (option_choice("language", &(Names){languages->at + 1, languages->count - 1}, code) ==
        NO_NAME)
        return EXIT_BAD_USAGE;
    Buffer stamps = {0};
    const char *path = language_stamps(setup->content, code, &setup->arena, &stamps);
    FILE *out = path ? fopen(path, "we") : NULL;
    const bool written = out && fputs(stamps.bytes, out) >= 0;
    buffer_free(&stamps);
    if (!out || fclose(out) != 0 || !written)
        return failure("cannot write %s: %s", path ? path : code, strerror(errno));
    printf("wrote %s\n", text_printable(path).bytes);
    return EXIT_FINE;
}

static ExitStatus check_further(Setup *setup, const Options *options)
{
    const Content *content = setup->content;
    const char *stamped = options->texts[OPTION_STAMP];
    const ExitStatus status = stamped ? stamp_language(setup, stamped) : EXIT_FINE;
    if (status != EXIT_FINE)
        return status;
    for (int i = 0; i < content->layer_count; i++)
        if (content->layers[i].role == LAYER_MOD)
            printf("mod %s\n", text_printable(content->layers[i].name).bytes);
    Problems problems = {0};
    Problems warnings = {0};
    content_audit(content, &warnings);
    check_languages(content, &problems, &warnings);
    check_floors(setup, options->texts[OPTION_SCENARIO], &problems, &warnings);
    try_scripts(setup->game, &problems);
    fflush(stdout);
    report_problems(&warnings);
    if (report_problems(&problems) != EXIT_FINE)
        return EXIT_BAD_DATA;
    printf("ok monsters=%d items=%d traps=%d dungeons=%d terrains=%d vaults=%d\n",
           content_count(content, CATALOG_MONSTERS), content_count(content, CATALOG_ITEMS),
           content_count(content, CATALOG_TRAPS), content_count(content, CATALOG_DUNGEONS),
           content_count(content, CATALOG_TERRAINS) - 1, content_count(content, CATALOG_VAULTS));
    return EXIT_FINE;
}

ExitStatus check_main(const Options *options)
{
    // Translations are compared with the English texts.
    Options in_english = *options;
    in_english.texts[OPTION_LANG] = "en";
    return with_setup(&in_english, check_further);
}
