// Makes sure that every turn of a conversation leads somewhere.
#include "loader.h"

static bool does_something(const TalkDef *talk)
{
    return *talk->text || talk->choices.count > 0 || talk->effect.kind != NO_KIND ||
           talk->gives != NO_KIND || talk->sets != NO_KIND || talk->clears != NO_KIND;
}

static const char *talk_fault(const TalkDef *talk)
{
    if (!does_something(talk))
        return "this talk leads nowhere: give it a text, choices, an effect, or something to give";
    if (talk->wants_item && talk->effect.kind == NO_KIND)
        return "'wants_item' needs an effect to work on the item";
    return NULL;
}

static bool gives_way_to_itself(const Content *content, TalkKind kind)
{
    TalkKind next = content->talks[kind].otherwise;
    for (int left = content_count(content, CATALOG_TALKS);
         left > 0 && next != NO_KIND && next != kind; left--)
        next = content->talks[next].otherwise;
    return next == kind;
}

void finish_talks(Parser *parser)
{
    const Content *content = parser->content;
    for (TalkKind kind = 0; kind < content_count(content, CATALOG_TALKS); kind++) {
        const TalkDef *talk = &content->talks[kind];
        if (talk_fault(talk))
            problem(parser->problems, talk->origin, "%s", talk_fault(talk));
        if (gives_way_to_itself(content, kind))
            problem(parser->problems, talk->origin,
                    "'otherwise' comes round to '%s' again; leave it out of the last greeting",
                    content_id(content, CATALOG_TALKS, kind));
        for (const TalkKind *choice = talk->choices.at;
             choice < talk->choices.at + talk->choices.count; choice++)
            if (!*content->talks[*choice].answer)
                problem(parser->problems, content->talks[*choice].origin,
                        "this is a choice of '%s', so it needs an 'answer': the hero's words",
                        content_id(content, CATALOG_TALKS, kind));
    }
}
