// A floor's quest, the conversation, and the tiles that are about to be struck.
#include "world_archive.h"

#include <limits.h>

static const Names answer_names = NAMES("talk", "stay", "follow", "swap");

static void archive_quest(Archive *archive, Quest *quest)
{
    static const char *const scenes[SCENE_COUNT] = {"opening", "ending", "defeat"};
    if (!archive_optional(archive, "quest", &quest->exists))
        return;
    Objective *objective = &quest->objective;
    archive_bool(archive, "by_stairs", &objective->by_stairs);
    archive_bool(archive, "by_clearing", &objective->by_clearing);
    archive_optional_id(archive, "slay", &objective->slay, CATALOG_MONSTERS);
    archive_optional_id(archive, "protect", &objective->protect, CATALOG_MONSTERS);
    archive_optional_id(archive, "find", &objective->find, CATALOG_ITEMS);
    archive_int(archive, "win_after", &objective->win_after, 0, INT_MAX / 2);
    archive_int(archive, "lose_after", &objective->lose_after, 0, INT_MAX / 2);
    archive_bool(archive, "scored", &objective->scored);
    archive_end(archive);
    // A line each, since together they could pass the limit of one.
    for (StoryScene scene = 0; scene < SCENE_COUNT; scene++) {
        archive_require(archive, scenes[scene]);
        archive_text(archive, "text", quest->scenes[scene], sizeof quest->scenes[scene]);
        if (archive_is_reading(archive))
            string_copy(quest->scenes[scene], sizeof quest->scenes[scene],
                        text_printable(quest->scenes[scene]).bytes);
        archive_end(archive);
    }
}

// One that offers a talk which is gone is over, as if the hero had walked away.
static void archive_conversation(Archive *archive, Conversation *conversation)
{
    bool is_open = conversation->speaker != NO_ID;
    if (!archive_optional(archive, "conversation", &is_open))
        return;
    archive_int(archive, "speaker", &conversation->speaker, HERO_ID + 1, INT_MAX);
    archive_id(archive, "talk", &conversation->talk, CATALOG_TALKS, false);
    archive_end(archive);
    bool is_whole = true;
    for (int i = 0; archive_element(archive, "answer", i, &conversation->answer_count, MAX_OFFERED);
         i++) {
        Answer *answer = &conversation->answers[i];
        answer->type =
            (AnswerType)archive_choice(archive, "type", (int)answer->type, &answer_names);
        archive_id(archive, "talk", &answer->talk, CATALOG_TALKS, false);
        is_whole &= answer->type != ANSWER_TALK || answer->talk != NO_KIND;
        archive_end(archive);
    }
    if (!is_whole)
        *conversation = (Conversation){0};
}

static void archive_threats(Archive *archive, World *world)
{
    for (int i = 0; archive_element(archive, "threat", i, &world->threat_count, MAX_THREATS); i++) {
        archive_point(archive, "", &world->threats[i].at, floor_interior(&world->floor));
        archive_int(archive, "by", &world->threats[i].by, HERO_ID + 1, INT_MAX);
        archive_int(archive, "due", &world->threats[i].due, 0, 1);
        archive_end(archive);
    }
}

void archive_story(Archive *archive, World *world)
{
    if (archive_part(archive, PART_QUEST, &world->quest, world->quest.exists ? sizeof(Quest) : 0))
        archive_quest(archive, &world->quest);
    if (archive_part(archive, PART_CONVERSATION, &world->conversation, sizeof(Conversation)))
        archive_conversation(archive, &world->conversation);
    if (archive_part(archive, PART_THREATS, world->threats,
                     (size_t)world->threat_count * sizeof(Threat)))
        archive_threats(archive, world);
}
