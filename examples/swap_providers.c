/* One game object takes its puzzles from one provider after another: the built-in generator, then
 * each plug-in named on the command line.
 *
 *     cc swap_providers.c $(pkg-config --cflags --libs sudoku) -o swap_providers
 *     ./swap_providers ./starter.so ./random.so ./eights.so ./ones.so */
#include <sudoku/game.h>
#include <sudoku/plugin.h>

#include <stdio.h>

enum {
    SIDE = 9
};

/* This knows nothing of where the puzzle comes from. */
static sudoku_status show_new_game(sudoku_game *game, sudoku_error *error) {
    sudoku_status status = sudoku_game_new(game, SIDE, error);
    for (int cell = 0; cell < SIDE * SIDE && status == SUDOKU_OK; cell++) {
        int value = 0;
        status = sudoku_game_value(game, cell / SIDE, cell % SIDE, &value, error);
        printf("%c%c", value ? '0' + value : '.', cell % SIDE < SIDE - 1 ? ' ' : '\n');
    }
    return status;
}

static bool play(sudoku_game *game, const sudoku_provider_interface *source, bool unchecked) {
    sudoku_provider_options options = {.size = sizeof options, .seed = 1, .unchecked = unchecked};
    sudoku_provider *provider;
    sudoku_error error;
    printf("\n%s%s:\n", source->name, unchecked ? ", unchecked" : "");
    sudoku_status status = sudoku_provider_open(source, &options, &provider, &error);
    if (status == SUDOKU_OK) {
        sudoku_game_set_provider(game, provider);
        status = show_new_game(game, &error);
        sudoku_game_set_provider(game, NULL);
        sudoku_provider_free(provider);
    }
    if (status != SUDOKU_OK)
        printf("refused: %s\n", error.message);
    return status == SUDOKU_OK;
}

int main(int argc, char **argv) {
    sudoku_game *game;
    sudoku_error error;
    if (sudoku_game_create(&game, &error) != SUDOKU_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    if (show_new_game(game, &error) != SUDOKU_OK)
        printf("before any provider: %s\n", error.message);

    bool fine = play(game, sudoku_provider_find("generator"), false);
    for (int i = 1; i < argc && fine; i++) {
        sudoku_plugin *plugin;
        fine = sudoku_plugin_load(argv[i], &plugin, &error) == SUDOKU_OK;
        if (!fine)
            fprintf(stderr, "%s\n", error.message);
        else if (!play(game, sudoku_plugin_interface(plugin), false))
            fine = play(game, sudoku_plugin_interface(plugin), true);
        sudoku_plugin_free(plugin);
    }
    sudoku_game_free(game);
    return fine ? 0 : 1;
}
