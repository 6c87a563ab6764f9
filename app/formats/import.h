/* What the reader of a foreign format needs beside the file's bytes. Zero gives the defaults. */
#ifndef CAROM_FORMATS_IMPORT_H
#define CAROM_FORMATS_IMPORT_H

#define CAROM_DEFAULT_PIXELS_PER_METRE 100

typedef struct {
    const char *folder;      /* Where its paths start from. If NULL, it opens no other file. */
    double pixels_per_metre; /* Of a drawing. */
} CaromImport;

#endif
