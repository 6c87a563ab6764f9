/* Knows formats by their first bytes, their root element or a key of their JSON. */
#include "file-type.h"

#include "scene/text.h"

#include <stdio.h>
#include <string.h>

/* Keys are sought this near either end, since a writer that sorts them may put the telling one
 * last. */
#define SEARCHED_BYTES 65536
#define READER(type) (1u << CAROM_FILE_##type)

typedef enum { START, ROOT, KEY } Sign;

typedef struct {
    Sign sign;
    unsigned readers; /* Those for which it is not foreign. */
    const char *mark, *name;
    const char *remedy; /* Or NULL. */
} Format;

#define RENAME(extension) "end its name in ." extension " to open it"
#define OPEN_THE_MAP "open a map that uses it"
#define SAVE_AS_SVG "save it as SVG"
#define JSON_READERS (READER(JSON) | READER(TMJ) | READER(SCRIPT))

/* The first that matches counts. A key must be one that nobody would add to a scene. */
static const Format formats[] = {
    {ROOT, READER(XML), "scene", "Carom's scene XML", RENAME("xml")},
    {ROOT, READER(SVG), "svg", "an SVG drawing, with the root <svg>", RENAME("svg")},
    {ROOT, READER(TMX), "map", "a Tiled map", RENAME("tmx")},
    {ROOT, 0, "tileset", "a Tiled tileset", OPEN_THE_MAP},
    {ROOT, 0, "template", "a Tiled template", OPEN_THE_MAP},
    {ROOT, READER(SCRIPT), "html", "a web page", RENAME("html")},
    {START, READER(SCRIPT), "<!doctype html", "a web page", RENAME("html")},
    {KEY, READER(SCRIPT), "circleArray", "JavaScript arrays", RENAME("js")},
    {KEY, READER(TMJ), "tilesets", "a Tiled map in JSON", RENAME("tmj")},
    {KEY, 0, "tilecount", "a Tiled tileset", OPEN_THE_MAP},
    {KEY, READER(TMJ), "compressionlevel", "a Tiled map in JSON", RENAME("tmj")},
    {KEY, 0, "jsonVersion", "an LDtk project", "export it as a Tiled map"},
    {KEY, 0, "ogmoVersion", "an Ogmo level", NULL},
    {KEY, 0, "stepsPerSecond", "a R.U.B.E. scene", NULL},
    {KEY, READER(JSON), "kind", "Carom's JSON", RENAME("json")},
    {START, 0, "[gd_", "a Godot scene", NULL},
    {START, JSON_READERS, "{", "JSON", RENAME("json")},
    {START, READER(SCRIPT), "const ", "JavaScript", RENAME("js")},
    {START, READER(SCRIPT), "let ", "JavaScript", RENAME("js")},
    {START, READER(SCRIPT), "var ", "JavaScript", RENAME("js")},
    {START, READER(SCRIPT), "export ", "JavaScript", RENAME("js")},
    {START, 0, "\x89PNG", "a PNG picture", NULL},
    {START, 0, "\xff\xd8\xff", "a JPEG picture", NULL},
    {START, 0, "GIF8", "a GIF picture", NULL},
    {START, 0, "%PDF", "a PDF or Illustrator document", SAVE_AS_SVG},
    {START, 0, "%!PS", "a PostScript document", SAVE_AS_SVG},
    {START, 0, "0\nSECTION", "a DXF drawing", SAVE_AS_SVG},
    {START, 0, "0\r\nSECTION", "a DXF drawing", SAVE_AS_SVG},
    {START, 0, "PK\x03\x04", "a ZIP archive", "unpack it"},
    {START, 0, "\x1f\x8b", "a file compressed with gzip", "unpack it"},
};

bool carom_file_type_has_root(const CaromSource *source, const char *name)
{
    const char *end = source->end;
    const char *at = carom_source_skip_space(source->text, end);
    while (carom_source_starts_with(at, end, "<?") || carom_source_starts_with(at, end, "<!")) {
        if (carom_source_starts_with(at, end, "<!--"))
            at = carom_source_find(at, end, "-->");
        at = carom_source_find(at + (at < end), end, "<");
    }
    if (!carom_source_starts_with(at, end, "<"))
        return false;
    const char *start = ++at;
    for (; at < end && !carom_char_is_space(*at) && *at != '>' && *at != '/'; at++)
        if (*at == ':')
            start = at + 1;
    return (size_t)(at - start) == strlen(name) && carom_source_starts_with(start, end, name);
}

static bool holds_key(const char *start, const char *end, const char *key)
{
    for (const char *at = start; (at = carom_source_find(at, end, key)) < end; at++) {
        const char *after = at + strlen(key);
        if (at > start && at[-1] == '"' && after < end && *after == '"' &&
            carom_source_starts_with(carom_source_skip_space(after + 1, end), end, ":"))
            return true;
    }
    return false;
}

static bool matches(const Format *format, const CaromSource *source)
{
    const char *end = source->end;
    const char *start = carom_source_skip_space(source->text, end);
    ptrdiff_t searched = end - start < SEARCHED_BYTES ? end - start : SEARCHED_BYTES;
    if (format->sign == ROOT)
        return carom_file_type_has_root(source, format->mark);
    if (format->sign == START)
        return carom_source_starts_with(start, end, format->mark);
    return carom_source_starts_with(start, end, "{") &&
           (holds_key(start, start + searched, format->mark) ||
            holds_key(end - searched, end, format->mark));
}

bool carom_file_type_explain(const CaromSource *source, CaromFileType expected,
                             char text[CAROM_FILE_TYPE_TEXT_SIZE])
{
    static const char *const names[] = {
        [CAROM_FILE_XML] = "a Carom scene in XML",      [CAROM_FILE_JSON] = "a Carom scene in JSON",
        [CAROM_FILE_SCRIPT] = "a script or a web page", [CAROM_FILE_TMX] = "a Tiled map in XML",
        [CAROM_FILE_TMJ] = "a Tiled map in JSON",       [CAROM_FILE_SVG] = "an SVG drawing",
    };
    if (expected == CAROM_FILE_PART)
        return false;
    for (const Format *format = formats; format < formats + sizeof formats / sizeof *formats;
         format++) {
        if (!matches(format, source))
            continue;
        snprintf(text, CAROM_FILE_TYPE_TEXT_SIZE, "this is not %s but %s%s%s", names[expected],
                 format->name, format->remedy ? ": " : "", format->remedy ? format->remedy : "");
        return !(format->readers >> expected & 1);
    }
    return false;
}
