/* The public calls that give back settings and definitions, as they stand now. */
#include "api/figure.h"
#include "state/clock.h"
#include "state/joint.h"
#include "state/moving-wall.h"
#include "state/polygon.h"
#include "state/rules.h"
#include "state/slot.h"

CaromStatus carom_world_get_settings(const CaromWorld *world, CaromSettings *settings)
{
    if (!core_require(world, "world") || !core_require(settings, "settings"))
        return CAROM_BAD_VALUE;
    *settings = world->settings;
    return CAROM_OK;
}

size_t carom_world_get_ids(const CaromWorld *world, CaromId *ids, size_t capacity)
{
    size_t count = 0;
    for (uint32_t slot = 1; world && slot < world->slots.count; slot++) {
        CaromId id = core_slot_id(world, slot);
        if (core_slot_check(world, id) == CAROM_OK && ++count <= capacity && ids)
            ids[count - 1] = id;
    }
    return count;
}

static void read_body(CaromWorld *world, const CoreFigure *figure, CaromObjectDef *def)
{
    uint32_t body = world->slots.at[figure->slot].index;
    def->motion = core_clock_true_motion(world, body);
    def->radius = figure->radius;
    def->mass = world->shapes.at[body].mass;
    def->restitution = world->bodies.at[body].restitution;
    def->friction = world->bodies.at[body].friction;
    def->respawn = world->paths.at[body].flags & CORE_RESPAWNS;
    if (def->kind == CAROM_BOX) {
        def->width = 2 * fabs(figure->vertices->point.x);
        def->height = 2 * fabs(figure->vertices->point.y);
        def->rotates = world->shapes.at[body].inverse_inertia > 0;
    } else if (def->kind == CAROM_MOVING_POLYGON) {
        for (; def->point_count < figure->count; def->point_count++)
            world->lent_points.at[def->point_count] =
                vec_add(def->motion.position, figure->vertices[def->point_count].point);
    }
}

static void read_wall(CaromWorld *world, const CoreFigure *figure, CaromObjectDef *def)
{
    const CoreMovingWall *moving = core_moving_wall_find(world, figure->slot);
    CoreEdge last = core_figure_edge(figure, figure->count - 1);
    def->motion.velocity = moving ? moving->velocity : vec(0, 0);
    def->restitution = last.restitution;
    def->friction = last.friction;
    def->surface_speed = last.surface_speed;
    if (def->kind == CAROM_FIXED_CIRCLE) {
        def->motion.position = last.start;
        def->radius = last.radius;
        return;
    }
    for (; def->point_count < figure->count; def->point_count++) {
        CoreEdge edge = core_figure_edge(figure, def->point_count);
        world->lent_points.at[def->point_count] = edge.start;
        world->lent_bulges.at[def->point_count] = edge.bulge;
        if (edge.bulge != 0)
            def->bulges = world->lent_bulges.at;
    }
    if (!figure->closed)
        world->lent_points.at[def->point_count++] = vec_add(last.start, last.delta);
}

static void read_sensor(const CoreSensor *sensor, CaromObjectDef *def)
{
    def->motion.position = sensor->centre;
    def->radius = sensor->radius;
    def->width = 2 * sensor->half.x;
    def->height = 2 * sensor->half.y;
    def->action = sensor->removes ? CAROM_SENSOR_REMOVE : CAROM_SENSOR_COUNT;
}

static void read_rules(const CoreRule *rule, CaromObjectDef *def)
{
    def->score = rule->score;
    def->kick = rule->kick;
    def->attraction = rule->attraction;
    def->hits = rule->hits;
    def->layers = rule->layers;
    if (rule->catches)
        def->action = CAROM_SOLID_CATCH;
}

CaromStatus carom_world_get_object(CaromWorld *world, CaromId id, CaromObjectDef *def)
{
    CaromStatus status = def ? core_slot_check(world, id) : core_refuse("def");
    if (status != CAROM_OK)
        return status;
    const CoreSlot *slot = &world->slots.at[id.slot];
    if (slot->kind == CORE_JOINT_SLOT || slot->kind == CORE_EMITTER_SLOT)
        return CAROM_WRONG_KIND;
    CoreFigure figure = core_figure(world, id.slot);
    if (!CORE_RESERVE(world->lent_points, (size_t)figure.count + 1) ||
        !CORE_RESERVE(world->lent_bulges, figure.count))
        return CAROM_NO_MEMORY;
    *def = carom_object_def_default(slot->kind);
    def->tag = slot->tag;
    read_rules(core_rule_of(world, id.slot), def);
    if (core_kind_is_body(slot->kind))
        read_body(world, &figure, def);
    else if (core_kind_is_wall(slot->kind))
        read_wall(world, &figure, def);
    else
        read_sensor(&world->sensors.at[slot->index], def);
    def->points = def->point_count ? world->lent_points.at : NULL;
    return CAROM_OK;
}

CaromStatus carom_world_get_joint_def(const CaromWorld *world, CaromId joint, CaromJointDef *def)
{
    CaromJointState state;
    CaromStatus status = def ? carom_world_get_joint(world, joint, &state) : core_refuse("def");
    if (status != CAROM_OK)
        return status;
    const CoreJoint *found = &world->joints.at[world->slots.at[joint.slot].index];
    *def = found->def;
    def->a = core_slot_id(world, world->shapes.at[found->bodies[0]].slot);
    def->b = core_slot_id(world, world->shapes.at[found->bodies[1]].slot);
    def->anchor_a = state.anchor_a;
    def->anchor_b = state.anchor_b;
    def->axis = found->axis_angle + core_path_motion(world, found->bodies[1]).angle;
    def->position = state.position;
    if (core_joint_is_link(def->kind))
        def->length = core_joint_length(found);
    return CAROM_OK;
}
