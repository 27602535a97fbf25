#include "engine/launch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/rng.h"
#include "base/suggest.h"
#include "engine/cabinet/runner.h"
#include "engine/picture.h"
#include "engine/viewer.h"

struct options *launch_options(const struct mode *mode)
{
    struct options *options = options_new();
    for (const struct option_spec *const *table = mode->options; table && *table; table++)
        options_add_table(options, *table);
    options_add_table(options, general_options);
    return options;
}

static bool wants_to_play(const struct options *options)
{
    return options_is_on(options, "play") || options_is_on(options, "bot");
}

static bool refuse_level(const struct mode *mode, const char *operand, struct error *err)
{
    struct suggestion nearest = suggestion_for(operand);
    for (const struct builtin *level = builtin_next(mode->name, NULL); level;
         level = builtin_next(mode->name, level))
        suggestion_consider(&nearest, level->name);
    if (nearest.best)
        return error_set(err, "%s: no such file or built-in level; did you mean '%s'?", operand,
                         nearest.best);
    return error_set(err,
                     "%s: no such file or built-in level; 'cellcade %s --list' names the levels",
                     operand, mode->name);
}

static bool load_operand(struct launch *launch, const char *operand, const struct session *session,
                         struct error *err)
{
    const struct mode *mode = launch->mode;
    struct input *input = &launch->inputs[launch->input_count];
    const struct builtin *builtin = builtin_find(mode->name, operand);
    if (!session->is_kiosk) {
        struct stat status;
        const bool exists = stat(operand, &status) == 0;
        const bool is_missing = !exists && errno == ENOENT && strcmp(operand, "-") != 0;
        const bool is_level = builtin && (!exists || S_ISDIR(status.st_mode));
        if (!is_level && !(is_missing && builtin_next(mode->name, NULL)))
            return input_load(input, operand, err);
    }
    if (!builtin && session->is_kiosk)
        return error_set(err, "%s: not a built-in level, and --kiosk opens no files", operand);
    if (!builtin)
        return refuse_level(mode, operand, err);
    *input = builtin_input(builtin);
    launch->level = builtin;
    return true;
}

static bool load_inputs(struct launch *launch, const char *const *operands, size_t count,
                        const struct session *session, struct error *err)
{
    const struct mode *mode = launch->mode;
    if (count < mode->least_operands)
        return error_set(err, "%s: an operand is missing; write 'cellcade %s %s'", mode->name,
                         mode->name, mode->operands);
    if (count > mode->most_operands)
        return error_set(err, "%s: '%s' is one operand too many; see 'cellcade %s --help'",
                         mode->name, operands[mode->most_operands], mode->name);

    launch->inputs = memory_new(count + 1, sizeof *launch->inputs);
    for (; launch->input_count < count; launch->input_count++)
        if (!load_operand(launch, operands[launch->input_count], session, err))
            return false;
    const struct builtin *example = mode->play_level && wants_to_play(launch->options)
                                        ? builtin_find(mode->name, mode->play_level)
                                        : builtin_next(mode->name, NULL);
    const bool is_replaced =
        mode->operand_option && options_has(launch->options, mode->operand_option);
    if (count == 0 && example && !is_replaced) {
        launch->inputs[launch->input_count++] = builtin_input(example);
        launch->level = example;
    }
    return true;
}

static bool check_kiosk_options(const struct launch *launch, struct error *err)
{
    for (const struct option_spec *const *table = launch->mode->options; table && *table; table++)
        for (const struct option_spec *spec = *table; spec->name; spec++)
            if (spec->kind == OPTION_PATH && options_has(launch->options, spec->name))
                return error_set(err, "--kiosk opens no files; leave out --%s", spec->name);
    return true;
}

/* Short enough to read off a screen and type again. */
static void pick_seed(struct options *options)
{
    if (!options_find(options, "seed") || options_has(options, "seed"))
        return;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct rng rng = rng_seeded((uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec +
                                ((uint64_t)getpid() << 40));
    options_set_number(options, "seed", 1 + rng_below(&rng, 999999999), FROM_DEFAULT);
}

struct launch *launch_open(const struct mode *mode, const char *const *operands, size_t count,
                           struct options *options, const struct session *session,
                           struct error *err)
{
    struct launch *launch = memory_new(1, sizeof *launch);
    launch->mode = mode;
    launch->options = options;
    launch->given = options_copy(options);
    pick_seed(options);
    struct subject subject = {0};
    if ((session->is_kiosk && !check_kiosk_options(launch, err)) ||
        !load_inputs(launch, operands, count, session, err) ||
        (mode->open && !mode->open(&subject, launch->inputs, launch->input_count, options, err))) {
        launch_close(launch);
        return NULL;
    }
    launch->subject = subject;
    if (wants_to_play(options) && subject.study && !subject.game) {
        error_set(err, "%s: this cannot be played; leave out --play", mode->name);
        launch_close(launch);
        return NULL;
    }
    return launch;
}

void launch_close(struct launch *launch)
{
    if (!launch)
        return;
    if (launch->subject.release)
        launch->subject.release(launch->subject.data);
    for (size_t i = 0; i < launch->input_count; i++)
        input_free(&launch->inputs[i]);
    free(launch->inputs);
    options_free(launch->options);
    options_free(launch->given);
    free(launch);
}

struct launch *launch_next_level(const struct launch *launch, const struct session *session)
{
    /* As in a kiosk, a level's name is not to be taken for that of a file. */
    struct session levels_only = *session;
    levels_only.is_kiosk = true;
    const struct builtin *level = launch->level;
    while (level && (level = builtin_next(launch->mode->name, level))) {
        struct error ignored;
        struct launch *next = launch_open(launch->mode, &level->name, 1,
                                          options_copy(launch->given), &levels_only, &ignored);
        if (next && next->subject.game == launch->subject.game)
            return next;
        launch_close(next);
    }
    return NULL;
}

bool launch_is_game(const struct launch *launch)
{
    return launch->subject.game && (!launch->subject.study || wants_to_play(launch->options));
}

struct scene *launch_show(struct launch *launch, struct session *session, struct error *err)
{
    if (launch->mode->show)
        return launch->mode->show(launch, session, err);
    if (launch_is_game(launch))
        return runner_new(launch, session, err);
    return viewer_new(&launch->subject, launch->options, session, err);
}

enum outcome launch_print(struct launch *launch, struct session *session,
                          const struct printer *printer, struct error *err)
{
    if (launch->mode->print)
        return launch->mode->print(launch, session, printer, err);
    if (launch_is_game(launch))
        return runner_print(launch, session, printer, err);
    return picture_print(&launch->subject, launch->options, session, printer, err);
}
