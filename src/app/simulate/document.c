#include "document.h"

#include "tsubomori/base/text.h"

#include <math.h>
#include <stdarg.h>

static Section *latest(Document *document)
{
    return &document->sections[document->section_count - 1];
}

void document_section(Document *document, const char *heading)
{
    ARENA_APPEND(&document->arena, document->sections, document->section_count)->heading = heading;
}

void document_paragraph(Document *document, const char *format, ...)
{
    char paragraph[TEXT_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(paragraph, sizeof paragraph, format, arguments);
    va_end(arguments);
    Section *section = latest(document);
    const char *kept = document_words(document, paragraph).words;
    *ARENA_APPEND(&document->arena, section->paragraphs, section->paragraph_count) = kept;
}

void document_table(Document *document, const Column *columns, int count)
{
    latest(document)->columns = columns;
    latest(document)->column_count = count;
}

void document_row(Document *document, Row row)
{
    Section *section = latest(document);
    *ARENA_APPEND(&document->arena, section->rows, section->row_count) = row;
}

Datum document_words(Document *document, const char *words)
{
    const Text safe = text_printable(words);
    return (Datum){arena_copy(&document->arena, safe.bytes)};
}

const char *datum_text(const Column *column, Datum datum, Figure *figure)
{
    if (datum.words)
        return datum.words;
    snprintf(figure->bytes, sizeof figure->bytes, "%.*f%s", column->decimals, datum.number,
             column->unit ? column->unit : "");
    return figure->bytes;
}

double column_maximum(const Section *section, int column)
{
    double maximum = 0;
    for (int i = 0; i < section->row_count; i++)
        maximum = fmax(maximum, section->rows[i].cells[column].number);
    return maximum;
}
