"""From a spec to papers: compiled, drawn, solved and banded."""
