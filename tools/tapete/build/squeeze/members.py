"""Which members can meet on one object, and which method a call must reach."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from tapete.build.squeeze.classes import Hierarchy
from tapete.build.squeeze.program import Program, walk
from tapete.build.squeeze.scopes import variables

Owned = dict[ast.AST, set[str]]  # by class


def annotated(program: Program) -> Owned:
    """Give the members that each class declares with an annotation, before those are left out."""
    classes = (node for node in program.nodes() if isinstance(node, ast.ClassDef))
    return {
        each: {ast.unparse(it.target) for it in each.body if isinstance(it, ast.AnnAssign)}
        for each in classes
    }


class Members:
    """`pinned` are those that something outside the program has, or asks for by name.

    Each of `groups` is the members of one kind of object. mypy sees to it that a member is set only
    on an object whose class declares it; one that no class declares is `of_any`.
    """

    def __init__(self, program: Program, declared: Owned, pinned: set[str]) -> None:
        self.pinned = set(pinned)
        self._hierarchy = hierarchy = Hierarchy(program)
        self._attributes = [node for node in program.nodes() if isinstance(node, ast.Attribute)]
        self._selves: dict[ast.AST, ast.ClassDef] = {}
        self._bindings: dict[str, list[tuple[ast.AST, ast.AST | None]]] = defaultdict(list)
        modules: set[ast.AST] = set()  # mentions of a module of the firmware, or of a part of one
        for tree in program.modules.values():
            modules |= self._read_module(program, tree)
        own: Owned = defaultdict(set, {each: set(names) for each, names in declared.items()})
        for node in reversed(self._attributes):  # `a.b` before `a.b.c`
            if node.value in modules:
                modules.add(node)
                self.pinned.add(node.attr)
            elif type(node.ctx) is not ast.Load:
                self._bindings[node.attr].append((node, self._selves.get(node.value)))
            elif node.value in self._selves:
                own[self._selves[node.value]].add(node.attr)
        for name, bindings in self._bindings.items():
            for owner in (owner for _, owner in bindings if owner):
                own[owner].add(name)
        self._lineages = [hierarchy.lineage(child) for child in hierarchy.classes]
        self.groups = [{name for it in each for name in own[it]} for each in self._lineages]
        self.of_any = set(self._bindings).difference(*self.groups)

    def sure_methods(self) -> dict[ast.FunctionDef, list[ast.Attribute]]:
        """Give the methods whose every mention can mean no other member, with those mentions."""
        kin: dict[ast.AST, set[ast.ClassDef]] = defaultdict(set)
        for lineage in self._lineages:
            for each in lineage:
                kin[each] |= lineage
        mentions: dict[ast.AST, list[ast.Attribute]] = defaultdict(list)
        doubtful: set[ast.AST] = set()
        for node in self._attributes:
            family = kin[self._selves[node.value]] if node.value in self._selves else None
            meant = [
                binding
                for binding, owner in self._bindings.get(node.attr, ())
                if not (family and owner) or owner in family
            ]
            by_class = isinstance(node.value, ast.Name) and self._hierarchy.called(node.value.id)
            if len(meant) != 1 or by_class or _is_super(node.value):
                doubtful.update(meant)
            else:
                mentions[meant[0]].append(node)
        return {
            method: nodes
            for method, nodes in mentions.items()
            if isinstance(method, ast.FunctionDef) and method not in doubtful
            if method.name not in self.pinned and not method.name.startswith("__")
        }

    def _read_module(self, program: Program, tree: ast.Module) -> set[ast.AST]:
        """Note what its classes have. Give its mentions of what it imports from the firmware."""
        nodes, modules = walk(tree), set[ast.AST]()
        classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
        receivers = {first: each for each in classes for first in _receivers(each)}
        imports = (it for it in nodes if isinstance(it, ast.Import | ast.ImportFrom))
        foreign = [it for it in imports if not program.owns(vars(it).get("module"))]
        for variable in variables(tree):
            if isinstance(variable.scope, ast.ClassDef):
                # One that the class's own body reads is no mere method.
                self._bindings[variable.name] += [(it, variable.scope) for it in variable.mentions]
            elif variable.definition in receivers:
                self._selves |= dict.fromkeys(variable.reads, receivers[variable.definition])
            elif any(variable.mentions[0] in it.names for it in foreign):
                modules.update(variable.reads)
        for each in classes:
            self._selves |= {node: each for node in walk(each) if _is_super(node)}
        for node in nodes:
            if isinstance(node, ast.Try) and any(map(_expects_no_attribute, node.handlers)):
                tried = (it for statement in node.body for it in walk(statement))
                self.pinned |= {it.attr for it in tried if isinstance(it, ast.Attribute)}
        return modules


def _receivers(definition: ast.ClassDef) -> Iterator[ast.arg]:
    """Give the parameter of each method that is the object itself."""
    for method in definition.body:
        if isinstance(method, ast.FunctionDef):
            decorators = map(ast.unparse, method.decorator_list)
            yield from () if "staticmethod" in decorators else method.args.args[:1]


def _is_super(node: ast.AST) -> bool:
    return (
        isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "super"
    )


def _expects_no_attribute(handler: ast.ExceptHandler) -> bool:
    return handler.type is not None and "AttributeError" in ast.unparse(handler.type)
