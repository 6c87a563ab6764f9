/* Checks the size of a file's bytes, and searches them. */
#include "source.h"

#include "scene/text.h"

#include <string.h>

#define UTF8_MARK "\xef\xbb\xbf"

bool carom_source_starts_with(const char *at, const char *end, const char *prefix)
{
    for (; *prefix; prefix++, at++)
        if (at >= end || carom_char_lower(*at) != carom_char_lower(*prefix))
            return false;
    return true;
}

const char *carom_source_find(const char *at, const char *end, const char *wanted)
{
    int first = carom_char_lower(*wanted);
    for (; at < end; at++)
        if (carom_char_lower(*at) == first && carom_source_starts_with(at, end, wanted))
            return at;
    return end;
}

const char *carom_source_skip_space(const char *at, const char *end)
{
    while (at < end && carom_char_is_space(*at))
        at++;
    return at;
}

size_t carom_source_count_line_ends(const char *at, const char *end)
{
    size_t count = 0;
    for (; at < end; at++)
        count += *at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n'));
    return count;
}

bool carom_source_check_size(size_t size, CaromReport *report)
{
    if (size <= (size_t)CAROM_MAX_FILE_MIB << 20)
        return true;
    carom_report_add(report, CAROM_ERROR, 0, "the file is larger than the limit of %d MiB",
                     CAROM_MAX_FILE_MIB);
    return false;
}

size_t carom_source_get_line(const CaromSource *source, const char *at)
{
    return 1 + carom_source_count_line_ends(source->text, at);
}

bool carom_source_init(CaromSource *source, const char *bytes, size_t size, CaromReport *report)
{
    *source = (CaromSource){.text = size > 0 ? bytes : ""};
    source->end = source->text + size;
    if (!carom_source_check_size(size, report))
        return false;
    while (carom_source_starts_with(source->text, source->end, UTF8_MARK))
        source->text += strlen(UTF8_MARK);
    if (carom_source_skip_space(source->text, source->end) < source->end)
        return true;
    carom_report_add(report, CAROM_ERROR, 1, "the file is empty");
    return false;
}
