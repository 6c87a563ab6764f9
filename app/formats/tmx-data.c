/* Decodes the cells of a tile layer: elements, CSV, or base64 with zlib, gzip or zstd. */
#include "tmx-map.h"

#include "scene/text.h"

#include <gio/gio.h>
#include <math.h>
#include <string.h>
#include <zstd.h>

#define WRONG_COUNT "its count of cells is not its width times its height"
#define NO_NUMBER "a cell holds something other than a tile's number"

/* These fill all of `cells`, or else return what is wrong. */

static const char *take_number(const char **at, uint32_t *cell)
{
    char *end;
    guint64 number = g_ascii_strtoull(*at, &end, 10);
    bool is_valid = carom_char_is_digit(**at) && number <= UINT32_MAX;
    *cell = (uint32_t)number;
    *at = end;
    return is_valid ? NULL : NO_NUMBER;
}

static const char *decode_elements(const CaromNode *holder, uint32_t *cells, size_t count)
{
    size_t filled = 0;
    for (const CaromNode *tile = holder->first; tile; tile = tile->next) {
        const char *number = carom_node_get(tile, "gid");
        if (filled++ == count)
            return WRONG_COUNT;
        if (number && take_number(&number, &cells[filled - 1]))
            return NO_NUMBER;
    }
    return filled == count ? NULL : WRONG_COUNT;
}

static const char *decode_csv(const char *at, uint32_t *cells, size_t count)
{
    size_t filled = 0;
    while (*(at += strspn(at, ", \t\r\n"))) {
        if (filled == count)
            return WRONG_COUNT;
        if (take_number(&at, &cells[filled++]))
            return NO_NUMBER;
    }
    return filled == count ? NULL : WRONG_COUNT;
}

/* The output has the size that the layer states, so no input can make more. */
static bool decompress(const char *method, const void *bytes, size_t size, void *out, size_t wanted)
{
    if (g_str_equal(method, "zstd"))
        return ZSTD_decompress(out, wanted, bytes, size) == wanted;
    g_autoptr(GZlibDecompressor) zlib =
        g_zlib_decompressor_new(g_str_equal(method, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                            : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    gsize read, written;
    return g_converter_convert(G_CONVERTER(zlib), bytes, size, out, wanted,
                               G_CONVERTER_INPUT_AT_END, &read, &written,
                               NULL) == G_CONVERTER_FINISHED &&
           written == wanted;
}

static const char *decode_base64(const char *text, const char *method, uint32_t *cells,
                                 size_t count)
{
    gsize size;
    g_autofree guchar *bytes = g_base64_decode(text, &size);
    if (!method || !*method) {
        if (size != count * sizeof *cells)
            return WRONG_COUNT;
        memcpy(cells, bytes, size);
    } else if (!g_strv_contains((const char *const[]){"zlib", "gzip", "zstd", NULL}, method)) {
        return "its compression is none of zlib, gzip and zstd";
    } else if (size == 0 || !decompress(method, bytes, size, cells, count * sizeof *cells)) {
        return "its compressed data is damaged, or " WRONG_COUNT;
    }
    for (size_t i = 0; i < count; i++)
        cells[i] = GUINT32_FROM_LE(cells[i]);
    return NULL;
}

static const char *decode(const CaromNode *layer, const CaromNode *holder, GArray *array)
{
    /* In JSON a chunk has data of its own, and the layer names the compression. */
    const CaromNode *inner = carom_node_find(holder, "data");
    const CaromNode *data = inner ? inner : carom_node_find(layer, "data");
    const char *text = inner ? inner->text : holder->text;
    const char *encoding = carom_node_get(data, "encoding");
    const char *method = carom_node_get(data, "compression");
    uint32_t *cells = (uint32_t *)array->data;
    if (!encoding)
        return decode_elements(holder, cells, array->len);
    if (g_str_equal(encoding, "csv"))
        return decode_csv(text, cells, array->len);
    if (g_str_equal(encoding, "base64"))
        return decode_base64(text, method ? method : carom_node_get(layer, "compression"), cells,
                             array->len);
    return "its encoding is neither CSV nor base64";
}

GArray *carom_tmx_decode_cells(CaromTmxMap *map, const CaromNode *layer, const CaromNode *holder,
                               CaromVec size)
{
    double count = floor(size.x) * floor(size.y);
    if (!(size.x >= 1 && size.y >= 1))
        return g_array_new(FALSE, TRUE, sizeof(uint32_t));
    if (count > (double)map->cells_left) {
        carom_builder_warn(&map->builder,
                           "a tile layer is left out, as the map has more cells than the limit of "
                           "%d million",
                           CAROM_TMX_MAX_CELLS / 1000000);
        return NULL;
    }
    map->cells_left -= (int64_t)count;
    g_autoptr(GArray) cells = g_array_new(FALSE, TRUE, sizeof(uint32_t));
    const char *fault = decode(layer, holder, g_array_set_size(cells, (guint)count));
    if (!fault)
        return g_steal_pointer(&cells);
    carom_builder_warn(&map->builder, "a tile layer is left out, as %s", fault);
    return NULL;
}
