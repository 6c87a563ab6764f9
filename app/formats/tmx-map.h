/* What the parts of the Tiled reader share. Both syntaxes become the elements of a TMX file. */
#ifndef CAROM_TMX_MAP_H
#define CAROM_TMX_MAP_H

#include "import.h"
#include "tmx-grid.h"
#include "tmx-names.h"
#include "tree.h"

/* The high bits of a tile's number. On a hexagonal map the last two turn it by 60 and 120. */
#define CAROM_TMX_FLIP_X 0x80000000u
#define CAROM_TMX_FLIP_Y 0x40000000u
#define CAROM_TMX_FLIP_DIAGONAL 0x20000000u
#define CAROM_TMX_TURN_120 0x10000000u
#define CAROM_TMX_FLAGS 0xf0000000u

/* Of all the tile layers of a map: their cells, and the work of merging their shapes. */
#define CAROM_TMX_MAX_CELLS 20000000
#define CAROM_TMX_MAX_STEPS 40000000

typedef struct CaromTmxMap CaromTmxMap;

/* A map, tileset or template. */
typedef struct {
    const CaromNode *root; /* NULL if it could not be read. */
    char *folder;          /* Or NULL. */
    GArray *tilesets;      /* Those that it names, once they are loaded. */
    GHashTable *tiles;     /* A tileset's elements by id. */
} CaromTmxFile;

typedef struct {
    const CaromNode *tileset;
    const CaromNode *node; /* NULL for a tile that is only a picture. */
    CaromVec size;
    uint32_t flags;
} CaromTmxTile;

typedef struct CaromTmxLayer CaromTmxLayer;

struct CaromTmxLayer {
    CaromTmxLayer *parent; /* Or NULL. */
    const CaromNode *node;
    const char *type; /* Its class or that of a layer around it, or "". */
    CaromVec offset;  /* In the plane, with those of the layers around it. */
    GArray *passed;   /* The CaromTmxProperty that it and those layers give their objects. */
    bool is_opened;   /* The next two are set. */
    CaromKey group;
    size_t group_depth;
};

/* The members of a class or list are named as in "stats.speed" and "tags.1". */
typedef struct {
    const char *name, *value;
    const char *type;     /* NULL for a string. */
    const char *own_type; /* The name of a class or enum of the user's, or NULL. */
    bool is_passed;       /* It is a layer's, and counts only if it sets a row. */
} CaromTmxProperty;

typedef enum {
    CAROM_TMX_RECTANGLE,
    CAROM_TMX_ELLIPSE,
    CAROM_TMX_CAPSULE,
    CAROM_TMX_POLYGON,
    CAROM_TMX_POLYLINE,
    CAROM_TMX_POINT,
    CAROM_TMX_OTHER,
} CaromTmxShapeType;

typedef struct {
    CaromTmxShapeType type;
    const char *element; /* That gave the type, or NULL. */
    CaromVec size;
    const CaromVec *points;
    size_t point_count;
    cairo_matrix_t matrix; /* From its own pixels, which start at its corner or its anchor. */
    double rotation;       /* The degrees that it was given, which may be more than a turn. */
} CaromTmxShape;

typedef struct {
    CaromTmxShape shape; /* Its matrix leads to the plane. */
    const char *name, *type;
    const char *number;       /* Tiled's id, or NULL. */
    const GArray *properties; /* Of CaromTmxProperty. */
    CaromTmxLayer *layer;
} CaromTmxObject;

struct CaromTmxMap {
    CaromBuilder builder;
    CaromTree *tree;
    CaromTmxFile file;
    GHashTable *files; /* CaromTmxFile by path. */
    GStringChunk *names;
    CaromTmxGrid grid;
    CaromVec origin;
    double pixels_per_metre;
    bool states_scale, has_shapes;
    GHashTable *object_names; /* Which no group may take. */
    GHashTable *types;        /* For CAROM_TMX_KEPT_TYPES. */
    /* A reference may name a later object, whose id depends on all that is built before it. So a
     * map with references is read twice, and `first_pass` tells the second what each became. */
    GHashTable *keys; /* By Tiled's id. Only the first pass has it. */
    const CaromTmxMap *first_pass;
    int64_t cells_left, steps_left;
    bool has_bare_tiles;    /* Some that are placed give no shape. */
    bool skips_tile_layers; /* As no tile at all gives one. */
    bool lacks_tileset;     /* One could not be read, so its tiles may well have shapes. */
    /* While it reads tiles and templates, a malformed number costs only what it belongs to. */
    bool is_lenient;
};

/* tmj.c: the source of `file` as elements. NULL once that has failed. */
const CaromNode *carom_tmj_read_tree(CaromTree *tree, CaromBuilder *file);

/* tmx-files.c */
extern const CaromTreeSyntax carom_tmx_syntax;
/* Tiled leaves out numbers that are 0. One that is malformed fails the builder, or is NaN. */
double carom_tmx_parse_number(CaromTmxMap *map, const char *name, const char *text);
void carom_tmx_complain(CaromTmxMap *map, const char *reason);
CaromVec carom_tmx_get_pair(CaromTmxMap *map, const CaromNode *node, const char *x, const char *y);
const char *carom_tmx_get_class(const CaromNode *node); /* Never NULL. */
/* A tileset or template, by its path from `from`. NULL after a warning. */
CaromTmxFile *carom_tmx_open_file(CaromTmxMap *map, const CaromTmxFile *from, const char *path,
                                  const char *root);
void carom_tmx_file_clear(CaromTmxFile *file);
/* False if no tileset of the file has it. */
bool carom_tmx_find_tile(CaromTmxMap *map, CaromTmxFile *file, uint32_t number, CaromTmxTile *tile);
/* Whether any tile of the map has a collision shape, or a class that makes it a shape. */
bool carom_tmx_has_tile_shapes(CaromTmxMap *map);

/* tmx-data.c: the tile numbers of a layer's <data>, or of a chunk in it. NULL after a warning. */
GArray *carom_tmx_decode_cells(CaromTmxMap *map, const CaromNode *layer, const CaromNode *holder,
                               CaromVec size);

/* tmx-properties.c */
/* Of several owners that have a property, the first counts. Owners and `layer` may be NULL. */
GArray *carom_tmx_list_properties(CaromTmxMap *map, const CaromNode *const *owners, size_t count,
                                  const CaromTmxLayer *layer);
const char *carom_tmx_find_property(const GArray *properties, const char *name); /* Its value. */
/* Whether it sets a value of the kind, or with NULL of any body, wall or sensor. */
bool carom_tmx_is_value(const CaromTmxProperty *property, const CaromKindClass *kind);
/* Gives the builder's present object, or else its world, values and custom properties. */
void carom_tmx_set_properties(CaromTmxMap *map, const GArray *properties);
/* The name in `known`, which ends in NULL, that `typed` seems to be a slip for; or NULL. */
const char *carom_tmx_find_near_miss(const char *typed, const char *const *known);

/* tmx-shape.c */
/* An object's shape, with what it lacks taken from `template`, which may be NULL. `projection`
 * leads from its coordinates. The shape borrows `points`. */
CaromTmxShape carom_tmx_read_shape(CaromTmxMap *map, const CaromNode *object,
                                   const CaromNode *template, cairo_matrix_t projection,
                                   CaromBuffer *points);
/* Makes a flat shape a line, and a square capsule a circle. False if it has no extent. */
bool carom_tmx_shape_simplify(CaromTmxShape *shape, CaromVec ends[2]);
/* Its CaromVec, through its matrix. If `bulges` is not NULL it may get a double for each edge. */
GArray *carom_tmx_shape_trace(const CaromTmxShape *shape, GArray *bulges);

/* tmx-object.c */
/* The body, wall, sensor or emitter that a class names, or NULL. */
const CaromKindClass *carom_tmx_find_kind(const char *type);
/* Whether a class makes a shape even of a tile that has none. */
bool carom_tmx_is_solid_class(const char *type);
void carom_tmx_build_object(CaromTmxMap *map, const CaromTmxObject *object);
/* Makes the groups of the layer and of those around it, unless that has been done. */
void carom_tmx_open_layer(CaromTmxMap *map, CaromTmxLayer *layer);

/* tmx-tiles.c */
void carom_tmx_read_tile_layer(CaromTmxMap *map, CaromTmxLayer *layer);
/* `placed` is the tile's rectangle, with its anchor as its corner. */
void carom_tmx_read_tile_object(CaromTmxMap *map, const CaromTmxTile *tile,
                                const CaromTmxObject *placed, const CaromNode *const nodes[2]);

#endif
