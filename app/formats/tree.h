/* A foreign file as a tree of elements, for the formats whose parts refer to each other. */
#ifndef CAROM_FORMATS_TREE_H
#define CAROM_FORMATS_TREE_H

#include "scene/io/xml-stream.h"

#include <glib.h>

typedef struct CaromNode CaromNode;

struct CaromNode {
    const char *name;
    const char *attributes; /* Name, value, name, value... each with its zero byte, then another. */
    const char *text;       /* Empty for an element that has children. */
    CaromNode *first, *last, *next;
    size_t line;
};

/* Owns the nodes of a file, and of those that it refers to. */
typedef struct CaromTree CaromTree;

/* Failures go to `builder`, whose source is the file. */
CaromTree *carom_tree_new(CaromBuilder *builder);
void carom_tree_free(CaromTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromTree, carom_tree_free)

/* Counts bytes that reading makes, such as the copies of a shape. A small file must not take all
 * memory, so past a limit that grows with its size this fails the builder and returns false. */
bool carom_tree_spend(CaromTree *tree, size_t bytes);

typedef struct {
    bool (*is_object)(const char *name); /* As in CaromXmlHandlers. */
    /* For a drawing: entities are taken, elements of other namespaces are dropped in silence, and
     * their attributes are called "xlink:NAME" or "inkscape:NAME", or else dropped too. */
    bool is_drawing;
} CaromTreeSyntax;

/* Reads the source of `file`, which need not be the tree's builder. NULL once that has failed. */
const CaromNode *carom_tree_read_xml(CaromTree *tree, CaromBuilder *file,
                                     const CaromTreeSyntax *syntax);

/* Fails the builder unless `root`, which may be NULL, has this name. `what` is as in "a map". */
bool carom_tree_check_root(CaromTree *tree, const CaromNode *root, const char *name,
                           const char *what);

/* For other syntaxes. A new node is at the line of `file`, and fails it if it is one too many. */
CaromNode *carom_tree_add(CaromTree *tree, CaromBuilder *file, CaromNode *parent, const char *name);
const char *carom_tree_keep(CaromTree *tree, const GString *text);
void carom_attributes_append(GString *attributes, const char *name, const char *value);

/* Names are compared in any letter case. These accept NULL, and give NULL for what is absent. */
bool carom_node_is(const CaromNode *node, const char *name);
const char *carom_node_get(const CaromNode *node, const char *attribute);
const CaromNode *carom_node_find(const CaromNode *node, const char *child);

static inline const CaromNode *carom_node_first(const CaromNode *node)
{
    return node ? node->first : NULL;
}

#endif
