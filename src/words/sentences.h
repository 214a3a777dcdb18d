/* The sentences for each shape of step. Each tells of `voice->step`. */
#ifndef SDK_WORDS_SENTENCES_H
#define SDK_WORDS_SENTENCES_H

#include "words/say.h"

typedef void sdk_sentence(const sdk_voice *voice);

/* Between them these fit any step, by the shape of its proof. */
sdk_sentence sdk_tell_cover, sdk_tell_uniqueness, sdk_tell_chain, sdk_tell_argument;

/* These know what their technique's finder builds. */
sdk_sentence sdk_tell_full_house, sdk_tell_double_block_line, sdk_tell_xyz_wing;
sdk_sentence sdk_tell_xy_wing, sdk_tell_w_wing, sdk_tell_turbot, sdk_tell_empty_rectangle;
sdk_sentence sdk_tell_remote_pair, sdk_tell_colouring, sdk_tell_multi_colouring;
sdk_sentence sdk_tell_death_blossom;

/* Whether the proof is one chain or loop. */
bool sdk_is_chain(const sudoku_proof *proof);

/* The premise of a counting argument, as a clause: "in row 1, 3 and 4 fit only in r1c1 and r1c2".
 * It begins a sentence if `capital`. */
void sdk_say_counting(const sdk_voice *voice, const sudoku_set *sets, uint32_t count, bool capital);

#endif
