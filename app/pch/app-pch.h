/* Precompiled, as reading this takes much of the time that a file of the application compiles in.
 */
#include <gio/gio.h>
