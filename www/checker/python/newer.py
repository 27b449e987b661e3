"""Finds what needs a later Python than 3.8, which the judge is reported to run."""

import ast
import io
import tokenize

JUDGE_VERSION = (3, 8)
MODULES = {"graphlib", "tomllib", "zoneinfo"}
MEMBERS = {
    "functools": {"cache"},
    "itertools": {"batched", "pairwise"},
    "math": {"cbrt", "exp2", "lcm", "nextafter", "sumprod"},
    "typing": {"Annotated", "Self", "TypeAlias"},
}
METHODS = {"bit_count", "removeprefix", "removesuffix"}
KEYWORDS = {"zip": {"strict"}, "dataclass": {"kw_only", "slots"}}
KEYWORDS |= {name + side: {"key"} for name in ("bisect", "insort") for side in ("", "_left", "_right")}
CONTAINERS = {"Counter", "defaultdict", "deque", "dict", "frozenset", "list", "set", "tuple"}


def is_newer(node):
    match node:
        case ast.Import(names):
            return any(alias.name in MODULES for alias in names)
        case ast.ImportFrom(module, names):
            return module in MODULES or any(alias.name in MEMBERS.get(module, ()) for alias in names)
        case ast.Attribute(owner, name):
            return name in METHODS or name in MEMBERS.get(getattr(owner, "id", None), ())
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), _, keywords):
            return any(keyword.arg in KEYWORDS.get(name, ()) for keyword in keywords)
    return False


def newer_annotations(module):
    """Such as `list[int]` and `int | None`. Those of local variables are never evaluated."""
    if any(isinstance(statement, ast.ImportFrom) and statement.module == "__future__" for statement in module.body):
        return
    nodes = list(ast.walk(module))
    fields = [field for node in nodes if isinstance(node, (ast.Module, ast.ClassDef)) for field in node.body]
    evaluated = [getattr(node, "annotation", None) for node in fields + [n for n in nodes if isinstance(n, ast.arg)]]
    for annotation in filter(None, evaluated + [getattr(node, "returns", None) for node in nodes]):
        for node in ast.walk(annotation):
            match node:
                case ast.Subscript(ast.Name(name)) if name in CONTAINERS - imported_from_typing(nodes):
                    yield node
                case ast.BinOp(op=ast.BitOr()):
                    yield node


def imported_from_typing(nodes):
    return {alias.name for node in nodes if getattr(node, "module", None) == "typing" for alias in node.names}


def line_of_reused_quote(code):
    """The parser does not count f"{row["a"]}" as new, whatever version it is asked for."""
    quotes = []
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type in (tokenize.STRING, tokenize.FSTRING_START) and token.string.endswith(tuple(quotes)):
            return token.start[0]
        if token.type == tokenize.FSTRING_START:
            quotes.append(token.string.lstrip("fFrR"))
        elif token.type == tokenize.FSTRING_END:
            quotes.pop()


def newer_python(code, module):
    """A note on the first such line, in a list; or no note."""
    lines = [node.lineno for node in [*filter(is_newer, ast.walk(module)), *newer_annotations(module)]]
    if any(isinstance(node, ast.JoinedStr) for node in ast.walk(module)):
        lines.append(line_of_reused_quote(code))
    try:
        ast.parse(code, feature_version=JUDGE_VERSION)
    except SyntaxError as error:
        # The parser names the line where such a statement ends.
        starts = [node.lineno for node in ast.walk(module) if isinstance(node, ast.Match)]
        lines.append(min([error.lineno, *starts]))
    line = min(filter(None, lines), default=None)
    return [{"code": "newer-python", "values": [line], "line": line}] if line else []
