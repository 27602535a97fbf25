#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "arcade/home.h"
#include "engine/storage/leaderboard.h"

/* A small file with awkward names, to print and to damage. tests/releases has the real ones. */
static const char *version_1(void)
{
    static char text[512];
    if (!text[0])
        snprintf(text, sizeof text, "%.511s",
                 home_read(SOURCE_DIR "/tests/arcade/version-1.scores"));
    return text;
}

static struct session session;

static struct score_table table_named(const char *name)
{
    struct score_table table = {.game = "centipede", .ranking = HIGHEST_WINS};
    snprintf(table.name, sizeof table.name, "%s", name);
    return table;
}

static struct score_table stored(const char *name)
{
    struct score_table table = table_named(name);
    leaderboard_fetch(&session, &table);
    return table;
}

static bool add_to(const char *name, double result)
{
    struct score_table table = table_named(name);
    const struct score score = score_new(result, "ABC");
    return leaderboard_add(&session, &table, &score, NULL);
}

static void begin(void)
{
    home_new();
    session = (struct session){0};
}

TEST(a_tie_ranks_below_and_the_ninth_falls_off)
{
    struct score_table table = table_named("t");
    const double results[] = {50, 80, 10, 50, 70, 20, 60, 30, 40};
    for (size_t i = 0; i < 9; i++)
        score_table_add(&table, &(struct score){.result = results[i], .id = i});

    const uint64_t order[SCORE_PLACES] = {1, 4, 6, 0, 3, 8, 7, 5};
    assert_int_equal(table.count, SCORE_PLACES);
    for (int place = 0; place < SCORE_PLACES; place++)
        assert_int_equal(table.scores[place].id, order[place]);
    assert_int_equal(score_table_place(&table, 20), SCORE_UNPLACED);
    assert_int_equal(score_table_place(&table, 21), 7);
    assert_int_equal(score_table_place(&table, NAN), SCORE_UNPLACED);
}

TEST(the_least_time_wins)
{
    struct score_table table = {.ranking = LOWEST_WINS};
    const struct score slow = score_new(601.0 / 60.0, "");
    score_table_add(&table, &slow);
    assert_int_equal(score_table_place(&table, 600.0 / 60.0), 0);
    assert_int_equal(score_table_place(&table, 601.0 / 60.0), 1);
}

TEST(version_1_is_read_and_printed_in_each_format)
{
    begin();
    home_write("scores", version_1());
    assert_string_equal(run_command("scores").out, "centipede: arcade, easy\n"
                                                   "  1  BOB       24310  2026-01-31\n"
                                                   "\n"
                                                   "roll: ski jump #2\n"
                                                   "  1  ADA      7.25 s  2026-03-01\n"
                                                   "  2  ___      9.02 s  2026-03-02\n");
    assert_string_equal(run_command("scores --format csv").out,
                        "game,table,rank,initials,result,unit,date,recording\n"
                        "centipede,\"arcade, easy\",1,BOB,24310,points,2026-01-31,\n"
                        "roll,ski jump #2,1,ADA,7.25,s,2026-03-01,\n"
                        "roll,ski jump #2,2,___,9.017,s,2026-03-02,\n");
    const struct run json = run_command("scores --format json");
    assert_near(json_field(json.out, "result"), 24310, 0);
    assert_contains(json.out, "\"recording\": null");
    assert_string_equal(json.errors, "");
}

TEST(with_no_scores_the_command_says_so)
{
    begin();
    assert_contains(run_command("scores").out, "No scores yet");
    assert_contains(run_command("scores --format json").out, "\"tables\": []");
}

enum { RIVALS = 50, RIVAL_TABLES = 5 };

static int starting_gate[2];

static bool race_to_add(int rival)
{
    char name[16], nothing;
    snprintf(name, sizeof name, "table %d", rival % RIVAL_TABLES);
    close(starting_gate[1]);
    return read(starting_gate[0], &nothing, 1) == 0 && add_to(name, rival);
}

TEST(fifty_processes_at_once_lose_no_score)
{
    pid_t rivals[RIVALS];
    begin();
    assert_int_equal(pipe(starting_gate), 0);
    for (int i = 0; i < RIVALS; i++)
        rivals[i] = process_fork(race_to_add, i);
    close(starting_gate[0]);
    close(starting_gate[1]);
    for (int i = 0; i < RIVALS; i++)
        assert_true(process_succeeded(rivals[i]));

    for (int i = 0; i < RIVAL_TABLES; i++) {
        char name[32];
        snprintf(name, sizeof name, "table %d", i);
        const struct score_table table = stored(name);
        assert_int_equal(table.count, SCORE_PLACES);
        for (int place = 0; place < SCORE_PLACES; place++)
            assert_near(table.scores[place].result, RIVALS + i - RIVAL_TABLES * (place + 1), 0);
    }
    assert_string_equal(session.notice.message, "");
}

static bool add_for_ever(int round)
{
    for (int result = round * 100000;; result++)
        if (!add_to("busy", result))
            return false;
}

TEST(a_writer_killed_at_any_moment_loses_no_earlier_score)
{
    begin();
    home_write("scores", version_1());
    double best = 0.0;
    for (int round = 0; round < 40; round++) {
        const pid_t writer = process_fork(add_for_ever, round);
        nanosleep(&(struct timespec){.tv_nsec = round * 170000L}, NULL);
        process_kill(writer);

        assert_near(stored("arcade, easy").scores[0].result, 24310, 0);
        assert_at_least(stored("busy").scores[0].result, best);
        best = stored("busy").scores[0].result;
        assert_string_equal(session.notice.message, "");
    }
    assert_true(add_to("busy", 1e9));
    assert_int_equal(home_count_files(home_path("")), 3); /* two copies, and "tables" */
}

static bool fail_to_add(int room)
{
    process_fill_disk(room);
    return !add_to("arcade, easy", 99999) && strstr(session.notice.message, "cannot write");
}

TEST(a_disk_that_fills_at_any_byte_loses_no_earlier_score)
{
    begin();
    const char *path = home_write("scores", version_1());
    for (int room = 0; room < (int)strlen(version_1()); room += 13) {
        assert_true(process_succeeded(process_fork(fail_to_add, room)));
        assert_string_equal(home_read(path), version_1());
    }
    assert_int_equal(home_count_files(home_path("")), 1);
}

TEST(a_file_cut_anywhere_is_reported_and_gives_no_false_score)
{
    for (size_t size = 1; size + 1 < strlen(version_1()); size++) {
        struct score_tables scores = {0};
        struct error err;
        struct input input = input_from_memory("scores", version_1(), size);
        assert_false(score_tables_parse(&scores, &input, &err));
        assert_contains(err.message, "scores:");
        int count = 0;
        for (size_t i = 0; i < scores.count; i++)
            count += scores.tables[i].count;
        int whole_rows = 0;
        for (const char *const *id = (const char *const[]){"0a1", "0a2", "0b1", NULL}; *id; id++)
            whole_rows += strstr((const char *)input.bytes, *id) != NULL;
        assert_int_equal(count, whole_rows);
        input_free(&input);
        score_tables_free(&scores);
    }
}

static void assert_survives(const char *damage, const char *cause)
{
    begin();
    assert_true(add_to("t", 10));
    const char *path = home_write("scores", damage);

    assert_true(add_to("t", 20));

    assert_contains(session.notice.message, cause);
    assert_string_equal(home_read(path), damage);
    assert_int_equal(stored("t").count, 2);
    const struct run run = run_command("scores");
    assert_int_equal(run.status, OUTCOME_DONE);
    assert_contains(run.errors, cause);

    assert_int_equal(remove(path), 0);
    assert_true(add_to("t", 30));
    assert_contains(home_read(path), "\n10 ABC ");
}

TEST(an_empty_cut_damaged_or_newer_file_is_left_intact_and_no_score_is_lost)
{
    assert_survives("", "empty");
    assert_survives("cellcade scores 1\ntable centipede highest points t\n", "cut short");
    assert_survives("cellcade scores 1\ntable centipede tallest\nend\n", "scores:2: expected");
    assert_survives("cellcade scores 2\nanything\n", "needs a newer cellcade");
    assert_survives("cellcade scores\n", "no version");
    assert_survives("a shopping list\n", "not a scores file");
}

TEST(with_both_copies_newer_nothing_is_written)
{
    begin();
    home_write("scores", "cellcade scores 2\n");
    home_write("scores.spare", "cellcade scores 2\n");
    assert_false(add_to("t", 1));
    assert_string_equal(home_read(home_path("scores")), "cellcade scores 2\n");
    assert_string_equal(home_read(home_path("scores.spare")), "cellcade scores 2\n");
}

static bool fail_as_an_ordinary_user(int unused)
{
    (void)unused;
    session.state_dir = ".";
    if (chdir(home_path("")) != 0 || (geteuid() == 0 && setuid(1) != 0))
        return false;
    return !add_to("arcade, easy", 5) && strstr(session.notice.message, "cannot write") &&
           stored("arcade, easy").count == 1;
}

TEST(a_read_only_folder_is_reported_and_still_read)
{
    begin();
    assert_int_equal(chmod(home_write("scores", version_1()), 0644), 0);
    assert_int_equal(chmod(home_path(""), 0555), 0);
    const bool is_as_expected = process_succeeded(process_fork(fail_as_an_ordinary_user, 0));
    assert_int_equal(chmod(home_path(""), 0700), 0);
    assert_true(is_as_expected);
}

TEST(a_recording_is_kept_for_as_long_as_its_score)
{
    begin();
    const struct recording recording = {.header = {.game = "centipede", .revision = 1}};
    struct score_table table = table_named("t");
    struct score scores[SCORE_PLACES + 2];
    for (int i = 0; i < SCORE_PLACES + 2; i++) {
        scores[i] = score_new(i <= SCORE_PLACES ? 10 + i : 1, "ABC");
        assert_true(leaderboard_add(&session, &table, &scores[i], &recording));
    }
    assert_int_equal(home_count_files(home_path("recordings")), SCORE_PLACES);
    assert_null(leaderboard_recording_path(&session, &scores[0]));
    assert_contains(run_command("scores").out, "The recordings are in ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tie_ranks_below_and_the_ninth_falls_off),
        cmocka_unit_test(the_least_time_wins),
        cmocka_unit_test(version_1_is_read_and_printed_in_each_format),
        cmocka_unit_test(with_no_scores_the_command_says_so),
        cmocka_unit_test(fifty_processes_at_once_lose_no_score),
        cmocka_unit_test(a_writer_killed_at_any_moment_loses_no_earlier_score),
        cmocka_unit_test(a_disk_that_fills_at_any_byte_loses_no_earlier_score),
        cmocka_unit_test(a_file_cut_anywhere_is_reported_and_gives_no_false_score),
        cmocka_unit_test(an_empty_cut_damaged_or_newer_file_is_left_intact_and_no_score_is_lost),
        cmocka_unit_test(with_both_copies_newer_nothing_is_written),
        cmocka_unit_test(a_read_only_folder_is_reported_and_still_read),
        cmocka_unit_test(a_recording_is_kept_for_as_long_as_its_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
