/* Measures typical lengths, speeds, accelerations and masses of a scene. */
#include "scales.h"

#include "viewport.h"

/* Between these extents, in metres, real gravity gives motion that is easy to watch. */
#define MIN_EVERYDAY_EXTENT 0.2
#define MAX_EVERYDAY_EXTENT 20.0
#define EMPTY_EXTENT 10.0
#define ROUND_GRAVITY 10.0
/* The side of a typical body, as a fraction of the extent. */
#define BODY_SIZE_FRACTION 0.05

static double measure_extent(const CaromScene *scene)
{
    CaromBounds bounds = carom_scene_get_bounds(scene);
    CaromVec size = carom_bounds_size(bounds);
    double extent = fmax(size.x, size.y);
    return extent > 0 ? extent : EMPTY_EXTENT;
}

static double choose_acceleration_factor(double extent)
{
    if (extent > MAX_EVERYDAY_EXTENT)
        return carom_round_up(extent / MAX_EVERYDAY_EXTENT);
    return extent < MIN_EVERYDAY_EXTENT ? carom_round_up(extent / MIN_EVERYDAY_EXTENT) : 1;
}

CaromScales carom_scales_measure(const CaromScene *scene)
{
    double fastest = 0, log_masses = 0;
    size_t bodies = 0;
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++) {
        if (!carom_object_is_body(objects[i]) && !carom_object_is_emitter(objects[i]))
            continue;
        fastest = fmax(fastest, vec_length(objects[i]->motion.velocity));
        log_masses += log(carom_object_get_mass(objects[i]));
        bodies++;
    }
    double extent = measure_extent(scene), acceleration_factor = choose_acceleration_factor(extent);
    double gravity = vec_length(carom_scene_get_settings(scene)->gravity);
    /* Sliders reach twice the scale, so halve it, or a slider at its end would grow its range. */
    return (CaromScales){
        .length = carom_round_up(extent),
        .speed = carom_round_up(fmax(fmax(fastest, sqrt(gravity * extent)), extent) / 2),
        .acceleration = carom_round_up(fmax(acceleration_factor * ROUND_GRAVITY, gravity / 2)),
        .mass =
            carom_round_up(bodies ? exp(log_masses / bodies) : pow(BODY_SIZE_FRACTION * extent, 2)),
        .acceleration_factor = acceleration_factor,
    };
}

bool carom_scales_equal(const CaromScales *a, const CaromScales *b)
{
    return a->length == b->length && a->speed == b->speed && a->acceleration == b->acceleration &&
           a->mass == b->mass && a->acceleration_factor == b->acceleration_factor;
}
