#include "engine/knob.h"

#include <string.h>

#include "base/maths.h"

enum { SHOWN_DIGITS = 3 };

int knobs_count(const struct study_knob *knobs)
{
    int count = 0;
    while (knobs && knobs[count].option)
        count++;
    return count;
}

static double turned(const struct study_knob *knob, double value, int direction)
{
    if (knob->factor == 0.0) {
        const double sum = value + direction * knob->step;
        return fabs(sum) < 1e-9 * knob->step ? 0.0 : sum;
    }
    if (direction > 0)
        return fmax(value * knob->factor, knob->step);
    return value / knob->factor < 0.999 * knob->step ? 0.0 : value / knob->factor;
}

void knob_turn(const struct study_knob *knob, int direction, struct options *options)
{
    const char *name = knob->option;
    const struct option_spec *spec = options_find(options, name);
    double value;
    if (spec->kind == OPTION_FLAG) {
        value = !options_flag(options, name);
    } else if (spec->kind == OPTION_CHOICE) {
        int count = 1;
        while (spec->choices[count])
            count++;
        value = (options_choice(options, name) + direction + count) % count;
    } else if (spec->kind == OPTION_SEED) {
        value = (double)options_seed(options, name) + direction;
    } else if (spec->kind == OPTION_INTEGER) {
        value = round(turned(knob, (double)options_integer(options, name), direction));
    } else {
        const double unit = spec->kind == OPTION_ANGLE ? to_radians(1.0) : 1.0;
        value = turned(knob, options_real(options, name) / unit, direction);
        if (spec->above_least && value <= spec->least) {
            if (!spec->fallback) /* turning an optional limit below its range switches it off */
                options_unset(options, name);
            return;
        }
        value *= unit;
    }
    options_set_number(options, name, value, FROM_USER);
}

static int knob_width(const struct study_knob *knob, const struct options *options)
{
    return (int)(strlen(knob->option) +
                 strlen(options_show(options, knob->option, SHOWN_DIGITS).text)) +
           3;
}

int knobs_draw(struct canvas *canvas, struct rect row, const struct study_knob *knobs, int picked,
               const struct options *options)
{
    const int count = knobs_count(knobs);
    if (count == 0 || row.rows < 1)
        return row.x;
    int first = picked;
    for (int used = knob_width(&knobs[picked], options); first > 0; first--) {
        used += knob_width(&knobs[first - 1], options);
        if (used > row.cols)
            break;
    }
    int x = row.x;
    for (int i = first; i < count && x + knob_width(&knobs[i], options) <= row.x + row.cols; i++)
        x = canvas_printf(
            canvas, x, row.y, i == picked ? ink_bold(COLOUR_ACCENT) : ink(COLOUR_DEFAULT),
            "%c%s %s%c", i == picked ? '[' : ' ', knobs[i].option,
            options_show(options, knobs[i].option, SHOWN_DIGITS).text, i == picked ? ']' : ' ');
    return x + 1;
}
