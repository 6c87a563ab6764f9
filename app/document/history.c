/* Keeps the list of undo steps and the open ones. */
#include "history.h"

static void free_step(void *step)
{
    carom_step_free(step);
}

void carom_history_init(CaromHistory *history)
{
    *history = (CaromHistory){
        .steps = g_ptr_array_new_with_free_func(free_step),
        .open = g_ptr_array_new_with_free_func(free_step),
    };
    carom_history_forget(history);
}

void carom_history_clear(CaromHistory *history)
{
    g_ptr_array_unref(history->steps);
    g_ptr_array_unref(history->open);
}

/* Leaves an empty step in its place. */
static CaromStep *take_open(CaromHistory *history, size_t depth)
{
    CaromStep *step = history->open->pdata[depth];
    history->open->pdata[depth] = carom_step_new(step->label);
    return step;
}

void carom_history_forget(CaromHistory *history)
{
    for (size_t depth = 0; depth < history->open->len; depth++)
        carom_step_free(take_open(history, depth));
    g_ptr_array_set_size(history->steps, 0);
    history->position = 0;
    history->amending = false;
    history->first_revision = ++history->last_revision;
}

void carom_history_open(CaromHistory *history, const char *label)
{
    g_ptr_array_add(history->open, carom_step_new(label));
}

CaromStep *carom_history_close(CaromHistory *history)
{
    return g_ptr_array_steal_index(history->open, history->open->len - 1);
}

static void push(CaromHistory *history, const CaromStep *edit)
{
    if (carom_step_is_empty(edit))
        return;
    g_autoptr(CaromStep) step = history->amending
                                    ? g_ptr_array_steal_index(history->steps, --history->position)
                                    : carom_step_new(edit->label);
    carom_step_absorb(step, edit);
    carom_step_compact(step);
    if (carom_step_is_empty(step))
        return;
    step->revision = ++history->last_revision;
    g_ptr_array_set_size(history->steps, history->position++);
    g_ptr_array_add(history->steps, g_steal_pointer(&step));
}

void carom_history_record(CaromHistory *history, const CaromStep *edit)
{
    if (history->open->len > 0)
        carom_step_absorb(history->open->pdata[history->open->len - 1], edit);
    else
        push(history, edit);
}

void carom_history_seal(CaromHistory *history)
{
    if (history->open->len == 0)
        return;
    g_autoptr(CaromStep) whole = take_open(history, 0);
    for (size_t depth = 1; depth < history->open->len; depth++) {
        g_autoptr(CaromStep) part = take_open(history, depth);
        carom_step_absorb(whole, part);
    }
    push(history, whole);
    history->amending = false;
}

bool carom_history_has_open_edits(const CaromHistory *history)
{
    for (size_t depth = 0; depth < history->open->len; depth++)
        if (!carom_step_is_empty(history->open->pdata[depth]))
            return true;
    return false;
}

uint64_t carom_history_get_revision(const CaromHistory *history)
{
    const CaromStep *done = carom_history_get_done(history);
    return done ? done->revision : history->first_revision;
}

CaromStep *carom_history_get_done(const CaromHistory *history)
{
    return history->position > 0 ? history->steps->pdata[history->position - 1] : NULL;
}

CaromStep *carom_history_get_undone(const CaromHistory *history)
{
    return history->position < history->steps->len ? history->steps->pdata[history->position]
                                                   : NULL;
}
