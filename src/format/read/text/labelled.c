/* A grid labelled `Puzzle` is held back, in case the next is labelled `Solution`. */
#include "format/read/labels.h"
#include "format/read/text/parts.h"

static bool fills_in(const sdk_parsed *full, const sdk_parsed *puzzle) {
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++)
        if (puzzle->givens[cell] && puzzle->givens[cell] != full->givens[cell])
            return false;
    return true;
}

/* A full grid under `Solution:` is no second puzzle. Under `Solution 3` it may be any puzzle's, so
 * it must fit. */
static bool take_solution(sdk_text_reader *self, sdk_span label) {
    sdk_output *output = self->output;
    sdk_parsed *parsed = &output->parsed, *held = &self->held;
    sdk_span word = sdk_take_word(&label, " ");
    if (!sdk_is_solution_label(word) || sdk_equals(word, "solutions") || !sdk_is_full(parsed))
        return false;
    bool fits = self->holding && !self->second_line && !*held->problem &&
                held->geometry->side == parsed->geometry->side;
    bool awaited = self->holding || (output->so_far.any_record && !output->so_far.answered &&
                                     !output->so_far.paired);
    if (!awaited || (label.length && !(fits && fills_in(parsed, held))))
        return false;
    if (fits) {
        memcpy(held->solution, parsed->givens, sizeof held->solution);
        held->has_solution = true;
    }
    sdk_release(self);
    output->title.length = 0;
    sdk_restart(output);
    return true;
}

const char *sdk_list_label(sdk_span text) {
    sdk_span name = text;
    for (sdk_span word; (word = sdk_take_word(&text, " \t,;:=\"'()")).length;)
        name = sdk_is_one_of(word, "array np.array new int") ? name : word;
    return sdk_is_solution_label(name)                     ? "solution"
           : sdk_puzzle_label_rank(name) < SDK_SURE_LABELS ? "puzzle"
                                                           : NULL;
}

void sdk_emit_labelled(sdk_text_reader *self, const sdk_source_row *row) {
    sdk_output *output = self->output;
    const sudoku_text *title = output->parsed.title.length ? &output->parsed.title : &output->title;
    sdk_span label = sdk_strip(sdk_span_in(title), " :=*\"'");
    if (self->list_label && !(label.length && sdk_is_solution_label(label)))
        label = sdk_span_of(self->list_label);
    sdk_span rest = label;
    bool solution = label.length && sdk_is_solution_label(label);
    self->list_label = NULL;
    if (!solution && label.length && !row &&
        sdk_puzzle_label_rank(sdk_take_word(&rest, " #")) < SDK_SURE_LABELS) {
        sdk_hold(self, SDK_HOLDING_LABELLED);
        return;
    }
    if (!solution || !take_solution(self, label)) {
        sdk_release(self);
        sdk_emit(output, row);
    }
    output->so_far.answered = solution;
}
