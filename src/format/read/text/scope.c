/* Which puzzles a line of statements holds for. Directly above or below a grid it is that grid's
 * own, which is how grids of mixed rules are written to one file. Otherwise it holds for all below.
 */
#include "format/read/statements.h"
#include "format/read/text/parts.h"

bool sdk_scope_start(sdk_text_reader *self) {
    self->scope.trailing |= self->rows.since_blank && !self->output->statements_unused;
    return self->scope.trailing;
}

void sdk_scope_add(sdk_text_reader *self, sdk_span text) {
    bool prose_follows = sdk_end(text)[-1] == ':' && !sdk_has_char(text, ' ');
    self->scope.one_grid = true;
    self->scope.first = !self->output->so_far.any_record;
    sdk_add_statements(self->output,
                       prose_follows ? sdk_span_of("rules: in the lines below") : text);
}

void sdk_scope_set_apart(sdk_text_reader *self) {
    self->scope.one_grid &= !self->output->statements_unused || self->rows.held.count ||
                            self->section || self->lists.depth;
}

void sdk_scope_apply(sdk_text_reader *self) {
    sdk_parsed *parsed = &self->output->parsed;
    self->scope.one_grid &= parsed->format != SUDOKU_FORMAT_LINE;
    if (self->scope.lapsed && !self->output->statements.length && !sdk_is_stated(parsed))
        parsed->caveat = "the rules above the first grid were applied to it alone; a blank line "
                         "below them applies them to all";
}

void sdk_scope_end_grid(sdk_text_reader *self) {
    sdk_scope *scope = &self->scope;
    if (self->output->statements_unused || !(scope->one_grid || scope->trailing))
        return;
    scope->lapsed |= scope->first && !scope->trailing &&
                     sdk_contains(sdk_span_in(&self->output->statements), "rule");
    scope->one_grid = scope->trailing = false;
    sdk_drop_statements(self->output);
}
