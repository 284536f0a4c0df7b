#include "gambol/input.h"

#include <stddef.h>

/* Worn sticks rest at up to a fifth of their travel, and few reach their rim. */
constexpr double DEAD_ZONE = 0.25;
constexpr double RIM = 0.95;

/* The stick takes up a direction once it leans that way by about 33 degrees, and drops it a little
 * later, so that a trembling thumb is not a row of presses. */
constexpr double LEAN_BEGINS = 0.55;
constexpr double LEAN_ENDS = 0.47;
constexpr double TILT_BEGINS = 0.4;
constexpr double TILT_ENDS = 0.3;

enum { DIRECTION_BITS = (1 << DIRECTION_COUNT) - 1 };

const char *const action_names[] = {"up", "down", "left", "right", "jump", nullptr};

static void note_press(Input *input, Direction direction)
{
    input->pressed_at[direction] = ++input->press_total;
    if (input->press_count < INPUT_MOST_PRESSES)
        input->presses[input->press_count++] = (uint8_t)direction;
}

void input_press(Input *input, Action action)
{
    input->keys |= 1U << action;
    input->struck |= 1U << action;
    if ((int)action < DIRECTION_COUNT)
        note_press(input, (Direction)action);
}

void input_release(Input *input, Action action)
{
    input->keys &= ~(1U << action);
}

static Vec stick_vec(const Input *input)
{
    return vec_scale((Vec){input->stick.x, input->stick.y}, 1.0 / STICK_FULL);
}

void input_set_stick(Input *input, Point stick)
{
    input->stick = stick;
    double tilt = vec_length(stick_vec(input));
    unsigned before = input->leaning;
    input->leaning = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        bool leaned = before >> direction & 1;
        double along = vec_dot(stick_vec(input), direction_vec(direction));
        if (tilt < (leaned ? TILT_ENDS : TILT_BEGINS) ||
            along < tilt * (leaned ? LEAN_ENDS : LEAN_BEGINS))
            continue;
        input->leaning |= 1U << direction;
        if (!leaned)
            note_press(input, direction);
    }
}

void input_end_tick(Input *input)
{
    input->struck = 0;
    input->press_count = 0;
    input->clip = 0;
}

bool input_held(const Input *input, Action action)
{
    return (input->keys | input->struck | input->leaning) >> action & 1;
}

bool input_button_held(const Input *input, Action action)
{
    return (input->keys | input->struck) >> action & 1;
}

bool input_struck(const Input *input, Action action)
{
    return input->struck >> action & 1;
}

int input_directions(const Input *input, KeyOrder order, Direction held[DIRECTION_COUNT])
{
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int opposite = direction ^ 1;
        if (!input_held(input, direction) || (order == KEYS_CANCEL && input_held(input, opposite)))
            continue;
        int place = count++;
        for (; order != KEYS_FIXED && place > 0 &&
               input->pressed_at[held[place - 1]] < input->pressed_at[direction];
             place--)
            held[place] = held[place - 1];
        held[place] = direction;
    }
    return count;
}

Vec input_axes(const Input *input, KeyOrder order)
{
    Direction held[DIRECTION_COUNT];
    Vec axes = {0, 0};
    for (int i = input_directions(input, order, held) - 1; i >= 0; i--) {
        Vec way = direction_vec(held[i]);
        axes = way.x != 0 ? (Vec){way.x, axes.y} : (Vec){axes.x, way.y};
    }
    return axes;
}

Vec input_analogue(const Input *input)
{
    Vec stick = stick_vec(input);
    double tilt = vec_length(stick);
    if (tilt <= DEAD_ZONE || ((input->keys | input->struck) & DIRECTION_BITS))
        return (Vec){0, 0};
    return vec_scale(stick, lesser(1, (tilt - DEAD_ZONE) / (RIM - DEAD_ZONE)) / tilt);
}
