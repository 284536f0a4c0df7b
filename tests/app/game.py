#!/usr/bin/python3
"""The game from the title on, with real keys in a real window, under Xvfb."""

import configparser
import itertools
import subprocess
import time
import unittest

from harness import ROOT, WindowTest, read_trace, wait_until

PROGRESS = ".local/share/gambol/progress.ini"
SETTINGS = ".config/gambol/settings.ini"
GOLD = (0xfb, 0xbb, 0x4a)
KEYS = {"up": "Up", "down": "Down", "left": "Left", "right": "Right", "jump": "space"}


class Game(WindowTest):
    screen = "640x480"

    def setUp(self):
        super().setUp()
        self.levels = self.output("--list-levels").split()

    def in_menu(self):
        """The chosen row of a menu is a long bar of gold."""
        picture = self.grab().crop((280, 0, 360, 480))
        return any(colour == GOLD and count > 500 for count, colour in picture.getcolors(1 << 16))

    def choose(self, keys):
        wait_until(self.in_menu, "a menu shows")
        self.xdotool("key " + keys)

    def start_play(self, keys):
        self.choose(keys)
        wait_until(lambda: not self.in_menu(), "the menu goes")

    def trace(self):
        return read_trace((self.folder / "trace").read_text())

    def type_run(self, level, tick_seconds):
        """Presses the keys of the level's recorded win, each in the middle of its tick."""
        lines = (ROOT / f"assets/levels/{level}.replay").read_text().splitlines()
        cues = [(int(line.split()[0]), word) for line in lines if line[:1].isdigit()
                for word in line.split() if word[0] in "+-"]
        with subprocess.Popen(["xdotool", "-"], env=self.env, stdin=subprocess.PIPE, text=True,
                              bufsize=1) as typist:
            typist.stdin.write("key r\n")
            start = time.monotonic() + 1
            for tick, word in cues:
                due = start + max(0, tick - cues[0][0] - 0.5) * tick_seconds
                time.sleep(max(0, due - time.monotonic()))
                verb = "keydown" if word[0] == "+" else "keyup"
                typist.stdin.write(f"{verb} --delay 0 {KEYS[word[1:]]}\n")
            typist.stdin.write(f"sleep 2 keyup {' '.join(KEYS.values())}\n")

    def win_first_level(self):
        """A busy machine can make a key late, so like a player it tries again."""
        for _ in range(6):
            self.type_run(self.levels[0], 2 / 60)
            if (self.folder / PROGRESS).exists():
                return
        self.fail("the first level was not won")

    def test_the_title_leads_through_the_first_level_and_the_progress_is_kept(self):
        self.write(SETTINGS, "[assists]\nspeed = 50\n")
        with self.playing("--trace", "trace", ending=None):
            fresh_title = self.grab()
            self.start_play("Return")
            self.win_first_level()
            self.choose("Up Return Up Return")
        self.assertTrue(self.trace()[-1]["won"])
        progress = configparser.ConfigParser()
        progress.read_string("[top]\n" + (self.folder / PROGRESS).read_text())
        self.assertEqual(progress.sections(), ["top", self.levels[0]])
        self.assertGreater(progress.getint(self.levels[0], "assisted_ticks"), 60)
        with self.playing("--record", "run.replay"):
            self.assertNotEqual(self.grab(), fresh_title)
            self.start_play("Return")
        self.assertIn(f"level {self.levels[1]}\n", (self.folder / "run.replay").read_text())

    def test_in_a_level_tab_does_nothing_and_losing_the_focus_pauses(self):
        with self.playing("--level", self.levels[0], "--record", "run.replay") as window:
            self.xdotool("key Tab c F3 F4 F5 F6 F7 F8")
            root = self.xdotool("search --maxdepth 0 --name .*")
            self.xdotool(f"mousemove 1 1 windowsize {window} 600 440 windowmove {window} 20 20 "
                         f"windowfocus {root}")
            wait_until(self.in_menu, "the game pauses")
        lines = (self.folder / "run.replay").read_text().splitlines()
        commands = [line.split()[1] for line in lines if line[:1].isdigit()]
        self.assertEqual(set(commands) - {"resize"}, {"end"})

    def test_assists_chosen_in_the_pause_menu_are_saved_and_recorded(self):
        with self.playing("--level", self.levels[0], "--record", "run.replay", "--trace", "trace"):
            self.xdotool("keydown Right sleep 0.1 key Escape keyup Right")
            self.choose("Up Up Return Down Down Down Return Down Down Down Return Escape")
            self.start_play("Escape")
            self.xdotool("sleep 0.7")
        self.assertEqual((self.folder / SETTINGS).read_text(), "version = 1\n\n[game]\n"
                         "character = cog\n\n[assists]\ninvulnerable = on\n")
        self.assertIn("set invulnerable=on", (self.folder / "run.replay").read_text())
        rows = self.trace()
        self.assertEqual(rows[-1]["x"], rows[-5]["x"])
        self.assertEqual(read_trace(self.output("--headless", "run.replay", "--trace", "-")), rows)

    def test_the_playground_changes_mode_and_leads_back_to_the_title(self):
        with self.playing("--trace", "trace"):
            title = self.grab()
            self.start_play("Down Down Return")
            self.xdotool("key Tab sleep 0.2 key Escape")
            self.choose("Up Return")
            wait_until(lambda: self.grab() == title, "the title is back")
        modes = [mode for mode, _ in itertools.groupby(row["mode"] for row in self.trace())]
        self.assertEqual(modes, ["platformer", "grid"])

    def test_fullscreen_is_remembered(self):
        with self.playing():
            self.xdotool("key F11")
            wait_until((self.folder / SETTINGS).exists, "the settings are saved")
        self.assertIn("fullscreen = on", (self.folder / SETTINGS).read_text())

    def test_a_newer_progress_file_is_named_and_kept(self):
        path = self.write(PROGRESS, "version = 2\n")
        done = self.call("--ticks", 5)
        self.assertEqual((done.returncode, path.read_text()), (0, "version = 2\n"))
        self.assertIn(f"{path}: line 1: version 2 needs a newer Gambol", done.stderr)

    def test_headless_runs_read_and_keep_nothing(self):
        self.write(SETTINGS, "not settings at all")
        self.output("--headless", ROOT / f"assets/levels/{self.levels[0]}.replay")
        self.assertFalse((self.folder / ".local").exists())

    def test_with_no_sound_card_the_terminal_stays_clean(self):
        self.env.update(SDL_AUDIODRIVER="alsa", ALSA_CONFIG_PATH=str(self.write("alsa.conf", "")))
        self.output("--ticks", 30)


if __name__ == "__main__":
    unittest.main()
