/* Writes a temporary file and renames it over its target.
 *
 * g_file_replace cannot do this job. It writes in place, where a full disk or a kill leaves half a
 * file, if the target is new, is a symlink, has another hard link or another owner, or is in a
 * read-only folder. It also refuses pipes, and compares entity tags only before the writing. */
#include "output-file.h"

#include "path.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <limits.h>
#include <poll.h>
#include <stdio_ext.h>
#include <sys/stat.h>
#include <unistd.h>

/* How often a wait for a pipe's reader looks for a cancellation. */
#define POLL_MILLISECONDS 50

struct CaromOutputFile {
    int descriptor;
    FILE *stream;
    int write_errno; /* Of the first write that failed, or 0. */
    char *target;    /* NULL for a file that is written directly. */
    GCancellable *cancellable;
    gulong cancel_handler;
    GMutex lock;     /* Guards `temporary` against the thread that cancels. */
    char *temporary; /* NULL unless it exists. */
};

/* Returns false. */
static bool fail(const CaromOutputFile *file, int cause, GError **error)
{
    if (!g_cancellable_set_error_if_cancelled(file->cancellable, error))
        g_set_error(error, G_IO_ERROR, g_io_error_from_errno(cause), _("cannot write the file: %s"),
                    g_strerror(cause));
    return false;
}

static void remove_temporary(GCancellable *cancellable, CaromOutputFile *file)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&file->lock);
    if (file->temporary)
        unlink(file->temporary);
    g_clear_pointer(&file->temporary, g_free);
}

/* This and the next two return 0 or an errno. */
static int create_temporary(CaromOutputFile *file, mode_t mode)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&file->lock);
    if (g_cancellable_is_cancelled(file->cancellable))
        return ECANCELED;
    g_autofree char *folder = g_path_get_dirname(file->target);
    g_autofree char *path = g_build_filename(folder, ".carom-XXXXXX", NULL);
    file->descriptor = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, (int)mode);
    if (file->descriptor < 0)
        return errno;
    file->temporary = g_steal_pointer(&path);
    return 0;
}

/* `old` is NULL for a new file. */
static int open_replacement(CaromOutputFile *file, const char *path, const struct stat *old)
{
    if (old && access(path, W_OK) != 0)
        return errno;
    file->target = carom_path_follow_symlinks(path);
    if (!file->target)
        return ELOOP;
    int cause = create_temporary(file, old ? old->st_mode & 0777 : 0666);
    if (cause == 0 && old) {
        /* Only root may keep the owner, and some file systems keep nothing. Save anyway. */
        bool keeps_group = fchown(file->descriptor, old->st_uid, old->st_gid) == 0 ||
                           fchown(file->descriptor, (uid_t)-1, old->st_gid) == 0;
        fchmod(file->descriptor, old->st_mode & (keeps_group ? 07777 : 0777));
    }
    return cause;
}

static int open_descriptor(CaromOutputFile *file, const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return open_replacement(file, path, NULL);
    if (carom_path_is_standard_output(path)) {
        file->descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
        return file->descriptor < 0 ? errno : 0;
    }
    if (S_ISREG(old.st_mode))
        return open_replacement(file, path, &old);
    /* A blocking open of a named pipe would wait for its reader, and could not be cancelled. */
    while ((file->descriptor = open(path, O_WRONLY | O_CLOEXEC | O_NONBLOCK)) < 0) {
        if (errno != ENXIO || !S_ISFIFO(old.st_mode) ||
            g_cancellable_is_cancelled(file->cancellable))
            return errno;
        g_usleep(POLL_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
    }
    return 0;
}

/* The stream's write function. A pipe that polls as ready takes PIPE_BUF bytes without blocking. */
static ssize_t write_bytes(void *data, const char *bytes, size_t size)
{
    CaromOutputFile *file = data;
    struct pollfd ready = {.fd = file->descriptor, .events = POLLOUT};
    size_t done = 0;
    while (done < size && file->write_errno == 0) {
        if (g_cancellable_is_cancelled(file->cancellable)) {
            file->write_errno = ECANCELED;
        } else if (file->target || poll(&ready, 1, POLL_MILLISECONDS) > 0) {
            size_t wanted = file->target ? size - done : MIN(size - done, PIPE_BUF);
            ssize_t count = write(file->descriptor, bytes + done, wanted);
            if (count >= 0)
                done += (size_t)count;
            else if (errno != EINTR && errno != EAGAIN)
                file->write_errno = errno;
        }
    }
    return (ssize_t)done;
}

CaromOutputFile *carom_output_file_open(const char *path, GCancellable *cancellable, GError **error)
{
    g_autoptr(CaromOutputFile) file = g_new0(CaromOutputFile, 1);
    file->descriptor = -1;
    g_mutex_init(&file->lock);
    if (cancellable) {
        file->cancellable = g_object_ref(cancellable);
        file->cancel_handler =
            g_cancellable_connect(cancellable, G_CALLBACK(remove_temporary), file, NULL);
    }
    int cause = open_descriptor(file, path);
    if (cause == 0)
        file->stream = fopencookie(file, "w", (cookie_io_functions_t){.write = write_bytes});
    if (!file->stream) {
        fail(file, cause ? cause : ENOMEM, error);
        return NULL;
    }
    /* One thread writes it, and a lock for each character would slow large files down. */
    __fsetlocking(file->stream, FSETLOCKING_BYCALLER);
    return g_steal_pointer(&file);
}

FILE *carom_output_file_get_stream(CaromOutputFile *file)
{
    return file->stream;
}

/* Without this, a power cut could bring the old file back. */
static void sync_folder(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

static char *get_temporary_tag(CaromOutputFile *file)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&file->lock);
    return file->temporary ? carom_file_get_tag(file->temporary, file->cancellable) : NULL;
}

static bool replace_target(CaromOutputFile *file, const char *expected_tag, GError **error)
{
    g_autofree char *tag =
        expected_tag ? carom_file_get_tag(file->target, file->cancellable) : NULL;
    if (g_cancellable_set_error_if_cancelled(file->cancellable, error))
        return false;
    if (tag && !g_str_equal(tag, expected_tag)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                            _("another program has changed the file"));
        return false;
    }
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&file->lock);
    if (!file->temporary)
        return fail(file, ECANCELED, error);
    if (rename(file->temporary, file->target) != 0)
        return fail(file, errno, error);
    g_clear_pointer(&file->temporary, g_free);
    return true;
}

bool carom_output_file_commit(CaromOutputFile *file, const char *expected_tag, char **new_tag,
                              GError **error)
{
    if (new_tag)
        *new_tag = NULL;
    fflush(file->stream);
    if (file->write_errno != 0)
        return fail(file, file->write_errno, error);
    if (!file->target)
        return true;
    if (fsync(file->descriptor) != 0 && errno != EINVAL)
        return fail(file, errno, error);
    int closed = close(file->descriptor);
    file->descriptor = -1;
    if (closed != 0)
        return fail(file, errno, error);
    /* Taken before the rename, after which another program may write the file. */
    g_autofree char *tag = new_tag ? get_temporary_tag(file) : NULL;
    if (!replace_target(file, expected_tag, error))
        return false;
    sync_folder(file->target);
    if (new_tag)
        *new_tag = g_steal_pointer(&tag);
    return true;
}

void carom_output_file_free(CaromOutputFile *file)
{
    file->write_errno = ECANCELED; /* Drops what the stream still buffers. */
    if (file->stream)
        fclose(file->stream);
    if (file->descriptor >= 0)
        close(file->descriptor);
    remove_temporary(NULL, file);
    g_cancellable_disconnect(file->cancellable, file->cancel_handler);
    g_clear_object(&file->cancellable);
    g_mutex_clear(&file->lock);
    g_free(file->target);
    g_free(file);
}
