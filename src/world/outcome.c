#include "tsubomori/world/outcome.h"

const Names outcome_names = NAMES("playing", "won", "died", "gave_up");
const Names cause_type_names = NAMES("none", "monster", "trap", "item", "hunger", "poison", "wind",
                                     "script", "terrain", "status", "goal");

Catalog cause_catalog(CauseType type)
{
    switch (type) {
    case CAUSE_MONSTER:
        return CATALOG_MONSTERS;
    case CAUSE_TRAP:
        return CATALOG_TRAPS;
    case CAUSE_ITEM:
        return CATALOG_ITEMS;
    case CAUSE_TERRAIN:
        return CATALOG_TERRAINS;
    case CAUSE_STATUS:
        return CATALOG_STATUSES;
    default:
        return CATALOG_COUNT;
    }
}

const char *cause_id(const Content *content, Cause cause)
{
    const Catalog catalog = cause_catalog(cause.type);
    return catalog == CATALOG_COUNT ? cause_type_names.at[cause.type]
                                    : content_id(content, catalog, cause.kind);
}
