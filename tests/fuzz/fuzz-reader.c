/* Whatever the bytes, a reader gives an error, or a scene that the engine and every writer take and
 * that the lossless formats bring back unchanged. The build names the reader as FUZZED_READER. */
#include "formats/js.h"
#include "formats/json.h"
#include "formats/svg.h"
#include "formats/tmx.h"
#include "scene-support.h"
#include "scene/io/xml.h"
#include "scene/overlaps.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void check_round_trip(const CaromScene *scene, SceneWriter writer, CaromSceneReader reader)
{
    g_autofree char *text = write_text(writer, scene);
    g_autoptr(CaromScene) again = read_clean(reader, text);
    assert_same_scenes(scene, again);
}

static bool write_lossy_formats(const CaromScene *scene, FILE *stream)
{
    carom_tmx_write(scene, 0, stream, NULL);
    return carom_js_write(scene, true, stream, NULL);
}

static bool check_overlap(const CaromObject *body, const CaromObject *other, void *data)
{
    g_assert_true(carom_object_is_body(body) && body != other);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_auto(CaromReport) report = {0};
    g_autoptr(CaromScene) scene = FUZZED_READER((const char *)bytes, size, &report);
    g_assert_true(!scene != !carom_report_get_error(&report));
    for (size_t i = 0; i < report.count; i++)
        g_assert_true(g_utf8_validate(report.messages[i].text, -1, NULL));
    if (scene) {
        check_round_trip(scene, carom_xml_write, carom_xml_read);
        check_round_trip(scene, carom_json_write, carom_json_read);
        g_free(write_text(write_lossy_formats, scene));
        g_assert_true(carom_scene_find_overlaps(scene, check_overlap, NULL));
        assert_builds_a_world(scene);
    }
    return 0;
}
