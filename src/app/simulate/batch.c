#include "batch.h"

#include <pthread.h>

// How far a thread may run ahead of the slowest game. It bounds the memory in use.
enum { SLOTS_PER_JOB = 16 };

typedef struct {
    bool ready;
    Trial trials[MAX_SIDES];
} Slot;

typedef struct {
    const Batch *batch;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Slot *slots; // a ring
    int slot_count;
    int claimed, delivered;
    bool stopping;
} Queue;

// The number of the next game to play, or -1. The lock is held.
static int claim(Queue *queue)
{
    while (!queue->stopping && queue->claimed - queue->delivered == queue->slot_count)
        pthread_cond_wait(&queue->changed, &queue->lock);
    return queue->stopping || queue->claimed == queue->batch->games ? -1 : queue->claimed++;
}

// The lock is held.
static void deliver(Queue *queue)
{
    while (!queue->stopping) {
        Slot *slot = &queue->slots[queue->delivered % queue->slot_count];
        if (!slot->ready)
            break;
        slot->ready = false;
        queue->delivered++;
        queue->stopping = !queue->batch->receive(queue->batch->receiver, slot->trials);
    }
    pthread_cond_broadcast(&queue->changed);
}

static bool play_sides(const Batch *batch, int game, Trial *trials)
{
    for (int side = 0; side < batch->side_count; side++)
        if (!trial_play(&trials[side], &batch->sides[side], batch->first_seed + (uint64_t)game))
            return false;
    return true;
}

static void *work(void *shared)
{
    Queue *queue = shared;
    pthread_mutex_lock(&queue->lock);
    for (int game = claim(queue); game >= 0; game = claim(queue)) {
        Slot *slot = &queue->slots[game % queue->slot_count];
        pthread_mutex_unlock(&queue->lock);
        const bool finished = play_sides(queue->batch, game, slot->trials);
        pthread_mutex_lock(&queue->lock);
        slot->ready = finished;
        queue->stopping |= !finished;
        deliver(queue);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

void batch_run(const Batch *batch)
{
    const int jobs = min_int(batch->jobs, batch->games);
    Queue queue = {batch, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
                   .slot_count = jobs * SLOTS_PER_JOB};
    queue.slots = allocate((size_t)queue.slot_count * sizeof *queue.slots);
    pthread_t *threads = allocate((size_t)jobs * sizeof *threads);
    // This thread works too, so the batch is played even if no other can be started.
    int started = 0;
    while (started < jobs - 1 && pthread_create(&threads[started], NULL, work, &queue) == 0)
        started++;
    work(&queue);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    free(threads);
    free(queue.slots);
}
