"""Text that remembers what kind of spreadsheet cell it came from, since that is no longer what was typed."""


class NumberCell(str):
    """Stored as a number, so that zeros at either end, a percent sign or a fraction may be gone."""

    __slots__ = ()


class DateCell(str):
    """Stored as a date or a time, and given in ISO form."""

    __slots__ = ()


class FormulaCell(str):
    """The result that was saved with a formula, which may be out of date."""

    __slots__ = ()


class UnsplitCell(str):
    """An LMS response that could not be shared out among a question's parts."""

    __slots__ = ()
