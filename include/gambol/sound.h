/* Sound effects and the tune. Nothing is loaded or opened until something is first to be heard,
 * and the slow part then runs on a thread of its own. Without a device, or without SDL2_mixer,
 * every call here does nothing. */
#pragma once

/* An effect is a bit: one of the NEWS_ bits, or one of these. */
enum {
    SOUND_MOVE = 1 << 24,
    SOUND_CHOOSE = 1 << 25,
    SOUND_BACK = 1 << 26,
    SOUND_REFUSE = 1 << 27,
};

typedef struct Sound Sound;

/* `assets` must outlive it. It starts silent. Null, if memory is short, is a sound that stays so.
 */
Sound *sound_create(const char *assets);
void sound_free(Sound *sound);

/* Both are percentages. The tune plays while its volume is above zero. */
void sound_set_volumes(Sound *sound, int music, int effects);
void sound_play(Sound *sound, unsigned effects);
