"""Arithmetic on 64 guesses at once, each in a *lane* of one vector.

numba vectorises a plain loop, but keeps its sums in memory and cannot leave it early. These few
operations let a kernel hold whole vectors in registers. They are written in LLVM's portable terms,
which it maps to whatever the processor has: one AVX-512 register, two of AVX2 or four of NEON.
"""

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

LANES = 64  # This is also the number of guesses in one block of a GuessSet.

Vector = Any  # It has a number in each lane. Only compiled code can hold one.
# The function that an intrinsic decorates gets the arguments' types. It returns the signature, and
# a function that writes the instructions.
intrinsic = cast(Callable[[Callable[..., Any]], Callable[..., Any]], numba.extending.intrinsic)


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, number: Any) -> None:
        super().__init__(f"Vector({number})")
        self.vector = ir.VectorType(ir.IntType(number.bitwidth), LANES)


class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _VectorType) -> None:
        super().__init__(manager, kind, kind.vector)


register_model(_VectorType)(_VectorModel)


def _address(context: Any, builder: Any, kind: Any, arguments: Any) -> Any:
    """Point to the lanes that start at `array[row, column]`, given as the first three arguments."""
    array = context.make_array(kind)(context, builder, arguments[0])
    first = cgutils.get_item_pointer(context, builder, kind, array, arguments[1:3])
    return builder.bitcast(first, _VectorType(kind.dtype).vector.as_pointer())


def _in_every_lane(builder: Any, vector: Any, number: Any) -> Any:
    lane_zero = ir.VectorType(ir.IntType(32), LANES)(None)
    single = builder.insert_element(vector(None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(single, single, lane_zero)


@intrinsic
def repeat(_: Any, number: Any) -> Any:
    """Return lanes that all hold this number, and have its type."""
    lanes = _VectorType(number)

    def write(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return _in_every_lane(builder, lanes.vector, arguments[0])

    return lanes(number), write


@intrinsic
def load(_: Any, array: Any, row: Any, column: Any) -> Any:
    """Return `array[row, column : column + LANES]`, all of which must be within the row."""

    def write(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, array, arguments), align=1)

    return _VectorType(array.dtype)(array, types.intp, types.intp), write


@intrinsic
def store(_: Any, array: Any, row: Any, column: Any, lanes: Any) -> Any:
    """Set `array[row, column : column + LANES]`."""

    def write(context: Any, builder: Any, _: Any, arguments: Any) -> None:
        builder.store(arguments[3], _address(context, builder, array, arguments), align=1)

    return types.void(array, types.intp, types.intp, lanes), write


@intrinsic
def count_matches(_: Any, counts: Any, these: Any, those: Any) -> Any:
    """Return `counts + (these == those)`."""

    def write(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        matches = builder.icmp_unsigned("==", arguments[1], arguments[2])
        return builder.add(arguments[0], builder.zext(matches, counts.vector))

    return counts(counts, these, those), write


@intrinsic
def where_equal(_: Any, these: Any, those: Any, if_so: Any, if_not: Any) -> Any:
    """Return `np.where(these == those, if_so, if_not)`."""

    def write(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return builder.select(builder.icmp_unsigned("==", *arguments[:2]), *arguments[2:])

    return if_so(these, those, if_so, if_not), write


@intrinsic
def add(_: Any, these: Any, those: Any) -> Any:
    """Return `these + those`."""
    return these(these, those), lambda _, builder, __, arguments: builder.add(*arguments)


@intrinsic
def add_capped(_: Any, these: Any, those: Any) -> Any:
    """Return `these + those`, or the largest number that fits if that does not."""

    def write(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        sums = builder.add(*arguments)
        overflowed = builder.icmp_unsigned("<", sums, arguments[0])
        return builder.select(overflowed, builder.not_(these.vector(None)), sums)

    return these(these, those), write


@intrinsic
def at_most(_: Any, sums: Any, limit: Any) -> Any:
    """Return a bit for each lane, set where `sums <= limit`. Neither may be negative."""

    def write(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        limits = _in_every_lane(builder, sums.vector, arguments[1])
        return builder.bitcast(builder.icmp_unsigned("<=", arguments[0], limits), ir.IntType(LANES))

    return types.uint64(sums, limit), write


@intrinsic
def lowest_lane(_: Any, bits: Any) -> Any:
    """Return the place of the lowest bit that is set."""

    def write(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.false_bit)

    return types.int64(types.uint64), write


@intrinsic
def lane_count(_: Any, bits: Any) -> Any:
    """Return the number of bits that are set."""
    return types.int64(types.uint64), lambda _, builder, __, arguments: builder.ctpop(arguments[0])
