#include "rig.h"

#include "gambol/file.h"
#include "game/shell/menu.h"

#include <stdlib.h>
#include <unistd.h>

static const char level_map[] =
    "<map orientation='orthogonal' width='32' height='18' tilewidth='20' tileheight='20'>"
    "<properties><property name='mode' value='hero'/><property name='camera' value='fixed'/>"
    "<property name='width' value='0.6'/><property name='height' value='0.85'/></properties>"
    "<objectgroup name='pieces'>"
    "<object id='1' class='start' x='100' y='200' width='20' height='20'/>"
    "<object id='2' class='sign' x='100' y='200' width='20' height='20'><properties>"
    "<property name='text' value='{move} to walk, {jump} to jump.'/></properties></object>"
    "<object id='3' class='gem' x='160' y='200' width='20' height='20'/>"
    "<object id='4' class='gem' x='160' y='100' width='20' height='20'/>"
    "<object id='5' class='goal' x='220' y='200' width='20' height='20'/>"
    "</objectgroup></map>";

int rig_start_sdl(void **)
{
    static const char *const shared[] = {"characters", "pieces", "playgrounds", "tiles", "title"};
    for (int i = 0; i < COUNT_OF(shared); i++)
        if (symlink(words(ASSETS "/%s", shared[i]).text,
                    scratch_path(words("assets/%s", shared[i]).text)) != 0)
            return -1;
    for (int name = 'a'; name <= 'h'; name++)
        scratch_text(words("assets/levels/%c.tmx", name).text, level_map);
    scratch_text("assets/levels/levels.ini", "[Meadow]\na = One\nb = Two\nc = Three\nd = Four\n"
                                             "e = Five\n[Frost]\nf = Six\ng = Seven\nh = Eight\n");
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    return SDL_Init(SDL_INIT_VIDEO);
}

int rig_stop_sdl(void **)
{
    SDL_Quit();
    return 0;
}

Rig rig_make(void)
{
    static int count;
    count++;
    return (Rig){.files = {scratch_path("assets"),
                           scratch_path(words("%d/settings.ini", count).text),
                           scratch_path(words("%d/progress.ini", count).text)}};
}

static void open_session(Rig *rig, const char *level, const char *replay_path)
{
    Error error;
    Setup setup = {};
    if (level)
        assert_done(setup_apply(&setup, "level", level, &error), error);
    if (level && rig->option)
        assert_done(setup_apply(&setup, rig->option, rig->value, &error), error);
    Replay *replay = replay_path ? replay_load(replay_path, &error) : nullptr;
    session_free(rig->session);
    rig->session = session_open(&setup, replay, rig->files.assets, &error);
    assert_done(rig->session, error);
}

void rig_open(Rig *rig)
{
    Error error;
    rig->shell = shell_create(rig->files, &(Bindings){}, &error);
    assert_done(rig->shell && shell_load_game(rig->shell, &error), error);
    open_session(rig, nullptr, nullptr);
    shell_show_title(rig->shell);
}

void rig_close(Rig *rig)
{
    shell_free(rig->shell);
    session_free(rig->session);
    *rig = (Rig){.files = rig->files};
}

void rig_play(Rig *rig, const char *level, const char *replay)
{
    open_session(rig, level, replay);
    shell_begin(rig->shell, rig->session);
}

static void command(Rig *rig, Command command)
{
    Error error;
    assert_done(session_command(rig->session, &command, &error), error);
}

void rig_event(Rig *rig, SDL_Event event)
{
    rig->request = shell_take_event(rig->shell, &event);
    if (rig->request.kind == REQUEST_LEVEL || rig->request.kind == REQUEST_PLAYGROUND)
        rig_play(rig, rig->request.level, nullptr);
    else if (rig->request.kind == REQUEST_RESTART)
        command(rig, (Command){.kind = COMMAND_RESTART});
    else if (rig->request.kind == REQUEST_SETTINGS)
        shell_apply_settings(rig->shell, rig->session);
}

void rig_keys(Rig *rig, const char *names)
{
    Words list = words("%s", names);
    for (char *rest = list.text, *name; (name = text_next_word(&rest, " "));) {
        SDL_Scancode key = SDL_GetScancodeFromName(name);
        assert_int_not_equal(key, SDL_SCANCODE_UNKNOWN);
        rig_event(rig, (SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = key}});
    }
}

void rig_buttons(Rig *rig, const char *names)
{
    Words list = words("%s", names);
    for (char *rest = list.text, *name; (name = text_next_word(&rest, " "));) {
        int button = SDL_GameControllerGetButtonFromString(name);
        assert_true(button >= 0);
        rig_event(rig, (SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)button}});
    }
}

void rig_ticks(Rig *rig, int ticks)
{
    Error error;
    for (; ticks > 0 && !shell_in_menu(rig->shell); ticks--) {
        assert_done(session_tick(rig->session, &error), error);
        shell_watch(rig->shell, rig->session);
    }
}

void rig_win(Rig *rig, int dawdle)
{
    rig_ticks(rig, dawdle);
    command(rig, (Command){COMMAND_PRESS, .action = ACTION_RIGHT});
    rig_ticks(rig, 600);
    assert_string_equal(rig_heading(rig), "Well done!");
}

static const Menu *open_menu(const Rig *rig)
{
    static Menu menu;
    assert_true(shell_in_menu(rig->shell));
    menu_describe(&menu, rig->shell);
    return &menu;
}

const char *rig_heading(const Rig *rig)
{
    return open_menu(rig)->heading;
}

const char *rig_row(const Rig *rig)
{
    return open_menu(rig)->rows[shell_place(rig->shell).row].label;
}

const char *rig_text(const Rig *rig)
{
    return open_menu(rig)->text.text;
}

const char *rig_file(const char *path)
{
    static char text[4096];
    Error error;
    assert_done(file_peek(path, text, sizeof text, &error), error);
    return text;
}
