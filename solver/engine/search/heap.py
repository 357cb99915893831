"""A position's candidates as a binary heap, in order of one of their columns."""

from ..jit import int64, kernel_part
from .candidates import BOUND, COLUMNS
from .state import Costs


@kernel_part
def keep_hopeful(heap: Costs, count: int, cutoff: int, order: int) -> int:
    """Make a heap of the first `count` rows whose bound is under `cutoff`; return their number."""
    kept = int64(0)
    for row in range(count):
        if heap[row, BOUND] < cutoff:
            _swap(heap, kept, row)
            kept += 1
    for row in range(kept // 2 - 1, -1, -1):
        _sink(heap, kept, row, order)
    return kept


@kernel_part
def pop(heap: Costs, count: int, order: int) -> int:
    """Move the top row to just past the heap's end, and return its place: the heap's new size."""
    _swap(heap, int64(0), count - 1)
    _sink(heap, count - 1, int64(0), order)
    return count - 1


@kernel_part
def _sink(heap: Costs, count: int, row: int, order: int) -> None:
    while 2 * row + 1 < count:
        child = 2 * row + 1
        if child + 1 < count and heap[child + 1, order] < heap[child, order]:
            child += 1
        if heap[row, order] < heap[child, order]:
            return
        _swap(heap, row, child)
        row = child


@kernel_part
def _swap(heap: Costs, a: int, b: int) -> None:
    for column in range(COLUMNS):
        heap[a, column], heap[b, column] = heap[b, column], heap[a, column]
