/* Drives libxml2's SAX parser, which also decodes the bytes, and enforces the limits. */
#include "xml-stream.h"

#include "scene/text.h"

#include <libxml/SAX2.h>
#include <libxml/entities.h>
#include <libxml/globals.h>
#include <libxml/parser.h>
#include <libxml/valid.h>
#include <libxml/xmlerror.h>
#include <pthread.h>
#include <string.h>

/* libxml2 slows down as its table of names fills, searches the namespaces for each name, and
 * compares every pair of an element's attributes. */
#define MAX_ATTRIBUTES 256
#define MAX_NAMES 10000
#define MAX_NAMESPACES 256
#define MAX_ENTITY_MIB 16 /* Of all the text that entities stand for. */
#define SCHEMA_HINTS "http://www.w3.org/2001/XMLSchema-instance"

#if LIBXML_VERSION >= 21200
typedef const xmlError *ParserError;
#else
typedef xmlError *ParserError;
#endif

typedef struct {
    CaromBuilder *builder;
    const CaromXmlHandlers *handlers;
    void *data;
    xmlParserCtxtPtr parser;
    const char *unread;
    size_t blank_lines; /* Before the declaration; libxml2 does not see them. */
    size_t last_line;   /* Where the parser was at its last call. */
    size_t depth, skipped_depth;
    size_t namespace_counts[CAROM_MAX_NESTING + 1]; /* In force at each depth. */
    bool counts_only; /* It counts objects, and calls no other handler. */
    size_t object_count;
    bool undecodable;              /* The decoder, which reads ahead, met bytes that it refuses. */
    const xmlChar *root_namespace; /* Or NULL. The parser's table of names keeps it. */
    xmlDocPtr entities;            /* Or NULL. */
    size_t entity_bytes;
    CaromBuffer values;
    CaromXmlAttribute attributes[MAX_ATTRIBUTES];
} Stream;

static void stop_if_failed(Stream *stream)
{
    if (stream->builder->failed)
        xmlStopParser(stream->parser);
}

static bool is_reading(const Stream *stream)
{
    return !stream->counts_only && !stream->skipped_depth;
}

static void take_parser_line(Stream *stream)
{
    stream->last_line = stream->blank_lines + (size_t)xmlSAX2GetLineNumber(stream->parser);
    stream->builder->line = stream->last_line;
}

/* libxml2's line is that of the tag's end. The whole tag is still in its buffer, so count back to
 * `at`, or to the start of the tag if that is not in the buffer. */
static size_t get_line_in_tag(const Stream *stream, const xmlChar *at)
{
    const xmlParserInput *input = stream->parser->input;
    size_t line = stream->last_line;
    for (const xmlChar *back = input->cur; back > input->base && back != at && *--back != '<';)
        line -= *back == '\n';
    return line;
}

static bool refuse_attributes(Stream *stream)
{
    return carom_builder_fail(
        stream->builder, "an element has more attributes than the limit of %d", MAX_ATTRIBUTES);
}

/* The namespace of a name whose prefix is neither the root's nor that of `own`; otherwise NULL. */
static const char *find_foreign(const Stream *stream, const xmlChar *prefix, const xmlChar *uri,
                                const xmlChar *own)
{
    const xmlChar *space = uri ? uri : prefix;
    bool is_own = !prefix || xmlStrEqual(space, stream->root_namespace) || xmlStrEqual(space, own);
    return is_own ? NULL : (const char *)space;
}

static void warn_of_foreign(const Stream *stream, const xmlChar *prefix, const xmlChar *name)
{
    char excerpts[2][CAROM_EXCERPT_SIZE];
    carom_builder_warn(stream->builder, "\"%s:%s\" is ignored, as it belongs to another namespace",
                       carom_text_excerpt((const char *)prefix, excerpts[0]),
                       carom_text_excerpt((const char *)name, excerpts[1]));
}

/* libxml2 gives five pointers for each: name, prefix, namespace, value and the value's end. */
static size_t copy_attributes(Stream *stream, const xmlChar *uri, const xmlChar **fields,
                              size_t count)
{
    size_t tag_line = stream->builder->line;
    bool is_one_line = tag_line == stream->last_line;
    size_t size = 0;
    for (size_t i = 0; i < count; i++)
        size += (size_t)(fields[5 * i + 4] - fields[5 * i + 3]) + 1;
    if (!carom_buffer_reserve(&stream->values, size)) {
        carom_builder_fail(stream->builder, CAROM_OUT_OF_MEMORY);
        return 0;
    }
    char *value = stream->values.bytes;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++, fields += 5) {
        if (xmlStrEqual(fields[1], BAD_CAST "xsi") || xmlStrEqual(fields[1], BAD_CAST "xml") ||
            xmlStrEqual(fields[2], BAD_CAST SCHEMA_HINTS) ||
            (fields[0][0] == 'x' && xmlStrncmp(fields[0], BAD_CAST "xsi:", 4) == 0))
            continue;
        const char *foreign = find_foreign(stream, fields[1], fields[2], uri);
        if (foreign && !stream->handlers->takes_foreign) {
            warn_of_foreign(stream, fields[1], fields[0]);
            continue;
        }
        size_t length = (size_t)(fields[4] - fields[3]);
        memcpy(value, fields[3], length);
        value[length] = '\0';
        stream->attributes[kept++] =
            (CaromXmlAttribute){(const char *)fields[0], value, foreign,
                                is_one_line ? tag_line : get_line_in_tag(stream, fields[3])};
        value += length + 1;
    }
    return kept;
}

static bool descend(Stream *stream, size_t new_namespaces)
{
    if (!carom_builder_check_depth(stream->builder, ++stream->depth))
        return false;
    size_t *count = &stream->namespace_counts[stream->depth];
    *count = count[-1] + new_namespaces;
    return *count <= MAX_NAMESPACES ||
           carom_builder_fail(stream->builder, "more namespaces are in force than the limit of %d",
                              MAX_NAMESPACES);
}

/* False to skip its content. */
static bool start_element(Stream *stream, const xmlChar *name, const xmlChar *prefix,
                          const xmlChar *uri, const xmlChar **attributes, size_t attribute_count)
{
    if (stream->depth == 1)
        stream->root_namespace = uri ? uri : prefix;
    const char *foreign = find_foreign(stream, prefix, uri, NULL);
    if (foreign && !stream->handlers->takes_foreign) {
        warn_of_foreign(stream, prefix, name);
        return false;
    }
    CaromXmlElement element = {
        .name = (const char *)name,
        .foreign = foreign,
        .attributes = stream->attributes,
        .attribute_count = copy_attributes(stream, uri, attributes, attribute_count),
        .depth = stream->depth,
    };
    return stream->handlers->start(stream->data, &element);
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes)
{
    Stream *stream = data;
    size_t line_before = stream->last_line;
    take_parser_line(stream);
    if (stream->last_line != line_before)
        stream->builder->line = get_line_in_tag(stream, NULL);
    if (attribute_count > MAX_ATTRIBUTES)
        refuse_attributes(stream);
    if (stream->counts_only && stream->handlers->is_object((const char *)name) &&
        ++stream->object_count > CAROM_MAX_OBJECTS)
        carom_builder_refuse_object(stream->builder);
    if (!stream->builder->failed && descend(stream, (size_t)namespace_count) &&
        is_reading(stream) &&
        !start_element(stream, name, prefix, uri, attributes, (size_t)attribute_count))
        stream->skipped_depth = stream->depth;
    stop_if_failed(stream);
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Stream *stream = data;
    take_parser_line(stream);
    if (is_reading(stream))
        stream->handlers->end(stream->data, stream->depth);
    else if (stream->skipped_depth == stream->depth)
        stream->skipped_depth = 0;
    stream->depth--;
    stop_if_failed(stream);
}

static void on_text(void *data, const xmlChar *text, int size)
{
    Stream *stream = data;
    take_parser_line(stream);
    if (is_reading(stream))
        stream->handlers->text(stream->data, (const char *)text, (size_t)size);
}

static void on_comment(void *data, const xmlChar *text)
{
    Stream *stream = data;
    take_parser_line(stream);
    if (!stream->counts_only)
        carom_builder_notice_comment(stream->builder);
}

static void refuse_encoding(Stream *stream)
{
    carom_builder_fail(stream->builder,
                       "the file is not text in the encoding that it declares, or in UTF-8 if it "
                       "declares none: save it as UTF-8, and declare no other");
}

/* A zero byte is the sign of a wide encoding that libxml2 did not recognise. */
static bool is_about_encoding(const Stream *stream, ParserError error)
{
    const xmlParserInput *input = stream->parser->input;
#if LIBXML_VERSION < 21300
    /* The ASCII decoder stops without a word, and leaves the bytes that it refuses. */
    if (input && input->cur >= input->end && input->buf && xmlBufUse(input->buf->raw) > 0)
        return true;
#endif
    int byte = input && input->cur < input->end ? *input->cur : EOF;
    return stream->undecodable || byte == 0 ||
           (error->code == XML_ERR_INVALID_CHAR && byte >= 0x80) ||
           error->code == XML_ERR_INVALID_ENCODING || error->code == XML_ERR_UNKNOWN_ENCODING;
}

/* Plain words for the slips of those who type XML, or NULL where libxml2's own are clear. */
static const char *explain_error(ParserError error)
{
    static const char ampersand[] = "an & must be written as &amp;";
    static const char bracket[] =
        "a < in text must be written as &lt;, or a closing quote is missing";
    switch (error->code) {
    case XML_ERR_NAME_REQUIRED:
        if (error->message && strstr(error->message, "EntityRef"))
            return ampersand;
        return error->message && strstr(error->message, "StartTag")
                   ? "a < in text must be written as &lt;"
                   : "a name is missing in a tag, or the tag is not closed";
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_INVALID_CHARREF:
    case XML_ERR_INVALID_DEC_CHARREF:
    case XML_ERR_INVALID_HEX_CHARREF:
        return ampersand;
    case XML_ERR_LT_IN_ATTRIBUTE:
        return bracket;
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
        return "a value must stand in straight quotes, as in x=\"1\"";
    case XML_ERR_ATTRIBUTE_NOT_FINISHED:
        return "a value lacks its closing quote";
    case XML_ERR_SPACE_REQUIRED:
        return "a space is missing in a tag, or a value holds its own kind of quote";
    case XML_ERR_DOCUMENT_EMPTY:
        return "the file does not start with a tag";
    case XML_ERR_TAG_NOT_FINISHED:
        return "the file ends before its elements are closed";
    default:
        return NULL;
    }
}

static void on_error(void *data, ParserError error)
{
    Stream *stream = data;
    /* The parser goes on to where the decoded text ends, and its error there has the line. */
    if (error->domain == XML_FROM_I18N || error->code == XML_IO_ENCODER) {
        stream->undecodable = true;
        return;
    }
    /* A prefix that was never declared does no harm: it stands for its own namespace. */
    if (error->domain == XML_FROM_NAMESPACE ||
        (error->level == XML_ERR_WARNING && error->code != XML_WAR_UNDECLARED_ENTITY))
        return;
    const char *message = error->message ? error->message : "";
    stream->builder->line = stream->blank_lines + (size_t)(error->line > 0 ? error->line : 1);
    if (error->code == XML_ERR_NO_MEMORY)
        carom_builder_fail(stream->builder, CAROM_OUT_OF_MEMORY);
    else if (error->code == XML_ERR_UNSUPPORTED_ENCODING && error->str1)
        carom_builder_fail(stream->builder, "unknown encoding \"%.40s\": save it as UTF-8",
                           error->str1);
    else if (is_about_encoding(stream, error))
        refuse_encoding(stream);
    else if ((error->code == XML_ERR_UNDECLARED_ENTITY ||
              error->code == XML_WAR_UNDECLARED_ENTITY) &&
             error->str1)
        carom_builder_fail(stream->builder,
                           "Entity '%s' is unknown: write the character itself, or &amp; for an &",
                           carom_text_excerpt(error->str1, (char[CAROM_EXCERPT_SIZE]){0}));
    else if (explain_error(error))
        carom_builder_fail(stream->builder, "malformed XML: %s", explain_error(error));
    else
        carom_builder_fail(stream->builder, "malformed XML: %.*s", (int)strcspn(message, "\n"),
                           message);
}

/* A start tag is parsed whole before any handler is called, so these are checked as it is read. */
static void check_parser_size(Stream *stream)
{
#if LIBXML_VERSION < 21200
    /* It keeps five pointers for each attribute, in an array that doubles. */
    if (stream->parser->maxatts > 4 * 5 * MAX_ATTRIBUTES) {
        take_parser_line(stream);
        refuse_attributes(stream);
    }
#endif
#if LIBXML_VERSION >= 21400
    int count = xmlDictSize(xmlCtxtGetDict(stream->parser));
#else
    int count = xmlDictSize(stream->parser->dict);
#endif
    if (count > MAX_NAMES)
        carom_builder_fail(stream->builder,
                           "the file has more different names than the limit of %d", MAX_NAMES);
}

/* After an error libxml2 would read on in search of more, so the input ends there. */
static int read_more(void *data, char *bytes, int capacity)
{
    Stream *stream = data;
    if (stream->parser)
        check_parser_size(stream);
    ptrdiff_t left = stream->builder->failed ? 0 : stream->builder->source.end - stream->unread;
    int size = left < capacity ? (int)left : capacity;
    memcpy(bytes, stream->unread, (size_t)size);
    stream->unread += size;
    return size;
}

/* Entities can read other files or swell without bound, and attribute lists add values that the
 * elements do not show. */
static void refuse_declaration(Stream *stream, const char *what)
{
    take_parser_line(stream);
    carom_builder_fail(stream->builder, "%s declarations are not allowed: write the values out",
                       what);
    stop_if_failed(stream);
}

static void on_entity(void *data, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    Stream *stream = data;
    if (!stream->handlers->takes_entities || type != XML_INTERNAL_GENERAL_ENTITY || !content ||
        strpbrk((const char *)content, "&<")) {
        refuse_declaration(stream, "entity");
        return;
    }
    if (!stream->entities && (stream->entities = xmlNewDoc(NULL)))
        xmlCreateIntSubset(stream->entities, NULL, NULL, NULL);
    if (stream->entities && !xmlGetDocEntity(stream->entities, name))
        xmlAddDocEntity(stream->entities, name, type, NULL, NULL, content);
}

static xmlEntityPtr find_entity(void *data, const xmlChar *name)
{
    Stream *stream = data;
    xmlEntityPtr entity = xmlGetDocEntity(stream->entities, name);
    stream->entity_bytes += entity && stream->entities ? (size_t)entity->length : 0;
    if (stream->entity_bytes <= (size_t)MAX_ENTITY_MIB << 20)
        return entity;
    carom_builder_fail(stream->builder, "entities stand for more text than the limit of %d MiB",
                       MAX_ENTITY_MIB);
    return NULL;
}

static void on_unparsed_entity(void *data, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id, const xmlChar *notation)
{
    refuse_declaration(data, "entity");
}

static void on_attribute_list(void *data, const xmlChar *element, const xmlChar *name, int type,
                              int presence, const xmlChar *fallback, xmlEnumerationPtr choices)
{
    xmlFreeEnumeration(choices);
    if (fallback)
        refuse_declaration(data, "default attribute");
}

static int parse_document(Stream *stream)
{
#if LIBXML_VERSION < 21300
    /* The decoder's errors bypass the parser's handler, and would be printed. */
    xmlStructuredErrorFunc old_handler = xmlStructuredError;
    void *old_data = xmlStructuredErrorContext;
    xmlSetStructuredErrorFunc(stream, on_error);
    int result = xmlParseDocument(stream->parser);
    xmlSetStructuredErrorFunc(old_data, old_handler);
    return result;
#else
    return xmlParseDocument(stream->parser);
#endif
}

static void parse(CaromBuilder *builder, const CaromXmlHandlers *handlers, void *data,
                  bool counts_only)
{
    xmlSAXHandler sax = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .comment = on_comment,
        .getEntity = find_entity,
        .entityDecl = on_entity,
        .unparsedEntityDecl = on_unparsed_entity,
        .attributeDecl = on_attribute_list,
        .serror = on_error,
    };
    Stream stream = {
        .builder = builder, .handlers = handlers, .data = data, .counts_only = counts_only};
    stream.unread = carom_source_skip_space(builder->source.text, builder->source.end);
    stream.blank_lines = carom_source_count_line_ends(builder->source.text, stream.unread);
    stream.parser =
        xmlCreateIOParserCtxt(&sax, &stream, read_more, NULL, &stream, XML_CHAR_ENCODING_NONE);
    if (!stream.parser) {
        carom_builder_fail(builder, CAROM_OUT_OF_MEMORY);
        return;
    }
    /* NOENT can only decode plain text, as other entities are refused. HUGE allows long outlines.
     */
    xmlCtxtUseOptions(stream.parser, XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_HUGE);
    int result = parse_document(&stream);
    if (stream.undecodable)
        refuse_encoding(&stream);
    else if (result != 0)
        carom_builder_fail(builder, "malformed XML");
    /* libxml2 makes a document to hold an entity declaration, even when it builds no tree. */
    xmlFreeDoc(stream.parser->myDoc);
    xmlFreeParserCtxt(stream.parser);
    xmlFreeDoc(stream.entities);
    carom_buffer_clear(&stream.values);
}

static bool may_have_too_many_objects(const CaromSource *source)
{
    size_t tags = 0;
    for (const char *at = source->text; (at = memchr(at, '<', (size_t)(source->end - at))); at++)
        if (++tags > CAROM_MAX_OBJECTS)
            return true;
    return false;
}

void carom_xml_stream(CaromBuilder *builder, const CaromXmlHandlers *handlers, void *data)
{
    static pthread_once_t initialised = PTHREAD_ONCE_INIT;
    pthread_once(&initialised, xmlInitParser);
    if (may_have_too_many_objects(&builder->source))
        parse(builder, handlers, data, true);
    if (!builder->failed)
        parse(builder, handlers, data, false);
}

const char *carom_xml_get_attribute(const CaromXmlElement *element, const char *name)
{
    for (size_t i = 0; i < element->attribute_count; i++)
        if (carom_text_equal_names(element->attributes[i].name, name))
            return element->attributes[i].value;
    return NULL;
}
