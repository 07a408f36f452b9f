// What the definitions say of how elements and runes go together.
#include "tsubomori/content/content.h"

int damage_by_element(const Rules *rules, const Affinities *affinities, int amount, Element element)
{
    if (element == ELEMENT_NONE || amount <= 0)
        return amount;
    if (has_bit(affinities->proof_against, element))
        return 0;
    long long scaled = amount;
    scaled = has_bit(affinities->weak_to, element) ? scaled * rules->weakness_ratio / 100 : scaled;
    scaled = has_bit(affinities->resists, element) ? scaled * rules->resist_ratio / 100 : scaled;
    return scaled > MAX_GOLD ? MAX_GOLD : max_int(1, (int)scaled);
}

static bool rune_excludes(const RuneDef *rune, RuneKind other)
{
    bool found = false;
    for (int i = 0; i < rune->excludes.count; i++)
        found |= rune->excludes.at[i] == other;
    return found;
}

bool runes_clash(const Content *content, RuneKind a, RuneKind b)
{
    return a != b && a != NO_KIND && b != NO_KIND &&
           (rune_excludes(&content->runes[a], b) || rune_excludes(&content->runes[b], a));
}
