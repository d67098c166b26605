"""The device's modules as syntax trees, while they are rewritten."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from tapete import UserError

Global = tuple[str, str]  # a module, and a name in it

_FIELDS = {  # of each kind of node, those that may hold others
    kind: [it for it in kind._fields if it not in ("attr", "ctx", "id", "kind", "type_comment")]
    for kind in vars(ast).values()
    if isinstance(kind, type) and issubclass(kind, ast.AST)
}


class Place(NamedTuple):
    """A line of the source, as it was written."""

    file: str
    line: int


class Program:
    """Lines are numbered through the whole program, so a node can move and keep its place."""

    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self.modules: dict[str, ast.Module] = {}
        self.packages = {package for name in sources for package in packages_of(name)}
        self._places: list[Place] = []
        for name, source in sorted(sources.items()):
            module = name.removesuffix(".__init__")
            file = self.file(module)
            try:
                tree = ast.parse(source)
            except SyntaxError as error:
                raise UserError(f"{file}, line {error.lineno}: {error.msg}") from error
            self.modules[module] = ast.increment_lineno(tree, len(self._places))
            self._places += [Place(file, line + 1) for line in range(len(source.splitlines()))]

    def file(self, module: str) -> str:
        folder = "lib/" if module.partition(".")[0] == "handheld" else ""
        ending = "/__init__.py" if module in self.packages else ".py"
        return folder + module.replace(".", "/") + ending

    def nodes(self) -> Iterator[ast.AST]:
        for tree in self.modules.values():
            yield from walk(tree)

    def strings(self) -> set[str]:
        constants = (node.value for node in self.nodes() if isinstance(node, ast.Constant))
        return {value for value in constants if isinstance(value, str)}

    def names(self) -> set[str]:
        """Give every word that may be a variable's name, in any scope."""
        fields = ("id", "arg", "name", "asname")
        return {vars(node).get(it) or "" for node in self.nodes() for it in fields}

    def references(self) -> dict[ast.AST, Global]:
        """Give the strings that are the full name of a class or a function, as a route's is."""
        defined = {
            f"{module}.{node.name}": (module, node.name)
            for module, tree in self.modules.items()
            for node in tree.body
            if isinstance(node, ast.ClassDef | ast.FunctionDef)
        }
        constants = (node for node in self.nodes() if isinstance(node, ast.Constant))
        return {node: defined[str(node.value)] for node in constants if node.value in defined}

    def owns(self, module: str | None) -> bool:
        return module in self.modules or module in self.packages

    def place(self, node: ast.AST) -> Place:
        line: int = vars(node)["lineno"]
        return self._places[line - 1]

    def refusal(self, node: ast.AST, reason: str) -> UserError:
        file, line = self.place(node)
        return UserError(f"{file}, line {line}: cannot be rewritten for the board: {reason}.")


def packages_of(module: str) -> list[str]:
    parts = module.split(".")
    return [".".join(parts[:count]) for count in range(1, len(parts))]


def replace(tree: ast.AST, changes: Mapping[ast.AST, ast.expr | Iterable[ast.stmt]]) -> None:
    """Put an expression for each expression in `changes`, and statements for each statement."""

    class Replacer(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
            change = changes.get(node)
            if change is None:
                return self.generic_visit(node)
            if isinstance(change, ast.expr):
                return ast.copy_location(change, node)
            return [ast.copy_location(each, node) for each in list(change) or [ast.Pass()]]

    if changes:
        Replacer().visit(tree)


def is_empty(tree: ast.Module) -> bool:
    return all(isinstance(statement, ast.Pass) for statement in tree.body)


def is_literal(node: ast.expr) -> bool:
    """Say whether it is a constant that cannot change: a number, a text, or a tuple of such."""
    return all(
        isinstance(it, ast.Constant | ast.Tuple | ast.UnaryOp | ast.USub) for it in walk(node)
    )


def walk(tree: ast.AST) -> list[ast.AST]:
    """Give a tree's nodes, less those that only say load or store: a quicker `ast.walk`."""
    nodes = [tree]
    for node in nodes:
        for field in _FIELDS[type(node)]:
            child: Any = getattr(node, field, None)
            if type(child) in _FIELDS:
                nodes.append(child)
            elif type(child) is list:
                for item in child:
                    if type(item) in _FIELDS:
                        nodes.append(item)
    return nodes
