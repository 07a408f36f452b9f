// A Document as one web page that needs no other file and runs no script.
#include "document.h"

#include <math.h>

enum {
    CHART_WIDTH = 360,
    CHART_HEIGHT = 190,
    PLOT_LEFT = 44,
    PLOT_TOP = 26,
    PLOT_WIDTH = CHART_WIDTH - PLOT_LEFT - 8,
    PLOT_HEIGHT = CHART_HEIGHT - PLOT_TOP - 34,
    MOST_GRID_LINES = 5,
    MOST_TICKS = 10,
    INLINE_BAR_WIDTH = 160,
};

static const char style[] =
    ":root{color-scheme:light dark;--ink:#222;--paper:#fff;--faint:#ddd;--mark:#2b7a78}"
    "@media(prefers-color-scheme:dark){:root{--ink:#ddd;--paper:#181a1b;--faint:#3a3d3f;"
    "--mark:#5fc2bf}}"
    "body{font:15px/1.5 sans-serif;color:var(--ink);background:var(--paper);max-width:50em;"
    "margin:2em auto;padding:0 1em}h1{font-size:1.5em}h2{font-size:1.15em;margin-top:2em}"
    ".figures{display:flex;flex-wrap:wrap;align-items:flex-start;gap:1em 1.5em}"
    "table{border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "td,th{padding:.1em .7em;text-align:right;border-bottom:1px solid var(--faint)}"
    ".words{text-align:left}.bar{border:0}"
    "svg{max-width:100%;font-size:11px;fill:currentColor}"
    "rect,circle{fill:var(--mark)}line{stroke:var(--faint)}"
    "polyline{fill:none;stroke:var(--mark);stroke-width:2}";

static void print_escaped(const char *text, FILE *stream)
{
    for (; *text; text++) {
        if (*text == '<' || *text == '>' || *text == '&' || *text == '"' || *text == '\'')
            fprintf(stream, "&#%d;", *text);
        else
            fputc(*text, stream);
    }
}

static void print_element(const char *tag, const char *attributes, const char *text, FILE *stream)
{
    fprintf(stream, "<%s%s>", tag, attributes);
    print_escaped(text, stream);
    fprintf(stream, "</%s>\n", tag);
}

// The least of 1, 2, 5, 10, 20 and so on that lets the grid hold the maximum.
static double grid_step(double maximum)
{
    const double least = fmax(1, maximum / MOST_GRID_LINES);
    const double power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

typedef struct {
    const Section *section;
    int column;
    double step;  // from one grid line to the next
    int lines;    // above zero
    double pitch; // from one row to the next
} Plot;

static double plot_x(const Plot *plot, int row)
{
    return PLOT_LEFT + (row + 0.5) * plot->pitch;
}

static double plot_y(const Plot *plot, double value)
{
    return PLOT_TOP + PLOT_HEIGHT * (1 - value / (plot->step * plot->lines));
}

static void print_axes(const Plot *plot, FILE *stream)
{
    const Section *section = plot->section;
    print_element("text", " x='4' y='13' font-weight='bold'",
                  section->columns[plot->column].heading, stream);
    for (int i = 0; i <= plot->lines; i++) {
        const double value = plot->step * i;
        const double y = plot_y(plot, value);
        fprintf(stream,
                "<line x1='%d' x2='%d' y1='%.1f' y2='%.1f'/>"
                "<text x='%d' y='%.1f' text-anchor='end'>%.0f</text>\n",
                PLOT_LEFT, PLOT_LEFT + PLOT_WIDTH, y, y, PLOT_LEFT - 5, y + 4, value);
    }
    for (int i = 0; i < section->row_count; i += (section->row_count - 1) / MOST_TICKS + 1)
        fprintf(stream, "<text x='%.1f' y='%d' text-anchor='middle'>%.0f</text>\n", plot_x(plot, i),
                PLOT_TOP + PLOT_HEIGHT + 14, section->rows[i].cells[0].number);
    print_element("text", " x='55%' y='98%' text-anchor='middle'", section->columns[0].heading,
                  stream);
}

static void print_chart(const Section *section, int column, FILE *stream)
{
    const double maximum = fmax(1, column_maximum(section, column));
    const double step = grid_step(maximum);
    const Plot plot = {section, column, step, (int)ceil(maximum / step),
                       (double)PLOT_WIDTH / section->row_count};
    const bool bars = section->columns[column].chart == CHART_BARS;
    fprintf(stream, "<svg role='img' width='%d' viewBox='0 0 %d %d'>\n", CHART_WIDTH, CHART_WIDTH,
            CHART_HEIGHT);
    print_element("title", "", section->columns[column].heading, stream);
    print_axes(&plot, stream);
    fputs(bars ? "" : "<polyline points='", stream);
    for (int i = 0; i < section->row_count; i++) {
        const double y = plot_y(&plot, section->rows[i].cells[column].number);
        if (bars)
            fprintf(stream, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f'/>\n",
                    plot_x(&plot, i) - 0.4 * plot.pitch, y, 0.8 * plot.pitch, plot_y(&plot, 0) - y);
        else
            fprintf(stream, "%.1f,%.1f ", plot_x(&plot, i), y);
    }
    fputs(bars ? "</svg>\n" : "'/></svg>\n", stream);
}

// With no row, the headings. Rows that are named by words carry their own bars.
static void print_row(const Section *section, const Row *row, FILE *stream)
{
    fputs("<tr>", stream);
    for (int i = 0; i < section->column_count; i++) {
        const Column *column = &section->columns[i];
        Figure figure;
        print_element(row ? "td" : "th", column->words ? " class='words'" : "",
                      row ? datum_text(column, row->cells[i], &figure) : column->heading, stream);
    }
    for (int i = 0; row && section->columns[0].words && i < section->column_count; i++)
        if (section->columns[i].chart == CHART_BARS && row->cells[i].number > 0)
            fprintf(stream,
                    "<td class='bar'><svg width='%d' height='12'><rect width='%.1f' "
                    "height='12'/></svg></td>",
                    INLINE_BAR_WIDTH,
                    INLINE_BAR_WIDTH * row->cells[i].number / column_maximum(section, i));
    fputs("</tr>\n", stream);
}

static void print_section(const Section *section, FILE *stream)
{
    if (section->heading)
        print_element("h2", "", section->heading, stream);
    for (int i = 0; i < section->paragraph_count; i++)
        print_element("p", "", section->paragraphs[i], stream);
    if (section->row_count == 0)
        return;
    fputs("<div class='figures'>\n", stream);
    for (int i = 1; !section->columns[0].words && i < section->column_count; i++)
        if (section->columns[i].chart != CHART_NONE)
            print_chart(section, i, stream);
    fputs("<table>\n", stream);
    for (int i = -1; i < section->row_count; i++)
        print_row(section, i < 0 ? NULL : &section->rows[i], stream);
    fputs("</table>\n</div>\n", stream);
}

void document_print_html(const Document *document, FILE *stream)
{
    fputs("<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
          "<meta name='viewport' content='width=device-width, initial-scale=1'>\n",
          stream);
    print_element("title", "", document->title, stream);
    fprintf(stream, "<style>%s</style>\n</head>\n<body>\n", style);
    print_element("h1", "", document->title, stream);
    for (int i = 0; i < document->section_count; i++)
        print_section(&document->sections[i], stream);
    fputs("</body>\n</html>\n", stream);
}
