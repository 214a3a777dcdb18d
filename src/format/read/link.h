/* A puzzle in the address of a web page. */
#ifndef SDK_FORMAT_READ_LINK_H
#define SDK_FORMAT_READ_LINK_H

#include "format/read/parsed.h"

/* Whether the link is one to read or refuse, and not just part of a title. */
bool sdk_link_holds_puzzle(sdk_parsed *parsed, sdk_span link);
bool sdk_read_link(sdk_parsed *parsed, sdk_span link);

/* The cells in a link that has them as a plain word; or else nothing. They last until the next
 * link. */
sdk_span sdk_link_cells(sdk_parsed *parsed, sdk_span link);

#endif
