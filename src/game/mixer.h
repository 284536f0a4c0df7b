/* The few functions of SDL2_mixer that Gambol calls. A system's SDL2_mixer brings a score of
 * decoders with it, so it is loaded when it is needed instead of at every launch. */
#pragma once

#include <SDL.h>
#include <SDL_mixer.h>

typedef struct {
    int (*open_device)(int rate, Uint16 format, int channels, int buffer, const char *, int);
    void (*close_device)(void);
    int (*allocate_channels)(int count);
    Mix_Chunk *(*load)(SDL_RWops *source, int closes_source);
    void (*free_chunk)(Mix_Chunk *chunk);
    int (*play)(int channel, Mix_Chunk *chunk, int loops, int milliseconds);
    int (*set_volume)(int channel, int volume);
} Mixer;

/* Starts SDL's audio subsystem, for the caller to quit. SDL counts its subsystems without a lock,
 * so this is for the main thread. */
bool mixer_prepare(void);
/* Loads the library and opens the default device, for one channel of 16-bit samples. */
bool mixer_open(Mixer *mixer, int rate);
