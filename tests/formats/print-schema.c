/* Prints data/schema/carom-scene.xsd from the property tables. A test compares the two. */
#include "scene/builder.h"
#include "scene/xml-escape.h"

static void print_bound(const char *name, double bound)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    printf("          <xs:%s value=\"%s\"/>\n", name, carom_number_format(bound, text));
}

static void print_restriction(const CaromProperty *property)
{
    bool is_number = property->type == CAROM_PROPERTY_NUMBER;
    printf("        <xs:restriction base=\"xs:%s\">\n",
           is_number ? "double" : (property->type == CAROM_PROPERTY_BOOL ? "boolean" : "token"));
    if (is_number) {
        print_bound(property->above_min ? "minExclusive" : "minInclusive", property->min);
        print_bound("maxInclusive", property->max);
    }
    if (property->type == CAROM_PROPERTY_COLOR)
        puts("          <xs:pattern value=\"#([0-9a-fA-F]{3}){1,2}\"/>");
    for (const char *const *choice = property->choices; choice && *choice; choice++)
        printf("          <xs:enumeration value=\"%s\"/>\n", *choice);
    puts("        </xs:restriction>");
}

static void print_types(const CaromPropertyTable *table, const char *owner)
{
    for (const CaromProperty *row = table->rows; row < table->rows + table->count; row++) {
        printf("  <xs:simpleType name=\"%s-%s\">\n", owner, row->key);
        fputs("    <xs:annotation><xs:documentation>", stdout);
        carom_xml_write_text(stdout, row->help);
        if (row->unit)
            printf(" (%s)", row->unit);
        puts("</xs:documentation></xs:annotation>\n    <xs:union>\n      <xs:simpleType>");
        print_restriction(row);
        puts("      </xs:simpleType>");
        if (row->unset)
            printf("      <xs:simpleType>\n"
                   "        <xs:restriction base=\"xs:token\"><xs:enumeration value=\"%s\"/>"
                   "</xs:restriction>\n      </xs:simpleType>\n",
                   row->unset);
        puts("    </xs:union>\n  </xs:simpleType>");
    }
}

static void print_attribute(const char *owner, const char *key, bool is_required)
{
    printf("    <xs:attribute name=\"%s\" type=\"%s-%s\"%s/>\n", key, owner, key,
           is_required ? " use=\"required\"" : "");
}

static void print_kind(CaromKind kind)
{
    printf("  <xs:complexType name=\"%s\">\n"
           "    <xs:sequence>\n"
           "      <xs:element name=\"property\" type=\"property\" minOccurs=\"0\" "
           "maxOccurs=\"unbounded\"/>\n"
           "    </xs:sequence>\n"
           "    <xs:attribute name=\"id\" type=\"xs:string\"/>\n",
           carom_kind_get_name(kind));
    if (carom_kind_is_outline(kind))
        print_attribute("object", "points", true);
    for (size_t i = 0; i < carom_object_properties.count; i++) {
        const CaromProperty *row = &carom_object_properties.rows[i];
        if (row->kinds & CAROM_KIND_BIT(kind))
            print_attribute("object", row->key, row->required & CAROM_KIND_BIT(kind));
    }
    puts("  </xs:complexType>");
}

static void print_scene(void)
{
    puts("  <xs:element name=\"scene\">\n"
         "    <xs:complexType>\n"
         "      <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n"
         "        <xs:element name=\"description\" type=\"xs:string\"/>\n"
         "        <xs:element name=\"property\" type=\"property\"/>\n"
         "        <xs:element name=\"world\" type=\"world\"/>");
    for (CaromKind kind = 0; kind < CAROM_KIND_COUNT; kind++)
        printf("        <xs:element name=\"%s\" type=\"%s\"/>\n", carom_kind_get_name(kind),
               carom_kind_get_name(kind));
    printf("      </xs:choice>\n"
           "      <xs:attribute name=\"version\" type=\"xs:decimal\" fixed=\"%d\"/>\n"
           "      <xs:attribute name=\"name\" type=\"xs:string\"/>\n"
           "    </xs:complexType>\n"
           "    <xs:unique name=\"ids\"><xs:selector xpath=\"*\"/><xs:field xpath=\"@id\"/>"
           "</xs:unique>\n"
           "  </xs:element>\n",
           CAROM_FORMAT_VERSION);
}

int main(void)
{
    puts("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
         "<!-- Carom's scene file. Printed by tests/formats/print-schema.c; do not edit. -->\n"
         "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">");
    print_scene();
    puts("  <xs:complexType name=\"property\">\n"
         "    <xs:attribute name=\"name\" type=\"xs:string\" use=\"required\"/>\n"
         "    <xs:attribute name=\"value\" type=\"xs:string\"/>\n"
         "  </xs:complexType>\n"
         "  <xs:complexType name=\"world\">");
    for (size_t i = 0; i < carom_world_properties.count; i++)
        print_attribute("world", carom_world_properties.rows[i].key, false);
    puts("  </xs:complexType>");
    for (CaromKind kind = 0; kind < CAROM_KIND_COUNT; kind++)
        print_kind(kind);
    puts("  <xs:simpleType name=\"object-points\">\n"
         "    <xs:restriction base=\"xs:string\"><xs:pattern value=\"[\\-+0-9.eE,\\s]+\"/>"
         "</xs:restriction>\n"
         "  </xs:simpleType>");
    print_types(&carom_world_properties, "world");
    print_types(&carom_object_properties, "object");
    puts("</xs:schema>");
    return 0;
}
