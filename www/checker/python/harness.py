"""Calls pasted Python, each time from a clean slate. Arguments and results cross as JSON."""

import ast
import builtins
import io
import json
import operator
import reprlib
import sys
import textwrap
import types

from blockframe_newer import newer_python
from blockframe_reader import Obstacle, names_bound_by, read
from blockframe_recorder import Recorder

FILE = "solution.py"
DEFAULT_DEPTH = 1000
# Little enough that endless recursion fails quickly. Code that asks for more and needs it cannot be checked.
MOST_DEPTH = 10_000
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)

set_recursion_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, MOST_DEPTH))
describe = reprlib.Repr(maxlevel=3, maxlist=20, maxtuple=20, maxset=20, maxstring=100, maxother=100).repr


def refuse_input(*_, **__):
    raise Obstacle("reads-input")


BUILTINS = {**vars(builtins), "input": refuse_input, "open": refuse_input}


class NoInput(io.TextIOBase):
    read = readline = readlines = __next__ = refuse_input
    fileno = refuse_input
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


def obstacle_behind(error):
    """What the judge may have and a browser lacks, if that is the cause."""
    if isinstance(error, ModuleNotFoundError):
        return Obstacle("no-module", error.name)
    if isinstance(error, MemoryError):
        return Obstacle("out-of-memory")
    if isinstance(error, RecursionError) and (sys.getrecursionlimit() == MOST_DEPTH or "Stack overflow" in str(error)):
        return Obstacle("too-deep")
    return error if isinstance(error, Obstacle) else None


def explain(error):
    line = take_line(error)
    if obstacle := obstacle_behind(error):
        return {"obstacle": {"line": line, **obstacle.remark}}
    return {"crash": {"detail": f"{type(error).__name__}: {error}".removesuffix(": ")[:500], "line": line}}


def syntax_obstacle(error, margin):
    place = {"line": error.lineno, "column": max(error.offset or 1, 1) + margin}
    problems = [{**place, "message": error.msg}] if error.lineno else []
    return {"code": "syntax", "detail": f"{type(error).__name__}: {error.msg}", **place, "problems": problems}


class Harness:
    def __init__(self, keep):
        self.keep = keep

    def fresh_globals(self):
        """What the top level prints belongs to no case."""
        set_recursion_limit(DEFAULT_DEPTH)
        vars(builtins).update(BUILTINS)
        sys.stdin, sys.stdout, sys.stderr = NoInput(), self.output, self.output
        self.output.keep = None
        module = sys.modules["solution"] = types.ModuleType("solution")
        return module.__dict__

    def run_top_level(self):
        """Returns the solution."""
        scope = self.fresh_globals()
        exec(self.code, scope)
        self.output.keep = self.keep
        return eval(self.entry, scope)

    def explain(self, error):
        if isinstance(error, NameError) and error.name in self.unbound:
            take_line(error)
            return {"obstacle": self.unbound[error.name]}
        return explain(error)

    def skip_local_setup(self, module):
        """Takes out what reads input or imports a missing module, and what then fails. Returns the lines of the first."""
        scope, skipped, no_input = self.fresh_globals(), [], None
        for statement in list(module.body):
            try:
                exec(compile(ast.Module([statement], []), FILE, "exec"), scope)
            except BaseException as error:
                result = self.explain(error)
                cause = result.get("obstacle") or no_input
                if cause and cause["code"] == "reads-input":
                    no_input = cause
                # Any other statement might have filled a table that the solution reads.
                elif not cause or not isinstance(statement, DEFINITIONS):
                    raise Obstacle(**(cause or {"code": "top-level-fails", **result["crash"]})) from None
                self.unbound |= dict.fromkeys(names_bound_by(statement), cause)
                module.body.remove(statement)
                if cause is no_input:
                    skipped.append(statement.lineno)
        return skipped

    def load(self, pasted, puzzle):
        self.output = Output(None)
        # The names that skipped statements were to bind, each with the reason.
        self.unbound = {}
        code = textwrap.dedent(pasted)
        try:
            module, name, entry, skipped = read(code, puzzle)
            # Some errors, such as a stray `return`, are found only now.
            compile(module, FILE, "exec")
            skipped += self.skip_local_setup(module)
            self.module = module
            self.code, self.entry = compile(module, FILE, "exec"), compile(entry, "", "eval")
            self.run_top_level()
        except SyntaxError as error:
            margin = min((len(line) - len(line.lstrip()) for line in pasted.split("\n") if line.strip()), default=0)
            return json.dumps({"obstacle": syntax_obstacle(error, margin)})
        except BaseException as error:
            result = self.explain(error)
            return json.dumps({"obstacle": result.get("obstacle") or {"code": "top-level-fails", **result["crash"]}})
        notes = [] if name == "solution" else [{"code": "other-name", "values": [name]}]
        if skipped:
            notes.append({"code": "skipped-calls", "values": sorted(set(skipped))})
        missing = {cause["values"][0] for cause in self.unbound.values() if cause["code"] == "no-module"}
        notes += [{"code": "skipped-import", "values": [package]} for package in sorted(missing)]
        solutions = [one for one in module.body if isinstance(one, ast.FunctionDef) and one.name == "solution"]
        if len(solutions) > 1:
            notes.append({"code": "defined-again", "values": [solutions[-1].lineno]})
        return json.dumps({"notes": notes + newer_python(code, module)})

    def record(self, arguments, emit):
        recorder = Recorder(self.module, FILE)

        def run(solution, *args):
            self.output.keep = lambda text: recorder.print(text) or self.keep(text)
            return recorder.run(solution, *args)

        result = self.call(arguments, run)
        emit(recorder.text())
        return "null" if recorder.is_full else result

    def call(self, arguments, run=operator.call):
        try:
            value = run(self.run_top_level(), *json.loads(arguments))
        except BaseException as error:
            # A solution that ran out of memory may still hold it in its globals.
            if isinstance(error, MemoryError):
                sys.modules["solution"].__dict__.clear()
            return json.dumps(self.explain(error))
        try:
            return json.dumps({"value": plain(value)})
        except ValueError:
            return json.dumps({"text": describe(value)})
