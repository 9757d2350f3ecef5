"""Prints the imports that Python's parser finds in each listed file that it can parse."""

import ast
import re
import sys
from pathlib import Path

for file in Path(sys.argv[1]).read_text().splitlines():
    try:
        tree = ast.parse(Path(file).read_bytes())
    except (SyntaxError, ValueError):
        continue
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found += [f"{node.lineno} {each.name}" for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            found += [f"{node.lineno} {module} {each.name}" for each in node.names]
        elif isinstance(node, ast.Call) and node.args:
            callee = getattr(node.func, "id", getattr(node.func, "attr", ""))
            name = node.args[0].value if isinstance(node.args[0], ast.Constant) else None
            if callee in ("import_module", "__import__") and isinstance(name, str) and re.fullmatch(r"\w[\w.]*", name):
                found.append(f"{node.func.end_lineno} {name}")
    print("\t".join([file, *found]))
