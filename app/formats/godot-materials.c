/* Finds Godot materials whose pairs behave as Carom's do.
 *
 * Godot adds the two bounces of a pair, where an absorbent one counts as negative. It takes the
 * smaller friction, unless one is rough. So the typical body gets half of the restitution between
 * two like it, and every other solid what completes its own with a typical partner. */
#include "godot.h"

#include <glib/gi18n.h>

/* Different materials beyond these are not tried against each other. */
enum { MAX_COMPARED = 256 };

/* Negative for absorbent, and for rough. */
typedef struct {
    double bounce, friction;
} Material;

typedef struct {
    double restitution, friction; /* Or CAROM_FROM_WORLD. */
    bool is_wall;
} Surface;

static const Surface plain_body = {CAROM_FROM_WORLD, CAROM_FROM_WORLD, false};
static const Surface plain_wall = {CAROM_FROM_WORLD, CAROM_FROM_WORLD, true};

static Surface surface_of(const CaromObject *solid)
{
    return (Surface){solid->restitution, solid->friction, carom_object_is_wall(solid)};
}

static double restitution_of(const CaromSettings *settings, Surface a, Surface b)
{
    double own = fmax(a.restitution, b.restitution);
    if (own != CAROM_FROM_WORLD)
        return own;
    return a.is_wall || b.is_wall ? settings->wall_restitution : settings->restitution;
}

static double friction_of(const CaromSettings *settings, Surface a, Surface b)
{
    double larger = fmax(a.friction, b.friction), smaller = fmin(a.friction, b.friction);
    if (larger == CAROM_FROM_WORLD)
        return settings->friction;
    return smaller == CAROM_FROM_WORLD ? larger : smaller;
}

static Material material_of(const CaromGodot *self, Surface surface)
{
    const CaromSettings *settings = carom_scene_get_settings(self->scene);
    Surface typical = self->typical_body ? surface_of(self->typical_body) : plain_body;
    double typical_bounce = restitution_of(settings, typical, typical) / 2;
    double wall_bounce = restitution_of(settings, typical, plain_wall) - typical_bounce;
    double bounce = surface.is_wall ? restitution_of(settings, surface, typical) - typical_bounce
                                    : restitution_of(settings, surface, plain_wall) - wall_bounce;
    double friction = friction_of(settings, surface, surface.is_wall ? typical : plain_wall);
    bool is_rough = friction > friction_of(settings, typical, plain_wall);
    return (Material){bounce, is_rough ? -friction : friction};
}

static void warn_of_mismatches(const CaromGodot *self, const Surface *surfaces, size_t count)
{
    const CaromSettings *settings = carom_scene_get_settings(self->scene);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            Surface a = surfaces[i], b = surfaces[j];
            Material first = material_of(self, a), second = material_of(self, b);
            double restitution = CLAMP(first.bounce + second.bounce, 0, 1);
            double friction = fabs(fmin(first.friction, second.friction));
            if (!(a.is_wall && b.is_wall) &&
                (fabs(restitution - restitution_of(settings, a, b)) > 1e-9 ||
                 friction != friction_of(settings, a, b))) {
                carom_report_add(self->report, CAROM_WARNING, 0,
                                 _("some pairs get another restitution or friction, as Godot mixes "
                                   "materials in its own way and has no restitution above 1"));
                return;
            }
        }
    }
}

static size_t count_like(Surface surface, const Surface *surfaces, size_t count)
{
    size_t like = 0;
    for (size_t i = 0; i < count; i++)
        like += surfaces[i].restitution == surface.restitution &&
                surfaces[i].friction == surface.friction && surfaces[i].is_wall == surface.is_wall;
    return like;
}

void carom_godot_plan_materials(CaromGodot *self)
{
    Surface surfaces[MAX_COMPARED]; /* Each at most twice, which stands for a pair of its own. */
    size_t count = 0, lead = 0;
    for (size_t i = 0; i < carom_scene_get_count(self->scene); i++) {
        const CaromObject *object = carom_scene_get_objects(self->scene)[i];
        if (!carom_object_is_solid(object))
            continue;
        Surface surface = surface_of(object);
        if (count < MAX_COMPARED && count_like(surface, surfaces, count) < 2)
            surfaces[count++] = surface;
        if (surface.is_wall)
            continue;
        /* Boyer and Moore's vote finds the material that most bodies have. */
        if (lead == 0)
            self->typical_body = object;
        Surface typical = surface_of(self->typical_body);
        lead = count_like(surface, &typical, 1) ? lead + 1 : lead - 1;
    }
    warn_of_mismatches(self, surfaces, count);
}

void carom_godot_set_material(CaromGodot *self, const CaromObject *solid)
{
    CaromTscn *tscn = &self->tscn;
    Material material = material_of(self, surface_of(solid));
    carom_tscn_begin_resource(tscn, "PhysicsMaterial");
    carom_tscn_set_number(tscn, "friction", fabs(material.friction));
    if (material.friction < 0)
        carom_tscn_append(tscn, "rough = true\n");
    carom_tscn_set_number(tscn, "bounce", fabs(material.bounce));
    if (material.bounce < 0)
        carom_tscn_append(tscn, "absorbent = true\n");
    carom_tscn_append(tscn, "physics_material_override = %s\n", carom_tscn_end_resource(tscn));
}
