/* Figures, read back as a person would read them: by the numbers on their axes. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/rng.h"
#include "config.h"
#include "draw/svg.h"
#include "engine/figure.h"
#include "formats/image/decode.h"
#include "formats/image/png.h"
#include "formats/xml.h"
#include "support/check.h"
#include "support/fixture.h"

#define FIRST_SERIES "#0072b2"
#define SECOND_SERIES "#e69f00"
#define ROUTE "#e8500f"

enum { MOST_POINTS = 4096, DEEPEST = 8 };

/* One root, tags that nest, quoted attributes, and no & or < but those of entities and tags. */
static void assert_is_xml(const char *text)
{
    struct xml_tag open[DEEPEST] = {{0}}, tag;
    int depth = 0;
    assert_memory_equal(text, "<?xml ", 6);
    for (const char *at = text; (at = strchr(at, '&')); at++)
        assert_true(at[1] == '#' && at[2 + strspn(at + 2, "0123456789")] == ';');
    do {
        assert_true(xml_next_tag(&tag, text));
        int quotes = 0;
        for (const char *at = tag.name; at < tag.end; at++) {
            assert_int_not_equal(*at, '<');
            quotes += *at == '"';
        }
        assert_int_equal(quotes % 2, 0);
        assert_true(depth >= tag.is_closing && depth < DEEPEST);
        if (tag.is_closing)
            assert_memory_equal(open[--depth].name, tag.name, tag.name_length);
        else if (!tag.is_empty)
            open[depth++] = tag;
        text = tag.end;
    } while (depth > 0);
    assert_true(xml_tag_is(&tag, "svg"));
    assert_string_equal(text, "\n");
}

static double attribute(const struct xml_tag *tag, const char *name)
{
    char value[64];
    return xml_attribute(tag, name, value, sizeof value) ? strtod(value, NULL) : NAN;
}

static bool has(const struct xml_tag *tag, const char *name, const char *wanted)
{
    char value[64];
    return xml_attribute(tag, name, value, sizeof value) && strcmp(value, wanted) == 0;
}

/* A curve in the document's units, and the box that clips it. */
struct curve {
    struct vec2 points[MOST_POINTS];
    size_t count;
    struct box clip;
};

static struct box clip_of(const struct xml_tag *group)
{
    char value[64];
    double numbers[4];
    assert_true(xml_attribute(group, "clip-path", value, sizeof value));
    char *next = strchr(value, '-');
    for (int i = 0; i < 4; i++)
        numbers[i] = (double)strtol(next + 1, &next, 10) * (i % 2 ? 20.0 : 10.0);
    return (struct box){{numbers[0], numbers[1]},
                        {numbers[0] + numbers[2], numbers[1] + numbers[3]}};
}

/* The one of that colour in the widest panel. */
static void find_curve(struct curve *curve, const char *svg, const char *colour)
{
    struct box clip = {{0.0, 0.0}, {0.0, 0.0}};
    *curve = (struct curve){.clip = clip};
    for (struct xml_tag tag; xml_next_tag(&tag, svg); svg = tag.end) {
        if (xml_tag_is(&tag, "g") && !tag.is_closing)
            clip = clip_of(&tag);
        if (!has(&tag, "stroke", colour) || box_size(clip).x <= box_size(curve->clip).x)
            continue;
        curve->clip = clip;
        curve->count = 0;
        for (char *next = strstr(tag.name, " d=\"") + 4; *next != '"'; curve->count++) {
            assert_in_range(curve->count, 0, MOST_POINTS - 1);
            curve->points[curve->count].x = strtod(next + 1, &next);
            curve->points[curve->count].y = strtod(next, &next);
        }
    }
    assert_at_least((double)curve->count, 2.0);
}

/* The first and last number along an axis: x is the number, and y where it stands. */
struct ruler {
    struct vec2 first, last;
};

static struct ruler read_axis(const char *svg, struct box clip, bool is_upright)
{
    struct ruler ruler = {{NAN, NAN}, {NAN, NAN}};
    for (struct xml_tag tag; xml_next_tag(&tag, svg); svg = tag.end) {
        char *rest;
        const double number = strtod(tag.end, &rest);
        const struct vec2 at = {attribute(&tag, "x"), attribute(&tag, "y") - 5.0}; /* baseline */
        if (!has(&tag, "text-anchor", is_upright ? "end" : "middle") || rest == tag.end ||
            *rest != '<' || !box_contains(box_grown(clip, 15.0), at))
            continue;
        ruler.last = vec2(number, is_upright ? at.y : at.x);
        if (isnan(ruler.first.x))
            ruler.first = ruler.last;
    }
    assert_true(ruler.first.x < ruler.last.x);
    return ruler;
}

static double place_on(struct ruler ruler, double value)
{
    return lerp(ruler.first.y, ruler.last.y,
                (value - ruler.first.x) / (ruler.last.x - ruler.first.x));
}

static double distance_from(const struct curve *curve, struct vec2 point)
{
    double least = INFINITY;
    for (size_t i = 1; i < curve->count; i++) {
        const struct vec2 from = curve->points[i - 1];
        const struct vec2 move = vec2_sub(curve->points[i], from);
        const double share = vec2_dot(vec2_sub(point, from), move) / vec2_dot(move, move);
        least = fmin(least, vec2_distance(point, vec2_along(from, move, clamp(share, 0.0, 1.0))));
    }
    return least;
}

/* Every row of the CSV lies within a pixel of the curve. `y_unit` scales the second column. */
static void assert_curve_follows_csv(const char *command, const char *colour, int x_column,
                                     int y_column, double y_unit)
{
    static struct curve curve;
    const char *svg = run_command("%s --format svg", command).out;
    assert_is_xml(svg);
    find_curve(&curve, svg, colour);
    const struct ruler across = read_axis(svg, curve.clip, false);
    const struct ruler down = read_axis(svg, curve.clip, true);

    int rows = 0;
    for (const char *line = strchr(run_command("%s --format csv", command).out, '\n'); line[1];
         line = strchr(line + 1, '\n'), rows++) {
        double fields[4];
        char *next = strchr(line, '\n');
        for (int i = 0; i <= max_int(x_column, y_column); i++)
            fields[i] = strtod(next + 1, &next);
        const struct vec2 point = {place_on(across, fields[x_column]),
                                   place_on(down, fields[y_column] * y_unit)};
        assert_at_most(distance_from(&curve, point), 1.0);
    }
    assert_at_least(rows, 20);
}

TEST(curves_and_routes_are_where_the_csv_puts_them)
{
    assert_curve_follows_csv("hoop oscillates --view lean --time 3", FIRST_SERIES, 0, 1,
                             to_degrees(1.0));
    assert_curve_follows_csv("roll bowl --view ground --time 3", FIRST_SERIES, 1, 2, 1.0);
    assert_curve_follows_csv("route crater", ROUTE, 0, 1, 1.0);
    assert_curve_follows_csv("maze --generate 21x13 --seed 4", ROUTE, 0, 1, 1.0);
    assert_curve_follows_csv("maze caves", ROUTE, 0, 1, 1.0);
    assert_curve_follows_csv("maze demo --compare", SECOND_SERIES, 1, 2, 1.0);
}

TEST(every_view_is_well_formed_at_any_size)
{
    static const char *const commands[] = {"maze hedges",
                                           "maze mouse",
                                           "maze --tunnelling",
                                           "maze demo --ball-radius 3.2",
                                           "maze slalom --backdrop inflated --planner shortest",
                                           "roll",
                                           "roll ramp --race",
                                           "route --relief contours",
                                           "route --relief shaded --max-slope 1",
                                           "hoop settles falls",
                                           "hoop --view map"};
    static const char *const sizes[] = {"100x100", "900x600", "8192x100"};
    for (size_t i = 0; i < COUNT_OF(commands) * COUNT_OF(sizes); i++) {
        const char *svg = run_command("%s --format svg --pixels %s", commands[i / COUNT_OF(sizes)],
                                      sizes[i % COUNT_OF(sizes)])
                              .out;
        assert_is_xml(svg);
        assert_null(strstr(svg, "nan "));
        assert_null(strstr(svg, "inf "));
    }
}

TEST(a_name_with_markup_stays_text)
{
    const char *path = scratch_file("<a&\"b>\033.txt", "kp 8\nkd 1\n");
    const char *svg = run_command("hoop '%s' --format svg", path).out;
    assert_is_xml(svg);
    assert_contains(svg, "<title>Hoop: &#60;a&#38;&#34;b&#62;?.txt</title>");
    assert_contains(svg, "cellcade hoop &#39;");
    assert_null(strstr(svg, "<a&"));
}

static struct vec2 noise(struct rng *rng, int i)
{
    return vec2(i * 1e-4, i == 654321 ? 1.0 : rng_between(rng, 10.0, 30.0));
}

static struct vec2 spiral(struct rng *rng, int i)
{
    (void)rng;
    return vec2(50.0 + (20.0 + i * 2e-5) * cos(i * 0.05), 18.0 + (8.0 + i * 8e-6) * sin(i * 0.05));
}

static struct input million_points(struct vec2 (*point)(struct rng *, int))
{
    struct rng rng = rng_seeded(1);
    struct drawing *drawing = drawing_for_figure((struct point){1200, 800});
    const struct pane pane = pane_of_cells(drawing, drawing_bounds(drawing));
    struct polyline line = polyline_begin(&pane, STYLE(COLOUR_ROUTE));
    for (int i = 0; i < 1000000; i++)
        polyline_to(&line, point(&rng, i));
    polyline_end(&line);
    const struct input document = figure_document(drawing, "");
    drawing_free(drawing);
    return document;
}

TEST(a_million_points_make_a_small_file_and_keep_their_peak)
{
    struct input document = million_points(noise);
    assert_at_most((double)document.size, 150e3);
    assert_contains((const char *)document.bytes, "L654.3 20L");
    input_free(&document);
    document = million_points(spiral);
    assert_at_most((double)document.size, 600e3);
    input_free(&document);
}

static const char *content_of(const char *path)
{
    static char start[16];
    struct input file;
    struct error err;
    assert_true(input_load(&file, path, &err));
    snprintf(start, sizeof start, "%.5s", (const char *)file.bytes);
    input_free(&file);
    return start;
}

TEST(the_ending_of_the_output_names_its_format)
{
    static const char *const cases[][2] = {
        {"a.SVG", "<?xml"}, {"a.json", "{\n  \""}, {"a.csv", "t,lea"}, {"a.txt", "Lean "}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *path = scratch_path(cases[i][0]);
        assert_string_equal(run_command("hoop falls --output %s", path).out, "");
        assert_string_equal(content_of(path), cases[i][1]);
    }
    run_command("hoop falls --format csv --output %s", scratch_path("rows"));
    assert_string_equal(content_of(scratch_path("rows")), "t,lea");
}

TEST(an_output_that_makes_no_sense_is_refused_and_costs_no_file)
{
    const char *old = scratch_file("old.svg", "mine");
    const char *maze = scratch_file("maze.txt", "#S#\n# #\n#E#\n");
    assert_refused(run_command("hoop no-such-level --output %s", old), "no such");
    assert_refused(run_command("hoop --format json --output %s", old), "disagrees");
    assert_refused(run_command("scores --output %s", old), "has no figure");
    assert_string_equal(content_of(old), "mine");
    assert_refused(run_command("maze %s --output %s", maze, maze), "replace the input");
    assert_refused(run_command("hoop --output %s", scratch_path("a.pdf")), "names no format");
    assert_int_not_equal(access(scratch_path("a.pdf"), F_OK), 0);
    assert_refused(run_command("hoop --pixels 800x600"), "sizes a figure");
    assert_refused(run_command("hoop --kiosk --state-dir %s --output %s", scratch_path(""), old),
                   "no files");
}

#ifdef HAVE_PNG
static struct image *load_image(const char *path)
{
    struct input file;
    struct error err;
    assert_true(input_load(&file, path, &err));
    struct image *image = image_decode(&file, 20000, &err);
    assert_non_null(image);
    input_free(&file);
    return image;
}

static void fill_with_places(void *context, int y, struct pixel *row)
{
    for (int x = 0; x < *(const int *)context; x++)
        row[x] = (struct pixel){(uint8_t)x, (uint8_t)(x >> 8), (uint8_t)y, 200};
}

static void assert_stored_png_is_read(int width)
{
    FILE *out = fopen(scratch_path("stored.png"), "wb");
    png_write_stored(&(struct png_rows){width, 3, fill_with_places, &width}, out);
    fclose(out);
    struct image *image = load_image(scratch_path("stored.png"));
    const struct pixel last = image_pixel(image, width - 1, 2);
    assert_int_equal(last.red + 256 * last.green, width - 1);
    assert_int_equal(last.blue, 2);
    image_free(image);
}
#endif

TEST(a_png_has_the_size_asked_for_or_names_the_library_that_it_needs)
{
    const struct run run =
        run_command("maze demo --pixels 640x400 --output %s", scratch_path("a.png"));
#ifdef HAVE_RSVG
    assert_int_equal(run.status, OUTCOME_DONE);
#else
    assert_refused(run, "librsvg2-dev");
#endif
#if defined(HAVE_RSVG) && defined(HAVE_PNG)
    struct image *image = load_image(scratch_path("a.png"));
    assert_int_equal(image->width, 640);
    assert_int_equal(image->height, 400);
    assert_int_equal(pixel_brightness(image_pixel(image, 639, 399)), 255);
    assert_int_equal(image_pixel(image, 0, 0).alpha, 255);
    image_free(image);
    assert_stored_png_is_read(5);
    assert_stored_png_is_read(17000); /* a row of more than one block */
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(curves_and_routes_are_where_the_csv_puts_them),
        cmocka_unit_test(every_view_is_well_formed_at_any_size),
        cmocka_unit_test(a_name_with_markup_stays_text),
        cmocka_unit_test(a_million_points_make_a_small_file_and_keep_their_peak),
        cmocka_unit_test(the_ending_of_the_output_names_its_format),
        cmocka_unit_test(an_output_that_makes_no_sense_is_refused_and_costs_no_file),
        cmocka_unit_test(a_png_has_the_size_asked_for_or_names_the_library_that_it_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
