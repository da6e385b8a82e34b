"""Brings running modules up to their saved files, or finds that only a new run can."""

import ast
import builtins
import gc
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

from common.dev.hot.codes import (
    FunctionName,
    behaviour_of,
    by_name,
    codes_in,
    is_a_function,
    name_of_code,
    names_read_by,
)
from common.dev.hot.outline import Address, Definition, is_a_value, outline_of, shape_of
from common.dev.hot.values import MISSING, LiveModule, MustRunAgain, Values, module_named_by
from common.dev.live.modules import Loaded

CACHED_FUNCTION = type(cache(print))


class Patcher:
    """One serves a whole run of a script."""

    def __init__(
        self, loaded: dict[str, Loaded], modules: Callable[[], Iterable[ModuleType]]
    ) -> None:
        """`loaded` is kept up to date with each patch."""
        self._loaded = loaded
        self._modules = modules
        self._places: dict[CodeType, tuple[str, str, int, int]] = {}  # Of every version so far.

    def patch(
        self, saved: Mapping[str, Loaded], builders: Collection[FunctionName]
    ) -> set[FunctionName]:
        """`builders` are the functions that made the scene, whose change cannot be seen in place.

        It returns those that have changed. After `MustRunAgain` the modules may be half changed.
        """
        modules = [self._live(module, saved) for module in self._modules() if self._ran(module)]
        edited = [live for live in modules if live.module.__file__ in saved]
        for live in edited:
            _check_the_rest(live, modules)
        changed = {
            name
            for file, new in saved.items()
            for name in _changed(self._loaded[file].code, new.code)
        }
        if building := sorted(changed.intersection(builders)):
            raise MustRunAgain(f"{building[0][1]} builds the scene")
        swaps = self._swaps(saved)
        values = Values(modules)
        read = self._read_in_building(modules, builders)
        for live in edited[::-1]:  # What is imported comes before its importer.
            _Edit(live, saved[live.module.__file__ or ""].code, values).apply()
        if used := sorted(values.changed & read):
            raise MustRunAgain(f"{used[0]} is used in building the scene")
        for function, code in swaps:
            function.__code__ = code
        self._loaded.update(saved)
        _clear_caches(changed, values.changed, self._loaded)
        return changed

    def _ran(self, module: ModuleType) -> bool:
        return vars(module).get("__file__") in self._loaded

    def _live(self, module: ModuleType, saved: Mapping[str, Loaded]) -> LiveModule:
        old = self._loaded[module.__file__ or ""]
        new = saved.get(module.__file__ or "", old)
        return LiveModule(module, outline_of(old.source), outline_of(new.source))

    def _read_in_building(
        self, modules: list[LiveModule], builders: Collection[FunctionName]
    ) -> set[str]:
        codes = (code for loaded in self._loaded.values() for code in codes_in(loaded.code))
        building = (c for c in codes if is_a_function(c) and name_of_code(c) in builders)
        return set[str]().union(*(live.old.read for live in modules), *map(names_read_by, building))

    def _swaps(self, saved: Mapping[str, Loaded]) -> list[tuple[FunctionType, CodeType]]:
        """Every function of those files gets its new code, if only for its new line numbers."""
        for file in saved:
            for name, codes in by_name(self._loaded[file].code).items():
                for index, code in enumerate(codes):
                    self._places[code] = file, name, index, len(codes)
        new_codes = {file: by_name(loaded.code) for file, loaded in saved.items()}
        swaps = []
        for function in gc.get_objects():
            if type(function) is not FunctionType or function.__code__.co_filename not in saved:
                continue
            if (place := self._places.get(function.__code__)) is None:
                continue
            file, name, index, count = place
            if len(namesakes := new_codes[file].get(name, [])) != count:
                continue  # It is gone, or a lambda among others that cannot be told apart.
            if namesakes[index].co_freevars != function.__code__.co_freevars:
                raise MustRunAgain(f"{name} uses other variables from around it")
            swaps.append((function, namesakes[index]))
        return swaps


def _check_the_rest(live: LiveModule, modules: list[LiveModule]) -> None:
    for address in live.old.rest.keys() & live.new.rest.keys():
        if live.old.rest[address] != live.new.rest[address]:
            raise MustRunAgain(".".join(address) or "the script's own lines")
    own = {other.module.__name__ for other in modules}
    if dropped := (_imported(live, live.old.imports) - _imported(live, live.new.imports)) & own:
        raise MustRunAgain(f"{min(dropped)} is no longer imported")


def _imported(live: LiveModule, imports: Mapping[str, ast.Import | ast.ImportFrom]) -> set[str]:
    names = set()
    for statement in imports.values():
        if isinstance(statement, ast.Import):
            names |= {alias.name for alias in statement.names}
        elif module := module_named_by(statement, live):
            inner = (f"{module.__name__}.{alias.name}" for alias in statement.names)
            names |= {module.__name__, *inner}
    return names


def _changed(old: CodeType, new: CodeType) -> Iterator[FunctionName]:
    new_codes = by_name(new)
    for name, codes in by_name(old).items():
        before = list(map(behaviour_of, codes))
        if is_a_function(codes[0]) and before != list(map(behaviour_of, new_codes.get(name, []))):
            yield name_of_code(codes[0])


def _clear_caches(
    functions: set[FunctionName], constants: set[str], files: Collection[str]
) -> None:
    """Of each `@cache` function that has changed, or that reads a constant which has."""
    for cached in gc.get_objects():
        if type(cached) is CACHED_FUNCTION:
            code = getattr(cached.__wrapped__, "__code__", None)
            if code is None or code.co_filename not in files:
                continue
            if name_of_code(code) in functions or names_read_by(code) & constants:
                cached.cache_clear()


class _Edit:
    """What one module gains, loses and has changed, but for its functions' bodies."""

    def __init__(self, live: LiveModule, code: CodeType, values: Values) -> None:
        self._live = live
        self._codes = by_name(code)
        self._values = values

    def apply(self) -> None:
        live = self._live
        for text, statement in live.new.imports.items():
            if text not in live.old.imports:
                self._import(statement)
        old = {**live.old.constants, **live.old.definitions}
        new = {**live.new.constants, **live.new.definitions}
        for address in old.keys() - new.keys():
            if self._was_there(address) and live.holder_of(address) is not None:
                self._values.bind(live, address, MISSING)
        for address in sorted(new, key=lambda address: new[address].lineno):
            if self._was_there(address) and live.holder_of(address) is not None:
                self._change(address, old.get(address), new[address])

    def _was_there(self, address: Address) -> bool:
        """False inside a class that comes or goes as a whole."""
        live = self._live
        return address[:-1] in live.old.rest and address[:-1] in live.new.rest

    def _change(self, address: Address, old: ast.AST | None, new: ast.AST) -> None:
        if isinstance(old, ast.FunctionDef) and isinstance(new, ast.FunctionDef):
            if shape_of(old.args) != shape_of(new.args):
                function = self._live.value_at(address)
                self._set_defaults(getattr(function, "__func__", function), new, address)
        elif isinstance(new, ast.FunctionDef | ast.ClassDef):
            if type(old) is not type(new):
                self._values.bind(self._live, address, self._define(address, new))
        elif shape_of(old) != shape_of(new):
            self._values.renew(self._live, address)

    def _import(self, statement: ast.stmt) -> None:
        module = self._live.module
        taken: dict[str, Any] = {}
        exec(
            compile(ast.Module([statement], []), module.__file__ or "", "exec"), vars(module), taken
        )
        for name, value in taken.items():
            if value is not self._live.value_at((name,)):
                self._values.bind(self._live, (name,), value)

    def _define(self, address: Address, node: Definition) -> Any:
        """From the module's own code objects, by which a later patch will know it."""
        live = self._live
        if node.name.startswith("__"):
            raise MustRunAgain(f"{node.name} is new")
        [code] = self._codes[".".join(address)]
        cells = tuple(CellType(live.holder_of(address)) for _ in code.co_freevars)  # For `super`.
        made: Any = FunctionType(code, vars(live.module), closure=cells)
        if isinstance(node, ast.ClassDef):
            bases = [live.evaluate(base, address) for base in node.bases]
            keywords = {
                word.arg or "": live.evaluate(word.value, address) for word in node.keywords
            }
            made = builtins.__build_class__(made, node.name, *bases, **keywords)
        else:
            self._set_defaults(made, node, address)
        for decorator in node.decorator_list[::-1]:
            made = live.evaluate(decorator, address)(made)
        return made

    def _set_defaults(self, function: object, node: ast.FunctionDef, address: Address) -> None:
        arguments = node.args
        pairs = zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
        named = {argument.arg: default for argument, default in pairs if default is not None}
        are_values = all(map(is_a_value, [*arguments.defaults, *named.values()]))
        if not are_values or not isinstance(function, FunctionType):
            raise MustRunAgain(f"the parameters of {node.name}")
        evaluate = self._live.evaluate
        function.__defaults__ = tuple(evaluate(default, address) for default in arguments.defaults)
        function.__kwdefaults__ = {name: evaluate(value, address) for name, value in named.items()}
