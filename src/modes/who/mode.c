#include "modes/who/mode.h"

#include "canvas/writer.h"
#include "modes/scores/report.h"
#include "modes/who/activity.h"

static void write_json(const struct activity *activity, FILE *out)
{
    struct json json = json_begin(out);
    json_open_array(&json, "playing");
    for (size_t i = 0; i < activity->players.count; i++) {
        const struct broadcast_status *player = &activity->players.items[i];
        const bool has_game = player->state != BROADCAST_WAITING;
        json_open_object(&json, NULL);
        json_string(&json, "player", player->player);
        json_string(&json, "state", activity_state_name(player));
        json_string(&json, "game", has_game ? player->game : NULL);
        json_string(&json, "table", has_game ? player->table : NULL);
        json_number(&json, "result", player->result);
        json_string(&json, "unit", player->unit[0] ? player->unit : "points");
        json_integer(&json, "ticks", player->tick);
        json_close_object(&json);
    }
    json_close_array(&json);
    json_open_array(&json, "latest");
    for (size_t i = 0; i < activity->latest.count; i++)
        listing_write_json_result(&activity->latest.items[i], &json);
    json_close_array(&json);
    json_end(&json);
}

static void write_csv_row(struct csv *csv, const char *player, const char *state, const char *game,
                          const char *table, double result, const char *unit)
{
    csv_string(csv, player);
    csv_string(csv, state);
    csv_string(csv, game);
    csv_string(csv, table);
    csv_number(csv, result);
    csv_string(csv, unit[0] ? unit : "points");
    csv_end_row(csv);
}

static void write_csv(const struct activity *activity, FILE *out)
{
    struct csv csv = {.out = out};
    csv_header(&csv, "player,state,game,table,result,unit");
    for (size_t i = 0; i < activity->players.count; i++) {
        const struct broadcast_status *player = &activity->players.items[i];
        write_csv_row(&csv, player->player, activity_state_name(player), player->game,
                      player->table, player->result, player->unit);
    }
    for (size_t i = 0; i < activity->latest.count; i++) {
        const struct result_entry *result = &activity->latest.items[i];
        write_csv_row(&csv, score_name(&result->score), "finished", result->game, result->table,
                      result->score.result, result->unit);
    }
}

static void write_text(const struct activity *activity, const struct session *session,
                       const struct mode_printer *printer)
{
    struct canvas row = canvas_new(printer->size.x, 1, session->glyphs, session->coloured);
    for (int line = 0; line < activity_line_count(activity); line++) {
        canvas_clear(&row);
        activity_draw_line(activity, line, &row);
        canvas_write(&row, session->palette, printer->colours, printer->out);
    }
    canvas_free(&row);
}

static enum mode_outcome print(struct launch *launch, struct session *session,
                               const struct mode_printer *printer, struct error *err)
{
    (void)launch;
    (void)err;
    struct activity activity = activity_load(session);
    if (printer->format == FORMAT_JSON)
        write_json(&activity, printer->out);
    else if (printer->format == FORMAT_CSV)
        write_csv(&activity, printer->out);
    else
        write_text(&activity, session, printer);
    activity_free(&activity);
    return OUTCOME_DONE;
}

const struct mode who_mode = {
    .name = "who",
    .operands = "",
    .summary = "list who is playing, and the latest results",
    .print = print,
};
