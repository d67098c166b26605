"""Joins modules that are always loaded together into one file.

On the board each module costs some 400 B of heap, a cluster of the drive and a search at import.
"""

import ast

Modules = dict[str, ast.Module]

# Each takes in all that it imports at its top, but what an earlier one has taken or is.
HOSTS = (
    "handheld.app",
    "handheld.cards",
    "handheld.builtins",
    "handheld.startup",
    "handheld.screens.play",
    "engine.cards",
    "engine.notation",
    "engine.match",
    "engine.board",
    "engine.opponents",
    "engine.variant",
    "handheld.screens.surround",
    "handheld.screens.board",
    "engine.rules.dice",
    "handheld.screens.dice",
)
# What a host takes in besides, because nearly all that use it need these too.
GUESTS = {"engine.board": "engine.combinations", "engine.opponents": "engine.opponents.player"}


def link(modules: Modules) -> None:
    """Move each host's imports into it, and point every import of them at the host."""
    home = {host: host for host in HOSTS}
    for host in HOSTS:
        parts = _parts(host, modules, home)
        if host in GUESTS:
            home[GUESTS[host]] = host
            parts[-1:-1] = _parts(GUESTS[host], modules, home)
        _refuse_clashes(host, {part: modules[part] for part in parts})
        modules[host].body = [node for part in parts for node in modules[part].body]
        for part in parts[:-1]:
            del modules[part]
    for name, tree in modules.items():
        _Redirect(name, home).visit(tree)


def _parts(module: str, modules: Modules, home: dict[str, str]) -> list[str]:
    """Claim for `module`'s host what it imports, and list them in an order in which they run."""
    parts = []
    for node in modules[module].body:
        if isinstance(node, ast.ImportFrom) and node.module in modules and node.module not in home:
            is_package = any(name.startswith(node.module + ".") for name in modules)
            if not is_package:
                home[node.module] = home[module]
                parts += _parts(node.module, modules, home)
    return [*parts, module]


def _refuse_clashes(host: str, parts: Modules) -> None:
    defined: dict[str, str] = {}
    for part, tree in parts.items():
        for node in tree.body:
            match node:
                case (
                    ast.FunctionDef(name=name)
                    | ast.ClassDef(name=name)
                    | ast.Assign(targets=[ast.Name(id=name)])
                ):
                    if defined.setdefault(name, part) != part:
                        raise ValueError(f"{defined[name]} and {part} both define {name} in {host}")


class _Redirect(ast.NodeTransformer):
    def __init__(self, module: str, home: dict[str, str]) -> None:
        self._module, self._home = module, home

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        origin = self._home.get(node.module or "", node.module)
        statements: list[ast.stmt] = []
        names = []
        for alias in node.names:
            inner = f"{node.module}.{alias.name}"
            if self._home.get(inner, inner) == inner:
                names.append(alias)
            else:  # a module, imported whole
                package, _, host = self._home[inner].rpartition(".")
                statements.append(ast.ImportFrom(package, [ast.alias(host, alias.name)], 0))
        if names and origin != self._module:
            statements.append(ast.ImportFrom(origin, names, 0))
        return statements or [ast.Pass()]
