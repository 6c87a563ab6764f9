/* Applies and prints the steps of a script. */
#include "script.h"

#include "failing-alloc.h"

#include <stdio.h>

Script *script_new(void)
{
    return g_new0(Script, 1);
}

Step *script_append(Script *script, StepKind kind, double time, int object)
{
    g_assert_cmpint(script->count, <, MAX_STEPS);
    Step *step = &script->steps[script->count++];
    *step = (Step){.kind = kind, .time = time, .object = object};
    return step;
}

CaromObjectDef step_def(const Step *step)
{
    CaromObjectDef def = step->def;
    def.points = step->points;
    def.bulges = step->has_bulges ? step->bulges : NULL;
    def.tag = step->object;
    return def;
}

static CaromStatus kick(const Step *step, CaromWorld *world, CaromId body)
{
    CaromBodyState state;
    CaromStatus status = carom_world_get_body(world, body, &state);
    if (status != CAROM_OK)
        return status;
    CaromVec *velocity = &state.motion.velocity;
    CaromVec offset = vec_sub(state.motion.position, step->def.motion.position);
    double distance = vec_length(offset), reaches = distance / step->def.radius;
    if (step->kind == STEP_THROW)
        *velocity = step->def.motion.velocity;
    else if (distance > 0)
        *velocity =
            vec_add_scaled(*velocity, offset, step->speed / (distance * (1 + reaches * reaches)));
    return carom_world_set_motion(world, body, &state.motion);
}

static CaromVec position_of(const ScriptWorld *script_world, int object)
{
    CaromBodyState state = {0};
    carom_world_get_body(script_world->world, script_world->ids[object], &state);
    return state.motion.position;
}

static CaromStatus add_joint(const Step *step, ScriptWorld *script_world)
{
    CaromJointDef def = step->joint;
    int a = step->bodies[0], b = step->bodies[1];
    def.tag = step->object;
    def.a = script_world->ids[a];
    if (b >= 0)
        def.b = script_world->ids[b];
    if (b >= 0 && !def.b.slot)
        return CAROM_STALE_ID;
    def.anchor_a = vec_add(def.anchor_a, position_of(script_world, a));
    def.anchor_b = vec_add(def.anchor_b, position_of(script_world, b < 0 ? a : b));
    return carom_world_add_joint(script_world->world, &def, &script_world->joints[step->object]);
}

static CaromStatus attempt(const Step *step, ScriptWorld *script_world)
{
    CaromObjectDef def = step_def(step);
    CaromId *id = &script_world->ids[step->object];
    CaromVec placed[MAX_POINTS];
    if (def.kind == CAROM_MOVING_POLYGON) {
        for (size_t i = 0; i < def.point_count; i++)
            placed[i] = vec_add(def.motion.position, step->points[i]);
        def.points = placed;
    }
    switch (step->kind) {
    case STEP_SETTINGS:
        return carom_world_set_settings(script_world->world, &step->settings);
    case STEP_ADD:
        return carom_world_add(script_world->world, &def, id);
    case STEP_UPDATE:
        return step->speed > 0 ? carom_world_move_wall(script_world->world, *id, &def, step->speed)
                               : carom_world_update(script_world->world, *id, &def);
    case STEP_PLACE:
        return carom_world_set_motion(script_world->world, *id, &def.motion);
    case STEP_THROW:
        return kick(step, script_world->world, *id);
    case STEP_REMOVE:
        return carom_world_remove(script_world->world, *id);
    case STEP_GRAB:
        return carom_world_grab(script_world->world, *id, def.motion.position);
    case STEP_RELEASE:
        return carom_world_release(script_world->world);
    case STEP_GRAB_AT:
        return carom_world_grab_at(
            script_world->world, *id,
            vec_add(position_of(script_world, step->object), def.motion.position));
    case STEP_ADD_JOINT:
        return add_joint(step, script_world);
    case STEP_UPDATE_JOINT:
        return carom_world_update_joint(script_world->world, script_world->joints[step->object],
                                        &step->joint);
    case STEP_REMOVE_JOINT:
        return carom_world_remove(script_world->world, script_world->joints[step->object]);
    case STEP_KEY:
        return carom_world_set_key(script_world->world, step->object, step->speed > 0);
    case STEP_BLAST:
        break;
    }
    for (int object = 0; object < MAX_OBJECTS; object++)
        kick(step, script_world->world, script_world->ids[object]);
    return CAROM_OK;
}

bool step_apply(const Step *step, ScriptWorld *script_world)
{
    CaromStatus status = retried(attempt(step, script_world));
    if (status != CAROM_STALE_ID)
        assert_ok(status);
    return status == CAROM_OK;
}

static void print_number(const char *name, double value, double unset)
{
    if (value != unset)
        printf(" %s=%.17g", name, value);
}

static void print_vec(const char *name, CaromVec value)
{
    if (value.x != 0 || value.y != 0)
        printf(" %s=%.17g,%.17g", name, value.x, value.y);
}

static void print_settings(const CaromSettings *settings)
{
    print_vec("gravity", settings->gravity);
    print_number("restitution", settings->restitution, 1);
    print_number("wall-restitution", settings->wall_restitution, 1);
    print_number("friction", settings->friction, 0);
    print_number("rolling-resistance", settings->rolling_resistance, 0);
    print_number("table-friction", settings->table_friction, 0);
    print_number("air-drag", settings->air_drag, 0);
}

static void print_object(const Step *step)
{
    static const char *const kinds[] = {"circle",  "box",    "ring",          "polyline",
                                        "polygon", "sensor", "moving-polygon"};
    const CaromObjectDef *def = &step->def;
    printf(" %d %s", step->object, kinds[def->kind]);
    print_number("r", def->radius, 0);
    print_vec("size", vec(def->width, def->height));
    print_number("rotates", def->rotates, false);
    print_number("surface-speed", def->surface_speed, 0);
    print_number("seconds", step->speed, 0);
    print_number("angle", def->motion.angle, 0);
    print_number("spin", def->motion.spin, 0);
    print_number("mass", def->mass, CAROM_MASS_FROM_AREA);
    print_number("restitution", def->restitution, CAROM_FROM_WORLD);
    print_number("friction", def->friction, CAROM_FROM_WORLD);
    print_number("removes", def->action, CAROM_SENSOR_COUNT);
    print_number("respawn", def->respawn, false);
    for (size_t i = 0; i < def->point_count; i++)
        printf(" %.17g,%.17g", step->points[i].x, step->points[i].y);
    for (size_t i = 0; step->has_bulges && i < def->point_count; i++)
        printf("%s%.17g", i ? "," : " bulges=", step->bulges[i]);
}

static void print_joint(const Step *step)
{
    static const char *const kinds[] = {"hinge", "slider", "weld", "rod", "rope", "spring"};
    const CaromJointDef *def = &step->joint;
    printf(" %d %s a=%d b=%d", step->object, kinds[def->kind], step->bodies[0], step->bodies[1]);
    print_vec("anchor-a", def->anchor_a);
    print_vec("anchor-b", def->anchor_b);
    print_number("axis", def->axis, 0);
    print_number("length", def->length, CAROM_LENGTH_FROM_ANCHORS);
    print_vec("stiffness,damping", vec(def->stiffness, def->damping));
    print_number("min", def->min, -INFINITY);
    print_number("max", def->max, INFINITY);
    print_number("restitution", def->restitution, 0);
    print_vec("motor-speed,strength", vec(def->motor_speed, def->motor_strength));
    print_number("key", def->key, CAROM_KEY_NONE);
    print_number("shuttle", def->shuttle, false);
    print_number("break-force", def->break_force, INFINITY);
}

void script_print(const Script *script)
{
    static const char *const names[] = {
        "settings", "add",   "update",  "place",     "throw",        "remove",       "grab",
        "release",  "blast", "grab-at", "add-joint", "update-joint", "remove-joint", "key"};
    for (const Step *step = script->steps; step < script->steps + script->count; step++) {
        printf("#   %.17g %s", step->time, names[step->kind]);
        if (step->kind == STEP_SETTINGS)
            print_settings(&step->settings);
        else if (step->kind == STEP_ADD || step->kind == STEP_UPDATE)
            print_object(step);
        else if (step->kind == STEP_ADD_JOINT || step->kind == STEP_UPDATE_JOINT)
            print_joint(step);
        else if (step->kind == STEP_BLAST)
            printf(" speed=%.17g reach=%.17g", step->speed, step->def.radius);
        else if (step->kind != STEP_RELEASE)
            printf(" %d", step->object);
        print_vec("at", step->def.motion.position);
        print_vec("v", step->def.motion.velocity);
        printf("\n");
    }
}

uint64_t script_final_hash(const Script *script)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    ScriptWorld script_world = {.world = world};
    for (const Step *step = script->steps; step < script->steps + script->count; step++) {
        advance(world, step->time);
        step_apply(step, &script_world);
    }
    advance(world, script->end);
    return carom_world_hash(world);
}
