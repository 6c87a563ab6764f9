/* Fits a pair of arcs to the image of each quarter circle or less. */
#include "stretch.h"

#define QUARTER_TURN (CAROM_PI / 2)
/* Two arcs that turn no more than this together are fitted as one pair. Otherwise each stretch
 * would double the edges of the last. */
#define LARGEST_PAIR (1.5 * QUARTER_TURN)

typedef struct {
    const CaromTransform *transform;
    CaromVec *points;
    double *bulges;
    uint32_t count;
} Image;

static void add_edge(Image *image, CaromVec from, double bulge)
{
    image->points[image->count] = from;
    image->bulges[image->count++] = bulge;
}

static void add_pair(Image *image, CaromEdge first, CaromEdge second)
{
    const CaromTransform *by = image->transform;
    CaromEdge arcs[2];
    carom_edge_make_biarc(carom_transform_point(by, first.from),
                          carom_transform_vector(by, carom_edge_get_direction(first, 0)),
                          carom_transform_vector(by, carom_edge_get_direction(first, 1)),
                          carom_transform_point(by, second.to),
                          carom_transform_vector(by, carom_edge_get_direction(second, 1)), arcs);
    add_edge(image, arcs[0].from, arcs[0].bulge);
    add_edge(image, arcs[1].from, arcs[1].bulge);
}

static bool are_a_pair(CaromEdge first, CaromEdge second)
{
    double ratio = carom_edge_get_length(first) / carom_edge_get_length(second);
    return first.bulge * second.bulge > 0 && ratio >= 0.25 && ratio <= 4 &&
           carom_edges_join_smoothly(first, second) &&
           fabs(carom_edge_get_turn(first) + carom_edge_get_turn(second)) <= LARGEST_PAIR;
}

uint32_t carom_stretch_path(const CaromShape *path, const CaromTransform *transform,
                            CaromVec *points, double *bulges)
{
    Image image = {transform, points, bulges, 0};
    for (uint32_t i = 0, count = carom_shape_get_edge_count(path); i < count; i++) {
        CaromEdge edge = carom_shape_get_edge(path, i);
        if (edge.bulge == 0) {
            add_edge(&image, carom_transform_point(transform, edge.from), 0);
        } else if (i + 1 < count && are_a_pair(edge, carom_shape_get_edge(path, i + 1))) {
            add_pair(&image, edge, carom_shape_get_edge(path, ++i));
        } else {
            int pairs = (int)fmax(ceil(fabs(carom_edge_get_turn(edge)) / QUARTER_TURN - 1e-3), 1);
            for (int pair = 0; pair < pairs; pair++)
                add_pair(&image,
                         carom_edge_get_part(edge, (double)pair / pairs, (pair + 0.5) / pairs),
                         carom_edge_get_part(edge, (pair + 0.5) / pairs, (pair + 1.0) / pairs));
        }
    }
    if (!path->closed)
        add_edge(&image, carom_transform_point(transform, path->points[path->point_count - 1]), 0);
    return image.count;
}
