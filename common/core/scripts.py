"""Tells what kind of program a script is from its syntax tree. It never runs one."""

import ast
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from importlib.machinery import PathFinder
from pathlib import Path
from warnings import catch_warnings

KIT_FOLDER = Path(__file__).resolve().parents[1]
HUB_FOLDER = KIT_FOLDER.parent
LARGEST_SOURCE = 2 * 2**20
MOST_FILES = 500
FLAG_PARSERS = ("argparse", "optparse", "getopt", "click", "typer")


class Kind(Enum):
    KIT = auto()  # It calls the kit's `run`.
    PLAIN = auto()  # It calls `Ursina` itself.
    OTHER = auto()


@dataclass
class Script:
    """A script, with the files of its own that it imports."""

    path: Path
    kind: Kind = Kind.OTHER
    files: set[Path] = field(default_factory=set)
    strings: set[str] = field(default_factory=set)  # Its literals, where it names keys and files.
    modules: set[str] = field(default_factory=set)  # Of others, such as "ursina.physics."
    uses_ursina: bool = False
    is_a_package: bool = False  # It imports its own folder, so it is meant for `python -m`.
    refuses_flags: bool = False  # It has a parser, which stops at any that is not its own.
    problem: str | None = None


@dataclass(frozen=True)
class _Import:
    module: str
    names: tuple[str, ...]
    level: int  # The dots before it.
    required: bool  # It stands at the top level, outside any `try` or `if`.


@dataclass(frozen=True)
class _Source:
    imports: list[_Import]
    calls: set[str]  # By their full names, such as "ursina.Ursina".
    strings: set[str]
    error: SyntaxError | None


def read_script(path: Path, *, whole: bool = False) -> Script:
    """Unless it is to be read `whole`, it stops once it knows a kit game."""
    script = Script(path, files={path})
    calls: set[str] = set()
    outside: list[_Import] = []
    waiting = [path]
    while waiting and len(script.files) < MOST_FILES:
        file = waiting.pop()
        source = _read(file, is_main=file == path)
        calls |= source.calls
        script.strings |= source.strings
        if source.error and not script.problem:
            script.problem = f"{file.name}, line {source.error.lineno or 1}: {source.error.msg}"
        for wanted in source.imports:
            found = _own_files(wanted, file, script)
            waiting += sorted(found - script.files)
            script.files |= found
            if not found and not wanted.level:
                outside.append(wanted)
        if "common.run" in calls and any(_package(each) == "common" for each in outside):
            script.kind = Kind.KIT
            if not whole:
                return script
    script.modules = {f"{each.module}.{name}" for each in outside for name in each.names or ("",)}
    script.uses_ursina = any(_package(wanted) == "ursina" for wanted in outside)
    if script.kind is Kind.OTHER and any(name.rpartition(".")[2] == "Ursina" for name in calls):
        script.kind = Kind.PLAIN
    script.refuses_flags = any(_package(wanted) in FLAG_PARSERS for wanted in outside)
    if not any(name.startswith(("sys.path.", "site.")) for name in calls):
        script.problem = script.problem or _missing_package(outside)
    return script


def _package(wanted: _Import) -> str:
    return wanted.module.partition(".")[0]


def _missing_package(outside: list[_Import]) -> str | None:
    for package in (_package(wanted) for wanted in outside if wanted.required):
        is_known = package in sys.stdlib_module_names or package in sys.modules
        if not is_known and not PathFinder.find_spec(package):
            return f"it imports {package}, which is not installed"
    return None


def _own_files(wanted: _Import, importer: Path, script: Script) -> set[Path]:
    """The files beside the script that an import would run."""
    folder = script.path.parent
    parts = wanted.module.split(".") if wanted.module else []
    if wanted.level:
        start = importer.parents[min(wanted.level, len(importer.parents)) - 1]
        script.is_a_package |= start == folder
    elif parts[0] == folder.name and not _files_of(folder / parts[0]):
        start = folder.parent
        script.is_a_package = True
    else:
        start = folder
    modules = [start.joinpath(*parts[: depth + 1]) for depth in range(len(parts))]
    modules += [start.joinpath(*parts, name) for name in wanted.names]
    files = {file for module in modules for file in _files_of(module)}
    return {file for file in files if not file.is_relative_to(KIT_FOLDER)}


def _files_of(module: Path) -> list[Path]:
    candidates = (module / "__init__.py", module.parent / f"{module.name}.py")
    return list(filter(os.path.isfile, candidates))


def _read(path: Path, *, is_main: bool) -> _Source:
    try:
        with path.open("rb") as file:
            return _parse(file.read(LARGEST_SOURCE + 1), is_main)
    except OSError as error:
        return _Source([], set(), set(), SyntaxError(f"it cannot be read ({error.strerror})"))


@lru_cache(maxsize=MOST_FILES)
def _parse(text: bytes, is_main: bool) -> _Source:
    error = None
    with catch_warnings(action="ignore"):
        try:
            # So large a file is data, and its first lines tell enough.
            body = ast.parse(text).body if len(text) <= LARGEST_SOURCE else _sound_lines(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as fault:
            error = fault if isinstance(fault, SyntaxError) else SyntaxError(str(fault))
            body = _sound_lines(text)
    if not is_main:
        body = [statement for statement in body if not is_main_guard(statement)]
    nodes = [node for statement in body for node in ast.walk(statement)]
    top_level = set(body)
    imports = [each for node in nodes for each in _imports(node, required=node in top_level)]
    constants = (node.value for node in nodes if isinstance(node, ast.Constant))
    strings = {value for value in constants if isinstance(value, str)}
    return _Source(imports, set(_full_names_called(nodes)), strings, error)


def _sound_lines(text: bytes) -> list[ast.stmt]:
    """Of a file that does not parse, the lines that do, so that its kind is still known."""
    statements: list[ast.stmt] = []
    for line in text.splitlines()[:5000]:
        # A call that goes on below is closed here.
        whole = line.strip() + b")" * (line.count(b"(") - line.count(b")"))
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            statements += ast.parse(whole).body
    return statements


def is_main_guard(statement: ast.stmt) -> bool:
    guards = ("__name__ == '__main__'", "'__main__' == __name__")
    return isinstance(statement, ast.If) and ast.unparse(statement.test) in guards


def _imports(node: ast.AST, *, required: bool) -> Iterator[_Import]:
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield _Import(alias.name, (), 0, required)
    elif isinstance(node, ast.ImportFrom):
        names = tuple(alias.name for alias in node.names)
        yield _Import(node.module or "", names, node.level, required)


def _full_names_called(nodes: list[ast.AST]) -> Iterator[str]:
    """Through any `import … as`."""
    meanings: dict[str, str] = {}
    for node in nodes:
        if isinstance(node, ast.Import):
            meanings |= {alias.asname: alias.name for alias in node.names if alias.asname}
        elif isinstance(node, ast.ImportFrom):
            names = [(alias.asname or alias.name, alias.name) for alias in node.names]
            if (node.module, names) == ("common", [("*", "*")]):
                names = [("run", "run")]
            meanings |= {short: f"{node.module}.{name}" for short, name in names}
    for node in nodes:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name | ast.Attribute):
            first, dot, rest = dotted_name(node.func).partition(".")
            yield meanings.get(first, first) + dot + rest


def dotted_name(node: ast.expr) -> str:
    """Such as "color.rgb". A part that is no name is left blank."""
    if isinstance(node, ast.Attribute):
        return f"{dotted_name(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""
