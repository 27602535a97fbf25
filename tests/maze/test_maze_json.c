/* Grids in JSON, among whatever else the file holds. */
#include "maze/solving.h"

#define GRID "[[1,1,1,1,1,1,1],[1,0,0,0,1,0,1],[1,1,1,0,1,0,1],[1,0,0,0,0,0,1],[1,1,1,1,1,1,1]]"
#define ROWS "[\"#######\",\"#   # #\",\"### # #\",\"#     #\",\"#######\"]"

TEST(the_ends_are_read_from_named_members)
{
    static const char *const forms[] = {
        "{\"name\":\"yard\",\"start\":[1,1],\"end\":[5,1],\"maze\":" GRID "}",
        "{\"start\":[1,1],\"end\":[1,5],\"visited\":[[1,1],[1,2],[1,3]],\"maze\":" GRID "}",
        "{\"grid\":" GRID ",\n\"start\":{\"x\":1,\"y\":1},\n\"exit\":{\"y\":1,\"x\":5}}",
        "{\"map\":" ROWS ",\"startRow\":1,\"startCol\":1,\"goal_row\":1,\"goal_col\":5}",
        "{\"solution\":" GRID ",\"level\":{\"layout\":" ROWS
        ",\"player\":[1,1],\"target\":\"5,1\"}}",
        "{\"start\":[1,1],\"end\":[5,1],\"maze\":\"#######\\n#   # #\\n### # #\\n#     "
        "#\\n#######\\n\"}",
        "{\"width\":7,\"height\":5,\"start\":[1,1],\"end\":[5,1],\"data\":[1,1,1,1,1,1,1,1,0,0,0,1,"
        "0,1,"
        "1,1,1,0,1,0,1,1,0,0,0,0,0,1,1,1,1,1,1,1,1]}",
        "{\"width\":7,\"height\":4,\"start\":[1,1],\"end\":[5,1],\"walls\":[[4,0],[4,1],[4,2]]}",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_solves(forms[i], "", "length 8   start 1,1 (in the file)   goal 5,1 (in the file)");
}

TEST(cells_may_be_objects)
{
    assert_solves(
        "[[{\"wall\":false,\"isStart\":true},{\"wall\":true},{\"wall\":false,\"isEnd\":true}],"
        "[{\"wall\":false},{\"wall\":false},{\"wall\":false}]]",
        "", "length 4   start 0,0 (mark S)   goal 2,0 (mark E)");
    assert_solves("{\"maze\":[{\"row\":[\"s\",\"x\",\"e\"]},{\"row\":[\" \",\" \",\" \"]}]}", "",
                  "length 4 ");
}

TEST(a_choice_among_several_mazes_is_noted)
{
    assert_solves("[" GRID "," GRID "]", "", "Of the file's mazes, the first was taken.");
    assert_solves("{\"easy\":" ROWS ",\"hard\":" GRID "}", "",
                  "Of the file's tables, \"hard\" was taken.");
    assert_solves("{\"start\":[1,1],\"goals\":[[5,1],[1,3]],\"maze\":" GRID "}", "",
                  "Of the places in \"goals\", the first was taken.");
}

TEST(faults_are_reported_with_their_line)
{
    assert_rejects("{\"maze\":[[1,0,1],\n[1,0]]}",
                   "maze.txt:2: this row has 2 cells; the first has 3");
    assert_rejects("{\"name\": \"yard\",\n\"size\" 3}",
                   "maze.txt:2: not JSON: a colon was expected in column 8");
    assert_rejects("{\"name\": \"yard\"}", "no maze was found in this JSON");
    assert_rejects("{\"maze\":[1,0,0,1,1,0]}", "needs a \"width\" and a \"height\"");
    assert_rejects("{\"start\":[0,0],\"end\":[9,9],\"maze\":" GRID "}", "in a wall or off the map");
    assert_solves("{\"maze\":\n" GRID "\n\"a\": 1}", "",
                  "Only its rows were read, because of line 3: not JSON");
}

TEST(what_is_nearly_json_keeps_its_ends)
{
    static const char *const forms[] = {
        "```json\n{\"start\": [1, 1], \"end\": [5, 1], \"maze\": " GRID ",}\n```\n",
        "// level 1\nconst level = {\n  start: {x: 1, y: 1}, /* left */\n  end: {x: 5, y: 1},\n  "
        "maze: " ROWS ",\n};\n",
        "level = {'start': (1, 1), 'end': (1, 5), # row first\n 'solved': False, 'by': None, "
        "'maze': " GRID "}\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_solves(forms[i], "", "length 8   start 1,1 (in the file)   goal 5,1 (in the file)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ends_are_read_from_named_members),
        cmocka_unit_test(cells_may_be_objects),
        cmocka_unit_test(a_choice_among_several_mazes_is_noted),
        cmocka_unit_test(faults_are_reported_with_their_line),
        cmocka_unit_test(what_is_nearly_json_keeps_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
