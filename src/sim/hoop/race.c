#include "sim/hoop/race.h"

#include "base/maths.h"

/* What a hand can do, as fractions of the controller's torque limit and of the hoop's weight. */
static const double hand_torque = 0.4;
static const double hand_force = 0.2;

/* The controller keeps the starting speed, so a player who keeps up this pace beats it. */
static const double top_speed_ratio = 1.3;

bool hoop_race_start(struct hoop_race *race, const struct hoop_scenario *scenario,
                     struct error *err)
{
    struct hoop_scenario by_hand = *scenario;
    by_hand.gains = (struct pid_gains){0};
    by_hand.adaptive = false;
    by_hand.push = 0.0;
    by_hand.event_count = 0;
    by_hand.outside = NULL;

    race->player = hoop_motion_start(&by_hand);
    race->top_speed =
        fmax(top_speed_ratio * fabs(scenario->speed), 0.5 * hoop_critical_speed(&scenario->hoop));
    race->side_torque = scenario->side_torque;
    return hoop_run(&race->rival, scenario, err);
}

void hoop_race_free(struct hoop_race *race)
{
    hoop_run_free(&race->rival);
}

void hoop_race_advance(struct hoop_race *race, double time, double tilt, double push)
{
    struct hoop_motion *player = &race->player;
    const struct hoop *hoop = &player->scenario.hoop;
    const double strength = hand_force * hoop->mass * hoop->gravity + hoop_resisting_force(hoop);
    /* The push fades over the last fifth of the way to the top speed, backwards as forwards. */
    const double pace = sign(push) * hoop_speed(hoop, &player->state) / race->top_speed;
    const double reach = clamp(5.0 * (1.0 - pace), 0.0, 1.0);

    hoop_motion_apply(player, race->side_torque + tilt * hand_torque * hoop_torque_limit(hoop),
                      push * reach * strength);
    while (!hoop_motion_is_over(player) && player->time < time)
        hoop_motion_step(player, time);
}

double hoop_race_distance(const struct hoop_race *race)
{
    return fabs(race->player.state.distance);
}

double hoop_race_rival_distance(const struct hoop_race *race)
{
    return fabs(hoop_trace_at(&race->rival.trace, race->player.time).state.distance);
}
