/* Short texts for the pen: times, gems, and the keys or buttons that do things. */
#pragma once

#include "state.h"

typedef struct {
    char text[512];
} Words;

[[gnu::format(printf, 1, 2)]]
Words words(const char *format, ...);
/* 1:05, or exactly, 1:05.35. */
Words words_for_time(long long ticks, bool exactly);
/* A symbol for each gem, or a count where there are many; nothing if there are none. */
Words words_for_gems(int gems, int gem_count);
Words words_for_key(SDL_Scancode key);
Words words_for_button(int button);
/* Its first key, or its button if the player is using a pad. */
Words words_for_control(const Shell *shell, int control);
/* A sign's text, with {jump}, {move} and the like replaced by keys. */
Words words_for_sign(const Shell *shell, const char *text);

/* attempt.c: the name of the sheet that the settings choose. */
Words shell_character(const Shell *shell);
