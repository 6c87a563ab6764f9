/* The exported page around its scene, as bundle.py wrote it. Both are empty in a build that had no
 * WebAssembly compiler. */
#ifndef CAROM_WEB_PAGE_H
#define CAROM_WEB_PAGE_H

extern const unsigned char carom_page_start[], carom_page_end[];

#endif
