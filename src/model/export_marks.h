// The lines by which import knows a file that export wrote.
#pragma once

#define EXPORT_MARK_WORKSHEET "# The JavaScript event loop: a worksheet\n"
#define EXPORT_MARK_ANKI "#deck:JavaScript event loop\n"
