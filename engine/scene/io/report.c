/* Collects the messages of a reader or writer. */
#include "report.h"

#include "scene/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A mistake repeated on a million lines should not cost a million messages. */
#define MAX_WARNINGS 100
#define MAX_TEXT_SIZE 1024

/* Messages quote files, and go on to terminals and labels, so control characters must go. */
static void make_printable(char *text)
{
    text[carom_text_clip(text, MAX_TEXT_SIZE - 2)] = '\0';
    for (unsigned char *at = (unsigned char *)text; *at; at++) {
        if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0) /* U+0080 to U+009F */
            at[0] = at[1] = '?';
        else if (*at < ' ' || *at == 0x7f)
            *at = carom_char_is_space((char)*at) ? ' ' : '?';
    }
}

bool carom_report_wants_warnings(const CaromReport *report)
{
    return report && report->count <= MAX_WARNINGS;
}

void carom_report_add_list(CaromReport *report, CaromSeverity severity, size_t line,
                           const char *format, va_list arguments)
{
    if (!report || (severity != CAROM_ERROR && !carom_report_wants_warnings(report)))
        return;
    char text[MAX_TEXT_SIZE] = "there are more warnings, which are not listed";
    if (severity == CAROM_ERROR || report->count < MAX_WARNINGS)
        vsnprintf(text, sizeof text, format, arguments);
    make_printable(text);

    CaromMessage *messages = realloc(report->messages, (report->count + 1) * sizeof *messages);
    if (!messages)
        return;
    report->messages = messages;
    char *copy = strdup(text);
    if (copy)
        messages[report->count++] = (CaromMessage){severity, line, copy};
}

void carom_report_add(CaromReport *report, CaromSeverity severity, size_t line, const char *format,
                      ...)
{
    va_list arguments;
    va_start(arguments, format);
    carom_report_add_list(report, severity, line, format, arguments);
    va_end(arguments);
}

bool carom_report_errno(CaromReport *report, const char *action)
{
    carom_report_add(report, CAROM_ERROR, 0, "cannot %s: %s", action, strerror(errno));
    return false;
}

const CaromMessage *carom_report_get_error(const CaromReport *report)
{
    for (size_t i = 0; report && i < report->count; i++)
        if (report->messages[i].severity == CAROM_ERROR)
            return &report->messages[i];
    return NULL;
}

void carom_report_clear(CaromReport *report)
{
    if (!report)
        return;
    for (size_t i = 0; i < report->count; i++)
        free(report->messages[i].text);
    free(report->messages);
    *report = (CaromReport){0};
}
