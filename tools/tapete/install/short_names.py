"""Lets names that can never meet share a few short ones, so that fewer are interned.

The engine's public names stay as they are, for programs that use it.
"""

import array
import ast
import io
import itertools
import string
from collections import defaultdict
from collections.abc import Iterable, Iterator

from tapete.install.linker import Modules

LONGEST_INTERNED_STRING = 10  # the compiler makes an object of any longer literal

# What the firmware or a library reads or offers, and a class of the handheld's also has.
FOREIGN = {
    *("ascent", "descent", "dx", "dy", "get_bounding_box", "get_glyph", "shift_x", "tile_index"),
    *("bitmap", "height", "width", "x", "y", "text", "play", "refresh", "show"),
    *("measure", "open", "press", "rate"),
}
_BUILT_IN = {
    name
    for kind in (array.array, bytearray, dict, int, io.BytesIO, list, memoryview, set, str)
    for name in dir(kind)
}
_OPEN_TO_RENAMING = ("handheld.", "engine.opponents.")

# Where each kind of node keeps a name.
_NAME_FIELDS = {
    ast.Name: "id",
    ast.Attribute: "attr",
    ast.arg: "arg",
    ast.FunctionDef: "name",
    ast.ClassDef: "name",
    ast.ExceptHandler: "name",
    ast.alias: "name",
    ast.keyword: "arg",
}


def shorten_names(modules: Modules) -> None:
    nodes = [node for tree in modules.values() for node in ast.walk(tree)]
    passed_by_name = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            _shorten_parameters(node, passed_by_name)
    members = renamable_members(modules)
    rivals: dict[str, set[str]] = defaultdict(set)
    for names in _namespaces(modules, members):
        for name in names:
            rivals[name] |= names
    short: dict[str, str] = {}
    for name in sorted(rivals):
        taken = {short.get(rival) for rival in rivals[name]}
        short[name] = next(spare for spare in _spare_names() if spare not in taken)
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    local_variables = {node for node, _ in _named(functions) if isinstance(node, ast.Name)}
    for node, name in _named(modules.values()):
        if name not in members or node not in local_variables:
            setattr(node, _NAME_FIELDS[type(node)], short.get(name, name))


def renamable_members(modules: Modules) -> set[str]:
    """Give the public members of the handheld's classes that nothing outside can know by name."""
    members, known = set(), FOREIGN | _BUILT_IN
    for module, tree in modules.items():
        for statement in tree.body:
            if not isinstance(statement, ast.ClassDef):
                known |= _defined(statement)
            elif module.startswith(_OPEN_TO_RENAMING):
                members |= _members(statement)
            else:
                known |= _members(statement)
        for node in ast.walk(tree):
            match node:
                case ast.Attribute(ast.Name("self")):
                    pass
                case (
                    ast.Attribute(attr=name, ctx=ast.Store())  # on a class that may not mention it
                    | ast.Constant(str(name))
                    | ast.keyword(arg=str(name))
                    | ast.alias(name=name)
                    | ast.arg(arg=name)
                ):
                    known.add(name)
    return {name for name in members - known if not name.startswith("_")}


def _defined(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.Assign):
        return {name for _, name in _named(statement.targets)}
    return {statement.name} if isinstance(statement, ast.FunctionDef | ast.ClassDef) else set()


def _members(definition: ast.ClassDef) -> set[str]:
    names = {name for statement in definition.body for name in _defined(statement)}
    for node in ast.walk(definition):
        match node:
            case ast.Attribute(ast.Name("self") | ast.Call(ast.Name("super")), name):
                names.add(name)
    return names


def interned_names(tree: ast.Module) -> set[str]:
    """Give the names and short strings that a module's bytecode holds."""
    names = {name for node, name in _named([tree]) if not isinstance(node, ast.Name)}
    for statement in tree.body:
        for inner in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            names |= _defined(inner)
    for node in ast.walk(tree):
        match node:
            case ast.Constant(value=str(text)) if len(text) <= LONGEST_INTERNED_STRING:
                names.add(text)
    return names


def _shorten_parameters(function: ast.FunctionDef, passed_by_name: set[str | None]) -> None:
    """Bytecode holds the names of a function's parameters, though not of its other locals."""
    inside = [*function.args.args, *function.body]
    used = {name for _, name in _named(inside)}
    letters = (letter for letter in string.ascii_lowercase if letter not in used)
    names = [it.arg for it in function.args.args if it.arg not in {"self", *passed_by_name}]
    short = dict(zip(names, letters))
    for node, name in _named(inside):
        if name in short and isinstance(node, ast.Name | ast.arg):
            setattr(node, _NAME_FIELDS[type(node)], short[name])


def _namespaces(modules: Modules, members: set[str]) -> Iterator[set[str]]:
    """Give the names to be shortened that can meet: in each module, and on each class's objects."""
    classes: dict[str, list[ast.ClassDef]] = defaultdict(list)
    for tree in modules.values():
        variables = [it for it in ast.walk(tree) if isinstance(it, ast.Name | ast.alias | ast.arg)]
        names = {name for _, name in _named(variables)}
        yield _private(names | {name for it in tree.body for name in _defined(it)})
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                classes[node.name].append(node)
    for name in list(classes):  # classes of one name count as one, which errs on the safe side
        lineage, pending = set(), {name}
        while pending:
            lineage |= pending
            bases = (base for each in pending for node in classes[each] for base in node.bases)
            pending = {ast.unparse(base).rpartition(".")[2] for base in bases} - lineage
        definitions = [node for each in lineage for node in classes[each]]
        mentioned = {name for node in definitions for name in _members(node)}
        yield _private(name for _, name in _named(definitions)) | mentioned & members


def _private(names: Iterable[str]) -> set[str]:
    return {name for name in names if name.startswith("_") and not name.endswith("_")}


def _named(trees: Iterable[ast.AST]) -> Iterator[tuple[ast.AST, str]]:
    for tree in trees:
        for node in ast.walk(tree):
            if name := getattr(node, _NAME_FIELDS.get(type(node), ""), None):
                yield node, name


def _spare_names() -> Iterator[str]:
    for length in itertools.count(1):
        for letters in itertools.product(string.digits + string.ascii_uppercase, repeat=length):
            yield "_" + "".join(letters)
