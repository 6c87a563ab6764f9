/* Groups, images and typed custom properties in the scene file. */
#include "scene-support.h"
#include "scene/carom-scene.h"
#include "scene/groups.h"
#include "scene/io/xml.h"

#include <stdlib.h>
#include <string.h>

#define BALL "x='0' y='0' r='1'"
#define WITH(property)                                                                             \
    "<scene><circle " BALL ">\n<property name='p' " property "/></circle></scene>"

static char *rewrite(const char *text)
{
    g_auto(CaromReport) report = {0};
    g_autoptr(CaromScene) scene = carom_xml_read(text, strlen(text), &report);
    g_assert_cmpstr(report.count > 0 ? report.messages[0].text : "", ==, "");
    char *written;
    size_t size;
    FILE *stream = open_memstream(&written, &size);
    g_assert_true(carom_xml_write(scene, stream) && fclose(stream) == 0);
    return written;
}

static void test_members_may_stand_inside_their_group(void)
{
    g_autofree char *nested = rewrite(
        "<scene><group id='outer'><property name='p' value='1'/><group>"
        "<circle id='a' " BALL "><property name='q' value='2'/></circle></group>"
        "<circle id='b' " BALL "/><group id='empty'/></group><circle id='c' " BALL "/></scene>");
    g_autofree char *flat =
        rewrite("<scene><group id='outer'><property name='p' value='1'/></group>"
                "<group id='group-1' group='outer'/>"
                "<circle id='a' group='group-1' " BALL "><property name='q' value='2'/></circle>"
                "<circle id='b' group='outer' " BALL "/><group id='empty' group='outer'/>"
                "<circle id='c' " BALL "/></scene>");
    g_assert_cmpstr(nested, ==, flat);
    g_assert_nonnull(strstr(flat, "<scene version=\"3\">"));
}

static void test_listing_members(void)
{
    static const char text[] =
        "<scene><circle group='inner' " BALL "/><circle " BALL "/>"
        "<group id='inner' group='outer'/><group id='outer' locked='yes'/></scene>";
    g_autoptr(CaromScene) scene = carom_xml_read(text, strlen(text), NULL);
    CaromBuffer keys = {0};
    const CaromKey wanted[] = {1, 3};
    g_assert_true(carom_group_list_members(scene, 4, &keys));
    g_assert_cmpmem(keys.bytes, keys.size, wanted, sizeof wanted);
    carom_buffer_clear(&keys);
    g_assert_true(carom_object_is_locked(carom_scene_find(scene, 1), scene));
    g_assert_false(carom_object_is_locked(carom_scene_find(scene, 2), scene));
}

static void test_typed_values_have_one_spelling(void)
{
    static const char *const cases[][2] = {
        {WITH("type='number' value=' +1,50 '"), "type=\"number\" value=\"1.5\""},
        {WITH("type='Flag' value='Yes'"), "type=\"flag\" value=\"true\""},
        {WITH("type='colour' value='#F80'"), "type=\"color\" value=\"#ff8800\""},
        {WITH("type='object'"), "<scene version=\"3\">"},
        {WITH("type='text' value='1,50'"), "<scene version=\"1\">"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *written = rewrite(cases[i][0]);
        if (!strstr(written, cases[i][1]))
            g_test_fail_printf("%s lacks %s", written, cases[i][1]);
    }
}

static void test_a_program_reads_them(void)
{
    static const char text[] =
        "<scene><group id='art'><image file='art/a.png' x='1' y='2' width='3' "
        "height='4' on='ball'/></group><circle id='ball' " BALL "/></scene>";
    static const char *const wanted[][2] = {{"kind", "image"},     {"group", "art"}, {"on", "ball"},
                                            {"file", "art/a.png"}, {"width", "3"},   {"r", ""}};
    g_autoptr(CaromScene) scene = NULL;
    g_assert_cmpint(carom_scene_load_memory(text, strlen(text), NULL, NULL, &scene), ==, CAROM_OK);
    char value[16];
    for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++) {
        g_assert_cmpuint(carom_scene_get_attribute(scene, 2, wanted[i][0], value, sizeof value), ==,
                         strlen(wanted[i][1]));
        g_assert_cmpstr(value, ==, wanted[i][1]);
    }
    g_assert_cmpuint(carom_scene_get_attribute(scene, 2, "file", NULL, 0), ==, 9);
    g_assert_cmpuint(carom_scene_get_attribute(scene, 4, "kind", value, sizeof value), ==, 0);
}

static void test_complaints(void)
{
    g_autoptr(GString) deep = g_string_new("<scene><group id='0'/>");
    for (int i = 1; i <= CAROM_MAX_GROUP_DEPTH; i++)
        g_string_append_printf(deep, "\n<group id='%d' group='%d'/>", i, i - 1);
    const Complaint errors[] = {
        {g_string_append(deep, "</scene>")->str, CAROM_MAX_GROUP_DEPTH + 1, "limit of 32"},
        {"<scene><group id='c' group='a'/>\n<group id='a' group='b'/>\n"
         "<group id='b' group='a'/></scene>",
         2, "\"a\" would be inside itself"},
        {"<scene>\n<group id='a' group='a'/></scene>", 2, "itself"},
        {"<scene version='3'>\n<circle group='pegs' " BALL "/></scene>", 2,
         "group=\"pegs\" names no object"},
        {"<scene><circle id='a' " BALL "/>\n<group group='a'/></scene>", 2, "not a group"},
        {"<scene><group><group/>\n<property name='p'/></group></scene>", 2, "before its members"},
        {"<scene>\n<image x='0' y='0' width='1' height='1'/></scene>", 2, "\"file\""},
        {"<scene>\n<graph quantity='scor'/></scene>", 2, "nearest known name is \"score\""},
        {WITH("type='number' value='many'"), 2, "p=\"many\""},
        {WITH("type='color' value='red'"), 2, "#rrggbb"},
    };
    assert_complaints(carom_xml_read, CAROM_ERROR, errors, G_N_ELEMENTS(errors));
    const Complaint warnings[] = {
        {WITH("type='object' value='gone'"), 1, "\"gone\""},
        {WITH("type='int' value='1'"), 2, "is read as text"},
    };
    assert_complaints(carom_xml_read, CAROM_WARNING, warnings, G_N_ELEMENTS(warnings));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/groups/members-inside", test_members_may_stand_inside_their_group);
    g_test_add_func("/groups/listing-members", test_listing_members);
    g_test_add_func("/groups/a-program-reads-them", test_a_program_reads_them);
    g_test_add_func("/groups/complaints", test_complaints);
    g_test_add_func("/customs/one-spelling", test_typed_values_have_one_spelling);
    return g_test_run();
}
