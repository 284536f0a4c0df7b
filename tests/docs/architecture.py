#!/usr/bin/python3
"""Includes point the way that docs/architecture.md says, and the system is met in few files."""

import functools
import re
import unittest

from pages import ROOT, name_of

PARTS = re.findall(r"^\| `src/(\w+)/`", (ROOT / "docs/architecture.md").read_text(), re.M)
FILES = {path: path.read_text() for folder in ("src", "include")
         for path in sorted((ROOT / folder).rglob("*.[ch]"))}

C_LIBRARY = re.compile(r"(assert|ctype|errno|float|getopt|inttypes|limits|locale|math|setjmp"
                       r"|std\w+|strings?|time)\.h")
OTHER_LIBRARIES = re.compile(r"(SDL\w*|cgif|expat|ini|jansson|libdeflate|png|zlib|zstd\w*)\.h")
ONE_SYSTEM = re.compile(r'__linux__|__APPLE__|_WIN32|__unix__|"/(?:proc|dev|sys)/')
PLATFORM_FILES = ("src/base/system.c",)
# Outside that file, these alone may include these POSIX headers.
SYSTEM_HEADERS = {
    "src/base/file.c": {"dirent.h", "sys/stat.h", "unistd.h"},
    "src/app/errand.c": {"sys/resource.h", "sys/wait.h", "unistd.h"},
    "src/app/platform.c": {"signal.h", "unistd.h"},
    "include/gambol/system.h": {"sys/stat.h"},
}


def own_includes(path):
    for name in re.findall(r'^# *include "(.+?)"', FILES[path], re.M):
        yield (ROOT / "include" / name if name.startswith("gambol/") else
               path.parent / name).resolve()


def outside_includes(path):
    return set(re.findall(r"^# *include <(.+?)>", FILES[path], re.M))


def functions(path, ending):
    """Those that others can call: declared if the ending is a semicolon, defined if a brace."""
    return re.findall(rf"^(?!static|typedef)\w[\w *]*?(\w+)\([^;{{]*\)\s*{ending}", FILES[path],
                      re.M)


DEFINED_IN = {name: path for path in FILES if path.suffix == ".c" for name in functions(path, "{")}


@functools.cache
def rank(path):
    """A public header is of the last part that defines its functions or, with none, its types."""
    top, part = path.relative_to(ROOT).parts[:2]
    if top == "src":
        return PARTS.index(part)
    homes = [DEFINED_IN[name] for name in functions(path, ";") if name in DEFINED_IN]
    return max(map(rank, homes or own_includes(path)), default=0)


class Architecture(unittest.TestCase):
    maxDiff = None

    def test_the_table_names_every_part(self):
        self.assertCountEqual(PARTS, {name_of(path).split("/")[1] for path in FILES} - {"gambol"})

    def test_a_part_uses_only_those_above_it(self):
        self.assertEqual([], [
            f"{name_of(path)} ({PARTS[rank(path)]}) includes {used.name} ({PARTS[rank(used)]})"
            for path in FILES for used in own_includes(path)
            if rank(used) > rank(path)])

    def test_parts_meet_only_through_public_headers(self):
        self.assertEqual([], [
            f"{name_of(path)} includes {name_of(used)}"
            for path in FILES for used in own_includes(path)
            if used.is_relative_to(ROOT / "src")
            and (rank(used) != rank(path) or path.is_relative_to(ROOT / "include"))])

    def test_the_simulation_needs_no_library_and_no_files(self):
        def is_barred(path, name):
            is_sim = rank(path) == PARTS.index("sim")
            return OTHER_LIBRARIES.fullmatch(name) or (is_sim and name == "gambol/file.h")

        self.assertEqual([], [
            f"{name_of(path)} includes {name}"
            for path in FILES if rank(path) <= PARTS.index("sim")
            for name in re.findall(r'^# *include [<"](.+?)[>"]', FILES[path], re.M)
            if is_barred(path, name)])

    def test_only_the_platform_files_know_the_system(self):
        faults = []
        for path in (path for path in FILES if name_of(path) not in PLATFORM_FILES):
            headers = outside_includes(path) - SYSTEM_HEADERS.get(name_of(path), set())
            faults += [f"{name_of(path)} includes {name}" for name in sorted(headers)
                       if not C_LIBRARY.fullmatch(name) and not OTHER_LIBRARIES.fullmatch(name)]
            faults += [f"{name_of(path)} has {word}" for word in ONE_SYSTEM.findall(FILES[path])]
        self.assertEqual([], faults)


if __name__ == "__main__":
    unittest.main()
