/* The editor's entry point: chooses the language and runs the application. */
#include "window/application.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#define TEXT_DOMAIN "carom"

int main(int argc, char **argv)
{
    const char *locale_dir = g_getenv("CAROM_LOCALE_DIR");
    setlocale(LC_ALL, "");
    bindtextdomain(TEXT_DOMAIN, locale_dir ? locale_dir : CAROM_LOCALE_DIR);
    bind_textdomain_codeset(TEXT_DOMAIN, "UTF-8");
    textdomain(TEXT_DOMAIN);

    int status = g_application_run(G_APPLICATION(carom_application_new()), argc, argv);
    /* A cancelled load or export may still be running on its thread. It has removed its files, so
     * the program does not wait for it, but must not run the libraries' exit handlers under it. */
    fflush(NULL);
    _Exit(status);
}
