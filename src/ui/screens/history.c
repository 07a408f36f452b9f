#include "screens.h"

static void paint(const Ui *ui, const void *owner, Pen *pen)
{
    (void)owner;
    log_write(&ui->session->log, pen, log_oldest(&ui->session->log), false);
}

void open_history(Ui *ui)
{
    static const PageSpec spec = {LABEL_HISTORY_TITLE, paint, .starts_at_end = true};
    open_page(ui, &spec);
}
