"""Finds the manual's pages, and the commands, links and headings in them."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)
SHELL_FENCES = ("", "sh", "bash", "shell", "console")
PROGRAM = re.compile(r"gambol|meson|(\./)?(build/gambol|\.ci/run|(scripts|bench|tests)/[\w./-]+)")
START_OF_A_REPLAY = re.compile(r"gambol replay \d")


def name_of(page):
    return str(page.relative_to(ROOT))


def prose(page):
    return FENCE.sub("", page.read_text())


def code_lines(page):
    """The lines of indented blocks and shell fences, and what stands between backticks."""
    blocks = [code for kind, code in FENCE.findall(page.read_text()) if kind in SHELL_FENCES]
    blocks += re.findall(r"(?<=\n\n)(?: {4}.*\n)+", prose(page))
    spans = [span.replace("\n", " ") for span in re.findall(r"`([^`]+)`", prose(page))]
    spans = [span for span in spans if not re.fullmatch(r"tests/\S*", span)]  # a test's name
    return [line for block in blocks for line in block.replace("\\\n", " ").splitlines()] + spans


def is_program(word):
    """A word such as scripts/common.sh only names a file."""
    path = ROOT / word
    is_data = path.is_dir() or (path.is_file() and not path.stat().st_mode & 0o100)
    return PROGRAM.fullmatch(word) and not is_data


def commands(page):
    """Each as a list of words, without comments, redirections or [OPTIONAL...] parts."""
    for line in code_lines(page):
        line = re.sub(r"(^|\s)#.*| \[[^\]]*\]|^\s*\$ ", "", line)
        for part in re.split(r" (?:&&|\|\|?) |; ", line):
            part = re.sub(r"^(\w+=\S* +)+| \d?[<>].*", "", part.strip())
            if part and is_program(part.split()[0]) and not START_OF_A_REPLAY.match(part):
                yield shlex.split(part.removeprefix("./"))


def links(page):
    text = re.sub(r"`[^`]*`", "", prose(page))
    found = re.findall(r"\]\(([^)\s]+)", text) + re.findall(r'(?:src|href)="([^"]+)"', text)
    return [link for link in found if not re.match(r"[a-z]+:", link)]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
