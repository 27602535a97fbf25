#include "engine/runner/medal_view.h"

#include <string.h>

enum { GAP_COLS = 3 };

enum medal medal_held(const struct medals *medals, const struct score_table *table)
{
    const struct score *own = score_table_own_best(table);
    return own ? medals_earned(medals, table->ranking, own->result) : MEDAL_NONE;
}

struct number_text medal_next_text(const struct medals *medals, enum medal held, const char *unit)
{
    struct number_text aim = {""};
    if (medals_exist(medals) && held != MEDAL_GOLD)
        snprintf(aim.text, sizeof aim.text, "%s %g%s%s", medal_name(held + 1),
                 medals_threshold(medals, held + 1), unit[0] ? " " : "", unit);
    return aim;
}

static struct ink medal_ink(enum medal medal)
{
    static const enum colour colours[] = {COLOUR_FAINT, COLOUR_ORANGE, COLOUR_DEFAULT,
                                          COLOUR_YELLOW};
    return medal == MEDAL_NONE ? ink(COLOUR_FAINT) : ink_bold(colours[medal]);
}

void medal_draw_stars(struct canvas *canvas, int x, int y, enum medal medal)
{
    for (int i = 0; i < MEDAL_STARS_COLS; i++)
        canvas_put(canvas, x + i, y, i < (int)medal ? '*' : '.',
                   medal_ink(i < (int)medal ? medal : MEDAL_NONE));
}

int medal_row_cols(const struct medals *medals, const char *unit)
{
    int cols = -GAP_COLS;
    for (enum medal below = MEDAL_NONE; below < MEDAL_GOLD; below++)
        cols += (int)(strlen("* ") + strlen(medal_next_text(medals, below, unit).text)) + GAP_COLS;
    return medals_exist(medals) ? cols : 0;
}

void medal_draw_row(struct canvas *canvas, int y, const struct medals *medals, enum medal held,
                    const char *unit)
{
    int x = (canvas->cols - medal_row_cols(medals, unit)) / 2;
    for (enum medal below = MEDAL_NONE; below < MEDAL_GOLD && medals_exist(medals); below++) {
        const bool is_held = below < held;
        x = GAP_COLS + canvas_printf(canvas, x, y, medal_ink(is_held ? below + 1 : MEDAL_NONE),
                                     "%c %s", is_held ? '*' : '.',
                                     medal_next_text(medals, below, unit).text);
    }
}
