/* The tree that both of Tiled's formats are parsed into, so that each rule is written once.
 *
 * It has the names and the shape of TMX, less the elements that only wrap a list, such as
 * <properties>. The cells of tile layers never become nodes. Reading a node or an attribute marks
 * it as used, and what is left at the end gets a warning. */
#ifndef PFI_IMPORT_TILED_NODE_H
#define PFI_IMPORT_TILED_NODE_H

#include "import/load.h"

typedef struct pfi_attribute {
    struct pfi_attribute *next;
    const char *name, *value;
    int line;
    bool used;
} pfi_attribute;

typedef struct pfi_node {
    struct pfi_document *document;
    struct pfi_node *parent, *first, *last, *next;
    const char *name;
    pfi_attribute *attributes;
    int line, depth;
    bool used;
    union {
        struct pfi_tile_data *tile_data;    /* of a layer */
        const struct pf_property *property; /* of a property or an item, once it is read */
    };
} pfi_node;

typedef struct pfi_document {
    pfi_load *load;
    const char *path;
    const pfi_node *referrer; /* what named this file, or NULL */
    pfi_arena arena;
    pfi_node *root;
    struct pfi_tile_data *tile_data; /* the list of all that its layers have */
} pfi_document;

/* Making the tree. Both copy their strings. With no parent, the node is the root. */
pfi_node *pfi_node_add(pfi_document *document, pfi_node *parent, const char *name, int line);
bool pfi_node_set(pfi_node *node, const char *name, const char *value, size_t length, int line);

static inline bool pfi_node_ok(const pfi_node *node)
{
    return pfi_load_ok(node->document->load);
}

bool pfi_node_is(const pfi_node *node, const char *name);
/* The first of `node` and its later siblings that has this name. NULL once the load has failed. */
pfi_node *pfi_node_find(pfi_node *node, const char *name);
int pfi_node_count(const pfi_node *parent, const char *name);

#define PFI_EACH_CHILD(child, parent, name)                                                        \
    for (pfi_node * (child) = pfi_node_find((parent)->first, name); (child);                       \
         (child) = pfi_node_find((child)->next, name))

/* The node after this one in the file, among those inside `top`. */
pfi_node *pfi_node_after(const pfi_node *node, const pfi_node *top, bool enter);

/* These take a NULL node, a missing attribute and an empty one alike, and give "" or `fallback`.
 * As Tiled opens a file with a bad value, that is a warning, unless a comment says otherwise. */
pfi_attribute *pfi_node_attribute(const pfi_node *node, const char *name);
const char *pfi_node_string(const pfi_node *node, const char *name);
/* A copy in the arena, or "" if memory runs out. */
const char *pfi_node_copy(const pfi_node *node, const char *name, pfi_arena *arena);
/* The same for a path, which is resolved. */
const char *pfi_node_path(const pfi_node *node, const char *name, pfi_arena *arena);
/* One farther from 0 than PF_MAX_COORDINATE is an error. */
double pfi_node_number(const pfi_node *node, const char *name, double fallback);
int pfi_node_rounded(const pfi_node *node, const char *name, int fallback);
/* For sizes and tile ids, which cannot be done without. Anything out of range is an error. */
int pfi_node_int(const pfi_node *node, const char *name, int fallback, int low, int high);
uint32_t pfi_node_gid(const pfi_node *node, const char *name);
bool pfi_node_bool(const pfi_node *node, const char *name, bool fallback);
pf_color pfi_node_color(const pfi_node *node, const char *name, pf_color fallback);
/* The place of the value among `words`, of which the first is the default. */
int pfi_node_choice(const pfi_node *node, const char *name, const char *words);
/* The class, which every version but 1.9 calls the type. */
const char *pfi_node_class(const pfi_node *node, pfi_arena *arena);

/* The line of an attribute, or else of the node. */
int pfi_node_line(const pfi_node *node, const char *name);

void pfi_document_report(const pfi_document *document, int line, pf_error error, const char *format,
                         ...) PFI_PRINTF(4, 5);
/* These two are false. `name` is the attribute at fault, or "". */
#define pfi_document_fail(...) (pfi_document_report(__VA_ARGS__), false)
#define pfi_node_fail(node, name, ...)                                                             \
    pfi_document_fail((node)->document, pfi_node_line(node, name), __VA_ARGS__)
/* Says that the error that was just set came from following this attribute. */
void pfi_node_blame(const pfi_node *node, const char *name);
void pfi_node_warn(const pfi_node *node, const char *name, const char *format, ...)
    PFI_PRINTF(3, 4);

#endif
