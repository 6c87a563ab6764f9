/* A place that releases circles, by the clock or when the player fires. It blocks nothing. */
#include "kinds.h"
#include "rows.h"
#include "scene/motor-keys.h"
#include "scene/transform.h"

enum { RATE, COUNT, SPREAD, SEED, WAITS, KEY };

/* clang-format off */
static const CaromProperty rows[] = {
    [RATE] =
    {.key = "rate", .label = N_("rate"), .unit = "1/s", FIELD(rate),
     .help = N_("Bodies a second; for one that waits for the player, the fastest that it can be fired"),
     .min = CAROM_MIN_SIZE, .max = CAROM_MAX_MAGNITUDE, SLIDER(0.1, 20, NONE), .required = true},
    [COUNT] =
    {.key = "count", .label = N_("count"), FIELD(count), .type = CAROM_PROPERTY_INTEGER,
     .help = N_("How many bodies it releases in all"),
     .unset = N_("endless"), .min = 1, .max = CAROM_MAX_MAGNITUDE},
    [SPREAD] =
    {.key = "spread", .label = N_("spread"), .unit = "rad", FIELD(spread),
     .help = N_("Each body's velocity is turned at random by up to this, either way"),
     NOT_NEGATIVE, SLIDER(0, CAROM_PI, NONE)},
    [SEED] =
    {.key = "seed", .label = N_("seed"), FIELD(seed), .type = CAROM_PROPERTY_INTEGER,
     .help = N_("Another number gives other random turns"), .max = INT32_MAX},
    [WAITS] =
    {.key = "waits", .label = N_("player fires"), FIELD(waits), .type = CAROM_PROPERTY_BOOL,
     .help = N_("It waits for the player, who aims it and fires by click or key"), .max = 1},
    [KEY] =
    {.key = "key", .label = N_("key"), FIELD(fire_key), .type = CAROM_PROPERTY_CHOICE,
     .help = N_("A key that also fires it"),
     .choices = carom_motor_key_names, .max = CAROM_MOTOR_KEY_COUNT},
};
/* clang-format on */

static bool waits(const CaromObject *emitter)
{
    return emitter->waits;
}

static const CaromKindProperty properties[] = {
    {ROW(ID)},
    {ROW(X)},
    {ROW(Y)},
    {ROW(VX)},
    {ROW(VY)},
    {ROW(RADIUS)},
    {.row = &rows[RATE]},
    {.row = &rows[COUNT]},
    {.row = &rows[SPREAD]},
    {.row = &rows[SEED]},
    {.row = &rows[WAITS]},
    {.row = &rows[KEY], .applies = waits, .needs = "waits=\"true\""},
    {ROW(MASS)},
    {ROW(RESTITUTION)},
    {ROW(FRICTION)},
    {ROW(LAYERS)},
    {ROW(COLOR)},
    TREE_ROWS,
};

static CaromShape get_shape(const CaromObject *emitter)
{
    return carom_shape_disc((CaromPose){emitter->motion.position, 0}, emitter->radius);
}

static void transform(CaromObject *draft, const CaromTransform *by, CaromVec *points)
{
    draft->radius *= fmin(fabs(by->scale.x), fabs(by->scale.y));
    carom_transform_motion(draft, by);
}

CaromEmitterDef carom_emitter_get_def(const CaromObject *emitter)
{
    return (CaromEmitterDef){
        .tag = emitter->key,
        .layers = emitter->layers,
        .position = emitter->motion.position,
        .velocity = emitter->motion.velocity,
        .radius = emitter->radius,
        .mass = emitter->mass,
        .restitution = emitter->restitution,
        .friction = emitter->friction,
        .rate = emitter->rate,
        .spread = emitter->spread,
        .seed = (uint32_t)emitter->seed,
        .count = (uint32_t)emitter->count,
        .waits = emitter->waits,
        .key = carom_motor_key_from_choice(emitter->fire_key),
    };
}

static CaromStatus add_to_world(const CaromObject *emitter, const CaromWorldContext *context,
                                CaromId *id)
{
    CaromEmitterDef def = carom_emitter_get_def(emitter);
    return carom_world_add_emitter(context->world, &def, id);
}

static CaromStatus update_in_world(const CaromObject *emitter, const CaromWorldContext *context,
                                   CaromId id)
{
    CaromEmitterDef def = carom_emitter_get_def(emitter);
    return carom_world_update_emitter(context->world, id, &def);
}

const CaromKindClass carom_emitter_kind = {
    .name = "emitter",
    .label = N_("Emitter"),
    NP_("%zu emitter", "%zu emitters"),
    .role = CAROM_ROLE_EMITTER,
    .version = 3,
    .shapes = CAROM_SHAPE_BIT(CAROM_SHAPE_DISC),
    .closed = true,
    PROPERTIES(properties),
    .get_shape = get_shape,
    .transform = transform,
    .add_to_world = add_to_world,
    .update_in_world = update_in_world,
};
