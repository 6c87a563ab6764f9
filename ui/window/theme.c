/* Chooses GTK's own theme and the colours that Carom's style sheets lay over it. */
#include "theme.h"

#include "window-private.h"

#include <string.h>

#define THEME_SETTING "gtk-theme-name"

static struct {
    GtkCssProvider *colors;
    CaromTheme theme;
    bool high_contrast;
    bool is_applied; /* GtkSettings no longer follows the desktop's theme. */
    bool is_chosen;  /* An editor has set `theme`. */
} look;

static void apply(void)
{
    bool is_light = look.theme == CAROM_THEME_LIGHT;
    /* The styles are made to lie on GTK's own theme, whatever the desktop's is. GTK parses that
     * again for each property that is set, changed or not. */
    const char *wanted = look.high_contrast ? "HighContrast" : "Default";
    g_autofree char *name = NULL;
    g_object_get(gtk_settings_get_default(), THEME_SETTING, &name, NULL);
    if (!look.is_applied || g_strcmp0(name, wanted) != 0)
        g_object_set(gtk_settings_get_default(), THEME_SETTING, wanted, NULL);
    g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", !is_light, NULL);
    look.is_applied = true;
    g_autofree char *path = g_strconcat(CAROM_RESOURCE_PATH "/themes/", is_light ? "light" : "dark",
                                        look.high_contrast ? "-contrast" : "", ".css", NULL);
    gtk_css_provider_load_from_resource(look.colors, path);
}

/* GTK 4.8 has no setting for this; desktops ask for it by the name of the theme. */
static bool names_high_contrast(const char *name)
{
    return name && (strstr(name, "HighContrast") || strstr(name, "-hc") || strstr(name, ":hc"));
}

/* GtkSettings no longer follows the desktop in a setting that the program has set. */
static void on_setting_changed(GdkDisplay *display, const char *setting)
{
    g_auto(GValue) name = G_VALUE_INIT;
    g_value_init(&name, G_TYPE_STRING);
    if (!g_str_equal(setting, THEME_SETTING) || !gdk_display_get_setting(display, setting, &name))
        return;
    look.high_contrast = names_high_contrast(g_value_get_string(&name));
    apply();
}

static void add_provider(GtkCssProvider *provider)
{
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void carom_theme_install(void)
{
    static const char *const styles[] = {
        CAROM_RESOURCE_PATH "/window.css",
        CAROM_RESOURCE_PATH "/pane.css",
        CAROM_RESOURCE_PATH "/timeline.css",
    };
    g_autofree char *name = NULL;
    g_object_get(gtk_settings_get_default(), THEME_SETTING, &name, NULL);
    look.high_contrast = names_high_contrast(name) || names_high_contrast(g_getenv("GTK_THEME"));
    look.colors = gtk_css_provider_new();
    add_provider(look.colors);
    apply();
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++) {
        g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
        gtk_css_provider_load_from_resource(provider, styles[i]);
        add_provider(provider);
    }
    g_signal_connect(gdk_display_get_default(), "setting-changed", G_CALLBACK(on_setting_changed),
                     NULL);
}

static void share_theme(CaromEditor *editor)
{
    CaromViewOptions options = *carom_editor_get_options(editor);
    if (options.theme == look.theme)
        return;
    options.theme = look.theme;
    carom_editor_set_options(editor, &options);
}

static void take_theme(CaromEditor *editor)
{
    CaromTheme theme = carom_editor_get_options(editor)->theme;
    look.is_chosen = true;
    if (theme == look.theme)
        return;
    look.theme = theme;
    apply();
}

void carom_theme_follow(CaromEditor *editor)
{
    if (look.is_chosen)
        share_theme(editor);
    take_theme(editor);
    g_signal_connect(editor, "options-changed", G_CALLBACK(take_theme), NULL);
    g_signal_connect_object(gtk_settings_get_default(), "notify::gtk-application-prefer-dark-theme",
                            G_CALLBACK(share_theme), editor, G_CONNECT_SWAPPED);
}

CaromTheme carom_theme_get(void)
{
    return look.theme;
}
