executable('bench-view3d', 'bench-view3d.c', dependencies: [view3d_dep, studio_dep])
