/* The tilesets and templates that a map refers to. Only regular local files are opened. */
#include "tmx-map.h"

#include "scene/number.h"
#include "scene/text.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

/* What a byte of another file may cost once it is elements. */
#define BYTES_PER_BYTE 4

typedef struct {
    double first_number;
    CaromTmxFile *file; /* NULL if it could not be read. */
    bool is_embedded;   /* Then the file is this one's own. */
} Tileset;

static bool is_object(const char *name)
{
    return carom_text_equal_names(name, "object");
}

const CaromTreeSyntax carom_tmx_syntax = {.is_object = is_object};

void carom_tmx_complain(CaromTmxMap *map, const char *reason)
{
    if (map->is_lenient)
        carom_builder_warn(&map->builder, "%s", reason);
    else
        carom_builder_fail(&map->builder, "%s", reason);
}

double carom_tmx_parse_number(CaromTmxMap *map, const char *name, const char *text)
{
    double value = 0;
    const char *fault = text ? carom_number_parse(text, &value) : NULL;
    if (!fault)
        return value;
    char excerpt[CAROM_EXCERPT_SIZE];
    g_autofree char *reason =
        g_strdup_printf("%s=\"%s\" %s", name, carom_text_excerpt(text, excerpt), fault);
    carom_tmx_complain(map, reason);
    return NAN;
}

CaromVec carom_tmx_get_pair(CaromTmxMap *map, const CaromNode *node, const char *x, const char *y)
{
    double first = carom_tmx_parse_number(map, x, carom_node_get(node, x));
    return vec(first, carom_tmx_parse_number(map, y, carom_node_get(node, y)));
}

/* Tiled 1.9 alone says "class". */
const char *carom_tmx_get_class(const CaromNode *node)
{
    const char *type = carom_node_get(node, "type");
    if (!type || !*type)
        type = carom_node_get(node, "class");
    return type ? type : "";
}

static const CaromNode *parse(CaromTmxMap *map, const CaromBuffer *content, CaromReport *report)
{
    CaromBuilder file;
    const CaromNode *root = NULL;
    if (carom_builder_start(&file, CAROM_FILE_PART, content->bytes, content->size, report))
        root = *carom_source_skip_space(file.source.text, file.source.end) == '{'
                   ? carom_tmj_read_tree(map->tree, &file)
                   : carom_tree_read_xml(map->tree, &file, &carom_tmx_syntax);
    carom_scene_unref(carom_builder_finish(&file));
    return root;
}

static const CaromNode *load(CaromTmxMap *map, const char *path, CaromReport *report)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        carom_report_errno(report, "open the file");
        return NULL;
    }
    if (!S_ISREG(status.st_mode)) {
        carom_report_add(report, CAROM_ERROR, 0, "it is not a regular file");
        return NULL;
    }
    CaromBuffer content = {0};
    const CaromNode *root = NULL;
    if (carom_source_check_size((size_t)status.st_size, report) &&
        carom_tree_spend(map->tree, BYTES_PER_BYTE * (size_t)status.st_size) &&
        carom_file_read(path, &content, report))
        root = parse(map, &content, report);
    carom_buffer_clear(&content);
    return root;
}

CaromTmxFile *carom_tmx_open_file(CaromTmxMap *map, const CaromTmxFile *from, const char *path,
                                  const char *root)
{
    g_autofree char *relative = g_strdelimit(g_strdup(path), "\\", '/');
    g_autofree char *whole =
        from->folder ? g_canonicalize_filename(relative, from->folder) : g_strdup(relative);
    CaromTmxFile *file = g_hash_table_lookup(map->files, whole);
    if (file)
        return carom_node_is(file->root, root) ? file : NULL;

    CaromReport report = {0};
    file = g_new0(CaromTmxFile, 1);
    file->folder = g_path_get_dirname(whole);
    if (from->folder)
        file->root = load(map, whole, &report);
    else
        carom_report_add(&report, CAROM_ERROR, 0, "the map is not in a local folder");
    g_hash_table_insert(map->files, g_steal_pointer(&whole), file);
    if (!carom_node_is(file->root, root)) {
        char excerpt[CAROM_EXCERPT_SIZE];
        const CaromMessage *error = carom_report_get_error(&report);
        carom_builder_warn(&map->builder, "the %s \"%s\" is left out, with all that uses it: %s",
                           root, carom_text_excerpt(path, excerpt),
                           error ? error->text : "the file holds something else");
        file = NULL;
    }
    carom_report_clear(&report);
    return file;
}

void carom_tmx_file_clear(CaromTmxFile *file)
{
    for (guint i = 0; file->tilesets && i < file->tilesets->len; i++) {
        Tileset *tileset = &g_array_index(file->tilesets, Tileset, i);
        if (tileset->is_embedded) {
            carom_tmx_file_clear(tileset->file);
            g_free(tileset->file);
        }
    }
    g_clear_pointer(&file->tilesets, g_array_unref);
    g_clear_pointer(&file->tiles, g_hash_table_unref);
    g_clear_pointer(&file->folder, g_free);
}

static void index_tiles(CaromTmxFile *tileset)
{
    tileset->tiles = g_hash_table_new(NULL, NULL);
    for (const CaromNode *tile = tileset->root->first; tile; tile = tile->next) {
        const char *id = carom_node_is(tile, "tile") ? carom_node_get(tile, "id") : NULL;
        if (id)
            g_hash_table_insert(tileset->tiles, GUINT_TO_POINTER(g_ascii_strtoull(id, NULL, 10)),
                                (void *)tile);
    }
}

static int compare_tilesets(const void *first, const void *second)
{
    const Tileset *a = first, *b = second;
    return (a->first_number > b->first_number) - (a->first_number < b->first_number);
}

/* Only when a tile is wanted, so that a map of shapes does not depend on its tilesets. */
static const GArray *get_tilesets(CaromTmxMap *map, CaromTmxFile *file)
{
    if (file->tilesets)
        return file->tilesets;
    size_t line = map->builder.line;
    file->tilesets = g_array_new(FALSE, FALSE, sizeof(Tileset));
    for (const CaromNode *node = file->root->first; node; node = node->next) {
        if (!carom_node_is(node, "tileset"))
            continue;
        map->builder.line = file == &map->file ? node->line : line;
        const char *source = carom_node_get(node, "source");
        Tileset tileset = {
            carom_tmx_parse_number(map, "firstgid", carom_node_get(node, "firstgid")),
            source ? carom_tmx_open_file(map, file, source, "tileset")
                   : g_memdup2(&(CaromTmxFile){.root = node}, sizeof(CaromTmxFile)),
            !source};
        map->lacks_tileset = map->lacks_tileset || !tileset.file;
        if (tileset.file && !tileset.file->tiles)
            index_tiles(tileset.file);
        g_array_append_val(file->tilesets, tileset);
    }
    map->builder.line = line;
    g_array_sort(file->tilesets, compare_tilesets);
    return file->tilesets;
}

/* A tile of a collection has a picture of its own, or a part of one. */
static CaromVec measure_tile(CaromTmxMap *map, const CaromTmxTile *tile)
{
    const CaromVec sizes[] = {
        carom_tmx_get_pair(map, tile->node, "width", "height"),
        carom_tmx_get_pair(map, carom_node_find(tile->node, "image"), "width", "height"),
        carom_tmx_get_pair(map, tile->node, "imagewidth", "imageheight"),
        carom_tmx_get_pair(map, tile->tileset, "tilewidth", "tileheight"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        if (sizes[i].x > 0 && sizes[i].y > 0)
            return sizes[i];
    return vec(fmax(map->grid.tile.x, 1), fmax(map->grid.tile.y, 1));
}

bool carom_tmx_find_tile(CaromTmxMap *map, CaromTmxFile *file, uint32_t number, CaromTmxTile *tile)
{
    const GArray *array = get_tilesets(map, file);
    const Tileset *tilesets = (const Tileset *)array->data;
    double plain = number & ~CAROM_TMX_FLAGS;
    guint after = 0;
    for (guint high = array->len; after < high;) {
        guint middle = (after + high) / 2;
        if (tilesets[middle].first_number <= plain)
            after = middle + 1;
        else
            high = middle;
    }
    const Tileset *tileset = after > 0 ? &tilesets[after - 1] : NULL;
    if (!tileset || !tileset->file)
        return false;
    guint id = (guint)(plain - fmax(tileset->first_number, 0));
    *tile = (CaromTmxTile){.tileset = tileset->file->root,
                           .node = g_hash_table_lookup(tileset->file->tiles, GUINT_TO_POINTER(id)),
                           .flags = number & CAROM_TMX_FLAGS};
    tile->size = measure_tile(map, tile);
    return true;
}

static gboolean gives_shape(void *id, void *tile, void *data)
{
    return carom_node_find(carom_node_find(tile, "objectgroup"), "object") ||
           carom_tmx_is_solid_class(carom_tmx_get_class(tile));
}

bool carom_tmx_has_tile_shapes(CaromTmxMap *map)
{
    const GArray *tilesets = get_tilesets(map, &map->file);
    for (guint i = 0; i < tilesets->len; i++) {
        const CaromTmxFile *file = g_array_index(tilesets, Tileset, i).file;
        if (file && carom_tree_spend(map->tree, g_hash_table_size(file->tiles) + 1) &&
            g_hash_table_find(file->tiles, gives_shape, NULL))
            return true;
    }
    return false;
}
