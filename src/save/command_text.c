// A command as one word: a letter and its arguments.
#include "archive.h"

#include "tsubomori/save/recording.h"

#include <string.h>

enum { MAX_COMMAND_SIZE = 200 };

// By CommandKind. A new kind takes a new letter, and no letter is ever given another meaning.
static const char kind_letters[COMMAND_COUNT + 1] = "msfawgutrdxpkoncvyqhe";

void command_write(const Command *command, Buffer *out)
{
    const CommandParts parts = command_parts(command->kind);
    buffer_append_char(out, kind_letters[command->kind]);
    if (parts.direction)
        buffer_append_number(out, command->direction);
    if (parts.number)
        buffer_printf(out, "%d,%d,", command->number, command->other);
    if (parts.item)
        buffer_printf(out, "%d,%d,", command->item, parts.other ? command->other : NO_ID);
    if (parts.nickname)
        append_escaped(out, command->nickname);
}

static bool take_id(char **rest, ItemId *id)
{
    const char *number = string_split(rest, ",");
    return *rest && string_to_int(number, id);
}

bool command_read(const char *word, size_t size, Command *command)
{
    const char *letter =
        size > 0 && size < MAX_COMMAND_SIZE && word[0] ? strchr(kind_letters, word[0]) : NULL;
    if (!letter)
        return false;
    *command = (Command){.kind = (CommandKind)(letter - kind_letters)};
    char arguments[MAX_COMMAND_SIZE];
    memcpy(arguments, word + 1, size - 1);
    arguments[size - 1] = '\0';

    const CommandParts parts = command_parts(command->kind);
    char *rest = arguments;
    if (parts.direction) {
        if (*rest < '0' || *rest >= '0' + DIR_COUNT)
            return false;
        command->direction = (Direction)(*rest++ - '0');
    }
    if (parts.number && !(take_id(&rest, &command->number) && take_id(&rest, &command->other)))
        return false;
    if (parts.item && !(take_id(&rest, &command->item) && take_id(&rest, &command->other)))
        return false;
    return parts.nickname ? unescape(command->nickname, sizeof command->nickname, rest)
                          : rest == arguments + size - 1;
}
