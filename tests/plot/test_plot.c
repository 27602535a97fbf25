#include <stdlib.h>

#include "base/memory.h"
#include "base/rng.h"
#include "plot/chart.h"
#include "plot/ticks.h"
#include "support/canvas_string.h"
#include "support/check.h"
#include "support/fixture.h"

TEST(ticks_are_round_and_inside_any_range)
{
    struct rng rng = rng_seeded(3);
    for (int trial = 0; trial < 2000; trial++) {
        const double span = pow(10.0, rng_between(&rng, -30.0, 30.0));
        const double low = span * rng_between(&rng, -50.0, 50.0);
        const struct ticks ticks = ticks_between(low, low + span, 6);
        assert_in_range(ticks.count, 2, 6);
        assert_at_least(ticks_value(&ticks, 0), low - 1e-5 * span);
        assert_at_most(ticks_value(&ticks, ticks.count - 1), low + span + 1e-5 * span);
        const double mantissa = ticks.step / pow(10.0, floor(log10(ticks.step) + 1e-9));
        assert_near(remainder(10.0, mantissa), 0.0, 1e-9);
        assert_near(strtod(ticks_label(&ticks, 1).text, NULL), ticks_value(&ticks, 1), 1e-6 * span);
    }
}

TEST(ticks_on_rows_hold_the_range_and_sit_in_the_middle_of_rows)
{
    struct rng rng = rng_seeded(4);
    int aligned = 0;
    for (int trial = 0; trial < 2000; trial++) {
        const int rows = 5 + rng_below(&rng, 60);
        const double span = pow(10.0, rng_between(&rng, -9.0, 9.0));
        const double start = span * rng_between(&rng, -3.0, 3.0);
        double low = start;
        double high = start + span;
        const struct ticks ticks = ticks_on_rows(&low, &high, rows);
        aligned += ticks.count >= 2;
        assert_true(low <= start && high >= start + span);
        assert_at_most(high - low, 1.4 * span);
        for (int i = 0; i < ticks.count; i++)
            assert_near(fmod((ticks_value(&ticks, i) - low) / (high - low) * rows, 1.0), 0.5, 1e-6);
    }
    assert_at_least(aligned, 1800);
}

TEST(what_is_no_range_has_no_ticks)
{
    assert_int_equal(ticks_between(1.0, 1.0, 5).count, 0);
    assert_int_equal(ticks_between(0.0, INFINITY, 5).count, 0);
    assert_int_equal(ticks_between(NAN, 1.0, 5).count, 0);
}

TEST(decades_are_labelled_with_their_value)
{
    const struct ticks ticks = ticks_of_decades(-1.2, 4.1, 20);
    assert_int_equal(ticks.count, 6);
    assert_string_equal(ticks_label(&ticks, 0).text, "0.1");
    assert_string_equal(ticks_label(&ticks, 4).text, "1000");
    assert_string_equal(ticks_label(&ticks, 5).text, "1e4");
}

TEST(a_peak_one_sample_wide_survives_shrinking)
{
    enum { COUNT = 100000 };
    struct vec2 *points = memory_new(COUNT, sizeof *points);
    for (int i = 0; i < COUNT; i++)
        points[i] = vec2(i, i == 54321);
    const struct plot_series series = {SERIES_POINTS(points, COUNT, x, y)};
    struct canvas canvas = canvas_new(10, 5, GLYPHS_ASCII, false);
    const struct camera camera =
        camera_stretch(canvas_bounds(&canvas), chart_range(&series, 1), NULL);
    const struct pane pane = pane_of(drawing_on_canvas(&canvas), camera);
    chart_series(&pane, &series);
    drawing_free(pane.drawing);
    assert_int_equal(canvas_get(&canvas, 5, 0).glyph, '|');
    canvas_free(&canvas);
    free(points);
}

TEST(a_panel_has_title_legend_axes_and_distinct_series)
{
    struct sample {
        double t, swing, bound;
    } samples[201];
    for (int i = 0; i <= 200; i++) {
        const double t = i * 0.05;
        samples[i] = (struct sample){t, exp(-0.25 * t) * cos(1.5 * t), exp(-0.25 * t)};
    }
    const struct plot_series series[] = {
        {"bound", STYLE(COLOUR_DEFAULT, .line = LINE_STARS), SERIES_POINTS(samples, 201, t, bound)},
        {"swing", SERIES_POINTS(samples, 201, t, swing)},
    };
    struct canvas canvas = canvas_new(72, 16, GLYPHS_ASCII, false);
    const struct pane pane =
        chart_draw(drawing_on_canvas(&canvas), canvas_bounds(&canvas),
                   &(struct chart){"Angle (rad)", "time (s)", .series = series, .series_count = 2});
    chart_horizontal(&pane, COLOUR_BAD, -0.5);
    chart_vertical(&pane, COLOUR_ACCENT, 7.0);
    drawing_free(pane.drawing);
    char *picture = canvas_to_string(&canvas);
    assert_picture(picture, "plot/swing");
    free(picture);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ticks_are_round_and_inside_any_range),
        cmocka_unit_test(ticks_on_rows_hold_the_range_and_sit_in_the_middle_of_rows),
        cmocka_unit_test(what_is_no_range_has_no_ticks),
        cmocka_unit_test(decades_are_labelled_with_their_value),
        cmocka_unit_test(a_peak_one_sample_wide_survives_shrinking),
        cmocka_unit_test(a_panel_has_title_legend_axes_and_distinct_series),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
