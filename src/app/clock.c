#include "tsubomori/app/disk.h"

#include <time.h>
#include <unistd.h>

static uint64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    return (uint64_t)time.tv_sec * 1000 + (uint64_t)time.tv_nsec / 1000000;
}

static int utc_date(void)
{
    const time_t seconds = time(NULL);
    struct tm date;
    gmtime_r(&seconds, &date);
    return (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}

static void name_run(char id[RUN_ID_SIZE])
{
    struct timespec time;
    struct tm local;
    clock_gettime(CLOCK_REALTIME, &time);
    const size_t length =
        strftime(id, RUN_ID_SIZE, "%Y%m%d-%H%M%S", localtime_r(&time.tv_sec, &local));
    snprintf(id + length, RUN_ID_SIZE - length, "-%06ld-%d", time.tv_nsec / 1000, (int)getpid());
}

const Clock system_clock = {now, utc_date, name_run};
