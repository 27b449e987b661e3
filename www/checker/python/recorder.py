"""Writes the trace of one call, in the format of docs/trace.md. It reads values without running the user's code."""

import ast
import json
import marshal
import math
import sys
import time
from array import array
from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterable
from types import FrameType, ModuleType

MOST_STEPS, MOST_CHARACTERS, MOST_SECONDS, MOST_PRINTED = 100_000, 16_000_000, 2, 6000
DEEPEST, MOST_SCALARS, CROPPED = 6, 50_000, 110
LEFT_OUT = json.dumps({"text": "…"})
COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")


class TraceIsFull(BaseException):
    """Ends a call whose trace has reached a limit."""


def heads_by_line(module: ast.Module) -> dict[int, tuple[str, bool]]:
    """For each line, the step of the outermost statement whose head it is in, and whether a loop turns there."""
    heads = {}
    for node in ast.walk(module):
        if isinstance(node, ast.stmt) and not isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            head = getattr(node, "test", None) or getattr(node, "iter", None)
            first = node.lineno
            last = head.end_lineno if head else first if hasattr(node, "body") or hasattr(node, "cases") else node.end_lineno
            for line in range(first, last + 1):
                turns = line == first and isinstance(node, (ast.For, ast.While))
                heads.setdefault(line, (f"{first}-{last}" if last > first else f"{first}", turns))
    return heads


def change_of(before: str, after: str) -> str:
    """`head tail new`. Halving compares long texts far quicker than a loop does."""
    shorter = min(len(before), len(after))
    if before == after:
        return f"{shorter} 0 "
    head = bisect_left(range(1, shorter + 1), True, key=lambda size: before[:size] != after[:size])
    tail = bisect_left(range(1, shorter - head + 1), True, key=lambda size: before[-size:] != after[-size:])
    return f"{head} {tail} {after[head : len(after) - tail]}"


def cropped(value: object) -> object:
    if type(value) is not list or not value:
        return value
    if len(value) * (len(value[0]) if type(value[0]) is list else 1) <= MOST_SCALARS:
        return value
    return [row[:CROPPED] if type(row) is list else row for row in value[:CROPPED]]


class Texts:
    """Turns values into text. Plain data is looked up by its marshalled bytes, which makes a large grid cheap."""

    def __init__(self) -> None:
        self.known, self.size = {}, 0

    def of(self, value: object, within: tuple[int, ...] = ()) -> str:
        if type(value) is int and abs(value) < 2**53:
            return str(value)
        if len(within) >= DEEPEST or id(value) in within:
            return LEFT_OUT
        try:
            key = marshal.dumps(value)
        except ValueError:
            return self.written(value, (*within, id(value)))
        if key not in self.known:
            text = self.written(value, (*within, id(value)))
            self.size += len(key)
            if self.size > MOST_CHARACTERS:
                self.known, self.size = {}, 0
            self.known[key] = text
        return self.known[key]

    def written(self, value: object, within: tuple[int, ...]) -> str:
        def listed(items: Iterable) -> str:
            return ",".join([self.of(item, within) for item in items])

        if value is None or isinstance(value, (bool, str)) or isinstance(value, float) and math.isfinite(value):
            return json.dumps(value)
        if isinstance(value, (int, float)):
            is_short = isinstance(value, float) or value.bit_length() < 1000
            return json.dumps(value if abs(value) < 2**53 else {"text": json.dumps(value) if is_short else "…"})
        for kind in (list, tuple, deque, bytearray, bytes, array):
            if isinstance(value, kind):
                return f"[{listed(kind.__iter__(value))}]"
        if isinstance(value, (set, frozenset)):
            return f'{{"set":[{listed(value)}]}}'
        if isinstance(value, dict):
            return f'{{"map":[{",".join([f"[{listed(entry)}]" for entry in dict.items(value)])}]}}'
        if type(value).__module__ != "solution":
            return json.dumps({"text": repr(value) if type(value) is range else f"<{type(value).__name__}>"})
        state = object.__getstate__(value)
        parts = state if isinstance(state, tuple) else [state]
        fields = [f"{json.dumps(name)}:{self.of(field, within)}" for part in parts for name, field in (part or {}).items()]
        return f'{{"fields":{{{",".join(fields)}}}}}'


class Recorder:
    def __init__(self, module: ast.Module, file: str) -> None:
        self.heads, self.file, self.texts = heads_by_line(module), file, Texts()
        self.records, self.characters, self.steps, self.printed = [], 0, 0, 0
        self.globals, self.last_written = {}, {}
        self.is_full = False

    def text(self) -> str:
        return "\n".join(self.records) + "\n"

    def run(self, solution: Callable, *arguments: object) -> object:
        self.deadline = time.monotonic() + MOST_SECONDS
        sys.settrace(self.enter)
        try:
            return solution(*arguments)
        finally:
            sys.settrace(None)

    def print(self, text: str) -> None:
        if self.printed < MOST_PRINTED:
            self.write(json.dumps(text[: MOST_PRINTED - self.printed]))
        self.printed += len(text)

    def write(self, record: str) -> None:
        if not self.is_full:
            self.records.append(record)
            self.characters += len(record)

    def enter(self, frame: FrameType, *_: object) -> Callable | None:
        """A comprehension is part of its statement, whether or not this Python gives it a frame."""
        if frame.f_code.co_filename != self.file or frame.f_code.co_name in COMPREHENSIONS:
            return None
        self.write(f">{frame.f_code.co_name}")
        variables, last_step = {}, None

        def follow(frame: FrameType, event: str, _: object) -> Callable:
            nonlocal last_step
            if event == "return":
                self.write("<")
            elif event == "line":
                step, turns = self.heads.get(frame.f_lineno) or (f"{frame.f_lineno}", False)
                if step != last_step or turns:
                    self.step(step, frame, variables)
                last_step = step
            return follow

        return follow

    def look(self, sign: str, scope: dict[str, object], known: dict[str, str]) -> None:
        for name, value in scope.items():
            if name.startswith("__") or not name.isidentifier() or callable(value) or type(value) is ModuleType:
                continue
            text = self.texts.of(cropped(value))
            if known.get(name) != text:
                self.write(f"{sign}{name} {change_of(self.last_written.get(name, ''), text)}")
                known[name] = self.last_written[name] = text

    def step(self, lines: str, frame: FrameType, variables: dict[str, str]) -> None:
        scope = dict(frame.f_locals)
        for name in variables.keys() - scope.keys():
            del variables[name]
            self.write(f"-{name}")
        self.look("=", scope, variables)
        self.look("*", frame.f_globals, self.globals)
        self.write(lines)
        self.steps += 1
        if self.steps >= MOST_STEPS or self.characters > MOST_CHARACTERS or time.monotonic() > self.deadline:
            self.write("!")
            self.is_full = True
            raise TraceIsFull
