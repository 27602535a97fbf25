#include "engine/course.h"

#include "engine/match.h"

const struct builtin *course_next_level(const struct mode *mode, const struct builtin *previous)
{
    const struct builtin *first = mode->play_level ? builtin_find(mode->name, mode->play_level)
                                                   : builtin_next(mode->name, NULL);
    if (!previous)
        return first;
    const struct builtin *next = builtin_next(mode->name, previous);
    if (!next)
        next = builtin_next(mode->name, NULL);
    return next == first ? NULL : next;
}

struct options *course_options(const struct mode *mode)
{
    struct options *options = launch_options(mode);
    if (options_find(options, "play"))
        options_set_number(options, "play", 1, FROM_USER);
    return options;
}

bool course_has_medals(const struct launch *launch)
{
    struct error ignored;
    struct match match;
    if (!launch_is_game(launch) || !match_begin(&match, launch, &ignored))
        return false;
    const bool has_medals = medals_exist(&match.medals);
    match_end(&match);
    return has_medals;
}

/* The files that were named for one level are not for the next. */
static struct options *options_without_paths(const struct launch *launch)
{
    struct options *options = options_copy(launch->given);
    for (size_t i = 0; i < options_count(options); i++)
        if (options_spec_at(options, i)->kind == OPTION_PATH)
            options_unset(options, options_spec_at(options, i)->name);
    return options;
}

struct launch *course_open_next(const struct launch *launch)
{
    const bool needs_medals = course_has_medals(launch);
    const struct builtin *level = launch->subject.level.bytes ? NULL : launch->level;
    while (level && (level = builtin_next(launch->mode->name, level))) {
        struct error ignored;
        struct launch *next =
            launch_open_level(launch->mode, level, options_without_paths(launch), &ignored);
        if (next && next->subject.game == launch->subject.game &&
            (!needs_medals || course_has_medals(next)))
            return next;
        launch_close(next);
    }
    return NULL;
}

static struct options *daily_options(const struct mode *mode, uint64_t seed)
{
    struct options *options = course_options(mode);
    if (options_find(options, "seed"))
        options_set_number(options, "seed", (double)seed, FROM_USER);
    return options;
}

/* Opens the first level that has medals, starting at an index that the seed picks. */
static struct launch *open_in_turn(const struct mode *mode, uint64_t seed, struct error *err)
{
    uint64_t count = 0;
    for (const struct builtin *level = NULL; (level = course_next_level(mode, level));)
        count++;
    for (uint64_t tried = 0; tried < count; tried++) {
        const struct builtin *level = course_next_level(mode, NULL);
        for (uint64_t skipped = 0; skipped < (seed + tried) % count; skipped++)
            level = course_next_level(mode, level);
        struct launch *launch = launch_open_level(mode, level, daily_options(mode, seed), err);
        if (launch && course_has_medals(launch))
            return launch;
        launch_close(launch);
    }
    error_set(err, "%s has no daily course", mode->name);
    return NULL;
}

/* A mode names its game only when it opens a level, so this opens the first. */
static const struct game *game_of(const struct mode *mode)
{
    struct error ignored;
    const struct builtin *first = course_next_level(mode, NULL);
    struct launch *launch =
        first ? launch_open_level(mode, first, course_options(mode), &ignored) : NULL;
    const struct game *game = launch ? launch->subject.game : NULL;
    launch_close(launch);
    return game;
}

struct launch *course_open_daily(const struct mode *mode, uint64_t seed, struct error *err)
{
    const struct game *game = game_of(mode);
    if (!game || !game->choose_daily)
        return open_in_turn(mode, seed, err);
    struct options *options = daily_options(mode, seed);
    const char *level = game->choose_daily(options, seed);
    return launch_open_level(mode, level ? builtin_find(mode->name, level) : NULL, options, err);
}
