/* What the Tiled reader makes of a map, and what comes back from an export. */
#include "formats/polygon-union.h"
#include "formats/tmx.h"
#include "scene-support.h"
#include "scene/io/xml.h"

#include <string.h>

#define SCALE "<properties><property name='pixels-per-metre' value='1'/></properties>"
#define LAYER(text) "<map>" SCALE "<objectgroup>\n" text "</objectgroup></map>"
#define SQUARE "<object width='10' height='10'/>"
#define TILE(id, shapes) "<tile id='" #id "'><objectgroup>" shapes "</objectgroup></tile>"
#define TILES(tiles, layers)                                                                       \
    "<map tilewidth='10' tileheight='10'>" SCALE "<tileset firstgid='1'>" tiles                    \
    "</tileset>\n" layers "</map>"
#define CSV(width, height, cells)                                                                  \
    "<layer width='" #width "' height='" #height "'><data encoding='csv'>" cells "</data></layer>"

static bool write_tmx(const CaromScene *scene, FILE *stream)
{
    return carom_tmx_write(scene, 64, stream, NULL);
}

static void test_tmx_round_trip(void)
{
    g_autoptr(CaromScene) scene = read_sample(carom_xml_read, "version-1.xml");
    g_autofree char *map = write_text(write_tmx, scene);
    g_autoptr(CaromScene) again = read_clean(carom_tmx_read, map);
    assert_same_scenes(again, scene);
}

static void test_tmx_keeps_properties_with_reserved_names(void)
{
    static const char *const names[] = {
        "pixels-per-metre", "pixels-per-meter", "Origin-X", "name", "friction", "x", "custom:a"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *xml =
            g_strdup_printf("<scene><property name='%s' value='2'/><circle x='1' y='0' r='1'>"
                            "<property name='%s' value='2'/></circle></scene>",
                            names[i], names[i]);
        g_autoptr(CaromScene) scene = read_clean(carom_xml_read, xml);
        g_autofree char *map = write_text(write_tmx, scene);
        g_autoptr(CaromScene) again = read_clean(carom_tmx_read, map);
        assert_same_scenes(again, scene);
    }
}

static void test_tmx_keeps_an_older_use_of_a_new_name(void)
{
    g_autoptr(CaromScene) scene = read_clean(
        carom_tmx_read, LAYER("<object type='sensor' width='2' height='2'><properties>"
                              "<property name='shows' value='a trophy'/></properties></object>"));
    assert_scene_is(scene, "<scene><sensor x='1' y='-1' width='2' height='2'>"
                           "<property name='shows' value='a trophy'/></sensor></scene>");
}

static void test_tmx_turns_only_a_box_that_rotates(void)
{
    g_autoptr(CaromScene) scene = read_clean(
        carom_tmx_read, LAYER("<object type='box' width='4' height='2' rotation='90'><properties>"
                              "<property name='spin' value='3'/><property name='rotates' "
                              "value='true'/></properties></object>"
                              "<object type='box' width='4' height='2' rotation='90'><properties>"
                              "<property name='spin' value='3'/></properties></object>"
                              "<object type='moving-polygon' width='4' height='2'/>"));
    assert_scene_is(
        scene, "<scene><box x='-1' y='-2' width='4' height='2' rotates='true' "
               "angle='-1.570796326795' spin='3'/>"
               "<box x='-1' y='-2' width='2' height='4'><property name='spin' value='3'/></box>"
               "<moving-polygon points='0,0 4,0 4,-2 0,-2'/></scene>");
}

/* A joint's names are free on other objects. */
static void test_tmx_does_not_reserve_the_names_of_joints(void)
{
    g_autoptr(CaromScene) scene = read_clean(
        carom_xml_read,
        "<scene><circle x='0' y='0' r='1'><property name='length' value='2'/></circle></scene>");
    g_autofree char *map = write_text(write_tmx, scene);
    g_assert_nonnull(strstr(map, "name=\"length\""));
}

/* Compares the objects alone, whatever the reader says. */
static void assert_map_gives(CaromSceneReader reader, const char *text, const char *objects)
{
    g_autoptr(CaromScene) scene = reader(text, strlen(text), NULL);
    g_assert_nonnull(scene);
    g_assert_true(carom_scene_set_info(scene, &(CaromSceneInfo){.name = "", .description = ""}));
    g_autofree char *xml = g_strconcat("<scene>", objects, "</scene>", NULL);
    assert_scene_is(scene, xml);
}

static void test_tmx_groups_offsets_and_rotation(void)
{
    g_autoptr(CaromScene) scene = read_sample(carom_tmx_read, "drawn.tmx");
    g_assert_cmpstr(carom_scene_get_info(scene)->description, ==, "two\nlines");
    g_autofree char *text = load_sample("drawn.tmx");
    assert_map_gives(
        carom_tmx_read, text,
        "<world gravity-y='-10'/><group id='level'/><group id='walls' group='level'/>"
        "<polygon id='slab' points='2,8 2,4 1,4 1,8' group='walls'/>"
        "<fixed-circle id='peg' x='5' y='5' r='1' restitution='1.2' color='#102030' group='walls'>"
        "<property name='type' value='bumper'/></fixed-circle><group id='things'/>"
        "<polyline id='ramp' points='1,1 1,3 2,3' group='things'/>"
        "<box id='crate' x='7.5' y='8' width='1' height='2' group='things'/>"
        "<circle id='ball' x='6.5' y='3.5' r='0.5' respawn='true' score='5' group='things'/>");
}

#define IN_A(kind, rest) "<group id='a'/><" kind " group='a' " rest

static void test_odd_maps(void)
{
    static const char *const maps[][2] = {
        {"capsule", IN_A("polygon", "points='2.5,9 2.5,8 1.5,8 1.5,9' bulges='-1 0 -1 0'/>")},
        {"circle-freehand", IN_A("circle", "x='1.5078125' y='8.50390625' r='0.501953125'/>")},
        {"color-word",
         IN_A("polygon",
              "points='1,9 3,9 3,8 1,8'><property name='color' value='red'/></polygon>")},
        {"flat-rectangle", IN_A("polyline", "id='floor' points='1,3.75 5,3.75'/>")},
        {"map-friction", IN_A("polygon", "points='1,9 3,9 3,8 1,8'/>")},
        {"oblique", IN_A("polygon", "points='1.5,9 3.5,9 4,8 2,8'/>")},
        {"staggered", IN_A("polygon", "points='0,1 2,1 2,0 0,0'/>")},
        {"polyline-stub", IN_A("polygon", "points='1,7 1.28125,7 1.28125,6.71875 1,6.71875'/>")},
        {"tile-collision",
         "<group id='ground'/><polygon group='ground' points='0,1 10,1 10,0 0,0'/>"},
        {"layer-names", "<group id='Ground'><property name='type' value='wall'/></group>"
                        "<polygon group='Ground' points='0,1 10,1 10,0 0,0'><property name='type' "
                        "value='wall'/></polygon>"
                        "<group id='Coins'><property name='type' value='sensor'/></group>"
                        "<sensor group='Coins' x='2.25' y='7.75' width='0.5' height='0.5'/>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autofree char *name = g_strconcat("odd/tmx-", maps[i][0], ".tmx", NULL);
        g_autofree char *text = load_sample(name);
        assert_map_gives(carom_tmx_read, text, maps[i][1]);
    }
    g_autofree char *json = load_sample("odd/tmx-as-json.tmj");
    assert_map_gives(carom_tmj_read, json, IN_A("polygon", "points='-2,12 0,12 0,11 -2,11'/>"));
}

static void test_json_reads_as_xml(void)
{
    g_autoptr(CaromScene) wanted = read_sample(carom_tmx_read, "tiles.tmx");
    g_autofree char *text = load_sample("tiles.tmj");
    g_autoptr(GRegex) whole = g_regex_new("(?<=[:,\\[])\\d+(?=[,}\\]])", 0, 0, NULL);
    g_autofree char *pointed = g_regex_replace(whole, text, -1, 0, "\\0.0", 0, NULL);
    g_autoptr(CaromScene) plain = read_clean(carom_tmj_read, text);
    g_autoptr(CaromScene) scripted = read_clean(carom_tmj_read, pointed);
    assert_same_scenes(plain, wanted);
    assert_same_scenes(scripted, wanted);
}

static void assert_holds(const char *text, const char *const *pieces)
{
    for (; *pieces; pieces++)
        if (!strstr(text, *pieces))
            g_test_fail_printf("no %s in %s", *pieces, text);
}

#define ASSERT_HOLDS(text, ...) assert_holds(text, (const char *const[]){__VA_ARGS__, NULL})

static char *list_messages(const char *text)
{
    g_auto(CaromReport) report = {0};
    g_autoptr(CaromScene) scene = carom_tmx_read(text, strlen(text), &report);
    g_assert_nonnull(scene);
    GString *said = g_string_new(NULL);
    for (size_t i = 0; i < report.count; i++)
        g_string_append_printf(said, "%s\n", report.messages[i].text);
    return g_string_free(said, FALSE);
}

static void test_hints(void)
{
    g_autofree char *misspelt = load_sample("odd/tmx-gravity-typo.tmx");
    g_autofree char *slips = list_messages(misspelt);
    ASSERT_HOLDS(slips, "\"gravity\" is kept as your own: did you mean \"gravity-y\"",
                 "\"gravity_y\" is kept as your own: did you mean \"gravity-y\"",
                 "mean \"circle\"");
    g_autofree char *repetitive = load_sample("odd/tmx-warning-flood.tmx");
    g_autofree char *flood = list_messages(repetitive);
    ASSERT_HOLDS(flood, "(100 times", "hero.tx", "empty scene");
    g_autofree char *moved =
        list_messages("<map><tileset firstgid='1' source='a.tsx'/>" CSV(1, 1, "1") "</map>");
    ASSERT_HOLDS(moved, "a.tsx", "empty scene, as a tileset is missing");
}

static bool write_at_own_scale(const CaromScene *scene, FILE *stream)
{
    return carom_tmx_write(scene, 0, stream, NULL);
}

/* Returns the export, which must read as the map did. */
static char *export_again(const char *text)
{
    g_autoptr(CaromScene) scene = carom_tmx_read(text, strlen(text), NULL);
    char *map = write_text(write_at_own_scale, scene);
    g_autoptr(CaromScene) again = carom_tmx_read(map, strlen(map), NULL);
    assert_same_scenes(again, scene);
    return map;
}

static void test_maps_survive_an_export(void)
{
    static const char *const maps[][5] = {
        {"object-reference", "width=\"10\" height=\"10\" tilewidth=\"32\"",
         "name=\"hp\" type=\"int\"", "<object id=\"2\" name=\"door\"",
         "name=\"opens\" type=\"object\" value=\"2\""},
        {"layer-names", "name=\"Coins\" class=\"sensor\"",
         "<object id=\"2\" type=\"wall\" x=\"0\" y=\"288\" width=\"320\""},
        {"list-property", "name=\"tags\" type=\"list\">", "<item value=\"slope\"/>"},
        {"color-word", "name=\"color\" value=\"red\""},
        {"staggered", "orientation=\"staggered\"", "y=\"144\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autofree char *name = g_strconcat("odd/tmx-", maps[i][0], ".tmx", NULL);
        g_autofree char *text = load_sample(name);
        g_autofree char *map = export_again(text);
        ASSERT_HOLDS(map, maps[i][1], maps[i][2], maps[i][3], maps[i][4]);
    }
    g_autofree char *map = export_again(
        "<map width='9' height='9' tilewidth='8' tileheight='8'><objectgroup name='coin'>"
        "<object name='coin' width='9' height='9'/><object name='coin' width='8' "
        "height='8'><properties>"
        "<property name='locked' type='bool' value='true'/><property name='art' type='file' "
        "value='a.png'/>"
        "<property name='tint' type='color' value='#80ff0000'/>"
        "<property name='stats' type='class' propertytype='Stats'><properties><property name='hp' "
        "type='int' value='2'/>"
        "</properties></property></properties></object></objectgroup></map>");
    ASSERT_HOLDS(map, "id=\"1\" name=\"coin\">", "<object id=\"3\" name=\"coin\"",
                 "name=\"locked\" type=\"bool\"", "type=\"file\"",
                 "type=\"color\" value=\"#80ff0000\"", "type=\"class\" propertytype=\"Stats\">");
}

static void test_exports_carry_joints_groups_and_unnamed_objects(void)
{
    g_autoptr(CaromScene) machines = read_sample(carom_xml_read, "version-2-machines.xml");
    g_autoptr(CaromScene) nested = read_clean(
        carom_xml_read,
        "<scene><rope a='circle-7' bx='0' by='3'/><group id='outer' locked='true'/>"
        "<circle id='circle-7' x='0' y='1' r='1' group='outer'/><group id='Carom' group='outer'/>"
        "<circle id='circle-1' x='3' y='1' r='1' group='Carom' hidden='true'>"
        "<property name='tie' type='object' value='rope-1'/></circle>"
        "<emitter x='5' y='5' r='0.5' rate='2'/></scene>");
    const CaromScene *const scenes[] = {machines, nested};
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_autofree char *map = write_text(write_tmx, scenes[i]);
        g_assert_null(strstr(map, "name=\"circle-"));
        g_autoptr(CaromScene) again = read_clean(carom_tmx_read, map);
        assert_same_scenes(again, scenes[i]);
    }
}

#define SLOPE "<object y='10'><polygon points='0,0 10,0 10,-10'/></object>"

static void test_tiles_merge(void)
{
    static const char *const maps[][2] = {
        /* A slope, a full tile, a half tile, and a tile drawn by hand. */
        {TILES(TILE(0, SLOPE) TILE(1, SQUARE) TILE(2, "<object y='5' width='10' height='5'/>")
                   TILE(3, "<object x='0.2' y='5' width='9.9' height='4.8'/>"),
               CSV(4, 1, "1,2,3,4")),
         "<polygon points='0,-10 10,0 20,0 20,-5 40,-5 40,-10'/>"},
        /* A slope beside itself flipped. */
        {TILES(TILE(0, SLOPE), CSV(2, 1, "1,2147483649")), "<polygon points='0,-10 10,0 20,-10'/>"},
        /* A room has an outside and an inside. */
        {TILES(TILE(0, SQUARE), CSV(3, 3, "1,1,1,1,0,1,1,1,1")),
         "<polygon points='0,0 30,0 30,-30 0,-30'/><polygon points='10,-10 10,-20 20,-20 "
         "20,-10'/>"},
        /* A shared corner joins nothing. */
        {TILES(TILE(0, SQUARE), CSV(2, 2, "1,0,0,1")),
         "<polygon points='0,0 10,0 10,-10 0,-10'/><polygon points='10,-10 20,-10 20,-20 "
         "10,-20'/>"},
        {TILES(TILE(0, "<object width='10'/>"), CSV(3, 1, "1,1,1")),
         "<polyline points='0,0 30,0'/>"},
        /* Ice stays apart from stone, and each brick from the next. */
        {TILES(TILE(0, SQUARE) TILE(1, "<object width='10' height='10'><properties><property "
                                       "name='friction' value='0'/></properties></object>"),
               CSV(3, 1, "1,2,2")),
         "<polygon points='0,0 10,0 10,-10 0,-10'/><polygon points='10,0 30,0 30,-10 10,-10' "
         "friction='0'/>"},
        {TILES(TILE(0, "<object width='10' height='10'><properties><property name='hits' "
                       "type='int' value='1'/></properties></object>"),
               CSV(2, 1, "1,1")),
         "<polygon points='0,0 10,0 10,-10 0,-10' hits='1'/><polygon points='10,0 20,0 20,-10 "
         "10,-10' hits='1'/>"},
        {TILES(TILE(0, "<object width='4' height='4'><ellipse/></object>"),
               CSV(2, 1, "0,1073741825")),
         "<fixed-circle x='12' y='-8' r='2'/>"},
        /* A class makes a shape of a tile that has none. */
        {TILES("", "<layer class='polygon' width='2' height='1'><data><tile gid='1'/><tile "
                   "gid='2'/></data></layer>"),
         "<polygon points='0,0 20,0 20,-10 0,-10'/>"},
        {TILES("", "<objectgroup><object gid='1' type='box' x='5' y='20' width='4' "
                   "height='2'/></objectgroup>"),
         "<box x='7' y='-19' width='4' height='2'/>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++)
        assert_map_gives(carom_tmx_read, maps[i][0], maps[i][1]);
}

static int get_winding(const CaromVec *points, size_t count, CaromVec probe)
{
    int winding = 0;
    for (size_t i = 0; i < count; i++) {
        CaromVec a = vec_sub(points[i], probe), b = vec_sub(points[(i + 1) % count], probe);
        if ((a.y > 0) != (b.y > 0) && (vec_cross(a, b) > 0) == (b.y > 0))
            winding += b.y > 0 ? 1 : -1;
    }
    return winding;
}

typedef struct {
    CaromVec points[100];
    int windings[100];
} Probes;

static void add_windings(const CaromVec *points, size_t count, bool closed, void *data)
{
    Probes *probes = data;
    g_assert_true(closed);
    for (size_t i = 0; i < G_N_ELEMENTS(probes->points); i++)
        probes->windings[i] += get_winding(points, count, probes->points[i]);
}

/* Corners on a coarse grid give shared edges, shared vertices and crossings in plenty. */
static void test_union_covers_each_point_once(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int trial = 0; trial < 200; trial++) {
        int64_t steps = 1000000;
        CaromPolygonUnion *shapes = carom_polygon_union_new(10, &steps);
        Probes probes = {0};
        bool is_covered[G_N_ELEMENTS(probes.points)] = {false};
        for (size_t i = 0; i < G_N_ELEMENTS(probes.points); i++)
            probes.points[i] =
                vec(g_rand_double_range(random, 0, 25), g_rand_double_range(random, 0, 25));
        for (int count = 0; count < 6; count++) {
            CaromVec corners[3];
            for (size_t i = 0; i < 3; i++)
                corners[i] =
                    vec(5 * g_rand_int_range(random, 0, 6), 5 * g_rand_int_range(random, 0, 6));
            g_assert_true(carom_polygon_union_add(shapes, corners, 3, true));
            for (size_t i = 0; i < G_N_ELEMENTS(probes.points); i++)
                is_covered[i] = is_covered[i] || get_winding(corners, 3, probes.points[i]) != 0;
        }
        g_assert_true(carom_polygon_union_finish(shapes, add_windings, &probes));
        carom_polygon_union_free(shapes);
        for (size_t i = 0; i < G_N_ELEMENTS(probes.points); i++)
            g_assert_cmpint(probes.windings[i], ==, is_covered[i]);
    }
}

#define BESIDE_A_WALL(text) LAYER(SQUARE text)
#define BEFORE_A_WALL(layer) TILES(TILE(0, SQUARE), layer CSV(1, 1, "1"))

static void test_tmx_messages(void)
{
    const Complaint errors[] = {
        {"<scene/>", 1, "not a Tiled map"},
        {LAYER("<object x='a'/>"), 2, "x=\"a\""},
        {"<map>\n<properties><property name='pixels-per-metre' value='0'/></properties></map>", 2,
         "above 0"},
    };
    assert_complaints(carom_tmx_read, CAROM_ERROR, errors, G_N_ELEMENTS(errors));
    const Complaint warnings[] = {
        {"<map>\n<layer><data>1</data></layer></map>", 1, "has a collision shape"},
        {"<map/>", 1, "no objects and no tiles"},
        {LAYER("<object type='rope'><polyline points='0,0 1,1'/></object>"), 2,
         "a joint only with"},
        {"<map><objectgroup>\n<object width='1' height='1'/></objectgroup></map>", 2, "100"},
        {BESIDE_A_WALL("<object><point/></object>"), 2, "<point>"},
        {BESIDE_A_WALL("<object gid='1'/>"), 2, "tile object"},
        {BESIDE_A_WALL("<object template='a.tx'/>"), 2, "template \"a.tx\""},
        {BESIDE_A_WALL("<object x='2e9' width='1' height='1'/>"), 2, "1e9"},
        {BESIDE_A_WALL("<object type='weld'><properties><property name='a' type='object' "
                       "value='9'/></properties></object>"),
         2, "names no body"},
        {LAYER("<object type='circle' width='1' height='1'>\n</object>"), 2, "becomes a circle"},
        {LAYER("<object type='emitter' width='1' height='1'/>"), 2, "read as a wall"},
        {LAYER("<object width='2' height='1'><ellipse/></object>"), 2, "64 sides"},
        {LAYER("<object class='box' width='2' height='1' rotation='10'/>"), 2, "axis-aligned"},
        {LAYER("<object name='a' width='1' height='1'/>\n<object name='a' width='1' height='1'/>"),
         3, "earlier object"},
        {"<map>" SCALE "<layer><data/></layer><objectgroup>" SQUARE "</objectgroup></map>", 1,
         "tile layers are left out"},
        {TILES(TILE(0, SQUARE "<object x='nan' width='1' height='1'/>"), CSV(1, 1, "1")), 2,
         "an object is left out"},
        {BEFORE_A_WALL(CSV(2, 2, "1,1,1")), 2, "count of cells"},
        {BEFORE_A_WALL(CSV(1, 1, "-1")), 2, "a tile's number"},
        {BEFORE_A_WALL("<layer width='1' height='1'><data encoding='base64' "
                       "compression='zstd'>AAAA</data></layer>"),
         2, "damaged"},
        {BEFORE_A_WALL(CSV(100000, 100000, "1")), 2, "limit of 20 million"},
    };
    assert_complaints(carom_tmx_read, CAROM_WARNING, warnings, G_N_ELEMENTS(warnings));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tmx/round-trip", test_tmx_round_trip);
    g_test_add_func("/tmx/reserved-names", test_tmx_keeps_properties_with_reserved_names);
    g_test_add_func("/tmx/older-use-of-a-new-name", test_tmx_keeps_an_older_use_of_a_new_name);
    g_test_add_func("/tmx/rotation", test_tmx_turns_only_a_box_that_rotates);
    g_test_add_func("/tmx/names-of-joints", test_tmx_does_not_reserve_the_names_of_joints);
    g_test_add_func("/tmx/groups-offsets-and-rotation", test_tmx_groups_offsets_and_rotation);
    g_test_add_func("/tmx/messages", test_tmx_messages);
    g_test_add_func("/tmx/odd-maps", test_odd_maps);
    g_test_add_func("/tmx/json-reads-as-xml", test_json_reads_as_xml);
    g_test_add_func("/tmx/hints", test_hints);
    g_test_add_func("/tmx/maps-survive-an-export", test_maps_survive_an_export);
    g_test_add_func("/tmx/joints-and-groups", test_exports_carry_joints_groups_and_unnamed_objects);
    g_test_add_func("/tmx/tiles-merge", test_tiles_merge);
    g_test_add_func("/tmx/union-covers-each-point-once", test_union_covers_each_point_once);
    return g_test_run();
}
