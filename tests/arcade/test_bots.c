/* --bot and its three skills. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/home.h"
#include "base/memory.h"
#include "engine/bot.h"

static struct run play(const char *game, const char *bot)
{
    return run_command("%s %s --ticks 3600 --format json", game, bot);
}

TEST(every_spelling_of_release_1_0_is_the_expert_and_off_is_no_bot)
{
    static const char *const on[] = {"--bot",      "--bot=",  "--bot=on",    "--bot=YES",
                                     "--bot=true", "--bot=1", "--bot expert"};
    static const char *const off[] = {"--bot=off", "--bot=no", "--bot=false", "--bot=0"};
    char *expert = memory_copy_string(play("roll meadow", "--bot=expert").out);
    assert_contains(expert, "\"reached_goal\": true");
    for (size_t i = 0; i < COUNT_OF(on); i++)
        assert_string_equal(play("roll meadow", on[i]).out, expert);
    for (size_t i = 0; i < COUNT_OF(off); i++)
        assert_refused(play("centipede", off[i]), "add --bot");
    assert_refused(play("centipede", "--bot=novise"), "did you mean 'novice'");
    free(expert);
}

TEST(a_word_after_bot_is_its_skill_unless_it_names_a_file)
{
    char before[4096];
    assert_non_null(getcwd(before, sizeof before));
    scratch_file("novice", "speed 2\ntime 1\n");
    assert_int_equal(chdir(scratch_path(".")), 0);
    const double ticks = json_field(play("hoop", "--bot novice").out, "ticks");
    assert_int_equal(chdir(before), 0);
    assert_near(ticks, 60, 0);
    assert_contains(play("hoop --seed 1", "--bot still").out, "\"fallen\": true");
}

TEST(the_still_bot_touches_no_key_and_leaves_autofire_on)
{
    static const char *const cases[][2] = {
        {"centipede", ",0,0,1,"}, {"maze", ",0,0,0,"}, {"roll", ",0,0,0,"}, {"hoop", ",0,0,0,"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *csv = run_command("%s --bot=still --ticks 100 --format csv", cases[i][0]).out;
        for (int tick = 1; tick <= 100; tick++) {
            char row[32];
            snprintf(row, sizeof row, "\n%d%s", tick, cases[i][1]);
            assert_contains(csv, row);
        }
    }
}

/* A game whose state is its tick, and whose novice notes what it sees. */
static int64_t last_seen;

static void count(void *state, struct game_input input)
{
    *(int64_t *)state += input.dx;
}

static struct game_status never_over(const void *state)
{
    (void)state;
    return (struct game_status){.players = 1};
}

static struct game_input steer(const void *state, struct game_steering *steering)
{
    (void)state;
    return (struct game_input){.dx = (int8_t)steering->taps.x};
}

static struct keyboard_moves note_and_tap(const void *seen, int64_t tick, void *memory)
{
    assert_int_equal((*(int64_t *)memory)++, tick);
    last_seen = *(const int64_t *)seen;
    return (struct keyboard_moves){.taps = {1, 0}};
}

TEST(the_novice_sees_the_game_as_it_was_250_ms_ago)
{
    static const struct game game = {.state_size = sizeof(int64_t),
                                     .tick = count,
                                     .status = never_over,
                                     .steer = steer,
                                     .novice = note_and_tap,
                                     .novice_size = sizeof(int64_t)};
    int64_t ticks = 0;
    struct match match = {.game = &game, .state = &ticks};
    struct error err;
    struct source *bot = bot_new(&game, BOT_NOVICE, 100, &err);
    for (int tick = 0; tick < 100; tick++) {
        assert_int_equal(source_step(bot, &match, &err), SOURCE_READY);
        assert_int_equal(last_seen, tick > 15 ? tick - 15 : 0);
    }
    assert_int_equal(source_step(bot, &match, &err), SOURCE_END);
    source_free(bot);
}

TEST(on_the_first_courses_the_novice_arrives_after_the_expert_and_the_still_bot_never)
{
    static const char *const cases[][2] = {{"maze first-roll", "\"home\""},
                                           {"maze switchback", "\"home\""},
                                           {"maze --generate 5x5 --seed 1", "\"home\""},
                                           {"roll meadow", "\"reached_goal\": true"},
                                           {"roll hills", "\"reached_goal\": true"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(strstr(play(cases[i][0], "--bot=still").out, cases[i][1]));
        const double expert = json_field(play(cases[i][0], "--bot=expert").out, "time");
        const char *novice = play(cases[i][0], "--bot=novice").out;
        assert_contains(novice, cases[i][1]);
        assert_true(json_field(novice, "time") > expert);
    }
}

TEST(the_novice_keeps_the_first_hoop_up_and_not_the_last)
{
    for (int seed = 1; seed <= 3; seed++) {
        char bot[32];
        snprintf(bot, sizeof bot, "--bot=novice --seed %d", seed);
        assert_contains(play("hoop level-1", bot).out, "\"fallen\": false");
        assert_contains(play("hoop level-5", bot).out, "\"fallen\": true");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_of_release_1_0_is_the_expert_and_off_is_no_bot),
        cmocka_unit_test(a_word_after_bot_is_its_skill_unless_it_names_a_file),
        cmocka_unit_test(the_still_bot_touches_no_key_and_leaves_autofire_on),
        cmocka_unit_test(the_novice_sees_the_game_as_it_was_250_ms_ago),
        cmocka_unit_test(
            on_the_first_courses_the_novice_arrives_after_the_expert_and_the_still_bot_never),
        cmocka_unit_test(the_novice_keeps_the_first_hoop_up_and_not_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
