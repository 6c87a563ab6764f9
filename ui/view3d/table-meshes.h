/* Meshes for the table, the walls and the bodies that are not balls. */
#ifndef CAROM_TABLE_MESHES_H
#define CAROM_TABLE_MESHES_H

#include "mesh.h"
#include "table-layout.h"

/* `cloth` gets the table's top, and `solids` its frame and the walls. */
void carom_table_meshes_add_fixed(CaromMesh *cloth, CaromMesh *solids,
                                  const CaromTableLayout *layout, const CaromFrame *frame,
                                  uint32_t cloth_color);

/* Each body that is not a ball is its outline, extruded. */
void carom_table_meshes_add_blocks(CaromMesh *mesh, const CaromTableLayout *layout,
                                   const CaromFrame *frame, CaromColorBy color_by);

/* The chevrons that travel along the tops of conveyors. */
void carom_table_meshes_add_conveyors(CaromMesh *mesh, const CaromTableLayout *layout,
                                      const CaromFrame *frame);

#endif
