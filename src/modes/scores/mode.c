#include "modes/scores/mode.h"

#include <string.h>

#include "base/utf8.h"
#include "canvas/writer.h"
#include "engine/cabinet/score_view.h"
#include "modes/scores/listing.h"
#include "modes/scores/screen.h"

static const char *unit_name(const struct score_table *table)
{
    return table->unit[0] ? table->unit : "points";
}

static int rank_of(const struct listing_line *line)
{
    return (int)(line->score - line->table->scores) + 1;
}

static void write_json_table(const struct listing_line *heading, struct json *json)
{
    const struct score_table *table = heading->table;
    json_open_object(json, NULL);
    json_string(json, "game", table->game);
    json_string(json, "table", table->name);
    json_string(json, "unit", unit_name(table));
    json_open_array(json, "scores");
    for (const struct listing_line *line = heading + 1; line <= heading + table->count; line++) {
        json_open_object(json, NULL);
        json_integer(json, "rank", rank_of(line));
        json_string(json, "initials", line->score->initials);
        json_number(json, "result", line->score->result);
        json_string(json, "date", line->score->date);
        json_string(json, "recording", line->recording);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static void write_json(const struct listing *listing, FILE *out)
{
    struct json json = json_begin(out);
    json_open_array(&json, "tables");
    for (int i = 0; i < listing->count; i++)
        if (listing->lines[i].table && !listing->lines[i].score)
            write_json_table(&listing->lines[i], &json);
    json_close_array(&json);
    json_end(&json);
}

static void write_csv(const struct listing *listing, FILE *out)
{
    struct csv csv = {.out = out};
    csv_header(&csv, "game,table,rank,initials,result,unit,date,recording");
    for (const struct listing_line *line = listing->lines; line < listing->lines + listing->count;
         line++) {
        if (!line->score)
            continue;
        csv_string(&csv, line->table->game);
        csv_string(&csv, line->table->name);
        csv_integer(&csv, rank_of(line));
        csv_string(&csv, line->score->initials);
        csv_number(&csv, line->score->result);
        csv_string(&csv, unit_name(line->table));
        csv_string(&csv, line->score->date);
        csv_string(&csv, line->recording ? line->recording : "");
        csv_end_row(&csv);
    }
}

static void write_text(const struct listing *listing, const struct session *session,
                       const struct printer *printer)
{
    char *recording = NULL;
    struct canvas canvas = canvas_new(printer->size.x, 1, session->glyphs, session->coloured);
    for (int i = 0; i < listing->count; i++) {
        canvas_clear(&canvas);
        listing_draw_line(&listing->lines[i], false, &canvas);
        if (listing->lines[i].recording && !session->is_kiosk) {
            recording = listing->lines[i].recording;
            canvas_text(&canvas, SCORE_TABLE_COLS + 1, 0, ink(COLOUR_FAINT),
                        strrchr(recording, '/') + 1);
        }
        canvas_write(&canvas, session->palette, printer->colours, printer->out);
    }
    canvas_free(&canvas);

    if (listing->count == 0)
        fputs(LISTING_EMPTY "\n", printer->out);
    if (recording) {
        utf8_make_printable(recording);
        fprintf(printer->out, "\nThe recordings are in %.*s\n",
                (int)(strrchr(recording, '/') - recording), recording);
    }
}

static enum outcome print(struct launch *launch, struct session *session,
                          const struct printer *printer, struct error *err)
{
    (void)launch;
    (void)err;
    struct listing listing = listing_load(session);
    if (printer->format == FORMAT_JSON)
        write_json(&listing, printer->out);
    else if (printer->format == FORMAT_CSV)
        write_csv(&listing, printer->out);
    else
        write_text(&listing, session, printer);
    listing_free(&listing);
    return OUTCOME_DONE;
}

static struct scene *show(struct launch *launch, struct session *session, struct error *err)
{
    (void)launch;
    (void)err;
    return scores_screen_new(session);
}

const struct mode scores_mode = {
    .name = "scores",
    .operands = "",
    .summary = "show the high scores and the best results of every game",
    .menu_items = (const struct menu_item[]){{.section = MENU_OTHER, .label = "High scores"}, {0}},
    .show = show,
    .print = print,
};
