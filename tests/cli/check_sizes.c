/*
 * Draws every view at every size up to 100x50, and at some larger, in every glyph set. It is meant
 * for a build with sanitizers, which turn a stray write or a bad conversion into a failure.
 */
#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

struct view_case {
    const char *sign; /* on the screen at 80x24, which shows that the view was reached */
    const char *command;
    const char *keys;
    double seconds; /* to wait after the keys */
};

static const struct view_case cases[] = {
    {"High scores", "", "", 0.0},
    {"bronze 40 s", "", "jjj\r", 0.2},
    {"SETTINGS", "", "kk\r", 0.0},
    {"No scores", "scores", "", 0.0},
    {"two players", "centipede --seed 1", "", 0.0},
    {"WAVE", "centipede --seed 1", "\r", 8.0},
    {"PAUSED", "centipede --seed 2", "n\rp", 0.0},
    {"GAME OVER", "centipede --seed 3 --lives 2", "\r", 900.0},
    {"BOT", "centipede --seed 1 --bot --rules swarm", "", 40.0},
    {"REPLAY", "replay " SOURCE_DIR "/tests/releases/1.0.0/recordings/arcade-two-players.rec", "",
     5.0},
    {"Keys", "maze", "?", 0.0},
    {"x4", "maze rings --moves 8", "++++p", 0.5},
    {"generated", "maze --generate 300x200 --seed 1", "", 0.0},
    {"queries", "maze caves --scen " SOURCE_DIR "/tests/cli/caves.scen", "", 0.0},
    {"fillet", "maze demo --compare --backdrop safe-speed", "r", 1.0},
    {"No route", "maze demo --ball-radius 3.2 --backdrop inflated", "", 0.0},
    {"Sweeping", "maze --tunnelling", "", 0.0},
    {"r tries again", "maze slalom --play", "\rd", 1.0},
    {"a gold medal", "maze first-roll --play --start 45,9 --gold 9 --silver 9 --bronze 9", "\rd",
     4.0},
    {"Energy", "roll", "", 2.0},
    {"cylinder", "roll ramp --race", "", 1.0},
    {"Euler", "roll bowl --integrator euler --view drift --time 3", "", 1.0},
    {"meadow", "roll meadow --play", "\rd", 1.0},
    {"downs", "roll --play", "\rs", 1.0},
    {"launch speed", "route", "", 0.0},
    {"No route", "route --relief shaded --max-slope 1 --start 4,6 --goal 91,24", "", 0.0},
    {"x2", "route crater --relief contours", "++", 0.0},
    {"Torque", "hoop --time 4", "]", 1.0},
    {"falls", "hoop settles falls --time 2", "", 1.0},
    {"stable", "hoop --view map", "", 0.0},
    {"Track", "hoop coasts --view track --time 3", "", 1.0},
    {"bumps ahead", "hoop level-1 --play --seed 1", "\r", 1.0},
    {"lean", "hoop --play", "\r", 1.0},
    {"Phase", "hoop --view bode --time 1", "", 0.0},
    {"poles", "hoop --view poles --time 1", "", 0.0},
    {"dfs", "maze hedges --sweep search=bfs,dfs", "", 0.0},
    {"unknown walls", "maze mouse --mouse", "", 1.0},
    {"cycloid", "roll cycloid straight", "", 0.5},
    {"top speed", "marble --time 2", "", 1.0},
    {"garden", "marble --play", "\rd", 1.0},
    {"RACE", "race", "", 0.0},
    {"LIVE GAMES", "watch", "", 0.0},
};

static void assert_drawn_cleanly(struct stage *stage, int cols, int rows, enum glyph_set glyphs)
{
    struct canvas canvas = canvas_new(cols, rows, glyphs, (cols + rows) % 2 == 0);
    stage->session.glyphs = glyphs;
    stage->scene->type->draw(stage->scene, &canvas);
    bool is_clean = true;
    bool is_blank = true;
    for (int i = 0; i < cols * rows; i++) {
        const struct cell cell = canvas.cells[i];
        is_clean = is_clean && cell.ink.fore < COLOUR_COUNT && cell.ink.back < COLOUR_COUNT &&
                   cell.glyph >= ' ' && (glyphs != GLYPHS_ASCII || cell.glyph <= '~');
        is_blank = is_blank && cell.glyph == ' ';
    }
    if (!is_clean || (is_blank && cols >= 20 && rows >= 4))
        fail_msg("%s at %dx%d", is_clean ? "blank" : "a bad cell", cols, rows);
    canvas_free(&canvas);
}

static void draws_at_every_size(void **state)
{
    static const struct point large[] = {{110, 45},  {132, 43}, {200, 60},
                                         {500, 200}, {500, 1},  {1, 200}};
    const struct view_case *view = *state;
    struct stage *stage = stage_open("%s", view->command);
    stage_type(stage, view->keys);
    stage_wait(stage, view->seconds);
    assert_contains(stage_screen(stage), view->sign);
    for (enum glyph_set glyphs = GLYPHS_ASCII; glyphs < GLYPHS_COUNT; glyphs++) {
        for (int rows = 1; rows <= 50; rows++)
            for (int cols = 1; cols <= 100; cols++)
                assert_drawn_cleanly(stage, cols, rows, glyphs);
        for (size_t i = 0; i < COUNT_OF(large); i++)
            assert_drawn_cleanly(stage, large[i].x, large[i].y, glyphs);
    }
    stage_close(stage);
}

int main(void)
{
    struct CMUnitTest tests[COUNT_OF(cases)];
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        tests[i] = (struct CMUnitTest){.name = cases[i].sign,
                                       .test_func = draws_at_every_size,
                                       .initial_state = (void *)&cases[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
