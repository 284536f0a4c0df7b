/* Settings and progress on disk: what is kept, what is refused, and what a failure leaves. The
 * linker sends the calls that can fail through the functions here. */
#include "rig.h"

#include "gambol/file.h"
#include "gambol/progress.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define OLD_PROGRESS "version = 1\n[a]\nticks = 90000\n"

typedef enum { AT_NOTHING, AT_SYNC, AT_CLOSE, AT_RENAME } Step;

static Step failing;
static bool dying, synced;

static bool fails(Step step)
{
    if (step == failing && dying)
        raise(SIGKILL);
    if (step == failing)
        errno = ENOSPC;
    return step == failing;
}

int __real_fsync(int file), __real_fclose(FILE *stream),
    __real_rename(const char *from, const char *to);
int __wrap_fsync(int file), __wrap_fclose(FILE *stream),
    __wrap_rename(const char *from, const char *to);

int __wrap_fsync(int file)
{
    synced = true;
    return fails(AT_SYNC) ? -1 : __real_fsync(file);
}

int __wrap_fclose(FILE *stream)
{
    bool was_written = synced;
    synced = false;
    int result = __real_fclose(stream);
    return was_written && fails(AT_CLOSE) ? EOF : result;
}

int __wrap_rename(const char *from, const char *to)
{
    return fails(AT_RENAME) ? -1 : __real_rename(from, to);
}

static void write_file(const char *path, const char *text)
{
    Error error;
    assert_done(file_replace(path, text, &error), error);
}

static void assert_told(Rig *rig, const char *part)
{
    TextList troubles = shell_take_troubles(rig->shell);
    assert_int_equal(troubles.count, 1);
    assert_contains(troubles.items[0], part);
    text_list_free(&troubles);
}

static void assert_alone(const char *path)
{
    Error error;
    TextList names = {};
    char *folder = path_beside(path, ".");
    assert_done(folder_list(folder, &names, &error), error);
    assert_int_equal(names.count, 1);
    text_list_free(&names);
    free(folder);
}

static Rig in_first_level(const char *progress)
{
    Rig rig = rig_make();
    write_file(rig.files.progress, progress);
    rig_open(&rig);
    rig_play(&rig, "a", nullptr);
    return rig;
}

static void a_failed_sync_close_or_rename_leaves_the_old_progress_and_says_so(void **)
{
    for (Step step = AT_SYNC; step <= AT_RENAME; step++) {
        Rig rig = in_first_level(OLD_PROGRESS);
        failing = step;
        rig_win(&rig, 0);
        failing = AT_NOTHING;
        assert_string_equal(rig_file(rig.files.progress), OLD_PROGRESS);
        assert_alone(rig.files.progress);
        assert_told(&rig, strerror(ENOSPC));
        assert_contains(rig_text(&rig), "could not be saved");

        /* The next save that works brings the lost one with it. */
        rig_keys(&rig, "Return");
        rig_win(&rig, 0);
        assert_null(strstr(rig_file(rig.files.progress), "90000"));
        assert_contains(rig_file(rig.files.progress), "[b]");
        rig_close(&rig);
    }
}

static void a_write_cut_short_leaves_the_old_progress_and_says_so(void **)
{
    Rig rig = in_first_level(OLD_PROGRESS);
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, before.rlim_max});
    rig_win(&rig, 0);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_string_equal(rig_file(rig.files.progress), OLD_PROGRESS);
    assert_alone(rig.files.progress);
    assert_told(&rig, strerror(EFBIG));
    rig_close(&rig);
}

static void a_kill_at_any_step_leaves_the_old_progress(void **)
{
    for (Step step = AT_SYNC; step <= AT_RENAME; step++) {
        Rig rig = in_first_level(OLD_PROGRESS);
        pid_t child = fork();
        if (child == 0) {
            failing = step;
            dying = true;
            rig_win(&rig, 0);
            _exit(0);
        }
        int status;
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        assert_string_equal(rig_file(rig.files.progress), OLD_PROGRESS);
        rig_close(&rig);
    }
}

static void unreadable_and_newer_files_are_kept(void **)
{
    const char *cases[][2] = {{"version = 2\n[a]\nmedals = 3\n", "newer Gambol"},
                              {"version = 1\n[a\n", "line 2"},
                              {"[assists]\nspeed = fast\n", "line 2"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig rig = in_first_level(cases[i][0]);
        assert_told(&rig, cases[i][1]);
        rig_win(&rig, 0);
        assert_told(&rig, "not saved");
        assert_string_equal(rig_file(rig.files.progress), cases[i][0]);
        rig_close(&rig);

        rig = rig_make();
        write_file(rig.files.settings, cases[i][0]);
        rig_open(&rig);
        assert_told(&rig, cases[i][1]);
        rig_keys(&rig, "Up Up Return Left");
        assert_told(&rig, "not saved");
        assert_int_equal(shell_preference(rig.shell, PREFER_MUSIC), 50);
        assert_string_equal(rig_file(rig.files.settings), cases[i][0]);
        rig_close(&rig);
    }
}

static void a_read_only_file_is_kept_and_a_link_stays_a_link(void **)
{
    const char *real = scratch_text("real.ini", OLD_PROGRESS), *link = scratch_path("link.ini");
    assert_int_equal(symlink(real, link), 0);
    Error error;
    Progress progress = {};
    assert_done(progress_add(&progress, "b", (Record){.ticks = 5}, &error), error);
    chmod(real, 0400);
    assert_false(progress_save(&progress, link, &error));
    assert_contains(error.message, "read-only");
    chmod(real, 0600);
    assert_done(progress_save(&progress, link, &error), error);
    assert_string_equal(rig_file(real), OLD_PROGRESS "\n[b]\nticks = 5\n");
    struct stat status;
    stat(real, &status);
    assert_int_equal(status.st_mode & 0777, 0600);
    progress_free(&progress);
}

static void two_games_at_once_keep_each_others_best(void **)
{
    const char *path = scratch_path("new/folder/progress.ini");
    Error error;
    Progress one = {}, other = {}, both;
    assert_true(progress_add(&one, "a", (Record){100, 0, 1, 3}, &error) &&
                progress_add(&one, "b", (Record){0, 70, 0, 0}, &error) &&
                progress_add(&other, "A", (Record){200, 50, 2, 3}, &error));
    assert_done(progress_save(&one, path, &error) && progress_save(&other, path, &error) &&
                    progress_load(&both, path, &error),
                error);
    Record a = progress_record(&both, "a"), wanted = {100, 50, 2, 3};
    assert_memory_equal(&a, &wanted, sizeof a);
    assert_int_equal(progress_record(&both, "b").assisted_ticks, 70);
    progress_free(&one);
    progress_free(&other);
    progress_free(&both);
}

/* The build makes this locale where it can. */
static void numbers_saved_under_one_locale_read_the_same_under_another(void **)
{
    setenv("LOCPATH", LOCALES, 1);
    if (!setlocale(LC_ALL, "de_DE"))
        skip();
    assert_string_equal(localeconv()->decimal_point, ",");
    const char *path = scratch_path("german.ini");
    Error error;
    Progress saved = {}, read;
    Record record = {1234567, 1001, 2, 3};
    assert_done(progress_add(&saved, "a", record, &error) && progress_save(&saved, path, &error),
                error);
    for (int pass = 0; pass < 2; pass++) {
        assert_done(progress_load(&read, path, &error), error);
        assert_memory_equal(&read.entries[0].record, &record, sizeof record);
        progress_free(&read);
        setlocale(LC_ALL, "C");
    }
    progress_free(&saved);
}

static void saving_settings_keeps_what_the_player_typed(void **)
{
    const char *path = scratch_text("typed.ini", "; mine\r\nleft = J\r\n[Sound]\r\n"
                                                 "  MUSIC : 35 % ; at night\r\n\r\n# why not\r\n"
                                                 "[keys]\r\nfps=enter,comma");
    Error error;
    Settings before, after;
    assert_done(settings_load(&before, path, &error), error);
    assert_int_equal(before.values[PREFER_MUSIC], 35);
    after = before;
    after.values[PREFER_MUSIC] = 45;
    after.values[PREFER_EFFECTS] = 0;
    after.values[PREFER_SHAKE] = 0;
    assert_done(bindings_set(&after.bindings, "left", "Semicolon, Comma", &error) &&
                    settings_save(&before, &after, path, &error),
                error);
    assert_string_equal(rig_file(path),
                        "; mine\r\nversion = 1\r\n[Sound]\r\n  MUSIC : 45 ; at night\r\n"
                        "effects = 0\r\n\r\n# why not\r\n[keys]\r\nfps=enter,comma\r\n"
                        "left = Semicolon, Comma\r\n[assists]\r\nshake = off\r\n");
}

static void any_series_of_changes_reads_back(void **)
{
    const char *path = scratch_path("random.ini");
    Dice dice = {7};
    Error error;
    Settings stored = settings_default();
    for (int round = 0; round < 100; round++) {
        Settings next = stored;
        const int which = dice_roll(&dice, PREFERENCE_COUNT);
        const PreferenceRule *rule = &preference_rules[which];
        next.values[which] = rule->low + dice_roll(&dice, rule->high - rule->low + 1);
        next.buttons.controls[dice_roll(&dice, SDL_CONTROLLER_BUTTON_GUIDE)] =
            dice_roll(&dice, CONTROL_COUNT + 1) - 1;
        assert_done(settings_save(&stored, &next, path, &error) &&
                        settings_load(&stored, path, &error),
                    error);
        assert_memory_equal(stored.values, next.values, sizeof next.values);
        assert_memory_equal(&stored.buttons, &next.buttons, sizeof next.buttons);
    }
    assert_true(strlen(rig_file(path)) < 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_sync_close_or_rename_leaves_the_old_progress_and_says_so),
        cmocka_unit_test(a_write_cut_short_leaves_the_old_progress_and_says_so),
        cmocka_unit_test(a_kill_at_any_step_leaves_the_old_progress),
        cmocka_unit_test(unreadable_and_newer_files_are_kept),
        cmocka_unit_test(a_read_only_file_is_kept_and_a_link_stays_a_link),
        cmocka_unit_test(two_games_at_once_keep_each_others_best),
        cmocka_unit_test(numbers_saved_under_one_locale_read_the_same_under_another),
        cmocka_unit_test(saving_settings_keeps_what_the_player_typed),
        cmocka_unit_test(any_series_of_changes_reads_back),
    };
    return cmocka_run_group_tests(tests, rig_start_sdl, rig_stop_sdl);
}
