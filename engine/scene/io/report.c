/* Collects the messages of a reader or writer. */
#include "report.h"

#include "scene/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A million different mistakes should not cost a million messages. */
#define MAX_WARNINGS 100
#define MAX_TEXT_SIZE 1024
#define COUNT_TEXT_SIZE 80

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

/* False if no earlier warning has this text. */
static bool fold_warning(CaromReport *report, size_t line, const char *text, size_t length)
{
    for (size_t i = 0; i < report->count; i++) {
        CaromMessage *first = &report->messages[i];
        if (first->severity != CAROM_WARNING || first->length != length ||
            memcmp(first->text, text, length) != 0)
            continue;
        if (line > first->line)
            snprintf(first->text + length, COUNT_TEXT_SIZE, " (%zu times, up to line %zu)",
                     ++first->copies, line);
        else
            snprintf(first->text + length, COUNT_TEXT_SIZE, " (%zu times)", ++first->copies);
        return true;
    }
    return false;
}

void carom_report_add_list(CaromReport *report, CaromSeverity severity, size_t line,
                           const char *format, va_list arguments)
{
    if (!report || (severity != CAROM_ERROR && !carom_report_wants_warnings(report)))
        return;
    char text[MAX_TEXT_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    make_printable(text);
    if (severity == CAROM_WARNING && fold_warning(report, line, text, strlen(text)))
        return;
    if (severity != CAROM_ERROR && report->count == MAX_WARNINGS)
        snprintf(text, sizeof text, "there are more warnings, which are not listed");

    CaromMessage *messages = realloc(report->messages, (report->count + 1) * sizeof *messages);
    if (!messages)
        return;
    report->messages = messages;
    size_t length = strlen(text);
    char *copy = malloc(length + COUNT_TEXT_SIZE);
    if (copy)
        messages[report->count++] =
            (CaromMessage){severity, line, memcpy(copy, text, length + 1), 1, length};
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

void carom_report_truncate(CaromReport *report, size_t count)
{
    while (report && report->count > count)
        free(report->messages[--report->count].text);
}

void carom_report_clear(CaromReport *report)
{
    if (!report)
        return;
    carom_report_truncate(report, 0);
    free(report->messages);
    *report = (CaromReport){0};
}
