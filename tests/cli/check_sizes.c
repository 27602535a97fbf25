/*
 * Draws every view at every size up to 100x50, and at some larger, in every glyph set. It is meant
 * for a build with sanitizers, which turn a stray write or a bad conversion into a failure.
 */
#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

struct view_case {
    const char *command;
    const char *keys;
    double seconds; /* to wait after the keys */
};

static const struct view_case cases[] = {
    {"", "", 0.0},
    {"", "jjjjjj\r", 0.0},
    {"scores", "", 0.0},
    {"centipede --seed 1", "", 0.0},
    {"centipede --seed 1", "\r", 8.0},
    {"centipede --seed 1", "\rq", 0.0},
    {"centipede --seed 1 --lives 2", "\rf", 400.0},
    {"centipede --seed 1 --bot --rules swarm", "", 40.0},
    {"maze", "?", 0.0},
    {"maze rings --moves 8", "++++p", 0.5},
    {"maze --generate 300x200 --seed 1", "", 0.0},
    {"maze demo --compare --backdrop safe-speed", "r", 1.0},
    {"maze demo --ball-radius 3.2 --backdrop inflated", "", 0.0},
    {"maze --tunnelling", "", 0.0},
    {"maze slalom --play", "\rd", 1.0},
    {"roll", "", 2.0},
    {"roll ramp --race", "", 1.0},
    {"roll bowl --integrator euler --view drift --time 3", "", 1.0},
    {"roll --play", "\rd", 1.0},
    {"route", "", 0.0},
    {"route crater --relief contours", "++", 0.0},
    {"hoop --time 4", "]", 1.0},
    {"hoop settles falls --time 2", "", 1.0},
    {"hoop --view map", "", 0.0},
    {"hoop --play --seed 1", "\r", 1.0},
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
        tests[i] = (struct CMUnitTest){.name = cases[i].command,
                                       .test_func = draws_at_every_size,
                                       .initial_state = (void *)&cases[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
