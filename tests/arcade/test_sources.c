/* The runner on a source that is another process's pipe. */
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "arcade/home.h"
#include "engine/runner/runner.h"
#include "engine/runner/runner_state.h"

/* One byte a tick: a dot is an input, and anything else an error. */
static struct {
    struct source source;
    int writer;
    char next;
    int64_t backlog;
} piped;

static enum source_state poll_pipe(struct source *source, const struct match *match,
                                   struct error *err)
{
    (void)match;
    const ssize_t count = piped.next ? 1 : read(source->descriptor, &piped.next, 1);
    if (count <= 0)
        return count == 0 ? SOURCE_END : SOURCE_WAIT;
    if (piped.next == '.')
        return SOURCE_READY;
    error_set(err, "it sent '%c'", piped.next);
    return SOURCE_ERROR;
}

static struct game_input take(struct source *source, const struct match *match)
{
    (void)source;
    (void)match;
    piped.next = 0;
    return (struct game_input){.dx = 1};
}

static int64_t backlog(const struct source *source, const struct match *match)
{
    (void)source;
    return piped.backlog - match->tick;
}

static void destroy(struct source *source)
{
    close(source->descriptor);
    close(piped.writer);
}

static struct stage *watch_pipe(void)
{
    static const struct source_type type = {
        .poll = poll_pipe, .take = take, .destroy = destroy, .backlog = backlog};
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    memset(&piped, 0, sizeof piped);
    piped.source = (struct source){&type, "PIPE", "The pipe failed", ends[0]};
    piped.writer = ends[1];

    home_new();
    struct stage *stage = stage_open("centipede --seed 1");
    struct match match;
    struct error err;
    assert_true(match_begin(&match, stage->launch, &err));
    stage->scene->type->destroy(stage->scene);
    stage->scene = runner_watch(&match, &piped.source, &stage->session);
    stage->wake_us = stage->scene->type->advance(stage->scene, stage->now_us);
    return stage;
}

static void send(struct stage *stage, const char *bytes)
{
    assert_int_equal(write(piped.writer, bytes, strlen(bytes)), strlen(bytes));
    stage->wake_us = stage->scene->type->advance(stage->scene, stage->now_us);
}

static int64_t tick_of(const struct stage *stage)
{
    return ((const struct runner *)stage->scene)->match.tick;
}

TEST(a_source_that_waits_is_slept_on_and_then_played_at_the_usual_pace)
{
    struct stage *stage = watch_pipe();
    stage_wait(stage, 5.0);
    assert_int_equal(stage->wake_us, WAKE_NEVER);
    assert_int_equal(stage->scene->descriptor_count, 1);
    assert_int_equal(stage->scene->descriptors[0], piped.source.descriptor);

    send(stage, "..........");
    assert_int_equal(tick_of(stage), 1);
    assert_int_equal(stage->scene->descriptor_count, 0);
    stage_wait(stage, 0.11);
    assert_int_equal(tick_of(stage), 7);
    stage_wait(stage, 1.0);
    assert_int_equal(tick_of(stage), 10);
    assert_shows(stage, "PIPE");
    stage_type(stage, "p");
    assert_int_equal(stage->scene->descriptor_count, 0);
    stage_close(stage);
    assert_int_equal(home_count_files(home_path("")), 0);
}

TEST(a_backlog_is_played_at_once)
{
    struct stage *stage = watch_pipe();
    piped.backlog = 8;
    send(stage, "..........");
    assert_int_equal(tick_of(stage), 8);
    stage_close(stage);
}

TEST(an_error_stops_the_game_and_is_shown)
{
    struct stage *stage = watch_pipe();
    send(stage, "...x..");
    stage_wait(stage, 1.0);
    assert_int_equal(tick_of(stage), 3);
    assert_shows(stage, "The pipe failed");
    assert_shows(stage, "it sent 'x'");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_source_that_waits_is_slept_on_and_then_played_at_the_usual_pace),
        cmocka_unit_test(a_backlog_is_played_at_once),
        cmocka_unit_test(an_error_stops_the_game_and_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
