#include "tsubomori/content/keys.h"

#include <string.h>
#include <strings.h>

const Names context_names = NAMES("keys", "menu", "item", "replay");

// In the order of SpecialKey, then the characters that an INI file or a list would misread.
const Names special_key_names =
    NAMES("up", "right", "down", "left", "home", "end", "pageup", "pagedown", "center", "enter",
          "esc", "tab", "backspace", "insert", "delete", "f1", "f2", "f3", "f4", "f5", "f6", "f7",
          "f8", "f9", "f10", "f11", "f12", "space", "comma", "semicolon", "hash");
static const char named_characters[] = " ,;#";
enum { SPECIAL_KEYS = KEY_FUNCTION_12 - KEY_UP_ARROW + 1 };

static const struct {
    const char *prefix;
    Key flag;
} modifiers[] = {
    {"ctrl", WITH_CONTROL}, {"alt", WITH_ALT}, {"shift", WITH_SHIFT}, {"control", WITH_CONTROL}};
enum { WRITTEN_MODIFIERS = 3 };

static Key parse_bare_key(const char *name)
{
    const char *rest = name;
    const wchar_t character = *rest ? string_next(&rest) : L'\0';
    if (!*rest)
        return (Key)character;
    const int index = names_find_loosely(&special_key_names, name);
    if (index == NO_NAME)
        return NO_KEY;
    return index < SPECIAL_KEYS ? (Key)(KEY_UP_ARROW + index)
                                : (Key)named_characters[index - SPECIAL_KEYS];
}

// Moves past one "ctrl+" or the like, and gives its flag or 0.
static Key take_modifier(const char **name)
{
    for (int i = 0; i < COUNT_OF(modifiers); i++) {
        const size_t length = strlen(modifiers[i].prefix);
        if (strncasecmp(*name, modifiers[i].prefix, length) != 0)
            continue;
        const char *plus = *name + length + strspn(*name + length, " ");
        if (*plus == '+' || *plus == '-') {
            *name = plus + 1 + strspn(plus + 1, " ");
            return modifiers[i].flag;
        }
    }
    return 0;
}

// Gives the key as a terminal reports it, or NO_KEY where a terminal cannot.
static Key modified_character(char character, Key flags)
{
    const char lower = ascii_lower(character);
    if (lower < 'a' || lower > 'z' || (flags & WITH_CONTROL && flags & WITH_SHIFT))
        return flags == WITH_ALT ? (Key)character | flags : NO_KEY;
    if (flags & WITH_SHIFT)
        return (Key)ascii_upper(character) | (flags & WITH_ALT);
    if (!(flags & WITH_CONTROL))
        return (Key)character | flags;
    // Terminals send these four as Backspace, Tab and Enter.
    return strchr("hijm", lower) ? NO_KEY : (Key)lower | flags;
}

Key key_parse(const char *name)
{
    // A name may have been typed in full-width letters, but a lone character is itself.
    const char *second = name;
    const Text folded =
        *name && string_next(&second) && *second ? text_compatible(name) : text_of(name);
    name = folded.bytes;
    Key flags = 0;
    for (Key flag = take_modifier(&name); flag; flag = take_modifier(&name))
        flags |= flag;
    const Key bare = parse_bare_key(name);
    if (bare == NO_KEY || flags == 0)
        return bare;
    if (bare >= KEY_UP_ARROW)
        return bare | flags;
    return bare < 0x80 ? modified_character((char)bare, flags) : NO_KEY;
}

Text key_to_text(Key key)
{
    Text name = text_of("");
    for (int i = 0; i < WRITTEN_MODIFIERS; i++)
        if (key & modifiers[i].flag)
            text_appendf(&name, "%s+", modifiers[i].prefix);
    const Key bare = key & KEY_WITHOUT_MODIFIERS;
    const char *named = bare && bare < 0x80 ? strchr(named_characters, (int)bare) : NULL;
    if (bare >= KEY_UP_ARROW)
        text_append(&name, special_key_names.at[bare - KEY_UP_ARROW]);
    else if (named)
        text_append(&name, special_key_names.at[SPECIAL_KEYS + (named - named_characters)]);
    else if (bare)
        text_append_char(&name, (wchar_t)bare);
    return name;
}

KeyContext action_context(Action action)
{
    if (action < ACTION_UP)
        return CONTEXT_PLAY;
    if (action < ACTION_USE_ITEM)
        return CONTEXT_MENU;
    return action < ACTION_PAUSE ? CONTEXT_ITEM : CONTEXT_REPLAY;
}

int keymap_key_count(const Keymap *keymap, Action action)
{
    int count = 0;
    while (count < MAX_KEYS_PER_ACTION && keymap->keys[action][count] != NO_KEY)
        count++;
    return count;
}

Action keymap_action(const Keymap *keymap, KeyContext context, Key key)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < MAX_KEYS_PER_ACTION && keymap->keys[action][i] != NO_KEY; i++)
            if (keymap->keys[action][i] == key && action_context(action) == context)
                return action;
    return NO_ACTION;
}

static void unbind(Keymap *keymap, Action action, Key key)
{
    Key *keys = keymap->keys[action];
    int kept = 0;
    for (int i = 0; i < MAX_KEYS_PER_ACTION; i++) {
        const Key candidate = keys[i];
        keys[i] = NO_KEY;
        if (candidate != key)
            keys[kept++] = candidate;
    }
}

bool keymap_bind(Keymap *keymap, Action action, Key key)
{
    const Action holder = keymap_action(keymap, action_context(action), key);
    if (holder == action)
        return true;
    const int count = keymap_key_count(keymap, action);
    if (count == MAX_KEYS_PER_ACTION)
        return false;
    if (holder != NO_ACTION)
        unbind(keymap, holder, key);
    keymap->keys[action][count] = key;
    return true;
}

void keymap_clear(Keymap *keymap, Action action)
{
    memset(keymap->keys[action], 0, sizeof keymap->keys[action]);
}
