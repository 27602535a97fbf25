/* Text mazes in other alphabets, with other marks, and with numbers above and below them. */
#include <stdio.h>

#include "maze/solving.h"

/* From S to E is 14 moves. */
static const char plan[] = "#########\n"
                           "#S  #   #\n"
                           "### # # #\n"
                           "#     # #\n"
                           "# ##### #\n"
                           "#   #  E#\n"
                           "#########\n";

/* `alphabet` has the wall, the floor, the start and the goal. */
static const char *spelt(const char *const alphabet[4], const char *separator)
{
    static const char roles[] = "# SE";
    static char text[1024];
    size_t length = 0;
    for (const char *at = plan; *at; at++)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s",
                                   *at == '\n' ? "\n" : alphabet[strchr(roles, *at) - roles],
                                   *at == '\n' || at[1] == '\n' ? "" : separator);
    return text;
}

TEST(any_alphabet_gives_the_same_route)
{
    static const struct {
        const char *alphabet[4], *separator;
    } forms[] = {
        {{"%", " ", "P", "."}, ""},          {{"X", "O", "A", "B"}, ""},
        {{"#", "-", "S", "G"}, " "},         {{"0", " ", "s", "e"}, ""},
        {{"0", "1", "2", "3"}, ","},         {{"1", "0", "2", "3"}, " "},
        {{"#", "3", "S", "G"}, " "},         {{"#", " ", "p", "g"}, ""},
        {{"*", " ", "1", "2"}, ""},          {{"W", ".", "@", "$"}, ""},
        {{"B", "F", "S", "E"}, ""},          {{"-1", "0", "1", "2"}, " "},
        {{"1", "0", "200", "201"}, ","},     {{"True", "False", "S", "E"}, ","},
        {{"False", "True", "S", "E"}, "\t"}, {{"wall", "path", "start", "end"}, ","},
        {{"🧱", "⬜", "🐭", "🧀"}, ""},    {{"░", " ", "S", "E"}, ""},
        {{"x", "*", "s", "e"}, ""},          {{".", " ", "u", "e"}, ""},
        {{"#", ".", "o", "*"}, ""},          {{"1", "0", "I", "X"}, ""},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *text = spelt(forms[i].alphabet, forms[i].separator);
        assert_solves(text, "", "length 14   start 1,1 (mark ");
        assert_solves(text, "", "goal 7,5 (mark ");
    }
}

TEST(an_unusual_alphabet_is_named_in_the_summary)
{
    assert_solves(spelt((const char *[]){"%", " ", "P", "."}, ""), "",
                  "(mark P)   goal 7,5 (mark .)   characters 9x7   walls %");
    assert_solves("[][][][]\n[]S  E[]\n[][][][]\n", "", "length 3 ");
}

TEST(a_field_without_an_outer_wall_keeps_its_edges)
{
    assert_solves("S _ B _\n_ _ B E\n_ B B _\n_ B _ _\n_ _ _ B\n", "", "length 10   start 0,0");
    assert_solves(",M,,,\n,M,,M,\n,M,G,M,\n,,,,M\n", "", "length 6   start 0,0 (top left)");
}

TEST(half_blocks_are_two_rows_each)
{
    assert_solves("█ ▀▀▀▀█\n█▀▀▀▀ █\n▀▀▀▀▀ ▀\n", "--goal 5,4", "length 8   start 1,0 (gap)");
    assert_solves("▄ ▄▄▄▄▄\n█ ▄▄▄ █\n█▄▄▄█ █\n", "", "length 8   start 1,0 (gap)   goal 5,4 (gap)");
    assert_solves("█▀▀▀▀▀█\n█S█▀▀ █\n▀▀▀▀▀E▀\n", "--goal 5,1", "length 6   start 1,3 (mark S)");
}

TEST(named_walls_keep_the_marks)
{
    assert_solves(spelt((const char *[]){"%", " ", "P", "."}, ""), "--walls %",
                  "start 1,1 (mark P)   goal 7,5 (mark .)");
    assert_solves(spelt((const char *[]){"1", "0", "2", "3"}, ","), "--walls 1", "length 14 ");
    assert_solves(spelt((const char *[]){"-1", "1", "S", "E"}, ","), "--walls -1", "length 14 ");
    assert_solves(spelt((const char *[]){"False", "True", "S", "E"}, ","), "--walls false",
                  "length 14 ");
}

TEST(wall_and_floor_are_not_exchanged_to_give_a_sealed_maze_a_route)
{
    assert_summary("111111111\n120010001\n111010101\n100010101\n101111101\n100010031\n111111111\n",
                   "", OUTCOME_NO, "no route");
    assert_summary("ooooooooo\noS..o...o\nooo.o.o.o\no...o.o.o\no.ooooo.o\no...o..Eo\nooooooooo\n",
                   "", OUTCOME_NO, "no route");
}

TEST(ones_may_be_the_way_through_an_open_field)
{
    const char *text = "1 0 0 1 1\n1 1 1 1 1\n0 0 0 1 0\n1 1 1 1 0\n1 0 0 1 1\n";
    assert_solves(text, "", "length 8   start 0,0 (top left)   goal 4,4 (bottom right)");
    assert_solves(text, "", "It could also be a maze with walls of 1; --reading 2 takes that.");
}

TEST(two_alphabets_that_are_as_likely_are_asked_about)
{
    const char *text = "qqkk\nqqkk\nkkkk\nqqqq\n";
    assert_rejects("qqqq\nqqqq\nkkkk\nkkkk\n", "two ways; give --reading 1 for walls");
    assert_solves(text, "--walls k --start 0,0 --goal 1,1", "length 2 ");
}

TEST(what_is_no_maze_is_refused)
{
    assert_rejects("1,9,7,3,n,1,1,1,1,n,1,0,0,1,n,1,1,1,1,n,\n", "only one row");
    assert_rejects("12,15,19,22\n14,18,25,31\n17,21,28,35\n16,20,24,29\n",
                   "too many kinds of cell");
    assert_rejects("/\\/\\/\\\n\\  / /\n/\\/  \\\n\\/\\/\\/\n", "walls that slant");
}

TEST(rare_symbols_are_floor_and_are_noted)
{
    assert_solves("#####\n#S? #\n#  E#\n#####\n", "", "Each ? was taken as floor");
    assert_solves("#######\n#Swet #\n#    E#\n#######\n", "", "was taken as floor");
    assert_solves("+--+--+\n|S  k |\n+--+  +\n|E    |\n+--+--+\n", "", "Each k was taken as floor");
    assert_solves("#####\n#S..#\n#..E##\n#####\n", "", "Line 3 is longer than the others");
}

TEST(the_likeliest_pair_of_marks_is_taken)
{
    assert_solves("#######\n#S G E#\n# G G #\n#######\n", "", "goal 5,1 (mark E)");
    assert_solves("#######\n#S B E#\n#######\n", "", "goal 5,1 (mark E)");
    assert_solves("%%%%%%%\n%P G .%\n%     %\n%%%%%%%\n", "", "goal 5,1 (mark .)");
    assert_solves("#E#####\n#     #\n#####E#\n", "", "start 1,0 (mark E)   goal 5,2 (mark E)");
    assert_solves("# #####\n# k d #\n##### #\n", "", "start 1,0 (gap)   goal 5,2 (gap)");
    assert_rejects("#######\n#S k j#\n#######\n", "could both mark the goal");
}

TEST(words_beside_the_gaps_are_marks)
{
    assert_solves(
        "         #####\n         #      <-- END\n         # ###\nSTART-->     #\n         #####\n",
        "", "length 6   start 0,3 (mark S)   goal 4,1 (mark E)   characters 5x5");
}

TEST(the_blank_edges_of_a_padded_field_are_floor)
{
    assert_solves("   *    \n S * ** \n   * *E \n     *  \n", "", "length 14   start 1,1 (mark S)");
}

#define ROOM "#######\n#   # #\n### # #\n#     #\n#######\n"

TEST(ends_may_be_given_as_numbers)
{
    static const char *const forms[] = {
        "5 7\n1 1\n1 5\n" ROOM,
        "7 5\n1 1\n5 1\n" ROOM,
        ROOM "1,1\n5,1\n",
        "5 7 2 2 2 6\n" ROOM,
        "start 1 1\ngoal 5 1\n" ROOM,
        "Start: (1, 1)  End: (1, 5)\n" ROOM,
        ROOM "Start\n1 1\nExit\n1 5\n",
        "# start x=1 y=1\n# goal x=5 y=1\n" ROOM,
        "Start: (0,0)\nGoal: (0,2)\n" ROOM,
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_solves(forms[i], "", "length 8   start 1,1 (in the file)   goal 5,1 (in the file)");
    assert_solves("start 1 1\ngoal 5 1\n" ROOM, "--goal 1,3", "length 6 ");
}

TEST(ambiguous_numbers_for_the_ends_are_noted)
{
    assert_solves("Start: 1 1\nEnd: 1 3\n" ROOM, "", "were read as row,column from 0; if they are");
    assert_rejects("start 1 1\ngoal 40 4\n" ROOM,
                   "maze.txt:2: the ends that the file gives are in a wall");
    assert_solves("5 7\n9 9 9\n" ROOM, "", "Line 2, \"9 9 9\", was passed over.");
    assert_rejects("2 3\n010\n000\n011\n000\n",
                   "maze.txt:4: by the size that the file gives, a second");
}

TEST(a_line_like_a_setting_is_applied_refused_or_noted)
{
    assert_solves("Garden\nmoves 8\n" ROOM, "", "8 moves");
    assert_solves(ROOM "moves = 8\n", "", "8 moves");
    assert_rejects("move 8\n" ROOM, "maze.txt:1: unknown key 'move'; did you mean 'moves'?");
    assert_rejects(ROOM "strat 1 1\n", "maze.txt:6: unknown key 'strat'; did you mean 'start'?");
    assert_solves("MaxSteps = 100\n" ROOM, "", "Line 1, \"MaxSteps = 100\", was passed over.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_alphabet_gives_the_same_route),
        cmocka_unit_test(an_unusual_alphabet_is_named_in_the_summary),
        cmocka_unit_test(a_field_without_an_outer_wall_keeps_its_edges),
        cmocka_unit_test(half_blocks_are_two_rows_each),
        cmocka_unit_test(named_walls_keep_the_marks),
        cmocka_unit_test(wall_and_floor_are_not_exchanged_to_give_a_sealed_maze_a_route),
        cmocka_unit_test(ones_may_be_the_way_through_an_open_field),
        cmocka_unit_test(two_alphabets_that_are_as_likely_are_asked_about),
        cmocka_unit_test(what_is_no_maze_is_refused),
        cmocka_unit_test(rare_symbols_are_floor_and_are_noted),
        cmocka_unit_test(the_likeliest_pair_of_marks_is_taken),
        cmocka_unit_test(words_beside_the_gaps_are_marks),
        cmocka_unit_test(the_blank_edges_of_a_padded_field_are_floor),
        cmocka_unit_test(ends_may_be_given_as_numbers),
        cmocka_unit_test(ambiguous_numbers_for_the_ends_are_noted),
        cmocka_unit_test(a_line_like_a_setting_is_applied_refused_or_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
