#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_SYMLINKS 40
#define MAX_NAME_ATTEMPTS 10000

static const char *get_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* The path of `name` as seen from the folder that holds `path`. */
static char *make_sibling(const char *path, const char *name)
{
    int folder_length = name[0] == '/' ? 0 : (int)(get_file_name(path) - path);
    size_t size = (size_t)folder_length + strlen(name) + 1;
    char *sibling = malloc(size);
    if (sibling)
        snprintf(sibling, size, "%.*s%s", folder_length, path, name);
    return sibling;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static char *follow_symlinks(const char *path)
{
    char *current = strdup(path);
    for (int hops = 0; current && hops < MAX_SYMLINKS; hops++) {
        char link[PATH_MAX];
        ssize_t length = readlink(current, link, sizeof link - 1);
        if (length < 0)
            return current;
        link[length] = '\0';
        char *next = make_sibling(current, link);
        free(current);
        current = next;
    }
    errno = current ? ELOOP : ENOMEM;
    free(current);
    return NULL;
}

/* mkstemp would ignore the umask, and cannot keep an extension. */
static int create_temporary(CaromOutput *output, mode_t mode)
{
    const char *extension = strrchr(get_file_name(output->target), '.');
    for (int attempt = 0; attempt < MAX_NAME_ATTEMPTS; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".carom-%ld-%d%.8s", (long)getpid(), attempt,
                 extension ? extension : "");
        char *path = make_sibling(output->target, name);
        int descriptor = path ? open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode) : -1;
        if (descriptor >= 0) {
            output->path = path;
            return descriptor;
        }
        free(path);
        if (errno != EEXIST)
            break;
    }
    return -1;
}

static int open_replacement(CaromOutput *output, const char *path, const struct stat *old)
{
    if (old && access(path, W_OK) != 0)
        return -1;
    output->target = follow_symlinks(path);
    if (!output->target)
        return -1;
    int descriptor = create_temporary(output, old ? old->st_mode & 0777 : 0666);
    if (descriptor >= 0 && old) {
        /* Only root may keep the owner, and some file systems keep nothing. Save anyway. */
        bool keeps_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                           fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
        fchmod(descriptor, old->st_mode & (keeps_group ? 07777 : 0777));
    }
    return descriptor;
}

static bool is_standard_output(const struct stat *file)
{
    struct stat status;
    return fstat(STDOUT_FILENO, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

static int open_descriptor(CaromOutput *output, const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return open_replacement(output, path, NULL);
    if (S_ISREG(old.st_mode) && !is_standard_output(&old))
        return open_replacement(output, path, &old);
    output->path = strdup(path);
    if (!output->path)
        return -1;
    return is_standard_output(&old) ? dup(STDOUT_FILENO) : open(path, O_WRONLY | O_CLOEXEC);
}

bool carom_output_open(CaromOutput *output, const char *path, CaromReport *report)
{
    *output = (CaromOutput){0};
    int descriptor = open_descriptor(output, path);
    if (descriptor >= 0)
        output->stream = fdopen(descriptor, "w");
    if (output->stream)
        return true;
    carom_report_errno(report, "write the file");
    if (descriptor >= 0)
        close(descriptor);
    carom_output_abandon(output);
    return false;
}

/* Without this, a power cut could bring the old file back. */
static void sync_folder(const char *path)
{
    char *folder = make_sibling(path, ".");
    int descriptor = folder ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    free(folder);
}

static bool close_stream(CaromOutput *output)
{
    FILE *stream = output->stream;
    if (fflush(stream) != 0 || ferror(stream))
        return false;
    if (output->target && fsync(fileno(stream)) != 0 && errno != EINVAL)
        return false;
    output->stream = NULL;
    return fclose(stream) == 0;
}

bool carom_output_commit(CaromOutput *output, CaromReport *report)
{
    if (!output->stream)
        return true;
    bool done =
        close_stream(output) && (!output->target || rename(output->path, output->target) == 0);
    if (!done) {
        carom_report_errno(report, "write the file");
    } else if (output->target) {
        sync_folder(output->target);
        free(output->path);
        output->path = NULL;
    }
    carom_output_abandon(output);
    return done;
}

void carom_output_abandon(CaromOutput *output)
{
    if (output->stream)
        fclose(output->stream);
    if (output->target && output->path)
        unlink(output->path);
    free(output->path);
    free(output->target);
    *output = (CaromOutput){0};
}
