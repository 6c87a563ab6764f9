/* The cost of one refresh of the overlap tracker, per box, as the number of boxes grows. */
#include "overlap/carom-overlap.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef enum { SQUARE, CUBE, STRAY_AND_GIANT, LAYOUT_COUNT } Layout;

typedef struct {
    Layout layout;
    size_t count, side, frame, overlaps;
    CaromTrackerBox *boxes;
} Boxes;

static void get_box(void *item, CaromTrackerBox *box, void *data)
{
    *box = *(const CaromTrackerBox *)item;
}

static void count_overlap(void *a, void *b, void *data)
{
    ((Boxes *)data)->overlaps++;
}

/* Unit boxes that sway about the points of a lattice, now and then touching a neighbour. */
static void sway(Boxes *boxes)
{
    for (size_t i = 0; i < boxes->count; i++) {
        size_t rest = i;
        for (size_t axis = 0; axis < 3; axis++, rest /= boxes->side) {
            double phase = (double)(i * (axis + 1) * 7919 % 1000) + 0.05 * boxes->frame;
            boxes->boxes[i].min[axis] = 2.0 * (rest % boxes->side) + 0.55 * sin(phase);
            boxes->boxes[i].max[axis] = boxes->boxes[i].min[axis] + 1;
        }
    }
    if (boxes->layout == STRAY_AND_GIANT) {
        boxes->boxes[0] = (CaromTrackerBox){{1e9, 1e9}, {1e9 + 1, 1e9 + 1}};
        boxes->boxes[1] = (CaromTrackerBox){{-1e6, -1e6}, {1e6, 1e6}};
    }
}

/* Nanoseconds a box in the fastest refresh, or NAN if memory runs out. */
static double measure(Layout layout, size_t count)
{
    Boxes boxes = {layout, count, (size_t)ceil(pow(count, layout == CUBE ? 1.0 / 3 : 0.5)),
                   0,      0,     calloc(count, sizeof(CaromTrackerBox))};
    CaromTrackerDef def = carom_tracker_def_default();
    def.axes |= layout == CUBE ? CAROM_AXIS_Z : 0;
    def.get_box = get_box;
    def.enter = count_overlap;
    def.data = &boxes;
    CaromTracker *tracker = NULL;
    bool ok = boxes.boxes && carom_tracker_new(&def, &tracker) == CAROM_OK;
    for (size_t i = 0; ok && i < count; i++)
        ok = carom_tracker_add(tracker, &boxes.boxes[i], NULL) == CAROM_OK;
    double best = INFINITY;
    for (; ok && boxes.frame < 8; boxes.frame++) {
        sway(&boxes);
        clock_t start = clock();
        ok = carom_tracker_refresh(tracker) == CAROM_OK;
        best = fmin(best, (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    carom_tracker_free(tracker);
    free(boxes.boxes);
    return ok ? best * 1e9 / count : NAN;
}

int main(void)
{
    static const char *const names[LAYOUT_COUNT] = {"square lattice", "cubic lattice",
                                                    "square, with a stray and a giant"};
    printf("| overlap tracker, ns a box | 1,000 | 10,000 | 100,000 |\n");
    printf("| --- | ---: | ---: | ---: |\n");
    for (Layout layout = SQUARE; layout < LAYOUT_COUNT; layout++) {
        printf("| %s |", names[layout]);
        for (size_t count = 1000; count <= 100000; count *= 10)
            printf(" %.0f |", measure(layout, count));
        printf("\n");
    }
    return EXIT_SUCCESS;
}
