/* Overlap depths and wall crossings, worked out without the engine. */
#include "measure.h"

#include "vec.h"

#include <glib.h>

/* A centre this close to a wall, as a share of the body's size, is on neither side. */
#define ON_THE_WALL 1e-9
/* Near a body, an arc is taken for chords that stray from it by this share of the body's size. */
#define CHORD_ERROR 5e-4
/* A gap to an arc that is wider than this share may come out narrower, down to this. */
#define APART 0.05

bool is_body(const CaromObjectDef *def)
{
    return def->kind == CAROM_CIRCLE || def->kind == CAROM_BOX || def->kind == CAROM_MOVING_POLYGON;
}

bool is_rotating_polygon(const CaromObjectDef *def)
{
    return def->kind == CAROM_MOVING_POLYGON || (def->kind == CAROM_BOX && def->rotates);
}

bool is_wall(const CaromObjectDef *def)
{
    return !is_body(def) && def->kind != CAROM_SENSOR;
}

static size_t segment_count(const CaromObjectDef *wall)
{
    return wall->point_count - (wall->kind == CAROM_POLYLINE);
}

static CaromVec segment_end(const CaromObjectDef *wall, size_t i)
{
    return wall->points[i + 1 < wall->point_count ? i + 1 : 0];
}

/* A visit to a wall's segments, and to chords of its arcs that are as fine as it needs. */
typedef struct Chords Chords;
struct Chords {
    const CaromObjectDef *body;
    /* An arc lies within `swell` of the chord. Returns false if that leaves the answer in doubt. */
    bool (*visit)(Chords *chords, CaromVec from, CaromVec to, double swell);
    double deepest;
    CaromVec start; /* Of the body's way. */
    size_t crossings;
    bool starts_on_wall;
};

static void halve(Chords *chords, CaromVec from, CaromVec to, double bulge)
{
    CaromVec chord = vec_sub(to, from);
    double swell = fabs(bulge) * vec_length(chord) / 2;
    if (chords->visit(chords, from, to, swell < CHORD_ERROR * size_of(chords->body) ? 0 : swell))
        return;
    CaromVec middle = vec_add_scaled(vec_add_scaled(from, chord, 0.5), vec_perp(chord), -bulge / 2);
    bulge /= 1 + sqrt(1 + bulge * bulge);
    halve(chords, from, middle, bulge);
    halve(chords, middle, to, bulge);
}

static void visit_chords(Chords *chords, const CaromObjectDef *wall)
{
    for (size_t i = 0; i < segment_count(wall); i++)
        halve(chords, wall->points[i], segment_end(wall, i), wall->bulges ? wall->bulges[i] : 0);
}

double size_of(const CaromObjectDef *body)
{
    if (body->kind != CAROM_MOVING_POLYGON)
        return body->kind == CAROM_BOX ? MIN(body->width, body->height) / 2 : body->radius;
    double twice_area = 0, perimeter = 0;
    for (size_t i = 0; i < body->point_count; i++) {
        twice_area += vec_cross(body->points[i], segment_end(body, i));
        perimeter += vec_distance(body->points[i], segment_end(body, i));
    }
    return fabs(twice_area) / perimeter;
}

double reach_of(const CaromObjectDef *def)
{
    double reach = def->radius + vec_length(vec(def->width, def->height)) / 2;
    for (size_t i = 0; def->kind == CAROM_MOVING_POLYGON && i < def->point_count; i++)
        reach = MAX(reach, vec_length(def->points[i]));
    return reach;
}

double unit_inertia_of(const CaromObjectDef *body)
{
    if (body->kind != CAROM_MOVING_POLYGON)
        return body->radius * body->radius / 2 +
               (body->width * body->width + body->height * body->height) / 12;
    double moment = 0, twice_area = 0;
    for (size_t i = 0; i < body->point_count; i++) {
        CaromVec a = body->points[i], b = segment_end(body, i);
        twice_area += vec_cross(a, b);
        moment += vec_cross(a, b) * (vec_dot(a, a) + vec_dot(a, b) + vec_dot(b, b)) / 6;
    }
    return moment / twice_area;
}

/* A convex piece of an object, grown by `radius`. */
typedef struct {
    CaromVec points[4];
    size_t count;
    double radius;
} Piece;

static size_t piece_count(const CaromObjectDef *def)
{
    return def->point_count ? segment_count(def) : 1;
}

/* A moving polygon is a fan of triangles. */
static Piece piece_of(const CaromObjectDef *def, size_t i)
{
    double x = def->width / 2, y = def->height / 2;
    Piece piece = {{{-x, -y}, {x, -y}, {x, y}, {-x, y}}, def->radius > 0 ? 1 : 4, def->radius};
    if (def->point_count)
        piece = (Piece){{def->points[i], segment_end(def, i)}, is_body(def) ? 3 : 2, 0};
    if (def->point_count && !is_body(def))
        return piece;
    double angle = is_rotating_polygon(def) ? def->motion.angle : 0;
    CaromVec across = {cos(angle), sin(angle)};
    for (size_t k = 0; k < piece.count; k++)
        piece.points[k] =
            vec_add_scaled(vec_add_scaled(def->motion.position, across, piece.points[k].x),
                           vec_perp(across), piece.points[k].y);
    return piece;
}

/* The least overlap of the two pieces' shadows along the normals of the first. */
static double shadow_overlap(const Piece *a, const Piece *b)
{
    double least = INFINITY;
    for (size_t i = 0; i < a->count; i++) {
        CaromVec normal = vec_perp(vec_sub(a->points[(i + 1) % a->count], a->points[i]));
        double low[2] = {INFINITY, INFINITY}, high[2] = {-INFINITY, -INFINITY};
        for (int side = 0; side < 2; side++) {
            const Piece *piece = side ? b : a;
            for (size_t k = 0; k < piece->count; k++) {
                double along = vec_dot(normal, vec_sub(piece->points[k], a->points[0]));
                low[side] = MIN(low[side], along);
                high[side] = MAX(high[side], along);
            }
        }
        if (vec_length(normal) > 0)
            least = MIN(least, MIN(high[0] - low[1], high[1] - low[0]) / vec_length(normal));
    }
    return least;
}

static double depth_of_pieces(const Piece *a, const Piece *b)
{
    if (a->count == 1 && b->count > 1)
        return depth_of_pieces(b, a);
    double depth = MIN(shadow_overlap(a, b), shadow_overlap(b, a));
    if (b->count > 1 || depth > 0)
        return depth + b->radius;
    double distance = INFINITY;
    for (size_t i = 0; i < a->count; i++) {
        CaromVec end = a->points[(i + 1) % a->count];
        distance =
            MIN(distance, vec_distance(b->points[0],
                                       vec_nearest_on_segment(b->points[0], a->points[i], end)));
    }
    return b->radius - distance;
}

/* At least one of the two is a polygon that rotates. */
static double depth_by_pieces(const CaromObjectDef *a, const CaromObjectDef *b)
{
    double deepest = -INFINITY;
    for (size_t i = 0; i < piece_count(a); i++) {
        Piece piece = piece_of(a, i);
        for (size_t j = 0; j < piece_count(b); j++) {
            Piece other = piece_of(b, j);
            double depth = depth_of_pieces(&piece, &other);
            deepest = MAX(deepest, depth);
        }
    }
    return deepest;
}

/* Discs and boxes alike are a rectangle grown by a radius. */
static double depth_of_solids(const CaromObjectDef *a, const CaromObjectDef *b)
{
    if (is_rotating_polygon(a) || is_rotating_polygon(b))
        return depth_by_pieces(a, b);
    CaromVec offset = vec_sub(a->motion.position, b->motion.position);
    double x = fabs(offset.x) - (a->width + b->width) / 2;
    double y = fabs(offset.y) - (a->height + b->height) / 2;
    return a->radius + b->radius - (x > 0 && y > 0 ? vec_length(vec(x, y)) : MAX(x, y));
}

static bool fits_in(const CaromObjectDef *body, const CaromObjectDef *ring)
{
    return reach_of(body) <= ring->radius;
}

static double depth_in_ring(const CaromObjectDef *body, const CaromObjectDef *ring)
{
    CaromVec offset = vec_sub(body->motion.position, ring->motion.position);
    if (!fits_in(body, ring) || vec_length(offset) >= ring->radius)
        return depth_of_solids(body, ring);
    double farthest = 0;
    for (size_t i = 0; i < piece_count(body); i++) {
        Piece piece = piece_of(body, i);
        for (size_t k = 0; k < piece.count; k++)
            farthest = MAX(farthest, vec_distance(piece.points[k], ring->motion.position));
    }
    return farthest + body->radius - ring->radius;
}

static double depth_in_segment(const CaromObjectDef *body, CaromVec from, CaromVec to)
{
    CaromVec centre = body->motion.position, edge = vec_sub(to, from);
    if (body->kind == CAROM_CIRCLE)
        return body->radius - vec_distance(centre, vec_nearest_on_segment(centre, from, to));
    CaromVec offset = vec_sub(centre, vec_add_scaled(from, edge, 0.5));
    double across = (body->width + fabs(edge.x)) / 2 - fabs(offset.x);
    double along = (body->height + fabs(edge.y)) / 2 - fabs(offset.y);
    double depth = MIN(across, along);
    if (depth <= 0 || vec_equal(from, to))
        return depth;
    double half_projection = (fabs(edge.y) * body->width + fabs(edge.x) * body->height) / 2;
    return MIN(depth, (half_projection - fabs(vec_cross(edge, offset))) / vec_length(edge));
}

static bool deepen(Chords *chords, CaromVec from, CaromVec to, double swell)
{
    const CaromObjectDef segment = {
        .kind = CAROM_POLYLINE, .points = (CaromVec[]){from, to}, .point_count = 2};
    double depth = is_rotating_polygon(chords->body) ? depth_by_pieces(chords->body, &segment)
                                                     : depth_in_segment(chords->body, from, to);
    if (swell > 0 && depth + swell > MAX(chords->deepest, -APART * size_of(chords->body)))
        return false;
    chords->deepest = MAX(chords->deepest, depth + swell);
    return true;
}

double depth_between(const CaromObjectDef *body, const CaromObjectDef *other)
{
    if (!is_wall(other))
        return depth_of_solids(body, other) /
               (is_body(other) ? MIN(size_of(body), size_of(other)) : size_of(body));
    if (other->kind == CAROM_FIXED_CIRCLE)
        return depth_in_ring(body, other) / size_of(body);
    Chords chords = {body, deepen, .deepest = -INFINITY};
    visit_chords(&chords, other);
    return chords.deepest / size_of(body);
}

static bool crosses_ring(const CaromObjectDef *body, CaromVec from, const CaromObjectDef *ring)
{
    CaromVec centre = ring->motion.position, to = body->motion.position;
    double margin = ON_THE_WALL * size_of(body), height = vec_distance(from, centre) - ring->radius;
    if (height > margin)
        return vec_distance(centre, vec_nearest_on_segment(centre, from, to)) < ring->radius;
    return height < -margin && fits_in(body, ring) && vec_distance(to, centre) > ring->radius;
}

static bool note_crossing(Chords *chords, CaromVec start, CaromVec end, double swell)
{
    CaromVec from = chords->start, to = chords->body->motion.position;
    CaromVec way = vec_sub(to, from), edge = vec_sub(end, start);
    if (swell > 0)
        return vec_distance(to, vec_nearest_on_segment(to, start, end)) > vec_length(way) + swell &&
               note_crossing(chords, start, end, 0);
    double before = vec_cross(edge, vec_sub(from, start));
    if (before * vec_cross(edge, vec_sub(to, start)) > 0 ||
        (vec_cross(way, vec_sub(start, from)) > 0) == (vec_cross(way, vec_sub(end, from)) > 0))
        return true;
    chords->starts_on_wall |=
        fabs(before) <= ON_THE_WALL * size_of(chords->body) * vec_length(edge);
    chords->crossings++;
    return true;
}

static size_t count_crossings(const CaromObjectDef *body, CaromVec from, const CaromObjectDef *wall)
{
    Chords chords = {body, note_crossing, .start = from};
    visit_chords(&chords, wall);
    return chords.starts_on_wall ? 0 : chords.crossings;
}

bool crosses(const CaromObjectDef *body, CaromVec from, const CaromObjectDef *wall)
{
    return wall->kind == CAROM_FIXED_CIRCLE ? crosses_ring(body, from, wall)
                                            : count_crossings(body, from, wall) > 0;
}

bool changed_sides(const CaromObjectDef *body, CaromVec from, const CaromObjectDef *wall)
{
    if (wall->kind != CAROM_FIXED_CIRCLE)
        return wall->kind == CAROM_POLYGON && count_crossings(body, from, wall) % 2;
    CaromVec centre = wall->motion.position;
    return crosses_ring(body, from, wall) &&
           MIN(vec_distance(from, centre), vec_distance(body->motion.position, centre)) <
               wall->radius;
}

double lowest_potential(const CaromObjectDef *def, CaromVec gravity)
{
    if (def->point_count == 0 || is_body(def))
        return -vec_dot(gravity, def->motion.position) - vec_length(gravity) * reach_of(def);
    double lowest = INFINITY;
    double swell = 0;
    for (size_t i = 0; i < def->point_count; i++)
        lowest = MIN(lowest, -vec_dot(gravity, def->points[i]));
    for (size_t i = 0; def->bulges && i < segment_count(def); i++)
        swell =
            MAX(swell, fabs(def->bulges[i]) * vec_distance(def->points[i], segment_end(def, i)));
    lowest -= vec_length(gravity) * swell / 2;
    return lowest;
}
