// The one GError domain. A message is a whole sentence with the place and a remedy; modules
// return it, and the command layer prints it.
#pragma once

#include <glib.h>

#define LOOPDRILL_ERROR g_quark_from_static_string("loopdrill")

typedef enum {
    ERROR_INPUT,    // the user can mend it
    ERROR_STORAGE,  // a file or the database failed
    ERROR_CONFLICT, // another process got there first
} ErrorCode;
