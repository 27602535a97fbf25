#include "modes/scores/report.h"

#include <string.h>

#include "base/utf8.h"
#include "canvas/writer.h"

#define CSV_COLUMNS "game,table,rank,initials,result,unit,date,recording"

static const char *unit_name(const char *unit)
{
    return unit[0] ? unit : "points";
}

static void write_json_table(const struct listing_line *line, const struct listing_line *end,
                             struct json *json)
{
    json_open_object(json, NULL);
    json_string(json, "game", line->table->game);
    json_string(json, "table", line->table->name);
    json_string(json, "unit", unit_name(line->table->unit));
    const int places = line->rank;
    json_open_array(json, "scores");
    for (line++; line < end && line->kind == LISTED_SCORE; line++) {
        json_open_object(json, NULL);
        json_integer(json, "rank", line->rank);
        json_string(json, "initials", line->score.initials);
        json_number(json, "result", line->score.result);
        json_string(json, "date", line->score.date);
        json_string(json, "recording", line->recording);
        json_string(json, "player", line->score.owner[0] ? line->score.player : NULL);
        json_close_object(json);
    }
    json_close_array(json);
    json_integer(json, "places", places);
    json_close_object(json);
}

void listing_write_json_result(const struct result_entry *result, struct json *json)
{
    char time[32] = "";
    struct tm parts;
    if (gmtime_r(&result->made_at, &parts))
        strftime(time, sizeof time, "%Y-%m-%dT%H:%M:%SZ", &parts);
    json_open_object(json, NULL);
    json_string(json, "player", score_name(&result->score));
    json_string(json, "game", result->game);
    json_string(json, "table", result->table);
    json_number(json, "result", result->score.result);
    json_string(json, "unit", unit_name(result->unit));
    json_string(json, "time", time);
    json_close_object(json);
}

void listing_write_json(const struct listing *listing, struct json *json)
{
    json_open_array(json, "tables");
    for (int i = 0; i < listing->count; i++)
        if (listing->lines[i].kind == LISTED_TABLE)
            write_json_table(&listing->lines[i], listing->lines + listing->count, json);
    json_close_array(json);
    json_open_array(json, "history");
    for (size_t i = 0; i < listing->history.count; i++)
        listing_write_json_result(&listing->history.items[i], json);
    json_close_array(json);
}

void listing_write_csv(const struct listing *listing, FILE *out)
{
    struct csv csv = {.out = out};
    bool has_players = false;
    for (int i = 0; i < listing->count; i++)
        has_players |= listing->lines[i].score.owner[0] != '\0';
    csv_header(&csv, has_players ? CSV_COLUMNS ",player" : CSV_COLUMNS);
    for (int i = 0; i < listing->count; i++) {
        const struct listing_line *line = &listing->lines[i];
        if (line->kind != LISTED_SCORE)
            continue;
        csv_string(&csv, line->table->game);
        csv_string(&csv, line->table->name);
        csv_integer(&csv, line->rank);
        csv_string(&csv, line->score.initials);
        csv_number(&csv, line->score.result);
        csv_string(&csv, unit_name(line->table->unit));
        csv_string(&csv, line->score.date);
        csv_string(&csv, line->recording ? line->recording : "");
        if (has_players)
            csv_string(&csv, line->score.player);
        csv_end_row(&csv);
    }
}

/* Only the recordings of scores by initials are all in one folder, and so can be named briefly. */
void listing_write_text(const struct listing *listing, const struct session *session,
                        const struct mode_printer *printer)
{
    char *recording = NULL;
    struct canvas canvas = session_canvas(session, printer->size.x, 1);
    for (int i = 0; i < listing->count; i++) {
        const struct listing_line *line = &listing->lines[i];
        canvas_clear(&canvas);
        listing_draw_line(line, false, &canvas);
        if (line->recording && !line->score.owner[0] && !session->is_kiosk) {
            recording = line->recording;
            canvas_text(&canvas, score_row_cols(line->columns) + 1, 0, ink(COLOUR_FAINT),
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
