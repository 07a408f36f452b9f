#include "tsubomori/app/environment.h"

#include "tsubomori/base/memory.h"
#include "tsubomori/base/numbers.h"

#include <langinfo.h>
#include <libgen.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

// By the order in which POSIX ranks the variables.
static const char *locale_name(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return "";
}

// A locale that is not installed, as over ssh, still says by its name what the terminal shows.
static bool locale_is_utf8(void)
{
    const locale_t locale = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
    const char *name = locale ? nl_langinfo_l(CODESET, locale) : locale_name("LC_CTYPE");
    const bool utf8 = strcasestr(name, "UTF-8") || strcasestr(name, "utf8");
    if (locale)
        freelocale(locale);
    return utf8;
}

// LANGUAGE comes first, as it does for gettext.
static Text preferred_languages(void)
{
    const char *preferred = getenv("LANGUAGE");
    Text names = text_of(preferred ? preferred : "");
    text_appendf(&names, ":%s", locale_name("LC_MESSAGES"));
    return names;
}

// Beside the executable in a build folder, which links to the checkout's; or where it is installed.
static void find_installed_data(char found[PATH_MAX])
{
    Arena arena = {0};
    char executable[PATH_MAX] = ".";
    const char *folder = realpath("/proc/self/exe", executable) ? dirname(executable) : ".";
    if (!realpath(arena_printf(&arena, "%s/tsubomori-data", folder), found))
        string_copy(
            found, PATH_MAX,
            arena_printf(&arena, "%s/share/tsubomori", dirname(arena_copy(&arena, folder))));
    arena_free(&arena);
}

Environment environment_read(void)
{
    Environment environment = {locale_is_utf8(), preferred_languages()};
    find_installed_data(environment.installed_folder);
    return environment;
}
