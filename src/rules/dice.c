#include "tsubomori/rules/dice.h"

#include "tsubomori/dungeon/dungeon.h"

// Enough for a script that rolls a percentage itself.
enum { MOST_VALUES_TRIED = 101, SAMPLES = 17 };

bool dice_percent(Dice dice, int chance, Luck luck)
{
    if (!dice.rehearsal || chance <= 0 || chance >= 100)
        return rng_percent(dice.rng, chance);
    const bool slight = luck == SLIGHT_BAD_LUCK || luck == SLIGHT_GOOD_LUCK;
    const bool bad = luck == BAD_LUCK || luck == SLIGHT_BAD_LUCK ||
                     (luck == A_TRICK && !dice.rehearsal->tricks_last);
    return (rehearsal_choose(dice.rehearsal, 2, slight ? CHOICE_SLIGHT : CHOICE_WEIGHTY) == 0) ==
           bad;
}

int dice_in(Dice dice, Range range)
{
    if (!dice.rehearsal)
        return rng_in(dice.rng, range);
    const int64_t span = (int64_t)range.high - range.low;
    const bool sampled = span >= MOST_VALUES_TRIED;
    const int options = sampled ? SAMPLES : (int)span + 1;
    dice.rehearsal->uncertain |= sampled;
    // The two ends come first.
    const int option = rehearsal_choose(dice.rehearsal, options, CHOICE_WEIGHTY);
    return option == 0 ? range.high : (int)(range.low + span * (option - 1) / (options - 1));
}

double dice_fraction(Dice dice)
{
    const double smallest = 0x1p-53;
    if (!dice.rehearsal)
        return (double)(rng_next(dice.rng) >> 11) * smallest;
    return dice_in(dice, (Range){0, 100}) / 100.0 * (1 - smallest);
}

Direction dice_direction(Dice dice, Direction worst, ChoiceWeight weight)
{
    return dice.rehearsal
               ? direction_turn(worst, rehearsal_choose(dice.rehearsal, DIR_COUNT, weight))
               : (Direction)rng_below(dice.rng, DIR_COUNT);
}

const SpawnRow *dice_row(Game *game, TableKind table)
{
    World *world = &game->world;
    const SpawnTable *rows = &world_dungeon(world, game->content)->tables[table];
    if (!game->rehearsal)
        return table_draw(rows, world->depth, &world->rng);
    int count = 0;
    for (int i = 0; i < rows->count; i++)
        count += row_applies(&rows->rows[i], world->depth);
    // A new monster or trap does nothing until later, but an item may be thrown at once.
    int option = rehearsal_choose(game->rehearsal, count,
                                  table == TABLE_ITEMS ? CHOICE_WEIGHTY : CHOICE_SLIGHT);
    for (int i = 0; i < rows->count; i++)
        if (row_applies(&rows->rows[i], world->depth) && option-- == 0)
            return &rows->rows[i];
    return NULL;
}
