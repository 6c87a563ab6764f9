/* The editor's entry point: chooses the language and runs the application. */
#include "window/application.h"

#include <glib/gi18n.h>
#include <locale.h>

#define TEXT_DOMAIN "carom"

int main(int argc, char **argv)
{
    const char *locale_dir = g_getenv("CAROM_LOCALE_DIR");
    setlocale(LC_ALL, "");
    bindtextdomain(TEXT_DOMAIN, locale_dir ? locale_dir : CAROM_LOCALE_DIR);
    bind_textdomain_codeset(TEXT_DOMAIN, "UTF-8");
    textdomain(TEXT_DOMAIN);

    g_autoptr(GtkApplication) application = carom_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
