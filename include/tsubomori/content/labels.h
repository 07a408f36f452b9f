// The screens' texts. They are in labels.ini, under the same names in lower case.
#pragma once

// clang-format off
#define LABELS(X) \
    X(HERO_NAME) X(YOU) X(SOMETHING) X(THE) X(NO_KEY) X(ITEM_NICKNAMED) X(ITEM_GOLD) \
    X(ITEM_STACK) X(ITEM_CHARGES) X(ITEM_POT) X(CAUSE_HUNGER) X(CAUSE_POISON) X(CAUSE_WIND) \
    X(CAUSE_OTHER) X(FATE_PLAYING) X(FATE_WON) X(FATE_DIED) X(FATE_GAVE_UP) X(STOP_NO_WAY) \
    X(STOP_EXPLORED) X(STOP_RESTED) X(STOP_CONFUSED) X(STOP_TRAP_AHEAD) X(STOP_MONSTER_SEEN) \
    X(STOP_MONSTER_NEAR) X(STOP_DAMAGE) X(STOP_TRAP) X(STOP_STATUS) X(STOP_HUNGER) X(STOP_ALARM) \
    X(NOBODY_IN_LINE)
// clang-format on

typedef enum {
#define AS_ENUM(name) LABEL_##name,
    LABELS(AS_ENUM)
#undef AS_ENUM
        LABEL_COUNT
} Label;
