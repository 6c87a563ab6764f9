/* Chooses a graph's curves, their names and colours, and its axes. */
#include "graph-plan.h"

#include <glib.h>
#include <glib/gi18n.h>

/* Thin lines whose colours are this close, per channel, cannot be told apart. */
#define SAME_COLOR 40
/* Values below this share of a typical one are rounding errors. */
#define NOISE_SHARE 1e-9
/* Accelerations and forces come from the solver, which stops at a far greater error. */
#define SOLVER_NOISE_SHARE 1e-5
/* As a share of the scene's size. The settling of a body at rest stays well below this. */
#define LEAST_TRAVEL 0.005
/* In seconds. */
#define IMPACT_AVERAGE 0.5

enum { BLUE, AMBER, GREEN, PINK, VIOLET, RED, COLOR_COUNT };

uint32_t carom_graph_get_color(size_t index)
{
    static const uint32_t colors[COLOR_COUNT] = {0x5aa7ff, 0xf2b134, 0x3ecf8e,
                                                 0xf58fc8, 0xb18cff, 0xf0625d};
    return colors[index % COLOR_COUNT];
}

CaromGraphSpec carom_graph_get_spec(const CaromObject *graph)
{
    const CaromKey *links = graph->links;
    return (CaromGraphSpec){
        .y = {(CaromQuantity)graph->graph.quantity, carom_subject_of(links[0])},
        .x = {(CaromQuantity)graph->graph.against, carom_subject_of(links[links[1] != 0])},
        .span = graph->graph.span,
        .average = graph->graph.average,
    };
}

double carom_graph_get_average(double average, const CaromProbe *probe, const CaromScene *scene)
{
    if (average != CAROM_AVERAGE_AUTO)
        return average;
    return carom_probe_counts_impacts(probe, scene) ? IMPACT_AVERAGE : 0;
}

CaromChartAxis carom_graph_make_axis(const CaromProbe *probe, const CaromScene *scene,
                                     const CaromScales *scales)
{
    const CaromQuantityInfo *info = carom_quantity_get_info(probe->quantity);
    const CaromObject *object = carom_subject_get_object(&probe->of, scene);
    double typical = pow(scales->mass, info->mass_power) * pow(scales->speed, info->speed_power) *
                     pow(scales->length, info->length_power);
    bool is_solved = info->speed_power == 2 && info->length_power < 0;
    CaromChartAxis axis = {.unit = info->unit,
                           .noise = (is_solved ? SOLVER_NOISE_SHARE : NOISE_SHARE) * typical,
                           .least_span = info->has_origin ? LEAST_TRAVEL * typical : 0};
    g_autofree char *title = NULL;
    if (object && probe->quantity != CAROM_QUANTITY_TIME)
        /* Translators: a quantity and an object, such as "speed of ball". */
        title = g_strdup_printf(_("%s of %s"), _(info->label), object->id);
    carom_chart_set_text(axis.title, title ? title : _(info->label));
    return axis;
}

static CaromPlannedCurve *add_curve(CaromGraphPlan *plan, CaromQuantity quantity, const char *name,
                                    uint32_t color)
{
    CaromPlannedCurve *curve = &plan->curves[plan->curve_count++];
    *curve = (CaromPlannedCurve){.y = {quantity, plan->spec.y.of},
                                 .x = plan->spec.x,
                                 .color = color,
                                 .is_total = color == CAROM_CURVE_PLAIN};
    carom_chart_set_text(curve->name, name);
    return curve;
}

static void add_energies(CaromGraphPlan *plan, const CaromScene *scene)
{
    bool has_springs = false, has_attraction = false;
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++) {
        has_springs |=
            carom_object_is_joint(objects[i]) && carom_joint_get_type(objects[i]) == CAROM_SPRING;
        has_attraction |= objects[i]->attraction != 0;
    }
    add_curve(plan, CAROM_QUANTITY_ENERGY, _("total"), CAROM_CURVE_PLAIN);
    add_curve(plan, CAROM_QUANTITY_KINETIC_ENERGY, _("kinetic"), carom_graph_get_color(BLUE));
    if (!vec_equal(carom_scene_get_settings(scene)->gravity, vec(0, 0)))
        add_curve(plan, CAROM_QUANTITY_POTENTIAL_ENERGY, _("potential"),
                  carom_graph_get_color(AMBER));
    if (has_springs)
        add_curve(plan, CAROM_QUANTITY_SPRING_ENERGY, _("springs"), carom_graph_get_color(GREEN));
    if (has_attraction)
        add_curve(plan, CAROM_QUANTITY_ATTRACTION_ENERGY, _("attraction"),
                  carom_graph_get_color(PINK));
}

/* A body's own colour, unless an earlier curve has one like it. */
static uint32_t choose_color(const CaromGraphPlan *plan, uint32_t own)
{
    for (size_t choice = 0; choice <= COLOR_COUNT; choice++) {
        uint32_t color = choice == 0 ? own : carom_graph_get_color(choice - 1);
        size_t i = 0;
        while (i < plan->curve_count &&
               !carom_paint_resembles(plan->curves[i].color, color, SAME_COLOR))
            i++;
        if (i == plan->curve_count)
            return color;
    }
    return own;
}

/* Returns their count, or one more than fit. */
static size_t list_bodies(const CaromSubject *subject, const CaromScene *scene,
                          const CaromObject *bodies[CAROM_MAX_GRAPH_PARTS + 1])
{
    size_t found = 0, count = carom_scene_get_count(scene);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < count && found <= CAROM_MAX_GRAPH_PARTS; i++)
        if (carom_object_is_body(objects[i]) && carom_subject_holds(subject, objects[i], scene))
            bodies[found++] = objects[i];
    return found;
}

static void add_parts(CaromGraphPlan *plan, const CaromScene *scene)
{
    const CaromGraphSpec *spec = &plan->spec;
    CaromQuantity quantity = spec->y.quantity;
    const CaromObject *bodies[CAROM_MAX_GRAPH_PARTS + 1];
    size_t count = list_bodies(&spec->y.of, scene, bodies);
    bool shares_subject = carom_subject_equal(&spec->y.of, &spec->x.of);
    bool splits = count > 1 && count <= CAROM_MAX_GRAPH_PARTS &&
                  quantity != CAROM_QUANTITY_IMPACTS && quantity != CAROM_QUANTITY_TIME &&
                  carom_quantity_applies(quantity, bodies[0]) &&
                  (!shares_subject || carom_quantity_applies(spec->x.quantity, bodies[0]));
    if (!splits) {
        const CaromObject *object = carom_subject_get_object(&spec->y.of, scene);
        bool is_body = object && carom_object_is_body(object);
        add_curve(plan, quantity, object ? object->id : _("all"),
                  is_body ? carom_object_get_color(object) : carom_graph_get_color(VIOLET));
        return;
    }
    for (size_t i = 0; i < count; i++) {
        CaromPlannedCurve *curve = add_curve(plan, quantity, bodies[i]->id,
                                             choose_color(plan, carom_object_get_color(bodies[i])));
        curve->y.of = carom_subject_of(bodies[i]->key);
        if (shares_subject)
            curve->x.of = curve->y.of;
    }
    bool is_mean = quantity == CAROM_QUANTITY_ANGLE || quantity == CAROM_QUANTITY_SPIN;
    const char *whole = is_mean ? _("mean") : _("centre");
    add_curve(plan, quantity, carom_quantity_get_info(quantity)->adds_up ? _("total") : whole,
              CAROM_CURVE_PLAIN);
}

static bool check_probe(CaromGraphPlan *plan, const CaromProbe *probe, const CaromScene *scene)
{
    const CaromObject *object = carom_subject_get_object(&probe->of, scene);
    if (carom_quantity_applies(probe->quantity, object))
        return true;
    const char *label = _(carom_quantity_get_info(probe->quantity)->label);
    /* Translators: an object and a quantity, such as "floor has no speed". */
    g_autofree char *text = object ? g_strdup_printf(_("%s has no %s"), object->id, label)
                                   : g_strdup_printf(_("Only a joint has a %s"), label);
    carom_chart_set_text(plan->fault, text);
    return false;
}

CaromGraphPlan carom_graph_plan(const CaromGraphSpec *given, const CaromScene *scene,
                                const CaromScales *scales)
{
    /* This allows a wall's pressure against the temperature of all bodies. */
    CaromGraphSpec resolved = *given, *spec = &resolved;
    if (carom_subject_equal(&spec->x.of, &spec->y.of) &&
        !carom_quantity_applies(spec->x.quantity, carom_subject_get_object(&spec->x.of, scene)))
        spec->x.of = carom_subject_of(CAROM_NO_KEY);
    CaromGraphPlan plan = {.spec = *spec,
                           .x = carom_graph_make_axis(&spec->x, scene, scales),
                           .y = carom_graph_make_axis(&spec->y, scene, scales),
                           .typical_speed = scales->speed};
    if (!check_probe(&plan, &spec->y, scene) || spec->y.quantity == CAROM_QUANTITY_SPEEDS ||
        !check_probe(&plan, &spec->x, scene))
        return plan;
    if (spec->y.quantity == CAROM_QUANTITY_ENERGY)
        add_energies(&plan, scene);
    else
        add_parts(&plan, scene);
    return plan;
}

size_t carom_graph_plan_list_probes(const CaromGraphPlan *plan,
                                    CaromProbe probes[CAROM_MAX_GRAPH_PROBES])
{
    for (size_t i = 0; i < plan->curve_count; i++) {
        probes[2 * i] = plan->curves[i].y;
        probes[2 * i + 1] = plan->curves[i].x;
    }
    return 2 * plan->curve_count;
}
