"""Calls pasted Python, each time from a clean slate. Arguments and results cross as JSON."""

import builtins
import io
import json
import reprlib
import sys
import textwrap
import types

from blockframe_reader import Obstacle, read

FILE = "solution.py"
DEFAULT_DEPTH = 1000
# Far more than any right solution needs, and little enough that endless recursion fails quickly.
MOST_DEPTH = 10_000

set_recursion_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, MOST_DEPTH))
describe = reprlib.Repr(maxlevel=3, maxlist=20, maxtuple=20, maxset=20, maxstring=100, maxother=100).repr


def refuse_input(*_, **__):
    raise Obstacle("reads-input")


BUILTINS = {**vars(builtins), "input": refuse_input, "open": refuse_input}


class NoInput(io.TextIOBase):
    read = readline = readlines = __next__ = refuse_input
    buffer = property(lambda self: self)


class Output(io.TextIOBase):
    """Passes text on until `keep` answers that it has enough."""

    def __init__(self, keep):
        self.keep = keep

    def write(self, text):
        if self.keep and self.keep(text):
            self.keep = None
        return len(text)


def plain(value, depth=0):
    """Numbers and lists of them, as the judge compares them: a tuple is a list, and 14.0 is 14."""
    if isinstance(value, (list, tuple)) and depth < 2:
        return [plain(item, depth + 1) for item in value]
    if isinstance(value, (int, float)) and abs(value) < 2**31 and value == int(value):
        return int(value)
    raise ValueError


def take_line(error):
    """The user's innermost line. It takes the traceback apart: freed whole, a long one overflows the browser's stack."""
    entries, line = [error.__traceback__], None
    error.__traceback__ = None
    while entries[-1].tb_next:
        entries.append(entries[-1].tb_next)
        entries[-2].tb_next = None
    while entries:
        entry = entries.pop()
        if line is None and entry.tb_frame.f_code.co_filename == FILE:
            line = entry.tb_lineno
    return line


def explain(error):
    line = take_line(error)
    if isinstance(error, ModuleNotFoundError):
        error = Obstacle("no-module", error.name)
    if isinstance(error, Obstacle):
        return {"obstacle": {"line": line, **error.remark}}
    return {"crash": {"detail": f"{type(error).__name__}: {error}".removesuffix(": ")[:500], "line": line}}


class Harness:
    def __init__(self, keep):
        self.keep = keep

    def run_top_level(self):
        """Returns the solution. What the top level prints belongs to no case."""
        set_recursion_limit(DEFAULT_DEPTH)
        vars(builtins).update(BUILTINS)
        sys.stdin, sys.stdout, sys.stderr = NoInput(), self.output, self.output
        self.output.keep = None
        module = sys.modules["solution"] = types.ModuleType("solution")
        exec(self.code, module.__dict__)
        self.output.keep = self.keep
        return eval(self.entry, module.__dict__)

    def load(self, code, puzzle):
        self.output = Output(None)
        try:
            tree, entry, notes = read(textwrap.dedent(code), puzzle)
            self.code, self.entry = compile(tree, FILE, "exec"), compile(entry, "", "eval")
            self.run_top_level()
            return json.dumps({"notes": notes})
        except SyntaxError as error:
            obstacle = {"code": "syntax", "detail": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
        except BaseException as error:
            result = explain(error)
            obstacle = result.get("obstacle") or {"code": "top-level-fails", **result["crash"]}
        return json.dumps({"obstacle": obstacle})

    def call(self, arguments):
        try:
            value = self.run_top_level()(*json.loads(arguments))
        except BaseException as error:
            # A solution that ran out of memory may still hold it in its globals.
            if isinstance(error, MemoryError):
                sys.modules["solution"].__dict__.clear()
            return json.dumps(explain(error))
        try:
            return json.dumps({"value": plain(value)})
        except ValueError:
            return json.dumps({"text": describe(value)})
