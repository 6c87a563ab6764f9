/* Prints what edits cost the main thread in a scene of 100,000 circles. */
#include "document/fill.h"
#include "editing.h"

#include <time.h>

#define DRAG_MOVES 20

static double lap_start;

static void report_lap(const char *name, int repeats)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    double milliseconds = now.tv_sec * 1e3 + now.tv_nsec / 1e6;
    if (name)
        g_print("%-28s %7.2f ms\n", name, (milliseconds - lap_start) / repeats);
    lap_start = milliseconds;
}

static void drag_and_undo(CaromEditor *editor)
{
    CaromDocument *document = carom_editor_get_document(editor);
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(editor);
    carom_document_begin(document, "Move");
    report_lap("  press", 1);
    for (int i = 1; i <= DRAG_MOVES; i++) {
        CaromTransform move = carom_transform_move(vec(i * 0.01, 0));
        carom_batch_transform(batch, &move);
        carom_editor_update(editor, carom_batch_get_drafts(batch), carom_batch_get_count(batch),
                            "Move");
    }
    report_lap("  each move of a drag", DRAG_MOVES);
    carom_document_commit(document);
    report_lap("  release", 1);
    carom_document_undo(document);
    report_lap("  undo", 1);
}

int main(void)
{
    g_autoptr(CaromEditor) editor = carom_editor_new();
    Fixture f = {.editor = editor, .document = carom_editor_get_document(editor)};
    CaromFillSettings settings = {CAROM_FILL_HEXAGONAL, .count = CAROM_MAX_FILL_COUNT,
                                  .min_radius = 0.1, .max_radius = 0.1};
    CaromBounds region = {{0, 0}, {100, 100}};
    report_lap(NULL, 1);
    g_array_unref(carom_fill_make(&settings, region, NULL));
    report_lap("hexagonal fill", 1);
    settings.pattern = CAROM_FILL_SCATTER;
    g_autoptr(GArray) drafts = carom_fill_make(&settings, region, NULL);
    report_lap("scatter", 1);
    carom_editor_add(editor, (CaromObject *)drafts->data, drafts->len, "Fill");
    report_lap("add", 1);
    carom_document_select(f.document, &(CaromKey){drafts->len / 2}, 1, CAROM_SELECT_ONLY);
    report_lap("select one", 1);
    drag_and_undo(editor);
    run_command(&f, "select-all");
    report_lap("select all", 1);
    drag_and_undo(editor);
    run_command(&f, "delete");
    report_lap("delete all", 1);
    carom_document_undo(f.document);
    report_lap("  undo", 1);
    return 0;
}
