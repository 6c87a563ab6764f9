/* Reads a file into memory, within the size limit. */
#include "file.h"

#include "scene/buffer.h"
#include "source.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define READ_SIZE 65536

static bool read_all(int descriptor, CaromBuffer *content, CaromReport *report)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return carom_report_errno(report, "read the file");
    size_t expected = S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    if (!carom_source_check_size(expected, report))
        return false;
    for (size_t room = expected + READ_SIZE; carom_buffer_reserve(content, room);
         room = READ_SIZE) {
        ssize_t count = read(descriptor, content->bytes + content->size, room);
        if (count == 0)
            return true;
        if (count < 0 && errno != EINTR)
            break;
        carom_buffer_truncate(content, content->size + (count > 0 ? (size_t)count : 0));
        if (!carom_source_check_size(content->size, report))
            return false;
    }
    return carom_report_errno(report, "read the file");
}

bool carom_file_read(const char *path, CaromBuffer *content, CaromReport *report)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return carom_report_errno(report, "open the file");
    bool is_read = read_all(descriptor, content, report);
    close(descriptor);
    return is_read;
}

CaromScene *carom_file_read_scene(const char *path, CaromSceneReader reader, CaromReport *report)
{
    CaromBuffer content = {0};
    CaromScene *scene = carom_file_read(path, &content, report)
                            ? reader(content.bytes, content.size, report)
                            : NULL;
    carom_buffer_clear(&content);
    return scene;
}
