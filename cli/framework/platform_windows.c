#include "framework/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

#include <bcrypt.h>

void cli_platform_start(void) {
    for (int file = 0; file <= 2; file++)
        _setmode(file, _O_BINARY);
    DWORD mode;
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    if (GetConsoleMode(console, &mode)) {
        SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        SetConsoleOutputCP(CP_UTF8);
    }
}

double cli_now(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}

int cli_cores(void) {
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
}

int cli_fit_threads(int wanted) {
    return wanted;
}

int cli_open(const char *path, int flags) {
    return _open(path, flags | _O_BINARY, _S_IREAD | _S_IWRITE);
}

bool cli_can_read(int file, int milliseconds) {
    HANDLE handle = (HANDLE)_get_osfhandle(file);
    if (GetFileType(handle) != FILE_TYPE_PIPE)
        return !_isatty(file);
    DWORD waiting = 0;
    if (PeekNamedPipe(handle, NULL, 0, NULL, &waiting, NULL) && !waiting)
        Sleep((DWORD)milliseconds);
    return !PeekNamedPipe(handle, NULL, 0, NULL, &waiting, NULL) || waiting;
}

void cli_widen_pipe(int file) {
    (void)file;
}

bool cli_is_stream(const char *path) {
    struct stat info;
    return _stricmp(path, "NUL") == 0 || (stat(path, &info) == 0 && !S_ISREG(info.st_mode));
}

bool cli_is_standard_output(const char *path) {
    return _stricmp(path, "CON") == 0;
}

char *cli_real_path(const char *path) {
    return _strdup(path);
}

bool cli_replace(const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

/* Windows refuses to rename a file that another process has open, which is guard enough. */
bool cli_claim(int file) {
    (void)file;
    return true;
}

bool cli_random_seed(uint64_t *seed) {
    errno = EIO;
    return BCryptGenRandom(NULL, (PUCHAR)seed, sizeof *seed, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}

/* The one sibling, sudoku-print, is not built for Windows. */
void cli_run_sibling(const char *name, char **arguments) {
    (void)name;
    (void)arguments;
    errno = ENOENT;
}
