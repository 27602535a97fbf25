/* Text mazes as people draw, export and paste them. */
#include <math.h>

#include "maze/solving.h"

TEST(every_way_of_writing_one_maze_gives_the_same_route)
{
    static const char *const forms[] = {
        "# ###\n#   #\n### #\n#   #\n# ###\n",
        "#.###\r\n#...#\r\n###.#\r\n#...#\r\n#.###",
        "█ ███\n█   █\n███ █\n█   █\n█ ███\n",
        "* ***\n*   *\n*** *\n*   *\n* ***\n",
        "X XXX\nX   X\nXXX X\nX   X\nX XXX\n",
        "10111\n10001\n11101\n10001\n10111\n",
        "\t10111\n\t10001\n\t11101\n\t10001\n\t10111\n",
        "1 111\n1   1\n111 1\n1   1\n1 111\n",
        "5 5\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 1\n1 0 1 1 1\n",
        "1, 0, 1, 1, 1\n1, 0, 0, 0, 1\n1, 1, 1, 0, 1\n1, 0, 0, 0, 1\n1, 0, 1, 1, 1\n",
        "1\t0\t1\t1\t1\n1\t0\t0\t0\t1\n1\t1\t1\t0\t1\n1\t0\t0\t0\t1\n1\t0\t1\t1\t1\n",
        "1,0;0,0;1;1;1\n1;0;0;0;1\n1;1;1;0;1\n1;0;0;0;1\n\"1\";\"0\";1;1;1.0e+00\n",
        ",0,1,2,3,4\n0,1,0,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1\n3,1,0,0,0,1\n4,1,0,1,1,1\n",
        "V1,V2,V3,V4,V5\n1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n1,0,0,0,1\n1,0,1,1,1\n",
        "X,,X,X,X\nX,,,,X\nX,X,X,,X\nX,,,,X\nX,,X,X,X\n",
        "maze = [[1,0,1,1,1],\n  [1,0,0,0,1],\n  [1,1,1,0,1],\n  [1,0,0,0,1],\n  [1,0,1,1,1]]\n",
        "[[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1],[1,0,0,0,1],[1,0,1,1,1]]\n",
        "[[1,\n0,1,1,1],[\n1,0,0,0,1],\n[1,1,1,0,\n1],[1,0,0,0,1],[1,0,1,1,1\n]\n]\n",
        "{\"size\": [5, 5], \"rows\": [\"# ###\", \"#   #\", \"### #\", \"#   #\", \"# ###\"]}",
        "[[1 0 1\n  1 1]\n [1 0 0\n  0 1]\n [1 1 1\n  0 1]\n [1 0 0\n  0 1]\n [1 0 1\n  1 1]]\n",
        "m = [\n['1','0','1','1','1'], # top\n[1,0,0,0,1],[1,1,1,0,1],[1,0,0,0,1],[1,0,1,1,1]]",
        "int m[5][5] = {{1,0,1,1,1},{1,0,0,0,1},{1,1,1,0,1},{1,0,0,0,1},{1,0,1,1,1}};\n",
        "m = [1 0 1 1 1;\n  1 0 0 0 1;\n  1 1 1 0 1;\n  1 0 0 0 1;\n  1 0 1 1 1];\n",
        "  01234\n0 # ###\n1 #   #\n2 ### #\n3 #   #\n4 # ###\n",
        "   0 1 2 3 4\n1  # . # # #\n2  # . . . #\n3  # # # . #\n4  # . . . #\n5  # . # # #\n",
        "##########\n# Maze 1 #\n##########\n\n# ###\n#   #\n### #\n#   #\n# ###\n",
        "m[5][5] = {\n{1,0,1,1,1},\n{1,0,0,0,1},\n{1,1,1,0,1},\n{1,0,0,0,1},\n{1,0,1,1,1}\n};\n",
        "[[1 0 1 1 1]\n [1 0 0 0 1]\n [1 1 1 0 1]\n [1 0 0 0 1]\n [1 0 1 1 1]]\n",
        "m = [\n  \"# ###\",\n  \"#   #\",\n  \"### #\",\n  \"#   #\",\n  \"# ###\"\n]\n",
        "['1','0',1,1,1],\n[1,'0',0,0,1],\n[1,1,1,0,1],\n[1,0,0,0,1],\n[1,0,1,1,'1']\n",
        "# . # # #\n# . . . #\n# # # . #\n# . . . #\n# . # # #\n",
        "#   # # #\n#       #\n# # #   #\n#       #\n#   # # #\n",
        "⬛⬜⬛⬛⬛\n⬛⬜⬜⬜⬛\n⬛⬛⬛⬜⬛\n⬛⬜⬜⬜⬛\n⬛⬜⬛⬛⬛\n",
        "#\u00a0###\n#\u00a0\u00a0\u00a0#\n###\u00a0#\n#   #\n# ###\n",
        "My maze\n-------\n\n```\n# ###\n#   #\n### #\n#   #\n# ###\n```\nS = start, # = wall\n",
        "Level 10\n--------\n# ###\n#   #\n### #\n#   #\n# ###\n\n**********\n",
        "# Maze 1\n#\n# ###\n#   #\n### #\n#   #\n# ###\n# the end\n",
        "\n\n\t# ###  \n\t#   #\n\t### #    \n\t#   #\n\t# ###\n\n",
        "> # ###\n> #   #\n> ### #\n> #   #\n> # ###\n",
        "# ###\n\n#   #\n\n### #\n\n#   #\n\n# ###\n",
        "# ###\n#   #\n\n### #\n#   #\n# ###\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_solves(forms[i], "", "length 8   start 1,0 (gap)   goal 1,4 (gap)   characters 5x5");
}

TEST(every_way_of_drawing_one_lattice_gives_the_same_route)
{
    static const char *const forms[] = {
        "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+  +--+--+\n",
        "+   +---+---+\n|       |   |\n+---+   +   +\n|           |\n+   +---+---+\n",
        "+   +-------+\n|       |   |\n+----   |   |\n|           |\n+   +-------+\n",
        "+   + - + - +\n|       |   |\n+ - +   +   +\n|           |\n+   + - + - +\n",
        "+ +-+-+\n|   | |\n+-+ + +\n|     |\n+ +-+-+\n",
        "o   o---o---o\n|       |   |\no---o   o   o\n|           |\no   o---o---o\n",
        "+  +--+--+\n|     |  |\n|     |  |\n+--+  +  +\n|        |\n|        |\n+  +--+--+\n",
        "╷   ╶───┬───┐\n│       │   │\n├───╴   ╵   │\n│           │\n╵   ╶───────┘\n",
        "║  ═══╦══╗\n║     ║  ║\n╠═══  ║  ║\n║        ║\n║  ══════╝\n",
        "╷ ╶─┬─┐\n├─╴ ╵ │\n╵ ╶───┘\n",
        "   ___\n|_  | |\n|  ___|\n",
        "     ___ ___\n|       |   |\n|___    |   |\n|           |\n|    ___ ___|\n",
        "   0  1  2\n  +  +--+--+\n0 |     |  |\n  +--+  +  +\n1 |        |\n  +  +--+--+\n",
        "Maze\n\n  +  +--+--+\n  |* *  |  |\n  +--+* +  +\n  |* *     |\n  +  +--+--+\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_solves(forms[i], "", "length 3   start 0,0 (gap)   goal 0,1 (gap)   lattice 3x2");
    assert_solves("# #####\n#   # #\n### # #\n#     #\n# #####\n", "--as lattice", "length 3 ");
}

TEST(a_size_in_ones_and_noughts_is_no_row)
{
    assert_solves("10 11\n0010\n1000\n0110\n", "", "characters 4x3");
    assert_solves("10x10\n0,0,1,0\n1,0,0,0\n0,1,1,0\n", "", "characters 4x3");
    assert_solves("10\n0010000000\n1000111011\n0110000000\n", "", "characters 10x3");
    assert_rejects("101\n0010\n1000\n0110\n", "maze.txt:1: this row has 3 cells");
}

TEST(the_ends_of_walls_show_the_pitch_of_a_drawing_without_junctions)
{
    assert_solves("Maze\n------\n┌───────┐\n│ E   S │\n├────   │\n│       │\n└───────┘\n", "",
                  "length 1   start 1,0 (mark S)   goal 0,0 (mark E)   lattice 2x2");
}

TEST(a_row_of_posts_needs_no_horizontal_wall)
{
    assert_solves("╷ ╶─┬─┐\n│ ╷ ╵ │\n└─┴─╴ ╵\n", "",
                  "length 3   start 0,0 (gap)   goal 2,1 (gap)   lattice 3x2");
}

TEST(marks_come_first_in_either_case)
{
    assert_solves("# ###\n#a b#\n### #\n", "", "length 2   start 1,1 (mark A)   goal 3,1 (mark B)");
    assert_solves("#######\n#F  S F\n#######\n", "", "goal 6,1 (mark F, 1 of 2)");
    assert_solves("########\nSS    EE\n########\n", "", "length 6   start 0,1");
    assert_solves("#####\n#S  #\n### #\n", "", "start 1,1 (mark S)   goal 3,2 (gap)");
    assert_solves("# ###\n#   #\n###E#\n", "", "start 1,0 (gap)   goal 3,2 (mark E)");
    assert_solves("# ###\n#   #\n###S#\n", "", "start 3,2 (mark S)   goal 1,0 (gap)");
    assert_solves("+--+--+\n|E   S|\n+--+--+\n", "", "length 1   start 1,0 (mark S)");
    assert_solves("+S +--+\n|     E\n+--+--+\n", "", "start 0,0 (mark S)   goal 1,0 (mark E)");
    assert_solves("S\n\n   E\n", "", "length 5 ");
    assert_solves("S\t1\t0\n0\t1\t0\n0\t0\tG\n", "", "length 4 ");
}

TEST(marks_outside_the_wall_open_no_way_round_it)
{
    assert_solves("  #######\nS   #   #\n  # # # #\n  #   # #\n  ##### #\n       E\n", "",
                  "length 15   start 0,1 (mark S)   goal 7,5 (mark E)");
    assert_solves(" S\n# #####\n#     #\n##### #\n#     #\n# #####\n E\n", "", "length 14 ");
}

TEST(without_marks_the_ends_are_gaps_or_corners)
{
    assert_solves("#####\n#\n#####\n", "--start 1,1", "goal 4,1 (gap)");
    assert_solves("#####\n#\n# ###\n    #\n#####\n", "", "start 4,1 (gap)   goal 0,3 (gap)");
    assert_solves("#####\n\n#####\n", "", "length 4   start 0,1 (gap)");
    assert_solves("#   ###\n#     #\n##    #\n", "", "start 2,0 (gap)   goal 3,2 (gap)");
    assert_solves("######\n##  ##\n##  ##\n######\n", "",
                  "start 2,1 (top left)   goal 3,2 (bottom right)");
    assert_solves("0010\n1000\n0110\n", "", "start 0,0 (top left)   goal 3,2 (bottom right)");
    assert_solves("+--+--+\n|     |\n+--+--+\n", "",
                  "start 0,0 (top left)   goal 1,0 (bottom right)");
    assert_solves("+  +  +  +--+\n|           |\n+--+--+--+  +\n", "", "start 1,0 (gap)");
}

TEST(two_gaps_come_before_free_corners)
{
    assert_solves("0001\n1101\n1000\n", "", "start 1,0 (gap)   goal 2,2 (gap)");
}

TEST(a_lone_mark_in_a_closed_maze_leads_to_a_corner)
{
    assert_solves("#####\n#S  #\n#####\n", "", "start 1,1 (mark S)   goal 3,1 (bottom right)");
    assert_solves("#####\n#  S#\n#####\n", "", "start 3,1 (mark S)   goal 1,1 (top left)");
    assert_solves("#####\n#E  #\n#####\n", "", "start 3,1 (bottom right)   goal 1,1 (mark E)");
    assert_solves("#####\n#   #\n###S#\n", "", "start 3,2 (mark S)   goal 1,1 (top left)");
}

TEST(doubtful_ends_are_asked_for)
{
    assert_rejects("# # #\n#   #\n## ##\n", "3 gaps in the outer wall, and no marks; give --start");
    assert_rejects("# ###\n#   #\n#####\n", "only one gap, at 1,0");
    assert_rejects("# # #\n#S  #\n## ##\n", "maze.txt:2: there is a mark S but none for the goal");
    assert_rejects("#####\n#S E#\n#  S#\n#####\n",
                   "maze.txt:3: S at 1,1 and S at 3,2 could both mark");
    assert_rejects("#####\n#S E#\n#  G#\n#####\n", "or give --goal");
    assert_rejects("###\n###\n", "every cell is wall");
    assert_solves("#####\n#S E#\n#  S#\n#####\n", "--start 1,2", "start 1,2 (given)");
}

TEST(a_bad_end_is_named_with_a_reminder)
{
    const char *maze = "#####\n#S E#\n#####\n";
    assert_refused(solve_with(maze, "--start 0,1"), "start 0,1 is inside a wall; X is the column");
    assert_refused(solve_with(maze, "--goal 1,3"), "goal 1,3 is off the map, which ends at 4,2");
    assert_refused(solve_with(maze, "--start -1,0"), "start -1,0 is off the map");
    assert_refused(solve_with(maze, "--start 1.5,1"), "is not a cell");
}

TEST(mistakes_are_reported_with_their_line)
{
    assert_rejects("#####\n#S..#\n#..E.#\n#####\n",
                   "maze.txt:3: this row has 6 cells; the others have 5");
    assert_rejects("#####\n#S  #\n#  E ##\n#####\n", "maze.txt:3: this row has 7 cells");
    assert_rejects("#######\n#S    #\n#    E#\n###", "maze.txt:4: this row has 3 cells");
    assert_rejects("NaN,0,1,1\n1,0,0,1\n1,1,0,1\n", "maze.txt:1: column 1 has no value");
    assert_rejects("1,0,1,1\n1,0,,1\n1,1,0,1\n", "maze.txt:2: column 3 has no value");
    assert_rejects("[[1,0,1,1],\n[1,0,0,1],\n[1,\n1,0", "maze.txt:3: this row has 3 cells");
    assert_solves("#####\n#S E#\n#####\n\n#####\n#S E#\n#####\n", "",
                  "A second maze starts on line 5; the first was taken.");
    assert_solves("#####\n#S E#\n#   #\n#####\nSolved:\n#####\n#S*E#\n#   #\n#####\n", "",
                  "A second maze starts on line 6");
    assert_rejects("#####\n#S  #\nsee over\n#  E#\n#####\n", "maze.txt:3: this text has rows");
    assert_rejects("Dear reader,\nhello.\n", "no maze was found");
    assert_rejects("o---o---o\n|   |   |\no-- o   o\n|       |\no---o---o\n",
                   "maze.txt:3: the wall");
    assert_rejects("o---o---o\n|    |  |\no---o---o\n", "maze.txt:2: its walls are out of line");
    assert_rejects("o---o---o\n|       |\no---o   o\n|       |\n", "maze.txt:4: a row of posts");
    assert_refused(solve_with("####\n#  #\n####\n", "--as lattice"), "odd width");
    assert_refused(solve_with("###\n###\n###\n", "--as lattice"), "fills a cell");
}

TEST(irregular_lines_are_characters)
{
    assert_solves("+----+--+\n|S   |  |\n+-+ -+  |\n|E      |\n+-------+\n", "",
                  "length 6   start 1,1 (mark S)   goal 1,3 (mark E)   characters 9x5");
    assert_solves("+------+\n|S    E|\n+------+\n", "", "length 5 ");
    assert_solves("┌───┬─┐\n│S  │E│\n├─┐   │\n└─┴───┘\n", "", "length 6 ");
    assert_solves("+--+--+\n|S  | |\n|    E|\n+--+--+\n", "", "because of line 2");
    assert_solves("+--+--+\n|S   E|\n+--+--+\n", "--as characters", "length 4 ");
}

TEST(walls_can_be_named)
{
    assert_solves("Swamp\nWWWWW\nWSWEW\nWoooW\nWWWWW\n", "--walls W", "length 4 ");
    assert_solves("0,1,0\n0,1,0\n0,1,0\n", "--walls 0", "length 2   start 1,0");
    assert_solves("[][][][]\n[]S  E[]\n[][][][]\n", "--walls []", "length 3 ");
    assert_solves("#####\n#S*E#\n#   #\n#####\n", "", "Each * was taken as a wall");
    assert_solves("#####\n#S*E#\n#   #\n#####\n", "--walls #", "length 2 ");
}

TEST(a_maze_beyond_the_limit_is_refused)
{
    static char row[16386];
    memset(row, '#', sizeof row - 1);
    assert_rejects(row, "16385x1 cells; the limit is 16384");
}

TEST(micromouse_drawings_run_from_bottom_left_to_the_centre)
{
    assert_solves("o---o---o---o\n|           |\no   o---o   o\n|   |       |\no   o---o   o\n"
                  "|           |\no---o---o---o\n",
                  "", "length 4   start 0,2 (bottom left)   goal 1,1 (centre)   micromouse 3x3");
    assert_solves("+--+--+--+\n|        |\n+--+--+--+\n", "--as micromouse", "goal 1,0 (centre)");
}

TEST(micromouse_numbers_count_from_the_south)
{
    const char *list = "x y N E S W\n0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 1 0 0 1\n"
                       "1 0 0 1 1 1\n1 2 1 1 0 0\n1,1,0,1,0,1\n";
    assert_solves(list, "--goal 1,2", "length 5   start 0,2 (bottom left)");
    assert_solves("0 0 1 1 1 1", "", "length 0 ");
    assert_rejects("0 0 0 1 1 1\n0 1 0 1 0 1\n0 3 1 1 0 1\n", "without cell 0 2");
    assert_rejects("0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 1 1 0 1\n0 1 0 1 0 1\n",
                   ":4: cell 0 1 is also on line 2");
    assert_rejects("0 0 0 1 1 1\n0 1 0 1 0\n0 2 0 1 0 1\n0 3 1 1 0 1\n", ":2: this line should be");
    assert_rejects("0 0 0 1 1 1\n0 1 0 1 0 1\n0 99999 1 1 0 1\n", "the limit is 16384");
    assert_solves("0 0 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 0 0\n", "", "characters 6x3");
}

TEST(micromouse_bytes_are_columns_from_the_south)
{
    uint8_t cells[256] = {0};
    cells[0] = 1;  /* north of the start */
    cells[16] = 1; /* and of the cell east of it, though neither cell above says so */
    const char *path = scratch_bytes("maze.maz", cells, sizeof cells);
    const struct run run = run_command("maze %s --goal 0,14", path);
    assert_contains(run.out, "length 5   start 0,15");
    assert_contains(run.out, "disagree about 2 of the walls");
    assert_refused(solve_with("#S E#", "--as micromouse-binary"), "has 256 bytes, and this has 5");
}

TEST(moving_ai_maps_have_eight_moves_and_no_marks)
{
    assert_solves(
        "A map\n  TYPE Octile\n  Width 4\n  Height 3\n  MAP\n\n  S..W\n  T.G.\n  @O..\nThe end\n",
        "", "length 3.83 in 3 steps   start 0,0 (far apart)   goal 3,2 (far apart)");
    assert_near(
        json_field(solve_with("type octile\nheight 2\nwidth 2\nmap\n..\n..\n", "").out, "length"),
        M_SQRT2, 1e-8);
    assert_rejects("type octile\nheight 2\nwidth 2\nmap\n..\n.\n", ":6: this row has 1 cells");
    assert_rejects("type octile\nheight 2\nwidth 2\nmap\n..\n", "ends after 1 rows");
    assert_rejects("type octile\nheight 1\nwidth 2\nmap\n..\n..\n", ":6: this row is beyond");
    assert_rejects("type octile\nheight 1\nwidth 2\nmap\n.?\n", ":5: \"?\" in column 2");
    assert_rejects("type octile\nheight 1\nwidth 2\nmap\n@@\n", "every cell");
    assert_rejects("type octile\nheight 99999\nwidth 2\nmap\n", "limit of 16384");
    assert_rejects("type octile\nheight 2\nmap\n..\n", ":3: no width line");
    assert_rejects("type octile\n", "needs the lines");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_writing_one_maze_gives_the_same_route),
        cmocka_unit_test(every_way_of_drawing_one_lattice_gives_the_same_route),
        cmocka_unit_test(a_size_in_ones_and_noughts_is_no_row),
        cmocka_unit_test(the_ends_of_walls_show_the_pitch_of_a_drawing_without_junctions),
        cmocka_unit_test(a_row_of_posts_needs_no_horizontal_wall),
        cmocka_unit_test(marks_come_first_in_either_case),
        cmocka_unit_test(marks_outside_the_wall_open_no_way_round_it),
        cmocka_unit_test(without_marks_the_ends_are_gaps_or_corners),
        cmocka_unit_test(two_gaps_come_before_free_corners),
        cmocka_unit_test(a_lone_mark_in_a_closed_maze_leads_to_a_corner),
        cmocka_unit_test(doubtful_ends_are_asked_for),
        cmocka_unit_test(a_bad_end_is_named_with_a_reminder),
        cmocka_unit_test(mistakes_are_reported_with_their_line),
        cmocka_unit_test(irregular_lines_are_characters),
        cmocka_unit_test(walls_can_be_named),
        cmocka_unit_test(a_maze_beyond_the_limit_is_refused),
        cmocka_unit_test(micromouse_drawings_run_from_bottom_left_to_the_centre),
        cmocka_unit_test(micromouse_numbers_count_from_the_south),
        cmocka_unit_test(micromouse_bytes_are_columns_from_the_south),
        cmocka_unit_test(moving_ai_maps_have_eight_moves_and_no_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
