/* Any bytes give either a config whose paths are anchored, or an error that names the line. */
#include <sudoku/plugin.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds) {
    if (!holds)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    sudoku_config *config;
    sudoku_error error;
    if (sudoku_config_parse((const char *)data, size, "/etc/s.ini", &config, &error) != SUDOKU_OK) {
        require(!config && strncmp(error.message, "/etc/s.ini:", 11) == 0);
        return 0;
    }
    require(!config->file || config->file[0] == '/');
    require(!config->provider || config->provider[0] == '/' || !strpbrk(config->provider, "./"));
    for (size_t i = 0; i < config->setting_count; i++)
        require(strlen(config->settings[i].name) + strlen(config->settings[i].value) < size);
    sudoku_config_free(config);
    return 0;
}
