// Lua matches patterns in C, where the instruction hook cannot stop it. So a match is charged
// beforehand for the most steps that it could take: the ways of reaching each item of the pattern
// at each place in the subject, added up.
#include "host.h"

#include <limits.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t size;
} Span;

typedef enum {
    ITEM_EMPTY,   // a capture's bracket, or a frontier
    ITEM_CLASS,   // one character, perhaps with a quantifier
    ITEM_STRETCH, // a balanced pair or an earlier capture, of any length
} ItemType;

typedef struct {
    ItemType type;
    Span class;
    char quantifier; // or NUL
} PatternItem;

// The length of the escape, set or single character at the start. It may pass the end.
static size_t class_size(Span rest)
{
    if (rest.bytes[0] != '[')
        return rest.bytes[0] == '%' ? 2 : 1;
    const size_t first = rest.bytes[1] == '^' ? 2 : 1;
    size_t i = first;
    while (i < rest.size && (i == first || rest.bytes[i] != ']'))
        i += rest.bytes[i] == '%' ? 2 : 1;
    return i + 1;
}

static void skip(Span *span, size_t size)
{
    size = size < span->size ? size : span->size;
    *span = (Span){span->bytes + size, span->size - size};
}

static PatternItem take_item(Span *rest)
{
    const char first = rest->bytes[0];
    const char escaped = (char)(first == '%' ? rest->bytes[1] : '\0');
    if (first == '(' || first == ')') {
        skip(rest, 1);
        return (PatternItem){ITEM_EMPTY};
    }
    if (escaped == 'b' || (escaped >= '0' && escaped <= '9')) {
        skip(rest, escaped == 'b' ? 4 : 2);
        return (PatternItem){ITEM_STRETCH};
    }
    skip(rest, escaped == 'f' ? 2 : 0);
    PatternItem item = {escaped == 'f' ? ITEM_EMPTY : ITEM_CLASS, *rest};
    skip(rest, rest->size > 0 ? class_size(*rest) : 0);
    item.class.size -= rest->size;
    if (item.type == ITEM_CLASS && rest->size > 0 && *rest->bytes && strchr("*+-?", *rest->bytes)) {
        item.quantifier = *rest->bytes;
        skip(rest, 1);
    }
    return item;
}

typedef enum { UNASKED, OUTSIDE, INSIDE } Membership;

// Lua's own matcher says what a class holds. It is the second upvalue of the running function.
static bool class_holds(lua_State *lua, Span class, char character, uint8_t *answers)
{
    if (class.size == 1)
        return class.bytes[0] == '.' || class.bytes[0] == character;
    uint8_t *answer = &answers[(unsigned char)character];
    if (*answer == UNASKED) {
        charge(lua, (long)class.size);
        lua_pushvalue(lua, lua_upvalueindex(2));
        lua_pushlstring(lua, &character, 1);
        lua_pushlstring(lua, class.bytes, class.size);
        lua_call(lua, 2, 1);
        *answer = lua_isnil(lua, -1) ? OUTSIDE : INSIDE;
        lua_pop(lua, 1);
    }
    return *answer == INSIDE;
}

// Turns the ways of reaching each place before the item into those after it. Gives the steps.
static double pass_item(lua_State *lua, PatternItem item, Span subject, double *ways)
{
    uint8_t answers[UCHAR_MAX + 1] = {UNASKED};
    const bool repeats = item.type == ITEM_STRETCH || (item.quantifier && item.quantifier != '?');
    const bool optional = item.type == ITEM_STRETCH || (item.quantifier && item.quantifier != '+');
    double steps = 0;
    double carried = 0; // the ways that have just taken the character before
    for (size_t at = 0; at <= subject.size; at++) {
        const double arriving = ways[at];
        ways[at] = carried + (optional ? arriving : 0);
        carried = arriving + (repeats ? carried : 0);
        steps += carried;
        if (at < subject.size && carried > 0 && item.type == ITEM_CLASS &&
            !class_holds(lua, item.class, subject.bytes[at], answers))
            carried = 0;
    }
    return steps * (item.class.size > 2 ? (double)item.class.size : 1);
}

void charge_for_match(lua_State *lua, bool may_be_anchored)
{
    Span subject;
    Span pattern;
    subject.bytes = luaL_checklstring(lua, 1, &subject.size);
    pattern.bytes = luaL_checklstring(lua, 2, &pattern.size);
    const bool anchored = may_be_anchored && pattern.bytes[0] == '^';
    skip(&pattern, anchored);
    double *ways = lua_newuserdatauv(lua, (subject.size + 1) * sizeof *ways, 0);
    for (size_t at = 0; at <= subject.size; at++)
        ways[at] = at == 0 || !anchored;
    while (pattern.size > 0) {
        const PatternItem item = take_item(&pattern);
        double steps = 0;
        for (size_t at = 0; at <= subject.size && item.type == ITEM_EMPTY; at++)
            steps += ways[at] * (double)(item.class.size + 1);
        steps += item.type == ITEM_EMPTY ? 0 : pass_item(lua, item, subject, ways);
        charge_steps(lua, steps + (double)subject.size);
    }
    lua_pop(lua, 1);
}
