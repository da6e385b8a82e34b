"""A module's source, sorted into what can be changed in place and what has to run again."""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from common.core.scripts import dotted_name, is_main_guard

type Address = tuple[str, ...]  # Such as ("Player", "speed").
type Definition = ast.FunctionDef | ast.ClassDef

# Calling these makes a value, and does nothing else.
VALUE_MODULES = {"color", "math"}
VALUE_MAKERS = {
    *("Vec2", "Vec3", "Vec4", "Color", "rgb", "hsv", "Path", "sqrt", "radians", "degrees"),
    *("abs", "dict", "float", "frozenset", "int", "len", "max", "min", "range", "round", "str"),
}
PLAIN_DECORATORS = {"property", "staticmethod", "classmethod", "dataclass"}
NOT_IN_A_VALUE = (ast.Lambda, ast.comprehension, ast.NamedExpr, ast.Await, ast.Yield)
WITH_A_BODY = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


@dataclass
class Outline:
    constants: dict[Address, ast.expr] = field(default_factory=dict)
    definitions: dict[Address, Definition] = field(default_factory=dict)
    imports: dict[str, ast.Import | ast.ImportFrom] = field(default_factory=dict)  # By their text.
    # All other statements of the module, which is at (), and of each class.
    rest: dict[Address, list[object]] = field(default_factory=dict)
    read: set[str] = field(default_factory=set)  # By those, as the module runs.


@lru_cache(maxsize=256)
def outline_of(source: bytes) -> Outline:
    outline = Outline()
    _sort(outline, (), ast.parse(source).body)
    return outline


def is_a_value(expression: ast.expr) -> bool:
    for node in ast.walk(expression):
        if isinstance(node, NOT_IN_A_VALUE):
            return False
        if isinstance(node, ast.Call):
            *modules, name = dotted_name(node.func).split(".")
            if name not in VALUE_MAKERS and VALUE_MODULES.isdisjoint(modules):
                return False
    return True


def names_in(node: ast.AST) -> set[str]:
    """The variables and attributes that running it reads, which leaves out functions' bodies."""
    names = set()
    for part in _run_with(node):
        if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load):
            names.add(part.id)
        elif isinstance(part, ast.Attribute):
            names.add(part.attr)
    return names


def shape_of(node: object) -> object:
    """Equal for two that differ only in their lines and their functions' bodies."""
    if isinstance(node, list):
        return [shape_of(item) for item in node]
    if isinstance(node, ast.AST):
        return type(node), [shape_of(value) for value in _fields(node)]
    return repr(node)


def _sort(outline: Outline, scope: Address, body: list[ast.stmt]) -> None:
    statements = list(_without_guard(body))
    bindings = Counter(name for statement in statements for name in _names_bound(statement))
    rest = outline.rest.setdefault(scope, [])
    for statement in statements:
        is_the_only_one = all(bindings[name] == 1 for name in _names_bound(statement))
        if isinstance(statement, ast.Import | ast.ImportFrom) and not scope:
            outline.imports[ast.unparse(statement)] = statement
        elif is_the_only_one and (constants := _constants(statement)):
            outline.constants |= {(*scope, name): value for name, value in constants.items()}
        elif is_the_only_one and (definition := _plain_definition(statement)):
            _add_definition(outline, (*scope, definition.name), definition)
        elif not _does_nothing(statement):
            rest.append(shape_of(statement))
            outline.read |= names_in(statement)


def _add_definition(outline: Outline, address: Address, definition: Definition) -> None:
    outline.definitions[address] = definition
    header: list[ast.AST] = [*definition.decorator_list]
    if isinstance(definition, ast.ClassDef):
        header += [*definition.bases, *definition.keywords]
        outline.rest[address] = [shape_of(header)]
        _sort(outline, address, definition.body)
    else:
        outline.rest[address] = [shape_of(header)]
        header.append(definition.args)
    outline.read.update(*map(names_in, header))


def _without_guard(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        if isinstance(statement, ast.If) and is_main_guard(statement) and not statement.orelse:
            yield from statement.body
        else:
            yield statement


def _constants(statement: ast.stmt) -> dict[str, ast.expr]:
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            pairs = list(zip(targets, values, strict=True))
        case ast.Assign([target], value) | ast.AnnAssign(target, value=ast.expr() as value):
            pairs = [(target, value)]
        case _:
            return {}
    named = {target.id: value for target, value in pairs if isinstance(target, ast.Name)}
    return named if len(named) == len(pairs) and all(map(is_a_value, named.values())) else {}


def _plain_definition(statement: ast.stmt) -> Definition | None:
    """Another decorator, such as Ursina's `every`, may act on the scene."""
    if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return None
    decorators = {dotted_name(decorator) for decorator in statement.decorator_list}
    return statement if decorators <= PLAIN_DECORATORS else None


def _does_nothing(statement: ast.stmt) -> bool:
    is_a_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_a_docstring or isinstance(statement, ast.Pass)


def _names_bound(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    names = (node for node in _run_with(statement) if isinstance(node, ast.Name))
    return [name.id for name in names if not isinstance(name.ctx, ast.Load)]


def _fields(node: ast.AST) -> list[object]:
    left_out = "body" if isinstance(node, WITH_A_BODY) else None
    return [value for name, value in ast.iter_fields(node) if name != left_out]


def _run_with(node: object) -> Iterator[ast.AST]:
    if isinstance(node, ast.AST):
        yield node
        node = _fields(node)
    for part in node if isinstance(node, list) else ():
        yield from _run_with(part)
