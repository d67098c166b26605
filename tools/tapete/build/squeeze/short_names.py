"""Gives all that the program names one of a few short names, which those that never meet share.

A board keeps every name that it has loaded until the next reload. With one small set for files,
classes, functions, members and variables, loading more code brings no new name.
"""

import ast
import builtins
import itertools
import re
import string
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence

from tapete.build.squeeze.members import Members
from tapete.build.squeeze.program import Program, walk
from tapete.build.squeeze.scopes import Variable, variables

# A `.mpy` file gives these by number, in half the bytes of a letter: see `py/makeqstrdata.py`.
NUMBERED = """Ellipsis NoneType bytecode callable classmethod dir eval exec globals hash id islower
isspace issubclass iter little locals main micropython popitem pow rindex round rsplit sep"""

_SHORT = re.compile("|".join([r"[A-Za-z]\d*", *NUMBERED.split()]))


def file_names() -> Iterator[str]:
    """Give `a0`, `a1` and so on: a drive ignores case, and no module of a board's is called so."""
    return map("".join, itertools.product(string.ascii_lowercase, string.digits))


def _spare_names(taken: Container[str], first: Sequence[str] = ()) -> Iterator[str]:
    """Letters and files' names come before any new name, as the board holds those anyway."""
    longer = (f"{letter}{number}" for number in itertools.count(10) for letter in "az")
    every = itertools.chain(NUMBERED.split(), string.ascii_letters, file_names(), longer)
    later = (name for name in every if name not in first)
    return (name for name in itertools.chain(first, later) if name not in taken)


class ShortNames:
    """It comes after linking, and `members` before, as that can hide a base behind another name."""

    def __init__(self, program: Program, members: Members) -> None:
        self._program, self._members = program, members
        keywords = (node for node in program.nodes() if isinstance(node, ast.keyword))
        self._passed_by_name = {str(node.arg) for node in keywords}
        read = {node.id for node in program.nodes() if isinstance(node, ast.Name)}
        self._taken = members.pinned | self._passed_by_name | (read & set(dir(builtins)))

    def shorten_members(self) -> None:
        """A member gets one name everywhere, which no other member of the same objects has."""
        program, members = self._program, self._members
        attributes = [node for node in program.nodes() if isinstance(node, ast.Attribute)]
        found = (it for tree in program.modules.values() for it in variables(tree))
        in_classes = [it for it in found if isinstance(it.scope, ast.ClassDef)]
        left = {it.attr for it in attributes} | {it.name for it in in_classes}
        rivals: dict[str, set[str]] = defaultdict(set)
        for group in members.groups:
            for name in group & left:
                rivals[name] |= group | members.of_any
        rivals |= dict.fromkeys(members.of_any, {*rivals, *members.of_any})
        short: dict[str, str] = {}
        # Those with most rivals are hardest to place, so taking them first needs the fewest names.
        for name in sorted(rivals, key=lambda name: (-len(rivals[name]), name)):
            if name not in members.pinned and not name.startswith("__"):
                used = {short.get(rival) for rival in rivals[name]}
                short[name] = next(it for it in _spare_names(self._taken) if it not in used)
        for node in attributes:
            node.attr = short.get(node.attr, node.attr)
        for variable in in_classes:
            variable.rename(short.get(variable.name, variable.name))

    def shorten_variables(self, exports: dict[str, set[str]]) -> None:
        """`exports` has, by file, the names that must stay."""
        trees = self._program.modules
        found = {file: variables(tree) for file, tree in trees.items()}
        short: dict[tuple[str, str], tuple[Variable, str]] = {}
        for file, tree in trees.items():
            kept = exports.get(file, set())
            for variable, name in _short_globals(tree, found[file], kept, self._taken | kept):
                short[file, variable.name] = variable, name
        for node in self._program.nodes():
            for alias in node.names if isinstance(node, ast.ImportFrom) else ():
                if (origin := (vars(node)["module"], alias.name)) in short:
                    alias.asname, alias.name = alias.asname or alias.name, short[origin][1]
        for variable, name in short.values():
            variable.rename(name)
        for file, tree in trees.items():
            _shorten_locals(tree, found[file], self._passed_by_name)


def _listed(tree: ast.Module) -> list[str]:
    """Give the short names that a file lists anyway, and so can use again for nothing."""
    names = set()
    for node in walk(tree):
        match node:
            case ast.Attribute(_, name) | ast.ImportFrom(str(name)):
                names.add(name)
            case ast.ClassDef(body=body):
                names |= {it.name for it in body if isinstance(it, ast.FunctionDef)}
    return sorted(name for name in names if _SHORT.fullmatch(name))


def _short_globals(
    tree: ast.Module, found: list[Variable], kept: set[str], taken: set[str]
) -> Iterator[tuple[Variable, str]]:
    classes = [node for node in walk(tree) if isinstance(node, ast.ClassDef)]
    own = {each: {it.name for it in found if it.scope is each} for each in classes}
    inside = {node: each for each in classes for node in _class_body(each)}
    used, listed = set(taken), _listed(tree)
    for variable in found:
        if variable.scope is tree and variable.bindings and variable.name not in kept:
            # Where a class's own body reads it, a member of the same name would hide it.
            hiding = {name for it in variable.reads if it in inside for name in own[inside[it]]}
            name = next(it for it in _spare_names(used, listed) if it not in hiding)
            used.add(name)
            yield variable, name


def _shorten_locals(tree: ast.Module, found: list[Variable], passed_by_name: set[str]) -> None:
    """Only parameters and inner functions are named in bytecode. The rest could hide a global."""
    owners = {node: variable for variable in found for node in variable.mentions}
    scopes: dict[ast.AST, list[Variable]] = defaultdict(list)
    for variable in found:
        is_local = not isinstance(variable.scope, ast.Module | ast.ClassDef)
        if is_local and variable.name != "self" and variable.name not in passed_by_name:
            scopes[variable.scope].append(variable)
    waiting = {variable for each in scopes.values() for variable in each}
    listed = _listed(tree)
    for scope in (node for node in walk(tree) if node in scopes):  # the outer ones first
        seen = {owners[node] for node in walk(scope) if node in owners}
        used = passed_by_name | {variable.name for variable in seen - waiting}
        for variable, name in zip(scopes[scope], _spare_names(used, listed)):
            variable.rename(name)
        waiting -= set(scopes[scope])


def _class_body(definition: ast.ClassDef) -> Iterator[ast.AST]:
    """Give the nodes that run as the class is defined, and perhaps a few more."""
    for statement in definition.body:
        is_method = isinstance(statement, ast.FunctionDef)
        for child in ast.iter_child_nodes(statement):
            if not (is_method and isinstance(child, ast.stmt)):
                yield from walk(child)
