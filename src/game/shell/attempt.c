/* Follows the session that is being played: gives it the player's assists, and keeps its win. */
#include "campaign.h"
#include "words.h"

#include "gambol/param_text.h"

#include <limits.h>

/* Long enough to see the goal reached, and to let go of the keys. */
enum { CELEBRATION_TICKS = 50 };

static const Preference assists[] = {PREFER_INVULNERABLE, PREFER_SHAKE, PREFER_FLASHES};

bool shell_in_level(const Shell *shell)
{
    return shell->attempt.level != NO_LEVEL;
}

double shell_speed(const Shell *shell)
{
    return shell_in_level(shell) ? shell_preference(shell, PREFER_SPEED) / 100.0 : 1;
}

static bool is_assisting(const Shell *shell)
{
    return shell_preference(shell, PREFER_SPEED) < 100 ||
           shell_preference(shell, PREFER_INVULNERABLE);
}

static bool alters_rules(const Setup *setup)
{
    bool altered = setup->has_mode || setup->has_feel || setup->has_edges ||
                   setup->map_options.start || setup->map_options.solid;
    for (int param = 0; param < PARAM_COUNT; param++)
        altered |= setup->overrides.given[param];
    return altered;
}

static void command(Shell *shell, Session *session, Command command)
{
    Error error;
    if (!session_command(session, &command, &error))
        text_list_add(&shell->troubles, "%s", error.message);
}

/* The command line has the last word. A map's own value stands while the setting is as it came. */
static void apply_assist(Shell *shell, Session *session, Preference assist)
{
    const PreferenceRule *rule = &preference_rules[assist];
    int param = param_find(rule->name), value = shell_preference(shell, assist);
    if (param < 0 || session->setup.overrides.given[param])
        return;
    const Overrides *present = &session->overrides;
    if (value != (present->given[param] ? present->value[param] : rule->usual))
        command(shell, session, (Command){COMMAND_SET, .set = {param, value}});
}

Words shell_character(const Shell *shell)
{
    int choice = shell_preference(shell, PREFER_CHARACTER);
    return words("%s-small", preference_rules[PREFER_CHARACTER].choices[choice]);
}

void shell_apply_settings(Shell *shell, Session *session)
{
    if (session_is_replaying(session))
        return;
    for (size_t i = 0; i < SDL_arraysize(assists); i++)
        if (assists[i] != PREFER_INVULNERABLE || shell_in_level(shell))
            apply_assist(shell, session, assists[i]);
    Words character = shell_character(shell);
    if (shell_in_level(shell) && session->setup.sheet_count == 0 &&
        !text_equal(session->sheet_name, character.text))
        command(shell, session, (Command){COMMAND_SHEET, .name = character.text});
}

void shell_begin(Shell *shell, Session *session)
{
    const Setup *setup = &session->setup;
    shell->attempt =
        (Attempt){setup->level ? levels_find(&shell->levels, setup->level) : NO_LEVEL,
                  .watched = session->replay != nullptr, .altered = alters_rules(setup)};
    shell->place_count = 0;
    shell_find_keys(shell);
    shell_apply_settings(shell, session);
}

static void keep_win(Shell *shell)
{
    Attempt *attempt = &shell->attempt;
    Record before = campaign_record(shell, attempt->level);
    Record record = {.gems = attempt->gems, .gem_count = attempt->gem_count};
    *(attempt->assisted ? &record.assisted_ticks : &record.ticks) = SDL_max(1, attempt->ticks);
    attempt->best = attempt->assisted ? before.assisted_ticks : before.ticks;
    const char *name = shell->levels.items[attempt->level].name, *path = shell->files.progress;
    Error error;
    attempt->unsaved = !progress_add(&shell->progress, name, record, &error) ||
                       !(path ? progress_save(&shell->progress, path, &error)
                              : FAIL(&error, "there is no home folder to keep it in"));
    if (attempt->unsaved)
        text_list_add(&shell->troubles, "Your progress was not saved: %s", error.message);
}

/* A replay runs on to its end, and sets no record. */
static bool awaits_menu(const Shell *shell)
{
    return shell->attempt.won && shell_in_level(shell) && !shell->attempt.watched;
}

bool shell_watch(Shell *shell, const Session *session)
{
    const Play *play = &session->state.play;
    Attempt *attempt = &shell->attempt;
    const Attempt before = *attempt;
    bool restarted = play->ticks <= before.ticks && !play->won;
    attempt->assisted = (before.assisted && !restarted) || (is_assisting(shell) && !before.won);
    attempt->ticks = play->ticks;
    attempt->gems = play->gems;
    attempt->gem_count = session->stage.gem_count;
    attempt->deaths = play->deaths;
    attempt->sign = play->sign;
    attempt->won = play->won;
    if (play->won && !before.won) {
        attempt->won_at = session->state.tick;
        if (awaits_menu(shell) && !attempt->altered)
            keep_win(shell);
    }
    if (awaits_menu(shell) && !shell_in_menu(shell) &&
        session->state.tick - attempt->won_at >= CELEBRATION_TICKS) {
        shell_open_page(shell, PAGE_WON);
        return true;
    }
    bool second_passed = play->ticks / TICKS_PER_SECOND != before.ticks / TICKS_PER_SECOND;
    return (second_passed && session->stage.has_goal) || attempt->won != before.won ||
           attempt->sign != before.sign;
}

int shell_quiet_ticks(const Shell *shell, const Session *session)
{
    const Play *play = &session->state.play;
    if (awaits_menu(shell))
        return SDL_max(0, shell->attempt.won_at + CELEBRATION_TICKS - 1 - session->state.tick);
    if (!session->stage.has_goal || play->won)
        return INT_MAX;
    return TICKS_PER_SECOND - 1 - play->ticks % TICKS_PER_SECOND;
}
