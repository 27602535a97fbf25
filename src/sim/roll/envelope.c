/*
 * Each line, arc and crest of the ground is raised by the radius and added in turn. Of two such
 * pieces the later one is the steeper wherever they share an x, so they cross at most once, and a
 * stack holds the upper envelope: a new piece is either hidden, or pops the pieces that it covers.
 */
#include "sim/roll/envelope.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/roots.h"

/* A smaller turn, in radians, is rounding in points that were meant to lie on a line. */
#define LEAST_TURN 1e-9

struct stack {
    struct roll_piece *pieces;
    size_t count, capacity;
    double radius;
    bool top_is_latest; /* the last piece added was not hidden */
};

struct overlap {
    const struct roll_piece *old, *new;
};

static struct roll_piece *top(const struct stack *stack)
{
    return &stack->pieces[stack->count - 1];
}

static void push(struct stack *stack, struct roll_piece piece)
{
    stack->pieces =
        memory_reserve(stack->pieces, &stack->capacity, stack->count + 1, sizeof *stack->pieces);
    stack->pieces[stack->count++] = piece;
    stack->top_is_latest = true;
}

/* The last piece that starts to the left of x, or the first of all. */
static size_t piece_before(const struct stack *stack, double x)
{
    size_t low = 0;
    size_t high = stack->count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (stack->pieces[middle].start.x < x)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static double height_of_old_over_new(const void *context, double x)
{
    const struct overlap *overlap = context;
    return roll_piece_height(overlap->old, x) - roll_piece_height(overlap->new, x);
}

static double crossing_x(const struct overlap *overlap)
{
    const double left = fmax(overlap->old->start.x, overlap->new->start.x);
    const double right = fmin(roll_piece_end(overlap->old).x, roll_piece_end(overlap->new).x);

    if (left >= right || height_of_old_over_new(overlap, right) >= 0.0)
        return right;
    if (height_of_old_over_new(overlap, left) < 0.0)
        return left;
    return root_narrow(height_of_old_over_new, overlap, (struct root_bracket){left, right}, 0.0)
        .before;
}

/* The height of the flatter piece is the one that an error in x disturbs less. */
static struct vec2 crossing(const struct roll_piece *old, const struct roll_piece *new)
{
    const double x = crossing_x(&(struct overlap){old, new});
    const double old_sine = old->tangent.y + old->curvature * (x - old->start.x);
    const double new_sine = new->tangent.y + new->curvature *(x - new->start.x);
    return vec2(x, roll_piece_height(fabs(old_sine) < fabs(new_sine) ? old : new, x));
}

/* Adds a piece that starts on or under the envelope so far. */
static void overlay(struct stack *stack, struct roll_piece piece)
{
    const struct vec2 end = roll_piece_end(&piece);

    if (end.x <= roll_piece_end(top(stack)).x) {
        const size_t under = piece_before(stack, end.x);
        if (end.x <= stack->pieces[0].start.x ||
            roll_piece_gap(&stack->pieces[under], end).distance <= 0.0) {
            stack->top_is_latest = false;
            return;
        }
        stack->count = under + 1;
    }
    while (stack->count > 1 && top(stack)->start.x > piece.start.x &&
           roll_piece_gap(&piece, top(stack)->start).distance <= 0.0)
        stack->count--;

    struct roll_piece *old = top(stack);
    const struct vec2 meeting = crossing(old, &piece);
    old->length = clamp(roll_piece_project(old, meeting), 0.0, old->length);
    piece = roll_piece_from(&piece, clamp(roll_piece_project(&piece, meeting), 0.0, piece.length));
    piece.after_kink =
        vec2_distance(roll_piece_from(old, old->length).tangent, piece.tangent) > LEAST_TURN;
    push(stack, piece);
}

/* Adds a piece that carries smoothly on from the last one added. */
static void extend(struct stack *stack, struct roll_piece piece)
{
    if (piece.length <= 0.0)
        return;
    if (stack->top_is_latest)
        push(stack, piece);
    else
        overlay(stack, piece);
}

/* Adds a line that follows a line at a sharp corner that is not a crest. */
static void mitre(struct stack *stack, struct roll_piece line, double turn)
{
    const double cut = stack->radius * tan(0.5 * turn);

    if (stack->top_is_latest && top(stack)->curvature == 0.0 && cut < top(stack)->length &&
        cut < line.length) {
        top(stack)->length -= cut;
        line = roll_piece_from(&line, cut);
        line.after_kink = turn > LEAST_TURN;
        push(stack, line);
        return;
    }
    stack->top_is_latest = stack->top_is_latest && turn <= LEAST_TURN;
    extend(stack, line);
}

/* In a valley that is too tight for the radius the length comes out negative. */
static struct roll_piece raised(struct roll_piece ground, double radius)
{
    const double stretch = 1.0 - radius * ground.curvature;
    ground.start = vec2_along(ground.start, vec2_perp(ground.tangent), radius);
    ground.length *= stretch > 1e-9 ? stretch : -1.0;
    ground.curvature /= fmax(stretch, 1e-9);
    return ground;
}

/* The arc about a point, from one direction of travel clockwise to another. */
static struct roll_piece pivot(struct vec2 point, struct vec2 from, struct vec2 to, double radius)
{
    return (struct roll_piece){.start = vec2_along(point, vec2_perp(from), radius),
                               .tangent = from,
                               .curvature = -1.0 / radius,
                               .length = radius * vec2_turn(to, from)};
}

/* The corner at a point, and the edge that follows it. */
static void add_corner(struct stack *stack, const struct roll_terrain *terrain, size_t index)
{
    const struct roll_piece edge = raised(roll_terrain_edge(terrain, index), stack->radius);
    const struct roll_piece arc = raised(roll_terrain_corner(terrain, index), stack->radius);
    const double turn = roll_terrain_turn(terrain, index);

    if (arc.length != 0.0 && fabs(turn) > LEAST_TURN) {
        stack->top_is_latest = stack->top_is_latest && arc.length > 0.0;
        extend(stack, arc);
        extend(stack, edge);
    } else if (turn < -LEAST_TURN) {
        const struct vec2 before = roll_terrain_edge(terrain, index - 1).tangent;
        extend(stack, pivot(terrain->points[index].at, before, edge.tangent, stack->radius));
        extend(stack, edge);
    } else {
        extend(stack, arc);
        mitre(stack, edge, arc.length == 0.0 ? turn : 0.0);
    }
}

/* Goes round an end of the terrain in two pieces, which part at the top if that is on the way. */
static void add_end(struct stack *stack, struct vec2 point, struct vec2 from, struct vec2 to)
{
    const struct vec2 middle = from.y <= 0.0 ? from : to.y >= 0.0 ? to : vec2(1.0, 0.0);
    struct roll_piece halves[] = {pivot(point, from, middle, stack->radius),
                                  pivot(point, middle, to, stack->radius)};

    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        halves[i].beyond = from.x == 0.0 ? -1 : 1;
        extend(stack, halves[i]);
    }
}

/* Where the inner half of an end meets the track at a kink, a body that reaches it has yet to climb
 * it, so it does not count as beyond the end. */
static void keep_inner_ends_on_track(struct stack *stack)
{
    struct roll_piece *pieces = stack->pieces;
    if (stack->count < 3)
        return;
    if (pieces[1].beyond < 0 && pieces[1].tangent.y <= 0.0 && pieces[2].after_kink)
        pieces[1].beyond = 0;

    struct roll_piece *inner_end = &pieces[stack->count - 2];
    if (inner_end->beyond > 0 && inner_end->tangent.y > 0.0 && inner_end->after_kink)
        inner_end->beyond = 0;
}

struct roll_piece *roll_envelope(const struct roll_terrain *terrain, double radius, size_t *count)
{
    struct stack stack = {.radius = radius, .top_is_latest = true};
    const size_t last = terrain->count - 1;
    const struct roll_piece first_edge = roll_terrain_edge(terrain, 0);

    add_end(&stack, terrain->points[0].at, vec2(0.0, 1.0), first_edge.tangent);
    extend(&stack, raised(first_edge, radius));
    for (size_t i = 1; i < last; i++)
        add_corner(&stack, terrain, i);
    add_end(&stack, terrain->points[last].at, roll_terrain_edge(terrain, last - 1).tangent,
            vec2(0.0, -1.0));
    keep_inner_ends_on_track(&stack);

    *count = stack.count;
    push(&stack, (struct roll_piece){.start = roll_piece_end(top(&stack)), .beyond = 1});
    return memory_resize(stack.pieces, stack.count, sizeof *stack.pieces);
}
