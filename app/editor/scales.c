#include "scales.h"

#include "draw/viewport.h"

/* Between these extents, in metres, things fall under real gravity at a pace that can be watched.
 */
#define SMALLEST_EVERYDAY 0.2
#define LARGEST_EVERYDAY 20.0
#define EMPTY_EXTENT 10.0
#define ROUND_GRAVITY 10.0
/* Of the extent, the side of a square with the area of a usual body. */
#define BODY_SHARE 0.05

static double measure_extent(const CaromScene *scene)
{
    CaromBounds bounds = carom_scene_get_bounds(scene);
    CaromVec size = carom_bounds_size(bounds);
    double extent = fmax(size.x, size.y);
    return extent > 0 ? extent : EMPTY_EXTENT;
}

static double choose_pace(double extent)
{
    if (extent > LARGEST_EVERYDAY)
        return carom_round_up(extent / LARGEST_EVERYDAY);
    return extent < SMALLEST_EVERYDAY ? carom_round_up(extent / SMALLEST_EVERYDAY) : 1;
}

CaromScales carom_scales_measure(const CaromScene *scene)
{
    double fastest = 0, log_masses = 0;
    size_t bodies = 0;
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++) {
        if (!carom_kind_is_body(objects[i]->kind))
            continue;
        fastest = fmax(fastest, vec_length(objects[i]->motion.velocity));
        log_masses += log(carom_object_get_mass(objects[i]));
        bodies++;
    }
    double extent = measure_extent(scene), pace = choose_pace(extent);
    double gravity = vec_length(carom_scene_get_settings(scene)->gravity);
    /* Sliders reach twice the scale, so halving keeps one at its end from growing its own range. */
    return (CaromScales){
        .length = carom_round_up(extent),
        .speed = carom_round_up(fmax(fmax(fastest, sqrt(gravity * extent)), extent) / 2),
        .acceleration = carom_round_up(fmax(pace * ROUND_GRAVITY, gravity / 2)),
        .mass = carom_round_up(bodies ? exp(log_masses / bodies) : pow(BODY_SHARE * extent, 2)),
        .pace = pace,
    };
}

bool carom_scales_equal(const CaromScales *a, const CaromScales *b)
{
    return a->length == b->length && a->speed == b->speed && a->acceleration == b->acceleration &&
           a->mass == b->mass && a->pace == b->pace;
}
