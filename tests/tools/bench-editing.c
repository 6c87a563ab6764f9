/* Prints what the Select tool costs the main thread among 100,000 circles, and what undo keeps. */
#include "tool-fixture.h"

#include "document/fill.h"

#include <malloc.h>
#include <time.h>

#define DRAG_MOVES 20
#define UNDO_STEPS 1000
#define HEAP_COUNT 20000

static void report_lap(const char *name, int repeats)
{
    static double lap_start;
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    double milliseconds = now.tv_sec * 1e3 + now.tv_nsec / 1e6;
    if (name)
        g_print("%-32s %8.2f ms\n", name, (milliseconds - lap_start) / repeats);
    lap_start = milliseconds;
}

static void drag_and_undo(ToolFixture *f)
{
    CaromVec start = fixture_newest(f)->motion.position;
    fixture_press(f, start.x, start.y);
    report_lap("  press", 1);
    for (int i = 1; i <= DRAG_MOVES; i++)
        fixture_move(f, start.x + i * 0.05, start.y);
    report_lap("  each move of a drag", DRAG_MOVES);
    fixture_release(f);
    report_lap("  release", 1);
    carom_document_undo(f->document);
    report_lap("  undo", 1);
}

static double count_allocated(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

/* In a document without a run, so that nothing else allocates meanwhile. */
static void report_undo_memory(const CaromScene *scene)
{
    g_autoptr(CaromDocument) document = carom_document_new();
    carom_document_replace(document, scene);
    double before = 0;
    for (int step = 0; step <= UNDO_STEPS; step++) {
        CaromObject draft = *carom_scene_get_objects(scene)[step];
        draft.motion.position.x += 1;
        carom_document_update(document, &draft, 1, NULL);
        if (step == 0)
            before = count_allocated();
    }
    g_print("%-32s %8.0f bytes\n", "an undo step of one move",
            (count_allocated() - before) / UNDO_STEPS);
}

/* Circles that all overlap: every radius is raised to 1 m, in a region a tenth of that wide. */
static void report_heap(bool fixed)
{
    ToolFixture *f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "count", HEAP_COUNT);
    fixture_set(f, "Next fill", "fixed", fixed);
    fixture_set(f, "Next fill", "max-radius", 1e-4);
    fixture_drag(f, 0, 0, 0.1, 0.1);
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(f->editor);
    for (size_t i = 0; i < HEAP_COUNT; i++)
        carom_batch_get_drafts(batch)[i].radius = 1;
    report_lap(NULL, 1);
    carom_editor_update(f->editor, carom_batch_get_drafts(batch), HEAP_COUNT, "Resize");
    report_lap(fixed ? "heap of pegs: raise the radius" : "heap of balls: raise the radius", 1);
    carom_toolbox_choose(f->toolbox, "select");
    fixture_move(f, 0.3, 0);
    report_lap("  hover", 2);
    carom_toolbox_choose(f->toolbox, "circle");
    report_lap(NULL, 1);
    fixture_move(f, 1.2, 0);
    report_lap("  snap to its edge", 1);
    carom_document_undo(f->document);
    report_lap("  undo", 1);
    fixture_free(f);
    report_lap("  close", 1);
}

int main(void)
{
    ToolFixture *f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "pattern", CAROM_FILL_SCATTER);
    fixture_set(f, "Next fill", "count", CAROM_MAX_FILL_COUNT);
    fixture_set(f, "Next fill", "max-radius", 0.005);
    report_lap(NULL, 1);
    fixture_drag(f, -4, -3, 4, 3);
    report_lap("scatter", 1);
    g_assert_cmpuint(count_objects(f->document), ==, CAROM_MAX_FILL_COUNT);

    carom_toolbox_choose(f->toolbox, "select");
    report_lap(NULL, 1);
    fixture_key(f, CAROM_INPUT_ESCAPE);
    report_lap("one object: deselect the rest", 1);
    drag_and_undo(f);
    fixture_drag(f, -4.5, -3.5, 4.5, 3.5);
    report_lap("all: select with a band", 1);
    drag_and_undo(f);
    carom_editor_delete_selection(f->editor);
    report_lap("  delete", 1);
    carom_document_undo(f->document);
    report_lap("  undo", 1);

    const CaromScene *scene = carom_scene_ref(carom_document_get_scene(f->document));
    fixture_free(f);
    report_undo_memory(scene);
    carom_scene_unref(scene);
    report_heap(false);
    report_heap(true);
    return 0;
}
