/* Wraps GTK's message dialog and file chooser in callbacks. */
#include "dialogs.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    CaromAnswered answered;
    gpointer data;
} Question;

typedef struct {
    CaromFileChosen chosen;
    gpointer data;
} OpenChoice;

typedef struct {
    GtkWindow *parent;
    CaromPathChosen chosen;
    gpointer data;
    char *extension;                         /* With its dot. */
    bool (*has_extension)(const char *path); /* Or NULL. */
    char *path;
} SaveChoice;

static GtkWindow *window_of(GtkWidget *widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

static void give_answer(Question *question, int answer)
{
    if (question->answered)
        question->answered(answer, question->data);
    g_free(question);
}

/* The dialog goes first, as the answer may open another. */
static void on_response(GtkWindow *dialog, int response, Question *question)
{
    g_signal_handlers_disconnect_by_data(dialog, question);
    gtk_window_destroy(dialog);
    give_answer(question, MAX(response, 0));
}

static void on_gone_with_parent(GtkWindow *dialog, Question *question)
{
    g_signal_handlers_disconnect_by_data(dialog, question);
    give_answer(question, 0);
}

static void ask(GtkWidget *parent, const char *title, const char *detail,
                const char *const *buttons, int preferred, Question request)
{
    g_autofree char *heading = g_utf8_make_valid(title, -1);
    g_autofree char *body = g_utf8_make_valid(detail, -1);
    GtkWidget *dialog =
        gtk_message_dialog_new(window_of(parent), GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
                               GTK_MESSAGE_OTHER, GTK_BUTTONS_NONE, "%s", heading);
    gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", body);
    gtk_window_set_title(GTK_WINDOW(dialog), g_get_application_name());
    carom_widget_set_label(dialog, heading);
    for (int i = 0; buttons[i]; i++)
        gtk_dialog_add_button(GTK_DIALOG(dialog), buttons[i], i);
    GtkWidget *button = gtk_dialog_get_widget_for_response(GTK_DIALOG(dialog), preferred);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), preferred);
    gtk_widget_add_css_class(button, "suggested-action");
    gtk_window_set_focus(GTK_WINDOW(dialog), button);

    Question *question = g_memdup2(&request, sizeof request);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), question);
    g_signal_connect(dialog, "unrealize", G_CALLBACK(on_gone_with_parent), question);
    gtk_window_present(GTK_WINDOW(dialog));
}

void carom_dialog_ask(GtkWidget *parent, const char *title, const char *detail,
                      const char *const *buttons, CaromAnswered answered, gpointer data)
{
    int last = (int)g_strv_length((char **)buttons) - 1;
    ask(parent, title, detail, buttons, last, (Question){.answered = answered, .data = data});
}

void carom_dialog_ask_safely(GtkWidget *parent, const char *title, const char *detail,
                             const char *const *buttons, CaromAnswered answered, gpointer data)
{
    ask(parent, title, detail, buttons, 0, (Question){.answered = answered, .data = data});
}

void carom_dialog_tell(GtkWidget *parent, const char *title, const char *detail)
{
    carom_dialog_ask(parent, title, detail, (const char *[]){_("_Close"), NULL}, NULL, NULL);
}

static void show_chooser(GtkFileChooserNative *chooser, const char *near)
{
    if (near && g_path_is_absolute(near)) {
        g_autofree char *path = g_path_get_dirname(near);
        g_autoptr(GFile) folder = g_file_new_for_path(path);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, NULL);
    }
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

/* Frees the chooser, and returns its file, or NULL if the user cancelled. */
static GFile *close_chooser(GtkFileChooser *chooser, int response)
{
    GFile *file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_object_unref(chooser);
    return file;
}

static void on_open_response(GtkFileChooser *chooser, int response, OpenChoice *choice)
{
    g_autoptr(GFile) file = close_chooser(chooser, response);
    choice->chosen(file, choice->data);
    g_free(choice);
}

void carom_dialog_open_file(GtkWidget *parent, const char *title, GtkFileFilter *filter,
                            const char *near, CaromFileChosen chosen, gpointer data)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        title, window_of(parent), GTK_FILE_CHOOSER_ACTION_OPEN, _("_Open"), _("_Cancel"));
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, _("All files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), all);
    OpenChoice *choice = g_new(OpenChoice, 1);
    *choice = (OpenChoice){.chosen = chosen, .data = data};
    g_signal_connect(chooser, "response", G_CALLBACK(on_open_response), choice);
    show_chooser(chooser, near);
}

static void finish_save_choice(int accepted, gpointer data)
{
    SaveChoice *choice = data;
    choice->chosen(accepted ? choice->path : NULL, choice->data);
    g_object_unref(choice->parent);
    g_free(choice->extension);
    g_free(choice->path);
    g_free(choice);
}

/* A dot is not enough: "level 1.2" has no extension. */
static bool lacks_extension(const SaveChoice *choice)
{
    const char *dot = strrchr(choice->path, '.');
    return (!dot || g_ascii_strcasecmp(dot, choice->extension) != 0) &&
           (!choice->has_extension || !choice->has_extension(choice->path));
}

/* The chooser asked about the name as typed, so a completed name needs a question of its own. */
static void add_extension(SaveChoice *choice)
{
    g_autofree char *typed = choice->path;
    choice->path = g_strconcat(typed, choice->extension, NULL);
    if (!g_file_test(choice->path, G_FILE_TEST_EXISTS)) {
        finish_save_choice(true, choice);
        return;
    }
    g_autofree char *name = g_filename_display_basename(choice->path);
    g_autofree char *title = g_strdup_printf(_("Replace “%s”?"), name);
    carom_dialog_ask_safely(
        GTK_WIDGET(choice->parent), title, _("A file with that name exists already."),
        (const char *[]){_("_Cancel"), _("_Replace"), NULL}, finish_save_choice, choice);
}

static void on_save_response(GtkFileChooser *chooser, int response, SaveChoice *choice)
{
    g_autoptr(GFile) file = close_chooser(chooser, response);
    choice->path = file ? g_file_get_path(file) : NULL;
    if (file && !choice->path)
        carom_dialog_tell(GTK_WIDGET(choice->parent), _("Cannot save in that place"),
                          _("Choose a local folder, or one that is mounted."));
    if (choice->path && lacks_extension(choice))
        add_extension(choice);
    else
        finish_save_choice(true, choice);
}

void carom_dialog_save_file_full(GtkWidget *parent, const char *title, const char *suggestion,
                                 bool (*has_extension)(const char *path), CaromPathChosen chosen,
                                 gpointer data)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        title, window_of(parent), GTK_FILE_CHOOSER_ACTION_SAVE, _("_Save"), _("_Cancel"));
    g_autofree char *name = g_filename_display_basename(suggestion);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    const char *dot = strrchr(name, '.');
    SaveChoice *choice = g_new(SaveChoice, 1);
    *choice = (SaveChoice){.parent = g_object_ref(window_of(parent)),
                           .chosen = chosen,
                           .data = data,
                           .extension = g_strdup(dot ? dot : ""),
                           .has_extension = has_extension};
    g_signal_connect(chooser, "response", G_CALLBACK(on_save_response), choice);
    show_chooser(chooser, suggestion);
}

void carom_dialog_save_file(GtkWidget *parent, const char *title, const char *suggestion,
                            CaromPathChosen chosen, gpointer data)
{
    carom_dialog_save_file_full(parent, title, suggestion, NULL, chosen, data);
}

GtkWindow *carom_dialog_new(GtkWidget *parent, const char *title, bool modal)
{
    GtkWindow *dialog =
        g_object_new(GTK_TYPE_WINDOW, "title", title, "transient-for", window_of(parent), "modal",
                     (gboolean)modal, "destroy-with-parent", TRUE, NULL);
    gtk_window_set_titlebar(dialog, gtk_header_bar_new());
    gtk_widget_add_css_class(GTK_WIDGET(dialog), "carom");
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
    return dialog;
}

void carom_widget_set_label(GtkWidget *widget, const char *label)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
}

guint32 carom_widget_get_theme_color(GtkWidget *widget, const char *name)
{
    GdkRGBA color = {0};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &color);
    return (guint32)(color.red * 255 + 0.5F) << 16 | (guint32)(color.green * 255 + 0.5F) << 8 |
           (guint32)(color.blue * 255 + 0.5F);
}
