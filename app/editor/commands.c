/* The table of editor commands, and the small ones among them. */
#include "commands.h"

#include "arrange.h"
#include "convert.h"
#include "document/key-set.h"
#include "organise.h"
#include "scene/groups.h"
#include "scene/kinds/kinds.h"

#include <glib/gi18n.h>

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

/* The kind that an open outline becomes when closed, or the reverse. NULL if it cannot change. */
static const CaromKindClass *find_outline_kind(const CaromObject *object, bool closed)
{
    CaromShape shape = carom_object_get_shape(object);
    if (shape.type != CAROM_SHAPE_PATH || shape.closed == closed ||
        (closed && shape.point_count < 3 && !carom_shape_is_curved(&shape)))
        return NULL;
    return carom_kind_from_shape(carom_object_get_role(object), CAROM_SHAPE_PATH, closed);
}

static bool can_change_outline(const CaromObject *object, bool closed)
{
    return find_outline_kind(object, closed) != NULL;
}

static bool can_switch_to(const CaromObject *object, bool moving)
{
    return carom_object_can_switch_moving(object) && carom_object_is_body(object) != moving;
}

static bool any_selected(CaromEditor *editor, bool (*test)(const CaromObject *, bool), bool variant)
{
    CaromDocument *document = carom_editor_get_document(editor);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(document, &count);
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object = carom_scene_find(carom_document_get_scene(document), keys[i]);
        if (object && test(object, variant))
            return true;
    }
    return false;
}

static bool can_open(CaromEditor *editor)
{
    return any_selected(editor, can_change_outline, false);
}

static bool can_close(CaromEditor *editor)
{
    return any_selected(editor, can_change_outline, true);
}

static bool can_make_moving(CaromEditor *editor)
{
    return any_selected(editor, can_switch_to, true);
}

static bool can_make_fixed(CaromEditor *editor)
{
    return any_selected(editor, can_switch_to, false);
}

static void set_moving(CaromEditor *editor, const CaromCommand *command)
{
    carom_editor_set_moving(editor, command->variant);
}

static void delete_selection(CaromEditor *editor, const CaromCommand *command)
{
    carom_editor_delete_selection(editor);
}

/* A command with no kind and no roles matches all. */
static bool matches(const CaromCommand *command, const CaromObject *object)
{
    if (command->kind)
        return carom_object_get_kind(object) == command->kind;
    return !command->variant || command->variant & CAROM_ROLE_BIT(carom_object_get_role(object));
}

/* Of the objects that the user sees and has not locked. A group is selected only with all of
 * its members. */
static void select_where(CaromEditor *editor, const CaromCommand *command, bool unselected_only)
{
    CaromDocument *document = carom_editor_get_document(editor);
    const CaromScene *scene = carom_editor_get_frame(editor)->scene;
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    CaromKeySet keys = {0};
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        CaromKey key = objects[i]->key;
        if (matches(command, objects[i]) && !carom_document_is_locked(document, key) &&
            !(unselected_only && carom_document_is_selected(document, key)))
            carom_key_set_put(&keys, key, true);
    }
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *groups[CAROM_MAX_GROUP_DEPTH];
        if (!carom_key_set_contains(&keys, objects[i]->key))
            for (size_t k = carom_object_list_groups(objects[i], scene, groups); k-- > 0;)
                carom_key_set_put(&keys, groups[k]->key, false);
    }
    carom_document_select(document, carom_key_set_list(&keys), keys.count, CAROM_SELECT_ONLY);
    carom_key_set_clear(&keys);
}

static void select_kind(CaromEditor *editor, const CaromCommand *command)
{
    select_where(editor, command, false);
    if (!has_selection(editor))
        /* Translators: %s is a command such as "Select Circles". */
        carom_editor_say(editor, _("%s: there is none that is not locked"), _(command->label));
}

static void select_none(CaromEditor *editor, const CaromCommand *command)
{
    carom_document_select(carom_editor_get_document(editor), NULL, 0, CAROM_SELECT_ONLY);
}

static void invert_selection(CaromEditor *editor, const CaromCommand *command)
{
    select_where(editor, command, true);
}

static void change_outlines(CaromEditor *editor, const CaromCommand *command)
{
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(editor);
    CaromObject *drafts = carom_batch_get_drafts(batch);
    for (size_t i = 0; i < carom_batch_get_count(batch); i++) {
        CaromObject *draft = &drafts[i];
        const CaromKindClass *kind = find_outline_kind(draft, command->variant);
        if (!kind)
            continue;
        carom_object_set_kind(draft, kind);
        if (carom_object_repeats_point(draft, draft->point_count - 1))
            draft->point_count--;
    }
    carom_editor_update(editor, drafts, carom_batch_get_count(batch), _(command->label));
}

#define SELECT_KIND(name, label, class)                                                            \
    {                                                                                              \
        name, label, NULL, has_objects, select_kind, CAROM_SECTION_SELECT, .kind = &(class)        \
    }
#define TRANSFORM(name, label, accel, run, amount)                                                 \
    {                                                                                              \
        name, label, accel, has_selection, run, CAROM_SECTION_TRANSFORM, .variant = (amount)       \
    }
#define ALIGN(name, label, alignment)                                                              \
    {                                                                                              \
        name, label, NULL, has_two, carom_arrange_align, CAROM_SECTION_ALIGN,                      \
            .variant = (alignment)                                                                 \
    }
#define DISTRIBUTE(name, label, axis)                                                              \
    {                                                                                              \
        name, label, NULL, has_three, carom_arrange_distribute, CAROM_SECTION_ALIGN,               \
            .variant = (axis)                                                                      \
    }

/* clang-format off */
const CaromCommand carom_commands[] = {
    {"duplicate", N_("Duplicate"), "<Control>d", has_selection, carom_arrange_duplicate,
     .section = CAROM_SECTION_EDIT},
    {"delete", N_("Delete"), "Delete|KP_Delete", has_selection, delete_selection,
     .section = CAROM_SECTION_EDIT},
    {"group", N_("Group"), "<Control>g", has_selection, carom_organise_group,
     .section = CAROM_SECTION_ORGANISE},
    {"ungroup", N_("Ungroup"), "<Control><Shift>g", carom_organise_can_ungroup,
     carom_organise_ungroup, .section = CAROM_SECTION_ORGANISE},
    {"move-up", N_("Move Up the List"), "<Alt>Page_Up", has_selection, carom_organise_move,
     .section = CAROM_SECTION_ORGANISE, .variant = -1},
    {"move-down", N_("Move Down the List"), "<Alt>Page_Down", has_selection, carom_organise_move,
     .section = CAROM_SECTION_ORGANISE, .variant = 1},
    {"hide", N_("Hide"), "<Control>h", has_selection, carom_organise_toggle_flag,
     .section = CAROM_SECTION_ORGANISE, .variant = CAROM_TREE_HIDDEN},
    {"show-all", N_("Show All"), "<Control><Shift>h", carom_organise_has_hidden,
     carom_organise_clear_flag, .section = CAROM_SECTION_ORGANISE, .variant = CAROM_TREE_HIDDEN},
    {"lock", N_("Lock"), "<Control>l", has_selection, carom_organise_toggle_flag,
     .section = CAROM_SECTION_ORGANISE, .variant = CAROM_TREE_LOCKED},
    {"unlock-all", N_("Unlock All"), "<Control><Shift>l", carom_organise_has_locked,
     carom_organise_clear_flag, .section = CAROM_SECTION_ORGANISE, .variant = CAROM_TREE_LOCKED},

    {"select-all", N_("Select All"), "<Control>a", has_objects, select_kind,
     .section = CAROM_SECTION_SELECT},
    {"select-none", N_("Select None"), "<Control><Shift>a", has_selection, select_none,
     .section = CAROM_SECTION_SELECT},
    {"invert-selection", N_("Invert Selection"), "<Control>i", has_objects, invert_selection,
     .section = CAROM_SECTION_SELECT},
    SELECT_KIND("select-circles", N_("Select Circles"), carom_circle_kind),
    SELECT_KIND("select-boxes", N_("Select Boxes"), carom_box_kind),
    SELECT_KIND("select-moving-polygons", N_("Select Moving Polygons"), carom_moving_polygon_kind),
    SELECT_KIND("select-fixed-circles", N_("Select Fixed Circles"), carom_fixed_circle_kind),
    SELECT_KIND("select-polylines", N_("Select Polylines"), carom_polyline_kind),
    SELECT_KIND("select-polygons", N_("Select Polygons"), carom_polygon_kind),
    SELECT_KIND("select-sensors", N_("Select Sensors"), carom_sensor_kind),
    {"select-joints", N_("Select Joints"), NULL, has_objects, select_kind,
     .section = CAROM_SECTION_SELECT, .variant = CAROM_ROLE_BIT(CAROM_ROLE_JOINT)},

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
    TRANSFORM("mirror-horizontally", N_("Mirror a Copy Left to Right"), "<Shift>m",
              carom_arrange_mirror, CAROM_AXIS_X),
    TRANSFORM("mirror-vertically", N_("Mirror a Copy Top to Bottom"), NULL, carom_arrange_mirror,
              CAROM_AXIS_Y),
    TRANSFORM("mirror-across-ruler", N_("Mirror a Copy Across a Ruler"), NULL,
              carom_arrange_mirror_across_ruler, 0),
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

    {"close-outline", N_("Close Outline"), "<Control>j", can_close, change_outlines,
     .section = CAROM_SECTION_OUTLINE, .variant = true},
    {"open-outline", N_("Open Outline"), "<Control><Shift>j", can_open, change_outlines,
     .section = CAROM_SECTION_OUTLINE, .variant = false},
    {"make-moving", N_("Make Moving"), "<Control>m", can_make_moving, set_moving,
     .section = CAROM_SECTION_OUTLINE, .variant = true},
    {"make-fixed", N_("Make Fixed"), "<Control><Shift>m", can_make_fixed, set_moving,
     .section = CAROM_SECTION_OUTLINE, .variant = false},
};
/* clang-format on */

const size_t carom_command_count = G_N_ELEMENTS(carom_commands);
