/* The table of editor commands, and the small ones among them. */
#include "commands.h"

#include "arrange.h"

#include <glib/gi18n.h>

#define EVERY_KIND (CAROM_KIND_BIT(CAROM_KIND_COUNT) - 1)

static size_t count_selected(CaromEditor *editor)
{
    size_t count;
    carom_document_get_selection(carom_editor_get_document(editor), &count);
    return count;
}

static bool has_selection(CaromEditor *editor)
{
    return count_selected(editor) >= 1;
}

static bool has_two(CaromEditor *editor)
{
    return count_selected(editor) >= 2;
}

static bool has_three(CaromEditor *editor)
{
    return count_selected(editor) >= 3;
}

static bool has_objects(CaromEditor *editor)
{
    return carom_scene_get_count(carom_document_get_scene(carom_editor_get_document(editor))) > 0;
}

static bool has_locks(CaromEditor *editor)
{
    return carom_document_has_locks(carom_editor_get_document(editor));
}

static bool can_become(const CaromObject *object, CaromKind kind)
{
    return carom_kind_is_outline(object->kind) && object->kind != kind &&
           (kind == CAROM_POLYLINE || object->point_count >= 3);
}

static bool selection_can_become(CaromEditor *editor, CaromKind kind)
{
    CaromDocument *document = carom_editor_get_document(editor);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(document, &count);
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object = carom_scene_find(carom_document_get_scene(document), keys[i]);
        if (object && can_become(object, kind))
            return true;
    }
    return false;
}

static bool can_open(CaromEditor *editor)
{
    return selection_can_become(editor, CAROM_POLYLINE);
}

static bool can_close(CaromEditor *editor)
{
    return selection_can_become(editor, CAROM_POLYGON);
}

static void delete_selection(CaromEditor *editor, const CaromCommand *command)
{
    carom_editor_delete_selection(editor);
}

/* Of the objects that the user sees and has not locked. */
static void select_where(CaromEditor *editor, unsigned kinds, bool unselected_only)
{
    CaromDocument *document = carom_editor_get_document(editor);
    const CaromScene *scene = carom_editor_get_frame(editor)->scene;
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        CaromKey key = objects[i]->key;
        if (kinds & CAROM_KIND_BIT(objects[i]->kind) && !carom_document_is_locked(document, key) &&
            !(unselected_only && carom_document_is_selected(document, key)))
            g_array_append_val(keys, key);
    }
    carom_document_select(document, (CaromKey *)keys->data, keys->len, CAROM_SELECT_ONLY);
}

static void select_kinds(CaromEditor *editor, const CaromCommand *command)
{
    select_where(editor, command->variant, false);
    if (command->variant != 0 && !has_selection(editor))
        /* Translators: %s is a command such as "Select Circles". */
        carom_editor_say(editor, _("%s: there is none that is not locked"), _(command->label));
}

static void invert_selection(CaromEditor *editor, const CaromCommand *command)
{
    select_where(editor, EVERY_KIND, true);
}

static void change_outlines(CaromEditor *editor, const CaromCommand *command)
{
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(editor);
    CaromObject *drafts = carom_batch_get_drafts(batch);
    for (size_t i = 0; i < carom_batch_get_count(batch); i++) {
        CaromObject *draft = &drafts[i];
        if (!can_become(draft, command->variant))
            continue;
        draft->kind = command->variant;
        if (carom_object_repeats_point(draft, draft->point_count - 1))
            draft->point_count--;
    }
    carom_editor_update(editor, drafts, carom_batch_get_count(batch), _(command->label));
}

static void lock_selection(CaromEditor *editor, const CaromCommand *command)
{
    CaromDocument *document = carom_editor_get_document(editor);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(document, &count);
    carom_document_lock(document, keys, count, true);
    carom_document_select(document, NULL, 0, CAROM_SELECT_ONLY);
    carom_editor_say(editor, _("Locked against clicks; Unlock All or the Objects tab undoes that"));
}

static void unlock_all(CaromEditor *editor, const CaromCommand *command)
{
    carom_document_unlock_all(carom_editor_get_document(editor));
}

#define SELECT_KIND(name, label, kind)                                                             \
    {                                                                                              \
        name, label, CAROM_SECTION_SELECT, NULL, has_objects, select_kinds, CAROM_KIND_BIT(kind),  \
            "Select"                                                                               \
    }
#define TRANSFORM(name, label, accel, run, variant)                                                \
    {                                                                                              \
        name, label, CAROM_SECTION_TRANSFORM, accel, has_selection, run, variant, "Transform"      \
    }
#define ALIGN(name, label, alignment)                                                              \
    {                                                                                              \
        name, label, CAROM_SECTION_ALIGN, NULL, has_two, carom_arrange_align, alignment, "Align"   \
    }
#define DISTRIBUTE(name, label, axis)                                                              \
    {                                                                                              \
        name, label, CAROM_SECTION_ALIGN, NULL, has_three, carom_arrange_distribute, axis, "Align" \
    }

/* clang-format off */
const CaromCommand carom_commands[] = {
    {"duplicate", N_("Duplicate"), CAROM_SECTION_EDIT, "<Control>d",
     has_selection, carom_arrange_duplicate, 0, "Edit"},
    {"delete", N_("Delete"), CAROM_SECTION_EDIT, "Delete|KP_Delete",
     has_selection, delete_selection, 0, "Edit"},
    {"lock", N_("Lock"), CAROM_SECTION_EDIT, "<Control>l",
     has_selection, lock_selection, 0, "Edit"},
    {"unlock-all", N_("Unlock All"), CAROM_SECTION_EDIT, "<Control><Shift>l",
     has_locks, unlock_all, 0, "Edit"},

    {"select-all", N_("Select All"), CAROM_SECTION_SELECT, "<Control>a",
     has_objects, select_kinds, EVERY_KIND, "Select"},
    {"select-none", N_("Select None"), CAROM_SECTION_SELECT, "<Control><Shift>a",
     has_selection, select_kinds, 0, "Select"},
    {"invert-selection", N_("Invert Selection"), CAROM_SECTION_SELECT, "<Control>i",
     has_objects, invert_selection, 0, "Select"},
    SELECT_KIND("select-circles", N_("Select Circles"), CAROM_CIRCLE),
    SELECT_KIND("select-boxes", N_("Select Boxes"), CAROM_BOX),
    SELECT_KIND("select-fixed-circles", N_("Select Fixed Circles"), CAROM_FIXED_CIRCLE),
    SELECT_KIND("select-polylines", N_("Select Polylines"), CAROM_POLYLINE),
    SELECT_KIND("select-polygons", N_("Select Polygons"), CAROM_POLYGON),
    SELECT_KIND("select-sensors", N_("Select Sensors"), CAROM_SENSOR),

    TRANSFORM("rotate-left", N_("Rotate 90° Left"), "<Control><Shift>r", carom_arrange_rotate, 90),
    TRANSFORM("rotate-right", N_("Rotate 90° Right"), "<Control>r", carom_arrange_rotate, -90),
    TRANSFORM("turn-left", N_("Rotate 15° Left"), "<Control>bracketleft",
              carom_arrange_rotate, 15),
    TRANSFORM("turn-right", N_("Rotate 15° Right"), "<Control>bracketright",
              carom_arrange_rotate, -15),
    TRANSFORM("flip-horizontally", N_("Flip Horizontally"), "<Control>f", carom_arrange_flip,
              CAROM_AXIS_X),
    TRANSFORM("flip-vertically", N_("Flip Vertically"), "<Control><Shift>f", carom_arrange_flip,
              CAROM_AXIS_Y),
    TRANSFORM("grow", N_("Grow"), "<Control>period", carom_arrange_resize, 1),
    TRANSFORM("shrink", N_("Shrink"), "<Control>comma", carom_arrange_resize, -1),

    ALIGN("align-left", N_("Align Left"), CAROM_ALIGN_LEFT),
    ALIGN("align-centre", N_("Align Centres in a Column"), CAROM_ALIGN_CENTRE),
    ALIGN("align-right", N_("Align Right"), CAROM_ALIGN_RIGHT),
    ALIGN("align-top", N_("Align Top"), CAROM_ALIGN_TOP),
    ALIGN("align-middle", N_("Align Centres in a Row"), CAROM_ALIGN_MIDDLE),
    ALIGN("align-bottom", N_("Align Bottom"), CAROM_ALIGN_BOTTOM),
    DISTRIBUTE("distribute-horizontally", N_("Distribute Horizontally"), CAROM_AXIS_X),
    DISTRIBUTE("distribute-vertically", N_("Distribute Vertically"), CAROM_AXIS_Y),

    {"close-outline", N_("Close Outline"), CAROM_SECTION_OUTLINE, "<Control>j",
     can_close, change_outlines, CAROM_POLYGON, "Outline"},
    {"open-outline", N_("Open Outline"), CAROM_SECTION_OUTLINE, "<Control><Shift>j",
     can_open, change_outlines, CAROM_POLYLINE, "Outline"},
};
/* clang-format on */

const size_t carom_command_count = G_N_ELEMENTS(carom_commands);
