"""What keeps the source easy to find one's way in. `lint-imports` checks the order of the packages."""

import ast
import graphlib
from collections import Counter
from functools import cache
from pathlib import Path

import grimp

SOURCE = Path(__file__).parents[1] / "game"


@cache
def classes():
    """The name and the docstring of each."""
    nodes = (node for path in SOURCE.rglob("*.py") for node in ast.parse(path.read_bytes()).body)
    return [(node.name, ast.get_docstring(node)) for node in nodes if isinstance(node, ast.ClassDef)]


def test_no_import_circles_even_in_functions_or_for_type_checking():
    graph = grimp.build_graph("game", exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(graphlib.TopologicalSorter(imports).static_order())  # a CycleError lists the circle
    assert order.index("game.pack.model") < order.index("game.sim.run")


def test_no_two_classes_share_a_name():
    assert [name for name, count in Counter(name for name, _ in classes()).items() if count > 1] == []


def test_every_public_class_has_a_docstring():
    assert [name for name, docstring in classes() if name[0] != "_" and not docstring] == []
