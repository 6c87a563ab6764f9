/* Starts the editor, opens its first windows, and ends it on a signal. */
#include "application.h"

#include "recent-files.h"
#include "theme.h"
#include "ui-resources.h"
#include "window-private.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#define APPLICATION_ID "org.carom.Carom"

static gboolean on_signal(gpointer application)
{
    GList *windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *link = windows; link; link = link->next)
        carom_window_close_without_asking(link->data);
    g_list_free(windows);
    return G_SOURCE_CONTINUE;
}

static void handle_signals(GtkApplication *application)
{
    g_unix_signal_add_full(G_PRIORITY_HIGH, SIGINT, on_signal, application, NULL);
    g_unix_signal_add_full(G_PRIORITY_HIGH, SIGTERM, on_signal, application, NULL);
    /* Under nohup, a hangup is to be ignored. */
    struct sigaction inherited;
    if (sigaction(SIGHUP, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
        g_unix_signal_add_full(G_PRIORITY_HIGH, SIGHUP, on_signal, application, NULL);
}

static void on_startup(GtkApplication *application)
{
    carom_theme_install();
    gtk_window_set_default_icon_name(APPLICATION_ID);
    carom_recent_files_migrate();
    handle_signals(application);
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    for (int i = 0; i < MAX(count, 1); i++) {
        CaromWindow *window = carom_window_new(application);
        if (i < count)
            carom_window_open(window, files[i]);
        gtk_window_present(GTK_WINDOW(window));
        if (i == 0)
            carom_window_offer_recovery(window);
    }
}

static void on_activate(GtkApplication *application)
{
    on_open(application, NULL, 0);
}

static int on_options(GApplication *application, GVariantDict *options)
{
    enum { CONTINUE = -1 };
    if (!g_variant_dict_contains(options, "version"))
        return CONTINUE;
    g_print("carom %s\n", CAROM_VERSION);
    return 0;
}

GtkApplication *carom_application_new(void)
{
    carom_ui_register_resource();
    g_set_application_name("Carom");
    /* Each start is a process of its own, so that a crash takes no other scene with it. */
    GtkApplication *application =
        gtk_application_new(APPLICATION_ID, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
    g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[SCENE…]"));
    g_application_add_main_option(G_APPLICATION(application), "version", 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_NONE, _("Print the version"), NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
    g_signal_connect_after(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return application;
}
