"""Runs a QTI 2.1 item's response processing, as the standard defines it."""

from itertools import chain
from zipfile import ZipFile

from lxml import etree

from .pages import code_in


def _converted(kind, text):
    try:
        return float(text) if kind == "float" else text or None
    except ValueError:
        return None


def _worked(element, values):
    name, inner = etree.QName(element).localname, [_worked(child, values) for child in element]
    if name == "multiple":
        return frozenset(v for one in inner if one for v in (one if isinstance(one, frozenset) else [one])) or None
    if name in ("and", "or"):
        return (all if name == "and" else any)(inner)
    if None in inner:
        return None
    return {
        "null": lambda: None,
        "variable": lambda: values[element.get("identifier")],
        "baseValue": lambda: _converted(element.get("baseType"), element.text),
        "sum": lambda: sum(inner),
        "gte": lambda: inner[0] >= inner[1],
        "lte": lambda: inner[0] <= inner[1],
        "match": lambda: inner[0] == inner[1],
        "stringMatch": lambda: inner[0].lower() == inner[1].lower(),
    }[name]()


def _run(rules, values):
    for rule in rules:
        if rule.tag.endswith("setOutcomeValue"):
            values[rule.get("identifier")] = _worked(rule[0], values)
        else:
            _run(next((branch[1:] for branch in rule if _worked(branch[0], values)), ()), values)


class Item:
    def __init__(self, root):
        self.root, self.id, self.name = root, root.get("identifier"), root.get("title")
        self.text = etree.tostring(root.find("{*}itemBody"), encoding="unicode")
        self.points = float(root.findtext("{*}outcomeDeclaration[@identifier='MAXSCORE']//{*}value"))

    def outcomes(self, parts):
        values = {}
        for declared, typed in zip(self.root.findall("{*}responseDeclaration"), chain(*parts), strict=True):
            several = declared.get("cardinality") == "multiple"
            value = frozenset(typed.split(", ")) if several and typed else _converted(declared.get("baseType"), typed)
            values[declared.get("identifier")] = value
        _run(self.root.find("{*}responseProcessing"), values)
        return values

    def score(self, parts):
        return self.outcomes(parts)["SCORE"] / self.points

    def feedback(self, parts):
        shown = self.outcomes(parts)["MISTAKES"] or ()
        return ["".join(one.itertext()) for one in self.root.iter("{*}modalFeedback") if one.get("identifier") in shown]


def read(build):
    with ZipFile(build / "instructor" / "qti21.zip") as package:
        manifest = etree.fromstring(package.read("imsmanifest.xml"))
        assert {file.get("href") for file in manifest.iter("{*}file")} == set(package.namelist()) - {"imsmanifest.xml"}
        test = etree.fromstring(package.read(manifest.find(".//{*}resource[@type='imsqti_test_xmlv2p1']").get("href")))
        items = [Item(etree.fromstring(package.read(one.get("href")))) for one in test.iter("{*}assessmentItemRef")]
    return {code_in(item.text): item for item in items}
