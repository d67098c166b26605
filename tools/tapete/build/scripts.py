"""The scripts that the firmware runs only as source, without what is there for a reader."""

import ast
import io
import tokenize


def uncommented(source: bytes) -> bytes:
    """Leave out comments and docstrings. Every line keeps its number, for tracebacks.

    The summary at the top stays: by that line `flash` knows a script that its owner has edited.
    """
    lines = source.decode().split("\n")
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.COMMENT:
            line, column = token.start
            lines[line - 1] = lines[line - 1][:column].rstrip()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node):
            for line in range(node.body[0].lineno - 1, node.body[0].end_lineno or 0):
                lines[line] = ""
    lines[0] = '"""' + source.decode().partition("\n")[0].strip('"') + '"""'
    return "\n".join(lines).encode()
