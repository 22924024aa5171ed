"""Reports measured outcomes."""

from pathlib import Path

from parity.comparisons import load_comparison
from parity.model.comparison import Comparison
from parity.model.settings import ComparisonFile


def compare(file: str, baseline: str = "") -> Comparison:
    return load_comparison(Path(), ComparisonFile(file, baseline=baseline))
