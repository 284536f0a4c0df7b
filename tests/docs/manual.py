#!/usr/bin/python3
"""Every command in the README and the manual works, and every link leads somewhere."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import unquote

import samples
from pages import PAGES, ROOT, anchors, commands, links, name_of

GAME = ("gambol", "build/gambol", "scripts/play")
# Any other command is too slow for this test, and must stand word for word in one of these.
CI_SCRIPTS = (".ci/run", "tests/install.sh", "tests/**/meson.build")
NOT_RUN = {
    ".ci/run": "it is what runs the others",
    "meson wrap update --force NAME": "it downloads, and rewrites the checkout",
}


def commands_by_page(of_the_game):
    return {shlex.join(words): page for page in PAGES for words in commands(page)
            if (words[0] in GAME) == of_the_game}


def play(arguments, folder):
    """Opens a window that nobody sees, for a few ticks."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    env.update(HOME=str(folder), SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    return subprocess.run([os.environ["GAMBOL"], *arguments, "--ticks", "5"], cwd=folder, env=env,
                          capture_output=True, text=True, timeout=60)


class Manual(unittest.TestCase):
    def test_the_games_commands_succeed(self):
        found = commands_by_page(of_the_game=True)
        self.assertIn("scripts/play", found)
        a_level = f"--level {samples.LEVEL.stem}"
        for command, page in found.items():
            with self.subTest(name_of(page)), tempfile.TemporaryDirectory() as folder:
                arguments = shlex.split(command.replace("--level NAME", a_level))[1:]
                missing = samples.stock(Path(folder), arguments)
                done = play(arguments, folder)
                hint = "".join(f"tests/docs/samples.py makes no {name}\n" for name in missing)
                self.assertEqual(done.returncode, 0, f"{command}\n{done.stderr}{hint}")

    def test_ci_runs_the_other_commands(self):
        lines = [line for pattern in CI_SCRIPTS for path in ROOT.glob(pattern)
                 for line in path.read_text().splitlines()]
        run = "\n".join(line for line in lines if not line.lstrip().startswith("#"))
        found = commands_by_page(of_the_game=False)
        self.assertIn("scripts/test", found)
        for command, page in found.items():
            command = " ".join(shlex.split(command))
            with self.subTest(name_of(page)):
                self.assertTrue(command in run or command in NOT_RUN,
                                f"Nothing runs '{command}'. Add it to {', '.join(CI_SCRIPTS)} "
                                "or with the reason to NOT_RUN in tests/docs/manual.py.")

    def test_links_lead_somewhere(self):
        self.assertTrue(links(PAGES[0]))
        for page in PAGES:
            for link in links(page):
                name, _, anchor = unquote(link).partition("#")
                target = page.parent / name if name else page
                with self.subTest(name_of(page), link=link):
                    self.assertTrue(target.exists(), "there is no such file")
                    if anchor and target.suffix == ".md":
                        self.assertIn(anchor, anchors(target))


if __name__ == "__main__":
    unittest.main()
