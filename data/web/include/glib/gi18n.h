/* The page is in English, so its stand-ins for gettext translate nothing. */
#ifndef CAROM_WEB_GI18N_H
#define CAROM_WEB_GI18N_H

#define _(text) text
#define N_(text) text
#define ngettext(one, many, count) ((count) == 1 ? (one) : (many))

#endif
