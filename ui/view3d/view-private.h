/* Shared by the widget and its input. */
#ifndef CAROM_VIEW3D_PRIVATE_H
#define CAROM_VIEW3D_PRIVATE_H

#include "drag-plane.h"
#include "table-renderer.h"
#include "view3d.h"

#define CAROM_TYPE_VIEW3D carom_view3d_get_type()
G_DECLARE_FINAL_TYPE(CaromView3d, carom_view3d, CAROM, VIEW3D, GtkGLArea)

struct _CaromView3d {
    GtkGLArea parent_instance;
    CaromEditor *editor;
    CaromToolbox *toolbox;
    const CaromView3dOptions *options;
    CaromTableRenderer *renderer; /* While it is realised and OpenGL works. */
    CaromTableLayout layout;
    CaromOrbit orbit;
    CaromDragPlane plane;
    CaromVec pressed_at;
    double followed_time;
    const char *cursor;
    guint idle_timer;
    bool is_software, is_idle, presenting, button_down, dragged;
};

/* Brings the layout up to date with the editor's frame too. */
CaromCamera carom_view3d_get_camera(CaromView3d *self);

/* Whether the active tool takes drags. Otherwise they orbit. */
bool carom_view3d_tool_drags(CaromView3d *self);

/* navigation.c */
void carom_view3d_attach_input(CaromView3d *self);

#endif
