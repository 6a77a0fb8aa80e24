"""import-linter orders the folders. Inside a game they call one another, so circles are looked for among modules."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_one_another_in_a_circle():
    graph = grimp.build_graph("companion", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("companion.engine.match") < order.index("companion.ui.app")
