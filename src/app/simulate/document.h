// A report as paragraphs and tables, apart from whether it is shown as text or as a web page.
#pragma once

#include "tsubomori/base/memory.h"

#include <stdbool.h>
#include <stdio.h>

enum { MAX_COLUMNS = 8 };

typedef enum { CHART_NONE, CHART_BARS, CHART_LINE } ChartKind;

typedef struct {
    const char *heading;
    int decimals;
    const char *unit; // may be NULL
    ChartKind chart;  // text draws only bars
    bool words;       // aligned to the left, and cut where too long
} Column;

// Either words or a number.
typedef struct {
    const char *words;
    double number;
} Datum;

typedef struct {
    Datum cells[MAX_COLUMNS];
} Row;

// Any part may be missing.
typedef struct {
    const char *heading;
    const char **paragraphs;
    int paragraph_count;
    const Column *columns; // the first names the row
    int column_count;
    Row *rows;
    int row_count;
} Section;

// A zeroed Document is ready to use. Free its arena afterwards.
typedef struct {
    Arena arena;
    const char *title;
    Section *sections;
    int section_count;
} Document;

// The three below add to the latest section.
void document_section(Document *document, const char *heading);
void document_paragraph(Document *document, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void document_table(Document *document, const Column *columns, int count);
void document_row(Document *document, Row row);

// Words from a file, copied and made safe to print.
Datum document_words(Document *document, const char *words);

typedef struct {
    char bytes[64];
} Figure;

// The words, or the number as its column wants it, written into `figure`.
const char *datum_text(const Column *column, Datum datum, Figure *figure);

double column_maximum(const Section *section, int column);

void document_print_text(const Document *document, FILE *stream);
void document_print_html(const Document *document, FILE *stream);
