/* Choosing a provider at run time: shared objects, and the INI file that names one. This is part of
 * the host layer, and not in the WebAssembly build. */
#ifndef SUDOKU_PLUGIN_H
#define SUDOKU_PLUGIN_H

#include <sudoku/provider.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sudoku_plugin sudoku_plugin;

/* Loads a shared object, which runs its code, and checks its interface. `path` names a file; the
 * system's library folders are not searched. */
SUDOKU_API sudoku_status sudoku_plugin_load(const char *path, sudoku_plugin **plugin,
                                            sudoku_error *error);

/* Free every provider that was opened on the plug-in first. */
SUDOKU_API void sudoku_plugin_free(sudoku_plugin *plugin);
SUDOKU_API const sudoku_provider_interface *sudoku_plugin_interface(const sudoku_plugin *plugin);

/* The `version` key of the files that this release reads. */
#define SUDOKU_CONFIG_VERSION 1

/* What an INI file says; docs/providers.md describes it. Relative paths in the file have been
 * joined to its folder. Only the library makes one; later releases may add members. */
typedef struct sudoku_config {
    const char *provider;           /* a built-in's name or a plug-in's path; or NULL */
    const char *file;               /* the puzzles that the provider deals from; or NULL */
    const sudoku_setting *settings; /* the provider's own */
    size_t setting_count;
} sudoku_config;

/* Appends the path of the user's own file, which need not exist. False if there is no config
 * folder. It never depends on the working folder. */
SUDOKU_API bool sudoku_config_default_path(sudoku_text *path);

SUDOKU_API sudoku_status sudoku_config_read(const char *path, sudoku_config **config,
                                            sudoku_error *error);

/* The same for bytes in memory, as if they were the file at `path`. */
SUDOKU_API sudoku_status sudoku_config_parse(const char *bytes, size_t length, const char *path,
                                             sudoku_config **config, sudoku_error *error);
SUDOKU_API void sudoku_config_free(sudoku_config *config);

#ifdef __cplusplus
}
#endif
#endif
