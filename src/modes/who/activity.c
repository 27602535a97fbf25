#include "modes/who/activity.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/maths.h"
#include "base/utf8.h"
#include "engine/runner/score_view.h"
#include "engine/storage/state_folder.h"

enum { NAME_COLS = 16, RESULT_COLS = 9 };

struct activity activity_load(const struct session *session)
{
    struct error ignored;
    struct activity activity = {.players = broadcast_list_all(session), .now = time(NULL)};
    const size_t count = activity.players.count;
    activity.players.count = 0;
    for (size_t i = 0; i < count; i++)
        if (activity.players.items[i].state != BROADCAST_OVER &&
            activity.players.items[i].state != BROADCAST_RACING)
            activity.players.items[activity.players.count++] = activity.players.items[i];
    char *state = state_folder_path(session, &ignored);
    if (state)
        activity.latest = result_log_latest(state);
    free(state);
    return activity;
}

void activity_free(struct activity *activity)
{
    broadcast_list_free(&activity->players);
    result_log_free(&activity->latest);
}

bool activity_is_shared(const struct session *session)
{
    struct error ignored;
    char *state = state_folder_path(session, &ignored);
    char *server = state ? folder_path(state, "server") : NULL;
    const bool is_shared = session->is_kiosk || (server && !file_is_missing(server));
    free(server);
    free(state);
    return is_shared;
}

const char *activity_state_name(const struct broadcast_status *player)
{
    return player->state == BROADCAST_WAITING  ? "waiting"
           : player->state == BROADCAST_PAUSED ? "paused"
                                               : "playing";
}

/* Returns the column after them. */
static int draw_name_and_result(struct canvas *row, int name_cols, const char *name,
                                const char *result, struct ink text)
{
    struct canvas cell = canvas_window(row, (struct rect){2, 0, name_cols, 1});
    canvas_text(&cell, 0, 0, text, name);
    return canvas_printf(row, 2 + name_cols, 0, text, " %*s  ", RESULT_COLS, result);
}

static struct number_text standing_of(const struct broadcast_status *player)
{
    return player->state == BROADCAST_WAITING ? (struct number_text){"to race"}
                                              : score_text(player->result, player->unit);
}

static int fit_name(int cols, const char *name)
{
    return clamp_int((int)utf8_length(name), cols, NAME_COLS);
}

int activity_name_cols(const struct broadcast_list *players)
{
    int cols = 1;
    for (size_t i = 0; i < players->count; i++)
        cols = fit_name(cols, players->items[i].player);
    return cols;
}

static int name_cols_of(const struct activity *activity)
{
    int cols = activity_name_cols(&activity->players);
    for (size_t i = 0; i < activity->latest.count; i++)
        cols = fit_name(cols, score_name(&activity->latest.items[i].score));
    return cols;
}

void activity_draw_player(const struct broadcast_status *player, int name_cols, bool is_marked,
                          struct canvas *row)
{
    const struct ink text = is_marked ? ink_bold(COLOUR_ACCENT) : ink(COLOUR_DEFAULT);
    const struct ink rest = is_marked ? text : ink(COLOUR_FAINT);
    canvas_put(row, 0, 0, is_marked ? '>' : ' ', text);
    const bool waits = player->state == BROADCAST_WAITING;
    const int x = draw_name_and_result(row, name_cols, player->player,
                                       waits ? "" : standing_of(player).text, text);
    if (waits)
        canvas_printf(row, x, 0, rest, "waits to race %s",
                      player->race.wanted[0] ? player->race.wanted : "anyone");
    else
        canvas_printf(row, x, 0, rest, "%s, %s%s", player->game,
                      player->progress[0] ? player->progress : player->table,
                      player->state == BROADCAST_PAUSED ? ", paused" : "");
}

static struct number_text age_of(const struct result_entry *result, time_t now)
{
    const long long minutes = (long long)(now - result->made_at) / 60;
    struct number_text age = {"now"};
    if (minutes >= 48 * 60)
        snprintf(age.text, sizeof age.text, "%lld d", minutes / (24 * 60));
    else if (minutes >= 120)
        snprintf(age.text, sizeof age.text, "%lld h", minutes / 60);
    else if (minutes > 0)
        snprintf(age.text, sizeof age.text, "%lld min", minutes);
    return age;
}

static int draw_result(const struct result_entry *result, int name_cols, struct canvas *row)
{
    return draw_name_and_result(row, name_cols, score_name(&result->score),
                                score_text(result->score.result, result->unit).text,
                                ink(COLOUR_DEFAULT));
}

static int player_lines(const struct activity *activity)
{
    return max_int((int)activity->players.count, 1);
}

int activity_line_count(const struct activity *activity)
{
    return 1 + player_lines(activity) +
           (activity->latest.count ? 2 + (int)activity->latest.count : 0);
}

void activity_draw_line(const struct activity *activity, int line, struct canvas *row)
{
    const int latest = line - player_lines(activity) - 3;
    if (line == 0) {
        canvas_text(row, 0, 0, ink_bold(COLOUR_GOOD), "PLAYING NOW");
    } else if (line <= (int)activity->players.count) {
        activity_draw_player(&activity->players.items[line - 1], name_cols_of(activity), false,
                             row);
    } else if (line == 1) {
        canvas_text(row, 2, 0, ink(COLOUR_FAINT), "nobody");
    } else if (latest == -1) {
        canvas_text(row, 0, 0, ink_bold(COLOUR_GOOD), "LATEST RESULTS");
    } else if (latest >= 0) {
        const struct result_entry *result = &activity->latest.items[latest];
        canvas_printf(row, draw_result(result, name_cols_of(activity), row), 0, ink(COLOUR_FAINT),
                      "%-7s %s: %s", age_of(result, activity->now).text, result->game,
                      result->table);
    }
}

int activity_brief_rows(const struct activity *activity)
{
    return 1 + max_int(player_lines(activity), (int)activity->latest.count);
}

void activity_draw_brief(const struct activity *activity, struct canvas *canvas)
{
    const int half = canvas->cols / 2,
              name_cols = min_int(max_int(half - RESULT_COLS - 4, 3), name_cols_of(activity));
    const int x = canvas_text(canvas, 0, 0, ink_bold(COLOUR_GOOD), "PLAYING NOW");
    if ((int)activity->players.count >= canvas->rows)
        canvas_printf(canvas, x, 0, ink(COLOUR_FAINT), " (%zu)", activity->players.count);
    if (activity->players.count == 0)
        canvas_text(canvas, 2, 1, ink(COLOUR_FAINT), "nobody");
    if (activity->latest.count > 0)
        canvas_text(canvas, half, 0, ink_bold(COLOUR_GOOD), "LATEST RESULTS");
    for (size_t i = 0; (int)i + 1 < canvas->rows; i++) {
        struct canvas left = canvas_window(canvas, (struct rect){0, (int)i + 1, half, 1});
        struct canvas right = canvas_window(canvas, (struct rect){half, (int)i + 1, half, 1});
        if (i < activity->players.count) {
            const struct broadcast_status *player = &activity->players.items[i];
            draw_name_and_result(
                &left, name_cols, player->player, standing_of(player).text,
                ink(player->state == BROADCAST_WAITING ? COLOUR_YELLOW : COLOUR_DEFAULT));
        }
        if (i < activity->latest.count)
            draw_result(&activity->latest.items[i], name_cols, &right);
    }
}
