#include "recipes.h"

struct CaromRecipes {
    CaromDocument *document;
    GArray *all;
    CaromRecipe latest;
};

CaromRecipes *carom_recipes_new(CaromDocument *document)
{
    CaromRecipes *self = g_new0(CaromRecipes, 1);
    self->document = document;
    self->all = g_array_new(FALSE, FALSE, sizeof(CaromRecipe));
    return self;
}

void carom_recipes_free(CaromRecipes *self)
{
    g_array_unref(self->all);
    g_free(self);
}

void carom_recipes_forget(CaromRecipes *self)
{
    g_array_set_size(self->all, 0);
}

/* One that made nothing stays until the next edit, so that its form can mend it. */
static bool is_present(const CaromRecipes *self, const CaromRecipe *recipe)
{
    if (recipe->first_key == recipe->end_key)
        return recipe->revision == carom_document_get_revision(self->document);
    const CaromScene *scene = carom_document_get_scene(self->document);
    for (CaromKey key = recipe->first_key; key < recipe->end_key; key++)
        if (carom_scene_find(scene, key))
            return true;
    return false;
}

const CaromRecipe *carom_recipes_get_latest(CaromRecipes *self)
{
    for (size_t i = self->all->len; i-- > 0;) {
        if (is_present(self, &g_array_index(self->all, CaromRecipe, i))) {
            self->latest = g_array_index(self->all, CaromRecipe, i);
            return &self->latest;
        }
    }
    return NULL;
}

void carom_recipes_begin(CaromRecipes *self, const CaromRecipe *old, const char *label)
{
    if (!old || old->first_key == old->end_key) {
        carom_document_begin(self->document, label);
        return;
    }
    if (carom_document_amend(self->document, label, old->revision))
        g_array_set_size(self->all, self->all->len - 1);
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    for (CaromKey key = old->first_key; key < old->end_key; key++)
        g_array_append_val(keys, key);
    carom_document_remove(self->document, (CaromKey *)keys->data, keys->len);
}

void carom_recipes_commit(CaromRecipes *self, CaromRecipe recipe, const CaromObject *drafts,
                          size_t count)
{
    carom_document_commit(self->document);
    recipe.first_key = count > 0 ? drafts[0].key : CAROM_NO_KEY;
    recipe.end_key = count > 0 ? drafts[count - 1].key + 1 : CAROM_NO_KEY;
    recipe.first_position = count > 0 ? drafts[0].motion.position : vec(0, 0);
    recipe.last_position = count > 0 ? drafts[count - 1].motion.position : vec(0, 0);
    recipe.revision = carom_document_get_revision(self->document);
    g_array_append_val(self->all, recipe);
}
