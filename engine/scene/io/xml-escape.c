/* Escapes text for XML. */
#include "xml-escape.h"

#include <string.h>

static void write_escaped(FILE *stream, const char *text, const char *special)
{
    while (*text) {
        size_t plain = strcspn(text, special);
        fwrite(text, 1, plain, stream);
        text += plain;
        if (!*text)
            break;
        char c = *text++;
        if (c < ' ')
            fprintf(stream, "&#%d;", c);
        else
            fputs(c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&quot;", stream);
    }
}

void carom_xml_write_text(FILE *stream, const char *text)
{
    write_escaped(stream, text, "&<>\r");
}

void carom_xml_write_attribute(FILE *stream, const char *name, const char *value)
{
    fputc(' ', stream);
    fputs(name, stream);
    fputs("=\"", stream);
    write_escaped(stream, value, "&<>\"\t\n\r");
    fputc('"', stream);
}
