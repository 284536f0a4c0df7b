/* The sounds as SDL decodes them, and as SDL's disk driver hears them. */
#include "support.h"

#include "gambol/file.h"
#include "gambol/pieces.h"
#include "gambol/sound.h"

#include <SDL.h>
#include <stdlib.h>

enum { FULL_SCALE = 32767, PATIENCE_MS = 20000 };

typedef struct {
    int peak, largest_step;
    int first, last;
} Wave;

static Wave wave_of(const Sint16 *samples, size_t count)
{
    Wave wave = {.first = count ? samples[0] : 0, .last = count ? samples[count - 1] : 0};
    for (size_t i = 1; i < count; i++) {
        wave.peak = SDL_max(wave.peak, abs(samples[i]));
        wave.largest_step = SDL_max(wave.largest_step, abs(samples[i] - samples[i - 1]));
    }
    return wave;
}

static Wave wave_of_file(const char *name)
{
    char *path = text_format(ASSETS "/sounds/%s", name);
    SDL_AudioSpec format;
    Uint8 *data;
    Uint32 size;
    assert_non_null(SDL_LoadWAV(path, &format, &data, &size));
    assert_true(format.freq == 22050 && format.channels == 1);
    Wave wave = wave_of((const Sint16 *)data, size / 2);
    SDL_FreeWAV(data);
    free(path);
    return wave;
}

static void no_sound_is_loud_or_clicks_and_the_tune_joins_up(void **)
{
    Error error;
    TextList names = {};
    assert_done(folder_list(ASSETS "/sounds", &names, &error), error);
    assert_true(names.count > 1);
    for (int i = 0; i < names.count; i++) {
        Wave wave = wave_of_file(names.items[i]);
        assert_in_range(wave.peak, FULL_SCALE / 10, FULL_SCALE * 2 / 5);
        if (text_equal(names.items[i], "tune.wav"))
            assert_in_range(abs(wave.last - wave.first), 0, wave.largest_step / 10);
        else
            assert_true(wave.first == 0 && wave.last == 0);
    }
    text_list_free(&names);
}

static const char *listen_to(const char *name)
{
    const char *path = scratch_path(name);
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path, 1);
    return path;
}

static int peak_heard(const char *path)
{
    Bytes bytes;
    if (!file_read(path, (size_t)64 * MEBIBYTE, &bytes, &(Error){}))
        return 0;
    int peak = wave_of((const Sint16 *)bytes.data, bytes.size / 2).peak;
    free(bytes.data);
    return peak;
}

static void wait_to_hear(Sound *sound, unsigned effects, const char *path)
{
    for (int waited = 0; peak_heard(path) < FULL_SCALE / 50; waited += 50) {
        assert_true(waited < PATIENCE_MS);
        sound_play(sound, effects);
        SDL_Delay(50);
    }
}

static void the_device_stays_shut_until_something_is_to_be_heard(void **)
{
    const char *path = listen_to("nothing.raw");
    Sound *sound = sound_create(ASSETS);
    sound_play(sound, NEWS_JUMP);
    sound_set_volumes(sound, 0, 100);
    sound_play(sound, NEWS_LAND);
    sound_free(sound);
    assert_false(path_is_file(path));
}

static void effects_and_the_tune_reach_the_device(void **)
{
    for (int music = 0; music < 2; music++) {
        const char *path = listen_to(music ? "tune.raw" : "gem.raw");
        Sound *sound = sound_create(ASSETS);
        sound_set_volumes(sound, 100 * music, 100 * !music);
        wait_to_hear(sound, NEWS_GEM, path);
        sound_free(sound);
        assert_true(peak_heard(path) <= wave_of_file(music ? "tune.wav" : "gem.wav").peak);
    }
}

static void without_a_device_there_is_silence(void **)
{
    const char *path = listen_to("unused.raw");
    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    Sound *sound = sound_create(ASSETS);
    sound_set_volumes(sound, 100, 100);
    sound_play(sound, ~0U);
    sound_free(sound);
    assert_false(path_is_file(path) || SDL_WasInit(SDL_INIT_AUDIO));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sound_is_loud_or_clicks_and_the_tune_joins_up),
        cmocka_unit_test(the_device_stays_shut_until_something_is_to_be_heard),
        cmocka_unit_test(effects_and_the_tune_reach_the_device),
        cmocka_unit_test(without_a_device_there_is_silence),
    };
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    SDL_Quit();
    return failures;
}
