/* The state that all calls share, and how each ends. */
#include <stdarg.h>
#include <stdio.h>

#include "module.h"

static bool cancel(void *context) {
    (void)context;
    return web_expired();
}

sudoku_text web_out, web_scratch;
sudoku_error web_error;
const sudoku_budget web_budget = {.cancel = cancel};

sudoku_status web_solver(sudoku_solver **solver) {
    static sudoku_solver *kept;
    sudoku_status status = kept ? SUDOKU_OK : sudoku_solver_create(NULL, &kept, &web_error);
    *solver = kept;
    return status;
}

const char *web_answer(sudoku_status status) {
    static sudoku_text answer;
    if (status != SUDOKU_OK) {
        sudoku_text_clear(&web_out);
        web_open(NULL, '{');
        web_open("error", '{');
        web_number("status", status);
        web_string("message", web_error.message);
        sudoku_text_add(&web_out, "}}");
    }
    sudoku_text_free(&answer);
    sudoku_text_clear(&web_scratch);
    answer = web_out;
    web_out = (sudoku_text){0};
    if (answer.failed)
        return "{\"error\":{\"status\":2,\"message\":\"out of memory\"}}";
    return answer.length ? answer.data : "null";
}

const char *web_refuse(sudoku_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(web_error.message, sizeof web_error.message, format, arguments);
    va_end(arguments);
    return web_answer(status);
}
