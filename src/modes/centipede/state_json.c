#include "modes/centipede/state_json.h"

#include "sim/centipede/creature_list.h"
#include "sim/centipede/creatures.h"

static const char *const phase_names[] = {
    [PHASE_BANNER] = "banner",       [PHASE_PLAYING] = "playing", [PHASE_DYING] = "dying",
    [PHASE_REPAIRING] = "repairing", [PHASE_OVER] = "over",
};

static const char *const creature_names[] = {
    [CREATURE_HEAD] = "head", [CREATURE_BODY] = "body",         [CREATURE_SPIDER] = "spider",
    [CREATURE_FLEA] = "flea", [CREATURE_SCORPION] = "scorpion",
};

/* Leaves the object open. */
static void open_place(struct json *json, const char *key, int x, int y)
{
    json_open_object(json, key);
    json_integer(json, "x", x);
    json_integer(json, "y", y);
}

static void write_shots(const struct centipede_life *life, struct json *json)
{
    json_open_array(json, "shots");
    for (int i = 0; i < MAX_SHOTS; i++) {
        if (life->shots[i].flying) {
            open_place(json, NULL, life->shots[i].x, life->shots[i].y);
            json_close_object(json);
        }
    }
    json_close_array(json);
}

static void write_creatures(const struct centipede *game, struct json *json)
{
    struct creature creatures[MAX_CREATURES];
    const int count = creature_list(game, creatures);
    json_open_array(json, "creatures");
    for (const struct creature *creature = creatures; creature < creatures + count; creature++) {
        open_place(json, NULL, creature->at.x, creature->at.y);
        json_integer(json, "dx", creature->at.dx);
        json_integer(json, "dy", creature->at.dy);
        json_string(json, "kind", creature_names[creature->kind]);
        json_bool(json, "diving", creature->is_diving);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_mushrooms(const struct mushrooms *field, struct json *json)
{
    json_open_array(json, "mushrooms");
    for (int row = 1; row <= field->rows; row++) {
        for (int column = 0; column < FIELD_COLUMNS; column++) {
            if (mushroom_strength(field, column, row) == 0)
                continue;
            open_place(json, NULL, column_centre(column), row_centre(row));
            json_integer(json, "strength", mushroom_strength(field, column, row));
            json_bool(json, "poisoned", mushroom_poisoned(field, column, row));
            json_close_object(json);
        }
    }
    json_close_array(json);
}

void centipede_write_state(const void *state, struct json *json)
{
    const struct centipede *game = state;
    const struct centipede_player *player = centipede_current_player(game);
    json_string(json, "phase", phase_names[game->phase]);
    json_integer(json, "player", game->turn + 1);
    json_integer(json, "score", player->score);
    json_integer(json, "wave", player->wave);
    json_integer(json, "reserve", player->reserve);
    json_integer(json, "width", FIELD_WIDTH);
    json_integer(json, "height", row_centre(player->field.rows) + CELL_PIXELS / 2);
    open_place(json, "gun", game->life.gun_x, game->life.gun_y);
    json_close_object(json);
    write_shots(&game->life, json);
    write_creatures(game, json);
    write_mushrooms(&player->field, json);
}
