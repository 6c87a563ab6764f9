/* The rasteriser: each pixel's coverage comes from its distance to the shape's edge. */
#include "raster-lanes.h"

#define PREFETCH_DISTANCE 6
/* Above this, finding each row's span saves more than it costs. */
#define SPAN_RADIUS 12

ptrdiff_t carom_raster_get_stride(int width)
{
    return ((ptrdiff_t)width / LANES + 2) * LANES;
}

void carom_raster_copy(const CaromRaster *to, const CaromRaster *from)
{
    memcpy(to->pixels, from->pixels, from->stride * from->height * sizeof *from->pixels);
}

/* A disc's coverage falls over one pixel, and ends at this distance from its centre. The twelfth
 * makes it sum to the true area. */
static inline float get_fade_radius(float radius)
{
    return sqrtf(MAX(radius * radius - 1.0f / 12, 0)) + 0.5f;
}

static inline void fill_small_disc(const CaromRaster *raster, CaromDisc disc)
{
    float reach = get_fade_radius(MAX(disc.radius, CAROM_RASTER_MIN_RADIUS));
    Span rows = get_span(disc.y - reach, disc.y + reach, raster->height);
    Span columns = get_span(disc.x - reach, disc.x + reach, raster->width);
    Channels source = split_channels(disc.color);
    ptrdiff_t stride = raster->stride;
    uint32_t *top = raster->pixels + rows.first * stride;
    for (int x = columns.first; x < columns.end; x += LANES) {
        Floats dx = lane_centres + ((float)x - disc.x), across = dx * dx;
        Floats dy = (Floats){0} + ((float)rows.first + 0.5f - disc.y);
        for (int row = 0; row < rows.end - rows.first; row++, dy += 1)
            blend(top + row * stride + x, source,
                  get_coverage(reach, square_root(across + dy * dy)));
    }
}

void carom_raster_fill_discs(const CaromRaster *raster, const CaromDisc *discs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        /* Bodies come in no order, so their pixels are rarely in the cache. */
        const CaromDisc *ahead = &discs[MIN(i + PREFETCH_DISTANCE, count - 1)];
        Span rows = get_span(ahead->y - ahead->radius - 0.5f, ahead->y + ahead->radius + 0.5f,
                             raster->height);
        int x = CLAMP((int)ahead->x, 0, raster->width);
        for (int y = rows.first; y < MIN(rows.end, rows.first + 2 * SPAN_RADIUS); y++)
            __builtin_prefetch(raster->pixels + y * raster->stride + x, 1);

        CaromDisc disc = discs[i];
        if (disc.radius > SPAN_RADIUS)
            carom_raster_fill_ring(raster, vec(disc.x, disc.y), 0, disc.radius, disc.color, 1);
        else
            fill_small_disc(raster, disc);
    }
}

void carom_raster_fill_ring(const CaromRaster *raster, CaromVec centre, double inner, double outer,
                            uint32_t color, double alpha)
{
    float centre_x = (float)centre.x, centre_y = (float)centre.y;
    float edge = get_fade_radius(MAX((float)outer, CAROM_RASTER_MIN_RADIUS));
    float hole = inner > 0 ? get_fade_radius((float)inner) : 0;
    float empty_squared = hole > 1 ? (hole - 1) * (hole - 1) : 0;
    Channels source = split_channels(color);
    Span rows = get_span(centre_y - edge, centre_y + edge, raster->height);
    for (int y = rows.first; y < rows.end; y++) {
        uint32_t *row = raster->pixels + y * raster->stride;
        float dy = (float)y + 0.5f - centre_y;
        float half = sqrtf(MAX(edge * edge - dy * dy, 0));
        float empty_half = sqrtf(MAX(empty_squared - dy * dy, 0));
        Span columns = get_span(centre_x - half, centre_x + half, raster->width);
        Span empty = get_span(centre_x - empty_half, centre_x + empty_half, raster->width);
        for (int x = columns.first; x < columns.end;) {
            Floats dx = lane_centres + ((float)x - centre_x),
                   distance = square_root(dx * dx + dy * dy);
            Floats coverage =
                clamp(get_coverage(edge, distance) - get_coverage(hole, distance), FULL);
            blend(row + x, source, coverage * (float)alpha);
            x += LANES;
            if (x >= empty.first && x < empty.end)
                x = empty.end;
        }
    }
}

void carom_raster_fill_box(const CaromRaster *raster, CaromBounds box, uint32_t color, double alpha)
{
    float left = (float)MAX(box.min.x, 0), right = (float)MIN(box.max.x, raster->width);
    float top = (float)MAX(box.min.y, 0), bottom = (float)MIN(box.max.y, raster->height);
    if (!(left < right && top < bottom))
        return;
    Channels source = split_channels(color);
    for (int y = (int)top; (float)y < bottom; y++) {
        uint32_t *row = raster->pixels + y * raster->stride;
        float strength = (MIN(bottom, (float)y + 1) - MAX(top, (float)y)) * (float)alpha * FULL;
        for (int x = (int)left; (float)x < right; x += LANES) {
            Floats start = lane_centres + ((float)x - 0.5f);
            blend(row + x, source, (clamp(right - start, 1) - clamp(left - start, 1)) * strength);
        }
    }
}

void carom_raster_draw_line(const CaromRaster *raster, CaromVec from, CaromVec to, double width,
                            uint32_t color, double alpha)
{
    float length = (float)vec_distance(from, to);
    if (!(length > 0))
        return;
    float along_x = (float)(to.x - from.x) / length, along_y = (float)(to.y - from.y) / length;
    float middle_x = (float)(from.x + to.x) / 2, middle_y = (float)(from.y + to.y) / 2;
    float half_length = (length + 1) / 2, half_width = (float)(width + 1) / 2;
    float reach_x = fabsf(along_x) * half_length + fabsf(along_y) * half_width;
    float reach_y = fabsf(along_y) * half_length + fabsf(along_x) * half_width;
    /* A level line fills its bounding box; any other crosses each row in a short span. */
    bool level = fabsf(along_y) * reach_x <= half_width;
    float slope = level ? 0 : along_x / along_y;
    float half_span = level ? reach_x : half_width / fabsf(along_y);

    Channels source = split_channels(color);
    Span rows = get_span(middle_y - reach_y, middle_y + reach_y, raster->height);
    for (int y = rows.first; y < rows.end; y++) {
        float dy = (float)y + 0.5f - middle_y, x_here = middle_x + dy * slope;
        Span columns = get_span(x_here - half_span, x_here + half_span, raster->width);
        for (int x = columns.first; x < columns.end; x += LANES) {
            Floats dx = lane_centres + ((float)x - middle_x);
            Floats side = clamp(half_width - absolute(dx * along_y - dy * along_x), 1);
            Floats end = clamp(half_length - absolute(dx * along_x + dy * along_y), 1);
            blend(raster->pixels + y * raster->stride + x, source,
                  side * end * ((float)alpha * FULL));
        }
    }
}
