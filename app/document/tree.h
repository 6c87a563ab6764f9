/* A document as a tree of groups, in which the members of each stand in the scene's order. */
#ifndef CAROM_DOCUMENT_TREE_H
#define CAROM_DOCUMENT_TREE_H

#include "document.h"

/* The CaromKey of every object, with each group followed by its members. */
GArray *carom_tree_list(const CaromScene *scene);

/* The CaromKeys of the selected objects that are in no selected group, in the scene's order. */
GArray *carom_tree_list_selected_roots(CaromDocument *document);

/* The group that the selection consists of, or NULL. */
const CaromObject *carom_tree_get_selected_group(CaromDocument *document);

/* What a click on an object selects: its outermost group that does not hold a selected part. */
CaromKey carom_tree_find_clicked(CaromDocument *document, CaromKey key);

/* For a double-click: the member of the outermost selected group that holds the object, or is it.
 */
CaromKey carom_tree_find_inner(CaromDocument *document, CaromKey key);

/* Each of the edits is one undo step. `keys` is a GArray of CaromKey; one whose object is absent,
 * or has no place in the tree, is skipped. */

/* Puts them into a new group, inside the innermost one that holds them all. Returns its key, or
 * CAROM_NO_KEY with an error. */
CaromKey carom_tree_group(CaromDocument *document, const GArray *keys, GError **error);

/* Removes the groups among them, whose members move out one level. */
void carom_tree_ungroup(CaromDocument *document, const GArray *keys);

/* Moves them with their members into `group`, or to the top level for CAROM_NO_KEY. They come just
 * before its member `before`, or last for CAROM_NO_KEY. The scene then has the tree's order. */
bool carom_tree_move(CaromDocument *document, const GArray *keys, CaromKey group, CaromKey before,
                     GError **error);

/* The member of the same group that is `step`, -1 or 1, away; or CAROM_NO_KEY. */
CaromKey carom_tree_get_sibling(const CaromScene *scene, CaromKey key, int step);

typedef enum { CAROM_TREE_HIDDEN, CAROM_TREE_LOCKED } CaromTreeFlag;

/* The object's own, whatever its groups' are. */
static inline bool carom_tree_get_flag(const CaromObject *object, CaromTreeFlag flag)
{
    return flag == CAROM_TREE_HIDDEN ? object->hidden : object->locked;
}

void carom_tree_set_flag(CaromDocument *document, const GArray *keys, CaromTreeFlag flag, bool on);

#endif
