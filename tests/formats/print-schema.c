/* Prints data/schema/carom-scene.xsd from the property tables. A test compares the two. */
#include "scene/customs.h"
#include "scene/io/builder.h"
#include "scene/io/xml-escape.h"

static void print_bound(const char *name, double bound)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    printf("          <xs:%s value=\"%s\"/>\n", name, carom_number_format(bound, text));
}

static void print_restriction(const CaromProperty *property)
{
    bool is_number = property->type == CAROM_PROPERTY_NUMBER;
    const char *base = carom_property_is_scalar(property) ? "token" : "string";
    if (is_number || property->type == CAROM_PROPERTY_INTEGER)
        base = is_number ? "double" : "integer";
    else if (property->type == CAROM_PROPERTY_BOOL)
        base = "boolean";
    printf("        <xs:restriction base=\"xs:%s\">\n", base);
    if (property->type == CAROM_PROPERTY_POINTS)
        puts("          <xs:pattern value=\"[\\-+0-9.eE,\\s]+\"/>");
    if (property->type == CAROM_PROPERTY_BULGES)
        puts("          <xs:pattern value=\"[\\-+0-9.eE,\\s]*\"/>");
    if (is_number) {
        print_bound(property->above_min ? "minExclusive" : "minInclusive", property->min);
        print_bound("maxInclusive", property->max);
    }
    if (property->type == CAROM_PROPERTY_LAYERS)
        puts("          <xs:pattern value=\"all|([12][0-9]?|3[0-2]?|[4-9])( "
             "([12][0-9]?|3[0-2]?|[4-9]))*\"/>");
    if (property->type == CAROM_PROPERTY_COLOR)
        puts("          <xs:pattern value=\"#([0-9a-fA-F]{3}){1,2}\"/>");
    for (const char *const *choice = property->choices; choice && *choice; choice++)
        printf("          <xs:enumeration value=\"%s\"/>\n", *choice);
    puts("        </xs:restriction>");
}

/* Kinds may have different rows under one key, so a type is named after the first that has it. */
static const char *get_owner(const CaromProperty *row)
{
    for (size_t i = 0; i < carom_kind_count; i++)
        if (carom_kind_find_property(carom_kinds[i], row->key) == row)
            return carom_kinds[i]->name;
    return "world";
}

static void print_type(const CaromProperty *row)
{
    printf("  <xs:simpleType name=\"%s-%s\">\n", get_owner(row), row->key);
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

static void print_attribute(const CaromProperty *row, bool is_required)
{
    printf("    <xs:attribute name=\"%s\" type=\"%s-%s\"%s/>\n", row->key, get_owner(row), row->key,
           is_required ? " use=\"required\"" : "");
}

static void print_kind(const CaromKindClass *kind)
{
    printf("  <xs:complexType name=\"%s\">\n"
           "    <xs:sequence>\n"
           "      <xs:element name=\"property\" type=\"property\" minOccurs=\"0\" "
           "maxOccurs=\"unbounded\"/>\n"
           "    </xs:sequence>\n",
           kind->name);
    for (size_t i = 0; i < kind->property_count; i++)
        print_attribute(kind->properties[i].row,
                        kind->properties[i].row->required && !kind->properties[i].applies);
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
    for (size_t i = 0; i < carom_kind_count; i++)
        printf("        <xs:element name=\"%s\" type=\"%s\"/>\n", carom_kinds[i]->name,
               carom_kinds[i]->name);
    printf("      </xs:choice>\n"
           "      <xs:attribute name=\"version\">\n"
           "        <xs:simpleType>\n"
           "          <xs:restriction base=\"xs:decimal\"><xs:minInclusive value=\"1\"/>"
           "<xs:maxInclusive value=\"%d\"/></xs:restriction>\n"
           "        </xs:simpleType>\n"
           "      </xs:attribute>\n"
           "      <xs:attribute name=\"name\" type=\"xs:string\"/>\n"
           "    </xs:complexType>\n"
           "    <xs:unique name=\"ids\"><xs:selector xpath=\"*\"/><xs:field xpath=\"@id\"/>"
           "</xs:unique>\n"
           "  </xs:element>\n",
           CAROM_NEWEST_VERSION);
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
         "    <xs:attribute name=\"type\">\n"
         "      <xs:simpleType>");
    print_restriction(
        &(CaromProperty){.type = CAROM_PROPERTY_CHOICE, .choices = carom_custom_type_names});
    puts("      </xs:simpleType>\n"
         "    </xs:attribute>\n"
         "  </xs:complexType>\n"
         "  <xs:complexType name=\"world\">");
    for (size_t i = 0; i < carom_world_properties.count; i++)
        print_attribute(&carom_world_properties.rows[i], false);
    puts("  </xs:complexType>");
    for (size_t i = 0; i < carom_kind_count; i++)
        print_kind(carom_kinds[i]);
    for (size_t i = 0; i < carom_world_properties.count; i++)
        print_type(&carom_world_properties.rows[i]);
    const CaromProperty *rows[CAROM_MAX_OBJECT_ROWS];
    for (size_t i = 0, count = carom_kinds_list_properties(rows); i < count; i++)
        print_type(rows[i]);
    puts("</xs:schema>");
    return 0;
}
