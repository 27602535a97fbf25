/* Height maps as GIS programs write them, and routes in their coordinates. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "config.h"
#include "formats/height_file.h"
#include "formats/height_reader.h"
#include "formats/image/png.h"
#include "support/check.h"
#include "support/fixture.h"

#define GRID "ncols 3\nnrows 2\nxllcorner 500000\nyllcorner 4000000\ncellsize 30\n1 2 3\n4 5 6\n"

static struct height_file read_map(const char *path)
{
    struct input input;
    struct error err = {""};
    struct height_file file = {0};
    if (input_load(&input, path, &err))
        height_file_read(&file, &input, (struct height_request){0}, &err);
    assert_string_equal(err.message, "");
    assert_non_null(file.map.heights);
    input_free(&input);
    return file;
}

static void assert_place(const struct height_file *file, struct vec2 cell, double x, double y)
{
    assert_true(file->transform.is_known);
    assert_near(geo_coordinates(&file->transform, cell).x, x, 1e-6);
    assert_near(geo_coordinates(&file->transform, cell).y, y, 1e-6);
}

TEST(xyz_rows_make_a_grid_in_any_order)
{
    static const char *const forms[] = {
        "100 230 1\n130 230 2\n160 230 3\n100 200 4\n130 200 -9999\n160 200 6\n",
        "X,Y,Z\n100,200,4\n100,230,1\n130,230,2\n160,200,6\n160,230,3\n",
        "northing;easting;z\n200;160;6\n230;100;1\n230;160;3\n200;100;4\n200;130;NaN\n230;130;2\n",
        "Z,note,Y,X\n1,a,230,100\n2,b,230,130\n3,,230,160\n4,c,200,100\n6,d,200,160\n",
        ",x,y,z\n0,100,230,1\n1,130,230,2\n2,160,230,3\n3,100,200,4\n4,160,200,6\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct height_file file = read_map(scratch_file("points.txt", forms[i]));
        assert_int_equal(file.format, HEIGHTS_XYZ);
        assert_place(&file, vec2(2, 1), 160, 200);
        assert_near(heightmap_at(&file.map, (struct point){2, 0}), 3, 0);
        assert_near(heightmap_at(&file.map, (struct point){0, 1}), 4, 0);
        assert_true(isnan(heightmap_at(&file.map, (struct point){1, 1})));
        height_file_free(&file);
    }
}

TEST(scattered_points_are_not_taken_for_a_matrix)
{
    char text[1024] = "";
    for (int i = 0; i < 20; i++)
        snprintf(text + strlen(text), 48, "%.2f %.2f %d\n", 500000 + 90 * sin(i * i),
                 4100000 + 90 * cos(i * 7.0), 200 + i % 5);
    assert_refused(run_command("route %s", scratch_file("cloud.xyz", text)), "no regular grid");
    assert_refused(
        run_command("route %s", scratch_file("twice.xyz", "x y z\n0 0 1\n1 0 1\n0 1 1\n0 0 2\n")),
        "twice.xyz:5: 0,0 already has the height 1");
}

TEST(an_srtm_tile_is_placed_by_its_name)
{
    static const unsigned char tile[18] = {1, 2, 0xff, 0xfb, 0x80, 0};
    struct height_file file = read_map(scratch_bytes("s61w011.SRTMGL1.hgt", tile, sizeof tile));
    assert_near(file.map.heights[0], 258, 0);
    assert_near(file.map.heights[1], -5, 0);
    assert_int_equal(file.cells_without_data, 1);
    assert_place(&file, vec2(2, 2), -10, -61);
    assert_relative(file.map.cell.x, 111195 / 2.0 * cos(60.5 * M_PI / 180), 1e-9);
    height_file_free(&file);

    assert_contains(run_command("route %s", scratch_bytes("a.hgt", tile, 18)).out, "equator");
    assert_refused(run_command("route %s", scratch_bytes("b.hgt", tile, 16)), "cut short");
    assert_refused(run_command("route %s", scratch_file("c.hgt.gz", "\x1f\x8b\x08")), "gunzip");
}

TEST(a_prj_file_gives_the_units)
{
    static const struct {
        const char *prj;
        double cell, height;
        int epsg;
    } cases[] = {
        {"PROJCS[\"WGS_1984_UTM_Zone_33N\",GEOGCS[\"G\",UNIT[\"Degree\",0.017]],UNIT[\"Meter\",1.0]"
         "]",
         30, 6, 32633},
        {"PROJCS[\"a]\",GEOGCS[\"G\",AUTHORITY[\"EPSG\",\"4269\"]],UNIT[\"foot\",0.3048]]", 9.144,
         1.8288, 0},
        {"PROJCS[\"a\",UNIT[\"foot\",0.3048],AUTHORITY[\"EPSG\",\"2222\"]],VERTCS[\"v\",UNIT[\"m\","
         "1]]",
         9.144, 6, 2222},
        {"PROJCRS[\"a\",AXIS[\"x\",east,LENGTHUNIT[\"km\",1000]],ID[\"EPSG\",1234]]", 3e4, 6, 1234},
        {"Projection    STATEPLANE\nUnits         FEET\nZunits        METERS\n", 36000 / 3937.0, 6,
         0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_file("units.prj", cases[i].prj);
        struct height_file file = read_map(scratch_file("units.asc", GRID));
        assert_relative(file.map.cell.x, cases[i].cell, 1e-12);
        assert_relative(file.highest, cases[i].height, 1e-12);
        assert_int_equal(file.transform.crs.epsg, cases[i].epsg);
        height_file_free(&file);
    }
}

TEST(a_prj_file_overrules_the_guess_at_degrees)
{
    const char *path = scratch_file(
        "flat.asc", "ncols 2\nnrows 1\nxllcorner 1\nyllcorner 2\ncellsize 0.005\n1 1\n");
    scratch_file("flat.prj", "PROJCS[\"a\",UNIT[\"Meter\",1.0]]");
    assert_near(json_field(run_command("route %s --format json", path).out, "cost"), 0.005, 1e-12);
}

static struct run run_beside(const char *sidecar, const void *bytes, size_t size)
{
    const char *path = scratch_bytes(sidecar, bytes, size);
    const struct run run = run_command("route %s", scratch_file("beside.pgm", "P2 2 1 9 1 2\n"));
    remove(path);
    return run;
}

TEST(a_world_file_is_read_as_editors_save_it)
{
    static const char marked[] = "\xef\xbb\xbf"
                                 "2,5\r\n0\r\n0\r\n-2,5\r\n100\r\n200";
    static const char utf16[] = "\xff\xfe"
                                "3\0\n\0"
                                "0\0\n\0"
                                "0\0\n\0-\0"
                                "3\0\n\0"
                                "7\0\n\0"
                                "7\0";
    assert_contains(run_beside("beside.wld", marked, sizeof marked - 1).out, "cells 2.5 m");
    assert_contains(run_beside("beside.wld", utf16, sizeof utf16 - 1).out, "cells 3 m");
}

TEST(a_sidecar_that_is_not_understood_gets_a_note)
{
    static const struct {
        const char *name, *text, *note;
    } cases[] = {
        {"beside.prj", "", "The .prj file"},
        {"beside.prj", "+proj=tmerc +units=ft", "The .prj file"},
        {"beside.wld", "2\n0\n0\n-2\n100\n", "The world file"},
        {"beside.wld", "0\n0\n0\n0\n100\n200\n", "The world file"},
        {"beside.pgm.aux.xml", "<PAMDataset><PAMRasterBand band=\"1\"><Sca", "The .aux.xml file"},
        {"beside.pgm.aux.xml", "<PAMDataset><Scale>half</Scale></PAMDataset>", "The .aux.xml file"},
        {"beside.pgm.aux.xml", "<PAMDataset><UnitType>fathom</UnitType></PAMDataset>",
         "unit of height"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct run run = run_beside(cases[i].name, cases[i].text, strlen(cases[i].text));
        assert_int_equal(run.status, OUTCOME_DONE);
        assert_contains(run.out, cases[i].note);
    }
}

/* GeoTIFF 1.1 leaves the unit to the code, and 2263 is in feet, which cannot be known here. */
TEST(a_projection_without_a_unit_gets_a_note_unless_its_code_is_known)
{
    scratch_file("coded.prj", "PROJCS[\"a\",AUTHORITY[\"EPSG\",\"2263\"]]");
    assert_contains(run_command("route %s", scratch_file("coded.asc", GRID)).out, "names no unit");
    scratch_file("coded.prj", "PROJCS[\"a\",AUTHORITY[\"EPSG\",\"32633\"]]");
    assert_null(strstr(run_command("route %s", scratch_file("coded.asc", GRID)).out, "no unit"));
}

/* The samples are also the seeds of the fuzzer, so they must stay readable. */
TEST(every_sample_is_read)
{
    static const char *const maps[] = {"grid.asc", "points.xyz", "track.csv", "track.gpx"};
    static const char *const sidecars[][3] = {{"utm.prj", "beside.prj", "0.305"},
                                              {"cells.wld", "beside.wld", "cells 30.5 m"},
                                              {"band.aux.xml", "beside.pgm.aux.xml", "3.35"}};
    char path[4096];
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        snprintf(path, sizeof path, SOURCE_DIR "/tests/route/samples/%s", maps[i]);
        struct height_file file = read_map(path);
        assert_near(file.lowest, i < 2 ? 99.5 : 1200.5, 1e-9);
        assert_int_equal(file.notes, 0);
        height_file_free(&file);
    }
    for (size_t i = 0; i < COUNT_OF(sidecars); i++) {
        struct input input;
        struct error err;
        snprintf(path, sizeof path, SOURCE_DIR "/tests/route/samples/%s", sidecars[i][0]);
        assert_true(input_load(&input, path, &err));
        assert_contains(run_beside(sidecars[i][1], input.bytes, input.size).out, sidecars[i][2]);
        input_free(&input);
    }
}

TEST(a_track_skips_points_without_a_fix_and_says_so)
{
    const char *path = scratch_file("fix.csv", "lat,lon,ele\nNaN,NaN,5\n0,0,10\n0,0.001,20\n");
    struct height_file file = read_map(path);
    assert_near(file.lowest, 10, 1e-9);
    height_file_free(&file);
    assert_contains(run_command("route %s", path).out, "were left out");
}

TEST(a_profile_with_a_bad_first_row_or_a_row_of_units_keeps_its_header)
{
    assert_refused(run_command("route %s",
                               scratch_file("first.csv", "distance,height,name\nn/a,1,a\n1,2,b\n")),
                   "first.csv:2: column 1");
    assert_refused(
        run_command("route %s",
                    scratch_file("cells.csv", "distance,height,name\n0 m,10 m,a\n1,2,b\n2,2,c\n")),
        "cells.csv:");
    struct height_file file =
        read_map(scratch_file("units.csv", "distance,height,name\nkm,-,\n0,1,a\n2,2,b\n"));
    assert_near(file.map.cell.x, 10, 1e-9);
    height_file_free(&file);
}

TEST(a_no_data_value_is_compared_as_a_float)
{
    struct height_file file = read_map(scratch_file(
        "mark.asc", "ncols 3\nnrows 1\nNODATA_value -9999.9\n1 -9999.900390625 -9999.8\n"));
    assert_int_equal(file.cells_without_data, 1);
    height_file_free(&file);
}

TEST(a_picture_takes_its_place_and_scale_from_the_files_beside_it)
{
    scratch_file("south-up.pmw", "2\n0\n0\n2\n101\n201\n");
    scratch_file("south-up.pgm.aux.xml",
                 "<PAMDataset><PAMRasterBand band=\"1\"><NoDataValue>9</NoDataValue><Offset>10"
                 "</Offset><Scale>0.5</Scale></PAMRasterBand><PAMRasterBand band=\"2\"><Scale>7"
                 "</Scale></PAMRasterBand></PAMDataset>");
    struct height_file file = read_map(scratch_file("south-up.pgm", "P2 2 2 9 1 2 4 9\n"));
    assert_place(&file, vec2(0, 0), 101, 203);
    assert_near(file.map.heights[0], 12, 0);
    assert_true(isnan(file.map.heights[1]));
    height_file_free(&file);
}

/* The expected values are PROJ's. */
TEST(projections_give_longitude_and_latitude)
{
    static const struct {
        int epsg;
        struct vec2 metres, degrees;
    } cases[] = {
        {32633, {300000, 6000000}, {11.9404063166, 54.1092064476}},
        {32717, {795000, 8935000}, {-78.3122545238, -9.6240137987}},
        {3857, {-13630156, 4549932}, {-122.4417745973, 37.7909215638}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct crs crs = {0};
        struct vec2 degrees = {0};
        crs_set_epsg(&crs, cases[i].epsg);
        assert_true(crs_to_degrees(&crs, cases[i].metres, &degrees));
        assert_near(vec2_distance(degrees, cases[i].degrees), 0, 2e-8);
    }
}

TEST(ends_and_route_are_in_the_coordinates_of_the_map)
{
    const char *path = scratch_file("placed.asc", GRID);
    const char *ends = "--start 500010,4000050 --goal 500089,4000040";
    assert_contains(run_command("route %s %s --format csv", path, ends).out,
                    "map_x,map_y\n0,0,1,0,0,500015,4000045\n1,0,2,");
    assert_contains(run_command("route %s %s", path, ends).out, "to 500075,4000045");
    assert_refused(run_command("route %s --start 4000050,500010", path), "x comes first");
    assert_refused(run_command("route passes --coordinates map --start 1,1"), "no map coordinates");

    path =
        scratch_file("origin.asc", "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 9\n1 1\n");
    assert_refused(run_command("route %s --start 12,3", path), "add --coordinates map");
    assert_contains(run_command("route %s --start 12,3 --coordinates map", path).out, "from 1,0");
}

/* On the central meridian of zone 33, the equator is at 15 degrees east. */
TEST(geojson_is_in_degrees_where_they_can_be_worked_out)
{
    const char *path = scratch_file(
        "line.asc", "ncols 2\nnrows 1\nxllcenter 500000\nyllcenter 0\ncellsize 30\n7 8\n");
    const char *options = "--start 0,0 --goal 1,0 --format geojson";
    scratch_file("line.prj", "PROJCS[\"WGS_1984_UTM_Zone_33N\",UNIT[\"Meter\",1.0]]");
    assert_contains(run_command("route %s %s", path, options).out,
                    "[[15, 0, 7], [15.0002696, 0, 8]]");

    scratch_file("line.prj", "PROJCS[\"a\",UNIT[\"m\",1],AUTHORITY[\"EPSG\",\"27700\"]]");
    const struct run run = run_command("route %s %s", path, options);
    assert_contains(run.out, "[[500000, 0, 7], [500030, 0, 8]]");
    assert_contains(run.out, "EPSG::27700");
    assert_refused(run_command("route passes --format geojson"), "has no map coordinates");
    assert_refused(run_command("roll --format geojson"), "only a single run of route");
}

#ifdef HAVE_PNG

static void fill_with(void *colour, int y, struct pixel *row)
{
    for (int x = 0; x < 256; x++)
        row[x] = x == y ? (struct pixel){0} : *(const struct pixel *)colour;
}

static const char *write_png(const char *name, struct pixel colour)
{
    FILE *out = fopen(scratch_path(name), "wb");
    assert_non_null(out);
    png_write_pixels(&(struct png_rows){256, 256, fill_with, &colour}, out);
    fclose(out);
    return scratch_path(name);
}

TEST(colours_are_grey_values_or_heights_as_web_maps_encode_them)
{
    static const struct {
        struct pixel colour;
        double height;
    } cases[] = {
        {{7, 7, 7, 255}, 7}, {{1, 150, 136, 255}, 407.2}, {{137, 219, 68, 255}, 2523.265625}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct height_file file = read_map(write_png("colour.png", cases[i].colour));
        assert_near(file.highest, cases[i].height, 1e-9);
        assert_int_equal(file.cells_without_data, 256);
        height_file_free(&file);
    }
    assert_refused(run_command("route %s", write_png("photo.png", (struct pixel){250, 9, 9, 255})),
                   "no heights on Earth");

    /* The middle of this tile is at latitude 66.51326, where the cosine is 0.398537. */
    struct height_file file = read_map(write_png("tile-1-0-0.png", cases[1].colour));
    assert_relative(file.map.cell.x, 40075016.7 / 512 * 0.398537, 1e-5);
    height_file_free(&file);
}

TEST(a_grey_png_keeps_all_16_bits)
{
    struct height_file file = read_map(SOURCE_DIR "/tests/route/grey16.png");
    assert_near(file.map.heights[1], 1001, 0);
    assert_near(file.highest, 60000, 0);
    height_file_free(&file);
}

#endif

#ifdef HAVE_TIFF

/* GDAL made these from a grid of 20 by 18 cells of 30 m, with the height 100 + column + 20 row. */
TEST(geotiffs_are_read_in_strips_and_tiles)
{
    static const char *const paths[] = {SOURCE_DIR "/tests/route/tiled-float.tif",
                                        SOURCE_DIR "/tests/route/scaled-integer.tif",
                                        SOURCE_DIR "/tests/route/masked-points.tif"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        struct height_file file = read_map(paths[i]);
        assert_int_equal(heightmap_count(&file.map), 360);
        assert_true(isnan(file.map.heights[0]));
        for (size_t j = 1; j < 360; j++)
            assert_near(file.map.heights[j], 100.0 + (double)j, 1e-9);
        assert_place(&file, vec2(0, 17), 500015, 4000015);
        assert_int_equal(file.transform.crs.zone, 33);
        height_file_free(&file);
    }
    assert_refused(run_command("route %s", scratch_bytes("cut.tif", "II*\0\10\0\0\0", 8)),
                   "cut.tif: the TIFF file cannot be read: it is cut short");
}

#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xyz_rows_make_a_grid_in_any_order),
        cmocka_unit_test(scattered_points_are_not_taken_for_a_matrix),
        cmocka_unit_test(an_srtm_tile_is_placed_by_its_name),
        cmocka_unit_test(a_prj_file_gives_the_units),
        cmocka_unit_test(a_prj_file_overrules_the_guess_at_degrees),
        cmocka_unit_test(a_world_file_is_read_as_editors_save_it),
        cmocka_unit_test(a_sidecar_that_is_not_understood_gets_a_note),
        cmocka_unit_test(a_projection_without_a_unit_gets_a_note_unless_its_code_is_known),
        cmocka_unit_test(every_sample_is_read),
        cmocka_unit_test(a_track_skips_points_without_a_fix_and_says_so),
        cmocka_unit_test(a_profile_with_a_bad_first_row_or_a_row_of_units_keeps_its_header),
        cmocka_unit_test(a_no_data_value_is_compared_as_a_float),
        cmocka_unit_test(a_picture_takes_its_place_and_scale_from_the_files_beside_it),
        cmocka_unit_test(projections_give_longitude_and_latitude),
        cmocka_unit_test(ends_and_route_are_in_the_coordinates_of_the_map),
        cmocka_unit_test(geojson_is_in_degrees_where_they_can_be_worked_out),
#ifdef HAVE_PNG
        cmocka_unit_test(colours_are_grey_values_or_heights_as_web_maps_encode_them),
        cmocka_unit_test(a_grey_png_keeps_all_16_bits),
#endif
#ifdef HAVE_TIFF
        cmocka_unit_test(geotiffs_are_read_in_strips_and_tiles),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
