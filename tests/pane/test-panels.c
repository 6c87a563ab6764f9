/* The sidebar in a real window, with a kind of joint that only the tests have. */
#include "extra-kinds.h"
#include "pane/field.h"
#include "panels/property-row.h"
#include "panels/sidebar.h"
#include "scene/io/xml.h"
#include "scene/value.h"

#include <string.h>

enum { LEFT = 1, RIGHT, WALL, FIRST_TETHER, SECOND_TETHER };

typedef struct {
    CaromEditor *editor;
    CaromDocument *document;
    GtkWidget *window;
} Fixture;

static void set_up(Fixture *f, gconstpointer data)
{
    const char *xml =
        "<scene><circle id='left' x='0' y='0' r='1'/><circle id='right' x='3' y='0' r='1'/>"
        "<polyline id='wall' points='0,-5 1,-5'/>"
        "<tether id='first' a='left' x='0' y='4'/><tether id='second' a='right' x='3' "
        "y='4'/></scene>";
    f->editor = carom_editor_new();
    f->document = carom_editor_get_document(f->editor);
    CaromScene *scene = carom_xml_read(xml, strlen(xml), NULL);
    g_assert_nonnull(scene);
    carom_document_replace(f->document, scene);
    carom_scene_unref(scene);
    g_autoptr(CaromToolbox) toolbox = carom_toolbox_new(f->editor);
    f->window = g_object_new(GTK_TYPE_WINDOW, "child", carom_sidebar_new(f->editor, toolbox), NULL);
    gtk_window_present(GTK_WINDOW(f->window));
}

/* Every panel holds the editor, so none may outlive the window. */
static void tear_down(Fixture *f, gconstpointer data)
{
    gtk_window_destroy(GTK_WINDOW(f->window));
    g_object_add_weak_pointer(G_OBJECT(f->editor), (gpointer *)&f->editor);
    g_object_unref(f->editor);
    g_assert_null(f->editor);
}

static const CaromProperty *get_property(const char *key)
{
    return carom_kind_find_property(&tether_kind, key);
}

/* The first visible field in the property's row, or NULL. */
static CaromField *find_field(GtkWidget *widget, const CaromProperty *property, bool in_row)
{
    if (!gtk_widget_get_visible(widget))
        return NULL;
    if (in_row && CAROM_IS_FIELD(widget))
        return CAROM_FIELD(widget);
    if (CAROM_IS_PROPERTY_ROW(widget)) {
        gpointer shown;
        g_object_get(widget, "property", &shown, NULL);
        in_row = shown == property;
    }
    CaromField *field = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !field;
         child = gtk_widget_get_next_sibling(child))
        field = find_field(child, property, in_row);
    return field;
}

static CaromField *wait_for_text(Fixture *f, const char *key, const char *text)
{
    for (;;) {
        CaromField *field = find_field(f->window, get_property(key), false);
        if (field &&
            g_str_equal(gtk_editable_get_text(GTK_EDITABLE(carom_field_get_input(field))), text))
            return field;
        g_main_context_iteration(NULL, TRUE);
    }
}

static bool enter(CaromField *field, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(carom_field_get_input(field)), text);
    return carom_field_commit(field);
}

static const CaromObject *get_object(Fixture *f, CaromKey key)
{
    return carom_scene_find(carom_document_get_scene(f->document), key);
}

static CaromKey get_target(Fixture *f, CaromKey tether, const char *key)
{
    return carom_value_get_reference(get_property(key), get_object(f, tether));
}

static void test_reference_is_typed_as_an_id(Fixture *f, gconstpointer data)
{
    carom_document_select(f->document, &(CaromKey){FIRST_TETHER}, 1, CAROM_SELECT_ONLY);
    CaromField *a = wait_for_text(f, "a", "left");
    const char *refused[] = {"", "nobody", "wall", "first"};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        g_assert_false(enter(a, refused[i]));
    g_assert_null(carom_document_get_undo_label(f->document));

    g_assert_true(enter(wait_for_text(f, "b", "none"), " right "));
    g_assert_cmpuint(get_target(f, FIRST_TETHER, "b"), ==, RIGHT);
    g_assert_true(enter(wait_for_text(f, "b", "right"), ""));
    g_assert_cmpuint(get_target(f, FIRST_TETHER, "b"), ==, CAROM_NO_KEY);
    carom_document_undo(f->document);
    g_assert_cmpuint(get_target(f, FIRST_TETHER, "b"), ==, RIGHT);
}

static void test_edit_reaches_all_that_have_the_row(Fixture *f, gconstpointer data)
{
    const CaromKey keys[] = {WALL, FIRST_TETHER, SECOND_TETHER};
    carom_document_select(f->document, keys, G_N_ELEMENTS(keys), CAROM_SELECT_ONLY);
    CaromField *a = wait_for_text(f, "a", "mixed");
    g_assert_null(find_field(f->window, get_property("id"), false));

    g_assert_true(enter(a, "left"));
    g_assert_cmpuint(get_target(f, SECOND_TETHER, "a"), ==, LEFT);
    g_assert_true(enter(wait_for_text(f, "x", "mixed"), "1+1"));
    g_assert_cmpfloat(get_object(f, FIRST_TETHER)->motion.position.x, ==, 2);
    g_assert_cmpfloat(get_object(f, SECOND_TETHER)->motion.position.x, ==, 2);
    g_assert_cmpfloat(get_object(f, WALL)->motion.position.x, ==, 0);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    g_test_add("/selection/reference", Fixture, NULL, set_up, test_reference_is_typed_as_an_id,
               tear_down);
    g_test_add("/selection/several", Fixture, NULL, set_up, test_edit_reaches_all_that_have_the_row,
               tear_down);
    return g_test_run();
}
