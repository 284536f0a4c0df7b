#include "gambol/sound.h"

#include "gambol/array.h"
#include "gambol/pieces.h"
#include "gambol/text.h"
#include "mixer.h"

#include <stdlib.h>

/* An effect that waited longer than this for the device would only puzzle. */
enum { SAMPLE_RATE = 22050, LONGEST_WAIT_MS = 200 };

/* Each has a channel of its own, so that a repeat cuts itself short instead of piling up. */
static const struct {
    unsigned bit;
    const char *name;
} effect_table[] = {
    {NEWS_JUMP, "jump"},      {NEWS_LAND, "land"},       {NEWS_GEM, "gem"},
    {NEWS_KEY, "key"},        {NEWS_GATE, "gate"},       {NEWS_SPRING, "spring"},
    {NEWS_PUSH, "push"},      {NEWS_SHUTTER, "shutter"}, {NEWS_CHECKPOINT, "checkpoint"},
    {NEWS_DEATH, "death"},    {NEWS_UNDO, "undo"},       {NEWS_WIN, "win"},
    {SOUND_MOVE, "move"},     {SOUND_CHOOSE, "choose"},  {SOUND_BACK, "back"},
    {SOUND_REFUSE, "refuse"},
};
enum { EFFECT_COUNT = COUNT_OF(effect_table), TUNE = EFFECT_COUNT, CHANNEL_COUNT };

struct Sound {
    const char *assets;
    SDL_Thread *opener;
    bool tried, prepared;
    /* These are the opener's until `ready`. */
    Mixer mixer;
    Mix_Chunk *chunks[CHANNEL_COUNT];

    SDL_mutex *lock; /* over all that follows */
    bool ready, tune_started;
    int music, effects;
    unsigned waiting;
    Uint64 waiting_since;
};

Sound *sound_create(const char *assets)
{
    Sound *sound = calloc(1, sizeof *sound);
    if (!sound || !(sound->lock = SDL_CreateMutex())) {
        free(sound);
        return nullptr;
    }
    sound->assets = assets;
    return sound;
}

void sound_free(Sound *sound)
{
    if (!sound)
        return;
    SDL_WaitThread(sound->opener, nullptr);
    if (sound->ready) {
        for (int i = 0; i < CHANNEL_COUNT; i++)
            sound->mixer.free_chunk(sound->chunks[i]);
        sound->mixer.close_device();
    }
    if (sound->prepared)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_DestroyMutex(sound->lock);
    free(sound);
}

static Mix_Chunk *load(const Sound *sound, const char *name)
{
    char *path = text_format("%s/sounds/%s.wav", sound->assets, name);
    SDL_RWops *file = path ? SDL_RWFromFile(path, "rb") : nullptr;
    free(path);
    return file ? sound->mixer.load(file, 1) : nullptr;
}

/* The ear hears ratios, so even steps of the square sound more even than those of the number. */
static int loudness(int percent)
{
    return (MIX_MAX_VOLUME * percent * percent + 9999) / 10000;
}

static void tell_mixer(Sound *sound)
{
    const Mixer *mixer = &sound->mixer;
    for (int i = 0; i < CHANNEL_COUNT; i++)
        mixer->set_volume(i, loudness(i == TUNE ? sound->music : sound->effects));
    for (int i = 0; i < EFFECT_COUNT; i++)
        if (sound->waiting & effect_table[i].bit && sound->chunks[i])
            mixer->play(i, sound->chunks[i], 0, -1);
    sound->waiting = 0;
    if (sound->music > 0 && !sound->tune_started) {
        sound->tune_started = true;
        if (!sound->chunks[TUNE])
            sound->chunks[TUNE] = load(sound, "tune");
        if (sound->chunks[TUNE])
            mixer->play(TUNE, sound->chunks[TUNE], -1, -1);
    }
}

static int open_device(void *user)
{
    Sound *sound = user;
    if (!mixer_open(&sound->mixer, SAMPLE_RATE))
        return 0;
    sound->mixer.allocate_channels(CHANNEL_COUNT);
    for (int i = 0; i < EFFECT_COUNT; i++)
        sound->chunks[i] = load(sound, effect_table[i].name);
    SDL_LockMutex(sound->lock);
    bool wants_tune = sound->music > 0;
    SDL_UnlockMutex(sound->lock);
    sound->chunks[TUNE] = wants_tune ? load(sound, "tune") : nullptr;

    SDL_LockMutex(sound->lock);
    sound->ready = true;
    if (SDL_GetTicks64() - sound->waiting_since > LONGEST_WAIT_MS)
        sound->waiting = 0;
    tell_mixer(sound);
    SDL_UnlockMutex(sound->lock);
    return 0;
}

/* A character that drops onto the ground as a map opens is no reason to open a device. */
static void catch_up(Sound *sound)
{
    if (sound->ready) {
        tell_mixer(sound);
    } else if (!sound->tried && (sound->music > 0 || sound->waiting & ~(unsigned)NEWS_LAND)) {
        sound->tried = true;
        sound->prepared = mixer_prepare();
        sound->opener = sound->prepared ? SDL_CreateThread(open_device, "sound", sound) : nullptr;
    }
}

void sound_set_volumes(Sound *sound, int music, int effects)
{
    if (!sound)
        return;
    SDL_LockMutex(sound->lock);
    sound->music = music;
    sound->effects = effects;
    catch_up(sound);
    SDL_UnlockMutex(sound->lock);
}

void sound_play(Sound *sound, unsigned effects)
{
    if (!sound || !effects)
        return;
    SDL_LockMutex(sound->lock);
    sound->waiting = sound->effects > 0 ? effects : 0;
    sound->waiting_since = SDL_GetTicks64();
    catch_up(sound);
    SDL_UnlockMutex(sound->lock);
}
