"""The rewriting before compilation keeps the meaning of the code, or refuses it."""

import ast
import builtins
import re
import textwrap
from importlib.metadata import distribution
from pathlib import Path
from types import ModuleType, SimpleNamespace

import pytest

from tapete import UserError
from tapete.build.squeeze import rewrite
from tapete.build.squeeze.foreign import firmware_names
from tapete.build.squeeze.program import packages_of


def encoded(sources):
    return {name: textwrap.dedent(source).encode() for name, source in sources.items()}


def built(sources, *files, words=()):
    """Rewrite a program for a script that runs it: as one file, unless `files` are given."""
    table = {1: [file.split() for file in files] or [list(sources)]}
    return rewrite(sources, table, [b"from p.main import run"], words=words)


def squeeze(sources, *files, words=()):
    return {name: it.source for name, it in built(sources, *files, words=words).items()}


def result(sources):
    """Import `main`, and give what its `run` returns or the kind of error that it raises."""
    sources = {package: b"" for name in sources for package in packages_of(name)} | sources
    modules = {}

    def load(name, scope=None, local_scope=None, wanted=(), level=0):
        if name == "sys":
            return SimpleNamespace(path=[], modules=modules)
        if name not in sources:
            return __import__(name)
        if name not in modules:
            for package in packages_of(name):
                load(package)
        if name not in modules:
            module = modules[name] = ModuleType(name)
            module.__builtins__ = vars(builtins) | {"__import__": load, "const": lambda it: it}
            exec(sources[name], vars(module))
        for inner in wanted or ():
            if f"{name}.{inner}" in sources:
                setattr(modules[name], inner, load(f"{name}.{inner}"))
        return modules[name]

    try:
        return load("p.main").run()
    except NotImplementedError as error:
        return type(error)


def program(main, **others):
    return encoded({"p.main": main} | {f"p.{name}": source for name, source in others.items()})


KEPT = {
    "a private name in a string": program("""
        class A:
            def __init__(self): self._n, self._m = 5, 6
            def get(self):
                setattr(self, "_k", 7)
                return getattr(self, "_n", 0), hasattr(self, "_m"), self._k, hasattr(self, "_0")
        def run(): return A().get()
    """),
    "another object's private attribute": program("""
        class A:
            def __init__(self): self._a = 1
            def own(self): return self._a
        class B:
            def mark(self, other):
                other._z = 2
                return other._z, other.own()
        def run(): return B().mark(A())
    """),
    "an attribute that may be missing": program("""
        class A:
            def __init__(self): self._a = 1
        class B:
            def __init__(self): self._b = 2
            def peek(this, self):
                try: return self._b
                except AttributeError: return "none"
        def run(): return B().peek(A())
    """),
    "members of ancestors, mixins and renamed bases": program(
        """
        from p.base import Base as Root
        class Mixin:
            def mix(self): self._mixed = 3
        class Top(Mixin, Root):
            def all(self):
                self._second = 2
                self.mix()
                return self.one(), self._second, self._mixed
        def run(): return Top().all()
        """,
        base="class Base:\n def __init__(self): self._first = 1\n"
        " def one(self): return self._first",
    ),
    "a class's variables beside the module's": program("""
        _outer = [1]
        class A:
            _inner = 2
            _both = (_inner, _outer)
            def get(self, extra=_outer): return self._both, extra, _outer
        def run(): return A().get()
    """),
    "else and elif on TYPE_CHECKING": program("""
        TYPE_CHECKING = False
        if TYPE_CHECKING: kind = 1
        elif len("a"): kind = 2
        else: kind = 3
        def run(): return kind, not TYPE_CHECKING, 4 if TYPE_CHECKING else 5
    """),
    "a TYPE_CHECKING that is true": program("""
        TYPE_CHECKING = True
        def run():
            if TYPE_CHECKING: return 1
    """),
    "constants that change": program("""
        AGAIN = const(1)
        FIRST = AGAIN
        AGAIN = 2
        GROWN = 1
        GROWN += 1
        MAYBE = 1
        if FIRST: MAYBE = 3
        LOOPED = 0
        for LOOPED in range(5): pass
        COUNT = 0
        def run():
            global COUNT
            COUNT += 1
            return AGAIN, FIRST, GROWN, MAYBE, LOOPED, COUNT
    """),
    "constants that are hidden": program("""
        N = 1
        class A:
            N = 2
            M = N + 1
            def get(self): return N
        def local():
            N = 4
            return N, (lambda: N)()
        def parameter(N): return N
        def run(): return A.N, A.M, A().get(), local(), parameter(5), [N for N in (6,)], N
    """),
    "constants of other modules": program(
        """
        from p import a
        from p.a import HIGH as H, LOW
        LOW = LOW + 1
        def hidden(a): return a.real
        def inner():
            from p.a import HIGH
            return HIGH
        def run(): return H ** 2, LOW, a.HIGH.bit_length(), hidden(3), inner(), a.YES, a.HALF
        """,
        a="LOW = const(-2)\nHIGH = LOW << 3\nYES = True\nHALF = 1 / 2",
    ),
    "a class that a string names": program(
        """
        def run():
            path, _, name = "p.a.Screen".rpartition(".")
            module = __import__(path, None, None, ("",))
            return getattr(module, name)().show()
        """,
        a="class Screen:\n def show(self): return 4",
    ),
    "functions that only make a tuple": program(
        """
        from p import a
        def run():
            seen = []
            def note(it):
                seen.append(it)
                return it
            inner = a.route(note(1), a.route(note(2), note(3)))
            return inner, a.route(first=4), a.route(*seen[:2]), a.swapped(note(5), note(6)), seen
        """,
        a="def route(first, second=-1): return 7, 'x', first, second\n"
        "def swapped(first, second): return second, first",
    ),
    "a member that is stored from outside its class": program("""
        class A:
            late: int
            def __init__(self): self.early = 1
        class B:
            def __init__(self): self.late = 2
        def run():
            a = A()
            a.late = 3
            return a.early, a.late, B().late
    """),
    "locals with the names that globals are given": program("""
        def one(): return 1
        def two(): return 2
        def run():
            a, b, c, d, e, f, g = range(10, 17)
            return [(one(), h, two(), a) for h in (b, c, d, e, f, g)]
    """),
    "an override that raises NotImplementedError": program("""
        class A:
            def act(self): return 1
        class B(A):
            def act(self): raise NotImplementedError
        def run(): return B().act()
    """),
    "an abstract method that a subclass forgets": program("""
        class A:
            def act(self): raise NotImplementedError
        class B(A):
            def act(self): return 1
        class C(A): pass
        def run(): return B().act(), C().act()
    """),
    "an abstract method through super": program("""
        class A:
            def act(self): raise NotImplementedError
        class B(A):
            def act(self): return super().act()
        def run(): return B().act()
    """),
    "a function that raises NotImplementedError": program(
        "def later(): raise NotImplementedError\ndef run(): return later()"
    ),
    "parameters": program("""
        first = 10
        def f(named, other, *rest, last=first, **more): return named, other, rest, last, more
        def g(first=first, second=2):
            def inner(third):
                nonlocal second
                second += third
                return [first for first in (first, second)]
            return inner(1), second
        def run(): return f(other=1, named=2, a=3, b=4), f(1, 2, 3), g()
    """),
    "f-strings": program("""
        WIDTH = 4
        def run():
            x, fill = 7, "*"
            return f"{x:{fill}>{WIDTH}}|{x!r:'^5}|{{{x:+d}}}|{x=}|{f'{x:02}'}" "{}", f"{{}}", f""
    """),
    "tuples": program("""
        def run():
            a, = 1,
            b, c = (a, 2), (lambda: 3)
            d, *e = *b, c()
            return a, b, d, e, "one\\n\\ntwo"
    """),
    "one name in two joined modules": program(
        """
        from p.a import get
        _SIZES = (1,)
        def _helper(): return 2
        def helper(): return 3
        class _Part: pass
        def run(): return get(), _SIZES, _helper(), helper(), isinstance(_Part(), _Part), len("a")
        """,
        a="""
        _SIZES = (4,)
        def _helper(): return 5
        def helper(): return 6
        def len(it): return 7
        class _Part:
            def twin(self): return isinstance(self, _Part)
        def get():
            return _SIZES, _helper(), helper(), len(0), _Part().twin()
        """,
    ),
    "an imported name that changes afterwards": program(
        """
        from p.a import bump, count, read as look
        def run():
            read = bump()
            return count, look(), read
        """,
        a="count = 0\ndef bump():\n global count\n count += 1\ndef read(): return count",
    ),
    "a member that the firmware's objects have too": encoded(
        {
            "p.main": "from handheld.a import run",
            "handheld.a": """
                import io
                class Log:
                    def getvalue(self): return 1
                def run(): return Log().getvalue(), io.BytesIO(b"x").getvalue()
            """,
        }
    ),
}


@pytest.mark.parametrize("case", KEPT)
@pytest.mark.parametrize("apart", [False, True])
def test_the_meaning_is_kept(case, apart):
    sources = KEPT[case]
    assert result(squeeze(sources, *(sources if apart else ()))) == result(sources)


@pytest.mark.parametrize(
    "line",
    [
        "def f(self, name): return getattr(self, '_' + name)",
        "def f(self, name): setattr(self, name, 1)",
        "def f(self, name): return hasattr(self, f'on_{name}')",
        "fetch = getattr",
        "def f(self): return self.__dict__['_n']",
        "def f(self): return [name for name in self.__dict__]",
        "def f(self): return dir(self)",
        "def f(): return globals()['_n']",
        "def f(n): return eval('n')",
        "def f(): return f.__name__",
        "name = __name__",
        "def f(it): return type(it).__name__",
        "def f(): return __import__('p.a')",
        "def f(options): return f(**options)",
        "class A:\n def __getattr__(self, name): return name",
        "def f(self): return self.__hidden",
        "Base = int\nclass A(Base): pass",
        "from p.a import cards\nclass A(cards): pass",
        "n = []\nclass A: n = n",
        "def f(cards): assert cards.pop()",
        "print('imported')",
        "from p.a import cards\ncards.append(1)",
        "from p.a import cards\ncards[0] = 1",
        "from p.a import *",
        "from . import a",
        "import p.a",
        "from p.a import missing",
        "if len(''):\n from p.a import cards",
        "from p import a\ndef f(): return a",
        "from p import a\ndef f(): a.cards = 1",
        "from p import a\ndef f(): return a.count",
        "import unheard_of",
    ],
)
def test_what_would_change_is_refused_with_its_place(line):
    sources = program(
        f"\n\n{line}\ndef run(): f, A", a="cards = []\ndef bump():\n global count\n count = 1"
    )
    with pytest.raises(UserError, match=rf"^p/main\.py, line {3 + line.count(chr(10))}: cannot"):
        squeeze(sources)


def test_an_import_circle_is_refused():
    with pytest.raises(UserError, match="line 1: .* import each other"):
        squeeze(
            program("from p.a import f\ndef run(): f, A", a="from p.main import run\ndef f(): run")
        )


def test_an_object_can_reset_all_its_attributes():
    sources = program("""
        class A:
            def close(self):
                self._n = 1
                for name in self.__dict__: setattr(self, name, None)
                return self._n
        def run(): return [A().close()]
    """)
    assert result(squeeze(sources)) == [None]


def test_what_the_board_need_not_hold_is_gone():
    sources = program(
        '''
        from p.a import LIMIT
        class Base:
            def abstract(self): raise NotImplementedError
        class Leaf(Base):
            """Words."""
            def abstract(self, parameter: int = LIMIT) -> int:
                self._private, parameter = parameter, 0
                return _helper(self._private)
            def spare(self): return unused()
        def _helper(value): return value
        def unused(): return 77
        def run(): return Leaf().abstract()
        ''',
        a="LIMIT = const(3)",
    )
    squeezed = squeeze(sources)
    assert result(squeezed) == 3
    for word in b"LIMIT NotImplemented Words parameter int _private _helper Leaf 77".split():
        assert word not in squeezed["a0"]
    assert re.search(rb"self\.\w+, (\w+) = \1, 0", squeezed["a0"])  # brackets would make a tuple


THREE = program(
    "from p.a import f\ndef run(): return f()",
    a="from p.b import g\ndef f(): return g()",
    b="def g(): return 5",
)


def modules_in(program):
    return [
        sorted({Path(place.file).stem for place in it.places.values()})
        for it in program.values()
        if it.overlay
    ]


def test_the_table_alone_says_which_modules_share_a_file():
    assert modules_in(built(THREE, "p.main p.a", "p.b")) == [["a", "main"], ["b"]]
    assert modules_in(built(THREE, "p.b p.a", "p.*")) == [["a", "b"], ["main"]]
    assert modules_in(built(THREE, "p.*")) == [["a"], ["b"], ["main"]]


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({1: [["p.main", "p.a"]]}, "p/b.py is in no overlay"),
        ({1: [["p.*"], ["p.c"]]}, "no such module"),
        ({1: [["p.*"], ["p.a"], ["p.a"]]}, "p.a twice"),
        ({1: [["p.*"]], 2: [["p.a"]]}, "different overlays"),
        ({1: [["p.main", "p.b"], ["p.a"]]}, "import each other"),
    ],
)
def test_a_table_that_cannot_be_right_is_refused(table, words):
    with pytest.raises(UserError, match=words):
        rewrite(THREE, table, [b"from p.main import run"])


def test_a_family_is_found_by_a_word_that_the_program_does_not_have():
    sources = program(
        """
        def run():
            module = __import__("p." + "ecid"[::-1], None, None, ("",))
            return module.SIDES, getattr(module, "Dice")().sides()
        """,
        dice="SIDES = 6\nclass Dice:\n def sides(self): return SIDES",
    )
    assert result(squeeze(sources, "p.*", words=["dice"])) == result(sources) == (6, 6)


def squeeze_with_core(core, guest, main="from p.guest import use\n return use()"):
    """Give the core's file and the guest's, having checked that the program does the same."""
    sources = program(f"def run():\n {main}", core=core, guest=guest)
    table = {1: [["p.core", "p.main"]], 2: [["p.guest"]]}
    files = rewrite(sources, table, [b"from p.main import run"], stays={1: 1, 2: 0})
    assert result({name: it.source for name, it in files.items()}) == result(sources)
    return files["a0"].source, files["a1"].source


def test_what_only_a_guest_uses_moves_out_of_the_core_with_its_helpers():
    core, guest = squeeze_with_core(
        """
        WORDS = ("sun", "moon")
        seen = []
        def _helper(n): return len(seen) + n + 7001
        class Thing:
            def __init__(self): self.size = 2
            def measure(self, more=1): return _helper(self.size + more) + 7002
        """,
        """
        from p.core import WORDS, Thing
        def use(seen=5): return Thing().measure(), WORDS[1], seen
        """,
    )
    for mark in (b"7001", b"7002", b"moon"):
        assert mark in guest
        assert mark not in core


STAYING = {
    "a function that is kept as a value": ("def f(): return 7001", "g = f\ndef use(): return g()"),
    "one that leaves code behind": ("def f(): return lambda: 7001", "def use(): return f()()"),
    "a generator": ("def f(): yield 7001", "def use(): return list(f())"),
    "one that reads what changes": (
        "n = 1\nn = 2\ndef f(): return n + 7001",
        "def use(): return f()",
    ),
    "one whose built-in the guest hides": (
        "def f(): return abs(-7001)",
        "def abs(n): return 0\ndef use(): return f(), abs(1)",
    ),
    "one with a default that changes": (
        "def f(seen=[7001]): return seen",
        "def use(): return f()",
    ),
    "a method that is overridden": (
        "class f:\n def size(self): return 7001",
        "class B(f):\n def size(self): return 2\ndef use(): return f().size(), B().size()",
    ),
    "a method that an object replaces": (
        "class f:\n def size(self): return 7001",
        "def use():\n it = f()\n it.size = int\n return it.size()",
    ),
}


@pytest.mark.parametrize("case", STAYING)
def test_what_could_not_do_the_same_in_a_guest_stays_in_the_core(case):
    core, guest = STAYING[case]
    assert b"7001" in squeeze_with_core(core, "from p.core import f\n" + guest)[0]


def test_what_the_core_calls_too_stays_in_it():
    core, guest = squeeze_with_core(
        "def f(): return 7001",
        "from p.core import f\ndef use(): return f()",
        "from p.core import f\n from p.guest import use\n return f(), use()",
    )
    assert b"7001" in core
    assert b"7001" not in guest


def test_members_of_different_classes_share_a_name_though_they_are_set_from_outside():
    sources = program("""
        class A:
            size: int
            def __init__(self): self.age = 1
        class B:
            def __init__(self): self.size = 2
        class C:
            def __init__(self): self.weight = 3
        def run():
            a, c = A(), C()
            a.size, c.weight = 4, 5
            return a.age, a.size, B().size, c.weight
    """)
    squeezed = squeeze(sources)
    assert result(squeezed) == (1, 4, 2, 5)
    assert len(set(re.findall(rb"\w\.(\w+)\b", squeezed["a0"]))) == 2


def test_super_becomes_the_base_s_name_only_where_it_means_that():
    sources = program("""
        class Root:
            def path(self): return "R"
        class Left(Root):
            def path(self): return "L" + super().path()
        class Right(Root):
            def path(self): return "r" + super().path()
        class Both(Left, Right): pass
        class Plain(Root):
            def path(self): return "P" + super().path()
        def run(): return Both().path(), Plain().path()
    """)
    squeezed = squeeze(sources)
    assert result(squeezed) == ("LrR", "PR")
    assert squeezed["a0"].count(b"super()") == 2


def test_a_class_that_is_made_once_lets_go_of_its_constructor():
    sources = program("""
        class One:
            def __init__(self): self.n = 2
        def run(): return One().n, One.__init__
    """)
    rewritten = rewrite(sources, {1: [["p.*"]]}, [b"from p.main import run"], made_once=["One"])
    assert result({name: it.source for name, it in rewritten.items()}) == (2, None)


def test_the_firmware_s_names_are_those_of_its_stubs():
    """If this fails, add the names to `firmware_names.txt`."""
    checked = 0
    for module, names in firmware_names().items():
        stub = Path(distribution("circuitpython-stubs").locate_file(f"{module}-stubs/__init__.pyi"))
        text = stub.read_text("utf-8") if stub.exists() else ""
        classes = ast.parse(text).body if "\nclass " in text else []
        for member in (it for each in classes if type(each) is ast.ClassDef for it in each.body):
            match member:
                case ast.FunctionDef(name) | ast.AnnAssign(ast.Name(name)):
                    assert name in names or name[0] == "_" or not name.islower(), module
                    checked += 1
    assert checked > 200
