/* A host's menu and tables with 10,000 players, who have each played on ten days. */
#include <stdio.h>
#include <stdlib.h>

#include "base/folder.h"
#include "base/memory.h"
#include "engine/storage/leaderboard.h"
#include "engine/storage/result_log.h"
#include "engine/storage/scores_by_player.h"
#include "support/measure.h"
#include "support/pty.h"

enum { PLAYERS = 10000, TABLES = 10, RUNS = 11 };

static struct score_table table_of(int index)
{
    struct score_table table = {.game = "centipede", .name = "arcade, easy, 3 lives, bonus 12000"};
    if (index > 0)
        snprintf(table.name, sizeof table.name, "daily 2026-01-%02d", index);
    return table;
}

static struct score score_of(int player, int table)
{
    char name[16];
    snprintf(name, sizeof name, "player%d", player);
    struct score score = score_new(10.0 * (PLAYERS - player), SCORE_NOBODY);
    score.id = (uint64_t)player * TABLES + (uint64_t)table + 1;
    score_set_owner(&score, name, name);
    return score;
}

/* Takes over `path`. */
static FILE *create(char *path, const char *kind)
{
    struct error err;
    FILE *out = folder_make_parents(path, &err) ? fopen(path, "w") : NULL;
    if (!out) {
        perror(path);
        exit(1);
    }
    free(path);
    fprintf(out, "cellcade %s 1\n", kind);
    return out;
}

/* Written directly, since entering each would wait for the disk 300,000 times. */
static void fill(const char *state)
{
    for (int index = 0; index < TABLES; index++) {
        const struct score_table table = table_of(index);
        FILE *out = create(scores_by_player_path(state, &table), "standings");
        score_table_write_heading(&table, out);
        for (int player = 0; player < PLAYERS; player++)
            score_write_owned((struct score[]){score_of(player, index)}, out);
        fclose(out);
    }
    for (int player = 0; player < PLAYERS; player++) {
        FILE *out = create(folder_path(state, "players/player%d/history", player), "results");
        for (int index = 0; index < TABLES; index++) {
            fprintf(out, "1767225600 centipede points %s\t", table_of(index).name);
            score_write_owned((struct score[]){score_of(player, index)}, out);
        }
        fclose(out);
    }
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* From starting the visit of the last player to that text on its screen. */
static void time_screen(const char *what, const char *state, const char *request, const char *text)
{
    double seconds[RUNS];
    for (int run = 0; run < RUNS; run++) {
        const double start = measure_wall_seconds();
        struct pty *pty = pty_start(
            (struct pty_setup){.arguments = {"--kiosk", "--confine", "--state-dir", state, "--name",
                                             "player9999", "--request", request},
                               .locale = "C.UTF-8"});
        if (!pty_wait_for_text(pty, text)) {
            fprintf(stderr, "bench_tables: there is no \"%s\" in:\n%s", text, pty_text(pty));
            exit(1);
        }
        seconds[run] = measure_wall_seconds() - start;
        pty_free(pty);
    }
    qsort(seconds, RUNS, sizeof *seconds, compare_times);
    measure_report(what, 1000.0 * seconds[RUNS / 2], "ms");
}

static void time_entry(const char *state)
{
    struct session session = {.is_kiosk = true, .state_dir = state, .player_name = "player9999"};
    const double start = measure_wall_seconds();
    for (int run = 0; run < RUNS; run++) {
        struct score_table table = table_of(0);
        const struct score score =
            leaderboard_new_score(&session, 5000.0 + run, SCORE_NOBODY, UINT64_MAX - (uint64_t)run);
        if (!leaderboard_add(&session, &table, &score, NULL)) {
            fprintf(stderr, "bench_tables: %s\n", session.notice.message);
            exit(1);
        }
    }
    measure_report("10,000 players: entering a new best",
                   1000.0 * (measure_wall_seconds() - start) / RUNS, "ms");
}

int main(void)
{
    char *state = pty_folder_new();
    fill(state);
    time_entry(state);
    time_screen("10,000 players: start to whole menu", state, "", "q quit");
    time_screen("10,000 players: start to own rank in the scores", state, "scores", "you");
    pty_folder_free(state);
    return 0;
}
