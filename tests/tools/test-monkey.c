/* Random input, with undo, reset and new scenes in mid-gesture. CAROM_MONKEY_SEEDS runs more. */
#include "tool-fixture.h"

#include "document/tree.h"
#include "editor/commands.h"
#include "editor/convert.h"
#include "editor/keys.h"
#include "editor/pins.h"
#include "editor/placement.h"
#include "scene/io/xml.h"
#include "scene/parameter.h"

#include <limits.h>
#include <string.h>

#define SEEDS 4
#define STEPS 2500
#define LONGEST_HINT 85
#define CROWD 400
#define SCENE_OBJECTS 23

#define SCENE                                                                                      \
    "<world gravity-y='-5' restitution='0.6' friction='0.2'/>"                                     \
    "<polygon points='-4,-3 4,-3 4,3 -4,3'/><polyline points='-3,1 -1,0 0,0.2'/>"                  \
    "<circle id='bob' x='-2' y='2' r='0.3'/><circle x='1' y='1' r='0.5' vx='2'/>"                  \
    "<box x='2' y='-2' width='1' height='1'/><fixed-circle x='0' y='-1.5' r='0.6'/>"               \
    "<sensor x='-3' y='-2.5' r='0.5' action='remove'/>"                                            \
    "<moving-polygon id='arm' points='1,2 3,2.2 1,2.4'/><box id='cart' x='3' y='0' width='1' "     \
    "height='0.4' rotates='true'/>"                                                                \
    "<hinge a='arm' x='1.2' y='2.2' min-angle='-0.5' max-angle='0.5' motor-speed='3' "             \
    "motor-torque='9' key='x'/><rope a='bob' bx='-1' "                                             \
    "by='2.8'/>"                                                                                   \
    "<slider a='cart' axis='1.5' min-travel='-1' max-travel='1'/>"                                 \
    "<group id='toys'/><polyline group='toys' points='-3,-1 -2,-1 -1,-1' bulges='1 -1' kick='2'/>" \
    "<fixed-circle id='peg' group='toys' x='1' y='-0.5' r='0.2' score='5' hits='1'>"               \
    "<property name='next' type='object' value='bob'/></fixed-circle>"                             \
    "<emitter x='-1' y='2.5' r='0.1' vy='-3' rate='50' count='3'/>"                                \
    "<emitter x='0' y='2.5' r='0.1' vy='-3' rate='50' waits='true' key='x'/>"                      \
    "<image file='/missing.png' x='3' y='0' width='1' height='0.4' on='cart'/>"                    \
    "<label text='Bob' x='-2' y='2.5' on='bob'/><ruler ax='-3' ay='2' bx='-2' by='2' b='bob'/>"    \
    "<protractor x='1.2' y='2.2' ax='2' ay='2.2' bx='3' by='2.2' b='arm'/>"                        \
    "<graph quantity='energy' of='toys'/><control of='bob' value='speed'/>"

typedef struct {
    ToolFixture *f;
    GRand *random;
    char *first; /* The file as it was loaded. */
} Monkey;

static int roll(Monkey *monkey, size_t sides)
{
    return g_rand_int_range(monkey->random, 0, (int)sides);
}

/* Mostly on or beside something, where the handles are. */
static CaromVec choose_place(Monkey *monkey)
{
    ToolFixture *f = monkey->f;
    CaromVec place = vec(roll(monkey, 1000) / 100.0 - 5, roll(monkey, 800) / 100.0 - 4);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(f->document, &count);
    CaromKey key =
        count > 0 && roll(monkey, 3) ? keys[roll(monkey, count)] : 1u + roll(monkey, SCENE_OBJECTS);
    CaromObject object;
    if (roll(monkey, 4) == 0 || !carom_editor_get_object(f->editor, key, &object))
        return roll(monkey, 50) ? place : vec_scale(place, 1e10);
    if (object.point_count > 0 && roll(monkey, 2))
        return object.points[roll(monkey, object.point_count)];
    const CaromFrameJoint *joint = carom_frame_find_joint(carom_editor_get_frame(f->editor), key);
    if (joint)
        return vec_add(roll(monkey, 2) ? joint->state.anchor_a : joint->state.anchor_b,
                       carom_vec_rotate(vec(roll(monkey, 2) * 56 * f->pointer.pixel, 0),
                                        joint->axis + (roll(monkey, 3) - 1) * 0.5));
    static const double margins[] = {0, 0, 13, 35};
    CaromBounds bounds = carom_bounds_grow(carom_object_get_bounds(&object),
                                           margins[roll(monkey, 4)] * f->pointer.pixel);
    CaromVec size = carom_bounds_size(bounds);
    return vec_add(bounds.min, vec(size.x * roll(monkey, 3) / 2, size.y * roll(monkey, 3) / 2));
}

static void use_pointer(Monkey *monkey)
{
    ToolFixture *f = monkey->f;
    CaromVec place = choose_place(monkey);
    f->pointer.modifiers = (CaromModifiers){!roll(monkey, 5), !roll(monkey, 8), !roll(monkey, 8)};
    f->pointer.button = roll(monkey, 10) ? CAROM_BUTTON_PRIMARY : CAROM_BUTTON_SECONDARY;
    f->pointer.clicks = roll(monkey, 6) ? 1 : 2;
    f->pointer.in_perspective = !roll(monkey, 40);
    int action = roll(monkey, 20);
    if (action < 5)
        fixture_press(f, place.x, place.y);
    else if (action < 13)
        fixture_move(f, place.x, place.y);
    else if (action < 18)
        fixture_release(f);
    else if (action == 18)
        carom_toolbox_scroll(f->toolbox, &f->pointer, roll(monkey, 5) - 2);
    else
        carom_toolbox_leave(f->toolbox);
}

static void use_form(Monkey *monkey)
{
    size_t index = roll(monkey, 3);
    CaromForm form;
    if (!carom_toolbox_get_form(monkey->f->toolbox, index, &form))
        return;
    const CaromProperty *row = &form.table->rows[roll(monkey, form.table->count)];
    double value = row->type == CAROM_PROPERTY_NUMBER ? roll(monkey, 20) / 20.0 : roll(monkey, 5);
    carom_toolbox_set_value(monkey->f->toolbox, index, row, value, roll(monkey, 2));
}

static void use_command(Monkey *monkey)
{
    const CaromCommand *command = &carom_commands[roll(monkey, carom_command_count)];
    if (command->is_enabled(monkey->f->editor))
        command->run(monkey->f->editor, command);
}

static void use_joints(Monkey *monkey)
{
    CaromEditor *editor = monkey->f->editor;
    int action = roll(monkey, 4);
    if (action == 0)
        carom_editor_press_key(editor, 'x');
    else if (action == 1)
        carom_editor_release_key(editor, 'x');
    else
        carom_editor_set_joint_kind(editor,
                                    carom_kind_from_joint_type(roll(monkey, CAROM_SPRING + 1)));
}

/* NULL for an empty scene. */
static const CaromObject *choose_object(Monkey *monkey)
{
    const CaromScene *scene = carom_document_get_scene(monkey->f->document);
    size_t count = carom_scene_get_count(scene);
    return count > 0 ? carom_scene_get_objects(scene)[roll(monkey, count)] : NULL;
}

static void type_placement(Monkey *monkey)
{
    CaromEditor *editor = monkey->f->editor;
    CaromPlacementValues before;
    if (!carom_placement_measure(editor, &before))
        return;
    CaromPlacementValues after = before;
    const CaromPropertyTable *table = &carom_placement_properties;
    carom_property_set(&table->rows[roll(monkey, table->count)], &after, roll(monkey, 12) / 4.0);
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(editor);
    carom_placement_apply(editor, batch, &before, &after, "Place");
}

static void use_pin(Monkey *monkey, const CaromObject *object)
{
    const CaromProperty *rows[CAROM_MAX_PARAMETERS];
    size_t count = carom_parameters_list(object, rows);
    if (count == 0 || carom_object_get_role(object) == CAROM_ROLE_INSTRUMENT)
        return;
    const CaromProperty *row = rows[roll(monkey, count)];
    if (roll(monkey, 2))
        carom_editor_set_pinned(monkey->f->editor, object->key, row, roll(monkey, 4));
    else
        carom_editor_set_parameter(monkey->f->editor, object->key, row, roll(monkey, 2), "Set");
}

static void ignore_reference(CaromKey key, void *data)
{
}

/* What the pane, the Objects tab and the clipboard do. Like them, it ends a gesture first. */
static void use_pane(Monkey *monkey)
{
    ToolFixture *f = monkey->f;
    carom_toolbox_finish(f->toolbox);
    const CaromObject *object = choose_object(monkey);
    if (!object)
        return;
    CaromKey key = object->key;
    g_autoptr(GArray) roots = carom_tree_list_selected_roots(f->document);
    g_autofree char *copied = carom_editor_copy(f->editor);
    int action = roll(monkey, 12);
    if (action < 5)
        carom_document_select(f->document, &key, 1, roll(monkey, CAROM_SELECT_TOGGLE + 1));
    else if (action < 7)
        use_pin(monkey, object);
    else if (action == 7)
        type_placement(monkey);
    else if (action == 8)
        carom_tree_move(f->document, roots, object->group, key, NULL);
    else if (action == 9)
        carom_toolbox_pick_reference(f->toolbox, UINT_MAX, ignore_reference, NULL);
    else if (action == 10)
        carom_editor_keep_state(f->editor);
    else if (copied)
        carom_editor_paste(f->editor, copied, &f->pointer.position);
}

/* The engine must hold each body by the point that the editor shows and would save. */
static void assert_joints_are_in_step(ToolFixture *f)
{
    /* The prediction of a jammed machine would take seconds. */
    carom_playback_set_forecast_request(f->playback, NULL);
    fixture_settle(f);
    const CaromFrame *frame = carom_editor_get_frame(f->editor);
    for (size_t i = 0; i < frame->joint_count; i++) {
        CaromObject joint;
        g_assert_true(carom_editor_get_object(f->editor, frame->joints[i].object->key, &joint));
        CaromVec anchor = carom_editor_get_joint_def(f->editor, &joint).anchor_a;
        CaromVec centre = carom_frame_find_body(frame, joint.links[0])->motion.position;
        g_assert_cmpfloat(vec_distance(anchor, frame->joints[i].state.anchor_a), <=,
                          1e-4 * (1 + vec_length(anchor) + vec_length(centre)));
    }
}

static void assert_opens_again(ToolFixture *f)
{
    g_autofree char *file = write_document(f->document);
    CaromScene *scene = carom_xml_read(file, strlen(file), NULL);
    if (!scene)
        g_error("This does not open:\n%s", file);
    carom_scene_unref(scene);
}

static void assert_undo_restores(Monkey *monkey)
{
    ToolFixture *f = monkey->f;
    carom_toolbox_cancel(f->toolbox);
    g_assert_false(carom_document_is_editing(f->document));
    g_assert_false(carom_toolbox_cancel(f->toolbox));
    while (carom_document_get_undo_label(f->document))
        carom_document_undo(f->document);
    g_autofree char *undone = write_document(f->document);
    g_assert_cmpstr(undone, ==, monkey->first);
}

static void replace_scene(Monkey *monkey)
{
    if (roll(monkey, 2))
        assert_undo_restores(monkey);
    if (roll(monkey, 4))
        fixture_load(monkey->f, SCENE);
    else
        carom_toolbox_new_table(monkey->f->toolbox);
    fixture_set_zoom(monkey->f, 100);
    g_free(monkey->first);
    monkey->first = write_document(monkey->f->document);
}

/* None of these warns the toolbox first, as the window would. */
static void interfere(Monkey *monkey)
{
    ToolFixture *f = monkey->f;
    int action = roll(monkey, 24);
    if (action < 3)
        carom_document_undo(f->document);
    else if (action < 5)
        carom_document_redo(f->document);
    else if (action < 9)
        carom_editor_reset(f->editor);
    else if (action < 11)
        fixture_play(f, 0.02);
    else if (action < 13)
        carom_playback_set_playing(f->playback, false);
    else if (action == 13)
        carom_playback_seek(f->playback, carom_editor_get_frame(f->editor)->time / 2);
    else if (action == 14)
        fixture_set_zoom(f, 25 << roll(monkey, 5));
    else if (action == 15)
        carom_toolbox_finish(f->toolbox);
    else if (action == 16)
        carom_toolbox_pick_vertex(f->toolbox, roll(monkey, 6));
    else if (action == 17 && roll(monkey, 3) == 0)
        replace_scene(monkey);
    else
        use_command(monkey);
}

static int count_tools(void)
{
    int count = 0;
    while (carom_tool_get_info(count))
        count++;
    return count;
}

static void take_step(Monkey *monkey)
{
    ToolFixture *f = monkey->f;
    int action = roll(monkey, 100);
    if (action < 63)
        use_pointer(monkey);
    else if (action < 68)
        use_pane(monkey);
    else if (action < 78)
        fixture_key(f, (CaromInputKey)roll(monkey, CAROM_INPUT_DOWN + 1));
    else if (action < 83)
        carom_toolbox_choose(
            f->toolbox, carom_tool_get_info(roll(monkey, 3) ? roll(monkey, count_tools()) : 0)->id);
    else if (action < 86)
        use_form(monkey);
    else if (action < 88)
        use_joints(monkey);
    else
        interfere(monkey);

    g_assert_cmpint(g_utf8_strlen(carom_toolbox_get_hint(f->toolbox), -1), <=, LONGEST_HINT);
    g_assert_nonnull(carom_toolbox_get_cursor(f->toolbox));
    if (roll(monkey, 8) == 0)
        fixture_draw(f, NULL);
    if (roll(monkey, 4) == 0)
        g_main_context_iteration(NULL, FALSE);
    if (roll(monkey, 10) == 0) {
        assert_joints_are_in_step(f);
        assert_opens_again(f);
    }
    if (count_objects(f->document) > CROWD)
        assert_undo_restores(monkey);
}

static void test_monkey(const void *seed)
{
    g_autoptr(ToolFixture) f = fixture_new("select", SCENE);
    g_autoptr(GRand) random = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
    Monkey monkey = {f, random, write_document(f->document)};
    for (int i = 0; i < STEPS; i++)
        take_step(&monkey);
    assert_undo_restores(&monkey);
    g_free(monkey.first);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    const char *wanted = g_getenv("CAROM_MONKEY_SEEDS");
    unsigned seeds = wanted ? (unsigned)g_ascii_strtoull(wanted, NULL, 10) : SEEDS;
    for (unsigned seed = 1; seed <= seeds; seed++) {
        g_autofree char *path = g_strdup_printf("/monkey/seed-%u", seed);
        g_test_add_data_func(path, GUINT_TO_POINTER(seed), test_monkey);
    }
    return g_test_run();
}
