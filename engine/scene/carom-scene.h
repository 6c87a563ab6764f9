/* Loads the scene files that Carom's editor saves, and builds worlds from them.
 *
 * Objects are named by *tags*, which run from 1 to the object count in file order. A world built
 * from a scene gives the same tags in its events and contacts.
 *
 * A loaded scene never changes, so any number of threads may read it. Its strings are UTF-8; they
 * and its points are borrowed until it is freed. Later releases may give `reserved` a meaning. */
#ifndef CAROM_PUBLIC_SCENE_H
#define CAROM_PUBLIC_SCENE_H

#include "carom.h"

#ifdef __cplusplus
extern "C" {
#endif

/* In place of an object's tag: the scene itself, or no object. */
#define CAROM_NO_TAG 0u

typedef struct CaromScene CaromScene;

typedef struct {
    bool is_error; /* Otherwise a warning, and the scene still loads. */
    size_t line;   /* 0 if it has none. */
    const char *text;
} CaromLoadMessage;

/* The message is borrowed for the call. */
typedef void (*CaromLoadHandler)(const CaromLoadMessage *message, void *data);

typedef struct {
    const char *name, *description;
    CaromSettings settings;
    CaromVec min, max; /* Corners around every object at its start; zero for an empty scene. */
    uint32_t object_count;
    uint64_t reserved[8];
} CaromSceneSummary;

/* A moving polygon's `def.motion.position` is the centroid of its points. What is not in the world,
 * such as a group or an image, has a sensor of no size as `def`: see carom_scene_get_attribute. */
typedef struct {
    const char *id;
    CaromObjectDef def; /* Its kind, geometry, material and start. */
    double mass;        /* With the default resolved; 0 unless it is a body. */
    uint32_t color;     /* 0xRRGGBB, as the editor shows it. */
    uint64_t is_joint;  /* If 1, `def` is a sensor of no size: see carom_scene_describe_joint. */
    uint64_t reserved[7];
} CaromObjectSummary;

typedef struct {
    CaromJointDef def;     /* At the start, with anchors and length resolved, but no `a` or `b`. */
    uint32_t tag_a, tag_b; /* Of its bodies; CAROM_NO_TAG for the world. */
    uint64_t reserved[8];
} CaromJointSummary;

/* Read scene XML. `handler`, which may be NULL, hears each warning and the cause of a failure. */
CAROM_API CaromStatus carom_scene_load_file(const char *path, CaromLoadHandler handler, void *data,
                                            CaromScene **scene);
CAROM_API CaromStatus carom_scene_load_memory(const void *bytes, size_t size,
                                              CaromLoadHandler handler, void *data,
                                              CaromScene **scene);

/* Accepts NULL. Worlds built from the scene live on. */
CAROM_API void carom_scene_free(CaromScene *scene);

/* Visits every object, so keep the result. */
CAROM_API CaromStatus carom_scene_describe(const CaromScene *scene, CaromSceneSummary *summary);

CAROM_API CaromStatus carom_scene_describe_object(const CaromScene *scene, uint32_t tag,
                                                  CaromObjectSummary *summary);

/* CAROM_WRONG_KIND for an object that is no joint. */
CAROM_API CaromStatus carom_scene_describe_joint(const CaromScene *scene, uint32_t tag,
                                                 CaromJointSummary *summary);

/* CAROM_WRONG_KIND for any other object. */
CAROM_API CaromStatus carom_scene_describe_emitter(const CaromScene *scene, uint32_t tag,
                                                   CaromEmitterDef *def);

/* Names either party to an event. NULL if no object has this tag. */
CAROM_API const char *carom_scene_get_object_id(const CaromScene *scene, uint32_t tag);

/* Searches every object. CAROM_NO_TAG if none has this id. */
CAROM_API uint32_t carom_scene_find_tag(const CaromScene *scene, const char *id);

/* The value of an object's or the scene's first custom property of this name, or NULL. */
CAROM_API const char *carom_scene_find_property(const CaromScene *scene, uint32_t tag,
                                                const char *name);

/* Lists those properties: false once `index`, counted from 0, is past the last. */
CAROM_API bool carom_scene_get_property(const CaromScene *scene, uint32_t tag, size_t index,
                                        const char **name, const char **value);

/* Any attribute of an object as a scene file spells it, such as its "group" or an image's "file",
 * or with "kind" its element's name. Like snprintf, it writes at most `size` bytes and returns the
 * whole length. That is 0 if the object has no such attribute, or when memory runs out. */
CAROM_API size_t carom_scene_get_attribute(const CaromScene *scene, uint32_t tag, const char *name,
                                           char *text, size_t size);

/* A world at time 0 that runs bit for bit as in the editor. `ids` is NULL, or has room for one id
 * per object: ids[tag - 1] then names that object or joint in the world. */
CAROM_API CaromStatus carom_scene_build_world(const CaromScene *scene, CaromWorld **world,
                                              CaromId *ids);

#ifdef __cplusplus
}
#endif

#endif
