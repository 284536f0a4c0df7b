/* Expat counts some of a file's lines and Gambol the others, and each element gets its own. */
#include "support.h"

#include "formats/xml_file.h"

#include <stdlib.h>
#include <string.h>

/* In UTF-16 this character has a byte like that of LF. */
enum { WIDE_CHARACTER = 0x4e0a };

typedef struct {
    FILE *file;
    Dice dice;
    const char *line_end;
    bool is_wide;
    int line, element_count;
} Writer;

static void put_character(const Writer *writer, int character)
{
    fputc(character & 0xff, writer->file);
    if (writer->is_wide)
        fputc(character >> 8, writer->file);
}

static void put(Writer *writer, const char *text)
{
    for (; *text; text++) {
        writer->line += *text == '\n';
        if (*text != '\n')
            put_character(writer, *text == '~' && writer->is_wide ? WIDE_CHARACTER : *text);
        for (const char *end = writer->line_end; *text == '\n' && *end; end++)
            put_character(writer, *end);
    }
}

static void put_element(Writer *writer, int rarity_of_cells)
{
    static const char *const rests[] = {"/>\n",
                                        "/>",
                                        "\n a='~\n'/>\n\n",
                                        ">&#10;~</e>",
                                        "><!--\n<e>\n--></e>",
                                        "><![CDATA[\n]]></e>\n"};
    char start[32];
    snprintf(start, sizeof start, "<e line='%d'", writer->line);
    put(writer, start);
    put(writer, rests[dice_roll(&writer->dice, COUNT_OF(rests))]);
    writer->element_count++;
    if (dice_roll(&writer->dice, rarity_of_cells) == 0)
        for (int rows = dice_roll(&writer->dice, 9000); rows > 0; rows--)
            put(writer, "0,1,2,3,4,\n");
}

static bool check_line(void *context, XmlElement *element, Error *error)
{
    ++*(int *)context;
    int line;
    return text_to_int(xml_attribute(element, "line"), 1, INT32_MAX, &line, error) &&
           (line == element->line || FAIL(error, "should be line %d", line));
}

static void check_file(Writer writer, int count, int rarity_of_cells)
{
    const char *path = scratch_path("lines.xml");
    assert_non_null(writer.file = fopen(path, "wb"));
    if (writer.is_wide)
        put_character(&writer, 0xfeff);
    writer.line = writer.element_count = 1;
    put(&writer, "<e line='1'>");
    while (writer.element_count < count)
        put_element(&writer, rarity_of_cells);
    put(&writer, "</e>\n");
    fclose(writer.file);
    int seen = 0;
    Error error;
    assert_done(
        xml_file_read(path, &(Allowance){}, (XmlVisitor){&seen, check_line, nullptr}, &error),
        error);
    assert_int_equal(seen, writer.element_count);
}

static void lines_are_right_however_a_file_is_saved(void **)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    for (int round = 0; round < 24; round++)
        check_file((Writer){.dice = {(uint64_t)round},
                            .line_end = line_ends[round % 3],
                            .is_wide = round % 4 == 0},
                   2000, 300);
}

static void lines_are_right_through_megabytes_of_tags(void **)
{
    check_file((Writer){.dice = {1}, .line_end = "\r\n"}, 160000, INT32_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_right_however_a_file_is_saved),
        cmocka_unit_test(lines_are_right_through_megabytes_of_tags),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
