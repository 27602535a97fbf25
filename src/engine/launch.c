#include "engine/launch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/folder.h"
#include "base/memory.h"
#include "base/suggest.h"
#include "base/unique.h"
#include "engine/sweep.h"

const struct mode *launch_find_mode(const struct mode *const *modes, const char *name)
{
    while (*modes && strcmp((*modes)->name, name) != 0)
        modes++;
    return *modes;
}

struct options *launch_options(const struct mode *mode)
{
    struct options *options = options_new();
    for (const struct option_spec *const *table = mode->options; table && *table; table++)
        options_add_table(options, *table);
    options_add_table(options, general_options);
    return options;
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

/* The level for a command that names none, or null. */
static const struct builtin *usual_level(const struct launch *launch)
{
    const struct mode *mode = launch->mode;
    if (mode->operand_option && options_has(launch->options, mode->operand_option))
        return NULL;
    if (!mode->play_level || !game_is_wanted(launch->options))
        return builtin_next(mode->name, NULL);
    const char *other = mode->level_for_options ? mode->level_for_options(launch->options) : NULL;
    return builtin_find(mode->name, other ? other : mode->play_level);
}

static void take_level(struct launch *launch, const struct builtin *level)
{
    launch->level = level;
    if (level)
        launch->inputs[launch->input_count++] = builtin_input(level);
}

static bool takes_folders(const struct launch *launch)
{
    for (size_t i = 0; i < options_count(launch->options); i++) {
        const struct option_spec *spec = options_spec_at(launch->options, i);
        if (spec->takes_folders && options_has(launch->options, spec->name))
            return launch->mode->most_operands == 1;
    }
    return false;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Loads its files, except hidden and empty ones, and leaves room for `more` inputs. */
static bool load_folder(struct launch *launch, const char *path, size_t more, struct error *err)
{
    struct folder_names files = folder_list_paths(path, "");
    bool ok = true;
    launch->inputs = memory_resize(launch->inputs, launch->input_count + files.count + more + 1,
                                   sizeof *launch->inputs);
    for (size_t i = 0; ok && i < files.count; i++) {
        struct stat status;
        if (stat(files.items[i], &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
            continue;
        ok = input_load(&launch->inputs[launch->input_count], files.items[i], err);
        launch->input_count += ok;
    }
    folder_names_free(&files);
    return ok;
}

static void keep_operands(struct launch *launch, const char *const *operands, size_t count)
{
    launch->many_operands = (char **)memory_new(count + 1, sizeof(char *));
    for (size_t i = 0; i < count; i++)
        launch->many_operands[i] = memory_copy_string(operands[i]);
    launch->operand_count = count;
}

static bool load_many(struct launch *launch, const char *const *operands, size_t count,
                      const struct session *session, struct error *err)
{
    keep_operands(launch, operands, count);
    for (size_t i = 0; i < count; i++) {
        const bool is_many = is_folder(operands[i]);
        if (is_many ? !load_folder(launch, operands[i], count, err)
                    : !load_operand(launch, operands[i], session, err))
            return false;
        launch->input_count += !is_many;
    }
    return launch->input_count > 0 ||
           error_set(err, "%s: there are no files to read in this folder itself", operands[0]);
}

static bool load_inputs(struct launch *launch, const char *const *operands, size_t count,
                        const struct session *session, struct error *err)
{
    const struct mode *mode = launch->mode;
    if (count > 0 && !session->is_kiosk && takes_folders(launch) &&
        (count > 1 || is_folder(operands[0])))
        return load_many(launch, operands, count, session, err);
    if (count < mode->least_operands)
        return error_set(err, "%s: an operand is missing; write 'cellcade %s %s'", mode->name,
                         mode->name, mode->operands);
    if (count > mode->most_operands)
        return error_set(err, "%s: '%s' is one operand too many; see 'cellcade %s --help'",
                         mode->name, operands[mode->most_operands], mode->name);

    if (mode->has_word_operands) {
        launch->words = operands;
        launch->word_count = count;
        return true;
    }
    for (; launch->input_count < count; launch->input_count++)
        if (!load_operand(launch, operands[launch->input_count], session, err))
            return false;
    launch->operand_count = count;
    if (count == 0)
        take_level(launch, usual_level(launch));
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

static void pick_seed(struct options *options)
{
    if (options_find(options, "seed") && !options_has(options, "seed"))
        options_set_number(options, "seed", (double)unique_seed(), FROM_DEFAULT);
}

static struct launch *launch_new(const struct mode *mode, struct options *options,
                                 size_t most_inputs)
{
    struct launch *launch = memory_new(1, sizeof *launch);
    atomic_init(&launch->holders, 1);
    launch->mode = mode;
    launch->options = options;
    launch->given = options_copy(options);
    launch->inputs = memory_new(most_inputs + 1, sizeof *launch->inputs);
    pick_seed(options);
    return launch;
}

static bool open_inputs(void *context, struct mode_subject *subject, struct options *options,
                        struct error *err)
{
    const struct launch *launch = context;
    const struct mode *mode = launch->mode;
    return !mode->open || mode->open(subject, launch->inputs, launch->input_count, options, err);
}

static bool open_subject(struct launch *launch, struct error *err)
{
    const struct mode *mode = launch->mode;
    struct mode_subject subject = {0};
    for (size_t i = 0; i < launch->input_count; i++) {
        launch->inputs[i].title = launch->many_operands ? NULL : &launch->title;
        launch->inputs[i].is_one_of_many = launch->many_operands != NULL;
    }
    if (options_has_if_known(launch->options, "sweep")
            ? !sweep_open(&subject, mode, launch->options, open_inputs, launch, err)
            : !open_inputs(launch, &subject, launch->options, err))
        return false;
    launch->subject = subject;
    if (game_is_wanted(launch->options) && subject.study && !subject.game)
        return error_set(err, "%s: this cannot be played; leave out --play", mode->name);
    if (options_has_if_known(launch->options, "record") && !launch_is_game(launch))
        return error_set(err, "--record keeps a game; add --play or --bot");
    return true;
}

static struct launch *finish_opening(struct launch *launch, bool is_loaded, struct error *err)
{
    if (is_loaded && open_subject(launch, err))
        return launch;
    launch_close(launch);
    return NULL;
}

struct launch *launch_open(const struct mode *mode, const char *const *operands, size_t count,
                           struct options *options, const struct session *session,
                           struct error *err)
{
    struct launch *launch = launch_new(mode, options, count);
    return finish_opening(launch,
                          (!session->is_kiosk || check_kiosk_options(launch, err)) &&
                              load_inputs(launch, operands, count, session, err),
                          err);
}

struct launch *launch_open_level(const struct mode *mode, const struct builtin *level,
                                 struct options *options, struct error *err)
{
    struct launch *launch = launch_new(mode, options, 1);
    take_level(launch, level ? level : usual_level(launch));
    launch->operand_count = level != NULL;
    return finish_opening(launch, true, err);
}

struct launch *launch_open_input(const struct mode *mode, const struct input *input,
                                 struct options *options, struct error *err)
{
    struct launch *launch = launch_new(mode, options, 1);
    launch->inputs[launch->input_count++] =
        input_from_memory(input->name, input->bytes, input->size);
    return finish_opening(launch, true, err);
}

const char *launch_operand(const struct launch *launch, size_t index)
{
    if (launch->many_operands)
        return launch->many_operands[index];
    const struct input *input = &launch->inputs[index];
    return input->is_file || builtin_find(launch->mode->name, input->name) ? input->name : "-";
}

bool launch_has_files(const struct launch *launch)
{
    for (size_t i = 0; i < launch->input_count; i++)
        if (launch->inputs[i].is_file)
            return true;
    return false;
}

/* Only a regular file can be read again; for a pipe, the old bytes are kept. */
static bool load_again(struct input *input, const struct input *old, struct error *err)
{
    struct stat status;
    if (old->is_file && (stat(old->name, &status) != 0 || S_ISREG(status.st_mode)))
        return input_load(input, old->name, err);
    *input = input_from_memory(old->name, old->bytes, old->size);
    return true;
}

struct launch *launch_reopen(const struct launch *launch, struct error *err)
{
    struct options *options = options_copy(launch->given);
    if (options_has_if_known(launch->options, "seed") &&
        options_source(launch->options, "seed") == FROM_DEFAULT)
        options_set_number(options, "seed", (double)options_seed(launch->options, "seed"),
                           FROM_DEFAULT);
    struct launch *fresh = launch_new(launch->mode, options, launch->input_count);
    fresh->level = launch->level;
    if (launch->many_operands)
        keep_operands(fresh, (const char *const *)launch->many_operands, launch->operand_count);
    fresh->operand_count = launch->operand_count;
    while (fresh->input_count < launch->input_count &&
           load_again(&fresh->inputs[fresh->input_count], &launch->inputs[fresh->input_count], err))
        fresh->input_count++;
    return finish_opening(fresh, fresh->input_count == launch->input_count, err);
}

struct launch *launch_hold(struct launch *launch)
{
    atomic_fetch_add(&launch->holders, 1);
    return launch;
}

void launch_close(struct launch *launch)
{
    if (!launch || atomic_fetch_sub(&launch->holders, 1) > 1)
        return;
    if (launch->subject.release)
        launch->subject.release(launch->subject.data);
    for (size_t i = 0; i < launch->input_count; i++)
        input_free(&launch->inputs[i]);
    free(launch->inputs);
    for (char **operand = launch->many_operands; operand && *operand; operand++)
        free(*operand);
    free((void *)launch->many_operands);
    input_free(&launch->subject.level);
    options_free(launch->options);
    options_free(launch->given);
    free(launch);
}

bool launch_is_game(const struct launch *launch)
{
    return launch->subject.game && (!launch->subject.study || game_is_wanted(launch->options));
}
