#include "engine/source.h"

enum source_state source_poll(struct source *source, const struct match *match, struct error *err)
{
    const enum source_state state = source->type->poll(source, match, err);
    return state != SOURCE_ERROR && match->status.is_over ? SOURCE_END : state;
}

enum source_state source_step(struct source *source, struct match *match, struct error *err)
{
    const enum source_state state = source_poll(source, match, err);
    if (state == SOURCE_READY)
        match_tick(match, source->type->take(source, match));
    return state;
}

enum source_state source_seek(struct source *source, struct match *match, int64_t tick,
                              struct error *err)
{
    if (source->type->jump)
        source->type->jump(source, match, tick);
    while (match->tick < tick && source_step(source, match, err) == SOURCE_READY)
        continue;
    return source_poll(source, match, err);
}

void source_free(struct source *source)
{
    if (source)
        source->type->destroy(source);
}
