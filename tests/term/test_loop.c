/* The event loop in a pseudo-terminal, running a scene that shows what it is told. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "support/fixture.h"
#include "support/measure.h"
#include "support/pty_check.h"
#include "term/term.h"

/* Set by a test before it starts the scene. */
static struct session session;

static struct {
    struct scene scene;
    char heard[64];
    int interruptions, ticks, frames;
    bool heard_late_key;
    char piped;
    const char *pipe_path;
    bool fills_screen, never_rests;
    const char *interruption_mark; /* a folder to make then, since the screen may be frozen */
} toy;

static _Noreturn void calculate_for_ever(void)
{
    /* Written past the painter, which will not get another turn. */
    if (write(STDOUT_FILENO, "busy", 4) < 0)
        abort();
    for (volatile unsigned count = 0;; count++)
        continue;
}

static void *fault(void *unused)
{
    raise(SIGTRAP);
    return unused;
}

static void take_key(uint32_t key)
{
    toy.scene.is_done = key == 'q';
    toy.scene.is_live |= key == 'l' || key == 'f';
    toy.fills_screen |= key == 'f' || key == 'F';
    toy.never_rests |= key == 'F';
    toy.heard_late_key |= key == 'z' && session.lag_us >= 250000;
    session.rings_bell = key == 'b';
    if (key == 'm')
        toy.scene.mouse = (enum mouse_use)((toy.scene.mouse + 1) % 3);
    if (key == 'c')
        calculate_for_ever();
    pthread_t thread;
    if (key == 't' && parallel_start_thread(&thread, 1 << 20, fault, NULL))
        pthread_join(thread, NULL);
    if (key == 'o')
        memory_exhausted();
}

static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    (void)now_us;
    if (event->kind == EVENT_INTERRUPTED) {
        toy.interruptions++;
        scene->is_live = false;
        if (toy.interruption_mark)
            mkdir(toy.interruption_mark, 0700);
    } else if (event->kind == EVENT_KEY) {
        take_key(event->key);
    }
    snprintf(toy.heard, sizeof toy.heard, "kind %d key %x%s at %d,%d", (int)event->kind, event->key,
             event->will_release ? " held" : "", event->cell.x, event->cell.y);
}

static int64_t advance(struct scene *scene, int64_t now_us)
{
    toy.ticks++;
    if (scene->descriptor_count > 0 && read(scene->descriptors[0], &toy.piped, 1) > 0)
        scene->descriptor_count = 0;
    return scene->is_live || toy.never_rests ? now_us + 16667 : WAKE_NEVER;
}

static void draw(struct scene *scene, struct canvas *canvas)
{
    if (toy.fills_screen)
        canvas_fill(canvas, canvas_bounds(canvas), 'a' + (uint32_t)toy.ticks % 26, ink(COLOUR_RED));
    canvas_printf(canvas, 0, 0, ink_bold(COLOUR_GREEN), "%dx%d", canvas->cols, canvas->rows);
    canvas_printf(canvas, 0, 1, ink(COLOUR_DEFAULT), "%s, %d interruptions, %s",
                  scene->is_live ? "live" : "paused", toy.interruptions,
                  canvas->coloured ? "colour" : "mono");
    canvas_text(canvas, 0, 2, ink(COLOUR_DEFAULT), toy.heard);
    canvas_printf(canvas, 0, 3, ink(COLOUR_DEFAULT), "tick %d. frame %d.", toy.ticks, ++toy.frames);
    canvas_text(canvas, 0, 4, ink_with_priority(ink(COLOUR_DEFAULT), PRIORITY_DECORATION),
                "frills");
    canvas_text(canvas, 0, 5, ink(COLOUR_DEFAULT), toy.heard_late_key ? "late key" : "");
    if (toy.piped)
        canvas_printf(canvas, 0, 6, ink(COLOUR_DEFAULT), "piped %c", toy.piped);
    canvas_put(canvas, canvas->cols - 1, canvas->rows - 1, '+', ink_reverse(COLOUR_RED));
}

static int run_toy(void)
{
    static const struct scene_type type = {handle, advance, draw, NULL};
    struct error err;
    toy.scene.type = &type;
    if (toy.pipe_path)
        toy.scene.descriptors[toy.scene.descriptor_count++] =
            open(toy.pipe_path, O_RDONLY | O_NONBLOCK);
    session.coloured = true;
    printf("before\n");
    fflush(stdout);
    const bool ran = term_run(&toy.scene, &session, &err);
    printf("%s\n", ran ? "saved" : err.message);
    fflush(stdout);
    term_finish();
    return ran ? 0 : 2;
}

static struct pty *start(struct pty_setup setup)
{
    setup.body = run_toy;
    struct pty *pty = pty_start(setup);
    session = (struct session){0};
    expect_text(pty, "paused, 0 interruptions");
    return pty;
}

static void quit(struct pty *pty)
{
    pty_type(pty, "q");
    expect_end(pty, PTY_EXITED, 0);
    assert_on_screen(pty, strstr(pty_text(pty), "saved") && !strchr(pty_text(pty), '['));
    pty_free(pty);
}

static bool has_key_flags(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty->screen->key_flags[1] == 7;
}

static struct pty *start_with_every_mode(double round_trip)
{
    struct pty *pty = start((struct pty_setup){.kitty = true, .round_trip = round_trip});
    assert_true(pty_wait(pty, has_key_flags, NULL));
    pty_type(pty, "mml");
    expect_text(pty, "live");
    assert_true(pty->screen->modes[1003] && pty->screen->modes[1004] && pty->screen->modes[2004]);
    return pty;
}

TEST(on_a_far_link_a_key_comes_with_the_age_of_the_picture_that_it_answered)
{
    struct pty *pty = start((struct pty_setup){.round_trip = 0.3});
    pty_type(pty, "l");
    expect_text(pty, "live");
    pty_type(pty, "z");
    expect_text(pty, "late key");
    quit(pty);
}

TEST(input_on_a_descriptor_wakes_a_scene_that_is_at_rest)
{
    toy.pipe_path = scratch_path("pipe");
    assert_int_equal(mkfifo(toy.pipe_path, 0600), 0);
    struct pty *pty = start((struct pty_setup){0});
    const int writer = open(toy.pipe_path, O_WRONLY);
    toy.pipe_path = NULL;
    assert_true(pty_wait_for_rest(pty, 0.1));
    assert_int_equal(write(writer, "x", 1), 1);
    expect_text(pty, "piped x");
    quit(pty);
    close(writer);
}

TEST(keys_the_mouse_and_focus_reach_the_scene)
{
    struct pty *pty = start((struct pty_setup){0});
    pty_type(pty, PTY_LEFT);
    expect_text(pty, "kind 0 key 110002 at");
    pty_type(pty, "\033");
    expect_text(pty, "key 1b");
    pty_type(pty, "bm");
    expect_text(pty, "key 6d");
    assert_true(pty->screen->modes[1002] && pty->screen->modes[1006]);
    pty_type(pty, "\033[<0;11;6M");
    expect_text(pty, "at 10,5");
    pty_type(pty, "\033[200~q\033[201~\033[O");
    expect_text(pty, "1 interruptions");
    pty_type(pty, "b");
    expect_text(pty, "key 62");
    assert_int_equal(pty->screen->bells, 1);
    quit(pty);
}

TEST(releases_are_asked_for_where_the_terminal_has_them)
{
    struct pty *pty = start_with_every_mode(0.0);
    pty_type(pty, PTY_UP);
    expect_text(pty, "kind 0 key 110000 held");
    pty_type(pty, "\033[1;1:3A");
    expect_text(pty, "kind 1 key 110000");
    quit(pty);
}

/* Asks the system, by sending the signal to a process that has no handler for it. */
static bool ends_a_process(int number)
{
    if (number == SIGKILL || sigaction(number, NULL, &(struct sigaction){0}) != 0)
        return false;
    const pid_t pid = fork();
    assert_true(pid >= 0);
    if (pid == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        signal(number, SIG_DFL);
        raise(number);
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(pid, &status, WUNTRACED), pid);
    const bool was_ended = WIFSIGNALED(status);
    if (WIFSTOPPED(status) && kill(pid, SIGKILL) == 0)
        waitpid(pid, NULL, 0);
    return was_ended;
}

static bool is_fault(int number)
{
#ifdef SIGEMT
    if (number == SIGEMT)
        return true;
#endif
    return number == SIGSEGV || number == SIGBUS || number == SIGFPE || number == SIGILL ||
           number == SIGABRT || number == SIGTRAP || number == SIGSYS;
}

/* The real-time signals are all alike, so a quick run tries only the first and the last. */
static bool is_sampled(int number)
{
#ifdef SIGRTMIN
    return number <= SIGRTMIN || number >= SIGRTMAX || effort(false, true);
#else
    return number > 0;
#endif
}

TEST(every_fatal_signal_restores_the_terminal_and_unless_it_is_a_fault_lets_the_game_be_saved)
{
    int tried = 0;
    for (int number = 1; number <= PTY_LAST_SIGNAL; number++) {
        if (!ends_a_process(number) || !is_sampled(number))
            continue;
        struct pty *pty = start_with_every_mode(0.0);
        fprintf(stderr, "signal %d\n", number);
        pty_signal(pty, number);
        expect_end(pty, PTY_KILLED, number);
        assert_contains(pty_text(pty), "before");
        assert_int_equal(strstr(pty_text(pty), "saved") != NULL, !is_fault(number));
        pty_free(pty);
        tried++;
    }
    assert_at_least(tried, 19); /* those of POSIX that every system has */
}

static int run_toy_ignoring_signals(void)
{
    signal(SIGHUP, SIG_IGN);
    signal(SIGUSR1, SIG_IGN);
    return run_toy();
}

TEST(a_signal_that_was_ignored_stays_ignored)
{
    struct pty *pty = pty_start((struct pty_setup){.body = run_toy_ignoring_signals});
    expect_text(pty, "paused");
    pty_signal(pty, SIGHUP);
    pty_signal(pty, SIGUSR1);
    quit(pty);
}

TEST(a_long_calculation_dies_of_the_signal_that_was_sent_even_one_that_our_timers_use)
{
    const int signals[] = {SIGVTALRM, SIGALRM};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct pty *pty = start((struct pty_setup){0});
        pty_type(pty, "c");
        expect_text(pty, "busy");
        pty_signal(pty, signals[i]);
        expect_end(pty, PTY_KILLED, signals[i]);
        pty_free(pty);
    }
}

TEST(control_c_works_as_a_byte_and_as_a_sequence)
{
    const char *const forms[] = {"\003", "\033[99;5u"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct pty *pty = start_with_every_mode(0.0);
        pty_type(pty, forms[i]);
        expect_end(pty, PTY_KILLED, SIGINT);
        pty_free(pty);
    }
}

TEST(control_c_or_losing_the_terminal_ends_a_long_calculation)
{
    struct pty *pty = start((struct pty_setup){0});
    pty_type(pty, "c");
    expect_text(pty, "busy");
    pty_type(pty, "\003");
    expect_end(pty, PTY_KILLED, SIGINT);
    pty_free(pty);

    pty = start((struct pty_setup){0});
    pty_type(pty, "c");
    expect_text(pty, "busy");
    pty_vanish(pty);
    assert_true(pty_wait_for_state(pty, PTY_EXITED));
    pty_free(pty);
}

TEST(a_fault_in_another_thread_restores_the_terminal)
{
    struct pty *pty = start_with_every_mode(0.0);
    pty_type(pty, "t");
    expect_end(pty, PTY_KILLED, SIGTRAP);
    pty_free(pty);
}

TEST(lack_of_memory_restores_the_terminal)
{
    struct pty *pty = start_with_every_mode(0.0);
    pty_type(pty, "o");
    expect_end(pty, PTY_EXITED, 2);
    assert_contains(pty_text(pty), "memory");
    pty_free(pty);
}

TEST(stopping_gives_the_terminal_back_and_continuing_stays_paused)
{
    struct pty *pty = start_with_every_mode(0.02);
    const char *const expected[] = {"paused, 1 int", "paused, 2 int", "paused, 3 int"};
    for (int way = 0; way < 3; way++) {
        if (way == 2)
            pty_signal(pty, SIGTSTP);
        else
            pty_type(pty, way == 0 ? "\032" : "\033[122;5u");
        assert_true(pty_wait_for_state(pty, PTY_STOPPED));
        assert_restored(pty);
        pty_signal(pty, SIGCONT);
        expect_text(pty, expected[way]);
        assert_true(pty_wait(pty, has_key_flags, NULL));
        assert_true(pty->screen->modes[1003]);
    }
    quit(pty);
}

TEST(a_stop_that_cannot_be_caught_is_mended_on_continuing)
{
    struct pty *pty = start_with_every_mode(0.0);
    pty_signal(pty, SIGSTOP);
    assert_true(pty_wait_for_state(pty, PTY_STOPPED));
    tcsetattr(pty->job.slave, TCSANOW, &pty->job.first_modes);
    pty_screen_feed(pty->screen, "\033[2J", 4);
    pty_signal(pty, SIGCONT);
    expect_text(pty, "80x24");
    expect_text(pty, "paused");
    quit(pty);
}

TEST(the_picture_follows_any_size_and_control_l_mends_it)
{
    struct pty *pty = start((struct pty_setup){0});
    pty_resize(pty, 1, 1);
    expect_text(pty, "+");
    pty_resize(pty, 200, 60);
    expect_text(pty, "200x60");
    expect_text(pty, "+");
    assert_int_equal(pty_find(pty, "+", 0).y, 59);
    pty_screen_feed(pty->screen, "\033[9;9Hmess", 10);
    pty_type(pty, "\f");
    expect_no_text(pty, "mess");
    expect_text(pty, "200x60");
    quit(pty);
}

TEST(losing_the_terminal_without_a_signal_ends_the_program_live_or_paused)
{
    for (int live = 0; live <= 1; live++) {
        struct pty *pty = start((struct pty_setup){0});
        pty_type(pty, live ? "l" : "x");
        expect_text(pty, "key");
        pty_vanish(pty);
        assert_true(pty_wait_for_state(pty, PTY_EXITED));
        assert_int_equal(pty->code, 0);
        pty_free(pty);
    }
}

TEST(nothing_leaks_into_the_shell_over_a_far_and_narrow_link)
{
    struct pty *pty = start_with_every_mode(0.15);
    pty->down.rate = 2000.0;
    pty_type(pty, "q");
    for (int i = 0; i < 5; i++) { /* the mouse is still reported until the mode is off */
        pty_type(pty, "\033[<35;10;10M");
        pty_run_for(pty, 0.01);
    }
    quit(pty);
}

TEST(nothing_leaks_into_the_shell_on_quitting_before_the_first_reply)
{
    quit(pty_start((struct pty_setup){.body = run_toy, .round_trip = 1.2}));
}

/* Replies to all that is on the screen go before the key, so the program has then heard them. */
static void prove_answering(struct pty *pty)
{
    pty_type(pty, "x");
    expect_text(pty, "key 78");
}

/* How much a link may hold is in test_pacer.c, whose clock no busy machine can disturb. */
TEST(a_busy_scene_waits_for_missing_replies)
{
    struct pty *pty = start((struct pty_setup){0});
    prove_answering(pty);
    pty_type(pty, "F");
    expect_text(pty, "key 46");
    pty->mute = true;
    assert_true(pty_wait_for_rest(pty, 0.3));
    pty_free(pty);
}

static bool file_exists(struct pty *pty, const void *path)
{
    (void)pty;
    return access(path, F_OK) == 0;
}

TEST(a_stalled_link_pauses_the_game)
{
    /* One terminal falls silent; the other never answered, and stops taking bytes. */
    const struct pty_setup setups[] = {{.mute = false}, {.mute = true, .cols = 160, .rows = 50}};
    for (size_t i = 0; i < COUNT_OF(setups); i++) {
        const char *mark = toy.interruption_mark = scratch_path(i ? "mute" : "silent");
        struct pty *pty = start(setups[i]);
        toy.interruption_mark = NULL;
        prove_answering(pty);
        pty_type(pty, "f");
        pty->frozen = true;
        assert_true(pty_wait(pty, file_exists, mark));
        pty->frozen = false;
        expect_text(pty, "paused, 1 interruptions");
        quit(pty);
    }
}

static bool has_synchronized(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty->screen->synchronized_frames > 0;
}

TEST(large_frames_are_synchronized_where_the_terminal_can)
{
    struct pty *pty = start_with_every_mode(0.0);
    assert_int_equal(pty->screen->synchronized_frames, 0);
    pty_type(pty, "f");
    assert_true(pty_wait(pty, has_synchronized, NULL));
    quit(pty);
}

TEST(at_rest_the_scene_is_left_alone_even_with_the_statistics_shown)
{
    struct pty *pty = start((struct pty_setup){0});
    pty_type(pty, "\024");
    expect_text(pty, " fps ");
    assert_contains(pty_text(pty), " B/s");
    assert_true(pty_wait_for_rest(pty, 0.2));
    pty_type(pty, "\024x");
    expect_text(pty, "tick 2.");
    expect_no_text(pty, " fps ");
    quit(pty);
}

static bool has_drawn(struct pty *pty, const void *frames)
{
    const char *label = strstr(pty_text(pty), "frame ");
    return label && strtol(label + strlen("frame "), NULL, 10) >= *(const long *)frames;
}

static bool has_sent(struct pty *pty, const void *bytes)
{
    return pty->bytes >= *(const size_t *)bytes;
}

/* These are least times, which a busy machine can only lengthen. */
TEST(caps_limit_frames_and_bytes)
{
    session.most_fps = 5;
    double began = measure_wall_seconds();
    struct pty *pty = start((struct pty_setup){0});
    pty_type(pty, "F");
    assert_true(pty_wait(pty, has_drawn, &(long){6}));
    assert_at_least(measure_wall_seconds() - began, (6 - 2) / 5.0);
    quit(pty);

    session.most_baud = 9600;
    began = measure_wall_seconds();
    pty = start((struct pty_setup){0});
    pty_type(pty, "x");
    expect_text(pty, "tick 2.");
    assert_on_screen(pty, strstr(pty_text(pty), "mono") && !strstr(pty_text(pty), "frills"));
    pty_type(pty, "F");
    assert_true(pty_wait(pty, has_sent, &(size_t){900}));
    assert_at_least(measure_wall_seconds() - began, (900 - 200) / 960.0);
    quit(pty);
}

TEST(old_and_unknown_terminals_work)
{
    const char *const names[] = {
        "vt100", "linux", "screen", "tmux-256color", "never-heard-of-it", "../x/xterm"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct pty *pty = start((struct pty_setup){.term = names[i]});
        expect_text(pty, i == 0 ? "mono" : "colour");
        expect_text(pty, "+");
        assert_int_equal(pty_find(pty, "80x24", 0).y, 0);
        quit(pty);
    }
}

TEST(a_terminal_that_cannot_be_drawn_on_is_refused)
{
    const char *const names[] = {"dumb", ""};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct pty *pty =
            pty_start((struct pty_setup){.body = run_toy, .term = names[i], .cols = 200});
        expect_end(pty, PTY_EXITED, 2);
        assert_contains(pty_text(pty), "ssh -t");
        pty_free(pty);
    }
}

TEST(keys_come_from_the_terminal_when_input_is_a_file)
{
    quit(start((struct pty_setup){.input = "/dev/null"}));
}

TEST(a_kiosk_cannot_be_stopped)
{
    session.is_kiosk = true;
    struct pty *pty = start((struct pty_setup){0});
    pty_signal(pty, SIGTSTP);
    pty_type(pty, "\032\034\033[92;5ux");
    expect_text(pty, "key 78");
    assert_contains(pty_text(pty), "0 interruptions");
    quit(pty);
}

TEST(a_visit_whose_terminal_has_stopped_reading_does_not_outlive_its_idle_time)
{
    char *folder = pty_folder_new();
    struct pty *pty = pty_start(
        (struct pty_setup){.arguments = {"--kiosk", "--state-dir", folder, "--idle", "2"}});
    expect_text(pty, "Centipede");
    assert_int_equal(tcflow(pty->job.slave, TCOOFF), 0);
    assert_true(pty_wait_for_state(pty, PTY_EXITED));
    pty_free(pty);
    pty_folder_free(folder);
}

/* A scores file that is damaged leaves a last line to write, after the screen is given back. */
TEST(a_program_whose_terminal_has_stopped_reading_does_not_outlive_a_hang_up)
{
    char *folder = pty_folder_new(), path[512];
    snprintf(path, sizeof path, "%s/scores", folder);
    assert_int_equal(mkdir(path, 0700), 0);
    struct pty *pty = pty_start((struct pty_setup){.arguments = {"scores", "--state-dir", folder}});
    expect_text(pty, "HIGH SCORES");
    assert_int_equal(tcflow(pty->job.slave, TCOOFF), 0);
    pty_signal(pty, SIGHUP);
    assert_true(pty_wait_for_state(pty, PTY_KILLED));
    pty_free(pty);
    pty_folder_free(folder);
}

TEST(a_kiosk_ends_an_idle_visit)
{
    session = (struct session){.is_kiosk = true, .idle_seconds = 1};
    struct pty *pty = pty_start((struct pty_setup){.body = run_toy});
    session = (struct session){0};
    expect_end(pty, PTY_EXITED, 0);
    assert_contains(pty_text(pty), "this visit has ended");
    pty_free(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_far_link_a_key_comes_with_the_age_of_the_picture_that_it_answered),
        cmocka_unit_test(input_on_a_descriptor_wakes_a_scene_that_is_at_rest),
        cmocka_unit_test(keys_the_mouse_and_focus_reach_the_scene),
        cmocka_unit_test(releases_are_asked_for_where_the_terminal_has_them),
        cmocka_unit_test(
            every_fatal_signal_restores_the_terminal_and_unless_it_is_a_fault_lets_the_game_be_saved),
        cmocka_unit_test(a_signal_that_was_ignored_stays_ignored),
        cmocka_unit_test(
            a_long_calculation_dies_of_the_signal_that_was_sent_even_one_that_our_timers_use),
        cmocka_unit_test(control_c_works_as_a_byte_and_as_a_sequence),
        cmocka_unit_test(control_c_or_losing_the_terminal_ends_a_long_calculation),
        cmocka_unit_test(a_fault_in_another_thread_restores_the_terminal),
        cmocka_unit_test(lack_of_memory_restores_the_terminal),
        cmocka_unit_test(stopping_gives_the_terminal_back_and_continuing_stays_paused),
        cmocka_unit_test(a_stop_that_cannot_be_caught_is_mended_on_continuing),
        cmocka_unit_test(the_picture_follows_any_size_and_control_l_mends_it),
        cmocka_unit_test(losing_the_terminal_without_a_signal_ends_the_program_live_or_paused),
        cmocka_unit_test(nothing_leaks_into_the_shell_over_a_far_and_narrow_link),
        cmocka_unit_test(nothing_leaks_into_the_shell_on_quitting_before_the_first_reply),
        cmocka_unit_test(a_busy_scene_waits_for_missing_replies),
        cmocka_unit_test(a_stalled_link_pauses_the_game),
        cmocka_unit_test(large_frames_are_synchronized_where_the_terminal_can),
        cmocka_unit_test(at_rest_the_scene_is_left_alone_even_with_the_statistics_shown),
        cmocka_unit_test(caps_limit_frames_and_bytes),
        cmocka_unit_test(old_and_unknown_terminals_work),
        cmocka_unit_test(a_terminal_that_cannot_be_drawn_on_is_refused),
        cmocka_unit_test(keys_come_from_the_terminal_when_input_is_a_file),
        cmocka_unit_test(a_kiosk_cannot_be_stopped),
        cmocka_unit_test(a_visit_whose_terminal_has_stopped_reading_does_not_outlive_its_idle_time),
        cmocka_unit_test(a_program_whose_terminal_has_stopped_reading_does_not_outlive_a_hang_up),
        cmocka_unit_test(a_kiosk_ends_an_idle_visit),
    };
    return pty_run_tests("the tests of the event loop", tests, COUNT_OF(tests));
}
