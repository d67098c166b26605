"""Which modules share a file on the board, as the table of overlays says, and what it is called."""

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from tapete import UserError
from tapete.build.squeeze.program import Program, is_empty, walk

# By overlay, the modules of each file. One that ends in `*` stands for the rest of its package.
Table = Mapping[int, Sequence[Sequence[str]]]

_FAMILIES = ("engine.rules.", "engine.opponents.")  # `family_class` finds these in a shared file


def open_packages(program: Program) -> dict[str, str]:
    """Give the packages that a string names, dot and all, each with what a board has for that.

    Such a string and a word from a game's file make the name of a module: a family's, say.
    """
    starts = sorted({package + "." for package in program.packages} & program.strings())
    prefixes = {start: start.split(".")[-2][0] + "_" for start in starts}
    if len(set(prefixes.values())) < len(prefixes):
        raise UserError(f"These packages must start with different letters: {', '.join(starts)}")
    return prefixes


def named_modules(program: Program, words: Iterable[str]) -> dict[str, str]:
    """Give the modules that are imported by one of `words`, each with its name on a board."""
    packages = open_packages(program).items()
    every = {start + word: prefix + word for word in words for start, prefix in packages}
    return {module: name for module, name in every.items() if module in program.modules}


class Joins:
    """`files` has each file's modules, in an order in which they can run, by the file's name.

    `hosts` has each file's modules that are imported by name, and the file is named after the
    first. `overlays` has each one's files.
    """

    def __init__(
        self, program: Program, table: Table, named: dict[str, str], spare: Iterator[str]
    ) -> None:
        self._program = program
        self._imports = _imports(program)
        order = self._running_order({it: it for it in self._imports})
        self.files: dict[str, list[str]] = {}
        self.hosts: dict[str, list[str]] = {}
        self.overlays: dict[int, list[str]] = {overlay: [] for overlay in table}
        for overlay, modules in _groups(program, table):
            parts = [module for module in order if module in modules]
            hosts = [module for module in parts if module in named]
            if hosts[1:] and not all(it.startswith(_FAMILIES) for it in hosts):
                raise UserError(f"{' and '.join(hosts)} are imported by name: give each a file.")
            if parts:
                file = named[hosts[0]] if hosts else next(spare)
                self.hosts[file] = hosts
                self.files[file] = parts
                self.overlays[overlay].append(file)
        self.home = {part: file for file, parts in self.files.items() for part in parts}
        for module in order:
            if module not in self.home:
                raise UserError(f"{program.file(module)} is in no overlay: add it to overlays.py.")
        self._running_order(self.home)

    def _running_order(self, home: dict[str, str]) -> list[str]:
        """Put each of `home`'s values after those that it imports, or refuse a circle."""
        needs: dict[str, dict[str, str]] = {it: {} for it in sorted(home.values())}
        for module, origins in self._imports.items():
            others = (it for it in sorted(origins) if home[it] != home[module])
            needs[home[module]] |= {home[it]: module for it in others}
        try:
            return list(TopologicalSorter(needs).static_order())
        except CycleError as error:
            circle = error.args[1][::-1]
        modules = [needs[one][other] for one, other in zip(circle, circle[1:])]
        body = self._program.modules[modules[0]].body
        imports = (it for it in body if isinstance(it, ast.ImportFrom))
        first = next(it for it in imports if home.get(str(it.module)) == circle[1])
        raise self._program.refusal(first, "the files of these import each other: " + str(modules))


def _groups(program: Program, table: Table) -> Iterator[tuple[int, Sequence[str]]]:
    """Give each file's overlay and modules."""
    owners: dict[str, int] = {}
    for overlay, name in ((it, name) for it in table for file in table[it] for name in file):
        if name in owners or not program.owns(name.removesuffix(".*")):
            raise UserError(f"overlays.py names {name} twice, or there is no such module.")
        owners[name] = overlay
    for name, overlay in owners.items():
        if owners.get(_pattern(name), overlay) != overlay:
            raise UserError(f"overlays.py has {name} and {_pattern(name)} in different overlays.")
    rest = sorted(it for it in program.modules if it not in owners)
    for overlay, files in table.items():
        for file in files:
            yield overlay, file
            yield from ((overlay, [it]) for it in rest if _pattern(it) in file)


def _pattern(module: str) -> str:
    return module.rpartition(".")[0] + ".*"


def _imports(program: Program) -> dict[str, set[str]]:
    """Give what each module with code imports at its top."""
    modules = {name: tree for name, tree in program.modules.items() if not is_empty(tree)}
    at_top: dict[str, set[str]] = {name: set() for name in modules}
    for name, tree in modules.items():
        functions = (it for it in walk(tree) if isinstance(it, ast.FunctionDef))
        in_functions = {node for function in functions for node in walk(function)}
        for node in walk(tree):
            if isinstance(node, ast.ImportFrom) and program.owns(node.module):
                if node in tree.body:
                    at_top[name].add(str(node.module))
                elif node not in in_functions:
                    raise program.refusal(node, "import it at the very top, or in a function")
    return at_top
