/* Makes scenes and replays runs for the tests. */
#include "scenes.h"

#include "scene/io/xml.h"

#include <string.h>

CaromScene *scene_new(const char *objects)
{
    g_autofree char *xml = g_strconcat("<scene>", objects, "</scene>", NULL);
    CaromScene *scene = carom_xml_read(xml, strlen(xml), NULL);
    g_assert_nonnull(scene);
    return scene;
}

CaromScene *scene_new_room(int count, const char *world)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) xml = g_string_new(NULL);
    int columns = (int)ceil(sqrt(count));
    double pitch = 0.32, side = pitch * columns;
    for (int i = 0; i < count; i++) {
        int column = i % columns, row = i / columns;
        double vx = g_rand_double_range(random, -1.7, 1.7);
        g_string_append_printf(xml, "<circle x='%g' y='%g' r='0.1' vx='%g' vy='%g'/>",
                               (column + 0.5) * pitch, (row + 0.5) * pitch, vx,
                               g_rand_double_range(random, -1.7, 1.7));
    }
    g_string_append_printf(xml, "<polygon points='0,0 %g,0 %g,%g 0,%g'/><world %s/>", side, side,
                           side, side, world);
    return scene_new(xml->str);
}

CaromScene *scene_new_collision(void)
{
    return scene_new("<circle id='light' x='-3' y='0' r='0.5' vx='2' mass='1'/>"
                     "<circle id='heavy' x='0' y='0' r='0.5' mass='3'/>"
                     "<polygon id='room' points='-4.5,-2 4.5,-2 4.5,2 -4.5,2'/>");
}

CaromChange change_gravity(const CaromScene *scene, double gravity_y)
{
    CaromChange change = {CAROM_CHANGE_SETTINGS, .settings = *carom_scene_get_settings(scene)};
    change.settings.gravity.y = gravity_y;
    return change;
}

void run_add(const CaromRun **run, double time, CaromOrigin origin, CaromChange change)
{
    const CaromRun *longer =
        carom_run_add_edit(*run, &(CaromEdit){time, origin, "edit"}, &change, 1);
    g_assert_nonnull(longer);
    carom_run_unref(*run);
    *run = longer;
}

CaromSim *run_replay(const CaromRun *run, double until, GArray *events)
{
    CaromSim *sim = carom_sim_new(carom_run_get_start(run));
    g_assert_nonnull(sim);
    carom_world_record_events(carom_sim_get_world(sim), events != NULL);
    CaromStatus status = CAROM_UNFINISHED;
    while (status == CAROM_UNFINISHED) {
        status = carom_run_advance(run, sim, until, CAROM_UNLIMITED);
        size_t count = 0;
        const CaromEvent *found = carom_world_get_events(carom_sim_get_world(sim), &count);
        if (events)
            g_array_append_vals(events, found, count);
    }
    g_assert_cmpint(status, ==, CAROM_OK);
    return sim;
}

uint64_t frame_hash(const CaromFrame *frame)
{
    CaromWorld *world = NULL;
    CaromSettings settings = carom_settings_default();
    g_assert_cmpint(carom_world_new(&settings, &world), ==, CAROM_OK);
    for (size_t i = 0; i < frame->body_count; i++) {
        CaromObjectDef def = carom_object_get_def(frame->bodies[i].object);
        def.motion = frame->bodies[i].motion;
        g_assert_cmpint(carom_world_add(world, &def, NULL), ==, CAROM_OK);
    }
    uint64_t hash = carom_world_hash(world);
    carom_world_free(world);
    return hash;
}

void assert_frame_is_exact(const CaromFrame *frame, const CaromRun *run)
{
    g_autoptr(CaromSim) sim = run_replay(run, frame->time, NULL);
    const CaromFrame *expected = carom_sim_make_frame(sim, false);
    g_assert_cmpuint(frame->body_count, ==, expected->body_count);
    g_assert_cmpuint(frame->impacts, ==, expected->impacts);
    for (size_t i = 0; i < frame->body_count; i++)
        g_assert_cmpmem(&frame->bodies[i].motion, sizeof(CaromMotion), &expected->bodies[i].motion,
                        sizeof(CaromMotion));
    carom_frame_unref(expected);
}
