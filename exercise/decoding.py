"""Bytes as text, however they were saved."""

from charset_normalizer import from_bytes


def text_of(data: bytes) -> str | None:
    """The text, if it is in UTF-8, UTF-16 or Windows-1252."""
    # Mathematics is full of symbols, which the default threshold takes for a wrong guess.
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10)
    # Valid UTF-8 is never an accident, though a rare word can look more natural to the detector in cp1252.
    text = min(readings, key=lambda reading: "utf_8" not in reading.could_be_from_charset, default=None)
    return None if text is None else str(text).removeprefix("\ufeff")
