"""Writes reference.md from the kit's signatures and docstrings: `python docs/make_reference.py`."""

import ast
import importlib
from collections.abc import Iterator
from pathlib import Path

DOCS = Path(__file__).resolve().parent
PACKAGES = ("common", *(f"common.{part}" for part in ("sim", "input", "audio", "gfx", "hud")))
HEADING = """# Reference

All that the kit exports, and promises to keep. [The kit](kit.md) says how it fits together.
`python docs/make_reference.py` makes this page from the source.
"""
# The kit calls these; a game that makes a widget of its own overrides them.
HOOKS = {
    "update",
    "on_destroy",
    "animate",
    "measure",
    "arrange",
    "paint",
    "repaint",
    "handle",
    "on_jump",
    "settle",
    "has_disabled_ancestor",
}
WITH_HOOKS = {"Widget", "Hud"}
INNER = {
    "attach",
    "walk",
    "contains",
    "parse",
    "unset",
    "repeat",
    "take_jolt",
    "feed",
    "geom_of",
    "check",
    "begin_frame",
    "is_blank",
}


def source_of(module: str) -> list[str]:
    return Path(importlib.import_module(module).__file__ or "").read_text("utf-8").splitlines()


def definitions(package: str) -> Iterator[tuple[ast.stmt, list[str]]]:
    """In the order of the package's imports, and within a file in that file's order."""
    exported = set(importlib.import_module(package).__all__)
    for imported in ast.walk(ast.parse("\n".join(source_of(package)))):
        if isinstance(imported, ast.ImportFrom):
            lines = source_of(imported.module or "")
            names = {alias.name for alias in imported.names} & exported
            body = ast.parse("\n".join(lines)).body
            yield from ((node, lines) for node in body if name_of(node) in names)


def name_of(node: ast.stmt) -> str:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.TypeAlias(name=ast.Name(id=name)):
            return name
        case ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return ""


def about(node: ast.stmt, lines: list[str]) -> str:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return " ".join((ast.get_docstring(node) or "").split())
    return lines[node.lineno - 1].partition("  # ")[2]


def parameters(function: ast.FunctionDef) -> str:
    for parameter in ast.walk(function.args):
        if isinstance(parameter, ast.arg):
            parameter.annotation = None
    return ast.unparse(function.args).removeprefix("self").lstrip(", ").replace("'", '"')


def field_text(field: ast.AnnAssign) -> str:
    default = ast.unparse(field.value).replace("'", '"') if field.value else ""
    return name_of(field) + (default and f"={'…' if default.startswith('field(') else default}")


def class_entry(node: ast.ClassDef, lines: list[str]) -> Iterator[str]:
    methods = methods_of(node)
    fields = [field for field in node.body if isinstance(field, ast.AnnAssign)]
    is_protocol = any(ast.unparse(base) == "Protocol" for base in node.bases)
    words = about(node, lines)
    if "__init__" in methods:
        call = f"({parameters(methods['__init__'])})"
        words += f" {about(methods['__init__'], lines)}"
    else:
        is_dataclass = any("dataclass" in ast.unparse(each) for each in node.decorator_list)
        is_record = is_dataclass or any(ast.unparse(base) == "NamedTuple" for base in node.bases)
        call = f"({', '.join(map(field_text, fields))})" if is_record else ""
    yield f"- `{node.name}{call}` {words}"
    for field in fields:
        if is_protocol or about(field, lines):
            yield f"  - `.{name_of(field)}` {about(field, lines)}"
    yield from method_entries(node, lines)


def methods_of(node: ast.ClassDef) -> dict[str, ast.FunctionDef]:
    """Of a property, the getter."""
    return {m.name: m for m in reversed(node.body) if isinstance(m, ast.FunctionDef)}


def method_entries(node: ast.ClassDef, lines: list[str]) -> Iterator[str]:
    for name, method in sorted(methods_of(node).items(), key=lambda item: item[1].lineno):
        hidden = (name in HOOKS and node.name not in WITH_HOOKS) or name in INNER
        hidden = hidden or (node.name, name) == ("Match", "play")
        if not name.startswith("_") and not hidden:
            is_property = any(ast.unparse(each) == "property" for each in method.decorator_list)
            call = "" if is_property else f"({parameters(method)})"
            yield f"  - `.{name}{call}` {about(method, lines)}"


def hidden_bases(package: str, name: str) -> Iterator[tuple[ast.ClassDef, list[str]]]:
    """The kit's classes that an exported one builds on, up to the first that is listed itself."""
    exported = {each for p in PACKAGES for each in importlib.import_module(p).__all__}
    for base in getattr(importlib.import_module(package), name).__mro__[1:]:
        if base.__name__ in exported or not base.__module__.startswith("common."):
            return
        lines = source_of(base.__module__)
        for node in ast.parse("\n".join(lines)).body:
            if isinstance(node, ast.ClassDef) and node.name == base.__name__:
                yield node, lines


def reference() -> str:
    page = [HEADING]
    for package in PACKAGES:
        page += [f"## {package}", "", importlib.import_module(package).__doc__ or "", ""]
        for node, lines in definitions(package):
            if isinstance(node, ast.ClassDef):
                page += class_entry(node, lines)
                for base, base_lines in hidden_bases(package, node.name):
                    page += method_entries(base, base_lines)
            elif isinstance(node, ast.FunctionDef):
                page.append(f"- `{node.name}({parameters(node)})` {about(node, lines)}")
            else:
                alias = f" = {ast.unparse(node.value)}" if isinstance(node, ast.TypeAlias) else ""
                page.append(f"- `{name_of(node)}{alias}` {about(node, lines)}")
        page.append("")
    return "\n".join(line.rstrip() for line in "\n".join(page).splitlines()) + "\n"


if __name__ == "__main__":
    (DOCS / "reference.md").write_text(reference(), encoding="utf-8")
