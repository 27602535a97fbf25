#include "modes/marble/train.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "base/safe_write.h"
#include "engine/dialog.h"
#include "engine/launch.h"
#include "engine/level.h"
#include "engine/picture.h"
#include "formats/marble_network.h"
#include "modes/marble/options.h"
#include "plot/chart.h"
#include "sim/marble/training.h"

struct curve_point {
    double generation;
    struct marble_generation outcome;
};

struct trainer {
    char *path;
    uint64_t seed;
    int done, planned;
    bool is_saved;
    struct marble_training *training;
    struct curve_point *curve;
};

static struct trainer *trainer_new(const struct options *options)
{
    struct trainer *trainer = memory_new(1, sizeof *trainer);
    trainer->path = memory_copy_string(options_text(options, "train"));
    trainer->seed = options_seed(options, "seed");
    trainer->planned = (int)options_integer(options, "generations");
    trainer->training = marble_training_new(trainer->seed, trainer->planned);
    trainer->curve = memory_new((size_t)trainer->planned, sizeof *trainer->curve);
    return trainer;
}

static void trainer_free(void *result)
{
    struct trainer *trainer = result;
    marble_training_free(trainer->training);
    free(trainer->curve);
    free(trainer->path);
    free(trainer);
}

static void train_once(struct trainer *trainer)
{
    trainer->curve[trainer->done] = (struct curve_point){
        trainer->done + 1, marble_training_step(trainer->training, parallel_processors())};
    trainer->done++;
}

static bool save(struct trainer *trainer, struct error *err)
{
    struct safe_write file;
    if (!safe_write_begin(&file, trainer->path, err))
        return false;
    marble_network_write(marble_training_network(trainer->training), trainer->seed, trainer->done,
                         trainer->planned, file.out);
    trainer->is_saved = safe_write_commit(&file, err);
    return trainer->is_saved;
}

static void *solve(void *subject, const struct options *options, struct error *err)
{
    (void)subject;
    struct trainer *trainer = trainer_new(options);
    while (trainer->done < trainer->planned)
        train_once(trainer);
    if (save(trainer, err))
        return trainer;
    trainer_free(trainer);
    return NULL;
}

static struct camera draw(const void *result, const struct study_view *view,
                          struct drawing *drawing, struct rect area)
{
    const struct trainer *trainer = result;
    const size_t count = (size_t)trainer->done;
    const struct plot_series arrived = {
        NULL, style_of_series(0), SERIES_POINTS(trainer->curve, count, generation, outcome.arrived),
        .y_unit = 100.0};
    const struct plot_series time = {
        NULL, style_of_series(1), SERIES_POINTS(trainer->curve, count, generation, outcome.time)};

    (void)view;
    chart_draw(drawing, rect_take_top(&area, (area.rows - 2) / 2),
               &(struct chart){"Runs that arrive (%)", .series = &arrived, .series_count = 1,
                               .range = {{0.0, 0.0}, {trainer->planned, 100.0}}});
    return chart_draw(drawing, area,
                      &(struct chart){"Their time, over the least on level ground", "generation",
                                      .series = &time, .series_count = 1,
                                      .range = {{0.0, 1.0}, {trainer->planned, 3.0}}})
        .camera;
}

static struct marble_generation last_outcome(const struct trainer *trainer)
{
    return trainer->done > 0 ? trainer->curve[trainer->done - 1].outcome
                             : (struct marble_generation){0.0, NAN};
}

static void summarise(const void *result, const struct study_view *view, struct summary *summary)
{
    const struct trainer *trainer = result;
    (void)view;
    summary_add(summary, "generation %d of %d", trainer->done, trainer->planned);
    summary_add(summary, "%.0f%% arrive", 100.0 * last_outcome(trainer).arrived);
    summary_add(summary, "seed %" PRIu64, trainer->seed);
    if (trainer->is_saved)
        summary_note(summary, COLOUR_GOOD, "Saved. To use it: --drive learned --network %s",
                     trainer->path);
}

static void write_json(const void *result, struct json *json)
{
    const struct trainer *trainer = result;
    json_string(json, "network", trainer->path);
    json_unsigned(json, "seed", trainer->seed);
    json_integer(json, "generations", trainer->done);
    json_number(json, "arrived", last_outcome(trainer).arrived);
    json_number(json, "time_ratio", last_outcome(trainer).time);
}

static void write_csv(const void *result, struct csv *csv)
{
    const struct trainer *trainer = result;
    csv_header(csv, "generation,arrived,time_ratio");
    for (int i = 0; i < trainer->done; i++) {
        csv_integer(csv, i + 1);
        csv_number(csv, trainer->curve[i].outcome.arrived);
        csv_number(csv, trainer->curve[i].outcome.time);
        if (!csv_end_row(csv))
            return;
    }
}

static const struct study training_study = {.solve = solve,
                                            .discard = trainer_free,
                                            .draw = draw,
                                            .summarise = summarise,
                                            .write_json = write_json,
                                            .write_csv = write_csv};

struct screen {
    struct scene scene;
    struct session *session;
    struct trainer *trainer;
    bool has_tried_saving;
};

static void save_once(struct screen *screen)
{
    if (screen->has_tried_saving || screen->trainer->done == 0)
        return;
    screen->has_tried_saving = true;
    if (!save(screen->trainer, &screen->session->notice))
        screen->session->has_failed = true;
}

static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    static const struct key_spec keys[] = {{"q Esc", 1, "stop", NULL}, {0}};
    (void)now_us;
    scene->is_done = scene->is_done || keys_action(keys, event) != 0;
}

static int64_t advance(struct scene *scene, int64_t now_us)
{
    struct screen *screen = (struct screen *)scene;
    struct trainer *trainer = screen->trainer;
    if (trainer->done < trainer->planned && !scene->is_done)
        train_once(trainer);
    if (trainer->done < trainer->planned)
        return now_us;
    save_once(screen);
    return WAKE_NEVER;
}

static void draw_screen(struct scene *scene, struct canvas *canvas)
{
    struct screen *screen = (struct screen *)scene;
    struct rect area = canvas_bounds(canvas);
    const struct rect prompt = rect_take_bottom(&area, 1);
    struct canvas picture = canvas_window(canvas, area);
    const struct study_view view = {.is_interactive = true};
    area = picture_begin(&training_study, screen->trainer, &view, &picture, area.rows / 3).area;
    picture_draw(&training_study, screen->trainer, &view, &picture, area);
    dialog_prompt(canvas, 0, prompt.y,
                  screen->has_tried_saving ? "{q} quit"
                                           : "{q} stop, and keep the network as it is");
    dialog_notice(canvas, &screen->session->notice);
}

static void destroy(struct scene *scene)
{
    struct screen *screen = (struct screen *)scene;
    save_once(screen);
    trainer_free(screen->trainer);
    free(screen);
}

static struct scene *show(struct launch *launch, struct session *session, struct error *err)
{
    static const struct scene_type type = {
        .handle = handle, .advance = advance, .draw = draw_screen, .destroy = destroy};
    struct screen *screen = memory_new(1, sizeof *screen);
    (void)err;
    *screen = (struct screen){{.type = &type}, session, trainer_new(launch->options), false};
    return &screen->scene;
}

bool marble_train_open(struct mode_subject *subject, const struct input *input,
                       const struct options *options, struct error *err)
{
    const struct builtin *usual = builtin_next("marble", NULL);
    if (input && !(input->size == usual->size && level_is_built_in("marble", input)))
        return error_set(err, "%s: --train makes its own courses; leave out the level",
                         input->name);
    for (const struct option_spec *spec = marble_options; spec->name; spec++) {
        if (spec->command_only || spec == options_find(options, "train") ||
            options_source(options, spec->name) != FROM_USER)
            continue;
        return error_set(err, "--train uses its own courses and the default ball; leave out --%s",
                         spec->name);
    }
    *subject = (struct mode_subject){.study = &training_study, .show = show};
    return safe_write_check(options_text(options, "train"), err);
}
