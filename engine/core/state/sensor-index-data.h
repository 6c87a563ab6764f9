/* The records of the sensors' spatial index; see predict/sensor-index.h. */
#ifndef CORE_STATE_SENSOR_INDEX_DATA_H
#define CORE_STATE_SENSOR_INDEX_DATA_H

#include "base/array.h"
#include "base/scalar.h"

/* Nodes lie in depth-first order, so a node's descendants are those that directly follow it. */
typedef struct {
    CoreAabb bounds;
    uint32_t slot; /* A leaf's sensor; 0 for any other node. */
    uint32_t end;  /* The node after its last descendant. */
} CoreSensorNode;

typedef struct {
    CORE_ARRAY(CoreSensorNode) nodes;
    bool stale; /* Its next search builds it again. */
} CoreSensorTree;

typedef struct {
    /* Two trees, so that counting sensors add nothing to the work of predicting a removal. */
    CoreSensorTree counting, removing;
    CORE_ARRAY(CoreSensorNode) leaves; /* Scratch for building. */
    CORE_ARRAY(uint32_t) found;        /* Scratch for a search. */
} CoreSensorIndex;

/* Makes room for so many sensors, so that neither building nor searching can fail. */
static inline bool core_sensor_index_reserve(CoreSensorIndex *index, size_t count)
{
    return CORE_RESERVE(index->counting.nodes, 2 * count) &&
           CORE_RESERVE(index->removing.nodes, 2 * count) && CORE_RESERVE(index->leaves, count) &&
           CORE_RESERVE(index->found, count);
}

#endif
