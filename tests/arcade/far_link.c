#include "arcade/far_link.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "engine/runner/runner_state.h"

enum { FIRST_FRAME_BYTES = 900, FRAME_BYTES = 60 }; /* as in Centipede at 80x24 */

static const double frame_period = 1.0 / 62.5; /* the display's cap */

static struct runner *runner_of(const struct far_link *link)
{
    return (struct runner *)link->stage->scene;
}

struct match *far_link_match(const struct far_link *link)
{
    return &runner_of(link)->match;
}

const void *far_link_drawn(const struct far_link *link)
{
    const struct runner *runner = runner_of(link);
    return runner->prediction.state ? runner->prediction.state : runner->match.state;
}

int64_t far_link_present(const struct far_link *link)
{
    const struct runner *runner = runner_of(link);
    return runner->prediction.state ? runner->prediction.tick : runner->match.tick;
}

static double seconds_of(int64_t time_us)
{
    return (double)time_us / 1e6;
}

static void broadcast(struct far_link *link, struct far_queue *queue, struct far_packet packet)
{
    const int64_t jitter_us = rng_below(&link->rng, (int)link->jitter_us + 1);
    const int64_t delay_us = (link->trip_us - link->jitter_us) / 2 + jitter_us;
    packet.arrives_us = link->stage->now_us + (delay_us > 0 ? delay_us : 0);
    assert(queue->count < FAR_LINK_MOST_PACKETS);
    queue->packets[(queue->first + queue->count++) % FAR_LINK_MOST_PACKETS] = packet;
}

static int64_t next_arrival(const struct far_queue *queue)
{
    return queue->count > 0 ? queue->packets[queue->first].arrives_us : WAKE_NEVER;
}

static struct far_packet take(struct far_queue *queue)
{
    const struct far_packet packet = queue->packets[queue->first];
    queue->first = (queue->first + 1) % FAR_LINK_MOST_PACKETS;
    queue->count--;
    return packet;
}

static void note_lag(struct far_link *link)
{
    struct stage *stage = link->stage;
    const double seen_at = pacer_picture_drawn_at(&link->pacer, seconds_of(stage->now_us));
    stage->session.lag_us = stage->now_us - llround(seen_at * 1e6);
}

static void receive(struct far_link *link)
{
    struct stage *stage = link->stage;
    while (next_arrival(&link->up) <= stage->now_us) {
        const struct far_packet packet = take(&link->up);
        if (packet.is_probe) {
            pacer_probe_answered(&link->pacer, seconds_of(stage->now_us));
        } else {
            note_lag(link);
            stage->scene->type->handle(stage->scene, &packet.event, stage->now_us);
            stage->wake_us = stage->now_us;
        }
    }
}

static void send_frame(struct far_link *link)
{
    struct stage *stage = link->stage;
    const double now = seconds_of(stage->now_us);
    struct far_packet packet = {
        .frame = canvas_new(stage->size.x, stage->size.y, stage->session.glyphs, true)};
    stage->scene->type->draw(stage->scene, &packet.frame);
    packet.tick = far_link_present(link);
    link->pacer.probes_every_frame = stage->scene->rewinds;
    packet.is_probe =
        pacer_send(&link->pacer, link->pacer.link.has_rate ? FRAME_BYTES : FIRST_FRAME_BYTES, now);
    pacer_note_picture(&link->pacer, now, packet.is_probe);
    broadcast(link, &link->down, packet);
    link->frame_at = fmax(link->frame_at, now - frame_period / 2.0) + frame_period;
    link->is_stale = false;
}

/* One turn of the terminal's loop. Returns when it next has work, unless input comes first. */
static int64_t serve(struct far_link *link)
{
    struct stage *stage = link->stage;
    const double now = seconds_of(stage->now_us);
    receive(link);
    if (stage->now_us >= stage->wake_us) {
        note_lag(link);
        stage->wake_us = stage->scene->type->advance(stage->scene, stage->now_us);
        link->is_stale = true;
    }
    if (pacer_query(&link->pacer, link->is_stale, now) == QUERY_PROBE)
        broadcast(link, &link->down, (struct far_packet){.is_probe = true});
    const double ready_at = fmax(link->frame_at, pacer_ready_at(&link->pacer, now));
    if (link->is_stale && ready_at <= now)
        send_frame(link);
    const bool waits = link->is_stale && ready_at < seconds_of(stage->wake_us);
    return waits ? (int64_t)(ready_at * 1e6) + 1 : stage->wake_us;
}

static bool show(struct far_link *link)
{
    const struct far_packet packet = take(&link->down);
    if (packet.is_probe)
        broadcast(link, &link->up, (struct far_packet){.is_probe = true});
    if (!packet.frame.cells)
        return false;
    canvas_free(&link->screen);
    link->screen = packet.frame;
    link->shown_tick = packet.tick;
    return true;
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static bool run_to_frame(struct far_link *link, int64_t end_us)
{
    struct stage *stage = link->stage;
    for (;;) {
        const int64_t busy_us = serve(link);
        if (next_arrival(&link->down) <= stage->now_us) {
            if (show(link))
                return true;
        } else if (stage->now_us >= end_us) {
            return false;
        } else {
            stage->now_us = earlier(earlier(busy_us, end_us),
                                    earlier(next_arrival(&link->down), next_arrival(&link->up)));
        }
    }
}

bool far_link_next_frame(struct far_link *link, double seconds)
{
    return run_to_frame(link, link->stage->now_us + llround(seconds * 1e6));
}

void far_link_wait(struct far_link *link, double seconds)
{
    const int64_t end_us = link->stage->now_us + llround(seconds * 1e6);
    while (run_to_frame(link, end_us))
        continue;
}

void far_link_send(struct far_link *link, struct event event)
{
    broadcast(link, &link->up, (struct far_packet){.event = event});
}

void far_link_press(struct far_link *link, uint32_t key)
{
    far_link_send(link, (struct event){.kind = EVENT_KEY, .key = key});
}

struct far_link *far_link_open(struct stage *stage, int trip_ms, int jitter_ms, uint64_t seed)
{
    struct far_link *link = memory_new(1, sizeof *link);
    link->stage = stage;
    link->trip_us = trip_ms * INT64_C(1000);
    link->jitter_us = jitter_ms * INT64_C(1000);
    link->rng = rng_seeded(seed);
    link->is_stale = true;
    pacer_start(&link->pacer, 0.0, true);
    far_link_wait(link, 2.0);
    return link;
}

void far_link_close(struct far_link *link)
{
    while (link->down.count > 0) {
        struct far_packet packet = take(&link->down);
        canvas_free(&packet.frame);
    }
    canvas_free(&link->screen);
    stage_close(link->stage);
    free(link);
}
