/*
 * `cellcade serve` on 127.0.0.1 with a crowd of players, each with a watcher. It needs Linux's
 * /proc. Usage: bench_serve [PLAYERS [SECONDS]]; the defaults are 100 and 120.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/folder.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/rng.h"
#include "crowd.h"
#include "engine/live/broadcast_reader.h"
#include "engine/storage/result_log.h"
#include "serve/arcade.h"
#include "support/measure.h"

enum { SCREENED_PAIRS = 4, MOST_CHANGES = 4096, RECENT_LOOKS = 10 };

static const double LOOK_SECONDS = 0.1;

/* What the broadcasts and the screens have shown of one player. */
struct player {
    char name[16];
    uint64_t game; /* the id of its broadcast */
    bool is_over;
    int games_scored;
    double points;

    /* When the game would have begun, had it lost no tick. A broadcast is always a little old, so
     * the earliest of several looks is the true figure. */
    double began, recent_began[RECENT_LOOKS];
    int looks;

    struct {
        long score;
        double at;
    } changes[MOST_CHANGES];
    int change_count, changes_watched;
};

struct bench {
    struct arcade arcade;
    struct arcade_text state;
    int players;
    struct player *player;
    struct crowd_client *clients; /* the players, and then their watchers */
    int joined;
    struct rng rng;
    double look_at;

    int pauses, lags;
    double lost_ticks, worst_lag, total_lag;
};

struct usage {
    double cpu_seconds, megabytes;
};

static double proc_sum(long pid, const char *file, const char *label)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%ld/%s", pid, file);
    FILE *in = fopen(line, "r");
    double sum = 0.0;
    while (in && fgets(line, sizeof line, in))
        if (strncmp(line, label, strlen(label)) == 0)
            sum += strtod(line + strlen(label), NULL);
    if (in)
        fclose(in);
    return sum;
}

/* The index of the client whose visit that process is, or -1. */
static int client_of(const struct bench *bench, long pid)
{
    char words[1024] = "";
    snprintf(words, sizeof words, "/proc/%ld/cmdline", pid);
    FILE *in = fopen(words, "r");
    const size_t length = in ? fread(words, 1, sizeof words - 1, in) : 0;
    words[length] = '\0';
    if (in)
        fclose(in);
    bool is_ours = false;
    for (const char *word = words; word < words + length; word += strlen(word) + 1) {
        is_ours |= strstr(word, bench->state.text) != NULL;
        if (is_ours && strncmp(word, "--name=", 7) == 0)
            return (int)strtol(word + 8, NULL, 10) + (word[7] == 'w' ? bench->players : 0);
    }
    return -1;
}

/* Of each client's two processes, the visit and its connection. */
static struct usage *read_usage(const struct bench *bench)
{
    struct usage *usage = memory_new(2 * (size_t)bench->players, sizeof *usage);
    struct folder_names names = folder_list("/proc", "");
    for (size_t i = 0; i < names.count; i++) {
        const long visit = strtol(names.items[i], NULL, 10);
        const int client = visit > 0 ? client_of(bench, visit) : -1;
        const long pids[] = {visit, client < 0 ? 0 : (long)proc_sum(visit, "status", "PPid:")};
        for (size_t j = 0; client >= 0 && j < COUNT_OF(pids); j++) {
            usage[client].cpu_seconds += proc_sum(pids[j], "schedstat", "") / 1e9;
            usage[client].megabytes += (proc_sum(pids[j], "smaps_rollup", "Private_Dirty:") +
                                        proc_sum(pids[j], "smaps_rollup", "Private_Clean:")) *
                                       1024.0 / 1e6;
        }
    }
    folder_names_free(&names);
    return usage;
}

static void note_lost_ticks(struct bench *bench, const struct player *player)
{
    double recent = INFINITY;
    for (int i = 0; i < RECENT_LOOKS; i++)
        recent = fmin(recent, player->recent_began[i]);
    if (player->looks >= RECENT_LOOKS)
        bench->lost_ticks = fmax(bench->lost_ticks, (recent - player->began) * TICKS_PER_SECOND);
}

static void follow_post(struct bench *bench, const struct broadcast_status *broadcast, double now)
{
    const int index = (int)strtol(broadcast->player + 1, NULL, 10);
    struct player *player = &bench->player[index];
    if (broadcast->id != player->game) {
        player->game = broadcast->id;
        player->is_over = false;
        player->began = INFINITY;
        player->looks = 0;
    }
    if (broadcast->state == BROADCAST_OVER && !player->is_over) {
        note_lost_ticks(bench, player);
        player->is_over = true;
        player->games_scored += broadcast->result > 0.0;
        player->points += broadcast->result;
    } else if (broadcast->state == BROADCAST_OVER && rng_below(&bench->rng, 10) == 0) {
        crowd_type(&bench->clients[index], "r");
    } else if (broadcast->state == BROADCAST_PAUSED && broadcast->tick > 0) {
        bench->pauses++;
        crowd_type(&bench->clients[index], "\r");
    } else if (broadcast->state == BROADCAST_PLAYING) {
        const double began = now - (double)broadcast->tick / TICKS_PER_SECOND;
        player->began = fmin(player->began, began);
        player->recent_began[player->looks++ % RECENT_LOOKS] = began;
        if (rng_below(&bench->rng, 3) == 0)
            crowd_type(&bench->clients[index], rng_below(&bench->rng, 2) ? "A" : "D");
    }
}

static long score_on(const struct crowd_client *client)
{
    const char *label = strstr(pty_screen_text(client->screen), "SCORE ");
    return label ? strtol(label + strlen("SCORE"), NULL, 10) : -1;
}

/* A watcher's lag runs from a new score on the player's screen to as much on the watcher's. */
static void compare_screens(struct bench *bench, int index, double now)
{
    struct player *player = &bench->player[index];
    const long played = score_on(&bench->clients[index]);
    const long watched = score_on(&bench->clients[bench->players + index]);
    const long last = player->change_count ? player->changes[player->change_count - 1].score : 0;
    if (played >= 0 && played < last)
        player->change_count = player->changes_watched = 0;
    else if (played > last && watched <= played && player->change_count < MOST_CHANGES) {
        player->changes[player->change_count].score = played;
        player->changes[player->change_count++].at = now;
    }
    while (player->changes_watched < player->change_count &&
           player->changes[player->changes_watched].score <= watched) {
        const double lag = now - player->changes[player->changes_watched++].at;
        bench->worst_lag = fmax(bench->worst_lag, lag);
        bench->total_lag += lag;
        bench->lags++;
    }
}

static void step(struct bench *bench, bool reads_screens)
{
    static double compare_at;
    crowd_step(bench->clients, bench->joined, 5);
    const double now = measure_wall_seconds();
    if (reads_screens && now >= compare_at) {
        for (int i = 0; i < min_int(SCREENED_PAIRS, bench->players); i++)
            compare_screens(bench, i, now);
        compare_at = now + 0.02;
    }
    if (now < bench->look_at)
        return;
    bench->look_at = now + rng_between(&bench->rng, 0.5, 1.5) * LOOK_SECONDS;
    arcade_read_log(&bench->arcade);
    struct broadcast_list broadcasts =
        broadcast_list_all(&(struct session){.state_dir = bench->state.text});
    for (size_t i = 0; i < broadcasts.count; i++)
        follow_post(bench, &broadcasts.items[i], measure_wall_seconds());
    broadcast_list_free(&broadcasts);
}

static void run_for(struct bench *bench, double seconds, bool reads_screens)
{
    for (const double end = measure_wall_seconds() + seconds; measure_wall_seconds() < end;)
        step(bench, reads_screens);
}

static void gather(struct bench *bench)
{
    for (int i = 0; i < bench->players; i++) {
        snprintf(bench->player[i].name, sizeof bench->player[i].name, "p%d", i);
        crowd_join(&bench->clients[bench->joined++], bench->arcade.port, bench->player[i].name,
                   "centipede --lives 2", i < SCREENED_PAIRS);
        step(bench, false);
    }
    run_for(bench, 1.0, false);
    for (int i = 0; i < bench->players; i++) {
        crowd_type(&bench->clients[i], "\r");
        run_for(bench, 0.02, false);
    }
    run_for(bench, 1.0, false);
    for (int i = 0; i < bench->players; i++) {
        char name[16], command[32];
        snprintf(name, sizeof name, "w%d", i);
        snprintf(command, sizeof command, "watch p%d", i);
        crowd_join(&bench->clients[bench->joined++], bench->arcade.port, name, command,
                   i < SCREENED_PAIRS);
        step(bench, false);
    }
    run_for(bench, 2.0, false);
}

static void report_usage(const char *who, const struct usage *before, const struct usage *after,
                         int count, double seconds)
{
    struct usage mean = {0}, most = {0};
    for (int i = 0; i < count; i++) {
        const double percent = 100.0 * (after[i].cpu_seconds - before[i].cpu_seconds) / seconds;
        mean.cpu_seconds += percent / count;
        mean.megabytes += after[i].megabytes / count;
        most.cpu_seconds = fmax(most.cpu_seconds, percent);
        most.megabytes = fmax(most.megabytes, after[i].megabytes);
    }
    const struct {
        const char *what, *unit;
        double value;
    } rows[] = {{"processor, mean", "% of a core", mean.cpu_seconds},
                {"processor, most", "% of a core", most.cpu_seconds},
                {"unshared memory, mean", "MB", mean.megabytes},
                {"unshared memory, most", "MB", most.megabytes}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char what[64];
        snprintf(what, sizeof what, "serve: %s: %s", who, rows[i].what);
        measure_report(what, rows[i].value, rows[i].unit);
    }
}

/* A game may have ended since the last look, so a history can only be too long by one. */
static void report_scores(const struct bench *bench)
{
    int finished = 0, lost = 0;
    for (const struct player *player = bench->player; player < bench->player + bench->players;
         player++) {
        const struct session session = {.state_dir = bench->state.text,
                                        .player_name = player->name};
        struct result_log history = result_log_history(&session, SIZE_MAX);
        const size_t seen = (size_t)player->games_scored;
        double points = 0.0;
        for (size_t i = history.count > seen; i < history.count; i++)
            points += history.items[i].score.result;
        finished += player->games_scored;
        lost += history.count < seen || history.count > seen + 1 || points != player->points;
        result_log_free(&history);
    }
    measure_report("serve: games finished", finished, "");
    measure_report("serve: players with a score lost or doubled", lost, "");
}

int main(int argc, char **argv)
{
    struct bench bench = {.arcade = arcade_new(), .rng = rng_seeded(1)};
    bench.players = clamp_int(argc > 1 ? (int)strtol(argv[1], NULL, 10) : 100, 1, 400);
    const double seconds = clamp(argc > 2 ? strtod(argv[2], NULL) : 120.0, 1.0, 3600.0);
    bench.state = arcade_path(&bench.arcade, "state");
    if (!arcade_start(&bench.arcade, "--max-visitors 800 --max-per-address 800 --idle 4000")) {
        fputs(pty_text(bench.arcade.server), stderr);
        return 1;
    }
    bench.player = memory_new((size_t)bench.players, sizeof *bench.player);
    bench.clients = memory_new(2 * (size_t)bench.players, sizeof *bench.clients);
    gather(&bench);

    struct usage *before = read_usage(&bench);
    const double start = measure_wall_seconds(), own_cpu = measure_cpu_seconds();
    bench.pauses = 0;
    run_for(&bench, seconds, true);
    const double elapsed = measure_wall_seconds() - start;
    for (int i = 0; i < bench.players; i++)
        note_lost_ticks(&bench, &bench.player[i]);
    struct usage *after = read_usage(&bench);
    measure_report("serve: players, and as many watchers", bench.players, "");
    measure_report("serve: the clients' own processor time",
                   100.0 * (measure_cpu_seconds() - own_cpu) / elapsed, "% of a core");
    report_usage("player", before, after, bench.players, elapsed);
    report_usage("watcher", before + bench.players, after + bench.players, bench.players, elapsed);
    measure_report("serve: games that paused themselves", bench.pauses, "");
    measure_report("serve: most that a game ended behind the clock", bench.lost_ticks, "ticks");
    measure_report("serve: watcher behind, mean", bench.total_lag / bench.lags, "s");
    measure_report("serve: watcher behind, most", bench.worst_lag, "s");

    for (int i = 0; i < bench.joined; i++)
        crowd_leave(&bench.clients[i]);
    pty_run_for(bench.arcade.server, 2.0);
    report_scores(&bench);
    arcade_free(&bench.arcade);
    free(before);
    free(after);
    free(bench.player);
    free(bench.clients);
    return 0;
}
