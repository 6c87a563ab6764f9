/* Tables that describe a struct's fields once, for files, validation, the pane and `--set`. */
#ifndef CAROM_PROPERTY_H
#define CAROM_PROPERTY_H

#include "object.h"

#include <string.h>

typedef enum {
    CAROM_PROPERTY_NUMBER,  /* double */
    CAROM_PROPERTY_INTEGER, /* int */
    CAROM_PROPERTY_BOOL,    /* bool */
    CAROM_PROPERTY_CHOICE,  /* an enum; indexes `choices` */
    CAROM_PROPERTY_LAYERS,  /* uint32_t, a bit for each; see layers.h */
    CAROM_PROPERTY_COLOR,   /* uint32_t */
    /* Only objects have these, which are not scalars: see value.h. */
    CAROM_PROPERTY_TEXT,      /* const char * */
    CAROM_PROPERTY_POINTS,    /* The object's `points` and `point_count`. */
    CAROM_PROPERTY_BULGES,    /* Its `bulges` and `bulge_count`. */
    CAROM_PROPERTY_REFERENCE, /* CaromKey */
} CaromPropertyType;

/* What a slider's range is a multiple of, so that it suits a scene of any size. */
typedef enum {
    CAROM_SCALE_NONE,
    CAROM_SCALE_LENGTH,
    CAROM_SCALE_SPEED,
    CAROM_SCALE_ACCELERATION,
    CAROM_SCALE_MASS,
} CaromScaleKind;

/* The folder of the pane that shows a row. The last three start folded. */
typedef enum {
    CAROM_SECTION_NONE,
    CAROM_SECTION_CANVAS,
    CAROM_SECTION_OVERLAYS,
    CAROM_SECTION_PREDICTION,
    CAROM_SECTION_LIMITS,
    CAROM_SECTION_MOTOR,
    CAROM_SECTION_RULES,      /* Of an object: "Rules and layers". */
    CAROM_SECTION_MORE,       /* Of an object: whatever else is rarely set. */
    CAROM_SECTION_RESISTANCE, /* Of the world: "Rolling, cloth and air". */
} CaromPropertySection;

struct CaromProperty {
    const char *key; /* "wall-restitution" */
    const char *label, *help;
    const char *unit;    /* Or NULL. */
    const char *unset;   /* "auto" or "world" if `fallback` is no value but stands for that. */
    const char *example; /* Of a text that only some values suit: one that does. */
    const char *const *choices; /* Lower-case names, ending in NULL. */
    size_t offset;
    double fallback; /* The default. */
    double min, max;
    double slider_min, slider_max; /* Equal for no slider. */
    CaromPropertyType type;
    CaromScaleKind scale;
    CaromPropertySection section;
    int version;      /* Of the scene format that brought it, or 0 for the first. */
    unsigned targets; /* Of a reference: the CAROM_ROLE_BIT of each role that it may name. */
    bool weak;        /* Of a reference: it is cleared when its target goes, and its owner stays. */
    bool required;    /* It has no default. */
    bool appearance_only; /* A change to it does not reach the physics. */
    bool above_min;       /* `min` itself is out of range. */
    bool starts_pair;     /* This row is an x, the next its y; they share label and unit. */
};

typedef struct {
    const CaromProperty *rows;
    size_t count;
} CaromPropertyTable;

extern const CaromPropertyTable carom_world_properties; /* Of CaromSettings. */

#define CAROM_MAX_TABLE_ROWS 32  /* In one table or kind. */
#define CAROM_VALUE_TEXT_SIZE 96 /* A list of layers is the longest. */
#define CAROM_MAX_OBJECT_ROWS 128

/* In any letter case. NULL if there is none. */
const CaromProperty *carom_property_find(const CaromPropertyTable *table, const char *key);
const CaromProperty *carom_kind_find_property(const CaromKindClass *kind, const char *key);

/* The rows that apply to the object, in a file's order. Returns their count. */
size_t carom_object_list_properties(const CaromObject *object,
                                    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS]);

/* The same, but only those that a file spells out: the required, and those that are set. */
size_t carom_object_list_stated(const CaromObject *object,
                                const CaromProperty *rows[CAROM_MAX_TABLE_ROWS]);

/* The rows of every kind, each once, in the kinds' own order. Two may have the same key. */
size_t carom_kinds_list_properties(const CaromProperty *rows[CAROM_MAX_OBJECT_ROWS]);

/* Whether the object has this value now: a round sensor has no width. */
bool carom_property_applies(const CaromProperty *property, const CaromObject *object);

/* To the bit, so that -0 survives a save. */
bool carom_property_is_default(const CaromProperty *property, const void *owner);

static inline bool carom_property_is_scalar(const CaromProperty *property)
{
    return property->type <= CAROM_PROPERTY_COLOR;
}

/* Scenes hold radians, and the editor shows degrees. */
static inline bool carom_property_is_angular(const CaromProperty *property)
{
    return property->unit && strncmp(property->unit, "rad", strlen("rad")) == 0;
}

/* The rest is for scalars, which all travel as doubles. `owner` is the table's struct. */
double carom_property_get(const CaromProperty *property, const void *owner);
void carom_property_set(const CaromProperty *property, void *owner, double value);
void carom_property_reset_all(const CaromPropertyTable *table, void *owner);

/* On failure `reason` names the key, the value and the remedy. Where a row has `unset`, checking
 * accepts its fallback, and parsing accepts that word. */
bool carom_property_check(const CaromProperty *property, double value,
                          char reason[CAROM_REASON_SIZE]);
/* For a number that a file states outright, where the fallback stands for nothing. */
bool carom_property_check_number(const CaromProperty *property, double value,
                                 char reason[CAROM_REASON_SIZE]);
bool carom_property_parse(const CaromProperty *property, const char *text, double *value,
                          char reason[CAROM_REASON_SIZE]);

/* As a file spells it. Returns `text`. */
char *carom_property_format(const CaromProperty *property, double value,
                            char text[CAROM_VALUE_TEXT_SIZE]);

/* The shortest digits that read back the same, whatever the locale. Returns `text`. */
char *carom_number_format(double value, char text[CAROM_VALUE_TEXT_SIZE]);

/* Whether a file could hold this draft: ranges, sizes, point count, and characters that XML can
 * carry. Whoever takes text from outside must first make sure that it is UTF-8. */
bool carom_object_check(const CaromObject *draft, char reason[CAROM_REASON_SIZE]);
bool carom_scene_check_text(const char *text, char reason[CAROM_REASON_SIZE]);

#endif
