/* Fits, orbits and projects the 3D camera. */
#include "camera.h"

#include <glib.h>

#define DEGREE (CAROM_PI / 180)
#define TURN_PER_PIXEL (0.3 * DEGREE)
#define FIT_FRACTION 0.88
#define MIN_LOG_ZOOM (-2.0)
#define MAX_LOG_ZOOM 4.5
#define FARTHEST_SHIFT 3.0
#define NEAR_FRACTION 0.03
#define FAR_BEYOND 12.0
#define OUTLINE_SAMPLES 16
/* The least slope at which a ray counts as going down to the table. */
#define MIN_DESCENT 0.02

typedef struct {
    double yaw, pitch;
    double min_pitch, max_pitch, max_yaw;
} HomeView;

static HomeView get_home(const CaromTableLayout *layout)
{
    if (layout->upright)
        return (HomeView){-16 * DEGREE, 7 * DEGREE, -70 * DEGREE, 70 * DEGREE, 70 * DEGREE};
    bool is_long = layout->half_size.x > 1.3 * layout->half_size.y;
    return (HomeView){(is_long ? -12 : 0) * DEGREE, 44 * DEGREE, 8 * DEGREE, 90 * DEGREE, INFINITY};
}

/* A board's up is y, and a table's is z. */
static void set_axes(CaromCamera *camera, bool upright, double yaw, double pitch)
{
    double sy = sin(yaw), cy = cos(yaw), sp = sin(pitch), cp = cos(pitch);
    if (upright) {
        camera->forward = (CaromVec3){-sy * cp, -sp, -cy * cp};
        camera->right = (CaromVec3){cy, 0, -sy};
        camera->up = (CaromVec3){-sy * sp, cp, -cy * sp};
    } else {
        camera->forward = (CaromVec3){-sy * cp, cy * cp, -sp};
        camera->right = (CaromVec3){cy, sy, 0};
        camera->up = (CaromVec3){-sy * sp, cy * sp, cp};
    }
}

static CaromVec get_outline_point(const CaromTableLayout *layout, int index)
{
    double angle = 2 * CAROM_PI * index / OUTLINE_SAMPLES;
    CaromVec way = vec(cos(angle), sin(angle));
    if (!layout->room || !carom_object_is_disc(layout->room))
        way = vec(copysign(1, way.x), copysign(1, way.y));
    return vec(way.x * layout->half_size.x, way.y * layout->half_size.y);
}

/* Along one axis of the screen: how far back the eye must be, and how far aside, for the table to
 * touch both edges. `slope` is that of the edges of the view. */
static CaromVec fit_axis(const CaromTableLayout *layout, CaromVec3 axis, CaromVec3 forward,
                         double slope)
{
    double ahead = -INFINITY, behind = -INFINITY;
    for (int i = 0; i < OUTLINE_SAMPLES; i++) {
        CaromVec3 point = vec3_above(get_outline_point(layout, i), layout->rail_height);
        ahead = fmax(ahead, vec3_dot(point, axis) - slope * vec3_dot(point, forward));
        behind = fmax(behind, -vec3_dot(point, axis) - slope * vec3_dot(point, forward));
    }
    return vec((ahead + behind) / (2 * slope), (ahead - behind) / 2);
}

static void fit(CaromCamera *camera, const CaromTableLayout *layout)
{
    CaromVec slopes = vec_scale(camera->size, FIT_FRACTION * camera->pixel_angle / 2);
    CaromVec across = fit_axis(layout, camera->right, camera->forward, slopes.x);
    CaromVec along = fit_axis(layout, camera->up, camera->forward, slopes.y);
    CaromVec3 eye = vec3_add_scaled((CaromVec3){0}, camera->forward, -fmax(across.x, along.x));
    eye = vec3_add_scaled(vec3_add_scaled(eye, camera->right, across.y), camera->up, along.y);
    camera->distance = -eye.z / camera->forward.z;
    CaromVec3 target = vec3_add_scaled(eye, camera->forward, camera->distance);
    camera->target = vec(target.x, target.y);
}

static CaromOrbit limit(CaromOrbit orbit, HomeView home)
{
    orbit.yaw = CLAMP(home.yaw + orbit.yaw, -home.max_yaw, home.max_yaw) - home.yaw;
    orbit.pitch = CLAMP(home.pitch + orbit.pitch, home.min_pitch, home.max_pitch) - home.pitch;
    return orbit;
}

CaromCamera carom_camera_make(const CaromTableLayout *layout, const CaromOrbit *orbit,
                              double field_of_view, CaromVec size)
{
    size = vec(fmax(size.x, 1), fmax(size.y, 1));
    CaromCamera camera = {.pixel_angle = 2 * tan(field_of_view * DEGREE / 2) / size.y,
                          .size = size};
    HomeView home = get_home(layout);
    set_axes(&camera, layout->upright, home.yaw, home.pitch);
    fit(&camera, layout);

    CaromOrbit moved = limit(*orbit, home);
    set_axes(&camera, layout->upright, home.yaw + moved.yaw, home.pitch + moved.pitch);
    camera.distance *= exp(-moved.log_zoom);
    camera.target = vec_add(camera.target, moved.shift);
    camera.eye = vec3_add_scaled(vec3_above(camera.target, 0), camera.forward, -camera.distance);
    return camera;
}

static void set_row(float matrix[16], int row, CaromVec3 axis, double scale, CaromVec3 eye,
                    double offset)
{
    matrix[row] = (float)(axis.x * scale);
    matrix[row + 4] = (float)(axis.y * scale);
    matrix[row + 8] = (float)(axis.z * scale);
    matrix[row + 12] = (float)(offset - vec3_dot(axis, eye) * scale);
}

void carom_camera_get_matrix(const CaromCamera *camera, float matrix[16])
{
    double near = NEAR_FRACTION * camera->distance, far = camera->distance + FAR_BEYOND;
    set_row(matrix, 0, camera->right, 2 / (camera->pixel_angle * camera->size.x), camera->eye, 0);
    set_row(matrix, 1, camera->up, 2 / (camera->pixel_angle * camera->size.y), camera->eye, 0);
    set_row(matrix, 2, camera->forward, (far + near) / (far - near), camera->eye,
            -2 * far * near / (far - near));
    set_row(matrix, 3, camera->forward, 1, camera->eye, 0);
}

double carom_camera_get_pixel_size(const CaromCamera *camera, CaromVec3 point)
{
    double depth = vec3_dot(vec3_add_scaled(point, camera->eye, -1), camera->forward);
    return fmax(depth, NEAR_FRACTION * camera->distance) * camera->pixel_angle;
}

CaromVec carom_camera_project(const CaromCamera *camera, CaromVec3 point)
{
    CaromVec3 offset = vec3_add_scaled(point, camera->eye, -1);
    double pixel = carom_camera_get_pixel_size(camera, point);
    return vec(camera->size.x / 2 + vec3_dot(offset, camera->right) / pixel,
               camera->size.y / 2 - vec3_dot(offset, camera->up) / pixel);
}

CaromVec3 carom_camera_get_ray(const CaromCamera *camera, CaromVec screen)
{
    CaromVec slope = vec_scale(vec_add_scaled(screen, camera->size, -0.5), camera->pixel_angle);
    CaromVec3 ray = vec3_add_scaled(vec3_add_scaled(camera->forward, camera->right, slope.x),
                                    camera->up, -slope.y);
    return vec3_add_scaled((CaromVec3){0}, ray, 1 / sqrt(vec3_dot(ray, ray)));
}

CaromVec carom_camera_unproject(const CaromCamera *camera, CaromVec screen, double z)
{
    CaromVec3 ray = carom_camera_get_ray(camera, screen);
    double distance = fmax(camera->eye.z - z, 0) / fmax(-ray.z, MIN_DESCENT);
    CaromVec3 point = vec3_add_scaled(camera->eye, ray, distance);
    return vec(point.x, point.y);
}

void carom_orbit_turn(CaromOrbit *orbit, const CaromTableLayout *layout, CaromVec pixels)
{
    HomeView home = get_home(layout);
    *orbit = limit(*orbit, home);
    orbit->yaw -= pixels.x * TURN_PER_PIXEL;
    orbit->pitch += pixels.y * TURN_PER_PIXEL;
    *orbit = limit(*orbit, home);
}

static void shift(CaromOrbit *orbit, CaromVec step)
{
    orbit->shift = vec(CLAMP(orbit->shift.x + step.x, -FARTHEST_SHIFT, FARTHEST_SHIFT),
                       CLAMP(orbit->shift.y + step.y, -FARTHEST_SHIFT, FARTHEST_SHIFT));
}

void carom_orbit_pan(CaromOrbit *orbit, const CaromCamera *camera, CaromVec pixels)
{
    CaromVec source = vec_sub(vec_scale(camera->size, 0.5), pixels);
    shift(orbit, vec_sub(carom_camera_unproject(camera, source, 0), camera->target));
}

void carom_orbit_zoom_at(CaromOrbit *orbit, const CaromCamera *camera, CaromVec screen,
                         double factor)
{
    double before = orbit->log_zoom;
    orbit->log_zoom = CLAMP(before + log(factor), MIN_LOG_ZOOM, MAX_LOG_ZOOM);
    CaromVec to_focus = vec_sub(carom_camera_unproject(camera, screen, 0), camera->target);
    shift(orbit, vec_scale(to_focus, 1 - exp(before - orbit->log_zoom)));
}
