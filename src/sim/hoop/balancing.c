#include "sim/hoop/balancing.h"

#include "base/maths.h"

/* What a hand can do, as fractions of the controller's torque limit and of the hoop's weight. */
static const double hand_torque = 0.4;
static const double hand_force = 0.2;

/* The controller keeps the starting speed, so a player who keeps up this pace beats it. */
static const double top_speed_ratio = 1.3;

bool hoop_balancing_start(struct hoop_balancing *game, const struct hoop_scenario *scenario,
                          struct error *err)
{
    struct hoop_scenario by_hand = *scenario;
    by_hand.gains = (struct pid_gains){0};
    by_hand.adaptive = false;
    by_hand.push = 0.0;
    by_hand.event_count = 0;
    by_hand.external = NULL;

    game->player = hoop_motion_start(&by_hand);
    game->top_speed =
        fmax(top_speed_ratio * fabs(scenario->speed), 0.5 * hoop_critical_speed(&scenario->hoop));
    game->side_torque = scenario->side_torque;
    return hoop_run(&game->rival, scenario, err);
}

void hoop_balancing_free(struct hoop_balancing *game)
{
    hoop_run_free(&game->rival);
}

void hoop_balancing_advance(struct hoop_balancing *game, double time, double tilt, double push)
{
    struct hoop_motion *player = &game->player;
    const struct hoop *hoop = &player->scenario.hoop;
    const double strength = hand_force * hoop->mass * hoop->gravity + hoop_resisting_force(hoop);
    /* The push fades over the last fifth of the way to the top speed, backwards as forwards. */
    const double share_of_top = sign(push) * hoop_speed(hoop, &player->state) / game->top_speed;
    const double fade = clamp(5.0 * (1.0 - share_of_top), 0.0, 1.0);

    hoop_motion_apply(player, game->side_torque + tilt * hand_torque * hoop_weight_torque(hoop),
                      push * fade * strength);
    while (!hoop_motion_is_over(player) && player->time < time)
        hoop_motion_step(player, time);
}

double hoop_balancing_distance(const struct hoop_balancing *game)
{
    return fabs(game->player.state.distance);
}

double hoop_balancing_rival_distance(const struct hoop_balancing *game)
{
    return fabs(hoop_trace_at(&game->rival.trace, game->player.time).state.distance);
}
