/* Opening a Tiled file, whichever its format. */
#ifndef PFI_IMPORT_TILED_DOCUMENT_H
#define PFI_IMPORT_TILED_DOCUMENT_H

#include "base/files.h"
#include "import/tiled/node.h"

/* The names of roots, in the order of pf_file_kind. */
#define PFI_DOCUMENT_KINDS "map world tileset template"

/* Parses the file at the document's `path`, whose `load` and any `referrer` are set too. It must
 * hold a "map", "tileset", "template" or "world". A map will do for a world, and any of the four
 * for a "file", but of those only the root is read. Gives the root, or NULL. Close the document
 * either way. */
pfi_node *pfi_document_open(pfi_document *document, const char *kind);
/* Warns of whatever was not used, and frees the tree. */
void pfi_document_close(pfi_document *document);

/* The two parsers. They stop at a root whose name is not the one `wanted`. */
void pfi_parse_xml(pfi_document *document, const pfi_file *file, const char *wanted);
void pfi_parse_json(pfi_document *document, const pfi_file *file, const char *wanted);

#endif
