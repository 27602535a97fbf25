/* The sequences here are from xterm's ctlseqs, kitty's keyboard protocol and Microsoft's
 * specification of win32-input-mode. */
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
        snprintf(out, size, "release:%s%s", event.caps_lock ? "caps:" : "", key);
    else if (event.kind == EVENT_KEY)
        snprintf(out, size, "%s%s%s%s%s", event.is_repeat ? "repeat:" : "",
                 event.caps_lock ? "caps:" : "", event.shift ? "shift:" : "", key,
                 event.will_release ? ":held" : "");
    else
        snprintf(out, size, "%s:%s@%d,%d", actions[event.kind], buttons[event.button], event.cell.x,
                 event.cell.y);
}

static void note(struct listener *listener, struct decoder_message message)
{
    static const char *const replies[] = {
        [MESSAGE_POSITION] = "position", [MESSAGE_ATTRIBUTES] = "attributes"};
    static const char *const traits[] = {
        [TRAIT_KITTY_KEYS] = "flags",  [TRAIT_KITTY_RELEASES] = "releases",
        [TRAIT_WIN32_KEYS] = "win32",  [TRAIT_SYNC] = "sync",
        [TRAIT_DARK] = "dark",         [TRAIT_LIGHT] = "light",
        [TRAIT_XTERM] = "xterm",       [TRAIT_TMUX] = "tmux",
        [TRAIT_SEXTANTS] = "sextants", [TRAIT_KITTY] = "kitty"};
    char word[64];
    if (message.kind == MESSAGE_NONE)
        return;
    if (message.kind == MESSAGE_EVENT)
        describe_event(word, sizeof word, message.event);
    const size_t length = strlen(listener->heard);
    snprintf(listener->heard + length, sizeof listener->heard - length, "%s%s", length ? " " : "",
             message.kind == MESSAGE_EVENT   ? word
             : message.kind == MESSAGE_TRAIT ? traits[message.trait]
                                             : replies[message.kind]);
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
                 "releases left:held repeat:left:held release:left");
}

TEST(letters_are_held_once_a_release_has_been_seen)
{
    assert_heard("\033[?3ua\033[97;1:3uD\033[100:68;2:3u\r",
                 "releases a release:a shift:D:held release:d #d");
}

TEST(kitty_itself_holds_letters_from_the_first_while_it_reports_releases)
{
    assert_heard("\033[?7u\033P>|kitty(0.26.5)\033\\a\033[?5ua", "releases kitty a:held flags a");
}

TEST(kitty_keys_follow_shift_caps_lock_control_and_the_keypad)
{
    assert_heard("\033[27u\033[97;2u\033[97;65u\033[97;129u\033[61:43;2:2u",
                 "#1b shift:A caps:A a repeat:shift:+");
    assert_heard("\033[99;5u\033[122;197u\033[1089::99;5u", "#3 caps:#1a #3");
    assert_heard("\033[57414u\033[57417u\033[57413u\033[57424u", "#d left + end");
}

TEST(kitty_releases_tell_caps_lock_from_shift)
{
    assert_heard("\033[?7uA\033[97;65:3uA\033[97;1:3uA",
                 "releases shift:A release:caps:a caps:A:held release:a shift:A:held");
}

TEST(a_shifted_symbol_is_released_as_it_was_pressed)
{
    assert_heard("\033[?7u<\033[44:60;2:3u", "releases < release:<");
}

TEST(xterm_tells_caps_lock_from_shift_while_it_modifies_other_keys)
{
    assert_heard("\033[>4;2mA\033[27;2;65~\033[27;5;99~\033[27;3;97~\033[>4;0mA",
                 "caps:A shift:A #3 shift:A");
}

TEST(the_number_pad_is_read_in_application_mode_and_without_num_lock)
{
    assert_heard("\033Ot\033Ov\033Ok\033[E\033[57427u", "4 6 + 5 5");
}

TEST(win32_records_give_presses_repeats_and_releases)
{
    assert_heard(
        "\033[37;75;0;1;256;1_\033[37;75;0;1;256;1_\033[37;75;0;0;256;1_\033[37;75;0;1;0;1_",
        "left:held repeat:left:held release:left left:held");
    /* Shift goes down, then A; Shift comes up first. */
    assert_heard("\033[16;42;0;1;16;1_\033[65;30;65;1;16;1_\033[16;42;0;0;0;1_\033[65;30;97;0;0;1_",
                 "shift:A:held release:a");
    assert_heard("\033[81;16;81;1;128;1_\033[67;46;3;1;8;1_\033[67;46;3;0;8;1_\033[27;1;27;1;0;1_",
                 "caps:Q:held #3:held release:c #1b:held");
    assert_heard("\033[81;16;113;1;2;1_\033[81;16;64;1;9;1_",
                 "repeat:@:held"); /* Alt, then AltGr */
}

TEST(replies_and_the_mouse_are_unwrapped_from_win32_records)
{
    char bytes[1024] = "";
    for (const char *at = "\033[3;4R\033[<0;2;3M"; *at; at++) {
        const size_t length = strlen(bytes);
        snprintf(bytes + length, sizeof bytes - length, "\033[0;0;%d;1;0;1_", *at);
    }
    struct listener listener = {.now = 50.0};
    feed(&listener, bytes);
    assert_string_equal(listener.heard, "position press:left@1,2");
}

TEST(the_terminal_tells_its_background_and_its_name)
{
    assert_heard("\033]11;rgb:ffff/ffff/dddd\033\\\033]11;rgb:00/2b/36\a\033]11;rgba:E/E/E/0\aq",
                 "light dark light q");
    assert_heard(
        "\033P>|XTerm(379)\033\\\033P>|foot(1.13.1)\033\\\033P>|tmux 3.3a\033\\\033[?9001;2$y",
        "xterm sextants tmux win32");
    assert_heard("\033P>|kitty(0.26.5)\033\\", "kitty");

    struct listener listener = {.now = 50.0};
    feed(&listener, "\033]11;rgb:0/0/0\033");
    wait_for(&listener, 0.3);
    feed(&listener, "\\q");
    assert_string_equal(listener.heard, "dark q");
}

static void assert_heard_from(const char *term, const char *bytes, const char *expected)
{
    struct capabilities capabilities;
    struct error err;
    assert_true(capabilities_load(&capabilities, term, &err));
    if (capabilities.has_extensions) { /* as is assumed of an unknown name */
        printf("# SKIPPED: the keys of %s, since the terminfo database lacks it\n", term);
        return;
    }
    struct listener listener = {.decoder.capabilities = &capabilities, .now = 50.0};
    feed(&listener, bytes);
    wait_for(&listener, 0.06);
    assert_string_equal(listener.heard, expected);
}

TEST(arrows_are_read_from_terminfo)
{
    assert_heard_from("vt52", "\033A\033Bq\033C\033D\033", "up down q right left #1b");
    assert_heard_from("vt100", "\033OA\033[D\033[1;2Rq", "up left position q");
}

TEST(control_codes_can_be_arrows)
{
    const struct capabilities wyse = {.keys = {{"\b", KEY_CODE_LEFT, false},
                                               {"\f", KEY_CODE_RIGHT, false},
                                               {"\001A\r", KEY_CODE_UP, false}},
                                      .key_count = 3};
    struct listener listener = {.decoder.capabilities = &wyse, .now = 50.0};
    feed(&listener, "\b\f\001A\r\r\001\bq");
    assert_string_equal(listener.heard, "left right up #d left q");
}

TEST(a_key_is_the_same_under_caps_lock_and_in_other_layouts)
{
    const uint32_t keys[][2] = {{'Q', 'q'},  {U'й', 'q'}, {U'З', 'p'},  {U'ф', 'a'},
                                {U'І', 's'}, {U'Π', 'p'}, {U'é', U'é'}, {'?', '?'}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        assert_int_equal(event_base_key(keys[i][0]), keys[i][1]);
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
        cmocka_unit_test(kitty_itself_holds_letters_from_the_first_while_it_reports_releases),
        cmocka_unit_test(kitty_keys_follow_shift_caps_lock_control_and_the_keypad),
        cmocka_unit_test(kitty_releases_tell_caps_lock_from_shift),
        cmocka_unit_test(a_shifted_symbol_is_released_as_it_was_pressed),
        cmocka_unit_test(xterm_tells_caps_lock_from_shift_while_it_modifies_other_keys),
        cmocka_unit_test(the_number_pad_is_read_in_application_mode_and_without_num_lock),
        cmocka_unit_test(win32_records_give_presses_repeats_and_releases),
        cmocka_unit_test(replies_and_the_mouse_are_unwrapped_from_win32_records),
        cmocka_unit_test(the_terminal_tells_its_background_and_its_name),
        cmocka_unit_test(arrows_are_read_from_terminfo),
        cmocka_unit_test(control_codes_can_be_arrows),
        cmocka_unit_test(a_key_is_the_same_under_caps_lock_and_in_other_layouts),
        cmocka_unit_test(the_mouse_is_read_in_both_forms),
        cmocka_unit_test(a_paste_presses_no_key_but_replies_within_it_count),
        cmocka_unit_test(escape_answers_within_100_ms),
        cmocka_unit_test(the_late_tail_of_a_sequence_is_not_taken_for_letters),
        cmocka_unit_test(nothing_unfinished_swallows_keys_for_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
