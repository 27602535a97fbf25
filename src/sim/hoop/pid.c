#include "sim/hoop/pid.h"

#include "base/maths.h"

double pid_demand(const struct pid *pid)
{
    return pid->terms.p + pid->terms.i + pid->terms.d;
}

void pid_sample(struct pid *pid, double error)
{
    const double sum = pid->sum + error * pid->period;
    const double memory = pid->derivative_filter / (pid->derivative_filter + pid->period);

    pid->change = lerp(error - pid->last_error, pid->change, memory);
    pid->terms = (struct pid_terms){
        .p = pid->gains.kp * error,
        .i = pid->gains.ki * sum,
        .d = pid->gains.kd * pid->change / pid->period,
    };
    const double wanted = pid_demand(pid);
    pid->output = clamp(wanted, -pid->limit, pid->limit);
    pid->last_error = error;
    if (pid->anti_windup && fabs(wanted) > pid->limit && wanted * pid->gains.ki * error > 0.0)
        return;
    pid->sum = sum;
}

void pid_set_gains(struct pid *pid, struct pid_gains gains)
{
    if (gains.ki != 0.0)
        pid->sum *= pid->gains.ki / gains.ki;
    pid->gains = gains;
}

/*
 * Steering adds to Kp, so Kp is lowered to keep their total, but not below twice what holds the
 * hoop's weight: steering alone never brings it back upright. Where the total rises nonetheless,
 * Kd and Ki rise with it to keep the damping ratio and the integral time, as far as the period
 * allows.
 */
struct pid_gains pid_adapted(struct pid_gains gains, const struct hoop *hoop, double period,
                             double design_speed, double speed)
{
    const double weight = hoop_weight_torque(hoop);
    const double inertia = hoop_lean_inertia(hoop);
    const double design_steering = hoop_steering_stiffness(hoop, design_speed);
    const double steering = hoop_steering_stiffness(hoop, speed);
    const double kp = fmax(gains.kp - (steering - design_steering), fmin(gains.kp, 2.0 * weight));

    const double design_stiffness = gains.kp + design_steering - weight;
    const double stiffness = fmin(kp + steering - weight, inertia * square(0.5 / period));
    const double growth = design_stiffness > 0.0 ? fmax(stiffness / design_stiffness, 1.0) : 1.0;
    const double kd = fmin(gains.kd * sqrt(growth), fmax(gains.kd, 0.5 * inertia / period));

    /* Holding the torque delays it by half a period, which takes Kp period / 2 from the damping. */
    const double lag = fmax(kp - gains.kp, 0.0) * period / 2.0;
    return (struct pid_gains){kp, gains.ki * fmin(growth, 10.0), kd + lag};
}
