/*
 * Ground that scrolled would have to be sent anew for every column. So it stands still, and the
 * page turns as the body starts to climb, when the player has nothing to decide.
 */
#include "modes/roll/dive_view.h"

#include "base/maths.h"
#include "canvas/blocks.h"
#include "engine/course_hud.h"
#include "modes/roll/scenery.h"

#define HILLS_IN_PAGE 4.0

/* As shares of the page: where the body is after a turn, and where one may and must come. */
#define PAGE_START 0.08
#define PAGE_MAY_TURN 0.42
#define PAGE_MUST_TURN 0.8

enum { SURVEY_POINTS = 1000, SLIDE_STEPS = 3, SLIDE_STEP_TICKS = 3, LANDING_SHOWN_TICKS = 45 };

static const struct roll_terrain *terrain_of(const struct dive *dive)
{
    return dive->rules->trial.physics.track->terrain;
}

static int count_hills(const struct dive *dive)
{
    const struct roll_trial *trial = &dive->rules->trial;
    double last = -INFINITY;
    bool is_falling = false;
    int hills = 0;
    for (int i = 0; i <= SURVEY_POINTS; i++) {
        const double height = roll_terrain_height(
            terrain_of(dive), lerp(trial->release.x, trial->goal, (double)i / SURVEY_POINTS));
        hills += height < last && !is_falling;
        is_falling = height < last;
        last = height;
    }
    return hills;
}

struct dive_page dive_page_begin(const struct dive *dive)
{
    const struct roll_trial *trial = &dive->rules->trial;
    const double pages = fmax(count_hills(dive) / HILLS_IN_PAGE, 0.85);
    const double width = (trial->goal - trial->release.x) / pages;
    const double left = trial->release.x - PAGE_START * width;
    return (struct dive_page){.width = width, .left = left, .previous_left = left};
}

void dive_page_follow(struct dive_page *page, const struct dive *dive)
{
    const struct roll_ball *ball = &dive->ball;
    const double share = (ball->centre.x - page->left) / page->width;
    const bool is_climbing =
        ball->mode != ROLL_BALL_FLYING && ball->velocity.y > 0.0 && ball->speed > 0.0;
    const bool shows_finish = dive->rules->trial.goal < page->left + 0.97 * page->width;

    if (share >= 0.0 && (shows_finish || share < (is_climbing ? PAGE_MAY_TURN : PAGE_MUST_TURN)))
        return;
    page->previous_left = page->left;
    page->left = ball->centre.x - (share < 0.0 ? 0.3 : PAGE_START) * page->width;
    page->turn_tick = dive->ticks;
}

/* A page slides in, in a few steps, so that the eye can follow the body. */
static struct camera camera_of(struct rect area, const struct dive *dive,
                               const struct dive_page *page)
{
    const int step = 1 + (dive->ticks - page->turn_tick) / SLIDE_STEP_TICKS;
    const double left = step >= SLIDE_STEPS || dive->state != DIVE_ON
                            ? page->left
                            : lerp(page->previous_left, page->left, (double)step / SLIDE_STEPS);
    const struct box ground = roll_terrain_bounds(terrain_of(dive), left, left + page->width);
    const double height = fmax(0.18 * page->width, 1.3 * box_size(ground).y);
    const double bottom = ground.low.y - 0.7 * height / area.rows;
    return camera_stretch(area, (struct box){{left, bottom}, {left + page->width, bottom + height}},
                          NULL);
}

static struct field_tint water_at(const void *context, struct vec2 world)
{
    const struct dive *dive = context;
    if (world.y > dive->rules->water || world.y < roll_terrain_height(terrain_of(dive), world.x))
        return tint_none();
    return tint_flat(STYLE(COLOUR_BLUE, .ascii = '~'));
}

/* Solid hills would be brighter than the body, so all but their top row is shaded. Under a lake,
 * the empty part of a top cell is coloured as water. */
static void draw_ground(const struct pane *pane, const struct dive *dive)
{
    struct canvas *canvas = drawing_canvas(pane->drawing);
    const struct rect area = pane->camera.area;
    roll_draw_ground(pane, colour_muted(COLOUR_GREEN), terrain_of(dive));
    for (int x = area.x; x < area.x + area.cols; x++)
        for (int y = area.y + area.rows - 1; y > area.y; y--) {
            const struct cell cell = canvas_get(canvas, x, y);
            const bool is_under_water =
                pane_unproject(pane, vec2(x, y + 0.25)).y < dive->rules->water;
            if (is_under_water && cell.glyph >= LOWER_EIGHTH && cell.glyph < FULL_BLOCK)
                canvas_put(canvas, x, y, cell.glyph, ink_on(cell.ink.fore, COLOUR_BLUE));
            if (cell.glyph == FULL_BLOCK && canvas_get(canvas, x, y - 1).glyph == FULL_BLOCK)
                canvas_put(canvas, x, y, LIGHT_SHADE, cell.ink);
        }
}

/* A place on the screen for something at a height above the ground, kept within the top row. */
static struct vec2 shown_at(const struct pane *pane, const struct dive *dive,
                            const struct roll_ball *ball)
{
    const double radius = dive->rules->trial.physics.track->radius;
    const double row = 1.0 / fabs(pane->camera.scale.y);
    return vec2(ball->centre.x, fmin(ball->centre.y - radius + SKYLINE_CLEARANCE * row,
                                     pane_visible(pane).high.y - 0.5 * row));
}

static void draw_aim(const struct pane *pane, const struct dive *dive)
{
    if (dive->state != DIVE_ON || dive->ball.mode != ROLL_BALL_FLYING)
        return;
    const struct roll_ball landing = dive_landing(dive);
    const bool is_good = dive_is_downhill(&landing) && landing.centre.y >= dive->rules->water;
    draw_mark(pane,
              STYLE(is_good ? COLOUR_CYAN : COLOUR_BAD, .z_order = Z_MOVER,
                    .ascii = is_good ? 'V' : 'x', .is_bold = is_good),
              shown_at(pane, dive, &landing));
}

/* Drawn larger than to scale, and with another colour and character in a dive. */
static void draw_body(const struct pane *pane, const struct dive *dive)
{
    const struct rect area = pane->camera.area;
    const struct vec2 at = shown_at(pane, dive, &dive->ball);
    const struct vec2 cell = pane_project(pane, at);
    const bool is_above = dive->ball.centre.y > pane_visible(pane).high.y;
    const char face = (char)(dive->is_diving ? 'v' : is_above ? '^' : '@');
    const double cols = floor(area.rows / 15.0) + 0.45;
    struct style style =
        STYLE(dive->is_diving ? COLOUR_ORANGE : COLOUR_YELLOW, .z_order = Z_MOVER, .is_bold = true);

    if (cols < 2.0 || is_above) {
        style.is_badge = true;
        draw_label(pane, style, at, ANCHOR_MIDDLE, "(%c)", face);
        return;
    }
    const struct pane round = pane_of(pane->drawing, (struct camera){area, {0.0, 0.0}, {1.0, 0.5}});
    const struct vec2 centre = vec2(floor(cell.x) + 0.5, floor(cell.y - 0.25 * cols) + 0.5);
    style.ascii = face;
    draw_disc(&round, style, pane_unproject(&round, centre), cols);
}

/* What matters most at this moment, or null. */
static const char *advice(const struct dive *dive, enum colour *colour)
{
    *colour = COLOUR_WARNING;
    if (dive->state != DIVE_ON)
        return NULL;
    if (dive->turn_tick > 0)
        return "To swing out, press Down on each descent";
    if (dive->landing_tick > 0 && dive->ticks < dive->landing_tick + LANDING_SHOWN_TICKS) {
        if (dive->is_swoop) {
            *colour = COLOUR_GOOD;
            return "Swoop!";
        }
        if (dive->landing_kept < 0.6)
            return "Hard landing: aim for a downward slope";
    }
    *colour = COLOUR_DEFAULT;
    if (dive->landing_tick == 0 && dive->ticks - dive->takeoff_tick < 10)
        return "Press Down to dive down the hill";
    if (dive->swoops < 3)
        return "Press Down when the mark becomes a V";
    return dive->swoops < 5 ? "At speed, fly over a whole hill" : NULL;
}

static double progress_of(const struct dive *dive)
{
    const struct roll_trial *trial = &dive->rules->trial;
    return (dive->ball.centre.x - trial->release.x) / (trial->goal - trial->release.x);
}

void dive_draw(struct canvas *canvas, const struct dive *dive, const struct dive_page *page,
               const struct dive *ghost, const char *level, const struct game_view *view)
{
    struct rect area = canvas_bounds(canvas);
    struct course_hud heading = {
        .level = level,
        .time = dive->time,
        .is_over = dive->state != DIVE_ON,
        .speed = vec2_length(dive->ball.velocity),
        .progress = progress_of(dive),
        .ghost_progress = ghost ? progress_of(ghost) : NAN,
    };
    heading.advice = advice(dive, &heading.advice_colour);
    course_hud_draw(canvas, &area, &heading, view);
    if (area.rows < 2 || area.cols < 4)
        return;

    const struct pane pane = pane_of(drawing_on_canvas(canvas), camera_of(area, dive, page));
    if (isfinite(dive->rules->water))
        draw_field(&pane, &(struct draw_field){.sample = water_at, .context = dive});
    draw_ground(&pane, dive);
    roll_draw_flag(&pane, terrain_of(dive), dive->rules->trial.goal, -1);
    if (ghost)
        draw_label(&pane, STYLE(COLOUR_FAINT, .is_decoration = true),
                   shown_at(&pane, ghost, &ghost->ball), ANCHOR_MIDDLE, "( )");
    draw_aim(&pane, dive);
    draw_body(&pane, dive);
    drawing_free(pane.drawing);
}
