#include "tsubomori/session/notices.h"

#include <errno.h>
#include <string.h>

const char *words_error(const Words *words, int error)
{
    static const struct {
        int error;
        Label label;
    } labels[] = {
        {ENOSPC, LABEL_ERROR_FULL},        {EDQUOT, LABEL_ERROR_FULL},
        {EROFS, LABEL_ERROR_READ_ONLY},    {EACCES, LABEL_ERROR_DENIED},
        {EPERM, LABEL_ERROR_DENIED},       {EFBIG, LABEL_ERROR_TOO_LARGE},
        {EIO, LABEL_ERROR_DISK},           {ENOENT, LABEL_ERROR_ABSENT},
        {EWOULDBLOCK, LABEL_ERROR_IN_USE},
    };
    for (int i = 0; i < COUNT_OF(labels); i++)
        if (labels[i].error == error)
            return label_text(words, labels[i].label);
    return strerror(error);
}

Text words_missing(const Words *words, const Missing *missing)
{
    static const Label labels[CATALOG_COUNT + 1] = {
        [CATALOG_MONSTERS] = LABEL_MISSING_MONSTER, [CATALOG_ITEMS] = LABEL_MISSING_ITEM,
        [CATALOG_TRAPS] = LABEL_MISSING_TRAP,       [CATALOG_RUNES] = LABEL_MISSING_RUNE,
        [CATALOG_DUNGEONS] = LABEL_MISSING_DUNGEON, [CATALOG_TERRAINS] = LABEL_MISSING_TERRAIN,
        [CATALOG_STATUSES] = LABEL_MISSING_STATUS,  [CATALOG_MARKS] = LABEL_MISSING_MARK,
        [CATALOG_COUNT] = LABEL_MISSING_MOD};
    Text list = text_of("");
    for (int i = 0; i < missing->count + missing->has_more; i++) {
        text_append(&list, i > 0 ? label_text(words, LABEL_LIST_COMMA) : "");
        notice_add(&list, i < missing->count ? words_label(words, labels[missing->at[i].catalog],
                                                           (Args){.name = missing->at[i].id})
                                             : text_of("..."));
    }
    return list;
}

void notice_add(Text *notice, Text sentence)
{
    // Wide punctuation brings its own space.
    wchar_t last = L'\0';
    for (const char *rest = notice->bytes; *rest;)
        last = string_next(&rest);
    text_append(notice, last && char_width(last) == 1 && sentence.length > 0 ? " " : "");
    text_append(notice, sentence.bytes);
}

Text words_replay_refusal(const Words *words, int error, const ReplayFacts *facts)
{
    static const Label labels[] = {[REPLAY_FOREIGN] = LABEL_REPLAY_FOREIGN,
                                   [REPLAY_NEWER] = LABEL_REPLAY_NEWER,
                                   [REPLAY_NO_START] = LABEL_REPLAY_NO_START};
    if (error)
        return words_label(words, LABEL_REPLAY_UNREADABLE,
                           (Args){.text = words_error(words, error)});
    const bool needs_old_data = facts->result == REPLAY_NO_START && facts->differs_at != NO_TURN;
    return words_label(words, needs_old_data ? LABEL_REPLAY_UNCONVERTED : labels[facts->result],
                       (Args){0});
}
