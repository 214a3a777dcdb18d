/* What the core asks of an XML parser, and what the parser hands back. */
#ifndef SDK_FORMAT_READ_XML_H
#define SDK_FORMAT_READ_XML_H

#include "format/read/reader.h"

struct sudoku_xml {
    /* NULL if out of memory. */
    void *(*create)(sudoku_reader *reader);
    /* Calls sdk_document_game for each game. SUDOKU_ERROR_MEMORY ends the reader, and any other
     * failure the document. */
    sudoku_status (*feed)(void *document, sdk_span bytes, bool last, sudoku_error *error);
    void (*free)(void *document);
};

/* `data` is NULL for a game without that attribute. */
void sdk_document_game(sudoku_reader *reader, const char *data, sdk_span title, uint64_t line);

#endif
