/* What a reader or writer has to say. Start from a zeroed report; every function accepts NULL. */
#ifndef CAROM_REPORT_H
#define CAROM_REPORT_H

#include "scene/buffer.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum {
    CAROM_NOTICE,  /* Harmless, but a save will drop it: a comment. */
    CAROM_WARNING, /* Ignored or left out. */
    CAROM_ERROR,
} CaromSeverity;

typedef struct {
    CaromSeverity severity;
    size_t line; /* 0 if it has none. */
    char *text;  /* One line. It is UTF-8 if what it quotes is. */
    /* A repeated warning is listed once, at its first line. Its text then goes on after `length`
     * bytes to say how often it came. */
    size_t copies, length;
} CaromMessage;

typedef struct {
    CaromMessage *messages;
    size_t count;
} CaromReport;

void carom_report_add(CaromReport *report, CaromSeverity severity, size_t line, const char *format,
                      ...) __attribute__((format(printf, 4, 5)));

void carom_report_add_list(CaromReport *report, CaromSeverity severity, size_t line,
                           const char *format, va_list arguments)
    __attribute__((format(printf, 4, 0)));

/* Adds the error "cannot ACTION", with the cause that errno names. Returns false. */
bool carom_report_errno(CaromReport *report, const char *action);

/* False once so many have been listed that further warnings are dropped. Errors never are. */
bool carom_report_wants_warnings(const CaromReport *report);

/* The first error, or NULL. */
const CaromMessage *carom_report_get_error(const CaromReport *report);

/* Keeps the first `count` messages. */
void carom_report_truncate(CaromReport *report, size_t count);

void carom_report_clear(CaromReport *report);

#endif
