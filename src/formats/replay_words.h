/* The words that the replay reader and writer must agree on. */
#pragma once

#define REPLAY_SIGNATURE "gambol replay"

/* By CommandKind, ending with null. */
extern const char *const command_words[];

/* Whether the value of this option or command may be a path. */
bool replay_word_takes_path(const char *word);
