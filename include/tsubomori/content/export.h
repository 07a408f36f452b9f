// The definitions that the screens draw on, as plain text. A replay keeps them, so that it can be
// shown whatever becomes of the data.
#pragma once

#include "tsubomori/content/content.h"
#include "tsubomori/content/ini.h"

// A section "GROUP.ID" for each thing, with its keys as a data file writes them. A key that is left
// out is as in "GROUP.*". Of spawn tables there is only a hash.
IniFile content_export(const Content *content, Arena *arena);

// For the exporter's own additions: a section with one key.
void export_add(IniFile *exported, Arena *arena, const char *section, const char *key,
                const char *value);

// Content with just the exported things, good for showing a game but not for playing one. What the
// export does not say is as in `today`, which must outlive the result; so are the texts, unless
// `same_language`. NULL if nothing could be shown with it.
Content *content_import(const IniFile *exported, const Content *today, bool same_language);

// Adds a line for each difference that could alter play.
void export_compare(const IniFile *then, const IniFile *now, Problems *differences);
