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

static CaromStatus attempt(const Step *step, ScriptWorld *script_world)
{
    CaromObjectDef def = step_def(step);
    CaromId *id = &script_world->ids[step->object];
    switch (step->kind) {
    case STEP_SETTINGS:
        return carom_world_set_settings(script_world->world, &step->settings);
    case STEP_ADD:
        return carom_world_add(script_world->world, &def, id);
    case STEP_UPDATE:
        return carom_world_update(script_world->world, *id, &def);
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
    static const char *const kinds[] = {"circle", "box", "ring", "polyline", "polygon", "sensor"};
    const CaromObjectDef *def = &step->def;
    printf(" %d %s", step->object, kinds[def->kind]);
    print_number("r", def->radius, 0);
    print_vec("size", vec(def->width, def->height));
    print_number("spin", def->motion.spin, 0);
    print_number("mass", def->mass, CAROM_MASS_FROM_AREA);
    print_number("restitution", def->restitution, CAROM_FROM_WORLD);
    print_number("friction", def->friction, CAROM_FROM_WORLD);
    print_number("removes", def->action, CAROM_SENSOR_COUNT);
    print_number("respawn", def->respawn, false);
    for (size_t i = 0; i < def->point_count; i++)
        printf(" %.17g,%.17g", step->points[i].x, step->points[i].y);
}

void script_print(const Script *script)
{
    static const char *const names[] = {"settings", "add",  "update",  "place", "throw",
                                        "remove",   "grab", "release", "blast"};
    for (const Step *step = script->steps; step < script->steps + script->count; step++) {
        printf("#   %.17g %s", step->time, names[step->kind]);
        if (step->kind == STEP_SETTINGS)
            print_settings(&step->settings);
        else if (step->kind == STEP_ADD || step->kind == STEP_UPDATE)
            print_object(step);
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
