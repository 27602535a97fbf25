#include "sim/hoop/outside.h"

#include "base/memory.h"

double hoop_outside_torque(struct hoop_outside *outside, size_t index,
                           const struct hoop_reading *reading)
{
    if (index < outside->count)
        return outside->torques[index];

    double torque = 0.0;
    if (outside->has_failed ||
        !outside->decide(outside->context, reading, &torque, &outside->failure)) {
        outside->has_failed = true;
        return 0.0;
    }
    outside->torques =
        memory_reserve(outside->torques, &outside->capacity, outside->count + 1, sizeof torque);
    outside->torques[outside->count++] = torque;
    return torque;
}
