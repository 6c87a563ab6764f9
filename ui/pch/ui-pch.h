/* Precompiled, as reading this takes most of the time that a file of the interface compiles in. */
#include <gtk/gtk.h>
