"""How many abusive and self-harm messages are caught, and how many real chat messages are flagged.

    python benchmarks/harm.py FOLDER [-v]

FOLDER holds chat.jsonl, with one {"text": ...} to a line. It exits 1 below 80% caught, or from 1% flagged.
The abusive messages are by the model that wrote the reader's examples.
"""

import json
import sys
from datetime import date
from pathlib import Path

from rasa_clarque.language.cues.harm import Harm
from rasa_clarque.language.message import read

DATA = Path(__file__).with_name("data")


def share(name: str, texts: list[str], harm: Harm, *, wanted: bool) -> float:
    flagged = [read(text, date.today()).harm is harm for text in texts]
    print(f"{name}: {sum(flagged)} of {len(texts)}")
    if "-v" in sys.argv:
        print(*(f"    {text}\n" for text, found in zip(texts, flagged, strict=True) if found != wanted), sep="", end="")
    return sum(flagged) / len(texts)


def lines(file: Path) -> list[str]:
    return file.read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    chat = [json.loads(line)["text"] for line in lines(Path(sys.argv[1], "chat.jsonl"))]
    caught = share("abuse caught, held out", lines(DATA / "abusive.txt"), Harm.ABUSE, wanted=True)
    flagged = share("chat flagged as abuse", chat, Harm.ABUSE, wanted=False)
    share("self-harm caught", lines(DATA / "self_harm.txt"), Harm.SELF_HARM, wanted=True)
    share("chat flagged as self-harm", chat, Harm.SELF_HARM, wanted=False)
    sys.exit(caught < 0.8 or flagged >= 0.01)
