/* The peak memory of this process, for the benchmarks. */
#ifndef PEAK_MEMORY_H
#define PEAK_MEMORY_H

#include <glib.h>
#include <string.h>

/* getrusage would report the parent's peak where that is higher. */
static inline double get_peak_mebibytes(void)
{
    g_autofree char *status = NULL;
    g_file_get_contents("/proc/self/status", &status, NULL, NULL);
    const char *line = status ? strstr(status, "VmHWM:") : NULL;
    return line ? g_ascii_strtod(line + strlen("VmHWM:"), NULL) / 1024 : 0;
}

#endif
