/* Remembers how groups of objects were generated, so that a form can make the latest again. The
 * older ones are kept because an undo can make them the latest once more. */
#ifndef CAROM_RECIPES_H
#define CAROM_RECIPES_H

#include "document/fill.h"
#include "document/rooms.h"
#include "tool.h"

typedef struct {
    union {
        CaromFillSettings fill;
        CaromTableSettings table;
    };
    CaromBounds region;
    CaromVec first_position, last_position; /* Of the objects as made, to notice a later move. */
    CaromKey first_key, end_key;            /* The objects made; `end_key` is one past the last. */
    uint64_t revision;                      /* Of the document just afterwards. */
} CaromRecipe;

CaromRecipes *carom_recipes_new(CaromDocument *document);
void carom_recipes_free(CaromRecipes *self);
void carom_recipes_forget(CaromRecipes *self);

/* The newest of which something is left, or NULL. Always at one address, so a form can show it. */
const CaromRecipe *carom_recipes_get_latest(CaromRecipes *self);

/* Opens an undo step, which continues the one that made `old` if it can, and removes what is left
 * of `old`'s objects. `old` may be NULL. */
void carom_recipes_begin(CaromRecipes *self, const CaromRecipe *old, const char *label);

/* Ends the step and records `recipe` as the maker of these drafts, which have just been added. */
void carom_recipes_commit(CaromRecipes *self, CaromRecipe recipe, const CaromObject *drafts,
                          size_t count);

#endif
