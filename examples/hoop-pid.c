/*
 * A PID controller for the hoop, the same as the built-in one.
 *
 *     cc -o hoop-pid hoop-pid.c
 *     cellcade hoop --program './hoop-pid 8 10 1'
 *
 * The arguments are Kp, Ki, Kd and the period. Each line read is "t lean lean_rate speed target",
 * in seconds, radians and metres, and the answer is a torque in N m.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { TIME, LEAN, LEAN_RATE, SPEED, TARGET, FIELD_COUNT };

static bool read_fields(double fields[FIELD_COUNT])
{
    char line[256];
    char *next = fgets(line, sizeof line, stdin);
    for (int i = 0; next && i < FIELD_COUNT; i++)
        fields[i] = strtod(next, &next);
    return next != NULL;
}

int main(int argc, char **argv)
{
    const double kp = argc > 1 ? strtod(argv[1], NULL) : 8.0;
    const double ki = argc > 2 ? strtod(argv[2], NULL) : 10.0;
    const double kd = argc > 3 ? strtod(argv[3], NULL) : 1.0;
    const double period = argc > 4 ? strtod(argv[4], NULL) : 0.01;
    double fields[FIELD_COUNT];
    double sum = 0.0;
    double last = 0.0;

    while (read_fields(fields)) {
        const double error = fields[TARGET] - fields[LEAN];
        const double change = fields[TIME] > 0.0 ? error - last : 0.0;
        sum += error * period;
        last = error;
        printf("%.17g\n", kp * error + ki * sum + kd * change / period);
        fflush(stdout); /* or the answer would wait in a buffer */
    }
    return 0;
}
