/* Reads files through GIO, in pieces, so that a limit or a cancellation can stop it. */
#include "contents.h"

#include "scene/io/source.h"

#define PIECE_SIZE 65536
#define TAG_CHECKSUM G_CHECKSUM_SHA1

/* False only if the file is known to be too large. */
static bool check_stated_size(GFileInputStream *stream, GCancellable *cancellable,
                              CaromReport *report)
{
    g_autoptr(GFileInfo) info =
        g_file_input_stream_query_info(stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
    return !info ||
           carom_source_check_size(
               g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE), report);
}

GBytes *carom_file_load(GFile *file, GCancellable *cancellable, CaromReport *report)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, &error);
    if (stream && !check_stated_size(stream, cancellable, report))
        return NULL;
    g_autoptr(GByteArray) contents = g_byte_array_new();
    guint8 piece[PIECE_SIZE];
    gssize count;
    while (stream && (count = g_input_stream_read(G_INPUT_STREAM(stream), piece, sizeof piece,
                                                  cancellable, &error)) > 0) {
        if (!carom_source_check_size(contents->len + (size_t)count, report))
            return NULL;
        g_byte_array_append(contents, piece, (guint)count);
    }
    if (!error)
        return g_byte_array_free_to_bytes(g_steal_pointer(&contents));
    carom_report_add(report, CAROM_ERROR, 0, "%s", error->message);
    return NULL;
}

char *carom_bytes_get_tag(GBytes *contents)
{
    return g_compute_checksum_for_bytes(TAG_CHECKSUM, contents);
}

char *carom_file_get_tag(const char *path, GCancellable *cancellable)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, NULL);
    g_autoptr(GChecksum) checksum = g_checksum_new(TAG_CHECKSUM);
    guint8 piece[PIECE_SIZE];
    gssize count = -1;
    while (stream && (count = g_input_stream_read(G_INPUT_STREAM(stream), piece, sizeof piece,
                                                  cancellable, NULL)) > 0)
        g_checksum_update(checksum, piece, count);
    return g_strdup(count == 0 ? g_checksum_get_string(checksum) : "");
}
