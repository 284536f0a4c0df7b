"""Runs the built game, named by $GAMBOL, as a player would."""

import contextlib
import json
import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from PIL import ImageGrab

GAMBOL = os.environ["GAMBOL"]
ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 20

# Under nohup, the game would inherit that a hang-up is ignored.
signal.signal(signal.SIGHUP, signal.SIG_DFL)


def wait_until(condition, what):
    """Polls instead of sleeping, so that a slow machine only makes a test slower."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting until {what}")
        time.sleep(0.02)
    return result


def read_trace(text):
    return [json.loads(line) for line in text.splitlines(keepends=True) if line.endswith("\n")]


class GameTest(unittest.TestCase):
    """Each test has a home folder of its own, which is also the working directory."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = {name: value for name, value in os.environ.items()
                    if not name.startswith(("XDG_", "SDL_")) and not name.endswith("DISPLAY")}
        self.env.update(HOME=str(self.folder), SDL_AUDIODRIVER="dummy")

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def call(self, *arguments):
        return subprocess.run([GAMBOL, *map(str, arguments)], env=self.env, cwd=self.folder,
                              capture_output=True, text=True, timeout=60)

    def output(self, *arguments):
        done = self.call(*arguments)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout


class WindowTest(GameTest):
    """Each test also has an X server of its own."""

    screen = "800x600"

    def setUp(self):
        super().setUp()
        read, write = os.pipe()
        server = subprocess.Popen(["Xvfb", "-displayfd", str(write), "-screen", "0",
                                   f"{self.screen}x24", "-nolisten", "tcp", "-noreset"],
                                  pass_fds=[write], stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        os.close(write)
        with os.fdopen(read) as pipe:
            self.env["DISPLAY"] = ":" + pipe.readline().strip()
        # Xlib and Mesa keep memory to the end, from libraries that are unloaded by then.
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"

    def xdotool(self, script):
        return subprocess.run(["xdotool", *script.split()], env=self.env, check=True, text=True,
                              capture_output=True, timeout=PATIENCE).stdout.strip()

    def grab(self):
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"]).convert("RGB")

    @contextlib.contextmanager
    def playing(self, *arguments, ending=signal.SIGTERM):
        """Opens the game with the focus, yields its window's id, and ends it with a signal.
        With no signal, the game must end by itself."""
        wait_until(lambda: not self.grab().getbbox(), "the screen is empty")
        command = [GAMBOL, "--window", self.screen, *map(str, arguments)]
        with subprocess.Popen(command, env=self.env, cwd=self.folder) as game:
            try:
                wait_until(lambda: self.grab().getbbox(), "the first frame shows")
                window = self.xdotool(f"search --all --onlyvisible --pid {game.pid} --class .")
                self.xdotool(f"windowfocus --sync {window} sleep 0.3")
                yield window
                if ending:
                    game.send_signal(ending)
                self.assertEqual(game.wait(PATIENCE), 0)
            finally:
                game.kill()
