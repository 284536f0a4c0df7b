#!/usr/bin/python3
"""Options, files and exit statuses, from outside."""

import json
import signal
import subprocess
import unittest

from PIL import Image

from harness import GAMBOL, ROOT, GameTest, read_trace, wait_until


class CommandLine(GameTest):
    def assert_refused(self, status, words, *arguments):
        done = self.call(*arguments)
        self.assertEqual((done.returncode, done.stdout), (status, ""), arguments)
        self.assertEqual(done.stderr.count("\n"), 1, done.stderr)
        self.assertIn(words, done.stderr)

    def test_bad_usage_is_one_line_and_status_2(self):
        for words, *arguments in (
            ("--fly", "--fly"), ("-x", "-x"), ("needs a value", "--mode"),
            ("takes no value", "--headless=1"), ("platformer", "--mode", "swim"),
            ("sped", "--set", "sped=3"), ("speed", "--set", "speed=1e9"),
            ("with a point", "--set", "speed=7,5"), ("wall", "--edges", "wrap,wall"),
            ("WxH", "--window", "640"), ("--zoom", "--zoom", "0"), ("--ticks", "--ticks", "-1"),
            ("Spcae", "--bind", "jump=Spcae"), ("fly", "--bind", "fly=F"),
        ):
            self.assert_refused(2, words, *arguments)

    def test_bad_files_are_one_line_and_status_1(self):
        self.write("solid.txt", "##\n##\n")
        for words, *arguments in (
            ("gone.png", "gone.png"), ("gone.csv", "--map", "gone.csv"),
            ("solid.txt: there is nowhere", "solid.txt"), ("/dev/full", "--trace", "/dev/full"),
            ("/dev/full", "--record", "/dev/full"), ("no/shot.png", "--screenshot", "no/shot.png"),
            ("a device", "--map", "/dev/zero"),
        ):
            self.assert_refused(1, words, "--headless", *arguments)

    def test_no_display_is_said_and_empties_no_file(self):
        kept = self.write("kept.replay", "1 +right\n")
        self.assert_refused(1, "--headless", "--record", kept)
        self.assertEqual(kept.read_text(), "1 +right\n")

    def test_files_are_told_apart_by_what_they_hold(self):
        self.write("a", "1 +right\n9 -right\n")
        self.write("b", "....\n....\n@...\n####\n")
        (self.folder / "c").write_bytes((ROOT / "assets/characters/cog/body.png").read_bytes())
        rows = read_trace(self.output("--headless", "--trace", "-", "c", "a", "b"))
        self.assertEqual([row["tick"] for row in rows], list(range(10)))
        self.assertEqual(rows[5]["layers"][0]["src"][1:], [120, 120, 120])
        self.assertEqual(rows[5]["y"] + rows[5]["h"], 120)

    def test_options_overrule_a_replay(self):
        self.write("run.replay", "gambol replay 1\nmode box\nfeel classic\nset speed=3\n1 +right\n")
        rows = read_trace(self.output("--headless", "run.replay", "--set=SPEED=6", "--trace=-"))
        self.assertEqual((rows[1]["mode"], rows[1]["x"]), ("box", 14))

    def test_a_recording_moves_with_its_map(self):
        self.write("old/level.txt", "@...\n")
        self.write("keys", "1 +right\n40 -right\n")
        live = self.output("--headless", "--mode", "grid", "old/level.txt", "keys",
                           "--record", "old/run.replay", "--trace", "-")
        (self.folder / "old").rename(self.folder / "new")
        self.assertEqual(self.output("--headless", "new/run.replay", "--trace", "-"), live)

    def test_a_signal_ends_a_headless_run_with_whole_files(self):
        trace, record = self.folder / "trace", self.folder / "record"
        command = [GAMBOL, "--headless", "--ticks=2000000000", "--trace", trace, "--record", record]
        with subprocess.Popen(command, env=self.env) as game:
            wait_until(lambda: trace.exists() and trace.stat().st_size, "the trace begins")
            game.send_signal(signal.SIGINT)
        last = json.loads(trace.read_text().splitlines()[-1])
        self.assertEqual(game.returncode, 0)
        self.assertTrue(record.read_text().endswith(f"{last['tick']} end\n"))

    def test_the_classic_playgrounds_have_their_colours(self):
        for mode, colours in (("grid", {"685b48", "5aa457", "0000ff"}), ("hero", {"004400"}),
                              ("box", {"44ee11"})):
            self.output("--headless", "--feel=classic", "--mode", mode, "--sheet=none",
                        "--screenshot=shot.png")
            with Image.open(self.folder / "shot.png") as shot:
                shown = {bytes(colour).hex() for _, colour in shot.convert("RGB").getcolors()}
            self.assertLessEqual(colours, shown)

    def test_the_counter_is_drawn_at_the_top_left_when_asked(self):
        self.output("--headless", "--feel=classic", "--mode=box", "--start=600,400", "--fps",
                    "--screenshot=shot.png")
        with Image.open(self.folder / "shot.png") as shot:
            self.assertIsNotNone(shot.convert("RGB").crop((0, 0, 80, 30)).getbbox())

    def test_the_manual_has_the_tables_that_the_program_prints(self):
        self.assertIn(self.output("--set", "help"), (ROOT / "docs/parameters.md").read_text())
        self.assertIn(self.output("--help"), (ROOT / "docs/options.md").read_text())
        self.assertRegex(self.output("--version"), r"^gambol \d+\.\d+\.\d+\n$")


if __name__ == "__main__":
    unittest.main()
