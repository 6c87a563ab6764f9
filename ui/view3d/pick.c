#include "pick.h"

/* A point this share of the way out from a circle's centre is safely inside it. */
#define WELL_INSIDE 0.8

CaromVec3 carom_grip_locate(const CaromGrip *grip, const CaromCamera *camera, CaromVec screen)
{
    return vec3_above(vec_add(carom_camera_unproject(camera, screen, grip->level), grip->offset),
                      grip->level);
}

/* How far along the ray the body is, or infinity. `grip` is how to hold it. */
static double hit_body(const CaromStage *stage, const CaromCamera *camera, CaromVec screen,
                       CaromVec3 ray, const CaromFrameBody *body, CaromGrip *grip)
{
    CaromVec centre = carom_stage_from_world(stage, body->motion.position);
    double level = carom_stage_get_body_level(stage, body->object);
    CaromVec3 sight = vec3_add_scaled(vec3_above(centre, level), camera->eye, -1);
    double along = vec3_dot(sight, ray);
    if (body->object->kind == CAROM_CIRCLE) {
        if (along <= 0 || vec3_dot(sight, sight) - along * along > level * level)
            return INFINITY;
        CaromVec out = vec_sub(carom_camera_unproject(camera, screen, level), centre);
        *grip =
            (CaromGrip){level, vec_scale(out, fmin(WELL_INSIDE * level / vec_length(out) - 1, 0))};
        return along;
    }
    /* A block is tried at its top, its middle and its foot. */
    CaromVec half = vec_scale(vec(body->object->width, body->object->height), 0.5 / stage->length);
    for (int storey = 2; storey >= 0; storey--) {
        CaromVec out = vec_sub(carom_camera_unproject(camera, screen, storey * level), centre);
        if (fabs(out.x) <= half.x && fabs(out.y) <= half.y) {
            *grip = (CaromGrip){.level = storey * level};
            return along;
        }
    }
    return INFINITY;
}

CaromGrip carom_grip_find(const CaromStage *stage, const CaromCamera *camera,
                          const CaromFrame *frame, CaromVec screen)
{
    CaromVec3 ray = carom_camera_get_ray(camera, screen);
    CaromGrip best = {.level = fmin(stage->ball_radius, stage->rail_height)};
    double nearest = INFINITY;
    for (size_t i = 0; i < frame->body_count; i++) {
        CaromGrip grip = best;
        double distance = hit_body(stage, camera, screen, ray, &frame->bodies[i], &grip);
        if (distance < nearest) {
            nearest = distance;
            best = grip;
        }
    }
    return best;
}
