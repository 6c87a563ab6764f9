/* A button whose popover lists the scene's objects on the left and, on the right, what the chosen
 * one offers, such as its quantities. Entries are named "NAME: LABEL".
 *
 * "picked" (guint key, gconstpointer choice): the user chose these. */
#ifndef CAROM_PICKER_H
#define CAROM_PICKER_H

#include "panels/panel.h"
#include "run/probe.h"

#define CAROM_MAX_CHOICES 48

typedef struct {
    const void *choice; /* Lasts for ever. */
    char label[96];
} CaromOffer;

typedef struct {
    const char *whole; /* Untranslated: what stands for no object, such as "Whole scene". */
    /* What an object, or NULL for that, offers. Returns the count; with none it is not listed. */
    size_t (*list)(const CaromObject *object, CaromOffer offers[CAROM_MAX_CHOICES]);
} CaromPickerSource;

/* Their choices are CaromQuantityInfos. The second leaves out the histogram. */
extern const CaromPickerSource carom_picker_quantities, carom_picker_numbers;
CaromQuantity carom_picker_get_quantity(const void *choice);

#define CAROM_TYPE_PICKER carom_picker_get_type()
G_DECLARE_FINAL_TYPE(CaromPicker, carom_picker, CAROM, PICKER, CaromPanel)

GtkWidget *carom_picker_new(CaromEditor *editor, const CaromPickerSource *source, const char *name);

/* `text` goes on the button. */
void carom_picker_show(CaromPicker *self, CaromKey key, const void *choice, const char *text);

#endif
