// The input is a replay, read as it is and then with every checksum mended.
#include "harness.h"

#include "../../src/save/replay_format.h"
#include "tsubomori/app/disk.h"
#include "tsubomori/ui/ui.h"

#include <inttypes.h>
#include <string.h>

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

typedef struct {
    Buffer text;
    size_t block_start;
    bool in_block, in_rules, in_format_2;
    uint64_t rules;
    int commands;
} Mender;

static void mend_line(Mender *mender, const char *line, size_t size)
{
    Buffer *text = &mender->text;
    const bool opens_chapter = starts_with(line, CHAPTER_LINE);
    if (opens_chapter || starts_with(line, RULES_LINE) ||
        (!mender->in_block && starts_with(line, "tsubomori-save"))) {
        mender->block_start = text->size;
        mender->in_block = true;
        mender->in_rules = starts_with(line, RULES_LINE);
        mender->in_format_2 |= opens_chapter;
    }
    if (opens_chapter) {
        buffer_printf(text, CHAPTER_LINE " commands=%d rules=%" PRIu64 "\n", mender->commands,
                      mender->rules);
    } else if (starts_with(line, CHECK_LINE_START)) {
        const uint64_t check = snapshot_seal(text, mender->block_start);
        mender->rules = mender->in_rules ? check : mender->rules;
        mender->in_block = false;
    } else if (mender->in_format_2 && !mender->in_block && size > LINE_CHECK_SIZE + 1) {
        size -= LINE_CHECK_SIZE + 1;
        buffer_append(text, line, size);
        buffer_printf(text, " %.*s\n", LINE_CHECK_SIZE,
                      line_check(line, size, ++mender->commands).letters);
    } else {
        buffer_printf(text, "%.*s\n", (int)size, line);
    }
}

static Buffer mended(const char *rest)
{
    Mender mender = {0};
    buffer_clear(&mender.text);
    while (*rest) {
        const size_t size = strcspn(rest, "\n");
        mend_line(&mender, rest, size);
        rest += size + (rest[size] == '\n');
    }
    return mender.text;
}

// Through the real screens, since what is drawn comes from the file too.
static void watch(Session *session)
{
    Ui *ui = ui_create(&(UiConfig){session, session->words.content->settings, true, 256});
    ui_watch(ui);
    Canvas canvas = {0};
    canvas_resize(&canvas, 80, 24);
    Milliseconds now = 0;
    for (const char *key = "llllllvlllvjhlk"; *key; key++) {
        ui_input(ui, &(Input){INPUT_KEY, (Key)*key, .time = now += 1000});
        ui_draw(ui, &canvas);
    }
    canvas_free(&canvas);
    ui_destroy(ui);
}

static void try_everything(Game *game, Buffer bytes)
{
    const ReplaySource source = {.after = bytes};
    JournalEnd end = journal_read_end(&source, game, NULL);
    arena_free(&end.arena);
    const Storage nowhere = disk_storage(NULL);
    Session *session = session_create((RunHome){game, &nowhere, &system_clock}, &nowhere);
    if (session_watch(session, source, &(Text){0})) {
        watch(session);
        Problems changes = {0};
        replay_verify(session->replay, game, &changes);
        problems_free(&changes);
        if (session_take_over(session))
            play_on(game);
    }
    session_destroy(session);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Buffer input = copy_of(bytes, size);
    try_everything(sample_game(), mended(input.bytes));
    try_everything(sample_game(), input);
    return 0;
}
