/* Base64, written here because it is on the way to a large map's first frame: libb64 took longer to
 * decode one than libdeflate to inflate it, and the faster libraries refuse line breaks. */
#pragma once

#include "gambol/file.h"

/* Decodes in place. White space is skipped, and so are the escapes of a JSON string. */
bool base64_decode(Bytes *text, Error *error);
