#!/usr/bin/python3
"""Usage: check-structure.py circles|tables|systems [FOLDER]

  circles  fails on modules that include each other, directly or not; x.c and x.h are one module
  tables   fails on shared code that asks which game or word language it has
  systems  fails on code for one system outside the files called NAME-linux.c and NAME-windows.c
"""
import re
import sys
from collections import deque
from pathlib import Path
from typing import Iterator

COMMENT_OR_LITERAL = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""", re.S)
# A call that compares or looks up a name, up to one of its arguments.
COMPARISON = r"\b\w*(?:cmp0?|equal|has_prefix|_find|language_get)\s*\((?:[^();]|\([^();]*\))*?"
SYSTEM_MACRO = r"\b(?:_WIN(?:32|64)|G_OS_\w+|G_PLATFORM_\w+|__(?:linux|unix|MINGW\d+)__)\b"
SYSTEM_HEADER = r"<(?:(?:sys|net|netinet|arpa|linux)/.*|unistd|fcntl|signal|io|win.*|.*unix.*)\.h>"


def read_code(root: Path) -> dict[Path, str]:
    """Each C file without its comments, and with its lines where they were."""
    def blank(match: re.Match[str]) -> str:
        return "\n" * match[0].count("\n") if match[0].startswith("/") else match[0]

    return {path: COMMENT_OR_LITERAL.sub(blank, path.read_text(encoding="utf-8"))
            for path in sorted(root.rglob("*.[ch]"))}


def module_of(path: Path) -> Path:
    return path.with_name(path.stem.removesuffix("-private"))


def read_includes(root: Path) -> dict[Path, set[Path]]:
    """Headers are looked for as the compiler does: beside the file, in its layer, in the others."""
    code = read_code(root)
    layers = sorted(root.iterdir())
    includes: dict[Path, set[Path]] = {module_of(path): set() for path in code}
    for path, text in code.items():
        folders = [path.parent, root / path.relative_to(root).parts[0], *layers]
        for name in re.findall(r'^#\s*include "(.+)"', text, re.M):
            found = (header for folder in folders if (header := (folder / name).resolve()) in code)
            includes[module_of(path)].add(module_of(next(found, path)))
    return {module: used - {module} for module, used in includes.items()}


def shortest_circle(start: Path, includes: dict[Path, set[Path]]) -> list[Path]:
    routes = deque([[start]])
    seen: set[Path] = set()
    while routes:
        route = routes.popleft()
        for module in sorted(includes[route[-1]] - seen):
            if module == start:
                return route
            seen.add(module)
            routes.append([*route, module])
    return []


def circles(root: Path) -> Iterator[str]:
    includes = read_includes(root)
    reported: set[Path] = set()
    for module in includes:
        if module not in reported and (circle := shortest_circle(module, includes)):
            reported.update(circle)
            yield "An include circle: " + " → ".join(
                str(each.relative_to(root)) for each in [*circle, module])


def questions(code: dict[Path, str], root: Path) -> Iterator[tuple[str, str, str]]:
    """Patterns, each with what it asks and the part of a file's name that allows it."""
    for game in re.findall(r"^const AdiGame adi_(\w+) =", "\n".join(code.values()), re.M):
        yield rf'\badi_{game}\b|{COMPARISON}"{game}"', f"names the game {game}", game
    yield r"\badi_games\[\d", "names a game by its place", "/"
    for language in re.findall(r'\.id = "(\w+)"', code[root / "model/word-language.c"]):
        # The language of the screen is another matter.
        yield (rf'(?!\w+\s*\(adi_language_get\b){COMPARISON}"{language}"',
               f"asks for the language {language}", "language")
    yield r"\badi_word_languages\[[1-9]", "names a language by its place", "language"


def tables(root: Path) -> Iterator[str]:
    code = read_code(root)
    for pattern, what, allowed in questions(code, root):
        for path, text in code.items():
            if allowed not in path.stem.split("-"):
                for match in re.finditer(pattern, text):
                    line = text.count("\n", 0, match.end()) + 1
                    yield f"{path.relative_to(root.parent)}:{line}: shared code {what}"


def systems(root: Path) -> Iterator[str]:
    for path, text in read_code(root).items():
        is_shared = not path.stem.endswith(("-linux", "-windows"))
        for match in re.finditer(SYSTEM_MACRO + f"|{SYSTEM_HEADER}" * is_shared, text):
            line = text.count("\n", 0, match.end()) + 1
            yield f"{path.relative_to(root.parent)}:{line}: {match[0]} is for one system"


def main(arguments: list[str]) -> int:
    checks = {"circles": circles, "tables": tables, "systems": systems}
    if not arguments or arguments[0] not in checks:
        print(__doc__, file=sys.stderr)
        return 2
    root = Path(arguments[1]) if arguments[1:] else Path(__file__).parents[1] / "src"
    faults = sorted(checks[arguments[0]](root.resolve()))
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
