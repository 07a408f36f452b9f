// What the loading of texts and the audit of translations share.
#pragma once

#include "loader.h"

#include "tsubomori/base/text.h"

enum { TEXT_GROUPS = 15 };

typedef struct {
    RecordGroup at[TEXT_GROUPS];
    const char *names[TEXT_GROUPS];
} TextGroups;

// A text that some entry names.
typedef struct {
    const Field *field; // NULL if there is no such text
    void *record;
} TextSlot;

TextGroups text_groups(const Content *content);

// [language], which holds a language's own settings rather than texts.
bool is_language_section(const IniSection *section);

// Each reports what it does not find. With `stale`, an unknown id is only a warning there.
const RecordGroup *find_text_group(Parser *parser, TextGroups *groups, const IniSection *section);
TextSlot find_text_slot(Parser *parser, const RecordGroup *group, const IniEntry *entry,
                        Problems *stale);

// For a monster's list of names, the first.
const char *slot_text(TextSlot slot);
bool slot_is_reworded_after(const Content *content, TextSlot slot, const Layer *layer);

// "group/id", for a key that is an id or "id.field".
Text text_name(const char *group, const char *key);
