/* Lays circles out in rows, grids, racks or rings, along an outline or at random. */
#include "fill.h"

#include "clearance.h"
#include "fill-path.h"
#include "scene/kinds/kinds.h"
#include "storing.h"

/* Circles that touch stand this many diameters apart, so that rounding makes no overlap. */
#define TOUCHING (1 + 1e-9)
/* The distance between the rows of a hexagonal pattern, as a share of its pitch. */
#define HEXAGONAL_RISE 0.8660254037844386
/* A lattice that obstacles block is made finer this often, and to at most so many sites. */
#define MAX_REFINEMENTS 8
#define MAX_SITES 1000000.0
/* A scatter is full after so many misses in a row, or so many tries for each circle wanted. */
#define MAX_MISSES_IN_A_ROW 2000
#define MAX_TRIES_EACH 20

typedef struct {
    const CaromFillSettings *settings;
    size_t count;
    double min_radius, max_radius;
    CaromBounds region;
    CaromClearance *clearance;
    GRand *random;
    GArray *drafts;
} Fill;

/* Sites that reach across the region. A staggered one has one fewer in each odd row. */
typedef struct {
    int columns, rows;
    bool staggered;
} Lattice;

static double pick_radius(Fill *fill)
{
    /* Unlike g_rand_double_range, this is exact when the two are equal. */
    return fill->min_radius + g_rand_double(fill->random) * (fill->max_radius - fill->min_radius);
}

static void place(Fill *fill, CaromVec centre, double radius)
{
    const CaromFillSettings *settings = fill->settings;
    CaromObject draft =
        carom_object_draft(settings->fixed ? &carom_fixed_circle_kind : &carom_circle_kind);
    draft.motion.position = centre;
    draft.radius = radius;
    /* Drawn even when unused, so that a change of speed moves no circle. */
    double heading = g_rand_double_range(fill->random, 0, 2 * CAROM_PI);
    if (!settings->fixed && settings->speed > 0)
        draft.motion.velocity = vec_scale(vec(cos(heading), sin(heading)), settings->speed);
    g_array_append_val(fill->drafts, draft);
}

/* How far apart the outermost centres may be. */
static CaromVec get_span(const Fill *fill)
{
    return carom_bounds_size(carom_bounds_grow(fill->region, -fill->max_radius));
}

static int count_fitting(double span, double pitch)
{
    return (int)fmin(span / pitch + 1, MAX_SITES);
}

static double count_sites(Lattice lattice)
{
    return (double)lattice.columns * lattice.rows - (lattice.staggered ? lattice.rows / 2 : 0);
}

/* With as many rows as `wanted` sites need, or as fit. */
static Lattice make_lattice(const Fill *fill, int columns, double wanted)
{
    CaromVec span = get_span(fill);
    double pitch = 2 * fill->max_radius * TOUCHING;
    bool staggered = fill->settings->pattern == CAROM_FILL_HEXAGONAL && columns > 1;
    double offset = staggered ? span.x / (columns - 1) / 2 : 0;
    double least_rise = sqrt(fmax(pitch * pitch - offset * offset, pitch * pitch / 4));
    double needed = staggered ? ceil((wanted - 0.5) / (columns - 0.5)) : ceil(wanted / columns);
    return (Lattice){columns, (int)fmin(needed, count_fitting(span.y, least_rise)), staggered};
}

/* 0 for square cells or equilateral triangles, with no site left over. */
static double rate_unevenness(const Fill *fill, Lattice lattice, double wanted)
{
    CaromVec size = carom_bounds_size(fill->region);
    double rise = lattice.staggered ? HEXAGONAL_RISE : 1;
    double stretch = (size.y / lattice.rows / rise) / (size.x / lattice.columns);
    return fabs(log(stretch)) + (count_sites(lattice) - wanted) / lattice.columns / 4;
}

static Lattice choose_row(const Fill *fill, double wanted)
{
    CaromVec span = get_span(fill);
    int fitting = count_fitting(fmax(span.x, span.y), 2 * fill->max_radius * TOUCHING);
    int length = (int)fmin(wanted, fitting);
    return span.x >= span.y ? (Lattice){length, 1, false} : (Lattice){1, length, false};
}

/* The fewest columns that give the chosen rows `wanted` sites. */
static Lattice choose_columns(const Fill *fill, int fitting, double wanted)
{
    int rows = fill->settings->rows;
    int short_rows = fill->settings->pattern == CAROM_FILL_HEXAGONAL ? rows / 2 : 0;
    Lattice lattice =
        make_lattice(fill, (int)fmin(ceil((wanted + short_rows) / rows), fitting), MAX_SITES);
    lattice.rows = MIN(lattice.rows, rows);
    return lattice;
}

/* The most even one that has `wanted` sites, or else the one that has most. */
static Lattice choose_lattice(const Fill *fill, double wanted)
{
    if (fill->settings->pattern == CAROM_FILL_ROW)
        return choose_row(fill, wanted);
    int fitting = count_fitting(get_span(fill).x, 2 * fill->max_radius * TOUCHING);
    if (fill->settings->rows > 0)
        return choose_columns(fill, fitting, wanted);
    Lattice best = make_lattice(fill, 1, wanted);
    for (int columns = 2; columns <= fmin(fitting, wanted); columns++) {
        Lattice next = make_lattice(fill, columns, wanted);
        bool better = count_sites(best) < wanted
                          ? count_sites(next) > count_sites(best)
                          : count_sites(next) >= wanted && rate_unevenness(fill, next, wanted) <
                                                               rate_unevenness(fill, best, wanted);
        if (better)
            best = next;
    }
    return best;
}

static CaromVec locate_site(const Fill *fill, Lattice lattice, double column, int row)
{
    CaromVec span = get_span(fill);
    double across = lattice.columns > 1 ? column / (lattice.columns - 1) - 0.5 : 0;
    double up = lattice.rows > 1 ? (double)row / (lattice.rows - 1) - 0.5 : 0;
    return vec_add(carom_bounds_centre(fill->region), vec(across * span.x, up * span.y));
}

/* Row by row from the bottom, up to the count. A last row that is not full keeps its middle. */
static void find_free_sites(const Fill *fill, Lattice lattice, GArray *sites)
{
    g_array_set_size(sites, 0);
    for (int row = 0; row < lattice.rows && sites->len < fill->count; row++) {
        int inset = lattice.staggered ? row % 2 : 0;
        size_t row_start = sites->len;
        for (int column = 0; column < lattice.columns - inset; column++) {
            CaromVec site = locate_site(fill, lattice, column + inset / 2.0, row);
            if (carom_clearance_is_free(fill->clearance, site, fill->max_radius / TOUCHING))
                g_array_append_val(sites, site);
        }
        if (sites->len > fill->count) {
            g_array_remove_range(sites, row_start, (sites->len - fill->count) / 2);
            g_array_set_size(sites, fill->count);
        }
    }
}

static void fill_lattice(Fill *fill)
{
    g_autoptr(GArray) sites = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    double wanted = fill->count;
    for (int attempt = 0; attempt < MAX_REFINEMENTS; attempt++) {
        Lattice lattice = choose_lattice(fill, wanted);
        find_free_sites(fill, lattice, sites);
        if (sites->len == fill->count || count_sites(lattice) < wanted || wanted == MAX_SITES)
            break;
        double shortfall = (double)fill->count / MAX(sites->len, 1);
        wanted = fmin(ceil(count_sites(lattice) * shortfall) + attempt, MAX_SITES);
    }
    for (size_t i = 0; i < sites->len; i++)
        place(fill, g_array_index(sites, CaromVec, i), pick_radius(fill));
}

static double get_pitch(const Fill *fill)
{
    return fmax(fill->settings->spacing, 2 * fill->max_radius * TOUCHING);
}

/* As many as fit at exactly that spacing, about the region's middle. */
static void fill_spaced(Fill *fill)
{
    const CaromFillSettings *settings = fill->settings;
    CaromVec span = vec_scale(get_span(fill), TOUCHING);
    bool staggered = settings->pattern == CAROM_FILL_HEXAGONAL;
    double pitch = get_pitch(fill), rise = pitch * (staggered ? HEXAGONAL_RISE : 1);
    Lattice lattice = {count_fitting(span.x, pitch), count_fitting(span.y, rise), staggered};
    if (settings->pattern == CAROM_FILL_ROW)
        *(span.x >= span.y ? &lattice.rows : &lattice.columns) = 1;
    else if (settings->rows > 0)
        lattice.rows = MIN(lattice.rows, settings->rows);
    lattice.rows = (int)fmin(lattice.rows, ceil(MAX_SITES / lattice.columns));
    CaromVec centre = carom_bounds_centre(fill->region);
    for (int row = 0; row < lattice.rows; row++) {
        int columns = lattice.columns - (staggered ? row % 2 : 0);
        for (int column = 0; column < columns && fill->drafts->len < fill->count; column++) {
            CaromVec arm = vec((column - (columns - 1) / 2.0) * pitch,
                               (row - (lattice.rows - 1) / 2.0) * rise);
            CaromVec site = carom_vec_tidy(vec_add(centre, arm), vec_length(span));
            if (carom_clearance_is_free(fill->clearance, site, fill->max_radius / TOUCHING))
                place(fill, site, pick_radius(fill));
        }
    }
}

/* The circles are shared among the rows, each of which lies one pitch further in. */
static void fill_along(Fill *fill, const CaromShape *shape, double offset)
{
    const CaromFillSettings *settings = fill->settings;
    int rows = MAX(settings->rows, 1);
    size_t left = fill->count;
    for (int row = 0; row < rows; row++) {
        size_t share = settings->spacing > 0 ? left : (left + rows - row - 1) / (rows - row);
        CaromPathLayout layout = {offset + copysign(row * get_pitch(fill), offset),
                                  2 * fill->max_radius * TOUCHING, settings->spacing, share};
        g_autoptr(GArray) sites = carom_fill_path_list_sites(shape, layout);
        left -= sites->len;
        for (size_t i = 0; i < sites->len; i++) {
            CaromVec site = g_array_index(sites, CaromVec, i);
            if (!carom_bounds_contain(fill->region, (CaromBounds){site, site}) ||
                !carom_clearance_is_free(fill->clearance, site, fill->max_radius / TOUCHING))
                continue;
            place(fill, site, pick_radius(fill));
            carom_clearance_occupy(fill->clearance, site, fill->max_radius / TOUCHING);
        }
    }
}

static double get_offset(const Fill *fill)
{
    const CaromFillSettings *settings = fill->settings;
    if (settings->offset != CAROM_FILL_AUTO_OFFSET)
        return settings->offset;
    bool is_beside = settings->pattern == CAROM_FILL_OUTLINE && settings->guide != CAROM_NO_KEY &&
                     !settings->fixed;
    return is_beside ? fill->max_radius * TOUCHING : 0;
}

/* The guide is no obstacle to circles that stand on it. */
static void fill_path(Fill *fill, const CaromScene *obstacles)
{
    const CaromFillSettings *settings = fill->settings;
    CaromVec size = carom_bounds_size(fill->region);
    CaromPose pose = {carom_bounds_centre(fill->region), 0};
    const CaromObject *guide = obstacles && settings->pattern == CAROM_FILL_OUTLINE
                                   ? carom_scene_find(obstacles, settings->guide)
                                   : NULL;
    CaromShape shape = guide ? carom_object_get_shape(guide)
                       : settings->pattern == CAROM_FILL_RING
                           ? carom_shape_disc(pose, fmin(size.x, size.y) / 2)
                           : carom_shape_rectangle(pose, size.x, size.y);
    double offset = get_offset(fill);
    bool goes_outwards = !shape.closed || offset < 0;
    double reach = fabs(offset) + MAX(settings->rows - 1, 0) * get_pitch(fill);
    fill->region = carom_bounds_grow(carom_shape_get_bounds(&shape),
                                     fill->max_radius + (goes_outwards ? reach : 0));
    const CaromScene *others = obstacles ? carom_scene_ref(obstacles) : NULL;
    if (guide && (offset < fill->max_radius || !shape.closed))
        carom_scene_remove(carom_scene_edit(&others), &settings->guide, 1);
    fill->clearance = carom_clearance_new(fill->region, fill->max_radius, fill->count, others);
    fill_along(fill, &shape, offset);
    carom_clearance_free(fill->clearance);
    carom_scene_unref(others);
}

/* Points left in a wide region, and down in a tall one. */
static void fill_rack(Fill *fill)
{
    CaromVec span = get_span(fill);
    CaromVec along = span.x >= span.y ? vec(1, 0) : vec(0, 1);
    double pitch = 2 * fill->max_radius * TOUCHING;
    int needed = (int)ceil((sqrt(8.0 * fill->count + 1) - 1) / 2);
    int rows = MIN(needed, count_fitting(fmin(span.x, span.y), pitch));
    for (int row = 0; row < rows; row++) {
        double depth = (row - (rows - 1) / 2.0) * pitch * HEXAGONAL_RISE;
        CaromVec middle = vec_add_scaled(carom_bounds_centre(fill->region), along, depth);
        for (int i = 0; i <= row && fill->drafts->len < fill->count; i++) {
            CaromVec site = vec_add_scaled(middle, vec_perp(along), (i - row / 2.0) * pitch);
            if (carom_clearance_is_free(fill->clearance, site, fill->max_radius))
                place(fill, site, fill->max_radius);
        }
    }
}

static void fill_scatter(Fill *fill)
{
    size_t tries_left = MAX_TRIES_EACH * (fill->count + MAX_MISSES_IN_A_ROW);
    double radius = pick_radius(fill);
    for (int misses = 0;
         fill->drafts->len < fill->count && misses < MAX_MISSES_IN_A_ROW && tries_left > 0;
         tries_left--) {
        CaromBounds inner = carom_bounds_grow(fill->region, -radius);
        CaromVec centre;
        centre.x = g_rand_double_range(fill->random, inner.min.x, inner.max.x);
        centre.y = g_rand_double_range(fill->random, inner.min.y, inner.max.y);
        if (!carom_clearance_is_free(fill->clearance, centre, radius)) {
            misses++;
            continue;
        }
        place(fill, centre, radius);
        carom_clearance_occupy(fill->clearance, centre, radius);
        radius = pick_radius(fill);
        misses = 0;
    }
}

/* A row is drawn as a line, which has no thickness of its own. */
static CaromBounds thicken(CaromBounds region, double radius)
{
    CaromVec size = carom_bounds_size(region);
    CaromVec half = size.x >= size.y ? vec(0, radius * TOUCHING) : vec(radius * TOUCHING, 0);
    return carom_bounds_union(region, carom_bounds_around(carom_bounds_centre(region), half));
}

static void fill_region(Fill *fill, const CaromScene *obstacles)
{
    CaromFillPattern pattern = fill->settings->pattern;
    if (pattern == CAROM_FILL_ROW)
        fill->region = thicken(fill->region, fill->max_radius);
    CaromVec span = get_span(fill);
    if (!(span.x >= 0 && span.y >= 0))
        return;
    fill->clearance = carom_clearance_new(fill->region, fill->max_radius, fill->count, obstacles);
    if (pattern == CAROM_FILL_SCATTER)
        fill_scatter(fill);
    else if (pattern == CAROM_FILL_RACK)
        fill_rack(fill);
    else if (carom_fill_is_spaced(fill->settings))
        fill_spaced(fill);
    else
        fill_lattice(fill);
    carom_clearance_free(fill->clearance);
}

bool carom_fill_is_spaced(const CaromFillSettings *settings)
{
    return settings->spacing > 0 && settings->pattern != CAROM_FILL_SCATTER &&
           settings->pattern != CAROM_FILL_RACK;
}

GArray *carom_fill_make(const CaromFillSettings *settings, CaromBounds region,
                        const CaromScene *obstacles)
{
    Fill fill = {
        .settings = settings,
        .count = carom_fill_is_spaced(settings) ? CAROM_MAX_FILL_COUNT
                                                : CLAMP(settings->count, 0, CAROM_MAX_FILL_COUNT),
        .min_radius = fmin(settings->min_radius, settings->max_radius),
        .max_radius = fmax(settings->min_radius, settings->max_radius),
        .region = region,
        .drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject)),
    };
    if (!(fill.min_radius > 0 && fill.count > 0))
        return fill.drafts;
    fill.random = g_rand_new_with_seed(settings->seed);
    if (settings->pattern == CAROM_FILL_RING || settings->pattern == CAROM_FILL_OUTLINE)
        fill_path(&fill, obstacles);
    else
        fill_region(&fill, obstacles);
    g_rand_free(fill.random);
    return fill.drafts;
}
