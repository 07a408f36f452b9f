#include "diagonals.h"

bool timing_may_pair(const KeyTiming *timing)
{
    const Key bare = timing->key & KEY_WITHOUT_MODIFIERS;
    return bare >= KEY_UP_ARROW && bare <= KEY_LEFT_ARROW && !timing->repeating &&
           !timing->interrupted;
}

Action diagonal_of(Action a, Action b)
{
    if (!action_has_direction(a) || !action_has_direction(b) ||
        action_family(a) != action_family(b))
        return NO_ACTION;
    const Direction first = action_direction(a);
    for (int side = -1; side <= 1 && !direction_is_diagonal(first); side += 2)
        if (action_direction(b) == direction_turn(first, 2 * side))
            return action_towards(action_family(a), direction_turn(first, side));
    return NO_ACTION;
}
