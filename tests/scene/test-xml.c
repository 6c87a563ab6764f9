/* The scene file: what it accepts, what it refuses, and that it round-trips. */
#include "scene-support.h"
#include "scene/io/xml.h"

#include <string.h>

#define BALL "<circle id='é' x='1.5' y='0' r='1'/>"
#define CLEAN "<scene><world friction='0.5'/>" BALL "</scene>"
#define BODY "<world friction='0.5'/>" BALL "</scene>"
#define REMEDY "save it as UTF-8"
#define IN_SCENE(text) "<scene>\n" text "</scene>"

static void test_version_1_stays_readable(void)
{
    g_autofree char *text = load_sample("version-1.xml");
    g_autoptr(CaromScene) scene = read_clean(carom_xml_read, text);
    g_assert_cmpstr(carom_scene_get_info(scene)->name, ==, "Café & <bar>");
    const CaromSettings *world = carom_scene_get_settings(scene);
    const CaromObject *ball = carom_scene_find_id(scene, "ball");
    const CaromObject *crate = carom_scene_find_id(scene, "crate");
    const double pairs[][2] = {
        {world->gravity.x, 0.5},
        {world->gravity.y, -9.81},
        {world->restitution, 0.9},
        {world->wall_restitution, 0.6},
        {world->friction, 0.3},
        {world->rolling_resistance, 0.01},
        {world->table_friction, 0.025},
        {world->air_drag, 0.05},
        {ball->motion.position.x, -2},
        {ball->motion.position.y, 3},
        {ball->motion.velocity.x, 1},
        {ball->motion.velocity.y, -0.5},
        {ball->motion.angle, 0.25},
        {ball->motion.spin, -3},
        {ball->radius, 0.2},
        {ball->mass, 1.5},
        {ball->restitution, 1.1},
        {ball->friction, 0},
        {ball->color, 0xe0a030},
        {ball->respawn, true},
        {crate->width, 0.6},
        {crate->height, 0.4},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        g_assert_cmpfloat(pairs[i][0], ==, pairs[i][1]);
    g_assert_cmpint(carom_scene_find_id(scene, "drain")->action, ==, CAROM_SENSOR_REMOVE);
    g_autofree char *saved = write_text(carom_xml_write, scene);
    g_assert_cmpstr(saved, ==, text);
}

static void test_spellings(void)
{
    static const char *const forms[] = {
        "\n \n<?xml version='1.0'?>\r<scene>" BODY,
        "\xef\xbb\xbf<?xml version='1.0' encoding='utf-8'?><scene>" BODY,
        "<?xml version='1.1' encoding='UTF8' standalone='yes'?><scene>" BODY,
        "<!DOCTYPE scene><!-- <box> --><?editor <x>?><scene version='1.0'>" BODY,
        "<!DOCTYPE scene SYSTEM 'scene.dtd'><scene xml:lang='fr'>" BODY,
        "<scene xsi:noNamespaceSchemaLocation='carom-scene.xsd'>" BODY,
        "<scene xmlns:s='http://www.w3.org/2001/XMLSchema-instance' s:schemaLocation='a b'>" BODY,
        "<c:scene xmlns:c='urn:c'><c:world friction='.5'/>" BALL "</c:scene>",
        "<SCENE><Circle ID='&#233;' X='1,5' Y=' 0 ' R='+1'/><World Friction='5E-1'/></SCENE>",
        "<scene><world friction='.5'/><circle id='é' x='1.5' y='0' r='1' mass='Auto'/></scene>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(CaromScene) scene = read_clean(carom_xml_read, forms[i]);
        assert_scene_is(scene, CLEAN);
    }
    g_autoptr(CaromScene) scene = read_clean(
        carom_xml_read, IN_SCENE("<polygon color='#F80' points=',0 0,0,0\n1,0 , 1 1 0,0 0,0'/>"));
    assert_scene_is(scene, IN_SCENE("<polygon color='#ff8800' points='0,0 1,0 1,1'/>"));
}

static void test_encodings(void)
{
    static const char *const forms[][2] = {
        {"UTF-16LE", "\ufeff<?xml version='1.0' encoding='UTF-8'?>" CLEAN},
        {"UTF-16BE", "\ufeff<?xml version='1.0' encoding='UTF-16'?>" CLEAN},
        {"UTF-16LE", "\ufeff" CLEAN},
        {"ISO-8859-1", "<?xml version='1.0' encoding='iso-8859-1'?>" CLEAN},
        {"GB18030", "<?xml version=\"1.0\" encoding = \"GB18030\"?>" CLEAN},
        {"WINDOWS-1252", "<?xml version='1.0' encoding='windows-1252'?>" CLEAN},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        gsize size;
        g_autofree char *bytes =
            g_convert(forms[i][1], -1, forms[i][0], "UTF-8", NULL, &size, NULL);
        g_autoptr(CaromScene) scene = carom_xml_read(bytes, size, NULL);
        g_assert_nonnull(scene);
        assert_scene_is(scene, CLEAN);
    }
}

/* One bad byte must not turn the rest into "bola-Ã±". */
static void test_bad_bytes_get_their_line_and_the_remedy(void)
{
    static const Complaint complaints[] = {
        {IN_SCENE("<circle id='bola-ñ' x='0' y='0' r='1'/>\n<!-- caf\xe9 -->"), 3, REMEDY},
        {IN_SCENE("<circle id='bola-ñ' x='0' y='0' r='1'/>\n<description>\xe9 </description>"), 3,
         REMEDY},
        {"<scene\nname='caf\xe9'/>", 2, REMEDY},
        {"<?xml version='1.0' encoding='UTF-8'?>\n<scene name='\xed\xa0\x80'/>", 2, REMEDY},
        {"<?xml version='1.0' encoding='US-ASCII'?>\n<scene>\n\n" BALL "</scene>", 4, REMEDY},
        {"<?xml version='1.0' encoding='Shift_JIS'?>\n<scene>\n\n\x81 </scene>", 4, REMEDY},
        {"<?xml version='1.0' encoding='UTF-16'?><scene/>", 1, REMEDY},
    };
    assert_complaints(carom_xml_read, CAROM_ERROR, complaints, G_N_ELEMENTS(complaints));
    static const char *const unknown[] = {"UTF-32", "UTF-16LE"};
    for (size_t i = 0; i < G_N_ELEMENTS(unknown); i++) {
        gsize size;
        g_autofree char *bytes = g_convert(CLEAN, -1, unknown[i], "UTF-8", NULL, &size, NULL);
        g_auto(CaromReport) report = {0};
        g_assert_null(carom_xml_read(bytes, size, &report));
        g_assert_nonnull(strstr(carom_report_get_error(&report)->text, REMEDY));
    }
}

static void test_refusals(void)
{
    static const Complaint complaints[] = {
        {" \n", 1, "empty"},
        {"\n\n<scene>\n<circle x='1></scene>", 4, "malformed XML"},
        {"<scene>\r\n\r\n<world>\r\n</scene>", 4, "malformed XML"},
        {"<scene>\n" BALL, 2, "malformed XML"},
        {"<svg/>", 1, "<svg>"},
        {"<scene version='99'/>", 1, "version 99 is newer"},
        {"<?xml version='1.0' encoding='nope'?><scene/>", 1, "nope"},
        {"<!DOCTYPE scene [\n<!ENTITY a 'b'>]><scene/>", 2, "entity declarations"},
        {"<!DOCTYPE scene [<!ENTITY % a 'b'>]><scene/>", 1, "entity declarations"},
        {"<!DOCTYPE scene SYSTEM 'scene.dtd'><scene name='&a;'/>", 1, "Entity 'a'"},
        {IN_SCENE("<circle\nx='0' y='0'\n/>"), 2, "required attribute \"r\""},
        {IN_SCENE("<circle xmlns='urn:a'\nx='0'\nr='0'\ny='0'/>"), 4, "r=\"0\" is out of range"},
        {IN_SCENE("<circle x='0' X='1' y='0' r='1'/>"), 2, "\"x\" twice"},
        {IN_SCENE("<circle x='1,500' y='0' r='1'/>"), 2, "ambiguous"},
        {IN_SCENE("<circle x='0' y='0' r='1' vx='2e9'/>"), 2, "1e9"},
        {IN_SCENE("<circle x='0' y='0' r='1' mass='0'/>"), 2, "mass=\"0\""},
        {IN_SCENE("<circle x='0' y='0' r='1' friction='-1'/>"), 2, "friction=\"-1\""},
        {IN_SCENE("<circle x='0' y='0' r='1' color='red'/>"), 2, "#rrggbb"},
        {IN_SCENE("<world restitution='1.6'/>"), 2, "from 0 to 1.5"},
        {IN_SCENE(BALL "\n" BALL), 3, "line 2 has it"},
        {IN_SCENE("<polyline points='0,0 1'/>"), 2, "odd count"},
        {IN_SCENE("<polyline points='0,0 1;1'/>"), 2, "\"1;1\""},
        {IN_SCENE("<polyline points='0,0 1,1e10'/>"), 2, "1e9"},
        {IN_SCENE("<polygon points='0,0 1,1 0,0'/>"), 2, "at least 3"},
        {IN_SCENE("<sensor x='0' y='0' width='1'/>"), 2, "either"},
        {IN_SCENE("<sensor x='0' y='0' r='1' action='eat'/>"), 2, "count or remove"},
        {IN_SCENE("<property value='1'/>"), 2, "\"name\""},
    };
    assert_complaints(carom_xml_read, CAROM_ERROR, complaints, G_N_ELEMENTS(complaints));
}

static void test_warnings(void)
{
    static const Complaint complaints[] = {
        {IN_SCENE("<circel x='0'><box/></circel>"), 2, "name is \"circle\""},
        {IN_SCENE("<fixed_circle/>"), 2, "name is \"fixed-circle\""},
        {IN_SCENE("<world gravity_y='1'/>"), 2, "name is \"gravity-y\""},
        {IN_SCENE("<circle x='0' y='0' r='1'\ncolour='#fff'/>"), 3, "name is \"color\""},
        {IN_SCENE("<circle x='0' y='0' r='1' radius='2'/>"), 2, "name is \"r\""},
        {IN_SCENE("<fixed-circle x='0' y='0' r='1' vx='1'/>"), 2, "fixed-circle attribute \"vx\""},
        {IN_SCENE("<world>\n" BALL "</world>"), 3, "closed?"},
        {IN_SCENE("\nstray\n\n"), 3, "text outside"},
        {"<scene gravity-y='-1'/>", 1, "belongs in <world>"},
    };
    assert_complaints(carom_xml_read, CAROM_WARNING, complaints, G_N_ELEMENTS(complaints));
    assert_complaints(carom_xml_read, CAROM_NOTICE,
                      &(Complaint){IN_SCENE("<!-- a -->\n<!-- b -->"), 2, "comments"}, 1);
}

static void test_limits_and_far_lines(void)
{
    g_autoptr(GString) deep = g_string_new("<scene>");
    g_autoptr(GString) wide = g_string_new("<scene>\n<world");
    g_autoptr(GString) spaces = g_string_new("<scene>");
    for (int i = 0; i < 300; i++) {
        g_string_append(spaces, "<a xmlns:b='c' xmlns:d='e'>");
        g_string_append(deep, "<a>");
        g_string_append_printf(wide, " a%d=''", i);
    }
    g_autoptr(GString) varied = g_string_new("<scene>");
    g_autoptr(GString) endless = g_string_new("<scene>\n<world");
    for (int i = 0; i < 20000; i++) {
        g_string_append_printf(varied, "<a%d/>", i);
        g_string_append_printf(endless, " p%d:a%d=''", i / 150, i % 150);
    }
    g_string_append(wide, "/></scene>");
    g_autofree char *blank = g_strnfill(70000, '\n');
    g_autofree char *far = g_strconcat("<scene>", blank, "<box/></scene>", NULL);
    const Complaint complaints[] = {
        {deep->str, 1, "limit of 256"},       {wide->str, 2, "limit of 256"},
        {endless->str, 2, "more attributes"}, {spaces->str, 1, "namespaces"},
        {varied->str, 1, "different names"},  {far, 70001, "\"x\""}};
    assert_complaints(carom_xml_read, CAROM_ERROR, complaints, G_N_ELEMENTS(complaints));
}

static void test_given_ids_win_over_generated_ones(void)
{
    g_autoptr(CaromScene) scene =
        read_clean(carom_xml_read, IN_SCENE("<circle x='0' y='0' r='1'/><circle x='1' y='0' r='1'/>"
                                            "<circle id='circle-1' x='2' y='0' r='1'/>"));
    g_assert_cmpstr(carom_scene_find(scene, 1)->id, ==, "circle-3");
    g_assert_cmpstr(carom_scene_find(scene, 2)->id, ==, "circle-2");
    g_assert_cmpstr(carom_scene_find(scene, 3)->id, ==, "circle-1");
}

static void test_round_trip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 100; i++) {
        g_autoptr(CaromScene) scene = make_random_scene(random);
        g_autofree char *text = write_text(carom_xml_write, scene);
        assert_scene_is(scene, text);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/xml/version-1-stays-readable", test_version_1_stays_readable);
    g_test_add_func("/xml/spellings", test_spellings);
    g_test_add_func("/xml/encodings", test_encodings);
    g_test_add_func("/xml/bad-bytes", test_bad_bytes_get_their_line_and_the_remedy);
    g_test_add_func("/xml/refusals", test_refusals);
    g_test_add_func("/xml/warnings", test_warnings);
    g_test_add_func("/xml/limits-and-far-lines", test_limits_and_far_lines);
    g_test_add_func("/xml/given-ids-win", test_given_ids_win_over_generated_ones);
    g_test_add_func("/xml/round-trip", test_round_trip);
    return g_test_run();
}
