// A Document in 80 columns.
#include "document.h"

#include "tsubomori/base/numbers.h"
#include "tsubomori/base/text.h"

#include <math.h>
#include <string.h>

enum { PAGE_WIDTH = 79, GUTTER = 2, WIDEST_CELL = 24, LONGEST_BAR = 40 };

// Appends as much as fits in `width` columns, and gives the rest.
static const char *append_cut(Text *line, const char *string, int width)
{
    for (const char *next = string; *string; string = next) {
        const wchar_t character = string_next(&next);
        width -= char_width(character);
        if (width < 0)
            break;
        text_append_char(line, character);
    }
    return string;
}

static void print_wrapped(const char *paragraph, FILE *stream)
{
    while (*paragraph) {
        Text line = text_of("");
        const char *rest = append_cut(&line, paragraph, PAGE_WIDTH);
        const char *space = *rest ? memrchr(paragraph, ' ', (size_t)(rest - paragraph) + 1) : NULL;
        fprintf(stream, "%.*s\n", (int)((space ? space : rest) - paragraph), paragraph);
        paragraph = space ? space + 1 : rest;
    }
}

static int column_width(const Section *section, int index)
{
    const Column *column = &section->columns[index];
    int width = string_width(column->heading);
    for (int i = 0; i < section->row_count; i++) {
        Figure figure;
        width = max_int(width,
                        string_width(datum_text(column, section->rows[i].cells[index], &figure)));
    }
    return min_int(width, WIDEST_CELL);
}

// With no row, the headings.
static Text line_of(const Section *section, const int *widths, const Row *row)
{
    Text line = text_of("");
    for (int i = 0; i < section->column_count; i++) {
        const Column *column = &section->columns[i];
        Figure figure;
        Text cell = text_of("");
        append_cut(&cell, row ? datum_text(column, row->cells[i], &figure) : column->heading,
                   widths[i]);
        const int padding = widths[i] - string_width(cell.bytes);
        text_appendf(&line, "%*s%s%*s", GUTTER + (column->words ? 0 : padding), "", cell.bytes,
                     column->words ? padding : 0, "");
    }
    return line;
}

static void append_bar(Text *line, const Section *section, const Row *row)
{
    const int room = min_int(LONGEST_BAR, PAGE_WIDTH - GUTTER - string_width(line->bytes));
    for (int i = 0; i < section->column_count; i++) {
        if (section->columns[i].chart != CHART_BARS || row->cells[i].number <= 0)
            continue;
        text_appendf(line, "%*s", GUTTER, "");
        for (int left = (int)ceil(row->cells[i].number / column_maximum(section, i) * room);
             left > 0; left--)
            text_append(line, "#");
        return;
    }
}

static void print_table(const Section *section, FILE *stream)
{
    int widths[MAX_COLUMNS] = {0};
    for (int i = 0; i < section->column_count; i++)
        widths[i] = column_width(section, i);
    for (int i = -1; i < section->row_count; i++) {
        Text line = line_of(section, widths, i < 0 ? NULL : &section->rows[i]);
        if (i >= 0)
            append_bar(&line, section, &section->rows[i]);
        while (line.length > 0 && line.bytes[line.length - 1] == ' ')
            line.length--;
        fprintf(stream, "%.*s\n", line.length, line.bytes);
    }
}

void document_print_text(const Document *document, FILE *stream)
{
    print_wrapped(document->title, stream);
    for (int i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];
        fputc('\n', stream);
        if (section->heading)
            print_wrapped(section->heading, stream);
        for (int j = 0; j < section->paragraph_count; j++)
            print_wrapped(section->paragraphs[j], stream);
        if (section->row_count > 0)
            print_table(section, stream);
    }
}
