/* Turns a report's messages into lines of text. */
#include "report-text.h"

#include "widgets/dialogs.h"

#include <glib/gi18n.h>

#define MOST_LINES 6

static void append_message(GString *text, const CaromMessage *message)
{
    if (text->len > 0)
        g_string_append_c(text, '\n');
    if (message->line > 0)
        g_string_append_printf(text, _("Line %zu: %s"), message->line, message->text);
    else
        g_string_append(text, message->text);
}

char *carom_report_summarize(const CaromReport *report)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < MIN(report->count, MOST_LINES); i++)
        append_message(text, &report->messages[i]);
    if (report->count > MOST_LINES) {
        size_t rest = report->count - MOST_LINES;
        g_string_append_c(text, '\n');
        g_string_append_printf(text, ngettext("…and %zu more", "…and %zu more", rest), rest);
    }
    return g_string_free(text, report->count == 0);
}

void carom_report_show_failure(GtkWidget *parent, const char *title, const CaromReport *report)
{
    g_autoptr(GString) detail = g_string_new(NULL);
    const CaromMessage *error = carom_report_get_error(report);
    if (error)
        append_message(detail, error);
    carom_dialog_tell(parent, title, error ? detail->str : _("Memory ran out."));
}
