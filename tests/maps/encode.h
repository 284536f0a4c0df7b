/* Writes a layer's cells in each of Tiled's encodings, for tests and benchmarks. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Each returns a text for the caller to free. `compression` is "", "zlib", "gzip" or "zstd". */
char *encode_csv(const uint32_t *ids, size_t count);
char *encode_cells(const uint32_t *ids, size_t count, const char *compression);
char *encode_base64(const void *data, size_t size);
/* The bytes that encode_cells writes as base64. */
void *encode_packed(const uint32_t *ids, size_t count, const char *compression, size_t *size);
