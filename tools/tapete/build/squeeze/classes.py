"""Which classes descend from which, and what each class need not keep in memory."""

import ast
from collections import defaultdict
from collections.abc import Collection

from tapete import UserError
from tapete.build.squeeze.program import Program, replace, walk


class Hierarchy:
    """Goes by names alone. Classes of one name count as one, which errs on the safe side."""

    def __init__(self, program: Program) -> None:
        self.classes = [node for node in program.nodes() if isinstance(node, ast.ClassDef)]
        self._called: dict[str, set[ast.ClassDef]] = defaultdict(set)
        for node in self.classes:
            self._called[node.name].add(node)
        imports = (it for it in program.nodes() if isinstance(it, ast.ImportFrom))
        aliases = [alias for it in imports if program.owns(it.module) for alias in it.names]
        count = -1
        while count < (count := sum(map(len, self._called.values()))):  # an alias of an alias
            for alias in aliases:
                self._called[alias.asname or alias.name] |= self._called[alias.name]
        imported = {alias.asname or alias.name for alias in aliases}
        for base in (base for node in self.classes for base in node.bases):
            if ast.unparse(base) in imported and not self.called(ast.unparse(base)):
                raise program.refusal(base, "a base must be a class's own name")

    def called(self, name: str) -> set[ast.ClassDef]:
        return self._called.get(name, set())

    def parents(self, child: ast.ClassDef) -> set[ast.ClassDef]:
        return {parent for base in child.bases for parent in self.called(ast.unparse(base))}

    def lineage(self, child: ast.ClassDef, short_of: str = "") -> set[ast.ClassDef]:
        """Give a class and its ancestors, up to and with any that has the method `short_of`."""
        found: set[ast.ClassDef] = set()
        pending = {child}
        while pending:
            found |= pending
            passed = (it for it in pending if short_of not in _methods(it) or len(it.bases) > 1)
            pending = {parent for each in passed for parent in self.parents(each)} - found
        return found


def drop_abstract_methods(program: Program, named: set[str]) -> None:
    """Leave out a method that only raises `NotImplementedError`, if every object overrides it.

    The classes that are `named` may be made from outside, or by a string.
    """
    hierarchy = Hierarchy(program)
    bases = {base for node in hierarchy.classes for base in node.bases}
    made = set(hierarchy.classes).difference(*map(hierarchy.parents, hierarchy.classes))
    made = made.union(*map(hierarchy.called, named))
    mixes = any(len(node.bases) > 1 for node in hierarchy.classes)  # super() may then go sideways
    kept = set()
    for node in program.nodes():
        match node:
            case ast.Name(name, ast.Load()) if node not in bases:
                made |= hierarchy.called(name)
            case ast.Attribute(ast.Call(ast.Name("super"), arguments), name) if arguments or mixes:
                kept.add(name)
            case ast.Call(ast.Name("getattr" | "hasattr"), [_, ast.Constant(str(name)), *_]):
                kept.add(name)
            case ast.Attribute(ast.Name(owner), name) if hierarchy.called(owner):
                kept.add(name)
    starts: dict[str, set[ast.ClassDef]] = defaultdict(set)  # where super() looks for each name
    for definition in hierarchy.classes:
        for node in walk(definition):
            match node:
                case ast.Attribute(ast.Call(ast.Name("super")), name):
                    starts[name] |= hierarchy.parents(definition)
    dead = {
        method
        for definition in hierarchy.classes
        for name, method in _methods(definition).items()
        if _is_abstract(method)
        and name not in kept
        and not any(definition in hierarchy.lineage(each, name) for each in made | starts[name])
    }
    for definition in hierarchy.classes:
        replace(definition, {method: [] for method in definition.body if method in dead})


def name_bases(program: Program) -> None:
    """Turn `super().a(b)` into `Base.a(self, b)`, which needs no closure, if that is the same."""
    hierarchy = Hierarchy(program)
    mixed = {it for each in hierarchy.classes if each.bases[1:] for it in hierarchy.lineage(each)}
    for child in (it for it in hierarchy.classes if it.bases and it not in mixed):
        base, ancestors = ast.unparse(child.bases[0]), hierarchy.lineage(child) - {child}
        inherited = [method for it in ancestors for method in _methods(it).values()]
        plain = {it.name for it in inherited} - {it.name for it in inherited if it.decorator_list}
        for method in (it for it in _methods(child).values() if not it.decorator_list):
            nodes = walk(method)
            if any(base in (vars(it).get("id"), vars(it).get("arg")) for it in nodes):
                continue  # as a variable might hide it
            for node in nodes:
                match node:
                    case ast.Call(ast.Attribute(ast.Call(ast.Name("super"), []), name)):
                        if name in plain:
                            node.func = ast.Attribute(ast.Name(base, ast.Load()), name, ast.Load())
                            node.args.insert(0, ast.Name(method.args.args[0].arg, ast.Load()))


def free_constructors(program: Program, made_once: Collection[str]) -> None:
    """End the constructor of each of these classes by letting go of its own code."""
    hierarchy = Hierarchy(program)
    for name in made_once:
        found = [it for it in hierarchy.called(name) if "__init__" in _methods(it)]
        if len(found) != 1:
            raise UserError(f"overlays.py: {name} must be one class, with a constructor.")
        constructor = _methods(found[0])["__init__"]
        # `del` would leave it in the class's table, where the collector still finds it.
        (statement,) = ast.parse(f"{name}.__init__ = None").body
        constructor.body.append(ast.copy_location(statement, constructor))


def forget_origins(program: Program) -> None:
    """Have each class give back the two slots that say where it is from, which nothing reads."""
    for node in [node for node in program.nodes() if isinstance(node, ast.ClassDef)]:
        (statement,) = ast.parse("del __module__, __qualname__").body
        node.body.insert(0, ast.copy_location(statement, node))


def _is_abstract(method: ast.FunctionDef) -> bool:
    match [it for it in method.body if not isinstance(it, ast.Pass)]:
        case [ast.Raise(ast.Name("NotImplementedError"))]:
            return not method.decorator_list
    return False


def _methods(definition: ast.ClassDef) -> dict[str, ast.FunctionDef]:
    return {it.name: it for it in definition.body if isinstance(it, ast.FunctionDef)}
