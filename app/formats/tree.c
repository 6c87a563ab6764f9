/* Stores elements in blocks, and fills a tree from XML. */
#include "tree.h"

#include "scene/text.h"

#include <string.h>

#define BLOCK_SIZE 256
#define MAX_NODES 16000000
#define FREE_MIB 128
#define BYTES_PER_FILE_BYTE 32

struct CaromTree {
    CaromBuilder *builder;
    GStringChunk *texts;
    GPtrArray *blocks;
    size_t count;
    uint64_t spent, allowed;
};

typedef struct {
    CaromTree *tree;
    CaromBuilder *file;
    CaromNode *open[CAROM_MAX_NESTING + 1]; /* By depth. */
    GString *text;
} Reader;

CaromTree *carom_tree_new(CaromBuilder *builder)
{
    CaromTree *tree = g_new(CaromTree, 1);
    uint64_t size = (uint64_t)(builder->source.end - builder->source.text);
    *tree = (CaromTree){.builder = builder,
                        .texts = g_string_chunk_new(16384),
                        .blocks = g_ptr_array_new_with_free_func(g_free),
                        .allowed = ((uint64_t)FREE_MIB << 20) + BYTES_PER_FILE_BYTE * size};
    return tree;
}

void carom_tree_free(CaromTree *tree)
{
    g_string_chunk_free(tree->texts);
    g_ptr_array_unref(tree->blocks);
    g_free(tree);
}

bool carom_tree_spend(CaromTree *tree, size_t bytes)
{
    tree->spent += bytes;
    if (tree->spent <= tree->allowed)
        return !tree->builder->failed;
    return carom_builder_fail(tree->builder,
                              "the file makes more than the limit of %d MiB, plus %d times its own "
                              "size: use fewer copies of its parts",
                              FREE_MIB, BYTES_PER_FILE_BYTE);
}

CaromNode *carom_tree_add(CaromTree *tree, CaromBuilder *file, CaromNode *parent, const char *name)
{
    if (tree->count >= MAX_NODES)
        carom_builder_fail(file, "the file has more elements than the limit of %d million",
                           MAX_NODES / 1000000);
    if (tree->count % BLOCK_SIZE == 0)
        g_ptr_array_add(tree->blocks, g_new(CaromNode, BLOCK_SIZE));
    CaromNode *block = tree->blocks->pdata[tree->blocks->len - 1];
    CaromNode *node = &block[tree->count++ % BLOCK_SIZE];
    *node = (CaromNode){.name = g_string_chunk_insert_const(tree->texts, name),
                        .attributes = "",
                        .text = "",
                        .line = file->line};
    if (parent) {
        *(parent->last ? &parent->last->next : &parent->first) = node;
        parent->last = node;
    }
    return node;
}

const char *carom_tree_keep(CaromTree *tree, const GString *text)
{
    return text->len > 0 ? g_string_chunk_insert_len(tree->texts, text->str, (gssize)text->len)
                         : "";
}

void carom_attributes_append(GString *attributes, const char *name, const char *value)
{
    if (!*name)
        return;
    g_string_append_len(attributes, name, (gssize)strlen(name) + 1);
    g_string_append_len(attributes, value, (gssize)strlen(value) + 1);
}

/* NULL for a namespace that no reader needs. One that was never declared is known by its prefix. */
static const char *find_prefix(const char *foreign)
{
    if (!foreign)
        return "";
    if (g_str_has_suffix(foreign, "xlink"))
        return "xlink:";
    return g_str_has_suffix(foreign, "inkscape") ? "inkscape:" : NULL;
}

static bool on_start(void *data, const CaromXmlElement *element)
{
    Reader *reader = data;
    if (element->foreign)
        return false;
    CaromNode *node =
        carom_tree_add(reader->tree, reader->file, reader->open[element->depth - 1], element->name);
    reader->open[element->depth] = node;
    g_string_truncate(reader->text, 0);
    for (size_t i = 0; i < element->attribute_count; i++) {
        const CaromXmlAttribute *attribute = &element->attributes[i];
        const char *prefix = find_prefix(attribute->foreign);
        if (prefix)
            carom_attributes_append(g_string_append(reader->text, prefix), attribute->name,
                                    attribute->value);
    }
    node->attributes = carom_tree_keep(reader->tree, reader->text);
    g_string_truncate(reader->text, 0);
    return true;
}

static void on_end(void *data, size_t depth)
{
    Reader *reader = data;
    if (!reader->open[depth]->first)
        reader->open[depth]->text = carom_tree_keep(reader->tree, reader->text);
}

static void on_text(void *data, const char *text, size_t size)
{
    g_string_append_len(((Reader *)data)->text, text, (gssize)size);
}

const CaromNode *carom_tree_read_xml(CaromTree *tree, CaromBuilder *file,
                                     const CaromTreeSyntax *syntax)
{
    const CaromXmlHandlers handlers = {.start = on_start,
                                       .end = on_end,
                                       .text = on_text,
                                       .is_object = syntax->is_object,
                                       .takes_foreign = syntax->is_drawing,
                                       .takes_entities = syntax->is_drawing};
    g_autoptr(GString) text = g_string_new(NULL);
    Reader reader = {.tree = tree, .file = file, .text = text};
    /* Carom never saves over a foreign file, so its comments are safe. */
    file->noticed_comment = true;
    carom_xml_stream(file, &handlers, &reader);
    return file->failed ? NULL : reader.open[1];
}

bool carom_tree_check_root(CaromTree *tree, const CaromNode *root, const char *name,
                           const char *what)
{
    if (!root || carom_node_is(root, name))
        return root != NULL;
    char excerpt[CAROM_EXCERPT_SIZE];
    tree->builder->line = root->line;
    return carom_builder_fail(tree->builder, "this is not %s: its root is <%s>, not <%s>", what,
                              carom_text_excerpt(root->name, excerpt), name);
}

bool carom_node_is(const CaromNode *node, const char *name)
{
    return node && carom_text_equal_names(node->name, name);
}

const char *carom_node_get(const CaromNode *node, const char *attribute)
{
    for (const char *name = node ? node->attributes : ""; *name;) {
        const char *value = name + strlen(name) + 1;
        if (carom_text_equal_names(name, attribute))
            return value;
        name = value + strlen(value) + 1;
    }
    return NULL;
}

const CaromNode *carom_node_find(const CaromNode *node, const char *child)
{
    const CaromNode *found = carom_node_first(node);
    while (found && !carom_node_is(found, child))
        found = found->next;
    return found;
}
