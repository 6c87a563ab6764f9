/* A scene is drawn in a room 2 units a side, then scaled. No expression here draws twice, as C
 * leaves the order open. */
#include "scribble.h"

#include "measure.h"

#define GRID_STEP 0.125
/* A lone grain in a heap is too small to set the tick. */
#define GRAIN_RATIO 32

enum { PLACING_TRIES = 20 };

typedef struct {
    Script *script;
    GRand *random;
    CaromVec origin;
    double length, time; /* Units. */
    double size, mass_ratio, speed, box_share, own_material_share;
    bool snaps; /* To a grid, so that things touch, coincide and line up exactly. */
    bool tidy;  /* Nothing starts overlapping. */
    bool crowded;
    bool lossless; /* Nothing then hides a gain in energy. */
    double most_restitution;
    double now;
    CaromSettings settings;
    Step *objects[MOST_OBJECTS]; /* The last step that defined each. */
    int object_count;
} Pen;

static double between(Pen *pen, double low, double high)
{
    return g_rand_double_range(pen->random, low, high);
}

static bool chance(Pen *pen, double share)
{
    return between(pen, 0, 1) < share;
}

static int up_to(Pen *pen, int most)
{
    return g_rand_int_range(pen->random, 0, most + 1);
}

/* From 1 to `most`, about even in its logarithm. */
static double factor_up_to(Pen *pen, double most)
{
    double factor = 1;
    for (int halvings = 0; halvings < 12; halvings++) {
        most = sqrt(most);
        factor *= chance(pen, 0.5) ? most : 1;
    }
    return factor;
}

/* Often at either end of its travel. */
static double slider(Pen *pen, double off_share, double most)
{
    if (chance(pen, off_share))
        return 0;
    return chance(pen, 0.15) ? most : between(pen, 0, most);
}

static double snapped(const Pen *pen, double value)
{
    return pen->snaps ? GRID_STEP * round(value / GRID_STEP) : value;
}

static CaromVec any_vec(Pen *pen, double reach)
{
    double x = snapped(pen, between(pen, -1, 1));
    return vec_scale(vec(x, snapped(pen, between(pen, -1, 1))), reach);
}

static CaromVec at(const Pen *pen, double x, double y)
{
    return vec_add_scaled(pen->origin, vec(x, y), pen->length);
}

static CaromVec any_point(Pen *pen)
{
    return vec_add(pen->origin, any_vec(pen, pen->length));
}

static double any_length(Pen *pen, double least, double ratio)
{
    double length = least * factor_up_to(pen, ratio);
    return pen->length * (pen->snaps ? GRID_STEP / 2 * ceil(2 * length / GRID_STEP) : length);
}

static Step *append(Pen *pen, StepKind kind, int object)
{
    return script_append(pen->script, kind, pen->now, object);
}

static Step *append_object(Pen *pen, CaromKind kind)
{
    g_assert_cmpint(pen->object_count, <, MOST_OBJECTS);
    Step *step = append(pen, STEP_ADD, pen->object_count);
    step->def = carom_object_def_default(kind);
    return pen->objects[pen->object_count++] = step;
}

/* Settings and materials */

static double any_restitution(Pen *pen)
{
    return chance(pen, 0.25) ? 1 : slider(pen, 0.15, pen->most_restitution);
}

static void choose_material(Pen *pen, CaromObjectDef *def)
{
    if (chance(pen, pen->own_material_share))
        def->restitution = any_restitution(pen);
    if (chance(pen, pen->own_material_share))
        def->friction = slider(pen, 0.3, 2);
}

/* Sets each slider with this chance. */
static void move_sliders(Pen *pen, double share)
{
    CaromSettings *settings = &pen->settings;
    double acceleration = pen->length / (pen->time * pen->time);
    if (chance(pen, share)) {
        double down = slider(pen, 0.3, 10 * acceleration);
        settings->gravity = chance(pen, 0.7) ? vec(0, -down) : any_vec(pen, down);
    }
    if (chance(pen, share))
        settings->restitution = settings->wall_restitution = any_restitution(pen);
    if (chance(pen, share / 2))
        settings->wall_restitution = any_restitution(pen);
    if (chance(pen, share))
        settings->friction = slider(pen, 0.4, 1);
    if (chance(pen, share))
        settings->rolling_resistance = slider(pen, 0.6, 0.2);
    if (chance(pen, share))
        settings->table_friction = slider(pen, 0.7, 0.2 * acceleration);
    if (chance(pen, share))
        settings->air_drag = slider(pen, 0.7, 2 / pen->time);
    if (pen->lossless)
        *settings = (CaromSettings){settings->gravity, .restitution = 1, .wall_restitution = 1};
    append(pen, STEP_SETTINGS, 0)->settings = *settings;
}

/* Objects */

static void draw_outline(Pen *pen, Step *step)
{
    double stride = pen->length / factor_up_to(pen, 16);
    step->def.point_count = 2 + (step->def.kind == CAROM_POLYGON);
    step->def.point_count += up_to(pen, MOST_POINTS - 3) / (1 + up_to(pen, 2));
    step->points[0] = any_point(pen);
    for (size_t i = 1; i < step->def.point_count; i++)
        step->points[i] = vec_add(step->points[i - 1], any_vec(pen, stride));
}

static void add_wall(Pen *pen)
{
    Step *step = append_object(pen, CAROM_FIXED_CIRCLE + up_to(pen, 2));
    choose_material(pen, &step->def);
    if (step->def.kind == CAROM_FIXED_CIRCLE) {
        step->def.motion.position = any_point(pen);
        step->def.radius = any_length(pen, 0.02, 40);
    } else {
        draw_outline(pen, step);
    }
}

static void add_enclosure(Pen *pen)
{
    if (chance(pen, 0.25)) {
        append_object(pen, CAROM_FIXED_CIRCLE)->def =
            ring(pen->origin.x, pen->origin.y, 1.25 * pen->length);
        return;
    }
    Step *step = append_object(pen, CAROM_POLYGON);
    double crookedness = chance(pen, 0.5) ? 0 : 0.5 * pen->length;
    step->def.point_count = 4;
    for (int i = 0; i < 4; i++)
        step->points[i] =
            vec_add(at(pen, i == 1 || i == 2 ? 1 : -1, i < 2 ? -1 : 1), any_vec(pen, crookedness));
}

static void add_sensor(Pen *pen)
{
    CaromObjectDef *def = &append_object(pen, CAROM_SENSOR)->def;
    def->motion.position = any_point(pen);
    def->action = chance(pen, 0.4) ? CAROM_SENSOR_REMOVE : CAROM_SENSOR_COUNT;
    if (chance(pen, 0.5)) {
        def->radius = any_length(pen, 0.02, 20);
    } else {
        def->width = any_length(pen, 0.02, 80);
        def->height = any_length(pen, 0.02, 40);
    }
}

static void choose_mass(Pen *pen, CaromObjectDef *def)
{
    if (pen->mass_ratio > 1)
        def->mass = chance(pen, 0.2) ? pen->mass_ratio : factor_up_to(pen, pen->mass_ratio);
}

static void choose_shape(Pen *pen, CaromObjectDef *def)
{
    double ratio = chance(pen, 0.1) ? 8 : 2;
    if (def->kind == CAROM_BOX) {
        def->width = 2 * any_length(pen, pen->size, ratio);
        def->height = 2 * any_length(pen, pen->size, ratio);
    } else {
        def->radius = any_length(pen, pen->size, ratio);
    }
    choose_mass(pen, def);
}

static CaromMotion any_motion(Pen *pen)
{
    CaromMotion motion = {.position = any_point(pen)};
    if (chance(pen, 0.7))
        motion.velocity = any_vec(pen, pen->speed);
    if (chance(pen, 0.2))
        motion.spin = between(pen, -30, 30) / pen->time;
    return motion;
}

static bool overlaps_any(const Pen *pen, const Step *body)
{
    for (int object = 0; object < body->object; object++) {
        CaromObjectDef other = step_def(pen->objects[object]);
        if (other.kind != CAROM_SENSOR && depth_between(&body->def, &other) > 0)
            return true;
    }
    return false;
}

static void take_back(Pen *pen)
{
    pen->script->count--;
    pen->object_count--;
}

static void add_body(Pen *pen)
{
    Step *step = append_object(pen, chance(pen, pen->box_share) ? CAROM_BOX : CAROM_CIRCLE);
    choose_shape(pen, &step->def);
    choose_material(pen, &step->def);
    step->def.respawn = chance(pen, 0.3);
    for (int tries = 0; tries < PLACING_TRIES; tries++) {
        step->def.motion = any_motion(pen);
        if (!pen->tidy || !overlaps_any(pen, step))
            return;
    }
    take_back(pen);
}

/* A triangle of touching discs, and one on its way to them. */
static void add_rack(Pen *pen)
{
    double radius = any_length(pen, pen->size, 1.5), rise = radius * sqrt(3);
    CaromVec apex = vec_add(pen->origin, any_vec(pen, pen->length / 2));
    for (int row = -1; row < 4; row++) {
        for (int seat = 0; seat <= MAX(row, 0); seat++) {
            Step *step = append_object(pen, CAROM_CIRCLE);
            step->def = row < 0 ? moving(circle(apex.x - 3 * radius, apex.y, radius), pen->speed, 0)
                                : circle(apex.x + row * rise, apex.y + (2 * seat - row) * radius,
                                         radius * (1 - 1e-9));
            choose_mass(pen, &step->def);
            if (pen->tidy && overlaps_any(pen, step))
                take_back(pen);
        }
    }
}

/* Still bodies in touching rows, on the floor of the square room, in a bin that just holds them. */
static void add_heap(Pen *pen, int least_columns, int least_rows)
{
    int columns = least_columns + up_to(pen, 3 + least_columns / 3);
    int rows = least_rows + up_to(pen, 4 + least_rows / 2);
    double radius = any_length(pen, pen->size, 1.5) / pen->length;
    radius = MIN(radius, 0.8 / MAX(columns, rows));
    double side = columns * radius * (chance(pen, 0.5) ? 1 : between(pen, 1, 1.2));
    Step *bin = append_object(pen, CAROM_POLYLINE);
    bin->def.point_count = 4;
    for (int i = 0; i < 4; i++)
        bin->points[i] = at(pen, i < 2 ? -side : side, i == 1 || i == 2 ? -1 : 0.6);
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        double jitter = (side - columns * radius) * (row % 2);
        CaromVec centre = at(pen, (2 * (i % columns) + 1 - columns) * radius + jitter,
                             (2 * row + 1) * radius - 1);
        double size = radius * pen->length * (1 - 1e-9);
        Step *step = append_object(pen, CAROM_CIRCLE);
        step->def = chance(pen, pen->box_share) ? box(centre.x, centre.y, 2 * size, 2 * size)
                                                : circle(centre.x, centre.y, size);
        choose_mass(pen, &step->def);
        if (pen->tidy && overlaps_any(pen, step))
            take_back(pen);
    }
}

/* Changes while running */

static void reshape_wall(Pen *pen, Step *step)
{
    CaromVec shift = any_vec(pen, pen->length);
    shift = vec_scale(shift, 1 / factor_up_to(pen, 32));
    if (step->def.kind == CAROM_FIXED_CIRCLE || step->def.kind == CAROM_SENSOR) {
        step->def.motion.position = vec_add(step->def.motion.position, shift);
        step->def.radius *= chance(pen, 0.5) ? 1 : between(pen, 0.5, 1.5);
    } else if (chance(pen, 0.2)) {
        draw_outline(pen, step);
    } else {
        size_t moved = chance(pen, 0.5) ? 1 : step->def.point_count;
        for (size_t i = 0; i < moved; i++)
            step->points[i] = vec_add(step->points[i], shift);
    }
}

static void update_object(Pen *pen, int object)
{
    Step *step = append(pen, STEP_UPDATE, object);
    step->def = pen->objects[object]->def;
    memcpy(step->points, pen->objects[object]->points, sizeof step->points);
    pen->objects[object] = step;
    if (chance(pen, 0.25))
        step->def.friction = slider(pen, 0.3, 1);
    else if (is_body(&step->def))
        choose_shape(pen, &step->def);
    else
        reshape_wall(pen, step);
}

static void drag(Pen *pen, int body)
{
    for (int moves = up_to(pen, 3); moves >= 0; moves--) {
        append(pen, STEP_GRAB, body)->def.motion.position =
            vec_add(pen->origin, any_vec(pen, 1.5 * pen->length));
        pen->now += pen->time * between(pen, 0, 0.3);
    }
    if (chance(pen, 0.9))
        append(pen, STEP_RELEASE, 0);
}

static void blast(Pen *pen)
{
    Step *step = append(pen, STEP_BLAST, 0);
    step->def.motion.position = any_point(pen);
    step->def.radius = any_length(pen, 0.1, 8);
    step->speed = factor_up_to(pen, 50) * pen->length / pen->time;
}

static void meddle(Pen *pen)
{
    int object = up_to(pen, pen->object_count - 1), choice = up_to(pen, 11);
    bool body = is_body(&pen->objects[object]->def);
    if (choice < 2)
        move_sliders(pen, 0.3);
    else if (choice == 2)
        add_body(pen);
    else if (choice == 3)
        (chance(pen, 0.7) ? add_wall : add_sensor)(pen);
    else if (choice == 4)
        append(pen, STEP_REMOVE, object);
    else if (choice == 5)
        blast(pen);
    else if (choice == 6 || !body)
        update_object(pen, object);
    else if (choice < 9)
        append(pen, choice == 7 ? STEP_PLACE : STEP_THROW, object)->def.motion = any_motion(pen);
    else
        drag(pen, object);
}

/* The whole */

static void choose_style(Pen *pen)
{
    pen->snaps = chance(pen, 0.25);
    pen->tidy = chance(pen, 0.7);
    pen->length = 1e-3 * factor_up_to(pen, 1e6);
    if (pen->snaps && chance(pen, 0.5))
        pen->length = ldexp(1, up_to(pen, 20) - 10);
    /* Either the forces scale with the scene, or gravity is the Earth's and time does; a huge
     * scene then takes many ticks, so it is rare. */
    pen->time = chance(pen, pen->length < 10 ? 0.5
                            : pen->crowded   ? 1
                                             : 0.9)
                    ? 1
                    : sqrt(pen->length);
    pen->origin = any_vec(pen, chance(pen, 0.2) ? 1000 * pen->length : 0);
    pen->size = 0.02 * factor_up_to(pen, 10);
    pen->mass_ratio = chance(pen, 0.5) ? 1 : chance(pen, 0.5) ? 1000 : factor_up_to(pen, 1000);
    pen->speed = 0.1 * factor_up_to(pen, 200) * pen->length / pen->time;
    pen->box_share = slider(pen, 0.4, 1);
    pen->own_material_share = slider(pen, 0.5, 0.5);
    pen->lossless = chance(pen, 0.15);
    pen->most_restitution = chance(pen, 0.2) ? CAROM_MAX_RESTITUTION : 1;
}

static void draw_scene(Pen *pen)
{
    move_sliders(pen, 1);
    if (chance(pen, 0.9))
        add_enclosure(pen);
    for (int walls = up_to(pen, 5); walls > 0; walls--)
        add_wall(pen);
    for (int sensors = chance(pen, 0.3) ? up_to(pen, 2) : -1; sensors >= 0; sensors--)
        add_sensor(pen);
    if (chance(pen, 0.1))
        add_rack(pen);
    int most_bodies = 2;
    if (pen->crowded)
        add_heap(pen, 20, 15);
    else if (chance(pen, 0.2))
        add_heap(pen, 1, 1);
    else
        most_bodies = chance(pen, 0.01) ? 120 : 14;
    for (int bodies = up_to(pen, most_bodies); bodies >= 0; bodies--)
        add_body(pen);
    if (pen->crowded && chance(pen, 0.3)) {
        pen->size /= GRAIN_RATIO;
        add_body(pen);
        pen->size *= GRAIN_RATIO;
    }
}

Script *scribble(guint32 seed, bool crowded)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Pen pen = {.script = script_new(), .random = random, .settings = carom_settings_default()};
    pen.crowded = crowded;
    choose_style(&pen);
    draw_scene(&pen);
    for (int changes = chance(&pen, 0.7) ? up_to(&pen, 12) : 0; changes > 0; changes--) {
        pen.now += pen.time * slider(&pen, 0.1, 0.3);
        if (pen.object_count)
            meddle(&pen);
    }
    pen.script->end = pen.now + pen.time * (chance(&pen, 0.03) && !crowded ? 15 : 1.2);
    return pen.script;
}
