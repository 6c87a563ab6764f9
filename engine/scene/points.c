/* Parses and collects the points of an outline. */
#include "points.h"

#include "number.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

bool carom_points_add(CaromBuffer *points, CaromVec point)
{
    size_t count = points->size / sizeof point;
    return (count > 0 && vec_equal(point, ((const CaromVec *)points->bytes)[count - 1])) ||
           carom_buffer_append(points, &point, sizeof point);
}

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

bool carom_points_parse(const char *text, CaromBuffer *points, char reason[CAROM_REASON_SIZE])
{
    const char *end = text + strlen(text);
    double pair[2] = {0};
    size_t count = 0;
    for (const char *at = skip_separators(text); at < end;) {
        const char *next = carom_number_scan(at, end, &pair[count % 2]);
        if (!next || (*next && !is_separator(*next))) {
            char excerpt[CAROM_EXCERPT_SIZE];
            carom_text_excerpt(at, excerpt);
            snprintf(reason, CAROM_REASON_SIZE,
                     "points holds \"%.*s\", which is not a finite number",
                     (int)strcspn(excerpt, ", "), excerpt);
            return false;
        }
        if (++count % 2 == 0 && !carom_points_add(points, vec(pair[0], pair[1]))) {
            snprintf(reason, CAROM_REASON_SIZE, CAROM_OUT_OF_MEMORY);
            return false;
        }
        at = skip_separators(next);
    }
    if (count % 2 == 1)
        snprintf(reason, CAROM_REASON_SIZE,
                 "points has an odd count of numbers, %zu: each x needs its y", count);
    return count % 2 == 0;
}

void carom_points_assign(const CaromBuffer *points, CaromObject *draft)
{
    draft->points = (const CaromVec *)points->bytes;
    draft->point_count = (uint32_t)(points->size / sizeof(CaromVec));
    if (draft->point_count > 0 && carom_object_repeats_point(draft, draft->point_count - 1))
        draft->point_count--;
}
