"""Import this before pytest, in the trimmed Pyodide. It stands in for three of the tests' tools.

pytest imports `decimal` and `iniconfig` (which names a character), but needs neither here.
Hypothesis has a compiled part, so the tests that need it run only natively.
"""

import sys
from unittest.mock import MagicMock


def given(*_, **__):
    import pytest

    return pytest.mark.skip("It needs Hypothesis.")


def settings(*_, **__):
    return lambda test: test


hypothesis = MagicMock(given=given, settings=settings, example=settings)
sys.modules |= {"hypothesis": hypothesis, "hypothesis.strategies": hypothesis.strategies}
sys.modules["iniconfig"] = MagicMock()
sys.modules["decimal"] = MagicMock(Decimal=type("Decimal", (float,), {}))
