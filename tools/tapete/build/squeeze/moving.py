"""Moves what only one file uses into that file, so that it is in memory no longer than its user.

The source can then keep each thing with its kind, and the core does not pay for it.
"""

import ast
import copy
from collections.abc import Iterable, Mapping

from tapete.build.squeeze.program import Global, Program, is_literal, replace
from tapete.build.squeeze.scopes import module_variables, unused_name
from tapete.build.squeeze.uses import Function, arguments_of, readers

# With these, a function could leave behind something that runs after its file has gone.
_LINGERING = (ast.FunctionDef, ast.ClassDef, ast.Lambda, ast.GeneratorExp, ast.Yield, ast.YieldFrom)


def move_functions(program: Program, functions: list[Function], stays: Mapping[str, int]) -> None:
    """Move each to the one file that calls it, if that `stays` in memory for less time."""
    mover = _Mover(program)
    for function in reversed(functions):  # callers first, so that their helpers follow
        file, *others = {caller.file for caller in function.calls.values()}
        gains = not others and stays[file] < stays[function.file]
        if gains and not function.has(ast.Global, *_LINGERING):
            mover.move(function, file)


def move_literals(program: Program, wanted: Iterable[Global]) -> None:
    """Write in each text or tuple that only one file reads. The compiler keeps one copy of it."""
    reads = readers(program, wanted)
    changes: dict[ast.AST, ast.expr] = {}
    for node in (node for tree in program.modules.values() for node in tree.body):
        match node:
            case ast.Assign([name], value) if is_literal(value):
                if len(set(reads.get(name, {}).values())) == 1:
                    changes |= {read: copy.deepcopy(value) for read in reads[name]}
    for tree in program.modules.values():
        replace(tree, changes)


class _Mover:
    def __init__(self, program: Program) -> None:
        self._files = program.modules
        self._taken = program.names()
        self._globals = {file: module_variables(tree) for file, tree in self._files.items()}
        self._imports: dict[str, dict[Global, str]] = {  # by file, what it calls each steady import
            file: {
                (str(node.module), alias.name): alias.asname or alias.name
                for node in tree.body
                if isinstance(node, ast.ImportFrom)
                for alias in node.names
                if self._globals[file][alias.asname or alias.name].definition
            }
            for file, tree in self._files.items()
        }

    def move(self, function: Function, file: str) -> None:
        """It stays where it is if what it mentions cannot be had in `file`."""
        origin, found = function.file, function.variables()
        own = {it.name for it in found if not isinstance(it.scope, ast.Module)}
        needed = []
        for variable in (it for it in found if isinstance(it.scope, ast.Module)):
            there, here = (self._globals[it].get(variable.name) for it in (origin, file))
            if there and there.bindings:
                known_as = self._imports[file].get((origin, variable.name))
                if not there.definition or known_as in own or not self._is_loaded(origin, file):
                    return
                needed.append(variable)
            elif here and here.bindings:  # and hides a built-in
                return
        for variable in needed:
            variable.rename(self._imported(file, origin, variable.name, function.definition))
        function.remove()
        function.file, function.parent = file, self._files[file]
        function.parent.body.insert(0, function.definition)
        name = function.definition.name = unused_name(function.definition.name, self._taken)
        for call in function.calls:
            call.args, call.func = arguments_of(call), ast.Name(name, ast.Load())

    def _is_loaded(self, origin: str, file: str) -> bool:
        """Say whether `file` can import from `origin` at no cost. The first is always there."""
        loaded = [next(iter(self._files)), file]
        for each in loaded:
            loaded += {it for it, _ in self._imports.get(each, ())}.difference(loaded)
        return origin in loaded

    def _imported(self, file: str, origin: str, name: str, place: ast.AST) -> str:
        imports = self._imports[file]
        if (origin, name) not in imports:
            imports[origin, name] = unused_name(name, self._taken)
            statement = ast.ImportFrom(origin, [ast.alias(name, imports[origin, name])], 0)
            self._files[file].body.insert(0, ast.copy_location(statement, place))
        return imports[origin, name]
