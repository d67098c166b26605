"""Joins modules into the files that `joins` chose, and points every import at its new home."""

import ast

from tapete.build.squeeze.joins import Joins
from tapete.build.squeeze.program import Global, Program, replace, walk
from tapete.build.squeeze.scopes import Variable, unused_name, variables


def link(program: Program, joins: Joins, doors: dict[str, ast.Module]) -> None:
    """`doors` are further modules, which only import from the program's."""
    _Linker(program, joins).link(doors)


class _Linker:
    def __init__(self, program: Program, joins: Joins) -> None:
        self._program, self._joins = program, joins
        self._home = joins.home
        self._taken: set[str] = set()
        self._globals: dict[str, dict[str, Variable]] = {}  # by module, and name as written
        self._imported: dict[ast.AST, Global] = {}  # for each alias at a module's top
        for part in self._home:
            tree = program.modules[part]
            found = variables(tree)
            self._taken |= {it.name for it in found}
            self._globals[part] = {it.name: it for it in found if it.scope is tree}
            for node in tree.body:
                if isinstance(node, ast.Import | ast.ImportFrom):
                    origin = node.module if isinstance(node, ast.ImportFrom) else "import"
                    self._imported |= {it: (str(origin), it.name) for it in node.names}
        self._steady = {it.definition for each in self._globals.values() for it in each.values()}

    def link(self, doors: dict[str, ast.Module]) -> None:
        for file, parts in self._joins.files.items():
            self._rename_apart(file, parts)
        files = {
            file: [node for part in parts for node in self._program.modules[part].body]
            for file, parts in self._joins.files.items()
        }
        files |= {name: door.body for name, door in doors.items()}
        self._program.modules = {file: self._joined(file, files[file]) for file in files}

    def _meaning(self, module: str, name: str) -> Global:
        """Variables of one meaning can be one."""
        variable = self._globals[module][name]
        if not variable.bindings:
            return "builtins", name
        if variable.definition in self._imported:
            origin, original = self._imported[variable.definition]
            if original == name and origin not in self._globals:
                return origin, name
            if original == name and self._globals[origin][name].definition:
                return self._meaning(origin, name)
        return module, name

    def _rename_apart(self, file: str, parts: list[str]) -> None:
        """Built-ins keep their names, then the modules that are imported by name."""
        hosts = self._joins.hosts[file]
        claims = [
            (self._meaning(part, name), part, variable)
            for part in parts
            for name, variable in self._globals[part].items()
        ]
        claims.sort(key=lambda claim: (claim[0][0] != "builtins", claim[1] not in hosts))
        names: dict[Global, str] = {}
        for meaning, part, variable in claims:
            name = variable.name
            if meaning not in names:
                names[meaning] = unused_name(name, self._taken) if name in names.values() else name
            if names[meaning] == name:
                continue
            if part in hosts and (meaning[0] == part and name.istitle() or hosts == [part]):
                raise self._program.refusal(
                    variable.bindings[0], f"{name} hides a built-in that is in use"
                )
            variable.rename(names[meaning])

    def _joined(self, file: str, body: list[ast.stmt]) -> ast.Module:
        tree, at_top = ast.Module(body, []), set(body)
        done: set[tuple[str, str, str]] = set()
        changes: dict[ast.AST, list[ast.stmt]] = {}
        for node in walk(tree):
            if not isinstance(node, ast.Import | ast.ImportFrom):
                continue
            origin = str(node.module) if isinstance(node, ast.ImportFrom) else ""
            home = self._home.get(origin, origin)
            copies: list[ast.stmt] = []
            aliases = []
            for alias in node.names:
                source, target = alias.name, alias.asname or alias.name
                if origin in self._globals:
                    source = self._globals[origin][source].name
                if node in at_top and alias in self._steady:
                    if (home, source, target) in done or (home, source) == (file, target):
                        continue
                    done.add((home, source, target))
                if node in at_top and home == file:
                    store = ast.Name(target, ast.Store())
                    copies.append(ast.Assign([store], ast.Name(source, ast.Load())))
                else:
                    aliases.append(ast.alias(source, None if source == target else target))
            statement = ast.ImportFrom(home, aliases, 0) if origin else ast.Import(aliases)
            changes[node] = [statement] if aliases else copies
        replace(tree, changes)
        return tree
