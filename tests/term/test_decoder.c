/* The sequences here are from xterm's ctlseqs and kitty's keyboard protocol. */
#include "term/decoder.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"

struct listener {
    struct decoder decoder;
    double now;
    char heard[512]; /* a word for each input */
};

static void describe_event(char *out, size_t size, struct event event)
{
    static const char *const names[] = {"up",   "down", "left",    "right",
                                        "home", "end",  "page-up", "page-down"};
    static const char *const actions[] = {
        [EVENT_MOUSE_MOVE] = "move", [EVENT_MOUSE_PRESS] = "press", [EVENT_MOUSE_RELEASE] = "lift"};
    static const char *const buttons[] = {"none", "left", "middle", "right", "away", "towards"};
    char key[16];
    if (event.key >= KEY_CODE_UP)
        snprintf(key, sizeof key, "%s", names[event.key - KEY_CODE_UP]);
    else
        snprintf(key, sizeof key, event.key > ' ' && event.key < 0x7f ? "%c" : "#%x", event.key);

    if (event.kind == EVENT_INTERRUPTED)
        snprintf(out, size, "interrupted");
    else if (event.kind == EVENT_KEY_RELEASE)
        snprintf(out, size, "release:%s", key);
    else if (event.kind == EVENT_KEY)
        snprintf(out, size, "%s%s%s%s", event.is_repeat ? "repeat:" : "",
                 event.shift ? "shift:" : "", key, event.will_release ? ":held" : "");
    else
        snprintf(out, size, "%s:%s@%d,%d", actions[event.kind], buttons[event.button], event.cell.x,
                 event.cell.y);
}

static void note(struct listener *listener, struct message message)
{
    static const char *const replies[] = {[MESSAGE_POSITION] = "position",
                                          [MESSAGE_ATTRIBUTES] = "attributes",
                                          [MESSAGE_KEY_FLAGS] = "flags",
                                          [MESSAGE_CAN_SYNC] = "sync"};
    char word[64];
    if (message.kind == MESSAGE_NONE)
        return;
    if (message.kind == MESSAGE_EVENT)
        describe_event(word, sizeof word, message.event);
    const size_t length = strlen(listener->heard);
    snprintf(listener->heard + length, sizeof listener->heard - length, "%s%s", length ? " " : "",
             message.kind == MESSAGE_EVENT ? word : replies[message.kind]);
}

static void feed(struct listener *listener, const char *bytes)
{
    for (; *bytes; bytes++)
        note(listener, decoder_feed(&listener->decoder, (uint8_t)*bytes, listener->now));
}

static void wait_for(struct listener *listener, double seconds)
{
    listener->now += seconds;
    note(listener, decoder_idle(&listener->decoder, listener->now));
}

/* Checks the bytes arriving at once, and one every 40 ms as over a slow line. */
static void assert_heard(const char *bytes, const char *expected)
{
    struct listener whole = {.now = 50.0}, split = {.now = 50.0};
    feed(&whole, bytes);
    assert_string_equal(whole.heard, expected);
    for (; *bytes; bytes++) {
        feed(&split, (char[]){*bytes, '\0'});
        wait_for(&split, 0.04);
    }
    assert_string_equal(split.heard, expected);
}

TEST(plain_keys_are_their_characters)
{
    assert_heard("aW+ \t\r\n\177\b\f", "a shift:W + #20 #9 #d #d #7f #7f #c");
    assert_heard("\xc3\xa9\xe2\x82\xac\xf0\x9f\x90\x9b", "#e9 #20ac #1f41b");
}

TEST(broken_utf8_loses_only_itself)
{
    assert_heard("\x80\xc3q\xff\xed\xa0\x80\xe0\x80\x83\xf4\x90\x80\x80w", "q w");
}

TEST(arrows_come_in_both_forms_and_with_shift)
{
    assert_heard("\033[A\033[B\033OC\033OD", "up down right left");
    assert_heard("\033[1;2D\033[c\033[1;5A", "shift:left shift:right up");
}

TEST(paging_keys_and_back_tab_are_known)
{
    assert_heard("\033[H\033OF\033[1~\033[8~\033[5~\033[6;2~\033[Z\033OM",
                 "home end home end page-up shift:page-down shift:#9 #d");
}

TEST(unknown_sequences_and_alt_chords_are_swallowed_whole)
{
    const char *const noise[] = {
        "\033[15~",        "\033OP",          "\033OR",    "\033[[A",
        "\033[3$",         "\033[>0;276;0c",  "\033[I",    "\033[?1;2;3;4;5:6:7:8:9z",
        "\033]11;rgb:q\a", "\033P1$rq\033\\", "\033q",     "\033[99999999999999999999A",
        "\033[2 q",        "\033[57441;2u",   "\033[3~",   "\033[113;3u",
        "\033[<66;1;1M",   "\033[<0;0;0M",    "\033[49;5u"};
    for (size_t i = 0; i < COUNT_OF(noise); i++) {
        char bytes[64];
        snprintf(bytes, sizeof bytes, "a%sb", noise[i]);
        assert_heard(bytes, "a b");
    }
}

TEST(replies_and_loss_of_focus_are_told_apart_from_keys)
{
    assert_heard("\033[12;40R\033[?62;22c\033[?0u\033[?2026;2$y\033[?2026;0$y\033[O",
                 "position attributes flags sync interrupted");
}

TEST(kitty_arrows_are_held_only_if_event_types_were_granted)
{
    assert_heard("\033[?1u\033[D", "flags left");
    assert_heard("\033[?7u\033[D\033[1;1:2D\033[1;129:3D",
                 "flags left:held repeat:left:held release:left");
}

TEST(letters_are_held_once_a_release_has_been_seen)
{
    assert_heard("\033[?3ua\033[97;1:3uD\033[100:68;2:3u\r",
                 "flags a release:a shift:D:held release:d #d");
}

TEST(kitty_keys_follow_shift_caps_lock_control_and_the_keypad)
{
    assert_heard("\033[27u\033[97;2u\033[97;65u\033[97;129u\033[61:43;2:2u",
                 "#1b shift:A shift:A a repeat:shift:+");
    assert_heard("\033[99;5u\033[122;197u\033[1089::99;5u", "#3 #1a #3");
    assert_heard("\033[57414u\033[57417u\033[57413u\033[57424u", "#d left + end");
}

TEST(the_mouse_is_read_in_both_forms)
{
    assert_heard("\033[<35;300;5M\033[<0;1;1M\033[<32;2;1M\033[<2;2;1m\033[<64;3;3M\033[<65;3;3M",
                 "move:none@299,4 press:left@0,0 move:left@1,0 lift:right@1,0 press:away@2,2 "
                 "press:towards@2,2");
    assert_heard("\033[M q!\033[M#q!", "press:left@80,0 lift:left@80,0");
}

TEST(a_paste_presses_no_key_but_replies_within_it_count)
{
    assert_heard("a\033[200~q\r\033[A\033[3;4Rq\033[201~b", "a position b");
}

TEST(escape_answers_within_100_ms)
{
    struct listener listener = {.now = 50.0};
    assert_true(isinf(decoder_deadline(&listener.decoder)));
    feed(&listener, "\033");
    assert_at_most(decoder_deadline(&listener.decoder) - listener.now, 0.06);
    wait_for(&listener, 0.06);
    feed(&listener, "q\033\033");
    wait_for(&listener, 0.06);
    assert_string_equal(listener.heard, "#1b q #1b #1b");
    assert_true(isinf(decoder_deadline(&listener.decoder)));
}

TEST(the_late_tail_of_a_sequence_is_not_taken_for_letters)
{
    struct listener listener = {.now = 50.0};
    feed(&listener, "\033");
    wait_for(&listener, 0.2);
    feed(&listener, "[A\033");
    wait_for(&listener, 0.5);
    feed(&listener, "[");
    assert_string_equal(listener.heard, "#1b up #1b [");
}

TEST(nothing_unfinished_swallows_keys_for_long)
{
    const char *const starts[] = {"\033[1;", "\033]0;title", "\033[200~text", "\033[M", "\xe2"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        struct listener listener = {.now = 50.0};
        feed(&listener, starts[i]);
        wait_for(&listener, 1.1);
        feed(&listener, "q");
        assert_string_equal(listener.heard, "q");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_keys_are_their_characters),
        cmocka_unit_test(broken_utf8_loses_only_itself),
        cmocka_unit_test(arrows_come_in_both_forms_and_with_shift),
        cmocka_unit_test(paging_keys_and_back_tab_are_known),
        cmocka_unit_test(unknown_sequences_and_alt_chords_are_swallowed_whole),
        cmocka_unit_test(replies_and_loss_of_focus_are_told_apart_from_keys),
        cmocka_unit_test(kitty_arrows_are_held_only_if_event_types_were_granted),
        cmocka_unit_test(letters_are_held_once_a_release_has_been_seen),
        cmocka_unit_test(kitty_keys_follow_shift_caps_lock_control_and_the_keypad),
        cmocka_unit_test(the_mouse_is_read_in_both_forms),
        cmocka_unit_test(a_paste_presses_no_key_but_replies_within_it_count),
        cmocka_unit_test(escape_answers_within_100_ms),
        cmocka_unit_test(the_late_tail_of_a_sequence_is_not_taken_for_letters),
        cmocka_unit_test(nothing_unfinished_swallows_keys_for_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
