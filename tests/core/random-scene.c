/* A scene is drawn in a room 2 units a side, then scaled. */
#include "random-scene.h"

#include "generator.h"
#include "measure.h"
#include "random-machine.h"

/* A lone tiny body in a heap is too small to set the tick. */
#define TINY_BODY_RATIO 32

enum { PLACING_TRIES = 20, FLOOR_TILES = 32 };

/* Settings and materials */

static double any_restitution(Generator *generator)
{
    return chance(generator, 0.25) ? 1 : slider(generator, 0.15, generator->max_restitution);
}

static void choose_material(Generator *generator, CaromObjectDef *def)
{
    if (chance(generator, generator->own_material_share))
        def->restitution = any_restitution(generator);
    if (chance(generator, generator->own_material_share))
        def->friction = slider(generator, 0.3, 2);
}

/* Sets each slider with this chance. */
static void move_sliders(Generator *generator, double share)
{
    CaromSettings *settings = &generator->settings;
    double acceleration = generator->length / (generator->time * generator->time);
    if (chance(generator, share)) {
        double down = slider(generator, 0.3, 10 * acceleration);
        settings->gravity = chance(generator, 0.7) ? vec(0, -down) : any_vec(generator, down);
    }
    if (chance(generator, share))
        settings->restitution = settings->wall_restitution = any_restitution(generator);
    if (chance(generator, share / 2))
        settings->wall_restitution = any_restitution(generator);
    if (chance(generator, share))
        settings->friction = slider(generator, 0.4, 1);
    if (chance(generator, share))
        settings->rolling_resistance = slider(generator, 0.6, 0.2);
    if (chance(generator, share))
        settings->table_friction = slider(generator, 0.7, 0.2 * acceleration);
    if (chance(generator, share))
        settings->air_drag = slider(generator, 0.7, 2 / generator->time);
    if (generator->lossless)
        *settings = (CaromSettings){settings->gravity, .restitution = 1, .wall_restitution = 1};
    append(generator, STEP_SETTINGS, 0)->settings = *settings;
}

/* Objects */

static double any_bulge(Generator *generator)
{
    double size = chance(generator, 0.1)   ? 1 / factor_up_to(generator, 1e9)
                  : chance(generator, 0.1) ? factor_up_to(generator, 30)
                                           : snapped(generator, between(generator, 0, 1.2));
    return chance(generator, 0.5) ? size : -size;
}

/* The bulge with which an edge goes on smoothly from the one before. */
static double smooth_bulge(const Step *step, size_t edge)
{
    CaromVec before = vec_sub(step->points[edge], step->points[edge - 1]);
    CaromVec chord = vec_sub(step->points[(edge + 1) % step->def.point_count], step->points[edge]);
    double bulge = step->bulges[edge - 1];
    CaromVec heading =
        vec_add_scaled(vec_scale(before, 1 - bulge * bulge), vec_perp(before), 2 * bulge);
    double run = vec_length(heading) * vec_length(chord) + vec_dot(heading, chord);
    return 30 * run > fabs(vec_cross(heading, chord)) ? vec_cross(heading, chord) / run : 0;
}

static void bend_outline(Generator *generator, Step *step)
{
    step->has_bulges = generator->curved;
    bool smooth = generator->curved && chance(generator, 0.5);
    for (size_t i = 0; generator->curved && i < step->def.point_count; i++)
        step->bulges[i] = smooth && i > 0          ? smooth_bulge(step, i)
                          : chance(generator, 0.3) ? 0
                                                   : any_bulge(generator);
}

static void draw_outline(Generator *generator, Step *step)
{
    double stride = generator->length / factor_up_to(generator, 16);
    step->def.point_count = 2 + (step->def.kind == CAROM_POLYGON);
    step->def.point_count += up_to(generator, MAX_POINTS - 3) / (1 + up_to(generator, 2));
    step->points[0] = any_point(generator);
    for (size_t i = 1; i < step->def.point_count; i++)
        step->points[i] = vec_add(step->points[i - 1], any_vec(generator, stride));
    bend_outline(generator, step);
}

static void add_wall(Generator *generator)
{
    Step *step = append_object(generator, CAROM_FIXED_CIRCLE + up_to(generator, 2));
    if (generator->rotating_share > 0 && chance(generator, 0.05))
        step->def.surface_speed = between(generator, -1, 1) * generator->speed;
    choose_material(generator, &step->def);
    if (step->def.kind == CAROM_FIXED_CIRCLE) {
        step->def.motion.position = any_point(generator);
        step->def.radius = any_length(generator, 0.02, 40);
    } else {
        draw_outline(generator, step);
    }
}

static void add_enclosure(Generator *generator)
{
    if (chance(generator, 0.25)) {
        append_object(generator, CAROM_FIXED_CIRCLE)->def =
            ring(generator->origin.x, generator->origin.y, 1.25 * generator->length);
        return;
    }
    Step *step = append_object(generator, CAROM_POLYGON);
    double crookedness = chance(generator, 0.5) ? 0 : 0.5 * generator->length;
    step->def.point_count = 4;
    for (int i = 0; i < 4; i++)
        step->points[i] = vec_add(at(generator, i == 1 || i == 2 ? 1 : -1, i < 2 ? -1 : 1),
                                  any_vec(generator, crookedness));
    /* With straight sides between, these make a stadium or a circle. */
    static const double round[][2] = {{1, 0}, {0.41421356237309503, 0.41421356237309503}};
    int choice = generator->curved ? up_to(generator, 2) : -1;
    step->has_bulges = generator->curved;
    for (int i = 0; i < 4 && choice >= 0; i++)
        step->bulges[i] = choice < 2 ? round[choice][i % 2] : between(generator, -0.3, 0.6);
}

static void add_sensor(Generator *generator)
{
    CaromObjectDef *def = &append_object(generator, CAROM_SENSOR)->def;
    def->motion.position = any_point(generator);
    def->action = chance(generator, 0.4) ? CAROM_SENSOR_REMOVE : CAROM_SENSOR_COUNT;
    if (chance(generator, 0.5)) {
        def->radius = any_length(generator, 0.02, 20);
    } else {
        def->width = any_length(generator, 0.02, 80);
        def->height = any_length(generator, 0.02, 40);
    }
}

static void choose_mass(Generator *generator, CaromObjectDef *def)
{
    if (generator->mass_ratio > 1)
        def->mass = chance(generator, 0.2) ? generator->mass_ratio
                                           : factor_up_to(generator, generator->mass_ratio);
}

static void choose_shape(Generator *generator, Step *step)
{
    CaromObjectDef *def = &step->def;
    double ratio = chance(generator, 0.1) ? 8 : 2;
    if (def->kind == CAROM_BOX) {
        def->width = 2 * any_length(generator, generator->size, ratio);
        def->height = 2 * any_length(generator, generator->size, ratio);
        def->rotates =
            generator->rotating_share > 0 && chance(generator, generator->rotating_share);
    } else if (def->kind == CAROM_MOVING_POLYGON) {
        draw_moving_polygon(generator, step, any_length(generator, 1.5 * generator->size, ratio));
    } else {
        def->radius = any_length(generator, generator->size, ratio);
    }
    choose_mass(generator, def);
}

static CaromMotion any_motion(Generator *generator)
{
    CaromMotion motion = {.position = any_point(generator)};
    if (chance(generator, 0.7))
        motion.velocity = any_vec(generator, generator->speed);
    if (chance(generator, 0.2))
        motion.spin = between(generator, -30, 30) / generator->time;
    if (generator->rotating_share > 0 && !generator->snaps)
        motion.angle = between(generator, -4, 4);
    return motion;
}

static bool overlaps_any(const Generator *generator, const Step *body)
{
    CaromObjectDef def = step_def(body);
    for (int object = 0; object < body->object; object++) {
        CaromObjectDef other = step_def(generator->objects[object]);
        if (other.kind != CAROM_SENSOR && depth_between(&def, &other) > 0)
            return true;
    }
    return false;
}

static void take_back(Generator *generator)
{
    generator->script->count--;
    generator->object_count--;
}

static void add_body(Generator *generator)
{
    Step *step = append_object(generator,
                               chance(generator, generator->box_share) ? CAROM_BOX : CAROM_CIRCLE);
    if (step->def.kind == CAROM_BOX && generator->rotating_share > 0 && chance(generator, 0.5))
        step->def.kind = CAROM_MOVING_POLYGON;
    choose_shape(generator, step);
    choose_material(generator, &step->def);
    step->def.respawn = chance(generator, 0.3);
    for (int tries = 0; tries < PLACING_TRIES; tries++) {
        step->def.motion = any_motion(generator);
        if (!generator->avoids_overlap || !overlaps_any(generator, step))
            return;
    }
    take_back(generator);
}

/* A triangle of touching discs, and one on its way to them. */
static void add_rack(Generator *generator)
{
    double radius = any_length(generator, generator->size, 1.5), rise = radius * sqrt(3);
    CaromVec apex = vec_add(generator->origin, any_vec(generator, generator->length / 2));
    for (int row = -1; row < 4; row++) {
        for (int column = 0; column <= MAX(row, 0); column++) {
            Step *step = append_object(generator, CAROM_CIRCLE);
            step->def =
                row < 0 ? moving(circle(apex.x - 3 * radius, apex.y, radius), generator->speed, 0)
                        : circle(apex.x + row * rise, apex.y + (2 * column - row) * radius,
                                 radius * (1 - 1e-9));
            choose_mass(generator, &step->def);
            if (generator->avoids_overlap && overlaps_any(generator, step))
                take_back(generator);
        }
    }
}

/* Still bodies in touching rows, on the floor of the square room, in a bin that just holds them. */
static void add_heap(Generator *generator, int min_columns, int min_rows)
{
    int columns = min_columns + up_to(generator, 3 + min_columns / 3);
    int rows = min_rows + up_to(generator, 4 + min_rows / 2);
    double radius = any_length(generator, generator->size, 1.5) / generator->length;
    radius = MIN(radius, 0.8 / MAX(columns, rows));
    double side = columns * radius * (chance(generator, 0.5) ? 1 : between(generator, 1, 1.2));
    Step *bin = append_object(generator, CAROM_POLYLINE);
    bin->def.point_count = 4;
    for (int i = 0; i < 4; i++)
        bin->points[i] = at(generator, i < 2 ? -side : side, i == 1 || i == 2 ? -1 : 0.6);
    bin->has_bulges = generator->curved;
    bin->bulges[1] = generator->curved ? between(generator, 0, 1) : 0;
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        double jitter = (side - columns * radius) * (row % 2);
        CaromVec centre = at(generator, (2 * (i % columns) + 1 - columns) * radius + jitter,
                             (2 * row + 1) * radius - 1);
        double size = radius * generator->length * (1 - 1e-9);
        Step *step = append_object(generator, CAROM_CIRCLE);
        step->def = chance(generator, generator->box_share)
                        ? box(centre.x, centre.y, 2 * size, 2 * size)
                        : circle(centre.x, centre.y, size);
        step->def.rotates =
            generator->rotating_share > 0 && chance(generator, generator->rotating_share);
        choose_mass(generator, &step->def);
        if (generator->avoids_overlap && overlaps_any(generator, step))
            take_back(generator);
    }
}

static void add_tile(Generator *generator, double left, double bottom, double side)
{
    Step *step = append_object(generator, CAROM_POLYGON);
    step->def.point_count = 4;
    for (int i = 0; i < 4; i++)
        step->points[i] = at(generator, left + side * (i == 1 || i == 2), bottom + side * (i >= 2));
}

/* A level as a tile editor makes it: a floor with some holes and ledges, and bodies of about a
 * tile's size that slide on it or drop in line with its corners. */
static void draw_tiled_scene(Generator *generator)
{
    double side = 2.0 / FLOOR_TILES,
           acceleration = generator->length / (generator->time * generator->time);
    bool smooth = chance(generator, 0.4); /* Nothing then hides a gain in speed. */
    move_sliders(generator, !smooth);
    generator->settings.gravity =
        vec(0, chance(generator, 0.8) ? -between(generator, 1, 10) * acceleration : 0);
    append(generator, STEP_SETTINGS, 0)->settings = generator->settings;
    add_tile(generator, -1, -1, 2);
    double odd_share = smooth ? 0 : slider(generator, 0.3, 0.2);
    for (int column = 0; column < FLOOR_TILES; column++) {
        if (!chance(generator, odd_share))
            add_tile(generator, column * side - 1, -side, side);
        if (chance(generator, odd_share))
            add_tile(generator, column * side - 1, up_to(generator, 3) * side, side);
    }
    for (int bodies = smooth ? 0 : up_to(generator, 3); bodies >= 0; bodies--) {
        double size = side * (1 + up_to(generator, 1)),
               x = up_to(generator, FLOOR_TILES - 2) * side - 1;
        bool drops = chance(generator, 0.3);
        CaromVec centre = at(generator, x + size / 2, size / 2 + (drops ? 5 * side : 0));
        size *= generator->length;
        Step *step = append_object(generator, CAROM_CIRCLE);
        step->def = chance(generator, generator->box_share) ? box(centre.x, centre.y, size, size)
                                                            : circle(centre.x, centre.y, size / 2);
        step->def.rotates =
            step->def.kind == CAROM_BOX && chance(generator, generator->rotating_share);
        choose_mass(generator, &step->def);
        step->def.motion.velocity.x =
            drops ? 0 : between(generator, -0.6, 0.6) * generator->length / generator->time;
    }
}

/* Changes while running */

static void reshape_wall(Generator *generator, Step *step)
{
    CaromVec shift = any_vec(generator, generator->length);
    shift = vec_scale(shift, 1 / factor_up_to(generator, 32));
    if (step->def.kind == CAROM_FIXED_CIRCLE || step->def.kind == CAROM_SENSOR) {
        step->def.motion.position = vec_add(step->def.motion.position, shift);
        step->def.radius *= chance(generator, 0.5) ? 1 : between(generator, 0.5, 1.5);
    } else if (step->has_bulges && chance(generator, 0.3)) {
        int edge = up_to(generator, (int)step->def.point_count - 2);
        step->bulges[edge] = any_bulge(generator);
    } else if (chance(generator, 0.2)) {
        draw_outline(generator, step);
    } else {
        size_t moved = chance(generator, 0.5) ? 1 : step->def.point_count;
        for (size_t i = 0; i < moved; i++)
            step->points[i] = vec_add(step->points[i], shift);
    }
}

static void update_object(Generator *generator, int object)
{
    Step *step = append(generator, STEP_UPDATE, object);
    step->def = generator->objects[object]->def;
    memcpy(step->points, generator->objects[object]->points, sizeof step->points);
    memcpy(step->bulges, generator->objects[object]->bulges, sizeof step->bulges);
    step->has_bulges = generator->objects[object]->has_bulges;
    generator->objects[object] = step;
    if (chance(generator, 0.25))
        step->def.friction = slider(generator, 0.3, 1);
    else if (is_body(&step->def))
        choose_shape(generator, step);
    else
        reshape_wall(generator, step);
    if (is_wall(&step->def) && generator->rotating_share > 0 && chance(generator, 0.5))
        step->speed = generator->time * between(generator, 0.02, 0.2);
}

static void drag(Generator *generator, int body)
{
    if (generator->rotating_share > 0) {
        CaromObjectDef def = step_def(generator->objects[body]);
        CaromVec anchor = any_vec(generator, size_of(&def));
        append(generator, STEP_GRAB_AT, body)->def.motion.position = anchor;
    }
    for (int moves = up_to(generator, 3); moves >= 0; moves--) {
        append(generator, STEP_GRAB, body)->def.motion.position =
            vec_add(generator->origin, any_vec(generator, 1.5 * generator->length));
        generator->now += generator->time * between(generator, 0, 0.3);
    }
    if (chance(generator, 0.9))
        append(generator, STEP_RELEASE, 0);
}

static void blast(Generator *generator)
{
    Step *step = append(generator, STEP_BLAST, 0);
    step->def.motion.position = any_point(generator);
    step->def.radius = any_length(generator, 0.1, 8);
    step->speed = factor_up_to(generator, 50) * generator->length / generator->time;
}

static void add_change(Generator *generator)
{
    int object = up_to(generator, generator->object_count - 1), choice = up_to(generator, 11);
    bool body = is_body(&generator->objects[object]->def);
    if (generator->joint_count && chance(generator, 0.25))
        change_machine(generator);
    else if (choice < 2)
        move_sliders(generator, 0.3);
    else if (choice == 2)
        add_body(generator);
    else if (choice == 3)
        (chance(generator, 0.7) ? add_wall : add_sensor)(generator);
    else if (choice == 4)
        append(generator, STEP_REMOVE, object);
    else if (choice == 5)
        blast(generator);
    else if (choice == 6 || !body)
        update_object(generator, object);
    else if (choice < 9)
        append(generator, choice == 7 ? STEP_PLACE : STEP_THROW, object)->def.motion =
            any_motion(generator);
    else
        drag(generator, object);
}

/* The whole script */

static void choose_style(Generator *generator)
{
    generator->snaps = chance(generator, 0.25);
    generator->avoids_overlap = chance(generator, 0.7);
    generator->length = 1e-3 * factor_up_to(generator, 1e6);
    if (generator->snaps && chance(generator, 0.5))
        generator->length = ldexp(1, up_to(generator, 20) - 10);
    /* Either the forces scale with the scene, or gravity is the Earth's and time does; a huge
     * scene then takes many ticks, so it is rare. */
    generator->time = chance(generator, generator->length < 10 ? 0.5
                                        : generator->crowded   ? 1
                                                               : 0.9)
                          ? 1
                          : sqrt(generator->length);
    generator->origin = any_vec(generator, chance(generator, 0.2) ? 1000 * generator->length : 0);
    generator->size = 0.02 * factor_up_to(generator, 10);
    generator->mass_ratio = chance(generator, 0.5)   ? 1
                            : chance(generator, 0.5) ? 1000
                                                     : factor_up_to(generator, 1000);
    generator->speed = 0.1 * factor_up_to(generator, 200) * generator->length / generator->time;
    generator->box_share = slider(generator, 0.4, 1);
    generator->own_material_share = slider(generator, 0.5, 0.5);
    generator->lossless = chance(generator, 0.15);
    generator->max_restitution = chance(generator, 0.2) ? CAROM_MAX_RESTITUTION : 1;
}

static void draw_scene(Generator *generator)
{
    move_sliders(generator, 1);
    if (chance(generator, 0.9))
        add_enclosure(generator);
    for (int walls = up_to(generator, 5); walls > 0; walls--)
        add_wall(generator);
    for (int sensors = chance(generator, 0.3) ? up_to(generator, 2) : -1; sensors >= 0; sensors--)
        add_sensor(generator);
    if (chance(generator, 0.1))
        add_rack(generator);
    int max_bodies = 2;
    if (generator->crowded && generator->rotating_share > 0)
        add_heap(generator, 8, 7);
    else if (generator->crowded)
        add_heap(generator, 20, 15);
    else if (chance(generator, 0.2))
        add_heap(generator, 1, 1);
    else
        max_bodies = chance(generator, 0.01) ? 120 : 14;
    for (int bodies = up_to(generator, max_bodies); bodies >= 0; bodies--)
        add_body(generator);
    if (generator->crowded && chance(generator, 0.3)) {
        generator->size /= TINY_BODY_RATIO;
        add_body(generator);
        generator->size *= TINY_BODY_RATIO;
    }
}

Script *random_scene(guint32 seed, SceneStyle style)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Generator generator = {
        .script = script_new(), .random = random, .settings = carom_settings_default()};
    bool crowded = generator.crowded = style & SCENE_CROWDED;
    generator.curved = style & SCENE_CURVED;
    choose_style(&generator);
    if (style & SCENE_MACHINE) {
        generator.box_share = between(&generator, 0.2, 1);
        generator.rotating_share = 0.9;
    }
    generator.snaps |= (style & SCENE_TILED) != 0;
    (style & SCENE_TILED ? draw_tiled_scene : draw_scene)(&generator);
    if (style & SCENE_MACHINE && chance(&generator, 0.6))
        add_machine(&generator);
    for (int changes = chance(&generator, 0.7) ? up_to(&generator, 12) : 0; changes > 0;
         changes--) {
        generator.now += generator.time * slider(&generator, 0.1, 0.3);
        if (generator.object_count)
            add_change(&generator);
    }
    double longest = style & SCENE_MACHINE ? 4 : 15;
    generator.script->end =
        generator.now + generator.time * (chance(&generator, 0.03) && !crowded ? longest : 1.2);
    if (style == SCENE_TILED) /* A fault at a seam shows only after many. */
        generator.script->end += 20 * generator.time;
    return generator.script;
}
