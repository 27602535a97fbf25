#include "modes/marble/game_view.h"

#include "base/maths.h"
#include "engine/dialog.h"
#include "modes/marble/scenery.h"

/* In radii of the ball: the largest map that is shown whole, and the page of a larger one. */
static const struct vec2 most_whole = {100.0, 56.0}, page = {72.0, 38.0};

enum { HINT_TICKS = 6 * TICKS_PER_SECOND };

static struct vec2 ball_on_screen(const struct marble_play *play)
{
    return marble_eye_project(&isometric_eye,
                              marble_attempt_marble(&play->attempt)->balls[0].centre);
}

void marble_play_refocus(struct marble_play *play)
{
    const struct vec2 reach = vec2_scale(page, 0.36 * play->game->world.physics.radius);
    const struct vec2 ball = ball_on_screen(play), off = vec2_sub(ball, play->focus);
    if (play->attempt.ticks == 0)
        play->focus = ball;
    else if (fabs(off.x) > reach.x || fabs(off.y) > reach.y)
        play->focus = vec2_along(ball, off, 0.6);
}

static struct camera camera_of(const struct marble_play *play, struct point screen)
{
    const double radius = play->game->world.physics.radius;
    const struct rect area = {0, 1, screen.x, max_int(screen.y - 2, 0)};
    const struct box whole = isometric_extent(play->game->isometric);
    const struct vec2 size = box_size(whole), half = vec2_scale(page, 0.5 * radius);
    if (size.x <= most_whole.x * radius && size.y <= most_whole.y * radius)
        return camera_fit(area, whole, Y_UP, NULL);
    return camera_fit(area, (struct box){vec2_sub(play->focus, half), vec2_add(play->focus, half)},
                      Y_UP, NULL);
}

struct vec2 marble_play_offset_to(const struct marble_play *play, struct point cell,
                                  struct point screen)
{
    const struct camera camera = camera_of(play, screen);
    const struct vec2 ball = camera_project(&camera, ball_on_screen(play));
    return vec2(cell.x + 0.5 - ball.x, 2.0 * (ball.y - cell.y - 0.5));
}

/* A goal that is off the page is shown at its edge, in its direction from the ball. */
static void draw_goal(const struct marble_scenery *scenery, const struct marble_play *play)
{
    const struct vec2 goal = play->game->rules.task.goal, ball = ball_on_screen(play);
    const struct vec2 at = marble_scenery_project(scenery, marble_scenery_ground(scenery, goal));
    const struct box shown =
        box_grown(pane_visible(&scenery->pane), -2.0 / scenery->pane.camera.scale.x);
    const struct vec2 nearest = {clamp(at.x, shown.low.x, shown.high.x),
                                 clamp(at.y, shown.low.y, shown.high.y)};
    const double share = fmin(nearest.x == at.x ? 1.0 : (nearest.x - ball.x) / (at.x - ball.x),
                              nearest.y == at.y ? 1.0 : (nearest.y - ball.y) / (at.y - ball.y));

    marble_draw_ring(scenery, STYLE(COLOUR_GOAL, LINE_SOLID, .ascii = '*'), goal,
                     (ATTEMPT_GOAL_RADII - 0.5) * scenery->world->physics.radius);
    draw_badge(&scenery->pane, COLOUR_GOAL, vec2_lerp(ball, at, share), 'G');
}

static void draw_ghost(const struct marble_scenery *scenery, const struct marble_play *ghost)
{
    const struct vec3 centre = marble_attempt_marble(&ghost->attempt)->balls[0].centre;
    if (!marble_scenery_hides(scenery, centre))
        draw_mark(&scenery->pane,
                  STYLE(COLOUR_DEFAULT, .z_order = Z_MARK, .ascii = 'o', .is_bold = true),
                  marble_scenery_project(scenery, centre));
}

static void draw_times(struct canvas *canvas, const struct marble_play *play,
                       const struct game_view *view)
{
    const struct marble_game_setup *game = play->game;
    const double time = (double)play->attempt.ticks / TICKS_PER_SECOND;
    int x = canvas_printf(canvas, 1, 0, ink_bold(COLOUR_ACCENT),
                          play->attempt.state == ATTEMPT_RUNNING ? "%5.1f s " : "%5.2f s ", time);
    if (!isnan(view->best))
        x = canvas_printf(canvas, x + 2, 0, ink(COLOUR_DEFAULT), "best %.2f", view->best);
    if (view->next_medal)
        x = canvas_text(canvas, x + 3, 0, ink(COLOUR_DEFAULT), view->next_medal);
    if (view->ghost_name)
        x = canvas_printf(canvas, x + 3, 0, ink(COLOUR_FAINT), "ghost (o) %s", view->ghost_name);
    if (view->label)
        x = canvas_text(canvas, x + 3, 0, ink_bold(COLOUR_ACCENT), view->label);
    canvas_text(canvas, x + 3, 0, ink(COLOUR_FAINT), game->setup->name);
}

static void draw_hint(struct canvas *canvas, const struct marble_play *play)
{
    const char *hint = play->game->setup->level.hint;
    if (hint[0])
        canvas_centre_text(canvas, canvas->rows - 1,
                           ink(play->attempt.ticks < HINT_TICKS ? COLOUR_DEFAULT : COLOUR_FAINT),
                           hint);
    else
        dialog_centre_prompt(canvas, canvas->rows - 1, "{Arrows} push the ball to G");
}

void marble_play_draw(const void *state, const struct game_view *view, struct canvas *canvas)
{
    const struct marble_play *play = state;
    const struct marble *marble = marble_attempt_marble(&play->attempt);
    struct drawing *drawing = drawing_on_canvas(canvas);
    const struct marble_scenery scenery = {
        pane_of(drawing, camera_of(play, (struct point){canvas->cols, canvas->rows})),
        marble->world, play->game->isometric};
    struct marble_pose poses[ATTEMPT_MOST_BALLS];
    for (int i = 0; i < marble->count; i++)
        poses[i] = marble_pose_of(&marble->balls[i]);

    isometric_draw(play->game->isometric, &scenery.pane);
    draw_goal(&scenery, play);
    if (view->ghost)
        draw_ghost(&scenery, view->ghost);
    marble_draw_balls(&scenery, poses, marble->count);
    drawing_free(drawing);
    draw_times(canvas, play, view);
    draw_hint(canvas, play);
}
