/* Describes Carom's bodies for the peers. */
#include "peer-body.h"

#include "geometry/outline.h"

#include <glib.h>

static PeerBody weigh(const CaromObjectDef *def, double area, double unit_inertia)
{
    double mass = def->mass == CAROM_MASS_FROM_AREA ? area : def->mass;
    return (PeerBody){.mass = mass, .inertia = mass * unit_inertia};
}

static PeerBody describe_outline(const CaromObjectDef *def, const CaromVec *points, size_t count)
{
    CoreOutlineMeasures measures = core_outline_measure(points, count);
    PeerBody body = weigh(def, fabs(measures.area), measures.unit_inertia);
    CoreDecomposition parts;
    core_outline_decompose(points, count, &parts);
    if (parts.part_count > PEER_MAX_PARTS)
        g_error("A polygon has too many convex parts for the peers");
    for (uint32_t next = 0; body.part_count < (int)parts.part_count; body.part_count++) {
        PeerPart *part = &body.parts[body.part_count];
        if (parts.ends[body.part_count] - next > PEER_MAX_PART_POINTS)
            g_error("A convex part has too many points for the peers");
        while (next < parts.ends[body.part_count])
            part->points[part->count++] = vec_sub(points[parts.indices[next++]], measures.centroid);
    }
    return body;
}

PeerBody peer_body_describe(const CaromObjectDef *def)
{
    if (def->kind == CAROM_CIRCLE)
        return weigh(def, CAROM_PI * def->radius * def->radius, def->radius * def->radius / 2);
    if (def->kind == CAROM_MOVING_POLYGON)
        return describe_outline(def, def->points, def->point_count);
    double x = def->width / 2, y = def->height / 2;
    CaromVec corners[] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
    return describe_outline(def, corners, G_N_ELEMENTS(corners));
}

void peer_check_object(const CaromObjectDef *def)
{
    if (def->restitution != CAROM_FROM_WORLD || def->friction != CAROM_FROM_WORLD ||
        def->surface_speed != 0)
        g_error("The peers are given only the world's materials");
    if (def->kind == CAROM_BOX && !def->rotates)
        g_error("The peers are given only boxes that rotate");
    if (def->kind == CAROM_SENSOR && (def->action != CAROM_SENSOR_COUNT || def->radius > 0))
        g_error("The peers are given only rectangular counting sensors");
}

void peer_check_joint(const CaromJointDef *def)
{
    if (def->kind != CAROM_HINGE || isfinite(def->min) || isfinite(def->max) ||
        isfinite(def->break_force) || def->key != CAROM_KEY_NONE)
        g_error("The peers are given only plain or driven hinges");
}
