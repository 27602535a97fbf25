#include "support/fixture.h"

#include <ftw.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/arguments.h"
#include "cli/cli.h"
#include "engine/dispatch.h"
#include "engine/storage/settings.h"
#include "modes/menu/mode.h"
#include "modes/modes.h"
#include "support/canvas_string.h"
#include "support/check.h"

enum { LONGEST_LINE = 4096, MOST_WORDS = 64 };

struct command {
    char line[LONGEST_LINE];
    const char *words[MOST_WORDS + 1];
};

static char scratch_folder[LONGEST_LINE];
static pid_t scratch_owner;
static char **scratch_paths;
static size_t scratch_count, scratch_capacity;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

static void remove_scratch(void)
{
    if (getpid() == scratch_owner)
        nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void make_scratch(void)
{
    if (scratch_folder[0])
        return;
    const char *parent = getenv("TMPDIR");
    snprintf(scratch_folder, sizeof scratch_folder, "%s/cellcade-test-XXXXXX",
             parent ? parent : "/tmp");
    assert_non_null(mkdtemp(scratch_folder));
    scratch_owner = getpid();
    assert_int_equal(atexit(remove_scratch), 0);
    setenv("HOME", scratch_folder, 1);
    setenv("XDG_CONFIG_HOME", scratch_folder, 1);
    setenv("XDG_STATE_HOME", scratch_folder, 1);
}

const char *scratch_path(const char *name)
{
    make_scratch();
    const size_t size = strlen(scratch_folder) + strlen(name) + 2;
    char *path = memory_new(size, 1);
    snprintf(path, size, "%s/%s", scratch_folder, name);
    scratch_paths =
        memory_reserve(scratch_paths, &scratch_capacity, scratch_count + 1, sizeof path);
    scratch_paths[scratch_count++] = path;
    return path;
}

static void write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

const char *scratch_bytes(const char *name, const void *bytes, size_t size)
{
    const char *path = scratch_path(name);
    write_file(path, bytes, size);
    return path;
}

const char *scratch_file(const char *name, const char *text)
{
    return scratch_bytes(name, text, strlen(text));
}

static void split_command(struct command *command)
{
    size_t count = 0;
    for (char *at = command->line; *(at += strspn(at, " "));) {
        const bool is_quoted = *at == '\'';
        at += is_quoted;
        assert_true(count < MOST_WORDS);
        command->words[count++] = at;
        at += strcspn(at, is_quoted ? "'" : " ");
        if (*at)
            *at++ = '\0';
    }
    command->words[count] = NULL;
}

struct run run_command(const char *format, ...)
{
    static char *out_text;
    static char *error_text;
    struct command command;
    va_list args;
    va_start(args, format);
    vsnprintf(command.line, sizeof command.line, format, args);
    va_end(args);
    split_command(&command);
    make_scratch();
    assert_non_null(freopen("/dev/null", "r", stdin));

    free(out_text);
    free(error_text);
    size_t sizes[2];
    FILE *out = open_memstream(&out_text, &sizes[0]);
    FILE *errors = open_memstream(&error_text, &sizes[1]);
    const enum mode_outcome status = cli_run(command.words, out, errors);
    fclose(out);
    fclose(errors);
    return (struct run){status, out_text, error_text};
}

void assert_refused(struct run run, const char *cause)
{
    assert_contains(run.errors, cause);
    assert_int_equal(run.status, OUTCOME_FAILED);
    assert_string_equal(run.out, "");
    assert_string_equal(run.errors + strcspn(run.errors, "\n"), "\n");
}

double json_field(const char *json, const char *key)
{
    char label[128];
    snprintf(label, sizeof label, "\"%s\": ", key);
    assert_contains(json, label);
    const char *value = strstr(json, label) + strlen(label);
    if (strncmp(value, "null", 4) == 0)
        return NAN;
    char *end;
    const double number = strtod(value, &end);
    assert_true(end > value);
    return number;
}

void assert_picture(const char *picture, const char *name)
{
    char path[LONGEST_LINE];
    snprintf(path, sizeof path, SOURCE_DIR "/tests/%s.txt", name);
    if (getenv("UPDATE_PICTURES"))
        write_file(path, picture, strlen(picture));
    struct input expected;
    struct error err;
    if (!input_load(&expected, path, &err))
        fail_msg("%s", err.message);
    const bool is_same = strcmp(picture, (const char *)expected.bytes) == 0;
    input_free(&expected);
    if (!is_same)
        fprintf(stderr, "%s differs from this:\n%s", path, picture);
    assert_true(is_same);
}

struct stage *stage_open(const char *format, ...)
{
    struct command command;
    va_list args;
    va_start(args, format);
    vsnprintf(command.line, sizeof command.line, format, args);
    va_end(args);
    split_command(&command);
    make_scratch();

    struct arguments arguments;
    struct error err;
    if (!arguments_parse(&arguments, command.words, &err))
        fail_msg("%s", err.message);
    struct stage *stage = memory_new(1, sizeof *stage);
    stage->size = (struct point){80, 24};
    stage->now_us = 1000000;
    stage->session.command_line = stage->command_line = options_copy(arguments.options);
    settings_begin(&stage->session, stage->command_line, modes, false);
    stage->session.has_utf8 = true;
    stage->launch = launch_open(arguments.mode ? arguments.mode : &menu_mode, arguments.operands,
                                arguments.operand_count, options_copy(stage->command_line),
                                &stage->session, &err);
    stage->scene = stage->launch ? dispatch_scene(stage->launch, &stage->session, &err) : NULL;
    arguments_free(&arguments);
    if (!stage->scene)
        fail_msg("%s", err.message);
    stage->wake_us = stage->scene->type->advance(stage->scene, stage->now_us);
    return stage;
}

void stage_close(struct stage *stage)
{
    stage->scene->type->destroy(stage->scene);
    launch_close(stage->launch);
    settings_free(&stage->session);
    options_free(stage->command_line);
    free(stage->screen);
    free(stage);
}

void stage_send(struct stage *stage, struct event event)
{
    stage_screen(stage);
    stage->scene->type->handle(stage->scene, &event, stage->now_us);
    stage->wake_us = stage->scene->type->advance(stage->scene, stage->now_us);
}

void stage_press(struct stage *stage, uint32_t key)
{
    stage_send(stage, (struct event){.kind = EVENT_KEY, .key = key});
}

void stage_type(struct stage *stage, const char *keys)
{
    for (; *keys; keys++)
        stage_press(stage, (unsigned char)*keys);
}

void stage_wait(struct stage *stage, double seconds)
{
    const int64_t end_us = stage->now_us + llround(seconds * 1e6);
    while (stage->now_us < end_us) {
        const int64_t next_us =
            stage->wake_us > stage->now_us ? stage->wake_us : stage->now_us + 1000;
        stage->now_us = next_us < end_us ? next_us : end_us;
        stage->wake_us = stage->scene->type->advance(stage->scene, stage->now_us);
    }
}

const char *stage_screen(struct stage *stage)
{
    struct canvas canvas =
        canvas_new(stage->size.x, stage->size.y, stage->session.glyphs, stage->session.coloured);
    stage->scene->type->draw(stage->scene, &canvas);
    free(stage->screen);
    stage->screen = canvas_to_string(&canvas);
    canvas_free(&canvas);
    return stage->screen;
}
