// keys.ini and the presets. A line replaces its action's keys, and takes them from other actions.
#include "loader.h"

#include <string.h>
#include <strings.h>

// What one file has bound so far.
typedef struct {
    Keymap keymap;
    int lines[ACTION_COUNT];
} FileBindings;

static void report_bad_key(Parser *parser, const char *name, Origin origin)
{
    const char *plus = strrchr(name, '+');
    const char *bare = plus && plus[1] ? plus + 1 : name;
    if (key_parse(bare) != NO_KEY)
        problem(parser->problems, origin, "a terminal cannot send '%s' as a key of its own", name);
    else
        find_or_report(parser->problems, origin, "key", &special_key_names, bare);
}

static void take_key(Content *content, Action action, Key key, Origin origin)
{
    const Action holder = keymap_action(&content->keymap, action_context(action), key);
    if (holder != NO_ACTION)
        content->last_key_taken[holder] = origin;
    keymap_bind(&content->keymap, action, key);
}

// These four are single bytes, which leave no room for a modifier but Alt's Esc in front.
static bool is_sent_as_plain_key(Key key)
{
    const Key bare = key & KEY_WITHOUT_MODIFIERS;
    if (bare == KEY_ESCAPE)
        return key != bare;
    return (bare == KEY_RETURN || bare == KEY_TAB || bare == KEY_RUB_OUT) &&
           key & (WITH_SHIFT | WITH_CONTROL) && key != (KEY_TAB | WITH_SHIFT);
}

static void bind_key(Parser *parser, FileBindings *bound, Action action, const char *name,
                     Origin origin)
{
    const Key key = key_parse(name);
    const Action holder = keymap_action(&bound->keymap, action_context(action), key);
    if (is_sent_as_plain_key(key))
        warn_at(parser, origin,
                arena_printf(parser->scratch, "most terminals cannot tell '%s' from the plain key",
                             name));
    if (key == NO_KEY)
        report_bad_key(parser, name, origin);
    else if (holder != NO_ACTION)
        problem(parser->problems, origin, "the key '%s' is bound twice: to %s on line %d, and here",
                name, content_id(parser->content, CATALOG_ACTIONS, (int)holder),
                bound->lines[holder]);
    else if (!keymap_bind(&bound->keymap, action, key))
        problem(parser->problems, origin, "an action has at most %d keys", MAX_KEYS_PER_ACTION);
    else
        take_key(parser->growing, action, key, origin);
}

// Without quotes, or a comment hard behind it. Gives whether there was such a comment.
static bool tidy_key_name(char **name)
{
    char *comment = **name ? strchr(*name + 1, ';') : NULL;
    const bool commented = comment && !strchr("+\"'", comment[-1]);
    if (commented)
        *comment = '\0';
    *name = string_trim(*name);
    const size_t length = strlen(*name);
    if (length > 2 && strchr("\"'", **name) && (*name)[length - 1] == **name) {
        (*name)[length - 1] = '\0';
        ++*name;
    }
    return commented;
}

// Like string_split(), but a comma in quotes is the key of that name.
static char *take_key_name(char **rest)
{
    char *start = *rest ? *rest + strspn(*rest, " ") : NULL;
    if (!start || (strncmp(start, "\",\"", 3) != 0 && strncmp(start, "','", 3) != 0))
        return string_split(rest, ",");
    start[1] = ' ';
    char *name = string_split(rest, ",");
    start[1] = ',';
    return name;
}

static void load_binding(Parser *parser, FileBindings *bound, KeyContext context,
                         const IniEntry *entry)
{
    const int found = find_or_report(parser->problems, entry->origin, "action",
                                     &parser->content->ids[CATALOG_ACTIONS], entry->key);
    if (found == NO_NAME)
        return;
    const Action action = (Action)found;
    if (action_context(action) != context) {
        problem(parser->problems, entry->origin, "%s belongs under [%s]", entry->key,
                context_names.at[action_context(action)]);
        return;
    }
    if (bound->lines[action])
        problem(parser->problems, entry->origin, "%s is set twice; list its keys on line %d",
                entry->key, bound->lines[action]);
    bound->lines[action] = entry->origin.line;

    keymap_clear(&parser->growing->keymap, action);
    parser->growing->last_key_taken[action] = (Origin){0};
    Text list = text_of(entry->value);
    char *rest = list.bytes;
    for (char *name = take_key_name(&rest); name; name = take_key_name(&rest)) {
        rest = tidy_key_name(&name) ? NULL : rest;
        if (!*name && rest)
            problem(parser->problems, entry->origin, "a key is missing; write ',' as 'comma'");
        else if (!*name && *entry->value)
            warn_at(parser, entry->origin,
                    "the list ends in a comma; write ',' as 'comma', and ';' as 'semicolon'");
        else if (*name && strcasecmp(name, "none") != 0)
            bind_key(parser, bound, action, name, entry->origin);
    }
    if (!*entry->value)
        problem(parser->problems, entry->origin,
                "%s has no keys; write 'none' to unbind it, or 'semicolon' for ';'", entry->key);
}

void load_keys(Parser *parser, const IniFile *file)
{
    FileBindings bound = {0};
    for (int s = 0; s < file->count; s++) {
        const IniSection *section = &file->sections[s];
        const int context = find_or_report(parser->problems, section->origin, "section",
                                           &context_names, section->name);
        for (int i = 0; context != NO_NAME && i < section->count; i++)
            load_binding(parser, &bound, (KeyContext)context, &section->entries[i]);
    }
}
