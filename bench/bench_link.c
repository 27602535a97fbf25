/* Centipede at 80x24 in UTF-8 and 256 colours, over modelled links. Arguments name the parts to
 * run; the default is all of them, which takes about five minutes. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/compare.h"
#include "base/memory.h"
#include "support/measure.h"
#include "term/player.h"

static const double BAUD_9600 = 960.0; /* bytes a second */
static const double FAR = 0.15;

/* From Linux's /proc; NaN elsewhere. */
struct usage {
    double seconds, cpu_seconds, writes, wake_ups;
};

static void report(const char *link, const char *what, double value, const char *unit)
{
    char name[128];
    snprintf(name, sizeof name, "%s: %s", link, what);
    measure_report(name, value, unit);
    fflush(stdout);
}

static void require(bool condition, struct pty *pty)
{
    if (!condition) {
        fprintf(stderr, "bench_link: the game is not where it should be:\n%s", pty_text(pty));
        exit(1);
    }
}

static double proc_figure(const struct pty *pty, const char *file, const char *label)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%ld/%s", (long)pty->job.pid, file);
    FILE *in = fopen(line, "r");
    double figure = NAN;
    while (in && isnan(figure) && fgets(line, sizeof line, in)) {
        if (strncmp(line, label, strlen(label)) == 0)
            figure = strtod(line + strlen(label), NULL);
    }
    if (in)
        fclose(in);
    return figure;
}

static struct usage usage_since(const struct pty *pty, struct usage start)
{
    return (struct usage){
        measure_wall_seconds() - start.seconds,
        proc_figure(pty, "schedstat", "") / 1e9 - start.cpu_seconds,
        proc_figure(pty, "io", "syscw:") - start.writes,
        proc_figure(pty, "status", "voluntary_ctxt_switches:") - start.wake_ups,
    };
}

static struct usage start_counting(struct pty *pty)
{
    pty->bytes = 0;
    pty->frames = 0;
    pty->worst_wait = 0.0;
    return usage_since(pty, (struct usage){0});
}

static struct pty *start(struct pty_setup setup, bool by_bot)
{
    const char *const arguments[] = {"centipede", "--seed", "1", by_bot ? "--bot" : NULL};
    memcpy(setup.arguments, arguments, sizeof arguments);
    setup.locale = "C.UTF-8";
    return pty_start(setup);
}

static struct pty *start_game(struct pty_setup setup)
{
    struct pty *pty = start(setup, false);
    require(player_start_game(pty), pty);
    return pty;
}

static double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return values[count / 2];
}

static bool gun_has_left(struct pty *pty, const void *column)
{
    const int x = player_gun(pty).x;
    return x >= 0 && x != *(const int *)column;
}

/* Each game is left before anything can reach the gun. The pauses are no multiple of a tick. */
static double key_to_screen(struct pty_setup setup)
{
    enum { GAMES = 7, TAPS = 3 };
    double times[GAMES * TAPS];
    for (int game = 0; game < GAMES; game++) {
        struct pty *pty = start_game(setup);
        require(pty_wait(pty, player_has_beaten, &(long){0}), pty);
        for (int tap = 0; tap < TAPS; tap++) {
            pty_run_for(pty, 0.15 + 0.0023 * (game * TAPS + tap));
            const int x = player_gun(pty).x;
            const double pressed_at = measure_wall_seconds();
            pty_type(pty, tap % 2 ? PTY_RIGHT : PTY_LEFT);
            require(pty_wait(pty, gun_has_left, &x), pty);
            times[game * TAPS + tap] = measure_wall_seconds() - pressed_at;
        }
        pty_free(pty);
    }
    return median(times, COUNT_OF(times));
}

static double first_paint(void)
{
    double times[11];
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        struct pty *pty = start((struct pty_setup){0}, false);
        require(pty_wait_for_text(pty, "to play"), pty);
        times[i] = measure_wall_seconds() - pty->started_at;
        pty_free(pty);
    }
    return median(times, COUNT_OF(times));
}

/* The bot plays from the start, and the figures are taken from 3 s on. */
static void measure_play(const char *link, struct pty_setup setup, double seconds)
{
    struct pty *pty = start(setup, true);
    pty_run_for(pty, 3.0);
    const struct usage before = start_counting(pty);
    pty_run_for(pty, seconds);
    const struct usage used = usage_since(pty, before);
    require(player_score(pty) > 0, pty);

    report(link, "frames", pty->frames / used.seconds, "/s");
    report(link, "output", (double)pty->bytes / used.seconds, "bytes/s");
    if (setup.rate > 0.0) {
        report(link, "most output waiting", pty->worst_wait, "s");
    } else if (setup.round_trip == 0.0) {
        report(link, "writes a frame", used.writes / pty->frames, "");
        report(link, "processor", 100.0 * used.cpu_seconds / used.seconds, "% of a core");
        report(link, "peak memory", proc_figure(pty, "status", "VmHWM:") / 1024.0, "MB");
    }
    pty_free(pty);
    report(link, "key to screen, median", 1000.0 * key_to_screen(setup), "ms");
}

/* The bot's game has still moments, which need no frame. This one has none. */
static void measure_running(void)
{
    struct pty *pty = start_game((struct pty_setup){0});
    require(pty_wait(pty, player_has_beaten, &(long){0}), pty);
    const struct usage before = start_counting(pty);
    for (int turn = 0; turn < 10; turn++) {
        pty_type(pty, turn % 2 ? "A" : "D");
        pty_run_for(pty, 0.6);
    }
    const struct usage used = usage_since(pty, before);
    report("local, gun running", "frames", pty->frames / used.seconds, "/s");
    report("local, gun running", "output", (double)pty->bytes / used.seconds, "bytes/s");
    report("local, gun running", "processor", 100.0 * used.cpu_seconds / used.seconds,
           "% of a core");
    pty_free(pty);
}

static void bench_local(void)
{
    measure_play("local", (struct pty_setup){0}, 20.0);
    measure_running();
    report("local", "start to whole title, median", 1000.0 * first_paint(), "ms");
}

static void bench_far(void)
{
    measure_play("150 ms", (struct pty_setup){.round_trip = FAR}, 15.0);
}

static void bench_narrow(void)
{
    measure_play("9600 baud", (struct pty_setup){.rate = BAUD_9600}, 40.0);
}

static void bench_far_and_narrow(void)
{
    measure_play("9600 baud, 150 ms", (struct pty_setup){.rate = BAUD_9600, .round_trip = FAR},
                 40.0);
}

static void measure_rest(const char *what, struct pty *pty)
{
    require(pty_wait_for_rest(pty, 0.5), pty);
    const struct usage before = start_counting(pty);
    pty_run_for(pty, 3.0);
    report(what, "output in 3 s", (double)pty->bytes, "bytes");
    report(what, "wake-ups in 3 s", usage_since(pty, before).wake_ups, "");
    pty_free(pty);
}

static void bench_rest(void)
{
    struct pty *pty = start_game((struct pty_setup){0});
    pty_type(pty, "p");
    measure_rest("paused", pty);
    measure_rest("menu", pty_start((struct pty_setup){0}));
}

/* The longest that the gun stands still on its way across 20 columns, from the key on. */
static void measure_stall(const char *control, const char *keys)
{
    struct pty *pty = start_game((struct pty_setup){.kitty = true});
    require(pty_wait(pty, player_has_beaten, &(long){0}), pty);
    double longest = 0.0;
    pty_type(pty, keys);
    for (int x = player_gun(pty).x, goal = x - 20; x > goal; x = player_gun(pty).x) {
        const double since = measure_wall_seconds();
        require(pty_wait(pty, gun_has_left, &x), pty);
        longest = fmax(longest, measure_wall_seconds() - since);
    }
    report(control, "longest stand of the gun", 1000.0 * longest, "ms");
    pty_free(pty);
}

static void bench_controls(void)
{
    measure_stall("held key", PTY_LEFT);
    measure_stall("run", "A");
    measure_stall("mouse", "\033[<0;2;24M");
}

/* Runs to and fro, and gets past every screen that is not the game. */
static void visit(struct pty *pty, int turn)
{
    const char *text = pty_text(pty);
    if (strstr(text, "PAUSED"))
        pty_type(pty, "p");
    else if (strstr(text, "Enter"))
        pty_type(pty, "\r");
    else
        pty_type(pty, turn % 2 ? "A" : "D");
}

static void play_all(struct pty **ptys, int count, int seconds)
{
    const double start = measure_wall_seconds();
    for (int visits = 0; visits < count * seconds;) {
        for (; visits < (measure_wall_seconds() - start) * count; visits++)
            visit(ptys[visits % count], visits / count);
        for (int i = 0; i < count; i++)
            pty_step(ptys[i], 0.0);
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
}

static void bench_kiosk(void)
{
    enum { GAMES = 100 };
    struct pty *ptys[GAMES];
    struct usage before[GAMES];
    char *folder = pty_folder_new();
    for (int i = 0; i < GAMES; i++) {
        char name[16];
        snprintf(name, sizeof name, "visitor%d", i);
        ptys[i] = pty_start((struct pty_setup){
            .arguments = {"centipede", "--kiosk", "--state-dir", folder, "--name", name},
            .locale = "C.UTF-8"});
    }
    play_all(ptys, GAMES, 2);
    for (int i = 0; i < GAMES; i++)
        before[i] = start_counting(ptys[i]);
    play_all(ptys, GAMES, 60);

    double cpu = 0.0, writes = 0.0, resident = 0.0, shared_out = 0.0;
    for (int i = 0; i < GAMES; i++) {
        require(ptys[i]->state == PTY_RUNNING, ptys[i]);
        const struct usage used = usage_since(ptys[i], before[i]);
        cpu += used.cpu_seconds / used.seconds / GAMES;
        writes += used.writes / used.seconds / GAMES;
        resident += proc_figure(ptys[i], "status", "VmHWM:") / GAMES;
        shared_out += proc_figure(ptys[i], "smaps_rollup", "Pss:") / GAMES;
    }
    report("100 kiosk games, each", "processor", 100.0 * cpu, "% of a core");
    report("100 kiosk games, each", "writes", writes, "/s");
    report("100 kiosk games, each", "peak memory", resident / 1024.0, "MB");
    report("100 kiosk games, each", "proportional share of memory", shared_out / 1024.0, "MB");
    for (int i = 0; i < GAMES; i++)
        pty_free(ptys[i]);
    pty_folder_free(folder);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"local", bench_local}, {"rest", bench_rest},     {"controls", bench_controls},
                 {"far", bench_far},     {"narrow", bench_narrow}, {"both", bench_far_and_narrow},
                 {"kiosk", bench_kiosk}};
    int ran = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        bool wanted = argc == 1;
        for (int argument = 1; argument < argc; argument++)
            wanted |= strcmp(argv[argument], parts[i].name) == 0;
        if (wanted)
            parts[i].run();
        ran += wanted;
    }
    if (ran >= argc - 1)
        return 0;
    fputs("usage: bench_link [local|rest|controls|far|narrow|both|kiosk]...\n", stderr);
    return 2;
}
