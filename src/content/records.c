// Monsters, items, terrains and the like: one section for each id.
#include "loader.h"

#include <string.h>

RecordGroup catalog_group(const Content *content, Catalog catalog)
{
#define GROUP(name, schema, array) \
    { \
        name, &content->ids[catalog], &(schema), (char *)content->array, sizeof content->array[0], \
            content->shipped_counts[catalog] \
    }
    const RecordGroup groups[CATALOG_COUNT] = {
        [CATALOG_MONSTERS] = GROUP("monsters", monster_schema, monsters),
        [CATALOG_ITEMS] = GROUP("items", item_schema, items),
        [CATALOG_TRAPS] = GROUP("traps", trap_schema, traps),
        [CATALOG_RUNES] = GROUP("runes", rune_schema, runes),
        [CATALOG_DUNGEONS] = GROUP("dungeons", dungeon_schema, dungeons),
        [CATALOG_LOOKS] = GROUP("looks", look_schema, looks),
        [CATALOG_TERRAINS] = GROUP("terrains", terrain_schema, terrains),
        [CATALOG_STATUSES] = GROUP("statuses", status_schema, statuses),
        [CATALOG_MARKS] = GROUP("marks", mark_schema, marks),
        [CATALOG_TALKS] = GROUP("talks", talk_schema, talks),
        [CATALOG_DISGUISES] = GROUP("disguises", disguise_schema, disguises),
        [CATALOG_MESSAGES] = GROUP("messages", message_schema, messages),
        [CATALOG_LABELS] = GROUP("labels", label_schema, labels),
        [CATALOG_ACTIONS] = GROUP("actions", label_schema, action_labels),
    };
#undef GROUP
    return groups[catalog];
}

static bool is_valid_id(const char *id)
{
    const size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return length > 0 && length <= MAX_ID_SIZE && id[length] == '\0' && strcmp(id, "none") != 0 &&
           strcmp(id, "hero") != 0 && strcmp(id, "keep") != 0;
}

bool looks_like_slip(const Content *content, Catalog catalog, const char *id)
{
    const Names shipped = {.at = content->ids[catalog].at,
                           .count = content->shipped_counts[catalog]};
    return names_nearest(&shipped, id).edits <= SLIP_EDITS;
}

int catalog_limit(Catalog catalog)
{
    if (catalog == CATALOG_STATUSES || catalog == CATALOG_MARKS)
        return SET_SIZE;
    return catalog == CATALOG_TERRAINS ? MAX_TERRAINS : MAX_KINDS;
}

void declare_basic_records(Content *content)
{
    for (int i = 0; i < BASIC_STATUSES; i++)
        names_add(&content->ids[CATALOG_STATUSES], &content->arena, basic_status_names.at[i]);
    for (int i = 0; i < BASIC_TERRAINS; i++)
        names_add(&content->ids[CATALOG_TERRAINS], &content->arena, basic_terrain_names.at[i]);
    content->ids[CATALOG_TERRAINS].reserved = TERRAIN_UNKNOWN + 1;
    names_add_alias(&content->ids[CATALOG_TERRAINS], &content->arena, "floor", TERRAIN_ROOM);
}

int declare_id(Parser *parser, const Layer *layer, Catalog catalog, const char *id, Origin origin,
               bool plainly_new)
{
    Names *ids = &parser->growing->ids[catalog];
    const bool may_be_respelled = !plainly_new && layer->role != LAYER_SHIPPED;
    const int known = may_be_respelled ? names_find_loosely(ids, id) : names_find(ids, id);
    if (known != NO_NAME)
        return known;
    const char *noun = catalog_nouns.at[catalog];
    if (!is_valid_id(id))
        problem(
            parser->problems, origin,
            "'%s' cannot be an id: use up to %d of a-z, 0-9, _ and -, and not none, hero or keep",
            id, MAX_ID_SIZE);
    else if (ids->count >= catalog_limit(catalog))
        problem(parser->problems, origin, "this %s is past the limit of %d", noun,
                catalog_limit(catalog) - (catalog == CATALOG_TERRAINS)); // TERRAIN_UNKNOWN is none
    else if (may_be_respelled && (parser->problems->count >= MAX_PROBLEMS ||
                                  looks_like_slip(parser->content, catalog, id)))
        find_or_report(parser->problems, origin, noun, ids, id);
    else
        return names_add(ids, parser->arena, id);
    return NO_NAME;
}

static bool gives_name(const IniSection *section)
{
    for (int i = 0; i < section->count; i++)
        if (names_find(&(Names)NAMES("name", "text", "answer"), section->entries[i].key) != NO_NAME)
            return true;
    return false;
}

void declare_records(Parser *parser, const LayerFiles *files)
{
    for (int file = 0; file < RECORD_FILES; file++) {
        for (int i = 0; i < files->files[file].count; i++) {
            const IniSection *section = &files->files[file].sections[i];
            declare_id(parser, files->layer, (Catalog)file, section->name, section->origin,
                       gives_name(section));
        }
    }
}

static void *create_group(Parser *parser, Catalog catalog)
{
    RecordGroup group = catalog_group(parser->content, catalog);
    // One spare record holds the defaults, which are parsed once and copied.
    const int count = group.ids->count;
    group.records = arena_allocate(parser->arena, (size_t)(count + 1) * group.record_size);
    parse_defaults(parser, group.schema, group_record(&group, count));
    for (int i = 0; i < count; i++) {
        memcpy(group_record(&group, i), group_record(&group, count), group.record_size);
        if (!group.schema->fields[0].fallback)
            parse_field(parser, &group.schema->fields[0], group_record(&group, i), group.ids->at[i],
                        (Origin){"defaults", 0});
    }
    return group.records;
}

// Until an item's class is known, its delivery has no default.
static const Delivery delivery_not_given = (Delivery)-1;

void create_records(Parser *parser)
{
    Content *content = parser->growing;
    content->monsters = create_group(parser, CATALOG_MONSTERS);
    content->items = create_group(parser, CATALOG_ITEMS);
    content->traps = create_group(parser, CATALOG_TRAPS);
    content->runes = create_group(parser, CATALOG_RUNES);
    content->dungeons = create_group(parser, CATALOG_DUNGEONS);
    content->looks = create_group(parser, CATALOG_LOOKS);
    content->terrains = create_group(parser, CATALOG_TERRAINS);
    content->statuses = create_group(parser, CATALOG_STATUSES);
    content->marks = create_group(parser, CATALOG_MARKS);
    content->talks = create_group(parser, CATALOG_TALKS);
    content->messages = arena_allocate(
        parser->arena, (size_t)content_count(content, CATALOG_MESSAGES) * sizeof(MessageDef));
    for (ItemKind kind = 0; kind < content_count(content, CATALOG_ITEMS); kind++)
        content->items[kind].delivery = delivery_not_given;
}

void load_records(Parser *parser, const LayerFiles *files)
{
    for (int file = 0; file < RECORD_FILES; file++) {
        const RecordGroup group = catalog_group(parser->content, (Catalog)file);
        for (int i = 0; i < files->files[file].count; i++) {
            const IniSection *section = &files->files[file].sections[i];
            const int kind = names_find_loosely(group.ids, section->name);
            if (kind == NO_KIND)
                continue;                                // reported when it was declared
            Origin *origin = group_record(&group, kind); // every record starts with one
            *origin = section->origin;
            parse_section(parser, group.schema, origin, section);
        }
    }
}

Range item_amount_limits(const ItemDef *item)
{
    switch (item->class) {
    case CLASS_AMMO:
        return (Range){1, MAX_STACK};
    case CLASS_STAFF:
        return (Range){0, MAX_STACK};
    case CLASS_POT:
        return (Range){item_pours(item) ? 0 : 1, MAX_POT_CAPACITY};
    case CLASS_GOLD:
        return (Range){1, MAX_GOLD};
    default:
        return (Range){1, 1};
    }
}

static void finish_item(Parser *parser, ItemDef *item)
{
    item->familiar |= item_pours(item); // it is plain that nothing can be put in
    if (item->delivery == delivery_not_given)
        item->delivery = item->class == CLASS_STAFF ? DELIVER_BOLT : DELIVER_SELF;
    item->thrown.element = item->broken.element = item->fill.element = item->effect.element;
    const Range allowed = item_amount_limits(item);
    if (allowed.high == 1)
        item->amount = allowed;
    if (item->amount.low < allowed.low || item->amount.high > allowed.high)
        problem(parser->problems, item->origin, "the amount of this %s must be %d to %d",
                class_names.at[item->class], allowed.low, allowed.high);
    if (item->delivery == DELIVER_ITEM && item->class != CLASS_SCROLL)
        problem(parser->problems, item->origin, "only a scroll can have delivery = item");
}

static void check_phases(Parser *parser, MonsterKind kind)
{
    const Content *content = parser->content;
    MonsterKind phase = content->monsters[kind].next_phase;
    for (int left = content_count(content, CATALOG_MONSTERS);
         left > 0 && phase != NO_KIND && phase != kind; left--)
        phase = content->monsters[phase].next_phase;
    if (content->monsters[kind].next_phase == NO_KIND &&
        content->monsters[kind].levels[0].on_phase.kind != NO_KIND)
        problem(parser->problems, content->monsters[kind].origin,
                "on_phase needs a next_phase: it belongs to the phase that ends");
    if (phase == kind)
        problem(parser->problems, content->monsters[kind].origin,
                "its phases come round to '%s' again, so it could never die",
                content_id(content, CATALOG_MONSTERS, kind));
}

static void finish_monster(Parser *parser, MonsterKind kind)
{
    MonsterDef *monster = &parser->growing->monsters[kind];
    for (MonsterLevel *level = monster->levels; level < monster->levels + MAX_MONSTER_LEVELS;
         level++) {
        level->skill.element = level->threat.element = level->on_phase.element = monster->element;
        for (Reflex reflex = 0; reflex < REFLEX_COUNT; reflex++)
            level->reflexes[reflex].element = monster->element;
    }
    if (monster->skill_delivery == DELIVER_ITEM)
        problem(parser->problems, monster->origin, "a skill cannot have skill_delivery = item");
    check_phases(parser, kind);
}

static void finish_status(Parser *parser, Status status)
{
    StatusDef *statuses = parser->growing->statuses;
    StatusDef *def = &statuses[status];
    def->on_end.element = def->each_turn.element;
    // Immunity to a status that is included at second hand counts too.
    for (StatusSet pending = def->includes; pending;) {
        const StatusSet further = statuses[set_take(&pending)].includes & ~def->includes;
        pending |= further;
        def->includes |= further;
    }
    if (has_bit(def->includes, status))
        problem(parser->problems, def->origin,
                "'includes' comes round to '%s' again: a status cannot include itself",
                content_id(parser->content, CATALOG_STATUSES, status));
}

static void finish_dungeon(Parser *parser, DungeonDef *dungeon)
{
    // Each warning takes a turn.
    if (dungeon->wind_turns > 0)
        dungeon->wind_turns =
            max_int(dungeon->wind_turns, parser->content->rules.wind_warnings + 1);
    const int room_for = region_capacity(dungeon->width, dungeon->height);
    if (dungeon->regions.low > room_for)
        problem(parser->problems, dungeon->origin, "%d regions do not fit %dx%d, which holds %d",
                dungeon->regions.low, dungeon->width, dungeon->height, room_for);
}

void finish_records(Parser *parser)
{
    Content *content = parser->growing;
    for (ItemKind kind = 0; kind < content_count(content, CATALOG_ITEMS); kind++)
        finish_item(parser, &content->items[kind]);
    for (MonsterKind kind = 0; kind < content_count(content, CATALOG_MONSTERS); kind++)
        finish_monster(parser, kind);
    for (RuneKind kind = 0; kind < content_count(content, CATALOG_RUNES); kind++)
        for (Reflex reflex = 0; reflex < REFLEX_COUNT; reflex++)
            content->runes[kind].reflexes[reflex].element = content->runes[kind].element;
    for (Status status = 0; status < content_count(content, CATALOG_STATUSES); status++)
        finish_status(parser, status);
    for (TrapKind kind = 0; kind < content_count(content, CATALOG_TRAPS); kind++)
        if (content->traps[kind].delivery == DELIVER_ITEM)
            problem(parser->problems, content->traps[kind].origin,
                    "a trap cannot have delivery = item");
    for (DungeonKind kind = 0; kind < content_count(content, CATALOG_DUNGEONS); kind++)
        finish_dungeon(parser, &content->dungeons[kind]);
    if (content_count(content, CATALOG_DUNGEONS) == 0 || content_count(content, CATALOG_LOOKS) == 0)
        problem(parser->problems, (Origin){content->layers[0].folder, 0},
                "dungeons.ini and looks.ini each need at least one section");
}
