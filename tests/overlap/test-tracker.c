/* The overlap tracker against brute force. */
#include "overlap/carom-overlap.h"

#include <glib.h>
#include <math.h>

enum { MAX_THINGS = 400, ALL_AXES = CAROM_AXIS_X | CAROM_AXIS_Y | CAROM_AXIS_Z };

static size_t allocations, failing_allocation;

static bool may_allocate(void)
{
    return ++allocations != failing_allocation;
}

void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    return may_allocate() ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return may_allocate() ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *block, size_t size)
{
    return may_allocate() ? __real_realloc(block, size) : NULL;
}

typedef struct {
    CaromTrackerBox box;
    CaromId id;
    bool present, was_read;
    unsigned serial;
} Thing;

/* What the callbacks have told us, to compare with brute force. */
typedef struct {
    CaromTracker *tracker;
    unsigned axes, additions;
    GRand *random;
    double meddling; /* The chance that a callback adds, removes or stops. */
    Thing things[MAX_THINGS];
    bool entered[MAX_THINGS][MAX_THINGS], collided[MAX_THINGS][MAX_THINGS];
} Model;

/* Whole numbers make ties, touching boxes and flat ones common. */
static void place(Model *model, Thing *thing)
{
    int longest = g_rand_int_range(model->random, 0, 30) == 0 ? 40 : 5;
    for (int axis = 0; axis < 3; axis++) {
        bool tracked = model->axes & (1u << axis);
        thing->box.min[axis] = tracked ? (double)g_rand_int_range(model->random, -20, 20) : NAN;
        thing->box.max[axis] = thing->box.min[axis] + g_rand_int_range(model->random, 0, longest);
    }
}

static CaromStatus add(Model *model, Thing *thing)
{
    CaromStatus status = carom_tracker_add(model->tracker, thing, &thing->id);
    place(model, thing);
    thing->present = status == CAROM_OK;
    thing->was_read = false;
    thing->serial = model->additions++;
    return status;
}

static void toggle_any(Model *model)
{
    Thing *thing = &model->things[g_rand_int_range(model->random, 0, MAX_THINGS)];
    if (!thing->present)
        g_assert_cmpint(add(model, thing), ==, CAROM_OK);
    else if (carom_tracker_remove(model->tracker, thing->id) == CAROM_OK)
        thing->present = false;
}

static void meddle(Model *model, Thing *named)
{
    if (g_rand_double(model->random) >= model->meddling)
        return;
    g_assert_cmpint(carom_tracker_refresh(model->tracker), ==, CAROM_BAD_VALUE);
    int choice = g_rand_int_range(model->random, 0, 100);
    if (choice == 0)
        carom_tracker_stop(model->tracker);
    else if (choice > 30)
        toggle_any(model);
    else if (carom_tracker_remove(model->tracker, named->id) == CAROM_OK)
        named->present = false;
}

static bool *get_cell(const Model *model, bool table[][MAX_THINGS], const Thing *a, const Thing *b)
{
    g_assert_true(a->present && b->present && a->serial < b->serial);
    return &table[a - model->things][b - model->things];
}

static void on_get_box(void *item, CaromTrackerBox *box, void *data)
{
    Thing *thing = item;
    g_assert_true(thing->present);
    *box = thing->box;
    thing->was_read = true;
    meddle(data, thing);
}

static void on_enter(void *a, void *b, void *data)
{
    Model *model = data;
    bool *entered = get_cell(model, model->entered, a, b);
    g_assert_false(*entered);
    *entered = true;
    meddle(model, a);
}

static void on_leave(void *a, void *b, void *data)
{
    Model *model = data;
    bool *entered = get_cell(model, model->entered, a, b);
    g_assert_true(*entered);
    *entered = false;
    meddle(model, b);
}

static void on_collide(void *a, void *b, const double push[3], void *data)
{
    Model *model = data;
    bool *collided = get_cell(model, model->collided, a, b);
    g_assert_true(*get_cell(model, model->entered, a, b) && !*collided);
    *collided = true;
    const CaromTrackerBox *moved = &((Thing *)a)->box, *other = &((Thing *)b)->box;
    for (int axis = 0; axis < 3; axis++) {
        double up = other->max[axis] - moved->min[axis], down = other->min[axis] - moved->max[axis];
        double shortest = fabs(up) <= fabs(down) ? up : down;
        g_assert_cmpfloat(push[axis], ==, model->axes & (1u << axis) ? shortest : 0);
    }
    meddle(model, b);
}

static Model *model_new(unsigned axes)
{
    Model *model = g_new0(Model, 1);
    model->axes = axes;
    model->random = g_rand_new_with_seed(axes);
    CaromTrackerDef def = {axes, on_get_box, on_enter, on_leave, on_collide, model, {0}};
    while (carom_tracker_new(&def, &model->tracker) == CAROM_NO_MEMORY)
        g_assert_null(model->tracker);
    return model;
}

static void model_free(Model *model)
{
    carom_tracker_free(model->tracker);
    g_rand_free(model->random);
    g_free(model);
}

static bool should_overlap(const Model *model, const Thing *a, const Thing *b)
{
    bool overlap = a->present && b->present && a->was_read && b->was_read && a->serial < b->serial;
    for (int axis = 0; overlap && axis < 3; axis++) {
        if (model->axes & (1u << axis))
            overlap = a->box.min[axis] < b->box.max[axis] && b->box.min[axis] < a->box.max[axis];
    }
    return overlap;
}

static CaromStatus refresh_and_compare(Model *model)
{
    memset(model->collided, 0, sizeof model->collided);
    CaromStatus status = carom_tracker_refresh(model->tracker);
    for (int a = 0; status == CAROM_OK && a < MAX_THINGS; a++) {
        for (int b = 0; b < MAX_THINGS; b++) {
            bool expected = should_overlap(model, &model->things[a], &model->things[b]);
            g_assert_true(model->entered[a][b] == expected);
            g_assert_true(model->collided[a][b] == expected || model->meddling > 0);
        }
    }
    return status;
}

static void compare_with_brute_force(double meddling)
{
    for (unsigned axes = 1; axes <= ALL_AXES; axes++) {
        Model *model = model_new(axes);
        model->meddling = meddling;
        int finished = 0;
        for (int round = 0; round < 30; round++) {
            for (int i = 0; i < 40; i++) {
                toggle_any(model);
                place(model, &model->things[g_rand_int_range(model->random, 0, MAX_THINGS)]);
            }
            CaromStatus status = refresh_and_compare(model);
            g_assert_true(status == CAROM_OK || (status == CAROM_UNFINISHED && meddling > 0));
            finished += status == CAROM_OK;
        }
        g_assert_cmpint(finished, >=, 10);
        model_free(model);
    }
}

static void test_matches_brute_force(void)
{
    compare_with_brute_force(0);
}

static void test_callbacks_may_add_remove_and_stop(void)
{
    compare_with_brute_force(0.02);
}

static void test_survives_each_failed_allocation(void)
{
    bool failed = true;
    for (failing_allocation = 1; failed; failing_allocation++) {
        allocations = 0;
        Model *model = model_new(CAROM_AXIS_X);
        for (int i = 0; i < 100; i++) {
            if (add(model, &model->things[i]) == CAROM_NO_MEMORY)
                g_assert_cmpint(add(model, &model->things[i]), ==, CAROM_OK);
        }
        if (refresh_and_compare(model) != CAROM_OK)
            g_assert_cmpint(refresh_and_compare(model), ==, CAROM_OK);
        failed = allocations >= failing_allocation;
        model_free(model);
    }
    g_assert_cmpuint(failing_allocation, >, 20);
    failing_allocation = 0;
}

static void test_refuses_bad_values(void)
{
    CaromTracker *tracker = NULL;
    CaromTrackerDef def = carom_tracker_def_default();
    g_assert_cmpint(carom_tracker_new(&def, &tracker), ==, CAROM_BAD_VALUE);
    def.get_box = on_get_box;
    for (def.axes = 0; def.axes <= ALL_AXES + 1; def.axes += ALL_AXES + 1)
        g_assert_cmpint(carom_tracker_new(&def, &tracker), ==, CAROM_BAD_VALUE);
    g_assert_cmpint(carom_tracker_add(NULL, NULL, NULL), ==, CAROM_BAD_VALUE);
    g_assert_cmpint(carom_tracker_refresh(NULL), ==, CAROM_BAD_VALUE);

    Model *model = model_new(CAROM_AXIS_Y);
    Thing *thing = &model->things[0];
    add(model, thing);
    const double bad_ends[] = {NAN, INFINITY, -1000};
    for (size_t i = 0; i < G_N_ELEMENTS(bad_ends); i++) {
        thing->box.max[1] = bad_ends[i];
        g_assert_cmpint(refresh_and_compare(model), ==, CAROM_BAD_VALUE);
    }
    CaromId old = thing->id;
    g_assert_cmpint(carom_tracker_remove(model->tracker, old), ==, CAROM_OK);
    add(model, thing);
    g_assert_cmpint(carom_tracker_remove(model->tracker, old), ==, CAROM_STALE_ID);
    g_assert_cmpint(carom_tracker_remove(model->tracker, (CaromId){0, 0}), ==, CAROM_STALE_ID);
    g_assert_cmpint(refresh_and_compare(model), ==, CAROM_OK);
    model_free(model);
}

typedef struct {
    double shift;
    size_t entered, left;
} Lattice;

/* Unit boxes 3 apart, 400 to a row. Every tenth slides into its right-hand neighbour. */
static void get_lattice_box(void *item, CaromTrackerBox *box, void *data)
{
    size_t index = GPOINTER_TO_SIZE(item), row = index / 400;
    double x = 3.0 * (index % 400) + (index % 10 == 0 ? ((Lattice *)data)->shift : 0);
    *box = (CaromTrackerBox){{x, 3.0 * row}, {x + 1, 3.0 * row + 1}};
}

static void count_enter(void *a, void *b, void *data)
{
    ((Lattice *)data)->entered++;
}

static void count_leave(void *a, void *b, void *data)
{
    ((Lattice *)data)->left++;
}

static void test_refresh_allocates_nothing(void)
{
    Lattice lattice = {0};
    CaromTrackerDef def = carom_tracker_def_default();
    def.get_box = get_lattice_box;
    def.enter = count_enter;
    def.leave = count_leave;
    def.data = &lattice;
    CaromTracker *tracker;
    g_assert_cmpint(carom_tracker_new(&def, &tracker), ==, CAROM_OK);
    for (size_t i = 0; i < 100000; i++)
        g_assert_cmpint(carom_tracker_add(tracker, GSIZE_TO_POINTER(i), NULL), ==, CAROM_OK);
    allocations = 0;
    for (int step = 0; step <= 8; step++) {
        lattice.shift = 0.5 * step;
        g_assert_cmpint(carom_tracker_refresh(tracker), ==, CAROM_OK);
    }
    g_assert_cmpuint(allocations, ==, 0);
    g_assert_cmpuint(lattice.entered, ==, 10000);
    g_assert_cmpuint(lattice.left, ==, 10000);
    carom_tracker_free(tracker);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tracker/matches-brute-force", test_matches_brute_force);
    g_test_add_func("/tracker/callbacks-may-add-remove-and-stop",
                    test_callbacks_may_add_remove_and_stop);
    g_test_add_func("/tracker/survives-each-failed-allocation",
                    test_survives_each_failed_allocation);
    g_test_add_func("/tracker/refuses-bad-values", test_refuses_bad_values);
    g_test_add_func("/tracker/refresh-allocates-nothing", test_refresh_allocates_nothing);
    return g_test_run();
}
