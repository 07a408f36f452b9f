#include "tsubomori/world/wounds.h"

static bool same_source(const Injury *a, const Injury *b)
{
    return a->monster == b->monster && (a->monster != NO_ID || (a->cause.type == b->cause.type &&
                                                                a->cause.kind == b->cause.kind));
}

static Injury *entry_for(Wounds *wounds, Injury injury)
{
    for (int i = 0; i < wounds->count; i++)
        if (same_source(&wounds->at[i], &injury) || i == MAX_INJURIES - 1)
            return &wounds->at[i];
    // The last entry takes in all that there is no room for, so it names nobody.
    if (wounds->count == MAX_INJURIES - 1)
        injury = (Injury){.cause = {.type = CAUSE_SCRIPT}};
    wounds->at[wounds->count] = (Injury){injury.monster, injury.cause};
    return &wounds->at[wounds->count++];
}

void wounds_add(Wounds *wounds, Injury injury)
{
    // Far past any hero's HP, and low enough that no script can overflow the sum.
    const int amount = min_int(injury.amount, max_int(0, MAX_GOLD - wounds->total));
    entry_for(wounds, injury)->amount += amount;
    wounds->total += amount;
}

void wounds_raise(Wounds *wounds, Injury injury)
{
    injury.amount = max_int(0, injury.amount - entry_for(wounds, injury)->amount);
    wounds_add(wounds, injury);
}
