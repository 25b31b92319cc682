"""Faults in wording, in a layout or in the fonts at hand."""


class TypesetError(Exception):
    """Something that cannot be typeset, worded for whoever can mend it: the place, the trouble and the repair."""

    def __init__(self, place: str, trouble: str, fix: str) -> None:
        super().__init__(place, trouble, fix)
        self.place, self.trouble, self.fix = place, trouble, fix

    def __str__(self) -> str:
        return f"{self.place}: {self.trouble}\n  fix: {self.fix}"
