/* Loads the example scenes from the program's resources. */
#include "examples.h"

#include "carom-example-resources.h"
#include "scene/io/xml.h"

#include <glib/gi18n.h>

/* clang-format off */
static const char *const starters[] = {
    CAROM_FIRST_EXAMPLE,
    "toy-box",
    "marble-run",
    "arena",
    NULL,
};

static const char *const lessons[] = {
    "projectiles",
    "incline",
    "ballistic-pendulum",
    "mass-on-a-spring",
    "two-gases",
    "kepler",
    "collision",
    "newtons-cradle",
    "pendulum-wave",
    "double-pendulum",
    "coupled-springs",
    "solar-system",
    "pool-break",
    "galton-board",
    "hourglass",
    "brownian-motion",
    "sinai-billiard",
    "galperin-pi",
    NULL,
};

static const char *const machines[] = {
    "rube-goldberg",
    "car",
    "trebuchet",
    "walker",
    "dominoes",
    NULL,
};

static const char *const games[] = {
    "pinball",
    "peg-game",
    "pool-table",
    "bagatelle",
    NULL,
};
/* clang-format on */

const CaromExampleSection carom_example_sections[CAROM_EXAMPLE_SECTION_COUNT] = {
    {N_("Start here"), starters},
    {N_("Lessons"), lessons},
    {N_("Machines"), machines},
    {N_("Games"), games},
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
