"""Rewrites the device's modules, just before they are compiled, to take less heap.

MicroPython keeps every name that it has ever loaded, even once its module is dropped, and each
module keeps an entry for every name that it imports. So that the source need not be terse for it:

- integer constants are written in where they are used, across modules;
- what only the type checker needs is left out, abstract methods included;
- modules that are always loaded together become one (see `linker`);
- private names and parameters share a few short ones, as far as they can never meet.
"""

import ast
import builtins
import itertools
import string
from collections.abc import Iterator

from tapete.install.linker import Modules, link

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


def squeeze(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Rewrite a whole program, given by module name. A module with nothing left is left out."""
    modules = {name: ast.parse(source) for name, source in sources.items()}
    constants = _constants(modules)
    for name, tree in modules.items():
        _Inliner(name, constants).visit(tree)
    link(modules)
    _shorten_names(modules)
    packages = {name.rpartition(".")[0] for name in modules}
    return {
        name: _source(tree)
        for name, tree in modules.items()
        if name in packages or any(not isinstance(node, ast.Expr | ast.Pass) for node in tree.body)
    }


def without_typing(source: bytes) -> bytes:
    """Leave out of one module what only the type checker needs, and change no name."""
    return _source(_Inliner("", {"": {}}).visit(ast.parse(source)))


def _source(tree: ast.Module) -> bytes:
    for node in ast.walk(tree):
        match node:
            # In the brackets that unparse would add, `a, b = b, a` allocates a tuple.
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                node.targets = [ast.Name(", ".join(map(ast.unparse, targets)))]
                node.value = ast.Name(", ".join(map(ast.unparse, values)))
    return ast.unparse(tree).encode()


def _constants(modules: Modules) -> dict[str, dict[str, int]]:
    """Give the upper-case names, own or imported, that stand for an integer in each module."""
    known: dict[str, dict[str, int]] = {name: {} for name in modules}
    count = -1
    while count < (count := sum(map(len, known.values()))):  # until imports bring no more
        for name, tree in modules.items():
            for node in tree.body:
                match node:
                    case ast.ImportFrom(module=str(origin)) if origin in known:
                        for alias in node.names:
                            if alias.name in known[origin]:
                                known[name][alias.asname or alias.name] = known[origin][alias.name]
                    case ast.Assign(targets=[ast.Name(id=target)]) if target.isupper():
                        value = _integer(node.value, known[name])
                        if value is not None:
                            known[name][target] = value
    return known


def _integer(expression: ast.expr, constants: dict[str, int]) -> int | None:
    scope = {"__builtins__": {}, "const": int, **constants}
    try:
        value = eval(compile(ast.Expression(expression), "constant", "eval"), scope)
    except NameError:
        return None
    return value if type(value) is int else None


class _Inliner(ast.NodeTransformer):
    def __init__(self, module: str, constants: dict[str, dict[str, int]]) -> None:
        self._own = constants[module]
        self._constants = constants
        self._imported_modules: dict[str, dict[str, int]] = {}

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        theirs = self._constants.get(node.module or "", {})
        for alias in node.names:
            if inner := self._constants.get(f"{node.module}.{alias.name}"):
                self._imported_modules[alias.asname or alias.name] = inner
            elif alias.name in theirs:
                self._own[alias.asname or alias.name] = theirs[alias.name]
        node.names = [alias for alias in node.names if alias.name not in (*theirs, "const")]
        return node if node.names and node.module != "__future__" else ast.Pass()

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node.targets:
            case [ast.Name(id=target)] if target in (*self._own, "TYPE_CHECKING"):
                return ast.Pass()
        return self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST:
        match node.test:
            case ast.Name(id="TYPE_CHECKING"):
                return ast.Pass()
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        match node.body[1:] if ast.get_docstring(node) else node.body:
            case [ast.Raise(exc=ast.Name(id="NotImplementedError"))]:
                return ast.Pass()
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        """Do as the compiler would, since each Python version writes f-strings back its own way."""
        template, values = "", []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                conversion = "" if part.conversion < 0 else "!" + chr(part.conversion)
                spec = ":" + ast.unparse(part.format_spec)[2:-1] if part.format_spec else ""
                template += "{" + conversion + spec + "}"
                values.append(self.visit(part.value))
            else:
                template += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        return ast.Call(ast.Attribute(ast.Constant(template), "format"), values, [])

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return _literal(self._own[node.id]) if node.id in self._own else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        match node.value:
            case ast.Name(id=module) if node.attr in self._imported_modules.get(module, ()):
                return _literal(self._imported_modules[module][node.attr])
        return self.generic_visit(node)


def _literal(value: int) -> ast.expr:
    return ast.parse(str(value), mode="eval").body


def _named(tree: ast.AST) -> Iterator[tuple[ast.AST, str]]:
    for node in ast.walk(tree):
        name = getattr(node, _NAME_FIELDS.get(type(node), ""), None)
        if name:
            yield node, name


def _shorten_names(modules: Modules) -> None:
    """Give each name one short name everywhere, unlike that of any other name that it can meet."""
    candidates = _renamable(modules)
    rivals: dict[str, set[str]] = {name: set() for name in candidates}
    for module in modules:
        # Names meet in a module, or on an object whose classes are in several.
        met = {name for kin in _lineage(module, modules) for _, name in _named(modules[kin])}
        for name in met & candidates:
            rivals[name] |= met
    short: dict[str, str] = {}
    for name in sorted(candidates):
        taken = {short.get(rival) for rival in rivals[name]}
        short[name] = next(spare for spare in _short_names() if spare not in taken)
    for tree in modules.values():
        for node, name in _named(tree):
            setattr(node, _NAME_FIELDS[type(node)], short.get(name, name))


def _renamable(modules: Modules) -> set[str]:
    """Give the private names, and the parameters whose names mean nothing anywhere else."""
    private, parameters, meaningful = set(), set(), {"self", *vars(builtins)}
    for tree in modules.values():
        for node, name in _named(tree):
            if name.startswith("_") and not name.endswith("_"):
                private.add(name)
            elif isinstance(node, ast.arg):
                parameters.add(name)
            elif not isinstance(node, ast.Name):
                meaningful.add(name)
        for body in (tree.body, *(it.body for it in tree.body if isinstance(it, ast.ClassDef))):
            for statement in body:
                if isinstance(statement, ast.Assign | ast.AnnAssign):
                    meaningful |= {name for _, name in _named(statement)}
    return private | (parameters - meaningful)


def _lineage(module: str, modules: Modules) -> set[str]:
    """Give `module`, and every module with a class that could be an ancestor of one of its own."""

    def classes(name: str) -> list[ast.ClassDef]:
        return [node for node in modules[name].body if isinstance(node, ast.ClassDef)]

    found, pending = set(), {module}
    while pending:
        found |= pending
        bases = {
            ast.unparse(base).rpartition(".")[2]
            for name in pending
            for node in classes(name)
            for base in node.bases
        }
        pending = {
            name for name in modules if bases & {node.name for node in classes(name)}
        } - found
    return found


def _short_names() -> Iterator[str]:
    for length in itertools.count(1):
        for letters in itertools.product(string.digits + string.ascii_uppercase, repeat=length):
            yield "_" + "".join(letters)
