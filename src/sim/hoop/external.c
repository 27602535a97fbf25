#include "sim/hoop/external.h"

#include "base/memory.h"

double hoop_external_torque(struct hoop_external *external, size_t index,
                            const struct hoop_reading *reading)
{
    if (index < external->count)
        return external->torques[index];

    double torque = 0.0;
    if (external->has_failed ||
        !external->decide(external->context, reading, &torque, &external->failure)) {
        external->has_failed = true;
        return 0.0;
    }
    external->torques =
        memory_reserve(external->torques, &external->capacity, external->count + 1, sizeof torque);
    external->torques[external->count++] = torque;
    return torque;
}
