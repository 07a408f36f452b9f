#include "tsubomori/app/latest_run.h"

const char *find_latest_run(Setup *setup)
{
    if (!setup->save_folder) {
        report_no_home("saved runs", "XDG_DATA_HOME");
        return NULL;
    }
    const SavedRuns runs = saved_runs_list(&setup->saves, NULL, &setup->arena);
    if (runs.count == 0)
        failure("there is no saved run in %s; start one with --new", setup->save_folder);
    return runs.count > 0 ? runs.at[0].id : NULL;
}
