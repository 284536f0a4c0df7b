/* Compressed data can hold any number of tiny blocks, for each of which its decoder builds tables.
 * No decoder counts them or can be told to stop, so they are taken from the allowance beforehand.
 * What editors write costs next to nothing here. */
#pragma once

#include "allowance.h"

#include "gambol/file.h"

/* For zlib or gzip data, of which the decoder makes at most `unpacked` bytes. */
bool padding_take_deflate(Allowance *allowance, Bytes data, size_t unpacked, Error *error);
bool padding_take_zstd(Allowance *allowance, Bytes data, Error *error);
