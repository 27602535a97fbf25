/* The pacer against a modelled link, in simulated time. */
#include "term/pacer.h"

#include "base/maths.h"
#include "base/rng.h"
#include "support/check.h"
#include "term/fake_keystrokes.h"

enum { QUEUE = 4096 };
static const double STEP = 0.001;
static const double BAUD_9600 = 960.0;

struct model {
    struct pacer pacer;
    struct rng rng;
    double now;

    double rate, round_trip, jitter; /* the link */
    double packet_overhead;          /* bytes added to each write */
    bool mute;
    int replies_to_lose;
    double free_at;
    struct {
        double at;
        bool fence;
    } replies[QUEUE];
    int sent, received;

    int ticks; /* the game: each tick changes some bytes' worth of the screen */
    size_t dirty;
    bool resting;

    int frames, stalls; /* counted over the last play() */
    double worst_wait, bytes, seconds;
    enum link_tier worst_tier;
};

static struct model *connect_over(double rate, double round_trip)
{
    static struct model model;
    model = (struct model){
        .rng = rng_seeded(8), .now = 100.0, .rate = rate, .round_trip = round_trip, .dirty = 1500};
    pacer_start(&model.pacer, 0.0, true);
    return &model;
}

static void transmit(struct model *m, size_t bytes, enum pacer_query query)
{
    m->free_at = fmax(m->free_at, m->now) + ((double)bytes + m->packet_overhead) / m->rate;
    m->worst_wait = fmax(m->worst_wait, m->free_at - m->now);
    m->bytes += (double)bytes;
    if (query == QUERY_NONE || m->mute || m->replies_to_lose-- > 0)
        return;
    m->replies[m->sent % QUEUE].at =
        m->free_at + m->round_trip + rng_between(&m->rng, 0.0, m->jitter);
    m->replies[m->sent++ % QUEUE].fence = query == QUERY_FENCE;
}

/* Returns whether the game ticked. A new wave repaints the field every ten seconds. */
static bool tick(struct model *m)
{
    if (m->resting || m->now < 100.0 + m->ticks / 60.0)
        return false;
    m->ticks = floor_int((m->now - 100.0) * 60.0) + 1;
    m->dirty += m->ticks % 600 == 0 ? 1500 : (size_t)(10 + rng_below(&m->rng, 80));
    m->dirty = m->dirty > 3000 ? 3000 : m->dirty;
    return true;
}

static void step(struct model *m)
{
    m->now += STEP;
    for (; m->received < m->sent && m->replies[m->received % QUEUE].at <= m->now; m->received++) {
        if (m->replies[m->received % QUEUE].fence)
            pacer_fence_answered(&m->pacer, m->now);
        else
            pacer_probe_answered(&m->pacer, m->now);
    }
    tick(m);
    m->stalls += pacer_take_stall(&m->pacer, m->now);
    const enum pacer_query query = pacer_query(&m->pacer, m->dirty > 0, m->now);
    if (query != QUERY_NONE)
        transmit(m, PACER_PROBE_BYTES, query);
    if (m->dirty > 0 && m->now >= pacer_ready_at(&m->pacer, m->now)) {
        const size_t budget = pacer_budget(&m->pacer, 0.0);
        const size_t bytes = m->dirty < budget ? m->dirty : budget;
        const bool probe = pacer_send(&m->pacer, bytes, m->now);
        transmit(m, bytes + (probe ? PACER_PROBE_BYTES : 0), probe ? QUERY_PROBE : QUERY_NONE);
        m->dirty -= bytes;
        m->frames++;
    }
    if (pacer_link_tier(&m->pacer) > m->worst_tier)
        m->worst_tier = pacer_link_tier(&m->pacer);
}

static void play(struct model *m, double seconds)
{
    m->frames = m->stalls = 0;
    m->worst_wait = m->bytes = 0.0;
    m->worst_tier = LINK_FAST;
    m->seconds = seconds;
    for (const double end = m->now + seconds; m->now < end;)
        step(m);
}

static double frame_rate(const struct model *m)
{
    return m->frames / m->seconds;
}

TEST(a_local_terminal_gets_every_frame_and_few_probes)
{
    struct model *m = connect_over(1e7, 0.0);
    play(m, 10.0);
    assert_at_least(frame_rate(m), 59.5);
    assert_at_most(m->sent, 11 * 10);
    assert_int_equal(m->worst_tier, LINK_FAST);
}

TEST(a_far_link_keeps_its_frame_rate)
{
    const double round_trips[] = {0.03, 0.15, 0.6, 1.2};
    for (int i = 0; i < 4; i++) {
        struct model *m = connect_over(1e6, round_trips[i]);
        play(m, 4.0);
        play(m, 20.0);
        assert_at_least(frame_rate(m), 58.0);
        assert_int_equal(m->stalls, 0);
        assert_int_equal(m->worst_tier, LINK_FAST);
    }
}

TEST(jitter_is_not_taken_for_a_narrow_link)
{
    struct model *m = connect_over(1e6, 0.15);
    m->jitter = 0.08;
    play(m, 120.0);
    assert_at_least(frame_rate(m), 50.0);
    assert_int_equal(m->worst_tier, LINK_FAST);
}

TEST(a_narrow_link_is_kept_busy_and_its_queue_short_for_as_long_as_the_game_lasts)
{
    for (int variant = 0; variant < 8; variant++) {
        struct model *m = connect_over(BAUD_9600, variant & 1 ? 0.15 : 0.0);
        m->jitter = variant & 2 ? 0.02 : 0.0;
        m->packet_overhead = variant & 4 ? 36.0 : 0.0;
        play(m, 3.0);
        assert_int_equal(m->stalls, 0);
        play(m, 300.0);
        assert_at_most(m->worst_wait, variant & 1 ? 0.6 : 0.4);
        assert_at_least(frame_rate(m), 10.0);
        assert_at_least((m->bytes + m->frames * m->packet_overhead) / m->seconds, 0.8 * BAUD_9600);
        assert_int_equal(m->stalls, 0);
    }
}

/* The round trip includes a reply's own packet, and the jitter the keys that it may wait behind. */
TEST(through_ssh_a_narrow_far_link_has_ten_frames_a_second_and_half_a_second_waiting)
{
    for (int seed = 0; seed < 6; seed++) {
        struct model *m = connect_over(BAUD_9600, 0.15 + 44.0 / BAUD_9600);
        pacer_count_ssh_packets(&m->pacer);
        m->rng = rng_seeded((uint64_t)seed);
        m->packet_overhead = 37.5;
        m->jitter = 0.06;
        m->free_at = m->now + 0.05; /* the end of the login */
        play(m, 2.5);
        play(m, 120.0);
        assert_at_most(m->worst_wait, 0.5);
        assert_at_least(frame_rate(m), 10.0);

        m->rate = 1e6;
        play(m, 10.0);
        play(m, 10.0);
        assert_at_least(frame_rate(m), 50.0);
    }
}

/* Each of the client's fake keystrokes makes every later reply later still. */
TEST(fake_keystrokes_are_told_from_an_outage)
{
    for (int has_fakes = 0; has_fakes < 2; has_fakes++) {
        struct pacer pacer;
        struct fake_keystrokes fakes = {0};
        double now = 100.0;
        pacer_start(&pacer, 0.0, true);
        for (int trip = 0; trip < 8; trip++) {
            assert_true(pacer_send(&pacer, 40, now));
            now += has_fakes ? 0.2 + 0.5 * trip : trip % 3 == 1 ? 5.0 : 0.2;
            fake_keystrokes_note_reply(&fakes, &pacer, now);
            pacer_probe_answered(&pacer, now);
        }
        assert_int_equal(fakes.is_suspected, has_fakes);
    }
}

TEST(decoration_goes_before_colour)
{
    struct model *m = connect_over(3000.0, 0.02);
    play(m, 20.0);
    assert_int_equal(m->worst_tier, LINK_SLOW);

    m = connect_over(BAUD_9600, 0.02);
    play(m, 1.2);
    assert_int_equal(m->worst_tier, LINK_VERY_SLOW);
}

TEST(a_very_narrow_link_still_plays)
{
    struct model *m = connect_over(240.0, 0.0);
    play(m, 6.0);
    play(m, 60.0);
    assert_at_most(m->worst_wait, 0.5);
    assert_at_least(frame_rate(m), 4.0);
    assert_int_equal(m->stalls, 0);
}

TEST(the_pace_follows_a_link_that_narrows_and_widens)
{
    struct model *m = connect_over(1e6, 0.05);
    play(m, 2.0);
    m->rate = BAUD_9600;
    play(m, 5.0);
    play(m, 20.0);
    assert_at_most(m->worst_wait, 0.3);
    assert_int_equal(pacer_link_tier(&m->pacer), LINK_VERY_SLOW);

    m->rate = 1e6;
    play(m, 1.0);
    play(m, 5.0);
    assert_at_least(frame_rate(m), 58.0);
    assert_int_equal(m->worst_tier, LINK_FAST);
}

TEST(a_longer_route_is_not_taken_for_a_narrow_link)
{
    struct model *m = connect_over(1e6, 0.02);
    play(m, 2.0);
    m->round_trip = 0.2;
    play(m, 4.0);
    assert_int_equal(m->worst_tier, LINK_FAST);
    play(m, 5.0);
    assert_at_least(frame_rate(m), 58.0);
}

TEST(a_terminal_that_never_answers_plays_unpaced)
{
    struct model *m = connect_over(1e6, 0.0);
    m->mute = true;
    play(m, 0.1);
    assert_at_least(m->bytes, 1500.0); /* the whole first picture */
    play(m, 0.4);
    play(m, 10.0);
    assert_at_least(frame_rate(m), 59.5);
    assert_int_equal(m->stalls, 0);
    assert_true(isinf(pacer_deadline(&m->pacer)));
    assert_near(pacer_exit_timeout(&m->pacer, m->now), 0.0, 0.0);
}

TEST(a_cap_holds_where_the_replies_are_misleading_or_absent)
{
    for (int asks = 0; asks <= 1; asks++) {
        struct model *m = connect_over(1e7, 0.0);
        pacer_start(&m->pacer, BAUD_9600, asks);
        play(m, 20.0);
        assert_relative(m->bytes / m->seconds, BAUD_9600, 0.02);
        assert_at_least(frame_rate(m), 10.0);
        assert_int_equal(m->worst_tier, LINK_VERY_SLOW);
        assert_int_equal(m->sent > 0, asks);
    }
}

TEST(a_stall_is_reported_once_after_a_second_and_play_recovers)
{
    struct model *m = connect_over(1e6, 0.02);
    play(m, 2.0);
    m->free_at = m->now + 6.0;
    play(m, 0.95);
    assert_int_equal(m->stalls, 0);
    play(m, 0.2);
    assert_int_equal(m->stalls, 1);
    play(m, 4.0);
    assert_int_equal(m->stalls + m->frames, 0);
    assert_true(isinf(pacer_deadline(&m->pacer)));
    play(m, 1.0);
    play(m, 2.0);
    assert_at_least(frame_rate(m), 58.0);
    assert_int_equal(m->worst_tier, LINK_FAST);
}

TEST(a_far_link_is_given_three_round_trips_before_it_counts_as_stalled)
{
    struct model *m = connect_over(1e6, 0.8);
    play(m, 5.0);
    m->free_at = m->now + 10.0;
    play(m, 0.8 + 2.2); /* replies already on their way arrive for a round trip */
    assert_int_equal(m->stalls, 0);
    play(m, 0.4);
    assert_int_equal(m->stalls, 1);
}

TEST(a_lost_reply_neither_freezes_nor_pauses_the_game)
{
    struct model *m = connect_over(1e6, 0.02);
    play(m, 2.0);
    m->replies_to_lose = 1;
    play(m, 4.0);
    assert_int_equal(m->stalls, 0);
    play(m, 2.0);
    assert_at_least(frame_rate(m), 58.0);
}

TEST(a_key_revives_a_terminal_that_has_stopped_answering)
{
    struct model *m = connect_over(1e6, 0.0);
    play(m, 1.0);
    m->mute = true;
    play(m, 4.0);
    assert_int_equal(m->stalls, 1);
    pacer_key_arrived(&m->pacer, m->now);
    play(m, 2.0);
    assert_at_least(frame_rate(m), 58.0);
}

TEST(a_reply_left_unread_says_nothing_about_the_link)
{
    struct model *m = connect_over(1e7, 0.002);
    while (m->frames == 0)
        step(m);
    m->now += 2.0;
    pacer_discard_timings(&m->pacer);
    play(m, 1.0);
    assert_int_equal(m->worst_tier, LINK_FAST);
    assert_at_least(frame_rate(m), 58.0);
}

TEST(at_rest_nothing_is_sent_and_no_wake_up_is_asked_for)
{
    struct model *m = connect_over(BAUD_9600, 0.15);
    play(m, 10.0);
    m->resting = true;
    play(m, 5.0);
    assert_true(isinf(pacer_deadline(&m->pacer)));
    play(m, 20.0);
    assert_near(m->bytes, 0.0, 0.0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_local_terminal_gets_every_frame_and_few_probes),
        cmocka_unit_test(a_far_link_keeps_its_frame_rate),
        cmocka_unit_test(jitter_is_not_taken_for_a_narrow_link),
        cmocka_unit_test(
            a_narrow_link_is_kept_busy_and_its_queue_short_for_as_long_as_the_game_lasts),
        cmocka_unit_test(
            through_ssh_a_narrow_far_link_has_ten_frames_a_second_and_half_a_second_waiting),
        cmocka_unit_test(fake_keystrokes_are_told_from_an_outage),
        cmocka_unit_test(decoration_goes_before_colour),
        cmocka_unit_test(a_very_narrow_link_still_plays),
        cmocka_unit_test(the_pace_follows_a_link_that_narrows_and_widens),
        cmocka_unit_test(a_longer_route_is_not_taken_for_a_narrow_link),
        cmocka_unit_test(a_terminal_that_never_answers_plays_unpaced),
        cmocka_unit_test(a_cap_holds_where_the_replies_are_misleading_or_absent),
        cmocka_unit_test(a_stall_is_reported_once_after_a_second_and_play_recovers),
        cmocka_unit_test(a_far_link_is_given_three_round_trips_before_it_counts_as_stalled),
        cmocka_unit_test(a_lost_reply_neither_freezes_nor_pauses_the_game),
        cmocka_unit_test(a_key_revives_a_terminal_that_has_stopped_answering),
        cmocka_unit_test(a_reply_left_unread_says_nothing_about_the_link),
        cmocka_unit_test(at_rest_nothing_is_sent_and_no_wake_up_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
