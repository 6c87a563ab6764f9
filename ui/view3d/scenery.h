/* Meshes for the table, the walls and the boxes. */
#ifndef CAROM_SCENERY_H
#define CAROM_SCENERY_H

#include "mesh.h"
#include "stage.h"

/* `cloth` gets the table's top, and `solids` its frame and the walls. */
void carom_scenery_add_fixed(CaromMesh *cloth, CaromMesh *solids, const CaromStage *stage,
                             const CaromFrame *frame, uint32_t cloth_color);

void carom_scenery_add_boxes(CaromMesh *mesh, const CaromStage *stage, const CaromFrame *frame,
                             CaromColorBy color_by);

#endif
