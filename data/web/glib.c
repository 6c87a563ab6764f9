/* The functions of include/glib.h. The page never leaves the C locale. */
#include <glib.h>

#include <stdarg.h>

void *web_allocate(size_t count, size_t size)
{
    void *memory = calloc(MAX(count, 1), size);
    if (!memory)
        abort();
    return memory;
}

void web_free_variable(void *address)
{
    free(*(void **)address);
}

char *g_strdup_printf(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    if (vasprintf(&text, format, arguments) < 0)
        abort();
    va_end(arguments);
    return text;
}

char *g_ascii_formatd(char *text, size_t size, const char *format, double value)
{
    snprintf(text, size, format, value);
    return text;
}

const char *g_utf8_next_char(const char *text)
{
    do
        text++;
    while ((*text & 0xc0) == 0x80);
    return text;
}

wchar_t g_utf8_get_char(const char *text)
{
    int length = (int)(g_utf8_next_char(text) - text);
    wchar_t character = *text & (length == 1 ? 0x7f : 0x7f >> length);
    for (int i = 1; i < length; i++)
        character = character << 6 | (text[i] & 0x3f);
    return character;
}
