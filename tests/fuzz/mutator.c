/* Changing bytes at random seldom leaves a text file well formed, and so seldom gets past its
 * parser. Half of all changes therefore just swap one number for another that lies near a limit. */
#include "dice.h"
#include "gambol/array.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

static const char *const edge_numbers[] = {
    "0",   "1",   "2",    "3",   "-1",    "0.5",       "0.05",       "0.0001",     "1e-300",
    "16",  "45",  "200",  "511", "-1000", "4096",      "16384",      "-16384",     "65536",
    "1e6", "1e8", "-1e8", "1e9", "1e300", "268435000", "-268435000", "2147483647", "4294967295"};

static bool is_in_number(uint8_t letter)
{
    return isdigit(letter) || letter == '.' || letter == '-';
}

/* NOLINTBEGIN(readability-identifier-naming) */
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    Dice dice = {seed};
    size_t start = (size_t)dice_roll(&dice, (int)size), end;
    while (start < size && !isdigit(data[start]))
        start++;
    for (end = start; end < size && is_in_number(data[end]);)
        end++;
    while (start > 0 && is_in_number(data[start - 1]))
        start--;
    const char *number = edge_numbers[dice_roll(&dice, COUNT_OF(edge_numbers))];
    size_t length = strlen(number), new_size = size - (end - start) + length;
    bool is_text = !memchr(data, 0, size);
    if (seed % 2 == 0 || !is_text || start == end || new_size > most)
        return LLVMFuzzerMutate(data, size, most);
    memmove(data + start + length, data + end, size - end);
    for (size_t i = 0; i < length; i++)
        data[start + i] = (uint8_t)number[i];
    return new_size;
}
/* NOLINTEND(readability-identifier-naming) */
