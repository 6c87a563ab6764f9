/* What sets one kind of object apart from another. Each has a class in its own file in kinds/.
 * Other code asks for an object's role, shape or properties, and names a kind only to make one. */
#ifndef CAROM_SCENE_KIND_H
#define CAROM_SCENE_KIND_H

#include "shape.h"

/* For arrays by carom_kind_get_index. */
#define CAROM_MAX_KINDS 32
#define CAROM_REASON_SIZE 256
#define CAROM_COUNT_TEXT_SIZE 96
#define CAROM_ROLE_BIT(role) (1u << (role))
#define CAROM_SHAPE_BIT(type) (1u << (type))

typedef struct CaromObject CaromObject;
typedef struct CaromProperty CaromProperty;
typedef struct CaromTransform CaromTransform;
typedef struct CaromScene CaromScene;
typedef struct CaromKindClass CaromKindClass;

typedef enum {
    CAROM_ROLE_BODY, /* A solid that moves. */
    CAROM_ROLE_WALL, /* A solid that is fixed. */
    CAROM_ROLE_SENSOR,
    CAROM_ROLE_JOINT,
    CAROM_ROLE_EMITTER,
    CAROM_ROLE_DECORATION,
    CAROM_ROLE_GROUP,
    CAROM_ROLE_INSTRUMENT, /* Shown beside the canvas, not on it. */
} CaromRole;

typedef struct {
    const CaromProperty *row;
    /* NULL if every object of the kind has this value. Otherwise a file need not give it. */
    bool (*applies)(const CaromObject *object);
    const char *needs; /* What makes it apply, for the warning that a file gives it in vain. */
} CaromKindProperty;

/* A point of a decoration that may ride on a body: see riders.h. */
typedef struct {
    const CaromProperty *body; /* The reference that names it. */
    size_t offset;             /* Of the point, a CaromVec in the object. */
    bool turns; /* The whole object is fixed to the body, so `motion.angle` and its size follow. */
    bool keeps_offset; /* It goes with the body's centre, however the body turns. */
    bool leads;        /* The points that name no body keep their offsets from this one's. */
} CaromRiderPoint;

/* See annotation.h. */
typedef enum {
    CAROM_ANNOTATION_NONE,
    CAROM_ANNOTATION_LABEL,
    CAROM_ANNOTATION_RULER,
    CAROM_ANNOTATION_PROTRACTOR,
} CaromAnnotationType;

typedef struct {
    CaromWorld *world;
    const CaromScene *scene; /* The one that the world stands for. */
    const CaromId *ids;      /* The object with a key has the id `ids[key - 1]`. */
} CaromWorldContext;

struct CaromKindClass {
    const char *name;  /* In files: "fixed-circle". */
    const char *label; /* "Fixed circle", to be translated. */
    /* "%zu fixed circle" and "%zu fixed circles", for ngettext and carom_kind_format_count. */
    const char *count_one, *count_many;
    CaromRole role;
    int version;     /* Of the scene format that brought it, or 0 for the first. */
    unsigned shapes; /* The CAROM_SHAPE_BIT of each type that it can have. */
    bool closed;     /* Whether those shapes have an inside. */

    /* In the order of a file's attributes. */
    const CaromKindProperty *properties;
    size_t property_count;

    const CaromRiderPoint *rider_points;
    size_t rider_point_count;

    CaromShape (*get_shape)(const CaromObject *object);

    /* The functions below may be NULL. */

    /* What the rows' ranges cannot say. */
    bool (*check)(const CaromObject *draft, char reason[CAROM_REASON_SIZE]);

    /* The same for values as a file gave them, those that do not apply included. */
    bool (*check_file)(const CaromObject *draft, char reason[CAROM_REASON_SIZE]);

    /* Works out the fields that follow from others, such as a centroid, as a draft is stored.
     * `points` are the stored object's own. */
    void (*derive)(CaromObject *object, CaromVec *points);

    /* `points` has the size that carom_transform_get_room gives, and the draft may borrow it. */
    void (*transform)(CaromObject *draft, const CaromTransform *transform, CaromVec *points);

    /* NULL keeps the kind out of the physics. */
    CaromStatus (*add_to_world)(const CaromObject *object, const CaromWorldContext *context,
                                CaromId *id);

    /* A live change that keeps the references and anchors. Without this, or if it returns
     * CAROM_WRONG_KIND, the object is removed and added again. */
    CaromStatus (*update_in_world)(const CaromObject *object, const CaromWorldContext *context,
                                   CaromId id);

    CaromKind engine_kind;     /* Of a body, wall or sensor. */
    CaromJointKind joint_type; /* Of a joint. */
    CaromAnnotationType annotation_type;
};

extern const CaromKindClass *const carom_kinds[];
extern const size_t carom_kind_count;

size_t carom_kind_get_index(const CaromKindClass *kind);

/* In any letter case. NULL if there is none. */
const CaromKindClass *carom_kind_from_name(const char *name);

/* `closed` matters only for a path. */
bool carom_kind_takes_shape(const CaromKindClass *kind, CaromShapeType type, bool closed);

/* The first kind with this role that takes this shape, or NULL. It gives importers their kinds,
 * and finds the closed twin of an open wall or the moving twin of a fixed circle. */
const CaromKindClass *carom_kind_from_shape(CaromRole role, CaromShapeType type, bool closed);

/* `form` is `count_one` or `count_many`, translated or not. Returns `text`. */
char *carom_kind_format_count(const char *form, size_t count, char text[CAROM_COUNT_TEXT_SIZE]);

#endif
