#!/usr/bin/python3
"""The workbench as an artist uses it: real keys and files, in a real window."""

import signal
import unittest
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageSequence

from harness import GameTest, WindowTest, read_trace, wait_until

ALARM = (0x6b, 0x14, 0x20)
CORRECTIONS = "héros.png.corrections.sheet"
Offset = tuple[int, int]


def draw_strip(path: Path, side: int, frames: int, colour: str) -> None:
    picture = Image.new("RGBA", (side * frames, side))
    for frame in range(frames):
        left = frame * side + side // 4
        ImageDraw.Draw(picture).rectangle((left, 2, left + side // 2 + frame % 2, side), colour)
    picture.save(path)


def duration(path: Path) -> int:
    with Image.open(path) as gif:
        return sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif))


class Workbench(WindowTest):
    def heads(self, *arguments: str) -> dict[int, Offset]:
        """Where the head is on each of the body's frames, in a walk to the right."""
        self.write("walk.replay", "1 +right\n60 end\n")
        rows = read_trace(self.output(*arguments, "walk.replay", "--headless", "--trace", "-"))
        return {row["layers"][0]["src"][0] // 32: tuple(row["layers"][1]["offset"]) for row in rows}

    def draw_art(self) -> tuple[str, ...]:
        draw_strip(self.folder / "héros.png", 32, 4, "red")
        draw_strip(self.folder / "tête.png", 12, 1, "lime")
        return "héros.png", "--head", "tête.png"

    def test_a_nudged_head_is_where_it_was_put_after_a_restart(self) -> None:
        art = self.draw_art()
        files = {path: path.read_bytes() for path in self.folder.glob("*.png")}
        wanted = self.heads(*art)
        self.assertEqual(len(wanted), 4)
        wanted[2] = (wanted[2][0] + 1, wanted[2][1] - 2)
        with self.playing(*art):
            self.xdotool("key F4 Next period period Up Up Right Left ctrl+z ctrl+s")
            wait_until((self.folder / CORRECTIONS).exists, "the corrections are there")
        self.assertEqual(self.heads(*art), wanted)
        self.assertEqual(self.heads("héros.png"), wanted)
        with self.playing("héros.png", "--trace", "trace"):
            self.xdotool("keydown Right sleep 1 keyup Right")
        walked = [row["layers"] for row in read_trace((self.folder / "trace").read_text())]
        self.assertEqual({tuple(head["offset"]) for body, head in walked if body["src"][0] == 64},
                         {wanted[2]})
        self.assertEqual({path: path.read_bytes() for path in files}, files)

    def test_a_drag_is_one_change_and_escape_asks(self) -> None:
        art = self.draw_art()
        before = self.heads(*art)
        with self.playing(*art):
            drag = "mousemove 640 {0} mousedown 1 sleep 0.1 mousemove 640 {1} sleep 0.1 " \
                   "mousemove 640 {2} sleep 0.1 mouseup 1"
            self.xdotool("key F4 Next sleep 0.3")
            self.xdotool(drag.format(200, 180, 160))
            self.xdotool(drag.format(200, 250, 300))
            self.xdotool("key ctrl+z Escape s")
            wait_until((self.folder / CORRECTIONS).exists, "the corrections are there")
        after = self.heads(*art)
        self.assertLess(after.pop(0)[1], before.pop(0)[1] - 2)
        self.assertEqual(after, before)

    def test_a_broken_save_shows_until_it_is_mended(self) -> None:
        level = self.write("carte é.txt", "....\n.@..\n####\n")
        with self.playing(level):
            level.write_text("..?.\n")
            self.xdotool("sleep 0.3 key Right sleep 0.2")
            wait_until(lambda: self.grab().getpixel((798, 598)) == ALARM, "the error shows")
            level.write_text("....\n@...\n####\n")
            wait_until(lambda: self.grab().getpixel((798, 598)) != ALARM, "the error goes")

    def test_tuning_a_click_and_steps_replay_and_the_feel_loads(self) -> None:
        with self.playing("--mode", "platformer", "--record", "run.replay", "--trace", "trace"):
            self.xdotool("key F5 shift+Right ctrl+s Escape F3 mousemove 400 200 click 1 "
                         "keydown d sleep 0.3 key p sleep 0.1 key period period keyup d")
        recording = (self.folder / "run.replay").read_text()
        self.assertRegex(recording, r"(?s)set speed=10\n.* place ")
        self.assertEqual(self.output("--headless", "run.replay", "--trace", "-"),
                         (self.folder / "trace").read_text())
        self.write("walk.replay", "1 +right\n30 end\n")
        walk = ("--mode", "platformer", "walk.replay", "--headless", "--trace", "-")
        self.assertEqual(self.output(*walk, "--feel", "gambol-001.feel"),
                         self.output(*walk, "--set", "speed=10"))

    def test_a_slider_lets_go_and_closing_the_terminal_keeps_the_tuning(self) -> None:
        with self.playing("--mode", "platformer", ending=signal.SIGHUP):
            self.xdotool("key F5 sleep 0.2 mousemove 680 36 mousedown 1 key Escape mouseup 1 "
                         "key F5 ctrl+s sleep 0.2 mousemove 730 36 sleep 0.2 key Down Right")
            self.xdotool("sleep 0.2")
        first, kept = ((self.folder / f"gambol-00{n}.feel").read_text().splitlines()
                       for n in (1, 2))
        self.assertTrue(any(line.startswith("speed =") for line in first))
        self.assertLess(set(first), set(kept))

    def test_the_title_names_the_file(self) -> None:
        with self.playing(self.write("carte é.txt", "....\n.@..\n####\n")) as window:
            self.assertEqual(self.xdotool(f"getwindowname {window}"), "carte é.txt - Gambol")

    def test_a_gif_reaches_back_over_a_reload(self) -> None:
        art = self.draw_art()
        with self.playing(*art):
            self.xdotool("keydown Right sleep 0.4")
            draw_strip(self.folder / "héros.png", 32, 4, "blue")
            self.xdotool("sleep 0.6 keyup Right key F9 sleep 0.2")
        with Image.open(self.folder / "gambol-001.gif") as gif:
            seen = [{colour for _, colour in frame.convert("RGB").getcolors(1 << 20) or []}
                    for frame in ImageSequence.Iterator(gif)]
        self.assertIn((255, 0, 0), seen[0])
        self.assertIn((0, 0, 255), seen[-1])
        self.assertNotIn((255, 0, 0), seen[-1])

    def test_keys_save_pictures_under_new_names(self) -> None:
        earlier = self.write("gambol-001.png", "mine")
        with self.playing("--mode", "platformer", "--trace", "trace"):
            self.xdotool("keydown Right sleep 0.5 keyup Right key p F12 F9 sleep 0.2")
        ticks = read_trace((self.folder / "trace").read_text())[-1]["tick"]
        self.assertEqual(earlier.read_text(), "mine")
        self.assertAlmostEqual(duration(self.folder / "gambol-001.gif"), ticks / 0.06, delta=40)
        with Image.open(self.folder / "gambol-002.png") as shot:
            self.assertEqual(shot.size, (800, 600))


class Gif(GameTest):
    def test_frames_are_exactly_the_screenshots_and_keep_time(self) -> None:
        self.write("run.replay", "20 +right\n70 +jump\n119 end\n")
        scene = ("--mode", "platformer", "--window", "480x360", "run.replay")
        done = self.call(*scene, "--gif", "run.gif")
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stderr, r"(?s)50%.*100%\n")
        self.assertEqual(duration(self.folder / "run.gif"), 2000)
        with Image.open(self.folder / "run.gif") as gif:
            time = 0
            for number, frame in enumerate(ImageSequence.Iterator(gif)):
                if number % 8 == 0:
                    tick = 2 * round(time * 0.03)
                    self.output(*scene, "--headless", "--ticks", tick, "--screenshot", "shot.png")
                    with Image.open(self.folder / "shot.png") as shot:
                        self.assertIsNone(ImageChops.difference(
                            shot.convert("RGB"), frame.convert("RGB")).getbbox(), tick)
                time += frame.info["duration"]

    def test_mistakes_are_refused(self) -> None:
        replay = self.write("run.replay", "9 end\n")
        for status, arguments in ((2, "--gif a.gif"), (1, "run.replay --gif run.replay"),
                                  (1, "run.replay --gif no/a.gif"), (2, "--feel bouncy"),
                                  (1, "--feel bouncy.feel")):
            self.assertEqual(self.call(*arguments.split()).returncode, status, arguments)
        self.assertEqual(replay.read_text(), "9 end\n")


if __name__ == "__main__":
    unittest.main()
