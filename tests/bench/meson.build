benchmark('tracker', executable('bench-tracker', 'bench-tracker.c', dependencies: overlap_dep))
