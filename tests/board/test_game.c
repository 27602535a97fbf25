#include "support/check.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/medals.h"
#include "base/memory.h"
#include "base/rng.h"
#include "engine/builtin.h"
#include "modes/board/game.h"
#include "modes/board/game_state.h"
#include "support/fixture.h"

struct player {
    struct stage *stage;
    struct labyrinth *game;
    struct game_steering steering;
};

static struct player start_game(const char *arguments)
{
    struct player player = {stage_open("maze --play %s", arguments), .steering.screen = {80, 24}};
    struct error err;
    player.game = board_game.create(player.stage->launch->subject.data,
                                    player.stage->launch->options, 2, &err);
    assert_non_null(player.game);
    return player;
}

static void end_game(struct player *player)
{
    board_game.destroy(player->game);
    stage_close(player->stage);
}

static void wait_ticks(struct player *player, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        board_game.tick(player->game, board_game.steer(player->game, &player->steering));
        player->steering.taps = (struct point){0, 0};
        player->steering.fire = false;
    }
}

/* Follows the guide line at a stroll. It sees whole cells, judges speed to a tap or so, acts a
 * third of a second late, and presses one key at a time. */
static struct game_status play_like_a_newcomer(const char *level, uint64_t seed)
{
    struct player player = start_game(level);
    const struct board *board = &player.game->setup.board;
    struct rng rng = rng_seeded(seed);
    size_t next = 1;
    for (int glance = 0; glance < 400 && !board_game.status(player.game).is_over; glance++) {
        const struct board_ball *ball = &player.game->ball;
        const struct vec2 seen =
            vec2(floor(ball->position.x) + 0.5, 2.0 * floor(ball->position.y / 2.0) + 1.0);
        if (next + 1 < board->waypoint_count && vec2_distance(seen, board->waypoints[next]) < 4.0)
            next++;
        const struct vec2 way = vec2_sub(board->waypoints[next], seen);
        const struct vec2 wanted =
            vec2_scale(vec2_unit(way), fmin(5.0, 2.0 + vec2_length(way) / 4.0));
        const struct vec2 error =
            vec2_along(vec2_sub(wanted, ball->velocity),
                       vec2_at_angle(rng_between(&rng, 0.0, 2.0 * M_PI)), 0.8);
        wait_ticks(&player, 20);
        if (vec2_length(error) > 1.5)
            player.steering.taps = fabs(error.x) > fabs(error.y)
                                       ? (struct point){(int)sign(error.x), 0}
                                       : (struct point){0, -(int)sign(error.y)};
        wait_ticks(&player, 10);
    }
    const struct game_status status = board_game.status(player.game);
    end_game(&player);
    return status;
}

TEST(two_late_taps_a_second_finish_the_easy_levels)
{
    static const char *const levels[] = {"first-roll", "switchback", "courtyard"};
    for (size_t i = 0; i < 5 * COUNT_OF(levels); i++) {
        const struct game_status status = play_like_a_newcomer(levels[i % COUNT_OF(levels)], i);
        assert_true(status.is_over && status.is_ranked);
        assert_at_most(status.results[0], 90.0);
    }
}

static bool is_labyrinth(const struct builtin *level)
{
    return strncmp(level->description, "Labyrinth", strlen("Labyrinth")) == 0;
}

TEST(the_bot_gets_home_on_every_level_but_behind_the_ghost)
{
    for (const struct builtin *level = NULL; (level = builtin_next("maze", level)) != NULL;) {
        if (!is_labyrinth(level))
            continue;
        const struct run run = run_command("maze %s --bot --ticks 6000 --format json", level->name);
        assert_contains(run.out, "\"home\"");
        assert_at_least(json_field(run.out, "time"), json_field(run.out, "ghost_time"));
    }
}

TEST(the_medals_of_every_level_are_fair)
{
    assert_all_medals_are_fair("maze", 0);
}

TEST(the_medals_of_generated_boards_are_fair)
{
    assert_medals_are_fair("maze --generate 6x4 --as board", true, 20);
}

TEST(a_generated_board_is_the_same_when_copied_and_when_replayed)
{
    const char *command = "maze --generate 4x3 --as board --seed 5 --loops";
    const char *copy = scratch_path("board.txt"), *recording = scratch_path("board.rec");
    const double time = json_field(
        run_command("%s --bot --record %s --format json", command, recording).out, "time");
    assert_int_equal(run_command("%s --copy %s", command, copy).status, OUTCOME_DONE);
    assert_near(json_field(run_command("maze %s --bot --format json", copy).out, "time"), time, 0);
    assert_near(json_field(run_command("replay %s --format json", recording).out, "time"), time, 0);
    assert_refused(run_command("maze --generate 100x100 --as board"), "from 2 to");
    assert_refused(run_command("maze %s --generate 3x3 --as board", copy), "--generate");
}

TEST(a_run_that_goes_nowhere_ends_and_says_why)
{
    static const struct {
        const char *level, *verdict;
        int held;
        double seconds;
    } cases[] = {{"first-roll", "never tilted", 0, 30.0},
                 {"first-roll", "going nowhere", -1, 8.0},
                 {"first-roll --ball-radius 8.5", "no route", 0, 0.1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct player player = start_game(cases[i].level);
        player.steering.held.x = cases[i].held;
        wait_ticks(&player, (int)(cases[i].seconds * TICKS_PER_SECOND));
        const struct game_status status = board_game.status(player.game);
        assert_true(status.is_over && !status.is_ranked);
        assert_contains(status.verdict, cases[i].verdict);
        end_game(&player);
    }
}

TEST(speed_is_too_much_only_on_the_way_into_the_goal)
{
    static const char *const starts[] = {"10,37", "38,9"};
    for (size_t near = 0; near < 2; near++) {
        struct stage *stage = stage_open("maze first-roll --play --start %s", starts[near]);
        stage_type(stage, "nD");
        stage_wait(stage, 0.75);
        assert_int_equal(strstr(stage_screen(stage), "too fast") != NULL, near);
        stage_close(stage);
    }
}

TEST(every_guide_line_leads_safely_from_start_to_goal)
{
    for (const struct builtin *level = NULL; (level = builtin_next("maze", level)) != NULL;) {
        if (!is_labyrinth(level))
            continue;
        struct player player = start_game(level->name);
        const struct board_setup *setup = &player.game->setup;
        struct vec2 from = setup->board.start;
        for (size_t i = 0; i < setup->board.waypoint_count; from = setup->board.waypoints[i++])
            if (!board_space_segment_is_clear(&setup->space, from, setup->board.waypoints[i], 0.0))
                fail_msg("%s: the way to waypoint %zu is blocked", level->name, i + 1);
        assert_true(setup->board.waypoint_count == 0 ||
                    vec2_distance(from, setup->board.goal) == 0.0);
        end_game(&player);
    }
}

TEST(a_tap_is_a_set_nudge_that_the_opposite_tap_takes_back)
{
    struct player player = start_game("first-roll");
    wait_ticks(&player, 60);
    assert_int_equal(player.game->ticks, 0);

    player.steering.taps.y = -1;
    wait_ticks(&player, 10);
    assert_relative(player.game->ball.velocity.y, 0.4 * sqrt(20.0 * 1.5), 0.02);
    assert_near(player.game->tilt.y, 0.0, 0.0);
    player.steering.taps.y = 1;
    wait_ticks(&player, 10);
    assert_near(player.game->ball.velocity.y, 0.0, 0.1);
    end_game(&player);
}

TEST(a_held_key_is_full_tilt_and_space_brakes_to_a_stop)
{
    struct player player = start_game("first-roll");
    player.steering.held.y = -1;
    wait_ticks(&player, 30);
    assert_relative(player.game->ball.velocity.y, 0.99 * 10.0, 1e-9);
    player.steering.held.y = 0;
    player.steering.fire = true;
    wait_ticks(&player, 31);
    assert_near(vec2_length(player.game->ball.velocity), 0.0, 1e-12);
    end_game(&player);
}

TEST(the_mouse_tilts_from_level_in_the_middle_to_full_at_the_edge)
{
    struct player player = start_game("first-roll");
    player.steering.is_pointing = true;
    player.steering.pointer = (struct point){31, 12};
    const struct game_input level = board_game.steer(player.game, &player.steering);
    assert_true(level.dx == 0 && level.dy == 0);
    player.steering.pointer.x = 40;
    assert_in_range(board_game.steer(player.game, &player.steering).dx, 10,
                    LABYRINTH_FULL_TILT / 3);
    player.steering.pointer = (struct point){31, 0};
    assert_int_equal(board_game.steer(player.game, &player.steering).dy, -LABYRINTH_FULL_TILT);
    end_game(&player);
}

TEST(a_hole_ends_the_attempt_without_a_time)
{
    struct player player = start_game("demo --start 18,16");
    player.steering.held.y = -1;
    wait_ticks(&player, 120);
    const struct game_status status = board_game.status(player.game);
    assert_true(status.is_over && !status.is_ranked);
    assert_contains(status.verdict, "hole");
    end_game(&player);
}

TEST(a_changed_ball_has_its_own_table_of_times)
{
    static const char *const arguments[] = {"demo", "demo --planner fillet", "demo --accel 30"};
    char names[3][64];
    for (size_t i = 0; i < 3; i++) {
        struct player player = start_game(arguments[i]);
        board_game.table_name(player.game, names[i], sizeof names[i]);
        end_game(&player);
    }
    assert_string_equal(names[0], "Demo, rules 2");
    assert_string_equal(names[1], "Demo, rules 2");
    assert_string_not_equal(names[0], names[2]);
}

TEST(the_best_time_is_kept_from_one_visit_to_the_next)
{
    for (int visit = 0; visit < 2; visit++) {
        struct stage *stage = stage_open("maze first-roll --play --start 46,9");
        stage_press(stage, KEY_CODE_ENTER);
        assert_int_equal(strstr(stage_screen(stage), "BEST     none") == NULL, visit);
        stage_press(stage, KEY_CODE_RIGHT);
        stage_wait(stage, 3.0);
        assert_contains(stage_screen(stage), "Home!");
        stage_close(stage);
    }
}

TEST(the_screen_is_as_reviewed_and_a_large_maze_follows_the_ball)
{
    struct stage *stage = stage_open("maze switchback --play");
    stage_press(stage, KEY_CODE_ENTER);
    stage_type(stage, "dd");
    stage_wait(stage, 1.0);
    assert_picture(stage_screen(stage), "board/game");
    stage_close(stage);

    stage = stage_open("maze --generate 40x40 --seed 1 --play --start 20,20 --goal 22,22");
    stage_press(stage, KEY_CODE_ENTER);
    stage->size = (struct point){41, 15};
    const char *screen = stage_screen(stage);
    assert_contains(screen, "TIME");
    assert_contains(screen, "@");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_late_taps_a_second_finish_the_easy_levels),
        cmocka_unit_test(the_bot_gets_home_on_every_level_but_behind_the_ghost),
        cmocka_unit_test(the_medals_of_every_level_are_fair),
        cmocka_unit_test(the_medals_of_generated_boards_are_fair),
        cmocka_unit_test(a_generated_board_is_the_same_when_copied_and_when_replayed),
        cmocka_unit_test(a_run_that_goes_nowhere_ends_and_says_why),
        cmocka_unit_test(speed_is_too_much_only_on_the_way_into_the_goal),
        cmocka_unit_test(every_guide_line_leads_safely_from_start_to_goal),
        cmocka_unit_test(a_tap_is_a_set_nudge_that_the_opposite_tap_takes_back),
        cmocka_unit_test(a_held_key_is_full_tilt_and_space_brakes_to_a_stop),
        cmocka_unit_test(the_mouse_tilts_from_level_in_the_middle_to_full_at_the_edge),
        cmocka_unit_test(a_hole_ends_the_attempt_without_a_time),
        cmocka_unit_test(a_changed_ball_has_its_own_table_of_times),
        cmocka_unit_test(the_best_time_is_kept_from_one_visit_to_the_next),
        cmocka_unit_test(the_screen_is_as_reviewed_and_a_large_maze_follows_the_ball),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
