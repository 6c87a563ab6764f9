/* Reads, writes, compares and makes up scenes for the tests. */
#include "scene-support.h"

#include "scene/carom-scene.h"
#include "scene/graph.h"
#include "scene/io/xml.h"
#include "scene/links.h"
#include "scene/parameter.h"
#include "scene/value.h"

#include <string.h>

#define POINT_COUNT 4

CaromScene *read_clean(CaromSceneReader reader, const char *text)
{
    g_auto(CaromReport) report = {0};
    CaromScene *scene = reader(text, strlen(text), &report);
    for (size_t i = 0; i < report.count; i++)
        if (report.messages[i].severity != CAROM_NOTICE)
            g_error("line %zu: %s, in: %s", report.messages[i].line, report.messages[i].text, text);
    g_assert_nonnull(scene);
    return scene;
}

char *write_text(SceneWriter writer, const CaromScene *scene)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    g_assert_true(writer(scene, stream));
    fclose(stream);
    return text;
}

CaromScene *read_sample(CaromSceneReader reader, const char *name)
{
    g_autofree char *text = load_sample(name);
    return read_clean(reader, text);
}

char *load_sample(const char *name)
{
    g_autofree char *path =
        g_build_filename(g_getenv("CAROM_SOURCE_DIR"), "tests", "formats", "samples", name, NULL);
    char *text;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

void assert_same_scenes(const CaromScene *a, const CaromScene *b)
{
    g_autofree char *a_text = write_text(carom_xml_write, a);
    g_autofree char *b_text = write_text(carom_xml_write, b);
    g_assert_cmpstr(a_text, ==, b_text);
    for (size_t i = 0; i < carom_scene_get_count(a); i++)
        g_assert_true(
            carom_object_equal(carom_scene_get_objects(a)[i], carom_scene_get_objects(b)[i]));
}

void assert_scene_is(const CaromScene *scene, const char *xml)
{
    g_autoptr(CaromScene) wanted = read_clean(carom_xml_read, xml);
    assert_same_scenes(scene, wanted);
}

void assert_builds_a_world(const CaromScene *scene)
{
    CaromWorld *world = NULL;
    g_assert_cmpint(carom_scene_build_world(scene, &world, NULL), ==, CAROM_OK);
    carom_world_free(world);
}

void assert_complaints(CaromSceneReader reader, CaromSeverity severity, const Complaint *complaints,
                       size_t count)
{
    for (const Complaint *wanted = complaints; wanted < complaints + count; wanted++) {
        g_auto(CaromReport) report = {0};
        g_autoptr(CaromScene) scene = reader(wanted->text, strlen(wanted->text), &report);
        const CaromMessage *last = report.count > 0 ? &report.messages[report.count - 1] : NULL;
        if (!last || last->severity != severity || last->line != wanted->line ||
            !strstr(last->text, wanted->words) || !scene != (severity == CAROM_ERROR))
            g_test_fail_printf("wanted %zu: %s; got %zu: %s", wanted->line, wanted->words,
                               last ? last->line : 0, last ? last->text : "nothing");
    }
}

static const char *pick_text(GRand *random)
{
    static const char *const texts[] = {"",       " padded ",     "a\tb\r\nc\n", "<&>\"'\\",
                                        "]]>-->", "</script>",    "=1+1",        "é世\U0001f3b1",
                                        "&amp;",  "\u2028 ${x}`", "%s%n"};
    return texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))];
}

static double pick_number(GRand *random)
{
    return g_rand_double_range(random, -1, 1) * pow(10, g_rand_int_range(random, -8, 10));
}

static void pick_value(GRand *random, const CaromProperty *property, void *owner)
{
    char reason[CAROM_REASON_SIZE];
    double value;
    do
        value = property->type == CAROM_PROPERTY_NUMBER
                    ? pick_number(random)
                    : floor(g_rand_double_range(random, 0, property->max + 1));
    while (!carom_property_check(property, value, reason));
    carom_property_set(property, owner, value);
}

static void pick_reference(GRand *random, const CaromScene *scene, const CaromProperty *row,
                           CaromObject *draft)
{
    const CaromObject *target =
        carom_scene_find(scene, g_rand_int_range(random, 0, (int)draft->key));
    char reason[CAROM_REASON_SIZE];
    if (carom_links_check_target(row, draft, target, reason))
        carom_value_set_reference(row, draft, target->key);
}

static CaromObject pick_draft(GRand *random, const CaromScene *scene, const CaromKindClass *kind,
                              CaromVec points[POINT_COUNT])
{
    CaromObject draft = carom_object_draft(kind);
    draft.key = carom_scene_get_next_key(scene);
    if (kind->role == CAROM_ROLE_SENSOR)
        draft.radius = g_rand_boolean(random);
    /* A value may bring in rows after its own, so the list is made again each time. */
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    for (size_t i = 0; i < carom_object_list_properties(&draft, rows); i++) {
        if (rows[i]->type == CAROM_PROPERTY_REFERENCE)
            pick_reference(random, scene, rows[i], &draft);
        else if (rows[i]->type == CAROM_PROPERTY_TEXT)
            carom_value_set_text(rows[i], &draft,
                                 rows[i]->example ? rows[i]->example : pick_text(random));
        else if (carom_property_is_scalar(rows[i]) && (!rows[i]->unset || g_rand_boolean(random)))
            pick_value(random, rows[i], &draft);
    }
    draft.points = points;
    for (; carom_object_is_path(&draft) && draft.point_count < POINT_COUNT; draft.point_count++) {
        points[draft.point_count].x = pick_number(random);
        points[draft.point_count].y = pick_number(random);
    }
    return draft;
}

static bool has_its_quantities(const CaromObject *graph, const CaromScene *scene)
{
    CaromKey against_of = graph->links[1] ? graph->links[1] : graph->links[0];
    return carom_quantity_applies(graph->graph.quantity,
                                  carom_scene_find(scene, graph->links[0])) &&
           carom_quantity_applies(graph->graph.against, carom_scene_find(scene, against_of));
}

static void add_random_object(GRand *random, CaromScene *scene, const CaromKindClass *kind)
{
    g_autofree char *id =
        g_strdup_printf("%s%u", pick_text(random), carom_scene_get_next_key(scene));
    CaromVec points[POINT_COUNT];
    CaromObject draft;
    char reason[CAROM_REASON_SIZE];
    do {
        draft = pick_draft(random, scene, kind, points);
        draft.id = id;
    } while (!carom_object_check(&draft, reason) ||
             (carom_object_is_graph(&draft) && !has_its_quantities(&draft, scene)) ||
             (carom_object_is_pin(&draft) && !carom_pin_resolve(&draft, scene, &(CaromPin){0})));
    draft.customs = &(CaromCustom){.name = pick_text(random), .value = pick_text(random)};
    draft.custom_count = g_rand_boolean(random);
    const CaromObject *object = carom_object_new(&draft);
    g_assert_true(carom_scene_put(scene, object));
    carom_object_unref(object);
}

CaromScene *make_random_scene(GRand *random)
{
    CaromScene *scene = carom_scene_new();
    CaromSettings settings = *carom_scene_get_settings(scene);
    for (size_t i = 0; i < carom_world_properties.count; i++)
        pick_value(random, &carom_world_properties.rows[i], &settings);
    carom_scene_set_settings(scene, &settings);
    CaromCustom custom = {.name = pick_text(random), .value = pick_text(random)};
    carom_scene_set_info(scene,
                         &(CaromSceneInfo){pick_text(random), pick_text(random), &custom, 1});
    for (size_t i = 0; i < 2 * carom_kind_count; i++)
        add_random_object(random, scene, carom_kinds[i % carom_kind_count]);
    return scene;
}
