/*
 * The keys in the man pages against the program. Each key that a page lists is pressed in the real
 * scene, and must change what is on the screen. Every other key must change nothing. The keys
 * with Ctrl belong to the terminal's loop, and are tested with it.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "modes/modes.h"
#include "support/check.h"
#include "support/fixture.h"

/* A part of a built page, from its heading to the next. */
struct section {
    const char *page, *heading;
};

/*
 * A command, and what is typed to bring it to a state in which keys are tried. There '~' waits for
 * a second, and '!' for a minute.
 */
struct situation {
    const char *command, *typed;
    bool takes_any_key; /* as an initial, or to end the run that Shift and a direction began */
};

struct key_case {
    struct section tested;
    struct section others[4]; /* whose keys also work here, and have cases of their own */
    double seconds;           /* that a key may take to show; 0 if the scene stands still */
    struct situation situations[4];
};

/* clang-format off */
#define VIEWER {"cellcade", "Keys of the viewer"}
#define EVERY_GAME {"cellcade", "Keys of every game"}
#define STEERING {"cellcade-centipede", "Keys that steer in every game"}
#define CENTIPEDE {"cellcade-centipede", "Keys of Centipede"}
#define AUTOFIRE {"cellcade-centipede", "Keys for autofire and two players"}
#define ROLL {"cellcade-roll", "Keys of the rolling body"}
#define HOOP {"cellcade-hoop", "Keys of the hoop"}
#define LABYRINTH {"cellcade-maze", "Keys of the labyrinth"}

#define SHORT_RUN "maze board.txt --play --start 15,8"
#define DIVE "roll ramp.txt --play --rules dive"
#define MARBLE "marble hill.txt --play --start 1,1 --goal 4,4 --gold 1 --silver 2 --bronze 3"
#define AFTER(command, typed) {command, typed, false}

static const struct key_case cases[] = {
    {{"cellcade", "Keys of the menu"}, {{0}}, 0.0, {AFTER("", "kk\r"), AFTER("", "kk\rjj")}},
    {VIEWER, {ROLL, HOOP}, 0.0,
     {AFTER("roll ramp.txt --time 2", "]++++++<<<<<ddss"),
      AFTER("hoop settles falls offset chatters classic-1 classic-2 classic-3 --time 0.1", "")}},
    {{"cellcade-maze", "Keys of a maze of cells"}, {VIEWER}, 0.0,
     {AFTER("maze field.txt --start 9,9 --goal 12,12", "++++++"),
      AFTER("maze two-ways.txt --reading 1", "")}},
    {{"cellcade-maze", "Keys of a scenario"}, {VIEWER}, 0.0,
     {AFTER("maze field.txt --scen field.scen --query 2", "++++++")}},
    {{"cellcade-maze", "Keys of a mouse"}, {VIEWER}, 0.0,
     {AFTER("maze open.txt shut.txt open.txt --mouse", ">>")}},
    {{"cellcade-maze", "Keys of a timed run"}, {VIEWER}, 0.0,
     {AFTER("maze board.txt --planner shortest", "")}},
    {ROLL, {VIEWER}, 0.0,
     {AFTER("roll ramp.txt --time 0.5 --goal 2", "")}},
    {{"cellcade-route", "KEYS"}, {VIEWER}, 0.0,
     {AFTER("route hill.txt --start 1,1 --goal 3,3", "++")}},
    {{"cellcade-marble", "Keys of the marble"}, {VIEWER}, 0.0,
     {AFTER("marble hill.txt --time 0.2 --goal 1,1 --drive learned --view above", "")}},
    {HOOP, {VIEWER}, 0.0,
     {AFTER("hoop --time 0.5 --window 0.2", ""), AFTER("hoop --time 0.2 --view poles", ""),
      AFTER("hoop --time 0.2 --view map", "")}},
    {{"cellcade-replay", "KEYS"}, {{0}}, 0.1, {AFTER("replay game.rec", "~~")}},

    {EVERY_GAME, {LABYRINTH, STEERING}, 0.0,
     {AFTER(SHORT_RUN, ""), AFTER(SHORT_RUN, "\rd~"), AFTER(SHORT_RUN, "\rd!")}},
    {{"cellcade", "Keys that answer a question"}, {EVERY_GAME, AUTOFIRE}, 0.0,
     {AFTER("centipede --seed 1", "\rq")}},
    {{"cellcade", "Keys that enter initials"}, {{0}}, 0.0,
     {{"centipede --seed 1 --lives 2 --rules swarm", "\r!x", true}}},
    {CENTIPEDE, {EVERY_GAME, STEERING, AUTOFIRE}, 0.3, {AFTER("centipede --seed 1", "\r~~~fw~")}},
    {STEERING, {EVERY_GAME, CENTIPEDE, AUTOFIRE}, 0.3, {AFTER("centipede --seed 1", "\r~~~fw~")}},
    {AUTOFIRE, {EVERY_GAME}, 0.0, {AFTER("centipede --seed 1", "")}},
    {LABYRINTH, {EVERY_GAME, STEERING}, 0.5,
     {AFTER("maze board.txt --play", "\r"), {"maze board.txt --play", "\rS", true}}},
    {{"cellcade-roll", "Keys of the diving game"}, {EVERY_GAME, STEERING}, 0.5,
     {AFTER(DIVE, "\r"), AFTER(DIVE, "\rs")}},
    {{"cellcade-roll", "Keys of the parking game"}, {EVERY_GAME, STEERING}, 0.5,
     {AFTER("roll meadow --play", "\r"), {"roll meadow --play", "\rD", true}}},
    {{"cellcade-marble", "Keys of the marble's game"}, {EVERY_GAME, STEERING}, 0.5,
     {AFTER(MARBLE, "\r"), {MARBLE, "\rD", true}}},
    {{"cellcade-hoop", "Keys of the hoop's slalom"}, {EVERY_GAME, STEERING}, 0.5,
     {AFTER("hoop road.txt --play", "\r")}},
    {{"cellcade-hoop", "Keys of the hoop's balancing game"}, {EVERY_GAME, STEERING}, 0.3,
     {AFTER("hoop level-1 --play --seed 1 --time 5", "\r")}},
};

static const char *const files[][2] = {
    {"board.txt", "size 20 10\nball_radius 1\nstart 2 2\ngoal 18 8\nwall 9 0 11 3\n"},
    {"field.scen", "version 1\n0 m 200 100 0 0 1 0 7\n0 m 200 100 0 0 2 0 2\n0 m 200 100 0 0 3 0 3\n"},
    {"hill.txt", "0 0 0 0 0\n0 0 0 0 0\n0 0 .1 0 0\n0 0 0 0 0\n0 0 0 0 0\n"},
    {"open.txt", "+--+--+--+\n|        |\n+  +  +  +\n|  |  |  |\n+  +--+  +\n|     |  |\n+--+--+--+\n"},
    {"shut.txt", "+--+--+--+\n|        |\n+  +--+  +\n|  |  |  |\n+  +--+  +\n|        |\n+--+--+--+\n"},
    {"ramp.txt", "restitution 0\n0,3\n4,0\n30,0\n"},
    {"road.txt", "rules slalom\nspeed 5\ngold 9\nsilver 10\nbronze 11\nstraight 30\n"},
    {"two-ways.txt", "Sabab\nbabab\naabaa\nbabbE\n"},
};
/* clang-format on */

/* Keys are numbered: the printable characters by their codes, and then these. */
static const struct {
    const char *name;
    struct event event;
} named_keys[] = {
    {"Space", {.key = ' '}},
    {"Tab", {.key = KEY_CODE_TAB}},
    {"Shift-Tab", {.key = KEY_CODE_TAB, .shift = true}},
    {"Enter", {.key = KEY_CODE_ENTER}},
    {"Esc", {.key = KEY_CODE_ESCAPE}},
    {"Backspace", {.key = KEY_CODE_BACKSPACE}},
    {"Home", {.key = KEY_CODE_HOME}},
    {"End", {.key = KEY_CODE_END}},
    {"PgUp", {.key = KEY_CODE_PAGE_UP}},
    {"PgDn", {.key = KEY_CODE_PAGE_DOWN}},
    {"Left", {.key = KEY_CODE_LEFT}},
    {"Right", {.key = KEY_CODE_RIGHT}},
    {"Up", {.key = KEY_CODE_UP}},
    {"Down", {.key = KEY_CODE_DOWN}},
    {"Shift-Left", {.key = KEY_CODE_LEFT, .shift = true}},
    {"Shift-Right", {.key = KEY_CODE_RIGHT, .shift = true}},
    {"Shift-Up", {.key = KEY_CODE_UP, .shift = true}},
    {"Shift-Down", {.key = KEY_CODE_DOWN, .shift = true}},
    {"Click", {.kind = EVENT_MOUSE_PRESS, .button = BUTTON_LEFT, .cell = {20, 6}}},
    {"Right-click", {.kind = EVENT_MOUSE_PRESS, .button = BUTTON_RIGHT, .cell = {24, 8}}},
};

enum { FIRST_KEY = '!', FIRST_NAMED = '~' + 1, KEY_END = FIRST_NAMED + COUNT_OF(named_keys) };

/* Words of the pages that stand for several keys. */
static const char *const key_groups[][2] = {
    {"Arrows", "Left Right Up Down"},
    {"Shift-Arrows", "Shift-Left Shift-Right Shift-Up Shift-Down"},
    {"Shift-arrows", "Shift-Left Shift-Right Shift-Up Shift-Down"},
    {"Shift", "Shift-Left Shift-Right Shift-Up Shift-Down"},
    {"wasd", "w a s d"},
    {"hjkl", "h j k l"},
    {"WASD", "W A S D"},
    {"HJKL", "H J K L"},
    {"Mouse", "Click"},
    {"click", "Click"},
    {"right-click", "Right-click"},
};

static char build_folder[4096];

static struct event event_of(int key)
{
    return key < FIRST_NAMED ? (struct event){.key = (uint32_t)key, .shift = isupper(key)}
                             : named_keys[key - FIRST_NAMED].event;
}

/* Or 0. */
static int key_named(const char *name)
{
    for (int key = FIRST_NAMED; key < KEY_END; key++)
        if (strcmp(name, named_keys[key - FIRST_NAMED].name) == 0)
            return key;
    return name[0] && !name[1] ? name[0] : 0;
}

static bool add_group(bool keys[KEY_END], const char *word)
{
    for (size_t i = 0; i < COUNT_OF(key_groups); i++) {
        if (strcmp(word, key_groups[i][0]) != 0)
            continue;
        char *names = memory_copy_string(key_groups[i][1]), *rest;
        for (char *name = strtok_r(names, " ", &rest); name; name = strtok_r(NULL, " ", &rest))
            keys[key_named(name)] = true;
        free(names);
        return true;
    }
    return false;
}

/* Every word of an entry's tag is a key. In other text, a key is in bold, or a sign by itself. */
static void add_keys_of_line(bool keys[KEY_END], char *line, bool is_tag)
{
    char *rest;
    for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        const bool is_bold = strncmp(word, "\\fB", 3) == 0;
        char plain[64] = "";
        size_t length = 0;
        for (const char *at = word; *at && length + 1 < sizeof plain; at++) {
            if (at[0] == '\\' && (at[1] == 'f' || at[1] == '&'))
                at += at[1] == 'f' ? 2 : 1;
            else if (*at != '\\')
                plain[length++] = *at;
        }
        if (length > 1 && strchr(",.;", plain[length - 1]))
            plain[--length] = '\0';
        const bool is_sign = length == 1 && !islower((unsigned char)plain[0]);
        if (add_group(keys, plain))
            continue;
        if (is_tag && !key_named(plain))
            fail_msg("'%s' is not the name of a key", plain);
        if (is_tag || is_bold || is_sign)
            keys[key_named(plain)] = true;
    }
}

static void add_keys_of_section(bool keys[KEY_END], struct section section)
{
    char path[sizeof build_folder + 64];
    snprintf(path, sizeof path, "%s/man/%s.6", build_folder, section.page);
    struct input page;
    struct error err;
    if (!input_load(&page, path, &err))
        fail_msg("%s", err.message);
    bool is_inside = false, is_tag = false;
    int entries = 0;
    char *rest;
    for (char *line = strtok_r((char *)page.bytes, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        if (strncmp(line, ".SH ", 4) == 0 || strncmp(line, ".SS ", 4) == 0)
            is_inside = strcmp(line + 4, section.heading) == 0;
        else if (is_inside && line[0] != '.')
            add_keys_of_line(keys, line, is_tag);
        is_tag = strcmp(line, ".TP") == 0;
        entries += is_inside && is_tag;
    }
    input_free(&page);
    if (entries == 0)
        fail_msg("%s has no keys under '%s'", section.page, section.heading);
}

/* Each has a state folder of its own, and the default settings. */
static struct stage *open_situation(struct situation situation)
{
    static int count;
    remove("cellcade/settings");
    struct stage *stage = stage_open("%s --glyphs braille --color always --state-dir state-%d",
                                     situation.command, count++);
    for (const char *key = situation.typed; *key; key++) {
        if (*key == '~' || *key == '!')
            stage_wait(stage, *key == '~' ? 1.0 : 60.0);
        else
            stage_send(stage, (struct event){.key = (uint32_t)*key, .shift = isupper(*key)});
    }
    stage_screen(stage);
    return stage;
}

static void press(struct stage *stage, int key)
{
    struct event event = event_of(key);
    stage->scene->type->handle(stage->scene, &event, stage->now_us);
    stage->wake_us = stage->scene->type->advance(stage->scene, stage->now_us);
}

/* A button is held while the time passes. */
static void let_go(struct stage *stage, int key)
{
    struct event event = event_of(key);
    if (event.kind == EVENT_MOUSE_PRESS && !stage->scene->is_done) {
        event.kind = EVENT_MOUSE_RELEASE;
        stage_send(stage, event);
    }
}

/* A hash of all that the user would see, once the time has passed since a key, or none for 0. */
static uint64_t result_of(struct stage *stage, int key, double seconds)
{
    if (key)
        press(stage, key);
    if (!stage->scene->is_done)
        stage_wait(stage, seconds);
    if (key)
        let_go(stage, key);
    if (stage->scene->is_done)
        return 0;
    struct canvas canvas = session_canvas(&stage->session, stage->size.x, stage->size.y);
    stage->scene->type->draw(stage->scene, &canvas);
    uint64_t hash = HASH_START;
    for (const struct cell *cell = canvas.cells; cell < canvas.cells + canvas.cols * canvas.rows;
         cell++)
        hash = hash_integer(hash, (int64_t)cell->glyph << 24 | cell->ink.fore << 16 |
                                      cell->ink.back << 8 | cell->ink.style);
    hash = hash_integer(hash, canvas.glyphs);
    canvas_free(&canvas);
    return hash;
}

/*
 * Whether a key changes the scene. One that stands still is compared with itself, since a summary
 * may hold a measured time. One that moves is compared with a twin that is sent no key.
 */
static bool has_effect(struct stage *stage, struct stage *twin, int key, double seconds)
{
    const uint64_t untouched = result_of(twin ? twin : stage, 0, seconds);
    return result_of(stage, key, seconds) != untouched;
}

static struct stage *open_twin(const struct key_case *each, struct situation situation)
{
    return each->seconds > 0.0 ? open_situation(situation) : NULL;
}

static void close_both(struct stage *stage, struct stage *twin)
{
    stage_close(stage);
    if (twin)
        stage_close(twin);
}

static void report(const struct key_case *each, int key, const char *fault)
{
    const char character[] = {(char)key, '\0'};
    fprintf(stderr, "%s, %s: %s %s\n", each->tested.page, each->tested.heading,
            key < FIRST_NAMED ? character : named_keys[key - FIRST_NAMED].name, fault);
}

/* Returns how many of the keys do nothing in any of the situations. */
static int count_dead_keys(const struct key_case *each, const bool listed[KEY_END])
{
    bool works[KEY_END] = {false};
    for (const struct situation *situation = each->situations; situation->command; situation++) {
        for (int key = FIRST_KEY; key < KEY_END; key++) {
            if (!listed[key] || works[key])
                continue;
            struct stage *stage = open_situation(*situation), *twin = open_twin(each, *situation);
            works[key] = has_effect(stage, twin, key, each->seconds);
            close_both(stage, twin);
        }
    }
    int count = 0;
    for (int key = FIRST_KEY; key < KEY_END; key++) {
        if (listed[key] && !works[key]) {
            report(each, key, "is listed, but does nothing");
            count++;
        }
    }
    return count;
}

/* A capital, or a key with Shift, does what the plain key does, unless it has a use of its own. */
static bool is_covered(const bool listed[KEY_END], int key)
{
    const char *name = key < FIRST_NAMED ? "" : named_keys[key - FIRST_NAMED].name;
    return listed[key] || (key < FIRST_NAMED && listed[tolower(key)]) ||
           (strncmp(name, "Shift-", 6) == 0 && listed[key_named(name + 6)]);
}

/* One scene is sent all the other keys in turn, a tick apart. */
static int count_unlisted_keys(const struct key_case *each, struct situation situation,
                               const bool listed[KEY_END])
{
    struct stage *stage = open_situation(situation), *twin = open_twin(each, situation);
    int count = 0;
    for (int key = FIRST_KEY; key < KEY_END && count == 0; key++) {
        if (is_covered(listed, key) || event_of(key).kind == EVENT_MOUSE_PRESS)
            continue;
        if (has_effect(stage, twin, key, twin ? 1.0 / 60.0 : 0.0)) {
            report(each, key, "(or a key just before it) does something, but is not listed");
            count++;
        }
    }
    close_both(stage, twin);
    return count;
}

static void the_listed_keys_work_and_no_others(void **state)
{
    const struct key_case *each = *state;
    bool listed[KEY_END] = {false};
    add_keys_of_section(listed, each->tested);
    int faults = count_dead_keys(each, listed);
    for (const struct section *other = each->others; other->page; other++)
        add_keys_of_section(listed, *other);
    for (const struct situation *situation = each->situations; situation->command; situation++)
        if (!situation->takes_any_key)
            faults += count_unlisted_keys(each, *situation, listed);
    assert_int_equal(faults, 0);
}

TEST(every_list_of_keys_has_a_case)
{
    for (const struct mode *const *mode = modes; *mode; mode++) {
        char page[64];
        snprintf(page, sizeof page, "cellcade-%s", (*mode)->name);
        for (const struct key_group *group = (*mode)->keys; group && group->title; group++) {
            const char *heading = (*mode)->keys[1].title ? group->title : "KEYS";
            const struct key_case *each = cases;
            while (strcmp(each->tested.page, page) != 0 ||
                   strcmp(each->tested.heading, heading) != 0)
                if (++each == cases + COUNT_OF(cases))
                    fail_msg("%s has no case for '%s'", page, heading);
        }
    }
}

static int make_files(void **state)
{
    (void)state;
    assert_non_null(getcwd(build_folder, sizeof build_folder));
    assert_int_equal(chdir(scratch_path("")), 0);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        scratch_file(files[i][0], files[i][1]);

    FILE *field = fopen("field.txt", "w"); /* too large for the screen */
    assert_non_null(field);
    fputs("type octile\nheight 100\nwidth 200\nmap\n", field);
    for (int i = 0; i < 200 * 100; i++)
        fprintf(field, "%c%s", i % 7 == 6 && i / 200 % 5 == 1 ? '@' : '.',
                i % 200 == 199 ? "\n" : "");
    assert_int_equal(fclose(field), 0);
    return (int)run_command("centipede --bot --seed 1 --ticks 600 --record game.rec").status;
}

int main(void)
{
    struct CMUnitTest tests[COUNT_OF(cases) + 1];
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        tests[i] = (struct CMUnitTest){.name = cases[i].tested.heading,
                                       .test_func = the_listed_keys_work_and_no_others,
                                       .initial_state = (void *)&cases[i]};
    tests[COUNT_OF(cases)] = (struct CMUnitTest)cmocka_unit_test(every_list_of_keys_has_a_case);
    return cmocka_run_group_tests(tests, make_files, NULL);
}
