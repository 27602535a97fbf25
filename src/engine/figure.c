#include "engine/figure.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "draw/svg.h"
#include "engine/command_line.h"
#include "engine/summary.h"
#include "formats/image/decode.h"
#include "formats/image/png.h"

enum { MOST_SAVED = 9999 };

static const struct vec2 usual_size = {1200, 800};

/* The name of the only operand without its folder, or nothing. */
static const char *subject_name(const struct launch *launch)
{
    if (launch->operand_count != 1 || strcmp(launch_operand(launch, 0), "-") == 0)
        return "";
    const char *slash = strrchr(launch_operand(launch, 0), '/');
    return slash ? slash + 1 : launch_operand(launch, 0);
}

static void write_title(const struct launch *launch, char *title, size_t size)
{
    const char *name = subject_name(launch);
    snprintf(title, size, "%s%s%s", launch->mode->name, *name ? ": " : "", name);
    if (title[0] >= 'a' && title[0] <= 'z')
        title[0] = (char)(title[0] - 'a' + 'A');
}

static struct input draw_figure(const struct figure *figure)
{
    const struct study *study = figure->launch->subject.study;
    const struct vec2 size = options_has_if_known(figure->options, "pixels")
                                 ? options_pair(figure->options, "pixels")
                                 : usual_size;
    struct drawing *drawing =
        drawing_for_figure((struct point){round_int(size.x), round_int(size.y)});
    struct rect area = drawing_bounds(drawing);
    struct summary summary = {0};
    summary_of_study(study, figure->result, figure->view, &summary);
    char *command = command_line_of(figure->launch, figure->options, &summary);
    char title[256];

    write_title(figure->launch, title, sizeof title);
    const struct pane heading = pane_of_cells(drawing, rect_take_top(&area, 1));
    draw_label(&heading, STYLE(COLOUR_DEFAULT, .is_bold = true), vec2(0.5 * area.cols, 0.5),
               ANCHOR_MIDDLE, "%s", title);

    const struct style faint = STYLE(COLOUR_FAINT);
    const int command_rows =
        draw_paragraph(drawing, (struct rect){0, 0, area.cols, 0}, faint, command);
    draw_paragraph(drawing, rect_take_bottom(&area, min_int(command_rows, area.rows / 6)), faint,
                   command);
    const int rows = summary_write(&summary, drawing, (struct rect){0, 0, area.cols, 0});
    summary_write(&summary, drawing, rect_take_bottom(&area, min_int(rows, area.rows / 3)));
    rect_take_bottom(&area, area.rows > 20);
    study->draw(figure->result, figure->view, drawing, area);

    const struct input document = figure_document(drawing, title);
    drawing_free(drawing);
    free(command);
    return document;
}

struct input figure_document(struct drawing *drawing, const char *title)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_open_stream(&text, &size);
    svg_write(drawing, title, out);
    memory_close_stream(out);
    return (struct input){
        .name = memory_copy_string("the figure"), .bytes = (unsigned char *)text, .size = size};
}

struct image *figure_rasterise(const struct input *document, struct error *err)
{
    return image_decode(document, FIGURE_MOST_PIXELS, err);
}

static void copy_row(void *image, int y, struct pixel *row)
{
    image_get_row(image, y, row);
}

bool figure_write(const struct figure *figure, enum output_format format, FILE *out,
                  struct error *err)
{
    const struct study *study = figure->launch->subject.study;
    if (format == FORMAT_PNG && study->write_png && !options_has(figure->options, "pixels") &&
        study->write_png(figure->result, out))
        return true;

    struct input document = draw_figure(figure);
    struct image *image = format == FORMAT_PNG ? figure_rasterise(&document, err) : NULL;
    const bool ok = format == FORMAT_SVG || image != NULL;
    if (format == FORMAT_SVG)
        fwrite(document.bytes, 1, document.size, out);
    if (image) {
        png_write_pixels(&(struct png_rows){image->width, image->height, copy_row, image}, out);
        image_free(image);
    }
    input_free(&document);
    return ok;
}

/* "hoop-falls.svg", then "hoop-falls-2.svg" and so on. */
static FILE *create_new_file(const struct launch *launch, char *name, size_t size)
{
    const char *subject = subject_name(launch);
    const int length = min_int((int)strcspn(subject, "."), 100);
    for (int number = 1; number <= MOST_SAVED; number++) {
        char suffix[16] = "";
        if (number > 1)
            snprintf(suffix, sizeof suffix, "-%d", number);
        snprintf(name, size, "%s%s%.*s%s.svg", launch->mode->name, length > 0 ? "-" : "", length,
                 subject, suffix);
        FILE *out = fopen(name, "wx");
        if (out || errno != EEXIST)
            return out;
    }
    return NULL;
}

char *figure_save(const struct figure *figure, struct error *err)
{
    char name[200];
    FILE *out = create_new_file(figure->launch, name, sizeof name);
    if (!out) {
        error_set(err, "%s: cannot be created: %s", name, strerror(errno));
        return NULL;
    }
    figure_write(figure, FORMAT_SVG, out, err);
    const bool has_failed = ferror(out);
    if (fclose(out) == 0 && !has_failed)
        return memory_copy_string(name);
    error_set(err, "%s: cannot be written: %s", name, strerror(errno));
    remove(name);
    return NULL;
}
