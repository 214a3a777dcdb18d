/* Finds the games of an OpenSudoku document with expat. */
#include "base/error.h"
#include "format/read/xml.h"

#include <expat.h>
#include <stdlib.h>

typedef struct document {
    sudoku_reader *reader;
    XML_Parser parser;
    uint64_t first_line;
    int depth;
    bool in_name;
    size_t unparsed;   /* bytes since the last event, all of which expat has to keep */
    sudoku_text title; /* of the collection or the folder */
    sudoku_error refusal;
} document;

static const char *attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0)
            return attributes[1];
    return NULL;
}

static void refuse(document *self, sudoku_status status, const char *message) {
    sdk_describe(&self->refusal, status, "%s", message);
    XML_StopParser(self->parser, XML_FALSE);
}

static void add_to_title(document *self, sdk_span text) {
    if (self->title.length < SDK_MAX_NOTE)
        sudoku_text_append(&self->title, text.at, sdk_before(text, SDK_MAX_NOTE).length);
}

static void XMLCALL start_element(void *context, const char *name, const char **attributes) {
    document *self = context;
    self->unparsed = 0;
    self->in_name = strcmp(name, "name") == 0;
    if (++self->depth > SDK_MAX_NESTING) {
        refuse(self, SUDOKU_ERROR_LIMIT,
               "found XML nested more than 64 deep; expected games within folders");
    } else if (self->depth == 1 && strcmp(name, "opensudoku") != 0) {
        refuse(self, SUDOKU_ERROR_INPUT,
               "found XML of another kind; expected <opensudoku> at its root");
    } else if (strcmp(name, "game") == 0) {
        sdk_document_game(self->reader, attribute(attributes, "data"), sdk_span_in(&self->title),
                          self->first_line + XML_GetCurrentLineNumber(self->parser) - 1);
    } else if (self->in_name || strcmp(name, "folder") == 0) {
        const char *title = attribute(attributes, "name");
        self->title.length = 0;
        add_to_title(self, sdk_span_of(title ? title : ""));
    }
}

static void XMLCALL end_element(void *context, const char *name) {
    document *self = context;
    (void)name;
    self->depth--;
    self->in_name = false;
}

static void XMLCALL characters(void *context, const char *text, int length) {
    document *self = context;
    self->unparsed = 0;
    if (self->in_name)
        add_to_title(self, (sdk_span){text, (size_t)length});
}

/* The app declares no entities, and a few of them can expand to gigabytes. */
static void XMLCALL start_doctype(void *context, const char *name, const char *system,
                                  const char *public, int has_subset) {
    (void)name, (void)system, (void)public;
    if (has_subset)
        refuse(context, SUDOKU_ERROR_INPUT,
               "found XML with declarations of its own; expected a plain OpenSudoku file");
}

static void destroy(void *context) {
    document *self = context;
    XML_ParserFree(self->parser);
    sudoku_text_free(&self->title);
    free(self);
}

static void *create(sudoku_reader *reader) {
    document *self = calloc(1, sizeof *self);
    if (self)
        self->parser = XML_ParserCreate(NULL);
    if (!self || !self->parser) {
        free(self);
        return NULL;
    }
    self->reader = reader;
    self->first_line = reader->lines.number;
    XML_SetUserData(self->parser, self);
    XML_SetElementHandler(self->parser, start_element, end_element);
    XML_SetCharacterDataHandler(self->parser, characters);
    XML_SetStartDoctypeDeclHandler(self->parser, start_doctype);
    return self;
}

static sudoku_status feed(void *context, sdk_span bytes, bool last, sudoku_error *error) {
    document *self = context;
    self->unparsed += bytes.length;
    if (self->unparsed > SDK_MAX_LINE)
        return sdk_fail(error, SUDOKU_ERROR_LIMIT,
                        "found an XML tag of more than %d MiB; expected a shorter one",
                        SDK_MAX_LINE >> 20);
    bool parsed = XML_Parse(self->parser, bytes.at, (int)bytes.length, last) == XML_STATUS_OK;
    enum XML_Error code = XML_GetErrorCode(self->parser);
    if (self->title.failed || code == XML_ERROR_NO_MEMORY)
        return sdk_fail_memory(error);
    if (parsed)
        return SUDOKU_OK;
    if (self->refusal.status)
        return sdk_fail(error, self->refusal.status, "%s", self->refusal.message);
    return sdk_fail(error, SUDOKU_ERROR_INPUT,
                    "found broken XML (%s); expected a whole OpenSudoku file",
                    XML_ErrorString(code));
}

const sudoku_xml *sudoku_xml_parser(void) {
    static const sudoku_xml parser = {create, feed, destroy};
    return &parser;
}
