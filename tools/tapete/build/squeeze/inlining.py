"""Writes in the functions that only put their arguments in a tuple, as the routes do.

Each would otherwise hold about 90 B of the core, for the sake of a screen that is not there.
"""

import ast
import copy

from tapete.build.squeeze.program import Global, Program, is_literal, replace, walk
from tapete.build.squeeze.scopes import module_variables


def write_in_tuples(program: Program) -> None:
    """A call stays if it is not by an imported name, or does not give its arguments in order."""
    makers: dict[Global, ast.FunctionDef] = {}
    found = {name: module_variables(tree) for name, tree in program.modules.items()}
    for module, variables in found.items():
        for name, variable in variables.items():
            if isinstance(variable.definition, ast.FunctionDef) and _tuple_of(variable.definition):
                makers[module, name] = variable.definition
    for module, tree in program.modules.items():
        imports = (node for node in tree.body if isinstance(node, ast.ImportFrom))
        origins = {alias: (str(it.module), alias.name) for it in imports for alias in it.names}
        called: dict[ast.AST, ast.FunctionDef] = {
            read: makers[origin]
            for variable in found[module].values()
            if isinstance(variable.definition, ast.alias)
            and (origin := origins.get(variable.definition, ("", ""))) in makers
            for read in variable.reads
        }
        for node in reversed(walk(tree)) if called else ():  # a call's arguments before the call
            for child in ast.iter_child_nodes(node):
                if isinstance(child, ast.Call) and child.func in called:
                    replace(node, _written_in(child, called[child.func]))


def _tuple_of(function: ast.FunctionDef) -> list[ast.expr]:
    """Give the items that a function returns, if they are constants and then its parameters."""
    given = function.args
    match [it for it in function.body if not isinstance(it, ast.Pass)]:
        case [ast.Return(ast.Tuple(items))] if not function.decorator_list:
            constants = items[: len(items) - len(given.args)]
            names = [getattr(it, "id", "") for it in items[len(constants) :]]
            plain = not (given.vararg or given.kwarg or given.kwonlyargs)
            if plain and names == [it.arg for it in given.args]:
                return items if all(map(is_literal, constants + given.defaults)) else []
    return []


def _written_in(call: ast.Call, function: ast.FunctionDef) -> dict[ast.AST, ast.expr]:
    items, parameters, defaults = _tuple_of(function), function.args.args, function.args.defaults
    missing = len(parameters) - len(call.args)
    starred = any(isinstance(it, ast.Starred) for it in call.args)
    if call.keywords or starred or not 0 <= missing <= len(defaults):
        return {}
    before, after = items[: len(items) - len(parameters)], defaults[len(defaults) - missing :]
    return {call: ast.Tuple(copy.deepcopy(before) + call.args + copy.deepcopy(after), ast.Load())}
