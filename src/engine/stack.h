/* A scene made of scenes. The top one has the screen; when it is done, the one below returns. */
#ifndef ENGINE_STACK_H
#define ENGINE_STACK_H

#include "engine/scene.h"

/* It is done when it is empty again. */
struct scene *stack_new(void);

/* Takes over `scene`. After destroying that, it calls `release`, unless null, on `data`. */
void stack_push(struct scene *stack, struct scene *scene, void (*release)(void *data), void *data);

#endif
