#include "names.h"

#include "gambol/array.h"
#include "gambol/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const heading_names[] = {"up", "down", "left", "right", "side", nullptr};

enum { LONGEST_WORD = 12, MOST_JOINTS = 3 /* as in "herowalkupleft" */ };

typedef enum { WORD_MOTION, WORD_HEADING, WORD_INITIAL, WORD_PHASE, WORD_ACTION, WORD_NOISE } Kind;

typedef struct {
    Kind kind;
    int value, doubt;
    const char *words; /* with a space on both sides of each, and none longer than LONGEST_WORD */
} Entry;

static const Entry vocabulary[] = {
    {WORD_MOTION, MOTION_IDLE, 0, " idle idling iddle "},
    {WORD_MOTION, MOTION_IDLE, 1, " stand standing "},
    {WORD_MOTION, MOTION_IDLE, 3, " still rest stay wait breathe breathing stance static stop "},
    {WORD_MOTION, MOTION_WALK, 0, " walk walking "},
    {WORD_MOTION, MOTION_WALK, 1, " run running "},
    {WORD_MOTION, MOTION_WALK, 3, " move moving movement jog sprint trot gallop march "},
    {WORD_MOTION, MOTION_WALK, 9, " fly flying flight crawl hop swim swimming "},
    {WORD_MOTION, MOTION_JUMP, 0, " jump jumping "},
    {WORD_MOTION, MOTION_JUMP, 3, " leap rise rising ascend air midair airborne "},
    {WORD_MOTION, MOTION_FALL, 0, " fall falling "},
    {WORD_MOTION, MOTION_FALL, 3, " descend "},
    {WORD_MOTION, MOTION_CLIMB, 0, " climb climbing ladder "},
    {WORD_HEADING, DIRECTION_UP, 0, " up back north rear upward upwards "},
    {WORD_HEADING, DIRECTION_DOWN, 0, " down front south downward downwards "},
    {WORD_HEADING, DIRECTION_LEFT, 0, " left west "},
    {WORD_HEADING, DIRECTION_RIGHT, 0, " right east "},
    {WORD_HEADING, HEADING_SIDE, 0, " side sideways horizontal profile "},
    {WORD_INITIAL, DIRECTION_UP, 0, " u n top "},
    {WORD_INITIAL, DIRECTION_DOWN, 0, " d s bottom "},
    {WORD_INITIAL, DIRECTION_LEFT, 0, " l w "},
    {WORD_INITIAL, DIRECTION_RIGHT, 0, " r e "},
    {WORD_INITIAL, DIRECTION_LEFT, 2, " nw sw "},
    {WORD_INITIAL, DIRECTION_RIGHT, 2, " ne se "},
    {WORD_PHASE, 0, 1, " mid middle "},
    {WORD_PHASE, 0, 6, " start begin end to transition turn blink "},
    {WORD_ACTION, 0, 0,
     " attack attacking atk hit hurt damage die dying death dead duck crouch crouching roll slide "
     "wall double shoot shooting shot cast spell spellcast dash land landing push pull kick punch "
     "slash thrust throw block sleep sit hang ledge skid talk cheer dodge carry hold dizzy "},
    {WORD_NOISE, 0, 0,
     " anim animation animations sprite sprites sheet spritesheet strip frame frames cycle loop "
     "png px "},
};

typedef struct {
    Meaning meaning;
    bool other_action;
} Reading;

static const Entry *look_up(const char *word, size_t length)
{
    char padded[LONGEST_WORD + 3] = " ";
    if (length > LONGEST_WORD)
        return nullptr;
    memcpy(padded + 1, word, length);
    padded[1 + length] = ' ';
    for (int i = 0; i < COUNT_OF(vocabulary); i++)
        if (strstr(vocabulary[i].words, padded))
            return &vocabulary[i];
    return nullptr;
}

static void append_word(char *text, const char *word, size_t length)
{
    size_t used = strlen(text);
    snprintf(text + used, NAME_SIZE - used, "%s%.*s", used ? " " : "", (int)length, word);
}

/* A diagonal counts as its side, though less so than the side itself. */
static void take_heading(Meaning *meaning, const Entry *entry)
{
    bool diagonal = meaning->heading != HEADING_NONE && meaning->heading != entry->value;
    meaning->doubt += entry->doubt + 2 * diagonal;
    if (!diagonal || !heading_is_vertical(entry->value))
        meaning->heading = entry->value;
}

static void take_word(Reading *reading, const char *word, size_t length)
{
    Meaning *meaning = &reading->meaning;
    const Entry *entry = look_up(word, length);
    if (entry && entry->kind == WORD_INITIAL && !meaning->names_action)
        entry = nullptr;
    if (entry && entry->kind == WORD_NOISE)
        return;
    if (entry && (entry->kind == WORD_HEADING || entry->kind == WORD_INITIAL)) {
        take_heading(meaning, entry);
        return;
    }
    append_word(meaning->title, word, length);
    if (!entry) {
        /* "walk 2" is another walk, while "player 2 walk" is another player's. */
        if (!meaning->names_action || !isdigit((unsigned char)*word))
            append_word(meaning->owner, word, length);
        meaning->doubt += 2;
        return;
    }
    meaning->doubt += entry->doubt;
    meaning->names_action |= entry->kind != WORD_PHASE;
    reading->other_action |= entry->kind == WORD_ACTION;
    if (entry->kind == WORD_MOTION) {
        meaning->doubt += 2 * (meaning->motion != NO_MOTION);
        meaning->motion = entry->value;
    }
}

/* Where the last word of "walkleft" or "herowalk" starts; 0 if it is all one. */
static size_t find_joint(const char *word, size_t length, int joints_left)
{
    if (joints_left == 0 || look_up(word, length))
        return 0;
    for (size_t joint = 2; joint + 2 <= length; joint++) {
        const Entry *tail = look_up(word + joint, length - joint);
        if (!tail || tail->kind == WORD_INITIAL)
            continue;
        const Entry *head = look_up(word, joint);
        bool plain_motion = tail->kind == WORD_MOTION && tail->doubt <= 1 && joint >= 3;
        if (plain_motion || (head && head->kind != WORD_INITIAL) ||
            (tail->kind == WORD_HEADING && find_joint(word, joint, joints_left - 1)))
            return joint;
    }
    return 0;
}

static void take_joined_words(Reading *reading, const char *word, size_t length, int joints_left)
{
    size_t joint = find_joint(word, length, joints_left);
    if (joint)
        take_joined_words(reading, word, joint, joints_left - 1);
    take_word(reading, word + joint, length - joint);
}

static bool is_in_word(const unsigned char *at)
{
    return isalnum(*at) || (*at >= 0x80 && !text_starts_with((const char *)at, NO_BREAK_SPACE));
}

static bool starts_word(const unsigned char *at)
{
    return !isdigit(at[-1]) != !isdigit(at[0]) ||
           (isupper(at[0]) && (islower(at[-1]) || (isupper(at[-1]) && islower(at[1]))));
}

Meaning name_meaning(const char *name, int frame_count)
{
    Reading reading = {.meaning = {.motion = NO_MOTION, .heading = HEADING_NONE}};
    for (const unsigned char *at = (const unsigned char *)name; *at;) {
        char word[32];
        size_t length = 0;
        while (is_in_word(at) && length < sizeof word && (length == 0 || !starts_word(at)))
            word[length++] = (char)tolower(*at++);
        if (length)
            take_joined_words(&reading, word, length, MOST_JOINTS);
        else
            at += *at >= 0x80 ? strlen(NO_BREAK_SPACE) : 1;
    }
    Meaning meaning = reading.meaning;
    /* A long word may be cut within a letter, and must still match itself once it is listed. */
    text_make_printable(meaning.owner);
    if (reading.other_action) {
        meaning.motion = NO_MOTION;
    } else if (meaning.motion == NO_MOTION && meaning.heading != HEADING_NONE) {
        meaning.motion = frame_count > 1 ? MOTION_WALK : MOTION_IDLE;
        meaning.only_heading = true;
        meaning.doubt += 4;
    }
    return meaning;
}

static const char digits[] = "0123456789";

static void cut_out(char *from, const char *to)
{
    memmove(from, to, strlen(to) + 1);
}

static int small_number(const char *text, char **end)
{
    long number = strtol(text, end, 10);
    return number > 999999999 ? 999999999 : (int)number;
}

static void cut_ending(char *stem)
{
    char *dot = strrchr(stem, '.');
    static const char *const endings[] = {".png", ".gif", ".bmp",      ".jpg", ".jpeg", ".webp",
                                          ".psd", ".ase", ".aseprite", ".svg", ".tga",  nullptr};
    for (int i = 0; dot && endings[i]; i++)
        if (text_equal(dot, endings[i]))
            *dot = '\0';
}

static Size cut_size(char *stem)
{
    for (char *at = stem; *(at += strcspn(at, digits));) {
        char *start = at;
        int w = small_number(at, &at);
        char *cross = at + (*at == ' ');
        char *second =
            tolower((unsigned char)*cross) == 'x' ? cross + 1 + (cross[1] == ' ') : nullptr;
        if (w > 0 && second && isdigit((unsigned char)*second)) {
            Size size = {w, small_number(second, &at)};
            cut_out(start, at);
            return size;
        }
    }
    return (Size){};
}

static void trim_punctuation(char *stem)
{
    size_t length = strlen(stem);
    while (length > 0 && !is_in_word((unsigned char *)&stem[length - 1]))
        stem[--length] = '\0';
}

/* The last number counts frames, unless it is inside the name and stuck to a word: "p1_walk". */
static int cut_number(char *stem)
{
    char *end = stem + strlen(stem);
    while (end > stem && !isdigit((unsigned char)end[-1]))
        end--;
    char *start = end;
    while (start > stem && isdigit((unsigned char)start[-1]))
        start--;
    if (start == end || (*end && start > stem && is_in_word((const unsigned char *)start - 1)) ||
        strchr(end, '/'))
        return -1;
    int number = small_number(start, nullptr);
    cut_out(start, end);
    return number;
}

FrameName name_take_apart(const char *name)
{
    FrameName parts = {};
    snprintf(parts.stem, sizeof parts.stem, "%s", name);
    cut_ending(parts.stem);
    parts.size = cut_size(parts.stem);
    trim_punctuation(parts.stem);
    parts.number = cut_number(parts.stem);
    trim_punctuation(parts.stem);
    if (parts.number > 0 && text_ends_with(parts.stem, "strip")) {
        parts.strip = parts.number;
        parts.number = -1;
    }
    return parts;
}
