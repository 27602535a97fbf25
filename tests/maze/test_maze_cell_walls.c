/* Mazes that give the walls of each cell, in text and in JSON. */
#include "maze/solving.h"

/*
 * Most are this one, whose route is 11 moves.
 *   +--+--+--+--+
 *   |     |     |
 *   +--+  +  +  +
 *   |     |  |  |
 *   +  +--+  +  +
 *   |        |  |
 *   +--+--+--+--+
 */
static const char route[] =
    "length 11   start 0,0 (top left)   goal 3,2 (bottom right)   cell-walls 4x3";

TEST(codes_show_which_bit_is_which_side)
{
    assert_solves("D393\n96AA\nC56E\n", "", route);               /* walls: N 1, E 2, S 4, W 8 */
    assert_solves("2,12,6,12\n6,9,5,5\n3,10,9,1\n", "", route);   /* openings */
    assert_solves("7 9 5 9\n5 10 12 12\n6 3 10 14\n", "", route); /* N 1, S 2, W 4, E 8 */
    assert_solves("NSW,NE,NW,NE\nNW,ES,EW,EW\nSW,NS,ES,ESW\n", "", route);
    assert_solves("1101 0011 1001 0011\n1001 0110 1010 1010\n1100 0101 0110 1110\n", "", route);
    assert_refused(solve_with("1234\n5678\n9ABC\n", "--as cell-walls"), "not codes for walls");
}

TEST(hex_digits_may_have_their_ends_and_a_route_below)
{
    assert_solves("B9553\nA857A\nAE952\nC56D6\n\n4,0\n1,3\nSSWWS\n", "",
                  "length 6   start 4,0 (in the file)   goal 1,3 (in the file)   cell-walls 5x4");
}

TEST(two_flags_need_an_outer_wall_and_one_maze)
{
    assert_solves("3 3\n0 0\n2 2\n__7\n__|\n*_7\n", "", "length 8   start 0,0 (in the file)");
    /* 1 for a wall to the east, 2 for one to the south. */
    assert_solves("2 1 0 1\n0 3 1 1\n0 2 3 1\n2 2 3 3\n", "", "length 12   start 0,0");
}

TEST(a_table_of_right_walls_may_stand_above_one_of_bottom_walls)
{
    assert_solves("3 4\n0 1 0 1\n0 1 1 1\n0 0 1 1\n\n1 0 0 0\n0 1 0 0\n1 1 1 1\n", "", route);
}

TEST(a_table_may_have_a_row_for_each_cell)
{
    const char *small = "length 3   start 0,0 (top left)   goal 1,0 (given)   cell-walls 2x2";
    assert_solves("  cell  ,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 1)\",1,0,1,0\n\"(1, 2)\",0,0,0,1\n"
                  "\"(2, 2)\",0,1,1,0\n",
                  "--goal 1,0", small);
    assert_solves(
        "row;col;top;right;bottom;left\n0;0;True;True;False;True\n0;1;True;True;False;True\n"
        "1;0;False;False;True;True\n1;1;False;True;True;False\n",
        "--goal 1,0", small);
    assert_rejects("cell,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 2)\",0,1,1,0\n",
                   "ends without cell 1 2");
    assert_rejects("cell,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 1)\",0,0,2,0\n",
                   "maze.txt:3: each row needs");
}

#define CELL(n, e, s, w) "{\"north\":" #n ",\"east\":" #e ",\"south\":" #s ",\"west\":" #w "}"

TEST(json_cells_may_give_their_sides_in_many_ways)
{
    static const char *const forms[] = {
        "[[" CELL(true, true, false, true) "," CELL(true, true, false, true) "],[" CELL(
            false, false, true, true) "," CELL(false, true, true, false) "]]",
        "[[" CELL(0, 0, 1, 0) "," CELL(0, 0, 1, 0) "],[" CELL(1, 1, 0, 0) "," CELL(1, 0, 0, 1) "]]",
        /* Columns first. */
        "[[" CELL(1, 1, 0, 1) "," CELL(0, 0, 1, 1) "],[" CELL(1, 1, 0, 1) "," CELL(0, 1, 1, 0) "]]",
        "{\"width\":2,\"height\":2,\"cells\":[{\"walls\":\"NEW\"},{\"walls\":\"NEW\"},{\"walls\":"
        "\"SW\"},{\"walls\":\"ES\"}]}",
        "[{\"x\":1,\"y\":1,\"exits\":[\"up\",\"left\"]},{\"x\":0,\"y\":0,\"exits\":[\"down\"]},"
        "{\"x\":1,\"y\":0,\"exits\":[\"down\"]},{\"x\":0,\"y\":1,\"exits\":[\"up\",\"right\"]}]",
        "[{\"x\":0,\"y\":0,\"neighbors\":[[0,1]]},{\"x\":1,\"y\":0,\"neighbors\":[[1,1]]},"
        "{\"x\":0,\"y\":1,\"neighbors\":[[0,0],[1,1]]},{\"x\":1,\"y\":1,\"neighbors\":[[0,1],[1,0]]"
        "}]",
        "{\"grid\":[[{\"walls\":{\"right\":true,\"bottom\":false}},{\"walls\":{\"right\":true,"
        "\"bottom\":false}}],"
        "[{\"walls\":{\"right\":false,\"bottom\":true}},{\"walls\":{\"right\":true,\"bottom\":true}"
        "}]]}",
        "{\"vertical\":[[1,1,1],[1,0,1]],\"horizontal\":[[1,1],[0,0],[1,1]]}",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_solves(forms[i], "--goal 1,0",
                      "length 3   start 0,0 (top left)   goal 1,0 (given)   cell-walls 2x2");
    assert_solves("{\"columns\":4,\"rows\":3,\"cells\":[13,3,9,3,9,6,10,10,12,5,6,14]}", "", route);
    assert_rejects("[{\"x\":0,\"y\":0,\"moves\":\"X\"},{\"x\":1,\"y\":0,\"moves\":\"x\"}]",
                   "not given as N E S W");
}

TEST(json_cells_may_not_mix_walls_with_openings)
{
    assert_rejects("[[{\"walls\": \"NSW\"}, {\"walls\": \"NE\"}],\n"
                   " [{\"walls\": \"NSW\"}, {\"openings\": \"NW\"}]]",
                   ":2: some cells list their walls and others their openings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codes_show_which_bit_is_which_side),
        cmocka_unit_test(hex_digits_may_have_their_ends_and_a_route_below),
        cmocka_unit_test(two_flags_need_an_outer_wall_and_one_maze),
        cmocka_unit_test(a_table_of_right_walls_may_stand_above_one_of_bottom_walls),
        cmocka_unit_test(a_table_may_have_a_row_for_each_cell),
        cmocka_unit_test(json_cells_may_give_their_sides_in_many_ways),
        cmocka_unit_test(json_cells_may_not_mix_walls_with_openings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
