/* What a far link costs a player that reads only the screen, with rewinding and without. */
#include <stdlib.h>

#include "arcade/far_link.h"
#include "arcade/home.h"
#include "base/maths.h"
#include "base/memory.h"
#include "screen_player.h"
#include "support/measure.h"

enum { USUAL_GAMES = 60, TRIP_MS = 150, JITTER_MS = 20, MOST_TICKS = 10 * 60 * TICKS_PER_SECOND };

/* With its release, so that quick taps are not mistaken for a held key. */
static void tap(struct far_link *link, uint32_t key)
{
    far_link_send(link, (struct event){.kind = EVENT_KEY, .key = key, .will_release = true});
    far_link_send(link, (struct event){.kind = EVENT_KEY_RELEASE, .key = key});
}

static double play(int seed, int trip_ms, bool rewinds)
{
    home_new();
    home_write("settings", rewinds ? "autofire off\n" : "autofire off\nrewind off\n");
    struct stage *stage = stage_open("centipede --seed %d --glyphs ascii", seed);
    stage->size = (struct point){SCREEN_PLAYER_COLS, SCREEN_PLAYER_ROWS};
    struct far_link *link =
        far_link_open(stage, trip_ms, trip_ms > 0 ? JITTER_MS : 0, (uint64_t)seed);
    struct screen_player *player = screen_player_new();
    const struct match *match = far_link_match(link);
    far_link_press(link, KEY_CODE_ENTER);
    for (int look = 0; look < MOST_TICKS && !match->status.is_over; look++) {
        far_link_wait(link, 1.0 / TICKS_PER_SECOND);
        const struct screen_player_keys keys = screen_player_look(player, &link->screen);
        if (keys.tap.x)
            tap(link, keys.tap.x < 0 ? KEY_CODE_LEFT : KEY_CODE_RIGHT);
        if (keys.tap.y)
            tap(link, keys.tap.y < 0 ? KEY_CODE_DOWN : KEY_CODE_UP);
        if (keys.fire)
            tap(link, ' ');
    }
    const double score = match->status.results[0];
    free(player);
    far_link_close(link);
    return score;
}

static int compare_scores(const void *a, const void *b)
{
    return (int)sign(*(const double *)a - *(const double *)b);
}

struct figures {
    double mean, median;
};

static void report(const char *link, const char *what, double value, const char *unit)
{
    char name[80];
    snprintf(name, sizeof name, "screen player, %s: %s", link, what);
    measure_report(name, value, unit);
}

static struct figures measure(const char *link, int games, int trip_ms, bool rewinds)
{
    double *scores = memory_new((size_t)games, sizeof *scores), sum = 0.0, squares = 0.0;
    for (int i = 0; i < games; i++) {
        scores[i] = play(i + 1, trip_ms, rewinds);
        sum += scores[i];
        squares += square(scores[i]);
    }
    qsort(scores, (size_t)games, sizeof *scores, compare_scores);
    const struct figures figures = {sum / games,
                                    (scores[(games - 1) / 2] + scores[games / 2]) / 2.0};
    report(link, "median", figures.median, "points");
    report(link, "mean", figures.mean, "points");
    report(link, "its standard error", sqrt((squares / games - square(figures.mean)) / (games - 1)),
           "points");
    free(scores);
    return figures;
}

static void compare_with_local(const char *link, int games, bool rewinds, struct figures local)
{
    const struct figures far = measure(link, games, TRIP_MS, rewinds);
    report(link, "median kept", 100.0 * far.median / local.median, "%");
    report(link, "mean kept", 100.0 * far.mean / local.mean, "%");
}

/* An argument gives another number of games. */
int main(int argc, char **argv)
{
    const int games = argc > 1 ? max_int((int)strtol(argv[1], NULL, 10), 2) : USUAL_GAMES;
    const struct figures local = measure("local", games, 0, true);
    /* The player knows the figures by their characters, and would be blind if those changed. */
    if (local.median < 5000.0) {
        fputs("bench_rewind: the player can no longer read Centipede's picture\n", stderr);
        return 1;
    }
    compare_with_local("150 ms", games, true, local);
    compare_with_local("150 ms, rewind off", games, false, local);
    return 0;
}
