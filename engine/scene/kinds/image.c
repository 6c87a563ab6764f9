/* A picture from a file, stretched over a rectangle. It lies under the scene, or rides on a body.
 */
#include "kinds.h"
#include "rows.h"
#include "scene/transform.h"

static const CaromProperty opacity = {
    .key = "opacity",
    .label = N_("opacity"),
    FIELD(opacity),
    .help = N_("From 0 for invisible to 1 for solid; a faint picture is easier to trace over"),
    .fallback = 1,
    .max = 1,
    .slider_max = 1,
    .appearance_only = true,
};

static const CaromProperty mirrored = {
    .key = "mirrored",
    .label = N_("mirrored"),
    FIELD(mirrored),
    .type = CAROM_PROPERTY_BOOL,
    .help = N_("The picture's left and right are exchanged"),
    .max = 1,
    .appearance_only = true,
};

static const CaromKindProperty properties[] = {
    {ROW(ID)},    {ROW(FILE)},       {ROW(X)},           {ROW(Y)},  {ROW(WIDTH)}, {ROW(HEIGHT)},
    {ROW(ANGLE)}, {.row = &opacity}, {.row = &mirrored}, {ROW(ON)}, TREE_ROWS,
};

static const CaromRiderPoint centre = {&carom_common_rows[CAROM_ROW_ON], FIELD(motion.position),
                                       .turns = true};

static CaromShape get_shape(const CaromObject *image)
{
    return carom_shape_rectangle(carom_motion_get_pose(&image->motion), image->width,
                                 image->height);
}

static void transform_image(CaromObject *image, const CaromTransform *transform, CaromVec *points)
{
    CaromVec across = carom_vec_rotate(vec(1, 0), image->motion.angle);
    image->width *= carom_transform_get_stretch(transform, across);
    image->height *= carom_transform_get_stretch(transform, vec_perp(across));
    image->mirrored ^= carom_transform_mirrors(transform);
    carom_transform_pose(image, transform, points);
}

const CaromKindClass carom_image_kind = {
    .name = "image",
    .label = N_("Image"),
    NP_("%zu image", "%zu images"),
    .role = CAROM_ROLE_DECORATION,
    .version = 3,
    .shapes = CAROM_SHAPE_BIT(CAROM_SHAPE_RECTANGLE),
    .closed = true,
    PROPERTIES(properties),
    .rider_points = &centre,
    .rider_point_count = 1,
    .get_shape = get_shape,
    .transform = transform_image,
};
