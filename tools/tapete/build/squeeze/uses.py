"""Where a linked program uses each of its names, and the functions whose every call is known."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import TopologicalSorter

from tapete.build.squeeze.program import Global, Program, is_literal, replace, walk
from tapete.build.squeeze.scopes import Variable, variables


@dataclass(eq=False)
class Function:
    """One at the top of a file or of a class. It has `calls` only if it is used in no other way."""

    definition: ast.FunctionDef
    parent: ast.Module | ast.ClassDef
    file: str
    calls: dict[ast.Call, "Function"] = field(default_factory=dict)  # each with its caller

    def variables(self) -> list[Variable]:
        """Give its own, and those of its file that it mentions."""
        found = variables(ast.Module([self.definition], []))
        return [it for it in found if it.mentions != [self.definition]]

    def has(self, *kinds: type[ast.AST]) -> bool:
        return any(isinstance(node, kinds) for node in walk(self.definition)[1:])

    def remove(self) -> None:
        """A file keeps the name for now: it goes with the imports of it, as unused."""
        name = ast.Assign([ast.Name(self.definition.name, ast.Store())], ast.Constant(None))
        left = [name] if isinstance(self.parent, ast.Module) else []
        replace(self.parent, {self.definition: left})


def readers(program: Program, wanted: Iterable[Global]) -> dict[ast.AST, dict[ast.Name, str]]:
    """Give, by the node that binds it, each read of a file's steady name, and the read's file.

    A name that is `wanted` is left out, as is one that is imported anywhere but at a file's top.
    """
    found: dict[Global, Variable] = {}
    origins: dict[Global, Global] = {}
    unknown = set(wanted)
    for file, tree in program.modules.items():
        own = {it.name: it for it in variables(tree) if it.scope is tree and it.definition}
        found |= {(file, name): variable for name, variable in own.items()}
        for node in walk(tree):
            for alias in node.names if isinstance(node, ast.ImportFrom) else ():
                origin, variable = (vars(node)["module"], alias.name), own.get(_bound(alias))
                if variable and variable.definition is alias:
                    origins[file, variable.name] = origin
                else:
                    unknown.add(origin)

    def root(name: Global) -> Global:
        while name in origins:
            name = origins[name]
        return name

    known = set(found).difference(map(root, unknown))
    reads: dict[ast.AST, dict[ast.Name, str]] = defaultdict(dict)
    for name, variable in found.items():
        if root(name) in known:
            reads[found[root(name)].bindings[0]] |= dict.fromkeys(variable.reads, name[0])
    return reads


def called_functions(
    program: Program, wanted: Iterable[Global], methods: Mapping[ast.FunctionDef, Sequence[ast.AST]]
) -> list[Function]:
    """Give those that are only ever called, in a plain way. Each comes after all that it calls."""
    functions = [
        Function(node, parent, file)
        for file, tree in program.modules.items()
        for parent in (tree, *tree.body)
        if isinstance(parent, ast.Module | ast.ClassDef)
        for node in parent.body
        if isinstance(node, ast.FunctionDef)
    ]
    calls = {
        node.func: (node, function)
        for function in functions
        for statement in function.definition.body
        for node in walk(statement)
        if isinstance(node, ast.Call)
    }
    reads, order = readers(program, wanted), TopologicalSorter[Function]()
    for function in functions:
        definition = function.definition
        mentions: Iterable[ast.AST] = methods.get(definition) or reads.get(definition, ())
        if _is_plain(definition) and all(it in calls for it in mentions):
            function.calls = dict(calls[it] for it in mentions)  # type: ignore[index]
        for caller in function.calls.values():
            order.add(caller, function)
    return [function for function in order.static_order() if function.calls]


def arguments_of(call: ast.Call) -> list[ast.expr]:
    """Give those that go by position, after the object if it calls a method."""
    return [call.func.value, *call.args] if isinstance(call.func, ast.Attribute) else call.args


def _bound(alias: ast.alias) -> str:
    return alias.asname or alias.name


def _is_plain(function: ast.FunctionDef) -> bool:
    """Say whether it would do the same in another place."""
    given = function.args
    names = {node.id for node in walk(function) if isinstance(node, ast.Name)}
    unusual = function.decorator_list or given.kwonlyargs or given.vararg or given.kwarg
    return not unusual and "super" not in names and all(map(is_literal, given.defaults))
