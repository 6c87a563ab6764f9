/* Parses and collects the points and bulges of an outline. */
#include "points.h"

#include "number.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

static bool is_separator(char c)
{
    return c == ',' || carom_char_is_space(c);
}

static const char *skip_separators(const char *at)
{
    while (is_separator(*at))
        at++;
    return at;
}

static bool parse_numbers(const char *key, const char *text, CaromBuffer *numbers,
                          char reason[CAROM_REASON_SIZE])
{
    const char *end = text + strlen(text);
    for (const char *at = skip_separators(text); at < end;) {
        double number;
        const char *next = carom_number_scan(at, end, &number);
        if (!next || (*next && !is_separator(*next))) {
            char excerpt[CAROM_EXCERPT_SIZE];
            carom_text_excerpt(at, excerpt);
            snprintf(reason, CAROM_REASON_SIZE, "%s holds \"%.*s\", which is not a finite number",
                     key, (int)strcspn(excerpt, ", "), excerpt);
            return false;
        }
        if (!carom_buffer_append(numbers, &number, sizeof number)) {
            snprintf(reason, CAROM_REASON_SIZE, CAROM_OUT_OF_MEMORY);
            return false;
        }
        at = skip_separators(next);
    }
    return true;
}

bool carom_points_parse(const char *text, CaromBuffer *points, char reason[CAROM_REASON_SIZE])
{
    if (!parse_numbers("points", text, points, reason))
        return false;
    size_t count = points->size / sizeof(double);
    if (count % 2 == 1)
        snprintf(reason, CAROM_REASON_SIZE,
                 "points has an odd count of numbers, %zu: each x needs its y", count);
    return count % 2 == 0;
}

bool carom_bulges_parse(const char *text, CaromBuffer *bulges, char reason[CAROM_REASON_SIZE])
{
    return parse_numbers("bulges", text, bulges, reason);
}

static uint32_t count_edges(const CaromObject *draft)
{
    return draft->point_count - (draft->point_count > 0 && !carom_object_get_kind(draft)->closed);
}

bool carom_bulges_check_count(const CaromObject *draft, char reason[CAROM_REASON_SIZE])
{
    unsigned given = draft->bulge_count, edges = count_edges(draft);
    if (given == 0 || given == edges)
        return true;
    snprintf(reason, CAROM_REASON_SIZE,
             "bulges has %u number%s, but the %s has %u edge%s: give one for each edge, with 0 "
             "for a straight one",
             given, given == 1 ? "" : "s", carom_object_get_kind(draft)->name, edges,
             edges == 1 ? "" : "s");
    return false;
}

/* Drops the bulges of the edges that have no length. */
static bool drop_bulges(const CaromObject *draft, double *bulges, uint32_t *count,
                        char reason[CAROM_REASON_SIZE])
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *count; i++) {
        if (!vec_equal(draft->points[i], draft->points[(i + 1) % draft->point_count])) {
            bulges[kept++] = bulges[i];
        } else if (bulges[i] != 0) {
            snprintf(reason, CAROM_REASON_SIZE,
                     "bulges bends edge %u, whose two ends are the same point: draw a whole "
                     "circle as two arcs",
                     (unsigned)i + 1);
            return false;
        }
    }
    *count = kept;
    return true;
}

bool carom_points_assign(CaromBuffer *points, CaromBuffer *bulges, CaromObject *draft,
                         char reason[CAROM_REASON_SIZE])
{
    CaromVec *at = (CaromVec *)points->bytes;
    draft->points = at;
    draft->point_count = (uint32_t)(points->size / sizeof *at);
    uint32_t bulge_count = bulges ? (uint32_t)(bulges->size / sizeof(double)) : 0;
    if (bulge_count > 0 && bulge_count == count_edges(draft) &&
        !drop_bulges(draft, (double *)bulges->bytes, &bulge_count, reason))
        return false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < draft->point_count; i++)
        if (kept == 0 || !vec_equal(at[i], at[kept - 1]))
            at[kept++] = at[i];
    draft->point_count = kept;
    if (kept > 0 && carom_object_repeats_point(draft, kept - 1))
        draft->point_count--;
    if (bulge_count == 0)
        return true;
    draft->bulges = (const double *)bulges->bytes;
    draft->bulge_count = bulge_count;
    return carom_bulges_check_count(draft, reason);
}
