// The words by which import knows a file that export wrote.
#pragma once

#define EXPORT_MARK_WORKSHEET "# The JavaScript event loop: a worksheet\n"
#define EXPORT_MARK_ANKI "#deck:JavaScript event loop\n"

// After a block's language: the code is exactly as written, so nothing in it is to be tidied.
#define EXPORT_MARK_VERBATIM " verbatim"

// The class of a card that is no ordering puzzle, though its text may look like one.
#define EXPORT_MARK_UNRUN "loopdrill-unrun"
