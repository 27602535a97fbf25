/*
 * The camera keeps to the middle of the road and the hoop moves across the screen. The near road
 * then stands still, so that little is sent to the terminal.
 */
#include "modes/hoop/slalom_view.h"

#include "base/maths.h"
#include "base/memory.h"
#include "canvas/blocks.h"
#include "draw/draw.h"
#include "engine/course_hud.h"
#include "sim/hoop/slalom_bot.h"

/* In metres: from the camera to the hoop, from the hoop to the horizon, and the hoop as drawn. */
#define BEHIND 10.0
#define VIEW_DISTANCE 60.0
#define HOOP_HEIGHT 1.5

enum { SCENERY_TICKS = 4, PASS_SHOWN_TICKS = 40, HOOP_CORNERS = 24 };

struct chase_camera {
    struct pane pane;
    const struct road *road;
    double along;
    double middle, horizon, foot; /* the column of the middle, and rows */
    double cols_per_metre;        /* at the hoop */
    double height_scale;          /* rows for each metre of height, at the hoop */
};

static double perspective_scale(double ahead)
{
    return BEHIND / (BEHIND + ahead);
}

static struct chase_camera chase_camera_for(struct drawing *drawing, struct rect area,
                                            const struct slalom *slalom)
{
    const double cols_per_metre = fmin(area.cols, 5.0 * area.rows) / 9.6;
    const double foot = area.rows - 1.0, top = 0.12 * area.rows;
    /* The scenery moves 15 times a second. */
    const double held_back = slalom->state == SLALOM_ON
                                 ? slalom->ticks % SCENERY_TICKS * SLALOM_TICK * slalom->speed
                                 : 0.0;
    return (struct chase_camera){
        .pane = pane_of_cells(drawing, area),
        .road = slalom->rules.road,
        .along = slalom->along - held_back,
        .middle = floor(area.cols / 2.0) + 0.5,
        .horizon = foot - (foot - top) / (1.0 - perspective_scale(VIEW_DISTANCE)),
        .foot = foot,
        .cols_per_metre = cols_per_metre,
        .height_scale = fmin(0.5 * cols_per_metre, 0.2 * area.rows),
    };
}

static struct vec2 project(const struct chase_camera *camera, double ahead, double offset,
                           double height)
{
    const double scale = perspective_scale(ahead);
    const double shift = road_lateral_shift(camera->road, camera->along, camera->along + ahead);
    return vec2(camera->middle + (0.6 * shift + offset) * scale * camera->cols_per_metre,
                lerp(camera->horizon, camera->foot, scale) - height * scale * camera->height_scale);
}

/* How far ahead the ground in a row is. */
static double ahead_at(const struct chase_camera *camera, double row)
{
    return BEHIND * (camera->foot - camera->horizon) / (row - camera->horizon) - BEHIND;
}

static void draw_road_row(const struct chase_camera *camera, int y)
{
    const double row = y + 0.5, ahead = ahead_at(camera, row), along = camera->along + ahead;
    const struct road_stretch *stretch = road_stretch_at(camera->road, along);
    const struct style grass =
        STYLE(COLOUR_GREEN, .z_order = Z_SCENERY, .ascii = ':', .unicode = LIGHT_SHADE);
    const double depth = ahead_at(camera, y) - ahead_at(camera, y + 1.0);
    const bool is_finish = fabs(along - road_length(camera->road)) <= 0.6 * depth;
    const int left = floor_int(project(camera, ahead, -ROAD_HALF_WIDTH, 0.0).x);
    const int right = floor_int(project(camera, ahead, ROAD_HALF_WIDTH, 0.0).x);
    const int verge =
        max_int(round_int(ROAD_VERGE * perspective_scale(ahead) * camera->cols_per_metre), 1);

    for (int x = max_int(left - verge, 0);
         x <= min_int(right + verge, camera->pane.camera.area.cols); x++) {
        const struct vec2 at = vec2(x + 0.5, row);
        if (x < left || x > right)
            draw_mark(&camera->pane, grass, at);
        else if (is_finish && x / 2 % 2 == 0)
            draw_mark(
                &camera->pane,
                STYLE(COLOUR_DEFAULT, .z_order = Z_SCENERY, .ascii = '#', .unicode = FULL_BLOCK),
                at);
        else if (stretch->is_icy && (x + 3 * y) % 6 == 0)
            draw_mark(&camera->pane,
                      STYLE(colour_muted(COLOUR_BLUE), .z_order = Z_SCENERY, .ascii = '~'), at);
    }
}

/* Marks down the middle show the speed, and point the way that a wind blows. */
static void draw_centre_line(const struct chase_camera *camera)
{
    const double spacing = 5.0;
    for (int i = 1; i <= 6; i++) {
        const double along = (floor(camera->along / spacing) + i) * spacing;
        const double wind = road_stretch_at(camera->road, along)->wind;
        const struct style style = STYLE(wind != 0.0 ? COLOUR_CYAN : COLOUR_FAINT,
                                         .z_order = Z_GUIDE, .is_decoration = wind == 0.0);
        draw_label(&camera->pane, style, project(camera, along - camera->along, 0.0, 0.0),
                   ANCHOR_MIDDLE, "%s",
                   wind > 0.0   ? ">>>"
                   : wind < 0.0 ? "<<<"
                                : "'");
    }
}

static void draw_road(const struct chase_camera *camera)
{
    const struct rect area = camera->pane.camera.area;
    const int top = floor_int(project(camera, VIEW_DISTANCE, 0.0, 0.0).y);
    draw_rule(&camera->pane, STYLE(colour_muted(COLOUR_GREEN), .z_order = Z_GUIDE),
              vec2(0.0, top - 0.5), vec2(area.cols, top - 0.5));
    for (int y = top; y < area.rows; y++)
        draw_road_row(camera, y);
    draw_centre_line(camera);
}

/* The next gate ranks with the hoop, since a slow link must not leave it behind. */
static void draw_gate(const struct chase_camera *camera, const struct road_mark *gate, bool is_next)
{
    const double ahead = gate->along - camera->along;
    struct style style = STYLE(is_next ? COLOUR_CYAN : COLOUR_FAINT,
                               .z_order = is_next ? Z_MOVER : Z_DATA, .ascii = '|');
    for (int side = -1; side <= 1; side += 2) {
        const struct vec2 foot =
            project(camera, ahead, gate->offset + 0.5 * side * gate->width, 0.0);
        const int rows =
            max_int(round_int(0.9 * perspective_scale(ahead) * camera->height_scale), 1);
        for (int i = 0; i <= rows; i++) {
            style.ascii = (char)(i < rows ? '|' : side < 0 ? '>' : '<');
            draw_mark(&camera->pane, style, vec2(foot.x, foot.y - i));
        }
    }
    if (is_next)
        draw_mark(&camera->pane, STYLE(COLOUR_CYAN, .z_order = Z_MOVER, .ascii = '+'),
                  project(camera, ahead, gate->offset, 0.0));
}

static void draw_stone(const struct chase_camera *camera, const struct road_mark *stone)
{
    const double ahead = stone->along - camera->along;
    const struct vec2 corners[] = {
        project(camera, ahead, stone->offset - 0.5 * stone->width, 0.3),
        project(camera, ahead, stone->offset + 0.5 * stone->width, 0.0),
    };
    draw_box(&camera->pane, STYLE(COLOUR_BAD, .z_order = Z_MOVER, .ascii = 'X'),
             (struct box){corners[0], corners[1]});
}

static void draw_marks(const struct chase_camera *camera, const struct slalom *slalom)
{
    const struct road_mark *next_gate = slalom_next_gate(slalom);
    for (size_t i = slalom->next_mark; i < camera->road->mark_count; i++) {
        const struct road_mark *mark = &camera->road->marks[i];
        if (mark->along > camera->along + VIEW_DISTANCE)
            break;
        if (mark->kind == ROAD_GATE)
            draw_gate(camera, mark, mark == next_gate);
        else
            draw_stone(camera, mark);
    }
}

/* Dots on the road where the hoop will go if it is left alone. */
static void draw_predicted_path(const struct chase_camera *camera, const struct slalom *slalom)
{
    struct slalom later = *slalom;
    for (int dot = 0; dot < 3 && slalom->state == SLALOM_ON; dot++) {
        later = slalom_coast(&later, dot == 0 ? 0.7 : 0.3);
        draw_mark(&camera->pane, STYLE(COLOUR_YELLOW, .ascii = '*', .is_decoration = true),
                  project(camera, later.along - slalom->along, later.offset, 0.0));
    }
}

/* A narrow ellipse that leans about its foot. It moves by whole cells and steps, so that it does
 * not flicker. */
static void draw_hoop(const struct chase_camera *camera, const struct slalom *slalom, double ahead,
                      struct style style)
{
    const double angle = slalom_is_down(slalom) ? copysign(1.3, -slalom->offset)
                                                : atan(round(slalom->lean * 5.0) / 5.0);
    const double radius = 0.5 * HOOP_HEIGHT * perspective_scale(ahead) * camera->height_scale;
    const struct vec2 foot = project(camera, ahead, slalom->offset, 0.0);
    struct vec2 corners[HOOP_CORNERS + 1];

    for (int i = 0; i <= HOOP_CORNERS; i++) {
        const double round_it = 2.0 * M_PI * i / HOOP_CORNERS;
        const double across = 0.45 * radius * sin(round_it), up = radius * (1.0 - cos(round_it));
        corners[i] = vec2(floor(foot.x) + 0.5 + 2.0 * (across * cos(angle) + up * sin(angle)),
                          floor(foot.y) + 0.25 - (up * cos(angle) - across * sin(angle)));
    }
    draw_polyline(&camera->pane, style, corners, COUNT_OF(corners));
}

/* What matters most at this moment, or null. */
static const char *advice(const struct slalom *slalom, enum colour *colour)
{
    static const char *const passes[SLALOM_PASS_COUNT] = {[SLALOM_PASS_MISSED] = "Missed",
                                                          [SLALOM_PASS_THROUGH] = "Through",
                                                          [SLALOM_PASS_CLEAN] = "Clean! Full push"};
    const struct road_stretch *ahead = road_stretch_at(slalom->rules.road, slalom->along + 15.0);

    *colour = COLOUR_WARNING;
    if (slalom->state != SLALOM_ON)
        return NULL;
    if (slalom_is_on_grass(slalom))
        return slalom->offset > 0.0 ? "<< On the grass: lean left" : "On the grass: lean right >>";
    if (slalom_bot_must_brake(slalom))
        return "Too fast for the bend: Down brakes";
    if (slalom->last_pass != SLALOM_PASS_NONE &&
        slalom->ticks < slalom->last_pass_tick + PASS_SHOWN_TICKS) {
        *colour = slalom->last_pass == SLALOM_PASS_MISSED ? COLOUR_BAD : COLOUR_GOOD;
        return passes[slalom->last_pass];
    }
    *colour = COLOUR_DEFAULT;
    if (ahead->is_icy || road_stretch_at(slalom->rules.road, slalom->along)->is_icy)
        return "Ice: the hoop will hardly turn";
    if (ahead->wind != 0.0)
        return ahead->wind > 0.0 ? "Wind >>> lean left" : "Wind <<< lean right";
    if (slalom->next_mark < 2)
        return "Tap Left and Right to lean and steer";
    return slalom->next_mark < 4 ? "Gates push you on, hardest at the +" : NULL;
}

void slalom_draw(struct canvas *canvas, const struct slalom *slalom, const struct slalom *ghost,
                 const char *level, const struct game_view *view)
{
    struct rect area = canvas_bounds(canvas);
    struct course_hud heading = {
        .level = level,
        .time = slalom->time,
        .is_over = slalom->state != SLALOM_ON,
        .speed = slalom->speed,
        .progress = slalom->along / road_length(slalom->rules.road),
        .ghost_progress = ghost ? ghost->along / road_length(slalom->rules.road) : NAN,
    };
    heading.advice = advice(slalom, &heading.advice_colour);
    course_hud_draw(canvas, &area, &heading, view);
    if (area.rows < 4 || area.cols < 4)
        return;

    struct drawing *drawing = drawing_on_canvas(canvas);
    const struct chase_camera camera = chase_camera_for(drawing, area, slalom);
    draw_road(&camera);
    draw_marks(&camera, slalom);
    draw_predicted_path(&camera, slalom);
    if (ghost && ghost->along > slalom->along - 1.0 && ghost->along < slalom->along + VIEW_DISTANCE)
        draw_hoop(
            &camera, ghost, fmax(ghost->along - slalom->along, 0.0),
            STYLE(COLOUR_FAINT, .line = LINE_DOTS, .z_order = Z_GUIDE, .is_decoration = true));
    draw_hoop(&camera, slalom, 0.0,
              STYLE(COLOUR_YELLOW, .line = LINE_SOLID, .z_order = Z_MOVER, .ascii = '@',
                    .is_bold = true));
    drawing_free(drawing);
}
