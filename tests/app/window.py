#!/usr/bin/python3
"""Real keys in a real window, under Xvfb."""

import itertools
import subprocess
import unittest

from PIL import Image, ImageChops

from harness import WindowTest, read_trace, wait_until

FIELD = ("--mode", "box", "--feel", "classic", "--start", "400,300", "--edges", "wrap")


class Window(WindowTest):
    def trace(self):
        return read_trace((self.folder / "trace").read_text())

    def turns(self):
        """The directions moved in, without repeats or pauses."""
        rows = self.trace()
        moves = [(b["x"] - a["x"], b["y"] - a["y"]) for a, b in zip(rows, rows[1:])]
        steps = [move for move in moves if abs(move[0]) + abs(move[1]) == 5]
        return [move for move, _ in itertools.groupby(steps)]

    def tap(self, keys):
        self.xdotool(" ".join(f"keydown {key} sleep 0.1 keyup {key} sleep 0.1"
                              for key in keys.split()))

    def test_arrows_and_wasd_move_and_the_recording_replays(self):
        with self.playing(*FIELD, "--trace", "trace", "--record", "run.replay"):
            self.tap("Up Left Down Right w a s d")
        self.assertEqual(self.turns(), [(0, -5), (-5, 0), (0, 5), (5, 0)] * 2)
        self.assertEqual(read_trace(self.output("--headless", "run.replay", "--trace", "-")),
                         self.trace())

    def test_the_character_walks_and_jumps_and_the_hint_goes(self):
        with self.playing("--mode", "platformer", "--trace", "trace"):
            strip = self.grab().getpixel((798, 598))
            self.xdotool("keydown Right sleep 0.3 key space sleep 0.3 keyup Right")
            wait_until(lambda: self.grab().getpixel((798, 598)) != strip, "the hint goes")
        self.assertLessEqual({"idle", "walk", "jump"}, {row["clip"] for row in self.trace()})

    def test_tab_changes_the_mode_once_however_long_it_is_held(self):
        with self.playing("--mode", "grid", "--trace", "trace"):
            self.xdotool("keydown Tab sleep 1.1 keyup Tab sleep 0.1")
            self.tap("Tab Tab Tab Right")
        modes = [mode for mode, _ in itertools.groupby(row["mode"] for row in self.trace())]
        self.assertEqual(modes, ["grid", "hero", "box", "platformer", "grid"])

    def test_on_azerty_the_same_places_move_and_the_hint_names_them(self):
        strips = []
        for layout, keys in (("us", "w a s d"), ("fr", "z q s d")):
            subprocess.run(["setxkbmap", layout], env=self.env, check=True)
            with self.playing(*FIELD, "--trace", "trace"):
                strips.append(self.grab().crop((0, 570, 800, 600)))
                self.tap(keys)
            self.assertEqual(self.turns(), [(0, -5), (-5, 0), (0, 5), (5, 0)])
        # Binding the French labels by name must give the very same hint.
        with self.playing(*FIELD, "--bind", "up=Z,Up", "--bind", "left=Q,Left"):
            strips.append(self.grab().crop((0, 570, 800, 600)))
        self.assertNotEqual(strips[0], strips[1])
        self.assertEqual(strips[1], strips[2])

    def test_keys_come_from_the_settings_and_then_the_options(self):
        self.write(".config/gambol/settings.ini", "[keys]\nleft = J\nright = K\n")
        with self.playing(*FIELD, "--bind", "right=L", "--trace", "trace"):
            self.tap("k j a l")
        self.assertEqual(self.turns(), [(-5, 0), (5, 0)])

    def test_losing_the_focus_lets_go_and_the_clock_runs_on(self):
        with self.playing(*FIELD, "--trace", "trace", "--window", "640x480"):
            root = self.xdotool("search --maxdepth 0 --name .*")
            self.xdotool(f"mousemove 1 1 keydown Right sleep 0.2 windowfocus {root} sleep 1.2")
        rows = self.trace()
        self.assertEqual(self.turns(), [(5, 0)])
        self.assertEqual(rows[-1]["x"], rows[-30]["x"])

    def test_a_resized_window_is_filled_and_recorded(self):
        with self.playing("--mode=hero", "--feel=classic", "--window=400x300",
                          "--record", "run.replay") as window:
            self.xdotool(f"windowmove {window} 0 0 windowsize {window} 700 500")
            wait_until(lambda: self.grab().getpixel((690, 400)) == (0, 0x44, 0), "the field grows")
        self.assertIn("resize 700x500", (self.folder / "run.replay").read_text())

    def test_opengl_and_software_draw_the_same(self):
        self.write("run.replay", "1 +right\n20 +jump\n")
        for mode, zoom in (("platformer", 1), ("platformer", 3), ("hero", 2)):
            shots = []
            for renderer in ("software", "gpu"):
                done = self.call("--mode", mode, "--zoom", zoom, "--window", self.screen, "--ticks",
                                 30, "run.replay", "--renderer", renderer, "--screenshot=shot.png")
                self.assertEqual(done.returncode, 0, done.stderr)
                with Image.open(self.folder / "shot.png") as shot:
                    shots.append(shot.convert("RGB"))
            most = max(high for _, high in ImageChops.difference(*shots).getextrema())
            self.assertLessEqual(most, 3, (mode, zoom))


if __name__ == "__main__":
    unittest.main()
