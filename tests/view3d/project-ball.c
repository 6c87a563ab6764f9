/* Tells the window tests where a ball should be seen.
 * Usage: project-ball SCENE WIDTH HEIGHT X Y R; prints pixels from the view's top left. */
#include "scene/io/xml.h"
#include "view3d/camera.h"
#include "view3d/options.h"
#include "view3d/view3d.h"

int main(int argc, char **argv)
{
    double width, height, x, y, radius;
    double *const numbers[] = {&width, &height, &x, &y, &radius};
    CaromScene *scene =
        argc == 2 + G_N_ELEMENTS(numbers) ? carom_xml_read_file(argv[1], NULL) : NULL;
    if (!scene)
        return 2;
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        *numbers[i] = g_ascii_strtod(argv[2 + i], NULL);

    CaromTableLayout layout = {0};
    carom_table_layout_update(&layout, scene);
    g_autofree CaromView3dOptions *options = carom_view3d_options_new();
    CaromCamera camera =
        carom_camera_make(&layout, &(CaromOrbit){0}, options->field_of_view, vec(width, height));
    CaromVec seen = carom_camera_project(
        &camera, vec3_above(carom_table_from_world(&layout, vec(x, y)), radius / layout.length));
    printf("%.1f %.1f\n", seen.x, seen.y);
    carom_table_layout_clear(&layout);
    carom_scene_unref(scene);
    return 0;
}
