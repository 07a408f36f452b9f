// What export.c, import.c and export_compare.c share.
#pragma once

#include "loader.h"

#include "tsubomori/content/export.h"

#define DEFAULTS_ID "*"
#define NO_TEXT "none"

typedef struct {
    RecordGroup records;
    Catalog catalog;   // CATALOG_COUNT where the game fixes the ids
    bool has_defaults; // in a spare record after the last
    bool is_wording;   // none of it bears on play
} ExportGroup;

enum { EXPORT_GROUPS = 18 };

typedef struct {
    ExportGroup at[EXPORT_GROUPS];
} ExportGroups;

ExportGroups export_groups(const Content *content);

// The group that a section belongs to, or NULL. Sets *id to the rest of its name.
const ExportGroup *export_group_of(const ExportGroups *groups, const char *section,
                                   const char **id);
