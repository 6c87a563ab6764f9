/* Places the collision shapes of tiles, and merges those of a layer into outlines without seams. */
#include "tmx-map.h"

#include "polygon-union.h"
#include "scene/text.h"

#include <math.h>
#include <string.h>

/* Shapes are drawn by hand, so a vertex this many pixels from its tile's border is meant for it. */
#define BORDER_SNAP 0.5

/* The shapes of a layer that have the same values, and so merge. */
typedef struct {
    CaromTmxMap *map;
    CaromPolygonUnion *shapes;
    CaromTmxObject object; /* The first, which gives the class and the properties. */
    bool is_mixed;         /* Others differ in those that are the user's own. */
} Batch;

/* One collision shape of one tile. */
typedef struct {
    CaromTmxObject object; /* Its matrix leads to the plane, from the anchor of a cell. */
    CaromBuffer points;
    GArray *properties;
    Batch *batch; /* Or NULL if it stays an object of its own. */
    GArray *outline;
} Part;

typedef struct {
    CaromTmxMap *map;
    CaromTmxLayer *layer;
    GHashTable *parts; /* An array for each tile number, with its flags. */
    GHashTable *by_values;
    GPtrArray *batches;
} Tiles;

static void part_free(void *data)
{
    Part *part = data;
    carom_buffer_clear(&part->points);
    g_array_unref(part->properties);
    g_clear_pointer(&part->outline, g_array_unref);
    g_free(part);
}

static void batch_free(void *data)
{
    carom_polygon_union_free(((Batch *)data)->shapes);
    g_free(data);
}

/* From a tile's pixels to those around its bottom left corner, when it is drawn at `size`. */
static cairo_matrix_t place_picture(CaromTmxMap *map, const CaromTmxTile *tile, CaromVec size,
                                    bool is_hexagon)
{
    CaromVec scale = vec(size.x / tile->size.x, size.y / tile->size.y);
    if (!g_strcmp0(carom_node_get(tile->tileset, "fillmode"), "preserve-aspect-fit"))
        scale.x = scale.y = fmin(scale.x, scale.y);
    cairo_matrix_t matrix = carom_matrix_then(carom_matrix_move(vec_scale(tile->size, -0.5)),
                                              carom_matrix_scale(scale.x, scale.y));
    bool is_diagonal = tile->flags & CAROM_TMX_FLIP_DIAGONAL;
    if (is_diagonal && !is_hexagon) {
        matrix = carom_matrix_then(matrix, (cairo_matrix_t){.xy = 1, .yx = 1});
        size = vec(size.y, size.x);
    }
    matrix = carom_matrix_then(matrix, carom_matrix_scale(tile->flags & CAROM_TMX_FLIP_X ? -1 : 1,
                                                          tile->flags & CAROM_TMX_FLIP_Y ? -1 : 1));
    if (is_hexagon)
        matrix = carom_matrix_then(matrix,
                                   carom_matrix_turn((is_diagonal ? 60 : 0) +
                                                     (tile->flags & CAROM_TMX_TURN_120 ? 120 : 0)));
    CaromVec offset =
        carom_tmx_get_pair(map, carom_node_find(tile->tileset, "tileoffset"), "x", "y");
    return carom_matrix_then(matrix, carom_matrix_move(vec(offset.x * scale.x + size.x / 2,
                                                           offset.y * scale.y - size.y / 2)));
}

/* To a tile's pixels. The shapes of an isometric tileset lie on one cell, at the picture's foot. */
static cairo_matrix_t project_shapes(CaromTmxMap *map, const CaromTmxTile *tile)
{
    const CaromNode *grid = carom_node_find(tile->tileset, "grid");
    CaromVec cell = carom_tmx_get_pair(map, grid, "width", "height");
    if (g_strcmp0(carom_node_get(grid, "orientation"), "isometric") != 0 || cell.y <= 0)
        return CAROM_MATRIX_IDENTITY;
    double ratio = cell.x / cell.y / 2;
    return (cairo_matrix_t){ratio, 0.5, -ratio, 0.5, cell.x / 2, tile->size.y - cell.y};
}

/* `nodes` are a tile object and its template, or NULL. The shape is in the tile's pixels, and is
 * the whole tile if there is no `shape` element. */
static Part *make_part(CaromTmxMap *map, const CaromTmxTile *tile, const CaromNode *shape,
                       CaromTmxLayer *layer, const CaromNode *const nodes[2])
{
    const CaromNode *const owners[] = {nodes[0], nodes[1], shape, tile->node};
    Part *part = g_new0(Part, 1);
    part->properties = carom_tmx_list_properties(map, owners, G_N_ELEMENTS(owners), layer);
    part->object = (CaromTmxObject){
        .shape = {.size = tile->size, .matrix = CAROM_MATRIX_IDENTITY},
        .name = "",
        .type = "",
        .properties = part->properties,
        .layer = layer,
    };
    if (shape)
        part->object.shape =
            carom_tmx_read_shape(map, shape, NULL, project_shapes(map, tile), &part->points);
    for (size_t i = 0; i < G_N_ELEMENTS(owners) && !carom_tmx_find_kind(part->object.type); i++)
        if (!*part->object.type || carom_tmx_find_kind(carom_tmx_get_class(owners[i])))
            part->object.type = carom_tmx_get_class(owners[i]);
    carom_tree_spend(map->tree, sizeof *part);
    return part;
}

/* Its collision shapes, or else the whole tile if a class asks for that. */
static GPtrArray *list_parts(CaromTmxMap *map, const CaromTmxTile *tile, CaromTmxLayer *layer,
                             const CaromNode *const nodes[2], bool *is_whole)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func(part_free);
    for (const CaromNode *shape = carom_node_first(carom_node_find(tile->node, "objectgroup"));
         shape && !map->builder.failed; shape = shape->next)
        if (carom_node_is(shape, "object"))
            g_ptr_array_add(parts, make_part(map, tile, shape, layer, nodes));
    *is_whole = parts->len == 0;
    if (*is_whole) {
        Part *whole = make_part(map, tile, NULL, layer, nodes);
        g_ptr_array_add(parts, whole);
        if (!carom_tmx_is_solid_class(whole->object.type) && !carom_tmx_is_solid_class(layer->type))
            g_ptr_array_set_size(parts, 0);
    }
    map->has_bare_tiles = map->has_bare_tiles || parts->len == 0;
    return parts;
}

/* How much of the picture lies to the left of its anchor, and below it. */
static CaromVec get_alignment(const CaromTmxMap *map, const CaromTmxTile *tile)
{
    const char *name = carom_node_get(tile->tileset, "objectalignment");
    if (!name || g_str_equal(name, "unspecified"))
        return vec(map->grid.orientation == CAROM_TMX_ISOMETRIC ? 0.5 : 0, 0);
    return vec(g_str_has_suffix(name, "left")    ? 0
               : g_str_has_suffix(name, "right") ? 1
                                                 : 0.5,
               g_str_has_prefix(name, "bottom") ? 0
               : g_str_has_prefix(name, "top")  ? 1
                                                : 0.5);
}

void carom_tmx_read_tile_object(CaromTmxMap *map, const CaromTmxTile *tile,
                                const CaromTmxObject *placed, const CaromNode *const nodes[2])
{
    const CaromTmxShape *box = &placed->shape;
    CaromVec size = box->size.x != 0 && box->size.y != 0 ? box->size : tile->size;
    CaromVec alignment = get_alignment(map, tile);
    const cairo_matrix_t steps[] = {
        carom_matrix_move(vec(-alignment.x * size.x, alignment.y * size.y)),
        carom_matrix_turn(box->rotation),
        carom_tmx_grid_map_pictures(&map->grid),
        carom_matrix_move(vec(box->matrix.x0, box->matrix.y0)),
    };
    cairo_matrix_t matrix = place_picture(map, tile, size, false);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
        matrix = carom_matrix_then(matrix, steps[i]);
    bool is_whole;
    g_autoptr(GPtrArray) parts = list_parts(map, tile, placed->layer, nodes, &is_whole);
    if (parts->len == 0)
        carom_builder_warn(&map->builder,
                           "a tile object is left out, as its tile has no collision shape: draw "
                           "one, or give it or its layer the class \"wall\"");
    for (guint i = 0; i < parts->len; i++) {
        CaromTmxObject object = ((Part *)parts->pdata[i])->object;
        object.shape.matrix = carom_matrix_then(object.shape.matrix, matrix);
        object.name = i == 0 ? placed->name : "";
        object.number = placed->number;
        carom_tmx_build_object(map, &object);
    }
}

/* Its values as one text, or NULL if it must stay apart: what is no plain wall with straight edges,
 * a brick that scores or breaks by itself, and a line whose direction matters. */
static char *describe_values(const CaromTmxObject *object)
{
    const CaromKindClass *kind = carom_tmx_find_kind(object->type);
    if (!kind)
        kind = carom_tmx_find_kind(object->layer->type);
    CaromTmxShapeType type = object->shape.type;
    if ((kind && kind->role != CAROM_ROLE_WALL) ||
        (type != CAROM_TMX_RECTANGLE && type != CAROM_TMX_POLYGON && type != CAROM_TMX_POLYLINE))
        return NULL;
    kind = carom_kind_from_shape(CAROM_ROLE_WALL, CAROM_SHAPE_PATH, true);
    const char *values[CAROM_MAX_TABLE_ROWS] = {NULL};
    for (guint i = object->properties->len; i-- > 0;) {
        const CaromTmxProperty *property = &g_array_index(object->properties, CaromTmxProperty, i);
        if (!carom_tmx_is_value(property, kind))
            continue;
        const CaromProperty *row = carom_tmx_find_row(kind, property->name);
        if (g_str_equal(row->key, "hits") || g_str_equal(row->key, "score") ||
            (type == CAROM_TMX_POLYLINE && g_str_equal(row->key, "surface-speed")))
            return NULL;
        for (size_t j = 0; j < kind->property_count; j++)
            if (kind->properties[j].row == row)
                values[j] = property->value;
    }
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < kind->property_count; i++)
        g_string_append_printf(text, "%.*s\n", CAROM_VALUE_TEXT_SIZE, values[i] ? values[i] : "");
    return g_string_free(text, FALSE);
}

static bool have_same_properties(const CaromTmxObject *a, const CaromTmxObject *b)
{
    bool is_same = g_str_equal(a->type, b->type) && a->properties->len == b->properties->len;
    for (guint i = 0; is_same && i < a->properties->len; i++) {
        const CaromTmxProperty *first = &g_array_index(a->properties, CaromTmxProperty, i);
        const CaromTmxProperty *second = &g_array_index(b->properties, CaromTmxProperty, i);
        is_same =
            g_str_equal(first->name, second->name) && g_str_equal(first->value, second->value);
    }
    return is_same;
}

static Batch *find_batch(Tiles *tiles, const CaromTmxObject *object)
{
    g_autofree char *values = describe_values(object);
    Batch *batch = values ? g_hash_table_lookup(tiles->by_values, values) : NULL;
    if (values && !batch) {
        CaromTmxMap *map = tiles->map;
        batch = g_new(Batch, 1);
        *batch = (Batch){
            map,
            carom_polygon_union_new(fmax(map->grid.tile.x, map->grid.tile.y), &map->steps_left),
            *object, false};
        g_ptr_array_add(tiles->batches, batch);
        g_hash_table_insert(tiles->by_values, g_steal_pointer(&values), batch);
    } else if (batch && !have_same_properties(&batch->object, object)) {
        batch->is_mixed = true;
    }
    return batch;
}

static double snap(double place, double size)
{
    return fabs(place) <= BORDER_SNAP ? 0 : fabs(place - size) <= BORDER_SNAP ? size : place;
}

static bool is_finite(const CaromTmxShape *shape)
{
    CaromVec corner = carom_matrix_apply(&shape->matrix, shape->size);
    return isfinite(corner.x + corner.y);
}

static void prepare_part(Tiles *tiles, Part *part, const CaromTmxTile *tile, bool is_whole)
{
    CaromTmxMap *map = tiles->map;
    bool fills_grid = !g_strcmp0(carom_node_get(tile->tileset, "tilerendersize"), "grid");
    cairo_matrix_t matrix =
        carom_matrix_then(place_picture(map, tile, fills_grid ? map->grid.tile : tile->size,
                                        map->grid.orientation == CAROM_TMX_HEXAGONAL),
                          carom_tmx_grid_map_pictures(&map->grid));
    CaromTmxObject simple = part->object;
    CaromVec ends[2];
    if (simple.shape.type < CAROM_TMX_POINT && carom_tmx_shape_simplify(&simple.shape, ends))
        part->batch = is_finite(&simple.shape) ? find_batch(tiles, &simple) : NULL;
    if (part->batch && is_whole && map->grid.orientation != CAROM_TMX_ORTHOGONAL) {
        CaromVec corners[CAROM_TMX_MAX_CELL_CORNERS];
        guint count = (guint)carom_tmx_grid_get_corners(&map->grid, corners);
        part->outline =
            g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *corners), corners, count);
    } else if (part->batch) {
        part->object.shape.type = simple.shape.type;
        part->outline = carom_tmx_shape_trace(&simple.shape, NULL);
        CaromVec *points = (CaromVec *)part->outline->data;
        for (guint i = 0; i < part->outline->len; i++)
            points[i] = carom_matrix_apply(
                &matrix, vec(snap(points[i].x, tile->size.x), snap(points[i].y, tile->size.y)));
    }
    part->object.shape.matrix = carom_matrix_then(part->object.shape.matrix, matrix);
}

static const GPtrArray *get_parts(Tiles *tiles, uint32_t number)
{
    GPtrArray *parts = g_hash_table_lookup(tiles->parts, GUINT_TO_POINTER(number));
    if (parts)
        return parts;
    CaromTmxMap *map = tiles->map;
    CaromTmxTile tile = {0};
    bool is_whole = false;
    if (carom_tree_spend(map->tree, sizeof(Part)) &&
        carom_tmx_find_tile(map, &map->file, number, &tile))
        parts =
            list_parts(map, &tile, tiles->layer, (const CaromNode *const[]){NULL, NULL}, &is_whole);
    else
        parts = g_ptr_array_new();
    for (guint i = 0; i < parts->len; i++)
        prepare_part(tiles, parts->pdata[i], &tile, is_whole);
    g_hash_table_insert(tiles->parts, GUINT_TO_POINTER(number), parts);
    return parts;
}

/* False if merging has reached a limit. */
static bool place_part(Tiles *tiles, const Part *part, CaromVec anchor, GArray *scratch)
{
    if (!part->batch) {
        CaromTmxObject object = part->object;
        object.shape.matrix = carom_matrix_then(object.shape.matrix, carom_matrix_move(anchor));
        carom_tmx_build_object(tiles->map, &object);
        return true;
    }
    CaromVec *points = (CaromVec *)g_array_set_size(scratch, part->outline->len)->data;
    for (guint i = 0; i < scratch->len; i++)
        points[i] = vec_add(g_array_index(part->outline, CaromVec, i), anchor);
    return carom_polygon_union_add(part->batch->shapes, points, scratch->len,
                                   part->object.shape.type != CAROM_TMX_POLYLINE);
}

static bool refuse_merging(CaromTmxMap *map)
{
    carom_builder_warn(&map->builder,
                       "a tile layer's outlines are left out, as merging them is over the limit of "
                       "%d million steps, or they reach beyond %.0f million pixels",
                       CAROM_TMX_MAX_STEPS / 1000000, CAROM_UNION_MAX_COORDINATE / 1e6);
    return false;
}

/* Each vertex costs a step, so most layers that are over the limit can be told at once. */
static bool has_too_many_vertices(Tiles *tiles, const GArray *cells)
{
    int64_t count = 0;
    for (guint i = 0;
         i < cells->len && count <= tiles->map->steps_left && !tiles->map->builder.failed; i++) {
        uint32_t number = g_array_index(cells, uint32_t, i);
        const GPtrArray *parts = number & ~CAROM_TMX_FLAGS ? get_parts(tiles, number) : NULL;
        for (guint j = 0; parts && j < parts->len; j++) {
            const Part *part = parts->pdata[j];
            count += part->batch ? part->outline->len : 1;
        }
    }
    return count > tiles->map->steps_left;
}

/* `holder` is the layer's data or a chunk, and `box` is whichever states its size. */
static bool place_cells(Tiles *tiles, const CaromNode *holder, const CaromNode *box)
{
    CaromTmxMap *map = tiles->map;
    CaromVec size = carom_node_get(box, "width") ? carom_tmx_get_pair(map, box, "width", "height")
                                                 : map->grid.size;
    CaromVec first = carom_tmx_get_pair(map, box, "x", "y");
    g_autoptr(GArray) cells = carom_tmx_decode_cells(map, tiles->layer->node, holder, size);
    if (cells && has_too_many_vertices(tiles, cells))
        return refuse_merging(map);
    g_autoptr(GArray) scratch = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    for (guint i = 0; cells && i < cells->len && !map->builder.failed; i++) {
        uint32_t number = g_array_index(cells, uint32_t, i);
        if ((number & ~CAROM_TMX_FLAGS) == 0)
            continue;
        const GPtrArray *parts = get_parts(tiles, number);
        guint row = i / (guint)size.x, column = i % (guint)size.x;
        CaromVec anchor =
            vec_add(carom_tmx_grid_get_anchor(&map->grid, vec_add(first, vec(column, row))),
                    tiles->layer->offset);
        for (guint j = 0; j < parts->len; j++)
            if (!place_part(tiles, parts->pdata[j], anchor, scratch))
                return refuse_merging(map);
    }
    return cells && !map->builder.failed;
}

static void build_outline(const CaromVec *points, size_t count, bool closed, void *data)
{
    Batch *batch = data;
    batch->object.shape = (CaromTmxShape){.type = closed ? CAROM_TMX_POLYGON : CAROM_TMX_POLYLINE,
                                          .points = points,
                                          .point_count = count,
                                          .matrix = CAROM_MATRIX_IDENTITY};
    carom_tmx_build_object(batch->map, &batch->object);
}

static bool finish_batch(Batch *batch)
{
    g_autoptr(GArray) values = g_array_copy((GArray *)batch->object.properties);
    if (batch->is_mixed) {
        carom_builder_warn(&batch->map->builder,
                           "tiles with different classes or properties of your own are merged, so "
                           "their outlines have none of those");
        for (guint i = 0; i < values->len; i++)
            g_array_index(values, CaromTmxProperty, i).is_passed = true;
        batch->object.type = "";
    }
    batch->object.properties = values;
    return carom_polygon_union_finish(batch->shapes, build_outline, batch) ||
           refuse_merging(batch->map);
}

void carom_tmx_read_tile_layer(CaromTmxMap *map, CaromTmxLayer *layer)
{
    const CaromNode *data = carom_node_find(layer->node, "data");
    if (!data || !(carom_tmx_is_solid_class(layer->type) || carom_tmx_has_tile_shapes(map))) {
        map->skips_tile_layers = true;
        return;
    }
    g_autoptr(GHashTable) parts =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) batches = g_ptr_array_new_with_free_func(batch_free);
    Tiles tiles = {map, layer, parts, by_values, batches};
    /* An infinite map's layer that has no tiles has no chunks either. */
    bool has_chunks = data->first ? carom_node_is(data->first, "chunk")
                                  : !data->text[strspn(data->text, " \t\r\n")];
    bool is_whole = has_chunks || place_cells(&tiles, data, layer->node);
    for (const CaromNode *chunk = data->first; has_chunks && is_whole && chunk; chunk = chunk->next)
        is_whole = place_cells(&tiles, chunk, chunk);
    for (guint i = 0; is_whole && i < batches->len; i++)
        is_whole = finish_batch(batches->pdata[i]);
}
