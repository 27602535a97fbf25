#include "engine/stack.h"

#include <stdlib.h>

#include "base/memory.h"

struct layer {
    struct scene *scene;
    void (*release)(void *data);
    void *data;
    struct layer *below;
};

struct stack {
    struct scene scene;
    struct layer *top;
};

static void pop(struct stack *stack)
{
    struct layer *layer = stack->top;
    stack->top = layer->below;
    layer->scene->type->destroy(layer->scene);
    if (layer->release)
        layer->release(layer->data);
    free(layer);
}

/* Pops finished scenes, and copies the top one's flags and descriptors to the stack's own. */
static void settle(struct stack *stack)
{
    while (stack->top && stack->top->scene->is_done)
        pop(stack);
    const struct scene_type *type = stack->scene.type;
    stack->scene = stack->top ? *stack->top->scene : (struct scene){.is_done = true};
    stack->scene.type = type;
}

static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    struct stack *stack = (struct stack *)scene;
    if (stack->top)
        stack->top->scene->type->handle(stack->top->scene, event, now_us);
    settle(stack);
}

static int64_t advance(struct scene *scene, int64_t now_us)
{
    struct stack *stack = (struct stack *)scene;
    while (stack->top) {
        struct scene *top = stack->top->scene;
        const int64_t wake_us = top->type->advance(top, now_us);
        const bool stays = !top->is_done;
        settle(stack);
        if (stays)
            return wake_us;
    }
    return WAKE_NEVER;
}

static void draw(struct scene *scene, struct canvas *canvas)
{
    struct stack *stack = (struct stack *)scene;
    if (stack->top)
        stack->top->scene->type->draw(stack->top->scene, canvas);
    settle(stack);
}

static void destroy(struct scene *scene)
{
    struct stack *stack = (struct stack *)scene;
    while (stack->top)
        pop(stack);
    free(stack);
}

struct scene *stack_new(void)
{
    static const struct scene_type type = {
        .handle = handle, .advance = advance, .draw = draw, .destroy = destroy};
    struct stack *stack = memory_new(1, sizeof *stack);
    stack->scene.type = &type;
    return &stack->scene;
}

void stack_push(struct scene *stack, struct scene *scene, void (*release)(void *data), void *data)
{
    struct stack *self = (struct stack *)stack;
    const struct layer layer = {scene, release, data, self->top};
    self->top = memory_copy(&layer, 1, sizeof layer);
    settle(self);
}
