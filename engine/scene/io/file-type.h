/* Tells what a file is, for the message of a reader that was given another format. */
#ifndef CAROM_FILE_TYPE_H
#define CAROM_FILE_TYPE_H

#include "source.h"

typedef enum {
    CAROM_FILE_XML,
    CAROM_FILE_JSON,
    CAROM_FILE_SCRIPT, /* Or a web page. */
    CAROM_FILE_TMX,
    CAROM_FILE_TMJ,
    CAROM_FILE_SVG,
    CAROM_FILE_PART, /* One that another refers to, which is never explained. */
} CaromFileType;

#define CAROM_FILE_TYPE_TEXT_SIZE 256

/* For a file that failed to read as `expected`. If it is plainly something else, `text` says what,
 * and what to do. */
bool carom_file_type_explain(const CaromSource *source, CaromFileType expected,
                             char text[CAROM_FILE_TYPE_TEXT_SIZE]);

/* Whether it is XML with this root element, whatever its prefix. It looks no further. */
bool carom_file_type_has_root(const CaromSource *source, const char *name);

#endif
