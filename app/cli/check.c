/* carom-cli check: validates a scene, and warns of bodies that start overlapping or wedged. */
#include "arguments.h"
#include "commands.h"
#include "console.h"
#include "load.h"
#include "scene/overlaps.h"
#include "scene/text.h"
#include "scene/wedged.h"

static bool warn_of_overlap(const CaromObject *body, const CaromObject *other, void *data)
{
    CaromReport *report = data;
    char ids[2][CAROM_EXCERPT_SIZE];
    carom_report_add(report, CAROM_WARNING, body->line, "%s \"%s\" overlaps %s \"%s\" at the start",
                     carom_object_get_kind(body)->name, carom_text_excerpt(body->id, ids[0]),
                     carom_object_get_kind(other)->name, carom_text_excerpt(other->id, ids[1]));
    return carom_report_wants_warnings(report);
}

static bool warn_of_wedged(const CaromScene *scene, CaromReport *report)
{
    CaromWedged wedged = {0};
    if (carom_report_wants_warnings(report) && !carom_scene_find_wedged(scene, &wedged))
        return false;
    if (wedged.count > 0) {
        const CaromObject *body = carom_scene_find(scene, wedged.keys[0]);
        char id[CAROM_EXCERPT_SIZE];
        g_autofree char *name = g_strdup_printf("%s \"%s\"", carom_object_get_kind(body)->name,
                                                carom_text_excerpt(body->id, id));
        g_autofree char *subject =
            wedged.count == 1 ? g_strdup_printf("%s is", name)
                              : g_strdup_printf("%zu bodies, such as %s, are", wedged.count, name);
        carom_report_add(report, CAROM_WARNING, body->line,
                         "%s wedged with no room to bounce, so a blow across %s loses energy "
                         "whatever the restitution; leave a little room, or lower the restitution",
                         subject, wedged.count == 1 ? "it" : "them");
    }
    carom_wedged_clear(&wedged);
    return true;
}

int carom_cli_check(int argc, char **argv)
{
    g_auto(GStrv) assignments = NULL;
    g_autofree char *scale = NULL;
    g_autoptr(GOptionContext) context = g_option_context_new("SCENE");
    g_option_context_set_summary(
        context, "Validates a scene, and warns of bodies that start overlapping or wedged.");
    carom_cli_add_set_option(context, &assignments);
    carom_cli_add_scale_option(context, &scale);
    if (!carom_arguments_parse(context, "SCENE", argc, argv))
        return CAROM_EXIT_USAGE;
    CaromScene *scene;
    CaromReport report = {0};
    int status = carom_cli_load(argv[1], scale, assignments, &scene);
    if (status == CAROM_EXIT_OK &&
        !(carom_scene_find_overlaps(scene, warn_of_overlap, &report) &&
          carom_scene_find_emitter_overlaps(scene, warn_of_overlap, &report) &&
          warn_of_wedged(scene, &report))) {
        carom_report_add(&report, CAROM_ERROR, 0, CAROM_OUT_OF_MEMORY);
        status = CAROM_EXIT_BAD_FILE;
    }
    carom_console_print_report(argv[1], &report);
    carom_scene_unref(scene);
    return status;
}
