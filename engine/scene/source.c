#include "source.h"

#include "text.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>

#define ENCODING_NAME_SIZE 40
#define LONGEST_DECLARATION 200
#define NOT_ASCII 0x8080808080808080u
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
        count += *at == '\n';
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

/* Every format starts with ASCII, so zero bytes give a wide encoding away even without a mark. */
static const char *detect_wide_encoding(const CaromSource *source)
{
    const unsigned char *b = (const unsigned char *)source->text;
    size_t size = (size_t)(source->end - source->text);
    if (size < 2)
        return NULL;
    if ((b[0] == 0xff && b[1] == 0xfe) || (b[0] && !b[1]))
        return size >= 4 && !b[2] && !b[3] ? "UTF-32LE" : "UTF-16LE";
    if ((b[0] == 0xfe && b[1] == 0xff) || (!b[0] && b[1]))
        return "UTF-16BE";
    return size >= 4 && !b[0] && !b[1] && b[3] ? "UTF-32BE" : NULL;
}

/* Leaves `name` empty unless an XML declaration names an encoding other than a form of Unicode.
 * Editors change between those without touching the declaration, so the bytes know better. */
static void find_declared_encoding(const CaromSource *source, char name[ENCODING_NAME_SIZE])
{
    name[0] = '\0';
    const char *at = carom_source_skip_space(source->text, source->end);
    const char *end =
        source->end - at > LONGEST_DECLARATION ? at + LONGEST_DECLARATION : source->end;
    if (!carom_source_starts_with(at, end, "<?xml"))
        return;
    end = carom_source_find(at, end, "?>");
    at = carom_source_find(at, end, "encoding");
    while (at < end && *at != '"' && *at != '\'')
        at++;
    if (at == end)
        return;
    const char quote[] = {*at++, '\0'};
    if (!carom_source_starts_with(at, end, "utf") && !carom_source_starts_with(at, end, "ucs") &&
        !carom_source_starts_with(at, end, "unicode") &&
        !carom_source_starts_with(at, end, "us-ascii") &&
        !carom_source_starts_with(at, end, "ascii"))
        snprintf(name, ENCODING_NAME_SIZE, "%.*s", (int)(carom_source_find(at, end, quote) - at),
                 at);
}

static const char *find_bad_utf8(const char *at, const char *end)
{
    while (at < end) {
        uint64_t eight = NOT_ASCII;
        if (end - at >= (ptrdiff_t)sizeof eight)
            memcpy(&eight, at, sizeof eight);
        if (!(eight & NOT_ASCII)) {
            at += sizeof eight;
            continue;
        }
        char bytes[5] = {0};
        uint32_t character;
        memcpy(bytes, at, end - at < 4 ? (size_t)(end - at) : 4);
        size_t length = carom_text_decode(bytes, &character);
        if (length == 0)
            return at;
        at += length;
    }
    return NULL;
}

size_t carom_source_get_line(const CaromSource *source, const char *at)
{
    return 1 + carom_source_count_line_ends(source->text, at);
}

static void use_converted(CaromSource *source)
{
    source->text = carom_buffer_get_text(&source->converted);
    source->end = source->text + source->converted.size;
}

static bool convert(CaromSource *source, const char *encoding, CaromReport *report)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1) {
        carom_report_add(report, CAROM_ERROR, 1, "unknown encoding \"%s\": save the file as UTF-8",
                         encoding);
        return false;
    }
    CaromBuffer *converted = &source->converted;
    char *in = (char *)source->text;
    size_t in_left = (size_t)(source->end - source->text);
    int fault = E2BIG;
    while (fault == E2BIG && carom_buffer_reserve(converted, in_left + 16)) {
        char *out = converted->bytes + converted->size;
        size_t out_left = in_left + 16;
        fault = iconv(converter, &in, &in_left, &out, &out_left) == (size_t)-1 ? errno : 0;
        carom_buffer_truncate(converted, (size_t)(out - converted->bytes));
    }
    iconv_close(converter);
    use_converted(source);
    if (fault == E2BIG)
        carom_report_add(report, CAROM_ERROR, 0, CAROM_OUT_OF_MEMORY);
    else if (fault)
        carom_report_add(report, CAROM_ERROR, carom_source_get_line(source, source->end),
                         "the file is not text in its encoding, %s", encoding);
    return fault == 0;
}

static bool refuse_zero_bytes(const CaromSource *source, CaromReport *report)
{
    const char *zero = memchr(source->text, '\0', (size_t)(source->end - source->text));
    if (zero)
        carom_report_add(report, CAROM_ERROR, carom_source_get_line(source, zero),
                         "the file is not text: it holds a zero byte");
    return !zero;
}

static bool convert_to_utf8(CaromSource *source, CaromReport *report)
{
    const char *wide = detect_wide_encoding(source);
    if (wide)
        return convert(source, wide, report) && refuse_zero_bytes(source, report);
    if (!refuse_zero_bytes(source, report))
        return false;
    char declared[ENCODING_NAME_SIZE];
    find_declared_encoding(source, declared);
    if (declared[0])
        return convert(source, declared, report) && refuse_zero_bytes(source, report);
    const char *bad = find_bad_utf8(source->text, source->end);
    if (!bad)
        return true;
    carom_report_add(
        report, CAROM_WARNING, carom_source_get_line(source, bad),
        "the file is not UTF-8, so it is read as Windows-1252: check accented letters");
    return convert(source, "WINDOWS-1252", report);
}

static const char *find_lone_return(const char *at, const char *end)
{
    while ((at = memchr(at, '\r', (size_t)(end - at))) && at + 1 < end && at[1] == '\n')
        at++;
    return at;
}

static bool replace_lone_returns(CaromSource *source, CaromReport *report)
{
    if (!find_lone_return(source->text, source->end))
        return true;
    if (!source->converted.bytes && !carom_buffer_append(&source->converted, source->text,
                                                         (size_t)(source->end - source->text))) {
        carom_report_add(report, CAROM_ERROR, 0, CAROM_OUT_OF_MEMORY);
        return false;
    }
    use_converted(source);
    for (char *at = source->converted.bytes; at < source->end; at++)
        if (at[0] == '\r' && at[1] != '\n')
            at[0] = '\n';
    return true;
}

bool carom_source_decode(CaromSource *source, const char *bytes, size_t size, CaromReport *report)
{
    *source = (CaromSource){.text = size > 0 ? bytes : ""};
    source->end = source->text + size;
    if (!carom_source_check_size(size, report) || !convert_to_utf8(source, report) ||
        !replace_lone_returns(source, report))
        return false;
    while (carom_source_starts_with(source->text, source->end, UTF8_MARK))
        source->text += strlen(UTF8_MARK);
    if (carom_source_skip_space(source->text, source->end) < source->end)
        return true;
    carom_report_add(report, CAROM_ERROR, 1, "the file is empty");
    return false;
}

void carom_source_clear(CaromSource *source)
{
    carom_buffer_clear(&source->converted);
}
