/* The few GLib names that app/draw's picture_sources use, on the C library of WebAssembly. */
#ifndef CAROM_WEB_GLIB_H
#define CAROM_WEB_GLIB_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define ABS(a) MAX(a, -(a))
#define CLAMP(x, low, high) ((x) > (high) ? (high) : MAX(x, low))
#define G_N_ELEMENTS(array) (sizeof(array) / sizeof *(array))
#define G_ASCII_DTOSTR_BUF_SIZE 39

#define g_autofree __attribute__((cleanup(web_free_variable)))
#define g_free free
#define g_new g_new0
#define g_new0(type, count) ((type *)web_allocate(count, sizeof(type)))
#define g_snprintf snprintf
#define g_strlcat strlcat
#define g_strlcpy strlcpy
#define g_unichar_iswide(character) (wcwidth(character) == 2)

/* Like GLib, these stop the program when memory runs out. */
void *web_allocate(size_t count, size_t size);
char *g_strdup_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

void web_free_variable(void *address);
char *g_ascii_formatd(char *text, size_t size, const char *format, double value);

/* For valid UTF-8. */
wchar_t g_utf8_get_char(const char *text);
const char *g_utf8_next_char(const char *text);

#endif
