/* Loads the example scenes from the program's resources. */
#include "examples.h"

#include "carom-example-resources.h"
#include "scene/io/xml.h"

const char *const carom_example_names[] = {
    "ramp-and-pegs",   "rube-goldberg",  "car",        "trebuchet",     "dominoes",
    "walker",          "pool-table",     "marble-run", "galton-board",  "bagatelle",
    "toy-box",         "hourglass",      "pool-break", "pendulum-wave", "double-pendulum",
    "coupled-springs", "newtons-cradle", "collision",  "galperin-pi",   "brownian-motion",
    "sinai-billiard",  "arena",          NULL,
};

CaromScene *carom_example_load(const char *name)
{
    /* Asking for the resource by name is what keeps it in a program linked from static libraries.
     */
    g_autofree char *path = g_strdup_printf("/examples/%s.xml", name);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(carom_examples_get_resource(), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    if (!bytes)
        return NULL;
    return carom_xml_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
}
