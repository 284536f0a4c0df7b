#include "art.h"

#include "app/reloader.h"

#include <stdlib.h>
#include <unistd.h>

constexpr uint32_t RED = 0xffc03030;
constexpr uint32_t BLUE = 0xff3030c0;
#define MAP_TEXT                                                                                   \
    "<map orientation='orthogonal' width='2' height='1' tilewidth='32' tileheight='32'>"           \
    "<tileset firstgid='1' source='%s'/><layer name='a' width='2' height='1'><data "               \
    "encoding='csv'>0,1</data></layer></map>"
#define TILE_SET_TEXT                                                                              \
    "<tileset name='t' tilewidth='32' tileheight='32'><image source='tiles.png'/></tileset>"

enum { PATIENCE_MS = 20000 };

typedef struct {
    Session *session;
    Reloader reloader;
} Rig;

static Rig start(const char *options)
{
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    Rig rig = {.reloader = {.event_type = SDL_USEREVENT, .last_look = file_clock()}};
    rig.session = play_open(options, nullptr);
    assert_int_equal(reloader_check(&rig.reloader, rig.session), 0);
    return rig;
}

static void stop(Rig *rig)
{
    reloader_free(&rig->reloader);
    session_free(rig->session);
    SDL_Quit();
}

/* Looks only when woken, as the loop does, and leaves no waking unanswered. Returns the fault. */
static const char *await(Rig *rig, int subject)
{
    SDL_Event event;
    do
        assert_true(SDL_WaitEventTimeout(&event, PATIENCE_MS));
    while (!(reloader_check(&rig->reloader, rig->session) >> subject & 1));
    while (SDL_PollEvent(&event))
        reloader_check(&rig->reloader, rig->session);
    return rig->reloader.subjects[subject].fault.message;
}

static uint32_t colour_of(const Picture *picture)
{
    return picture_row(picture, ART_FRAME / 2)[ART_FRAME / 2];
}

static void a_file_renamed_over_or_missing_for_a_while_is_still_watched(void **)
{
    Rig rig = start(art_options("gone"));
    const char *body = scratch_path("gone/art/body.png");
    for (int i = 0; i < 3; i++) {
        assert_int_equal(rename(art_strip("gone/new.png", 4, BLUE + i), body), 0);
        assert_string_equal(await(&rig, SUBJECT_SHEET), "");
        assert_int_equal(colour_of(rig.session->sheet->pictures), BLUE + i);
    }
    assert_int_equal(remove(body), 0);
    assert_contains(await(&rig, SUBJECT_SHEET), "body.png");
    assert_int_equal(rmdir(scratch_path("gone/art")), 0);
    SDL_Delay(1000);
    art_strip("gone/art/body.png", 4, RED);
    assert_string_equal(await(&rig, SUBJECT_SHEET), "");
    assert_int_equal(colour_of(rig.session->sheet->pictures), RED);
    stop(&rig);
}

static void a_broken_save_keeps_the_last_good_version_until_the_next(void **)
{
    Rig rig = start(play_options("..... .@... #####", "mode hero\nsheet none"));
    play_command(rig.session, (Command){COMMAND_PLACE, .feet = {140, 75}});
    Box box = rig.session->state.actors[PLAYER].box;
    const Map *good = rig.session->venue.map;
    scratch_text("map.txt", ".....\n.@?..\n");
    assert_contains(await(&rig, SUBJECT_MAP), "map.txt: line 2");
    assert_ptr_equal(rig.session->venue.map, good);

    scratch_text("map.txt", "......\n@.....\n######\n");
    assert_string_equal(await(&rig, SUBJECT_MAP), "");
    assert_near(rig.session->venue.map->terrain->bounds.w, 240, 0);
    assert_memory_equal(&rig.session->state.actors[PLAYER].box, &box, sizeof box);

    scratch_text("map.txt", "@#####\n####.#\n######\n");
    assert_string_equal(await(&rig, SUBJECT_MAP), "");
    assert_near(box_centre(rig.session->state.actors[PLAYER].box).x, 180, 20);
    stop(&rig);
}

static void a_sheet_file_that_appears_and_the_target_of_a_link_are_seen(void **)
{
    char options[512];
    snprintf(options, sizeof options, "sheet %s", scratch_path("link/here/body.png"));
    assert_int_equal(
        symlink(art_strip("link/there/real.png", 4, RED), scratch_path("link/here/body.png")), 0);
    Rig rig = start(options);
    art_strip("link/there/real.png", 4, BLUE);
    assert_string_equal(await(&rig, SUBJECT_SHEET), "");
    assert_int_equal(colour_of(rig.session->sheet->pictures), BLUE);
    scratch_text("link/here/body.png.sheet", "[sheet]\nversion = 1\nframe = 64x32\n");
    assert_string_equal(await(&rig, SUBJECT_SHEET), "");
    assert_int_equal(rig.session->sheet->frames[0].size.w, 64);
    stop(&rig);
}

static const char *write_map(const char *tile_set)
{
    char text[512];
    snprintf(text, sizeof text, MAP_TEXT, tile_set);
    return scratch_text("tiled/maps/level.tmx", text);
}

static void tile_sets_are_watched_and_so_is_one_that_only_a_broken_save_names(void **)
{
    art_strip("tiled/old/tiles.png", 1, RED);
    scratch_text("tiled/old/old.tsx", TILE_SET_TEXT);
    char options[512];
    snprintf(options, sizeof options, "map %s\nsheet none\nmode hero", write_map("../old/old.tsx"));
    Rig rig = start(options);
    art_strip("tiled/old/tiles.png", 1, BLUE);
    assert_string_equal(await(&rig, SUBJECT_MAP), "");
    assert_int_equal(colour_of(rig.session->venue.map->pictures), BLUE);

    write_map("../new/deep/new.tsx");
    assert_contains(await(&rig, SUBJECT_MAP), "new.tsx");
    scratch_text("tiled/new/deep/new.tsx", TILE_SET_TEXT);
    assert_contains(await(&rig, SUBJECT_MAP), "tiles.png");
    art_strip("tiled/new/deep/tiles.png", 1, RED);
    assert_string_equal(await(&rig, SUBJECT_MAP), "");
    assert_int_equal(colour_of(rig.session->venue.map->pictures), RED);
    stop(&rig);
}

static void a_save_between_loading_and_watching_is_not_missed(void **)
{
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    const char *options = art_options("early");
    Rig rig = {.reloader = {.event_type = SDL_USEREVENT, .last_look = file_clock()}};
    rig.session = play_open(options, nullptr);
    /* Files are stamped by a clock that moves in steps. */
    SDL_Delay(20);
    art_strip("early/art/body.png", 4, BLUE);
    reloader_follow(&rig.reloader, rig.session);
    assert_string_equal(await(&rig, SUBJECT_SHEET), "");
    assert_int_equal(colour_of(rig.session->sheet->pictures), BLUE);
    stop(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_renamed_over_or_missing_for_a_while_is_still_watched),
        cmocka_unit_test(a_broken_save_keeps_the_last_good_version_until_the_next),
        cmocka_unit_test(a_sheet_file_that_appears_and_the_target_of_a_link_are_seen),
        cmocka_unit_test(tile_sets_are_watched_and_so_is_one_that_only_a_broken_save_names),
        cmocka_unit_test(a_save_between_loading_and_watching_is_not_missed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
