/* The camera that orbits the table. Screen positions are logical pixels, y down. */
#ifndef CAROM_CAMERA_H
#define CAROM_CAMERA_H

#include "table-layout.h"
#include "vec3.h"

/* How the user has moved away from the view that fits the table. Zeroed, it is that view. */
typedef struct {
    double yaw, pitch; /* Radians. */
    double log_zoom;   /* The logarithm of the zoom. */
    CaromVec shift;    /* Along the table. */
} CaromOrbit;

typedef struct {
    CaromVec3 eye, right, up, forward;
    CaromVec target;    /* The point of the table in the middle of the view. */
    double distance;    /* From the eye to the target. */
    double pixel_angle; /* The size of a pixel at a distance of 1. */
    CaromVec size;
} CaromCamera;

/* `field_of_view` is in degrees. */
CaromCamera carom_camera_make(const CaromTableLayout *layout, const CaromOrbit *orbit,
                              double field_of_view, CaromVec size);

/* Column-major, from table coordinates to OpenGL's clip space. */
void carom_camera_get_matrix(const CaromCamera *camera, float matrix[16]);

/* A point behind the eye lands far off screen. */
CaromVec carom_camera_project(const CaromCamera *camera, CaromVec3 point);
double carom_camera_get_pixel_size(const CaromCamera *camera, CaromVec3 point);

/* Of unit length. */
CaromVec3 carom_camera_get_ray(const CaromCamera *camera, CaromVec screen);

/* Where that ray meets the horizontal plane at `z`; above the horizon, a distant point that way. */
CaromVec carom_camera_unproject(const CaromCamera *camera, CaromVec screen, double z);

/* The table turns, slides or grows with the pointer. The eye always stays in front of it. */
void carom_orbit_turn(CaromOrbit *orbit, const CaromTableLayout *layout, CaromVec pixels);
void carom_orbit_pan(CaromOrbit *orbit, const CaromCamera *camera, CaromVec pixels);
void carom_orbit_zoom_at(CaromOrbit *orbit, const CaromCamera *camera, CaromVec screen,
                         double factor);

#endif
