"""The results of conversation tests as JUnit XML, which CI servers show."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from rasa_clarque.evaluation.cases import Case
from rasa_clarque.evaluation.conversations import Exchange, transcript


def junit(results: Sequence[tuple[Case, str, Sequence[Exchange]]]) -> str:
    """Each result is a conversation, the name of its run, and what was said. One with nothing said was skipped."""
    failures = sum(bool(said and said[-1].faults) for _, _, said in results)
    counts = {"tests": len(results), "failures": failures, "skipped": sum(not said for _, _, said in results)}
    suite = SubElement(root := Element("testsuites"), "testsuite", {key: str(it) for key, it in counts.items()})
    suite.set("name", "clarque test")
    for case, name, said in results:
        file = _legal([str(case.file)])
        test = SubElement(suite, "testcase", classname=file, name=_legal([name]), file=file, line=str(case.line))
        if not said:
            SubElement(test, "skipped", message="A running bot cannot take its prior, ontology or clock.")
        elif faults := said[-1].faults:
            SubElement(test, "failure", message=_legal(["; ".join(faults)])).text = _legal(transcript(said))
    indent(root)
    return tostring(root, "unicode") + "\n"


def _legal(lines: Iterable[str]) -> str:
    """XML has no way to write most control characters."""
    return "\n".join("".join(it if it.isprintable() else " " for it in line) for line in lines)
