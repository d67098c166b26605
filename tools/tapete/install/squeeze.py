"""Rewrites the device's modules, just before they are compiled, to take less heap.

MicroPython keeps every name that it has ever loaded, even once its module is dropped, and each
module keeps an entry for every name that it imports. So that the source need not be terse for it:

- integer constants are written in where they are used, across modules;
- what only the type checker needs is left out, abstract methods included;
- modules that are always loaded together become one (see `linker`);
- private names and parameters share a few short ones, where they never meet (see `short_names`);
- all the names are interned at the start.
"""

import ast

from tapete.install.linker import Modules, link
from tapete.install.short_names import LONGEST_INTERNED_STRING, interned_names, shorten_names

_FIRST_MODULE = "handheld"  # that code.py imports
# A module's empty table of constants points at whatever follows it on the heap, and keeps it alive.
_ONE_CONSTANT = b"\n[...]\n"
_NAMES_MODULE = "handheld.names"
_IMPORT_AND_DROP = (
    f"import sys; __import__({_NAMES_MODULE!r}); del sys.modules[{_NAMES_MODULE!r}], names"
)


def squeeze(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Rewrite a whole program, given by module name. A module with nothing left is left out."""
    modules = {name: ast.parse(source) for name, source in sources.items()}
    constants = _constants(modules)
    for name, tree in modules.items():
        _Inliner(name, constants).visit(tree)
    link(modules)
    shorten_names(modules)
    packages = {name.rpartition(".")[0] for name in modules}
    modules = {
        name: tree
        for name, tree in modules.items()
        if name in packages or any(not isinstance(node, ast.Expr | ast.Pass) for node in tree.body)
    }
    if _FIRST_MODULE in modules:
        modules[_NAMES_MODULE] = ast.parse(_interning(modules))
        modules[_FIRST_MODULE].body += ast.parse(_IMPORT_AND_DROP).body
    return {name: _source(tree) + _ONE_CONSTANT for name, tree in modules.items()}


def _interning(modules: Modules) -> str:
    """Give code that interns the names of the whole program.

    A name never moves. Interned as each screen first loads, names would lie all over the heap and
    cut its free space to pieces; this way they lie together, at the bottom.
    """
    names, paths = set(), []
    for module, tree in modules.items():
        names |= interned_names(tree) | set(module.split("."))
        is_package = any(other.startswith(module + ".") for other in modules)
        path = module.replace(".", "/") + ("/__init__.mpy" if is_package else ".mpy")
        paths += [module, "/lib/" + path if module.startswith(_FIRST_MODULE) else path]
    short = [name for name in sorted(names) if len(name) <= LONGEST_INTERNED_STRING]
    long = [name for name in sorted(names) if len(name) > LONGEST_INTERNED_STRING]
    mentions = [repr(name) + ".x" for name in short] + long
    return f"lambda: ({', '.join(mentions)})\nfor x in {tuple(paths)!r}: hasattr(int, x)"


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
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value is None:
            return ast.Pass()
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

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
