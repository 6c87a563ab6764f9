/* Preloaded into the editor, this appends all text that Pango lays out to the file that
 * CAROM_TEXT_LOG names. A test can then read the canvas and the graphs as well as the widgets. */
#include <dlfcn.h>
#include <pango/pango.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void pango_layout_set_text(PangoLayout *layout, const char *text, int length)
{
    void (*original)(PangoLayout *, const char *, int);
    *(void **)&original = dlsym(dlopen("libpango-1.0.so.0", RTLD_LAZY), __func__);
    /* Pango lays out a sample of its own to measure a font. */
    bool is_shown = text && strcmp(text, pango_language_get_sample_string(NULL)) != 0;
    FILE *log = is_shown ? fopen(getenv("CAROM_TEXT_LOG"), "a") : NULL;
    if (log) {
        fprintf(log, "%.*s\n", length, text);
        fclose(log);
    }
    original(layout, text, length);
}
