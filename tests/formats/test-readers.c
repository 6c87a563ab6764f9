/* What the JSON and JavaScript readers accept, and what every reader says of the rest. */
#include "formats/js.h"
#include "formats/json.h"
#include "formats/tmx.h"
#include "scene-support.h"
#include "scene/io/xml.h"

#include <string.h>

#define OBJECTS(text) "{\"objects\": [\n" text "]}"
#define CIRCLES(text) "const circleArray = [\n" text "];"

static void test_json_loses_nothing(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < 100; i++) {
        g_autoptr(CaromScene) scene = make_random_scene(random);
        g_autofree char *text = write_text(carom_json_write, scene);
        g_assert_null(strchr(text, '<'));
        g_autofree char *page = g_strconcat(
            "<p>\n<script type=\"application/json\" id=\"carom-scene\">", text, "</script>", NULL);
        g_autoptr(CaromScene) from_json = read_clean(carom_json_read, text);
        g_autoptr(CaromScene) from_page = read_clean(carom_js_read, page);
        assert_same_scenes(from_json, scene);
        assert_same_scenes(from_page, scene);
    }
}

static void test_json_by_hand(void)
{
    g_autoptr(CaromScene) scene =
        read_clean(carom_json_read, "{objects: [{\"X\": \"1,5\", \"id\": \"\\ud83c\\udfb1\\/\", "
                                    "\"y\": -2, \"r\": 1, \"mass\": null, // hi\n"
                                    "\"properties\": [{\"value\": -5, \"name\": \"a\"}], \"kind\": "
                                    "\"circle\"},], \"version\": 1}");
    assert_scene_is(scene, "<scene><circle id='\U0001f3b1/' x='1.5' y='-2' r='1'>"
                           "<property name='a' value='-5'/></circle></scene>");
    g_autoptr(CaromScene) quoted = read_clean(
        carom_json_read, OBJECTS("{kind: ' Polyline ', points: [['0', '-1'], [2, '3,5']]}"));
    assert_scene_is(quoted, "<scene><polyline points='0,-1 2,3.5'/></scene>");
}

static void test_json_messages(void)
{
    g_autofree char *brackets = g_strnfill(300, '[');
    g_autofree char *deep = g_strconcat("{\"a\":\n", brackets, NULL);
    const Complaint errors[] = {
        {"{\"name\": \"a package\"}", 1, "not a Carom scene"},
        {"{\"version\": 99}", 1, "newer"},
        {deep, 2, "limit of 256"},
        {OBJECTS("") "\n}", 3, "nothing after"},
        {"{\"objects\": [\n", 2, "the text ends"},
        {OBJECTS("{\"x\": 1}"), 2, "\"kind\""},
        {OBJECTS("{\"kind\": \"circle\", \"x\": 0,\n\"y\": NaN}"), 3, "'NaN'"},
        {OBJECTS("{\"kind\": \"circle\", \"x\": 0,\n\"r\": -1}"), 3, "r=\"-1\""},
        {OBJECTS("{\"kind\": \"circle\", \"note\": 0\n\"vx\": 1}"), 3, "','"},
        {OBJECTS("{\"kind\": \"polyline\", \"points\": [0, 1]}"), 2, "[x, y]"},
        {"{\"name\": \"\\u0000\"}", 1, "escapes"},
        {"{\n\"name\": \"\\u0007\", \"objects\": []}", 2, "U+0007"},
    };
    assert_complaints(carom_json_read, CAROM_ERROR, errors, G_N_ELEMENTS(errors));
    const Complaint warnings[] = {
        {OBJECTS("{\"kind\": \"cirle\", \"x\": [1, {}]}"), 2, "name is \"circle\""},
        {"{\"objects\": [],\n\"world\": {\"gravityY\": {\"a\": 1}}}", 2, "name is \"gravity-y\""},
    };
    assert_complaints(carom_json_read, CAROM_WARNING, warnings, G_N_ELEMENTS(warnings));
}

static void test_json_joints_by_hand(void)
{
    g_autoptr(CaromScene) scene = read_clean(
        carom_json_read, "{\"objects\": [{\"kind\": \"slider\", \"a\": 7, \"b\": null, \"key\": 1},"
                         "{\"kind\": \"circle\", \"id\": 7, \"x\": 0, \"y\": 0, \"r\": 1}]}");
    assert_scene_is(scene,
                    "<scene><slider a='7' key='1'/><circle id='7' x='0' y='0' r='1'/></scene>");
    static const Complaint errors[] = {
        {"{\"objects\": [{\"kind\": \"weld\",\n\"a\": \"nut\"}\n]}", 2, "\"nut\" names no object"},
        {"{\"objects\": [\n{\"kind\": \"moving-polygon\", \"points\": [[0,0], [1,1], [1,0], "
         "[0,1]]}]}",
         2, "crosses"},
    };
    assert_complaints(carom_json_read, CAROM_ERROR, errors, G_N_ELEMENTS(errors));
}

static void test_js_in_a_page(void)
{
    g_autoptr(CaromScene) scene = read_sample(carom_js_read, "by-hand.html");
    assert_scene_is(
        scene, "<scene><circle x='80' y='80' r='30' mass='2827.4333882308138' vx='90' vy='30'/>"
               "<circle x='-40' y='-80' r='40' mass='5026.548245743669' vx='90' vy='-30'/>"
               "<circle x='0' y='80' r='10'/><fixed-circle x='0' y='0' r='200'/>"
               "<polygon points='140,10 90,40 60,-10 110,-40'/>"
               "<polyline points='-90,60 -150,0 -90,-60'/></scene>");
}

static void test_js_spellings(void)
{
    static const char *const forms[] = {
        "export const circleArray = [{cx: 1, cy: 2, r: 3}]",
        "let circleArray = []; function init() { circleArray = [{cx: 1, cy: 2, r: 3}]; }",
        "window.circleArray=[{cx:7%3,cy:2**3**0,r:Math.max(1,2,Math.sqrt(9))}]",
        "module.exports = {circleArray: [{CX: '1', cy: 8/2/2, r: 6-2-1}], other: 1};",
        "const scene = {\"circleArray\": [{cx: 1, cy: 2, r: 3}], note: 'circleArray'};",
        "const r = 3\nfunction f() { const r = 4; }\nconst circleArray = [{cx: 1, cy: 2, r}]",
        "const\u00a0circleArray = [{cx: - -1, cy: Math.round(1.5), r: Math.pow(3, 1)}];",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(CaromScene) scene = read_clean(carom_js_read, forms[i]);
        assert_scene_is(scene, "<scene><circle x='1' y='2' r='3'/></scene>");
    }
}

static void test_js_messages(void)
{
    g_autofree char *brackets = g_strnfill(300, '(');
    g_autofree char *deep = g_strconcat("circleArray = [{\ncx: ", brackets, NULL);
    const Complaint errors[] = {
        {"let a = 1;", 1, "found no circleArray"},
        {deep, 2, "limit of 256"},
        {CIRCLES("{cx: Math.random(), cy: 0, r: 1}"), 2, "'random'"},
        {"<p>\n<script\n>" CIRCLES("{cx: width / 2, cy: 0, r: 1}") "</script>", 4, "'width'"},
        {"let R = 1; R *= 2;" CIRCLES("{cx: 0, cy: 0, r: R}"), 2, "'R'"},
        {"let R = 1; ++R;" CIRCLES("{cx: 0, cy: 0, r: R}"), 2, "'R'"},
        {"const R = 1 ? 2 : 3;" CIRCLES("{cx: 0, cy: 0, r: R}"), 2, "'R'"},
        {CIRCLES("{cx: 010, cy: 0, r: 1}"), 2, "'010'"},
        {CIRCLES("{cx: 1 / 0, cy: 0, r: 1}"), 2, "Infinity"},
        {CIRCLES("{cx: 1,5, cy: 0, r: 1}"), 2, "a key"},
        {CIRCLES("{cy: 0,\nr: 1}"), 2, "\"cx\""},
        {CIRCLES("{cx: 0, cy: 0, r: 1}\n{cx: 0, cy: 0, r: 1}"), 3, "',' or ']'"},
        {CIRCLES("...others"), 2, "runs no code"},
        {CIRCLES("{cx: 0, cy: 0, r: 1}") "\ncircleArray = []", 3, "set again"},
        {"function f() {\ncircleArray = make(); }", 2, "not written out"},
        {"const circleArray =\nmakeBalls();", 2, "'makeBalls'"},
        {"const circleArray = []\n.concat(more);", 2, "runs no code"},
        {"fixedPolygonArray = [\n{x: [0, 1], y: [0]}]", 2, "x has 2 numbers but y has 1"},
        {"circleArray = [];\n/* fixedCircleArray = []", 2, "never closed"},
    };
    assert_complaints(carom_js_read, CAROM_ERROR, errors, G_N_ELEMENTS(errors));
    const Complaint warnings[] = {
        {CIRCLES("{cx: 0, cy: 0, r: 1, mass: f(1, 2)}"), 2, "name is \"m\""},
        {CIRCLES("{cx: 0, cy: 0, r: 1, color: 'red'}"), 2, "color is ignored"},
        {CIRCLES("") "\ncircleArray[0].vx = 1;", 3, "runs no code"},
        {"function World(a) { this.circleArray = a; }" CIRCLES(""), 1, "runs no code"},
        {CIRCLES("") "\nfor (;;) circleArray.push({cx: 0, cy: 0, r: 1});", 3, "runs no code"},
    };
    assert_complaints(carom_js_read, CAROM_WARNING, warnings, G_N_ELEMENTS(warnings));
}

/* Each prefix gets a block of its own size, so that a sanitizer sees any read past its end. */
static void assert_prefixes_are_handled(CaromSceneReader reader, const char *text)
{
    for (size_t size = 0; text[size]; size++) {
        g_autofree char *prefix = g_memdup2(text, size);
        g_auto(CaromReport) report = {0};
        g_autoptr(CaromScene) scene = reader(prefix, size, &report);
        g_assert_true(!scene != !carom_report_get_error(&report));
    }
}

static void test_truncated_files(void)
{
    static const struct {
        CaromSceneReader reader;
        const char *name;
    } samples[] = {{carom_xml_read, "version-1.xml"},
                   {carom_json_read, "version-1.json"},
                   {carom_js_read, "by-hand.html"},
                   {carom_tmx_read, "drawn.tmx"}};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *text = load_sample(samples[i].name);
        assert_prefixes_are_handled(samples[i].reader, text);
    }
}

static void test_json_and_js_are_utf8(void)
{
    static const struct {
        CaromSceneReader reader;
        const char *text;
    } files[] = {
        {carom_json_read, OBJECTS("{kind: 'circle', id: 'bola-ñ', x: 0, y: 0, r: 1}")},
        {carom_js_read, CIRCLES("{id: 'bola-ñ', cx: 0, cy: 0, r: 1}")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *marked = g_strconcat("\ufeff", files[i].text, NULL);
        g_autoptr(CaromScene) scene = read_clean(files[i].reader, marked);
        g_assert_nonnull(carom_scene_find_id(scene, "bola-ñ"));

        g_autofree char *stray = g_strconcat(files[i].text, "\n// caf\xe9", NULL);
        const Complaint errors[] = {{stray, 3, "save it as UTF-8"},
                                    {"\xff\xfe{", 1, "save it as UTF-8"}};
        assert_complaints(files[i].reader, CAROM_ERROR, errors, G_N_ELEMENTS(errors));
    }
}

static void test_json_as_people_type_it(void)
{
    g_autoptr(CaromScene) line = read_sample(carom_json_read, "odd/json-point-trailing-comma.json");
    assert_scene_is(line, "<scene><polyline points='0,0 1,0'/></scene>");

    g_autofree char *text = load_sample("odd/json-windows-path.json");
    g_auto(CaromReport) report = {0};
    g_autoptr(CaromScene) scene = carom_json_read(text, strlen(text), &report);
    g_assert_cmpstr(carom_scene_get_objects(scene)[0]->customs[0].value, ==,
                    "art\\sprites\\toad.png");
    g_assert_nonnull(strstr(report.messages[0].text, "backslash"));
}

static void test_other_namespaces_set_nothing(void)
{
    g_autofree char *sample = load_sample("odd/xml-foreign-attribute.xml");
    const char *const texts[] = {
        sample,
        "<scene><circle x='0' y='0' r='1' ed:mass='99'/></scene>",
        "<scene xmlns:ed='urn:e'><circle ed:x='5' x='0' y='0' r='1'/></scene>",
        "<scene xmlns:ed='urn:e'><circle x='0' y='0' r='1'/><ed:box x='0'/></scene>",
        ("<c:scene xmlns:c='urn:c' xmlns:ed='urn:e'><circle c:x='0' y='0' r='1' "
         "ed:y='1'/></c:scene>"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(CaromReport) report = {0};
        g_autoptr(CaromScene) scene = carom_xml_read(texts[i], strlen(texts[i]), &report);
        assert_scene_is(scene, "<scene><circle x='0' y='0' r='1'/></scene>");
        g_assert_cmpuint(report.count, ==, 1);
        g_assert_nonnull(strstr(report.messages[0].text, "\"ed:"));
    }
}

static void test_slips_in_xml_get_plain_words(void)
{
    g_autofree char *sample = load_sample("odd/xml-bare-ampersand.xml");
    const Complaint errors[] = {
        {sample, 1, "an & must be written as &amp;"},
        {"<scene>\n<description>R&D</description></scene>", 2, "&amp;"},
        {"<scene name='a&nbsp;b'/>", 1, "write the character itself"},
        {"<scene><description>1 < 2</description></scene>", 1, "&lt;"},
        {"<scene name='1 < 2'/>", 1, "&lt;"},
        {"<scene name=“a”/>", 1, "straight quotes"},
    };
    assert_complaints(carom_xml_read, CAROM_ERROR, errors, G_N_ELEMENTS(errors));
}

static void test_repeated_warnings_are_folded(void)
{
    g_autoptr(GString) text = g_string_new("<scene>");
    for (int i = 0; i < 500; i++)
        g_string_append(text, "\n<star/>");
    g_string_append(text, "<moon/></scene>");
    g_auto(CaromReport) report = {0};
    g_autoptr(CaromScene) scene = carom_xml_read(text->str, text->len, &report);
    g_assert_nonnull(scene);
    g_assert_cmpuint(report.count, ==, 2);
    g_assert_cmpuint(report.messages[0].line, ==, 2);
    g_assert_true(g_str_has_suffix(report.messages[0].text, " (500 times, up to line 501)"));
    g_assert_nonnull(strstr(report.messages[1].text, "moon"));
}

static void test_foreign_formats_are_named(void)
{
    g_autofree char *map = load_sample("odd/tmx-as-json.tmj");
    const Complaint everywhere[] = {
        {map, 1, "but a Tiled map in JSON: end its name in .tmj"},
        {"<?xml version='1.0'?><!-- <scene> -->\n<s:svg xmlns:s='urn:s'/>", 1, "an SVG drawing"},
        {"<tileset/>", 1, "a Tiled tileset"},
        {"\x89PNG\r\n", 1, "a PNG picture"},
        {"[gd_scene format=2]", 1, "a Godot scene"},
    };
    const CaromSceneReader readers[] = {carom_xml_read, carom_json_read, carom_js_read,
                                        carom_tmx_read};
    for (size_t i = 0; i < G_N_ELEMENTS(readers); i++)
        assert_complaints(readers[i], CAROM_ERROR, everywhere, G_N_ELEMENTS(everywhere));
    assert_complaints(carom_xml_read, CAROM_ERROR, &(Complaint){OBJECTS(""), 1, "in .json"}, 1);
    assert_complaints(carom_json_read, CAROM_ERROR, &(Complaint){"<scene/>", 1, "in .xml"}, 1);
}

static void test_released_files_stay_readable(void)
{
    static const struct {
        CaromSceneReader reader;
        const char *name, *twin;
    } samples[] = {{carom_json_read, "version-1.json", "version-1.xml"},
                   {carom_tmx_read, "version-1.tmx", "version-1.xml"},
                   {carom_json_read, "version-2.json", "version-2.xml"},
                   {carom_tmx_read, "version-2.tmx", "version-2.xml"},
                   {carom_json_read, "version-2-machines.json", "version-2-machines.xml"},
                   {carom_json_read, "version-3.json", "version-3.xml"}};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(CaromScene) scene = read_sample(samples[i].reader, samples[i].name);
        g_autoptr(CaromScene) wanted = read_sample(carom_xml_read, samples[i].twin);
        assert_same_scenes(scene, wanted);
    }
}

static void test_the_sample_of_version_3_keeps_its_bytes(void)
{
    g_autofree char *frozen = load_sample("version-3.xml");
    g_autoptr(CaromScene) scene = read_clean(carom_xml_read, frozen);
    g_autofree char *saved = write_text(carom_xml_write, scene);
    g_assert_cmpstr(saved, ==, frozen);
}

/* A scene that uses nothing new keeps its bytes, and so its version. */
static void test_json_has_the_oldest_version_that_fits(void)
{
    static const char *const names[] = {"version-1.json", "version-2.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *frozen = load_sample(names[i]);
        g_autoptr(CaromScene) scene = read_clean(carom_json_read, frozen);
        g_autofree char *text = write_text(carom_json_write, scene);
        g_assert_true(i == 0 ? g_str_equal(text, frozen)
                             : g_str_has_prefix(text, "{\n  \"version\": 2,"));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json/loses-nothing", test_json_loses_nothing);
    g_test_add_func("/json/by-hand", test_json_by_hand);
    g_test_add_func("/json/messages", test_json_messages);
    g_test_add_func("/json/joints-by-hand", test_json_joints_by_hand);
    g_test_add_func("/js/in-a-page", test_js_in_a_page);
    g_test_add_func("/js/spellings", test_js_spellings);
    g_test_add_func("/js/messages", test_js_messages);
    g_test_add_func("/json/oldest-version-that-fits", test_json_has_the_oldest_version_that_fits);
    g_test_add_func("/readers/released-files-stay-readable", test_released_files_stay_readable);
    g_test_add_func("/readers/version-3-keeps-its-bytes",
                    test_the_sample_of_version_3_keeps_its_bytes);
    g_test_add_func("/readers/json-and-js-are-utf8", test_json_and_js_are_utf8);
    g_test_add_func("/readers/truncated-files", test_truncated_files);
    g_test_add_func("/json/as-people-type-it", test_json_as_people_type_it);
    g_test_add_func("/readers/other-namespaces", test_other_namespaces_set_nothing);
    g_test_add_func("/readers/slips-in-xml", test_slips_in_xml_get_plain_words);
    g_test_add_func("/readers/repeated-warnings", test_repeated_warnings_are_folded);
    g_test_add_func("/readers/foreign-formats", test_foreign_formats_are_named);
    return g_test_run();
}
