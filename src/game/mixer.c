#include "mixer.h"

/* 23 ms at 22,050 Hz. */
enum { BUFFER_SAMPLES = 512 };

/* ISO C has no cast from an object's address to a function's. */
static bool find_function(void *library, const char *name, void *function_address)
{
    void *address = library ? SDL_LoadFunction(library, name) : nullptr;
    SDL_memcpy(function_address, &address, sizeof address);
    return address != nullptr;
}

#ifdef GAMBOL_MIXER_LIBRARY
static bool find_mixer(Mixer *mixer)
{
    void *library = SDL_LoadObject(GAMBOL_MIXER_LIBRARY);
    return find_function(library, "Mix_OpenAudioDevice", &mixer->open_device) &&
           find_function(library, "Mix_CloseAudio", &mixer->close_device) &&
           find_function(library, "Mix_AllocateChannels", &mixer->allocate_channels) &&
           find_function(library, "Mix_LoadWAV_RW", &mixer->load) &&
           find_function(library, "Mix_FreeChunk", &mixer->free_chunk) &&
           find_function(library, "Mix_PlayChannelTimed", &mixer->play) &&
           find_function(library, "Mix_Volume", &mixer->set_volume);
}
#else
static bool find_mixer(Mixer *mixer)
{
    *mixer = (Mixer){Mix_OpenAudioDevice, Mix_CloseAudio, Mix_AllocateChannels,
                     Mix_LoadWAV_RW,      Mix_FreeChunk,  Mix_PlayChannelTimed,
                     Mix_Volume};
    return true;
}
#endif

static void say_nothing(const char *file, int line, const char *function, int code,
                        const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* With no sound card, ALSA prints a screenful. */
static void hush_alsa(void)
{
    int (*set_handler)(void (*)(const char *, int, const char *, int, const char *, ...));
    if (find_function(SDL_LoadObject("libasound.so.2"), "snd_lib_error_set_handler", &set_handler))
        set_handler(say_nothing);
}

bool mixer_prepare(void)
{
    hush_alsa();
    return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

bool mixer_open(Mixer *mixer, int rate)
{
    return find_mixer(mixer) &&
           mixer->open_device(rate, AUDIO_S16SYS, 1, BUFFER_SAMPLES, nullptr, 0) == 0;
}
