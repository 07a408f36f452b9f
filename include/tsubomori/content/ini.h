// Reads an INI file, as people really save one, into sections and entries.
#pragma once

#include "tsubomori/base/problems.h"

#include <stdbool.h>

enum {
    INI_MAX_FILE_SIZE = 4 * 1024 * 1024,
    INI_MAX_LINE_SIZE = 1000, // bytes, without the comment
    INI_MAX_NAME_SIZE = 48,   // of a section or a key
};

typedef struct {
    const char *key; // lower case
    const char *value;
    Origin origin;
    char initial; // of the key, in the case that it was written in
} IniEntry;

// A heading that is repeated in a file continues its section.
typedef struct {
    const char *name; // lower case, without blanks
    Origin origin;
    IniEntry *entries;
    int count;
} IniSection;

typedef struct {
    IniSection *sections;
    int count;
} IniFile;

// Both keep the good lines and report the bad ones. `path` must outlive the result.
IniFile ini_read(const char *path, Arena *arena, Problems *problems);
IniFile ini_read_bytes(const char *path, const char *bytes, size_t size, Arena *arena,
                       Problems *problems);

// Where the comment on a line begins, or its length if it has none.
size_t ini_comment_start(const char *line, size_t length);

// NULL if the section, which may be NULL too, has no such key.
const char *section_value(const IniSection *section, const char *key);
