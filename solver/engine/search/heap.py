"""A position's candidates as a binary heap, with the lowest estimate on top."""

from ..jit import int64, kernel_part
from .candidates import BOUND, COLUMNS, ESTIMATE
from .state import Costs


@kernel_part
def keep_hopeful(heap: Costs, count: int, cutoff: int) -> int:
    """Make a heap of the first `count` rows whose bound is under `cutoff`; return their number."""
    kept = int64(0)
    for row in range(count):
        if heap[row, BOUND] < cutoff:
            _swap(heap, kept, row)
            kept += 1
    for row in range(kept // 2 - 1, -1, -1):
        _sink(heap, kept, row)
    return kept


@kernel_part
def pop(heap: Costs, count: int) -> int:
    """Move the top row to just past the heap's end, and return its place: the heap's new size."""
    _swap(heap, int64(0), count - 1)
    _sink(heap, count - 1, int64(0))
    return count - 1


@kernel_part
def _sink(heap: Costs, count: int, row: int) -> None:
    while 2 * row + 1 < count:
        child = 2 * row + 1
        if child + 1 < count and heap[child + 1, ESTIMATE] < heap[child, ESTIMATE]:
            child += 1
        if heap[row, ESTIMATE] < heap[child, ESTIMATE]:
            return
        _swap(heap, row, child)
        row = child


@kernel_part
def _swap(heap: Costs, a: int, b: int) -> None:
    for column in range(COLUMNS):
        heap[a, column], heap[b, column] = heap[b, column], heap[a, column]
