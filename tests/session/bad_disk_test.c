// This program has its own pwrite(), fsync() and so on, which fail when a test says so.
#include "support/keeping.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>

static struct {
    atomic_int calls;       // that change the disk, so far
    atomic_int first, last; // of those that fail
    atomic_int error;
    atomic_bool only_growth_fails;
    atomic_bool is_full; // so no file can grow
    atomic_bool main_thread_synced;
    enum { LOCAL, NFS, NFS_WITHOUT_LOCKS } kind;
} disk;

static void fail_calls(int first, int last, int error)
{
    disk.calls = 0;
    disk.first = first;
    disk.last = last;
    disk.error = error;
    disk.only_growth_fails = error == ENOSPC;
}

static void mend_disk(void)
{
    fail_calls(0, 0, 0);
}

static bool fails(bool takes_space)
{
    const int call = ++disk.calls;
    if (call < disk.first || call > disk.last || (disk.only_growth_fails && !takes_space))
        return false;
    errno = disk.error;
    return true;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved

// Writes half at a time, so that a failure can tear what is being written.
ssize_t pwrite(int descriptor, const void *bytes, size_t size, off_t offset)
{
    errno = ENOSPC;
    if (disk.is_full && offset + (off_t)size > lseek(descriptor, 0, SEEK_END))
        return -1;
    const size_t part = offset % 2 == 0 ? (size + 1) / 2 | 1 : size;
    return fails(true)
               ? -1
               : syscall(SYS_pwrite64, descriptor, bytes, part < size ? part : size, offset);
}

int fsync(int descriptor)
{
    (void)descriptor;
    if (gettid() == getpid())
        disk.main_thread_synced = true;
    return fails(false) ? -1 : 0;
}

int rename(const char *from, const char *to)
{
    return fails(false) ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path)
{
    return fails(false) ? -1 : unlinkat(AT_FDCWD, path, 0);
}

int mkdir(const char *path, mode_t mode)
{
    return fails(true) ? -1 : mkdirat(AT_FDCWD, path, mode);
}

int ftruncate(int descriptor, off_t size)
{
    return fails(false) ? -1 : (int)syscall(SYS_ftruncate, descriptor, size);
}

int open(const char *path, int flags, ...)
{
    const bool creates = (flags & O_CREAT) && !file_exists(path);
    const bool changes = creates || (flags & O_ACCMODE) != O_RDONLY;
    return changes && fails(creates) ? -1 : openat(AT_FDCWD, path, flags, 0666);
}

// As flock(2) says of NFS.
int flock(int descriptor, int operation)
{
    const int unfit = operation & LOCK_EX ? O_RDONLY : O_WRONLY;
    errno = disk.kind == NFS ? EBADF : ENOLCK;
    if (disk.kind == NFS_WITHOUT_LOCKS ||
        (disk.kind == NFS && (fcntl(descriptor, F_GETFL) & O_ACCMODE) == unfit))
        return -1;
    return (int)syscall(SYS_flock, descriptor, operation);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

enum { SITTINGS = 3, COMMANDS_PER_SITTING = 2, COMMANDS = SITTINGS * COMMANDS_PER_SITTING };

typedef struct {
    const char *worlds[COMMANDS + 1]; // after each number of commands
    int saved;                        // the commands that were said to be safe, or -1
} History;

static History play_and_save(const char *folder)
{
    Run *run = begin_run(folder, 1);
    History history = {{world_text()}, -1};
    for (int played = 1; played <= COMMANDS; played++) {
        play_run(run, 1);
        history.worlds[played] = world_text();
        if (played % COMMANDS_PER_SITTING == 0 && run_save_now(run) == 0)
            history.saved = played;
    }
    run_close(run);
    return history;
}

static void assert_opens_within(const char *folder, const History *history)
{
    if (history->saved < 0 && !latest_run(folder))
        return;
    Text message;
    Run *run = resume_run(folder, &message);
    if (!run)
        fail_msg("%s", message.bytes);
    const int commands = run_notes(run)->commands;
    assert_in_range(commands, max_int(history->saved, 0), COMMANDS);
    assert_string_equal(world_text(), history->worlds[commands]);
    play_run(run, 1);
    assert_int_equal(run_close(run), 0);
    assert_resumes_as(folder, world_text());
    assert_replays_as(only_path(folder, "replays/*"), world_text());
}

// Failing every call from one on leaves what a crash at that moment would.
static void fail_each_call_in_turn(bool for_good,
                                   void (*trial)(const char *folder, int call, int last))
{
    use_data(NULL);
    int call = 0;
    do {
        call++;
        trial(scratch_folder(), call, for_good ? INT_MAX : call);
    } while (disk.error != 0);
    assert_true(call > 10);
}

// Mends the disk, but leaves its error set if the failing call was reached.
static void end_failures(void)
{
    disk.error = disk.calls >= disk.first ? disk.error : 0;
    disk.first = disk.last = 0;
}

static void try_saving(const char *folder, int call, int last)
{
    fail_calls(call, last, EIO);
    const History history = play_and_save(folder);
    end_failures();
    if (call == last)
        assert_int_equal(history.saved, COMMANDS);
    assert_opens_within(folder, &history);
}

TEST(no_single_failure_loses_a_turn)
{
    fail_each_call_in_turn(false, try_saving);
}

TEST(a_disk_that_dies_at_any_call_leaves_a_run_that_opens)
{
    fail_each_call_in_turn(true, try_saving);
}

static void try_finishing(const char *folder, int call, int last)
{
    Run *run = begin_run(folder, 1);
    assert_int_equal(run_save_now(run), 0);
    fail_calls(call, last, EIO);
    give_up(run);
    run_close(run);
    end_failures();
    if (latest_run(folder)) {
        run = resume_run(folder, &(Text){0});
        assert_non_null(run);
        run_step(run, &(Command){.kind = COMMAND_GIVE_UP});
        run_finish(run, "The summary.\n");
        assert_int_equal(run_close(run), 0);
    }
    assert_null(latest_run(folder));
    assert_int_equal(count_scores(folder), 1);
    assert_string_equal(read_file(only_path(folder, "summaries/*")), "The summary.\n");
}

TEST(a_run_leaves_the_list_only_with_its_score_and_summary_kept)
{
    fail_each_call_in_turn(false, try_finishing);
    fail_each_call_in_turn(true, try_finishing);
}

static void limit_file_size(rlim_t size)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static void outlast(int error, bool from_the_start)
{
    const char *folder = scratch_folder();
    game_start(game, 1, kind_of(CATALOG_DUNGEONS, "well"));
    Run *run = run_begin(home_in(folder), (RunNotes){0});
    if (!from_the_start)
        assert_int_equal(run_save_now(run), 0);
    const char *last_good = all_files(folder);

    if (error == EFBIG)
        limit_file_size(0);
    else
        fail_calls(1, INT_MAX, error);
    play_run(run, 10);
    const int saving = run_save_now(run);
    const int trouble = run_trouble(run);
    limit_file_size(RLIM_INFINITY);
    mend_disk();
    assert_int_equal(saving, error);
    assert_int_equal(trouble, error);
    if (!from_the_start)
        assert_string_equal(all_files(folder), last_good);

    play_run(run, 1);
    assert_int_equal(run_save_now(run), 0);
    assert_int_equal(run_trouble(run), 0);
    run_close(run);
    assert_resumes_as(folder, world_text());
    assert_replays_as(only_path(folder, "replays/*"), world_text());
}

TEST(play_goes_on_through_a_full_or_read_only_disk_or_a_size_limit_and_is_saved_afterwards)
{
    use_data(NULL);
    static const int errors[] = {ENOSPC, EROFS, EFBIG};
    for (int i = 0; i < COUNT_OF(errors); i++) {
        outlast(errors[i], false);
        outlast(errors[i], true);
    }
}

TEST(a_run_opens_from_a_read_only_disk)
{
    const char *folder = scratch_folder();
    const History history = play_and_save(folder);
    fail_calls(1, INT_MAX, EROFS);
    Run *run = resume_run(folder, &(Text){0});
    assert_non_null(run);
    play_run(run, 1);
    assert_int_equal(run_close(run), EROFS);
    mend_disk();
    assert_resumes_as(folder, history.worlds[COMMANDS]);
}

TEST(the_thread_that_plays_never_syncs_while_the_run_lives)
{
    disk.main_thread_synced = false;
    play_and_save(scratch_folder());
    assert_false(disk.main_thread_synced);
}

TEST(a_run_is_saved_locked_and_scored_on_nfs)
{
    for (disk.kind = NFS; disk.kind <= NFS_WITHOUT_LOCKS; disk.kind++) {
        const char *folder = scratch_folder();
        assert_int_equal(play_and_save(folder).saved, COMMANDS);
        Run *run = resume_run(folder, &(Text){0});
        if (disk.kind == NFS)
            assert_null(resume_run(folder, &(Text){0}));
        game_start(game, 1, 0);
        give_up(run);
        assert_int_equal(run_close(run), 0);
        assert_int_equal(count_scores(folder), 1);
    }
    disk.kind = LOCAL;
}

TEST(an_ending_on_a_full_disk_is_stored_once_there_is_room)
{
    const char *folder = scratch_folder();
    Run *run = begin_run(folder, 1);
    assert_int_equal(run_save_now(run), 0);
    fail_calls(1, INT_MAX, ENOSPC);
    give_up(run);
    assert_int_equal(run_trouble(run), ENOSPC);
    assert_int_equal(run_save_now(run), ENOSPC);
    mend_disk();
    run_flush(run);
    assert_int_equal(run_trouble(run), 0);
    assert_int_equal(count_scores(folder), 1);
    assert_null(latest_run(folder));
    assert_replays_as(only_path(folder, "replays/*"), world_text());
    assert_int_equal(run_close(run), 0);
}

// The note in the lock is written in place, which a full disk still allows.
TEST(a_death_that_could_not_be_stored_stays_known_however_often_the_run_is_opened)
{
    const char *folder = scratch_folder();
    assert_int_equal(run_close(begin_run(folder, 1)), 0);
    for (int sitting = 0; sitting < 3; sitting++) {
        disk.is_full = sitting < 2;
        Run *run = resume_run(folder, &(Text){0});
        assert_int_equal(run_notes(run)->practice, sitting > 0);
        if (sitting == 0)
            give_up(run);
        run_close(run);
    }
}

RUN_TESTS(
    CASE(a_death_that_could_not_be_stored_stays_known_however_often_the_run_is_opened),
    CASE(no_single_failure_loses_a_turn),
    CASE(a_disk_that_dies_at_any_call_leaves_a_run_that_opens),
    CASE(a_run_leaves_the_list_only_with_its_score_and_summary_kept),
    CASE(play_goes_on_through_a_full_or_read_only_disk_or_a_size_limit_and_is_saved_afterwards),
    CASE(a_run_opens_from_a_read_only_disk),
    CASE(the_thread_that_plays_never_syncs_while_the_run_lives),
    CASE(a_run_is_saved_locked_and_scored_on_nfs),
    CASE(an_ending_on_a_full_disk_is_stored_once_there_is_room))
