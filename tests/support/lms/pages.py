"""What a student sees of an LMS's HTML."""

import html
import re


def plain(text):
    return html.unescape(re.sub("<[^>]*>", "", text))


def code_in(text):
    return re.search(r"Variant (\w+-\d+)\b", plain(text))[1]
