/* Meshes for joints: pins, rails, rods, ropes and springs. */
#ifndef CAROM_JOINT_MESHES_H
#define CAROM_JOINT_MESHES_H

#include "draw/picture.h"
#include "mesh.h"
#include "table-layout.h"

void carom_joint_meshes_add(CaromMesh *mesh, const CaromTableLayout *layout,
                            const CaromPicture *picture);

#endif
