"""A module's code objects, and how the old ones and the new ones pair up."""

import dis
import inspect
from collections import defaultdict
from collections.abc import Iterator
from types import CodeType

type FunctionName = tuple[str, str]  # Its file and its qualified name.


def name_of_code(code: CodeType) -> FunctionName:
    return code.co_filename, code.co_qualname


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def by_name(module: CodeType) -> dict[str, list[CodeType]]:
    """Lambdas, and a property's getter and setter, share a name."""
    codes = defaultdict(list)
    for code in codes_in(module):
        codes[code.co_qualname].append(code)
    return dict(codes)


def is_a_function(code: CodeType) -> bool:
    """And not the body of a module or a class."""
    return bool(code.co_flags & inspect.CO_OPTIMIZED)


def behaviour_of(code: CodeType) -> object:
    """Equal for two that differ only in their lines and in the bodies of their inner functions."""
    constants = [
        constant.co_qualname if isinstance(constant, CodeType) else repr(constant)
        for constant in code.co_consts
    ]
    variables = code.co_names, code.co_varnames, code.co_freevars, code.co_cellvars
    return code.co_code, code.co_exceptiontable, code.co_argcount, constants, variables


def names_read_by(code: CodeType) -> set[str]:
    reads = ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_ATTR")
    return {step.argval for step in dis.get_instructions(code) if step.opname in reads}
