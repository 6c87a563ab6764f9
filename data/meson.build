gnome = import('gnome')

subdir('web')
subdir('examples')
