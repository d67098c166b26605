"""Rewrites the device's modules, just before they are compiled, to take less heap.

The board keeps every name that it has ever loaded, and each file costs heap, a search of the drive
and a collection. So that the source need not be terse for it, these stages run in turn. Each keeps
the meaning of the code, or refuses it with its file and line:

- `plain` leaves out what only a reader or the type checker needs;
- `refusals` stops at code that could see the stages below;
- `constants` writes integers in, and `inlining` the routes;
- `unused` and `classes` drop what can never run;
- `joins` reads from the table of overlays which modules share a file, and `linker` joins them;
- `moving` gives a file what only it uses, by what `uses` and `members` find;
- `short_names` lets names that never meet share a few short ones.
"""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from tapete.build.squeeze import (
    classes,
    constants,
    inlining,
    linker,
    moving,
    plain,
    refusals,
    unused,
)
from tapete.build.squeeze.foreign import foreign_names
from tapete.build.squeeze.joins import Joins, Table, named_modules, open_packages
from tapete.build.squeeze.members import Members, annotated
from tapete.build.squeeze.program import Global, Place, Program, walk
from tapete.build.squeeze.scopes import module_variables
from tapete.build.squeeze.short_names import ShortNames, file_names
from tapete.build.squeeze.uses import called_functions

FOLDER = "ovl"  # of the overlays, on the drive. Each letter is interned with every file's path.
NAMES = "n_all"  # a module with no code, to which `interning` gives every name

# The firmware searches the whole path before it takes one of these for its own.
_SHADOWABLE = ("array", "binascii", "json")
_OPENING = f"""
import sys
sys.path.insert(0, {FOLDER!r})
import {NAMES}
del {NAMES}, sys.modules[{NAMES!r}]
""" + "".join(f"sys.modules[{name!r}] = __import__({name!r})\n" for name in _SHADOWABLE)

# A module's empty table of constants points at whatever follows it on the heap, and keeps it alive.
_ONE_CONSTANT = b"\n[...]\n"


@dataclass(frozen=True)
class Rewritten:
    file: str  # where it goes on the drive, before it is compiled
    source: bytes
    places: dict[int, Place]  # where each of its lines came from
    overlay: int = 0


def rewrite(
    sources: Mapping[str, bytes],
    table: Table,
    scripts: Iterable[bytes],
    libraries: Mapping[str, bytes] | None = None,
    words: Iterable[str] = (),
    made_once: Collection[str] = (),
    stays: Mapping[int, int] | None = None,
) -> dict[str, Rewritten]:
    """Rewrite a whole program, given by module name. Its files come in the order of `table`.

    A package's name may end in `.__init__`, and must if it has no modules. `scripts` and
    `libraries` run beside it as they are: each module that a script imports from stays, as a door
    to the files. `words` are those in the program's assets that may name a module.
    The classes that are `made_once` then lose their constructors. `stays` ranks the overlays by how
    long they stay in memory.
    """
    program = Program(sources)
    declared = annotated(program)
    plain.strip(program)
    refusals.check(program)
    plain.import_by_name(program)
    listing = _emptied(program, "handheld.overlays", "MODULES")
    guests = _emptied(program, "engine.game", "GUEST_FAMILIES")
    outside = [node for script in scripts for node in walk(ast.parse(script))]
    doors = _doors(program, outside)
    named = named_modules(program, words)
    attributes = _attributes(program.nodes())
    public = {module: _exports(program.modules[module], attributes) for module in named}
    pinned = foreign_names(program, libraries or {}).union(*public.values())
    pinned |= _asked_for(program.nodes()) | _asked_for(outside) | _attributes(outside)

    constants.write_in(program, pinned.union(*doors.values()) | attributes)
    inlining.write_in_tuples(program)
    wanted = [(it, name) for each in (doors, public) for it in each for name in each[it]]
    unused.drop_globals(program, wanted)
    unused.drop_methods(program, pinned)
    unused.drop_globals(program, wanted)
    made = {name for _, name in (*wanted, *program.references().values())}
    classes.drop_abstract_methods(program, made)
    classes.name_bases(program)
    classes.free_constructors(program, made_once)

    joins = Joins(program, table, named, file_names())
    references = [
        (node, it[0], _definition(program, it)) for node, it in program.references().items()
    ]
    _rename_packages(program)
    members = Members(program, declared, pinned)
    methods = members.sure_methods()
    entrances = {module: _door(program, module, doors[module]) for module in doors}
    linker.link(program, joins, entrances)

    hosted = {file: set().union(*map(public.__getitem__, it)) for file, it in joins.hosts.items()}
    exports = hosted | doors
    wanted = [(file, name) for file in exports for name in exports[file]]
    wanted += [(joins.home[module], definition.name) for _, module, definition in references]
    ranks = {file: (stays or {}).get(it, 0) for it in table for file in joins.overlays[it]}
    moving.move_functions(program, called_functions(program, wanted, methods), ranks)
    moving.move_literals(program, wanted)
    unused.drop_globals(program, wanted)

    names = ShortNames(program, members)
    names.shorten_members()
    names.shorten_variables(exports)
    classes.forget_origins(program)
    for node, module, definition in references:
        vars(node)["value"] = f"{joins.home[module]}.{definition.name}"
    for overlay, files in joins.overlays.items():
        listing.keys.append(ast.Constant(overlay))
        listing.values.append(ast.Tuple([ast.Constant(file) for file in files]))
    for module in (it for hosts in joins.hosts.values() for it in hosts[1:]):
        guests.keys.append(ast.Constant(named[module]))
        guests.values.append(ast.Constant(joins.home[module]))
    written = {
        file: replace(_written(program, file, f"{FOLDER}/{file}.py"), overlay=overlay)
        for overlay, files in joins.overlays.items()
        for file in files
    }
    written[NAMES] = Rewritten(f"{FOLDER}/{NAMES}.py", b"", {})
    return written | {it: _written(program, it, program.file(it), _OPENING) for it in doors}


def without_typing(source: bytes) -> bytes:
    """Leave out of one module what only the type checker needs, and change no name."""
    program = Program({"module": source})
    plain.strip(program)
    return _written(program, "module", "").source


def _emptied(program: Program, module: str, variable: str) -> ast.Dict:
    """Put an empty dictionary for a module's variable, to be filled with the files' names."""
    listing = ast.Dict([], [])
    for node in program.modules.get(module, ast.Module([], [])).body:
        match node:
            case ast.Assign([ast.Name(name)]) if name == variable:
                node.value = listing
    return listing


def _doors(program: Program, outside: list[ast.AST]) -> dict[str, set[str]]:
    doors: dict[str, set[str]] = defaultdict(set)
    for node in outside:
        if isinstance(node, ast.ImportFrom) and program.owns(node.module):
            doors[str(node.module)] |= {alias.name for alias in node.names}
    return dict(doors)


def _door(program: Program, module: str, names: set[str]) -> ast.Module:
    statement = ast.ImportFrom(module, [ast.alias(name) for name in sorted(names)], 0)
    return ast.Module([ast.copy_location(statement, program.modules[module].body[0])], [])


def _exports(tree: ast.Module, attributes: set[str]) -> set[str]:
    """Give what a module that a word imports may be asked for: a class, or one of `attributes`.

    It may have it from another, as `name as name`.
    """
    return {
        name
        for name, variable in module_variables(tree).items()
        for node in variable.bindings
        if name in attributes or name.istitle()
        if type(node) is not ast.alias or node.asname == node.name
    }


def _asked_for(nodes: Iterable[ast.AST]) -> set[str]:
    """Give the literal names in calls of `getattr` and its kin."""
    names = set()
    for node in nodes:
        match node:
            case ast.Call(ast.Name(call), [_, ast.Constant(str(name)), *_]):
                names |= {name} if call in refusals.BY_STRING else set()
    return names


def _attributes(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def _definition(program: Program, wanted: Global) -> ast.ClassDef | ast.FunctionDef:
    body = program.modules[wanted[0]].body
    definitions = (it for it in body if isinstance(it, ast.ClassDef | ast.FunctionDef))
    return next(it for it in definitions if it.name == wanted[1])


def _rename_packages(program: Program) -> None:
    prefixes = open_packages(program)
    for node in program.nodes():
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = prefixes.get(node.value, node.value)


def _written(program: Program, name: str, file: str, opening: str = "") -> Rewritten:
    """Write a statement to a line, and no idle ones."""
    tree = program.modules[name]
    for node in walk(tree):
        for block in (getattr(node, field, None) for field in ("body", "orelse", "finalbody")):
            if isinstance(block, list):
                block[:] = [it for it in block if not isinstance(it, ast.Pass)] or block[:1]
        match node:
            # In the brackets that unparse would add, `a, b = b, a` allocates a tuple.
            case ast.Assign([ast.Tuple([_, _, *_] as targets)], ast.Tuple([_, _, *_] as values)):
                node.targets = [ast.Name(", ".join(map(ast.unparse, targets)))]
                node.value = ast.Name(", ".join(map(ast.unparse, values)))
    source = ast.unparse(tree).replace("\n\n", "\n").encode()
    pairs = zip(_lines(ast.parse(source)), _lines(tree), strict=True)
    places = {new.lineno + opening.count("\n"): program.place(old) for new, old in pairs}
    return Rewritten(file, opening.encode() + source + _ONE_CONSTANT, places)


def _lines(node: ast.AST) -> Iterator[ast.stmt | ast.expr | ast.ExceptHandler]:
    """Give the nodes that each begin a line."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.ClassDef):
            yield from child.decorator_list
        if isinstance(child, ast.stmt | ast.ExceptHandler):
            yield child
            yield from _lines(child)
