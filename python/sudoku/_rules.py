"""The size and rules of a grid."""

from ctypes import byref, c_uint
from dataclasses import dataclass

from ._native import SudokuError, call


@dataclass(frozen=True)
class Rules:
    """What a puzzle's own shape or text does not say."""

    side: int | None = None
    box: tuple[int, int] | None = None
    variants: str = ""
    """Any of "diagonal", "windoku" and "jigsaw", with commas between."""
    regions: str | None = None
    """A jigsaw's map, with a letter per cell."""


def shape_fields(rules: Rules) -> dict[str, int]:
    """The members that the options of a geometry, a reader and a generator share."""
    bits = c_uint()
    if rules.variants:
        call("rules_parse", rules.variants.encode(), byref(bits))
    rows, columns = rules.box or (0, 0)
    side = rules.side or rows * columns or round(len(rules.regions or "") ** 0.5)
    if rules.regions is not None and len(rules.regions.encode()) != side * side:
        raise SudokuError(f"the map has {len(rules.regions)} letters; expected {side * side}")
    return {"side": side, "box_rows": rows, "box_columns": columns, "rules": bits.value}


def region_labels(rules: Rules) -> bytes | None:
    return None if rules.regions is None else rules.regions.encode()
