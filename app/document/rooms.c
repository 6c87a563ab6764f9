/* Makes the empty room and the table of balls. */
#include "rooms.h"

#include "fill.h"
#include "scene/kinds/kinds.h"
#include "storing.h"

/* The most of the table that balls cover, and their largest radius as a share of its short side. */
#define TABLE_COVER 0.2
#define TABLE_BALL_SHARE 0.03
/* A ball would cross the short side in so many seconds. */
#define TABLE_CROSSING_TIME 2.0

static void append(CaromScene *scene, CaromObject draft, const char *id)
{
    draft.key = carom_scene_get_next_key(scene);
    draft.id = id;
    const CaromObject *object = carom_object_store(&draft);
    carom_require_memory(carom_scene_put(scene, object));
    carom_object_unref(object);
}

static CaromScene *make_walled(CaromBounds inside, const char *id)
{
    CaromCorners corners = carom_bounds_corners(inside);
    CaromObject walls = carom_object_draft(&carom_polygon_kind);
    walls.points = corners.at;
    walls.point_count = G_N_ELEMENTS(corners.at);
    CaromScene *scene = carom_scene_create();
    append(scene, walls, id);
    return scene;
}

CaromScene *carom_room_make(void)
{
    CaromScene *scene = make_walled(carom_bounds_between(vec(-5, 0), vec(5, 7)), "room");
    CaromSettings settings = carom_settings_default();
    settings.gravity = vec(0, -CAROM_EARTH_GRAVITY);
    settings.restitution = settings.wall_restitution = 0.5;
    settings.friction = 0.3;
    settings.rolling_resistance = 0.01;
    carom_scene_set_settings(scene, &settings);
    return scene;
}

CaromScene *carom_table_make(const CaromTableSettings *settings)
{
    CaromBounds cloth =
        carom_bounds_around(vec(0, 0), vec(settings->width / 2, settings->height / 2));
    double short_side = fmin(settings->width, settings->height);
    double area_each = TABLE_COVER * settings->width * settings->height / MAX(settings->count, 1);
    double radius = fmin(sqrt(area_each / CAROM_PI), TABLE_BALL_SHARE * short_side);
    CaromFillSettings scatter = {
        .pattern = CAROM_FILL_SCATTER,
        .count = settings->count,
        .min_radius = radius,
        .max_radius = radius,
        .speed = short_side / TABLE_CROSSING_TIME,
        .seed = settings->seed,
    };
    g_autoptr(GArray) balls = carom_fill_make(&scatter, cloth, NULL);
    CaromScene *scene = make_walled(cloth, "cushions");
    for (unsigned i = 0; i < balls->len; i++) {
        char id[sizeof "ball-4294967295"];
        g_snprintf(id, sizeof id, "ball-%u", i + 1);
        append(scene, g_array_index(balls, CaromObject, i), id);
    }
    CaromSceneInfo info = {.name = "Table", .description = ""};
    carom_require_memory(carom_scene_set_info(scene, &info));
    return scene;
}
