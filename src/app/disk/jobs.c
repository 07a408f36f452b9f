// Background work, on a thread that lives only as long as the job.
#include "posix.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

struct StorageJob {
    pthread_t thread;
    void (*work)(void *argument);
    void *argument;
};

static void *run_job(void *argument)
{
    const StorageJob *job = argument;
    job->work(job->argument);
    return NULL;
}

StorageJob *job_start(void (*work)(void *argument), void *argument)
{
    StorageJob *job = allocate(sizeof *job);
    *job = (StorageJob){.work = work, .argument = argument};
    // Signals are for the thread that waits on the keyboard.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(&job->thread, NULL, run_job, job) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (started)
        return job;
    free(job);
    work(argument);
    return NULL;
}

void job_wait(StorageJob *job)
{
    if (job)
        pthread_join(job->thread, NULL);
    free(job);
}
