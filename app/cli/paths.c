/* Resolves "-", and finds a file that is named twice, however it is spelt or linked. */
#include "paths.h"

#include "files/path.h"

#include <glib.h>
#include <sys/stat.h>

bool carom_cli_is_dash(const char *name)
{
    return g_strcmp0(name, "-") == 0;
}

const char *carom_cli_get_input_path(const char *name)
{
    return carom_cli_is_dash(name) ? "/dev/stdin" : name;
}

const char *carom_cli_get_output_path(const char *name)
{
    return carom_cli_is_dash(name) ? "/dev/stdout" : name;
}

bool carom_cli_overwrites_input(const char *output, const char *input)
{
    const char *path = carom_cli_get_input_path(input);
    return output && g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
           carom_path_is_same_file(carom_cli_get_output_path(output), path);
}

bool carom_cli_outputs_collide(const char *output, const char *other_output)
{
    if (!output || !other_output)
        return false;
    if (carom_cli_is_dash(output) && carom_cli_is_dash(other_output))
        return true;
    /* A device such as /dev/null can be shared. */
    const char *path = carom_cli_get_output_path(output);
    struct stat status;
    bool is_device = stat(path, &status) == 0 && S_ISCHR(status.st_mode);
    return !is_device && carom_path_is_same_file(path, carom_cli_get_output_path(other_output));
}
