"""False alarms of the secrets screen on customers' messages: python benchmarks/secrets_screen.py FILE.jsonl...

Each line has a `text`. Every message that is flagged is printed, to be judged by eye.
"""

import json
import sys
from pathlib import Path

from rasa_clarque.language.values.secrets import holds_secret

for name in sys.argv[1:]:
    texts = [json.loads(line)["text"] for line in Path(name).read_text(encoding="utf-8").split("\n") if line]
    flagged = list(filter(holds_secret, texts))
    print(*flagged, f"{name}: {len(flagged)} of {len(texts)} flagged", sep="\n")
