/* Casts the pointer ray against the bodies to choose a drag plane. */
#include "drag-plane.h"

/* A point this fraction of the way out from a circle's centre is safely inside it. */
#define WELL_INSIDE 0.8

CaromVec3 carom_drag_plane_locate(const CaromDragPlane *plane, const CaromCamera *camera,
                                  CaromVec screen)
{
    return vec3_above(vec_add(carom_camera_unproject(camera, screen, plane->z), plane->offset),
                      plane->z);
}

/* How far along the ray the body is, or infinity. Sets `plane` on a hit. */
static double hit_body(const CaromTableLayout *layout, const CaromCamera *camera, CaromVec screen,
                       CaromVec3 ray, const CaromFrameBody *body, CaromDragPlane *plane)
{
    CaromVec centre = carom_table_from_world(layout, body->motion.position);
    double z = carom_table_layout_get_half_height(layout, body->object);
    CaromVec3 from_eye = vec3_add_scaled(vec3_above(centre, z), camera->eye, -1);
    double along = vec3_dot(from_eye, ray);
    CaromShape shape = carom_frame_body_get_shape(body);
    if (carom_table_layout_is_ball(layout, body->object)) {
        if (along <= 0 || vec3_dot(from_eye, from_eye) - along * along > z * z)
            return INFINITY;
        CaromVec out = vec_sub(carom_camera_unproject(camera, screen, z), centre);
        *plane =
            (CaromDragPlane){z, vec_scale(out, fmin(WELL_INSIDE * z / vec_length(out) - 1, 0))};
        return along;
    }
    /* A block is tried at its top, its middle and its base. */
    for (int slice = 2; slice >= 0; slice--) {
        CaromVec point = carom_camera_unproject(camera, screen, slice * z);
        if (carom_shape_get_distance(&shape, carom_table_to_world(layout, point)) <= 0) {
            *plane = (CaromDragPlane){.z = slice * z};
            return vec3_dot(vec3_add_scaled(vec3_above(point, slice * z), camera->eye, -1), ray);
        }
    }
    return INFINITY;
}

CaromDragPlane carom_drag_plane_find(const CaromTableLayout *layout, const CaromCamera *camera,
                                     const CaromFrame *frame, CaromVec screen)
{
    CaromVec3 ray = carom_camera_get_ray(camera, screen);
    CaromDragPlane best = {.z = fmin(layout->ball_radius, layout->rail_height)};
    double nearest = INFINITY;
    for (size_t i = 0; i < frame->body_count; i++) {
        CaromDragPlane plane = best;
        double distance = hit_body(layout, camera, screen, ray, &frame->bodies[i], &plane);
        if (distance < nearest) {
            nearest = distance;
            best = plane;
        }
    }
    return best;
}
