/* Copies the selection, and makes a row of it when repeated. */
#include "arrange.h"
#include "decimal.h"
#include "document/storing.h"
#include "editor-private.h"
#include "scene/links.h"

#include <glib/gi18n.h>

/* A copy stands beside its original, unless that is wider than this fraction of the view. */
#define MAX_SIDE_BY_SIDE_WIDTH 0.3
#define MIN_STEP_PIXELS 16

static CaromVec choose_first_step(CaromEditor *self, CaromBounds bounds)
{
    double pixel = carom_editor_get_pixel(self);
    double min_step = carom_decimal_round_up(MIN_STEP_PIXELS * pixel);
    double width = carom_bounds_size(bounds).x;
    bool fits_beside = width <= MAX_SIDE_BY_SIDE_WIDTH * self->viewport.width * pixel;
    return fits_beside ? vec(fmax(width, min_step), 0) : vec(min_step, -min_step);
}

/* A copy that the simulation has moved does not define the step. */
static bool continues_row(CaromEditor *self, const CaromObject *drafts, size_t count)
{
    bool continues = count == self->last_duplicate.count;
    bool is_live = carom_editor_is_live(self);
    for (size_t i = 0; continues && i < count; i++)
        continues = drafts[i].key == self->last_duplicate.first_key + i &&
                    !(is_live && carom_object_is_body(&drafts[i]));
    return continues;
}

static CaromBatch *gather_originals(CaromEditor *self)
{
    g_autoptr(GArray) keys = carom_editor_list_copied(self);
    CaromBatch *batch = carom_batch_new();
    for (size_t i = 0; i < keys->len; i++) {
        CaromObject draft;
        if (carom_run_state_get_restated(self->run_state, g_array_index(keys, CaromKey, i), &draft))
            carom_batch_add(batch, &draft);
    }
    return batch;
}

void carom_arrange_duplicate(CaromEditor *editor, const CaromCommand *command)
{
    g_autoptr(CaromBatch) batch = gather_originals(editor);
    CaromObject *drafts = carom_batch_get_drafts(batch);
    size_t count = carom_batch_get_count(batch);
    if (count == 0)
        return;
    double pixel = carom_editor_get_pixel(editor);
    CaromVec centre = carom_bounds_centre(carom_batch_get_bounds(batch));
    CaromVec step = vec_sub(centre, editor->last_duplicate.source);
    bool repeats = continues_row(editor, drafts, count) && vec_length(step) >= pixel;
    CaromTransform move = carom_transform_move(
        repeats ? step : choose_first_step(editor, carom_batch_get_bounds(batch)));
    carom_decimal_transform(batch, &move, pixel);
    carom_require_memory(carom_links_drop_outside(drafts, &count));
    if (count == 0)
        carom_editor_say(editor, _("Nothing duplicated: also select what it is attached to"));
    else if (carom_editor_add(editor, drafts, count, _(command->label)))
        editor->last_duplicate = (CaromLastDuplicate){drafts[0].key, count, centre};
}
