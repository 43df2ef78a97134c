"""How much of a known structure a curator recovers by answering the proposals of `clarque restructure`.

    python benchmarks/restructure.py FOLDER

FOLDER holds clinc150-train.jsonl (`text`, `intent`) and clinc150-domains.json (the intents of each domain).
The curator says yes when both sides of a proposal lie in one domain. Every answer counts, yes or no.
Bockhorst et al. (2019) recovered 70% of 152 operations in 250 answers, on data with many more and smaller groups.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from pathlib import Path

from customers import first_of_each, read_rows

from rasa_clarque.ontology.restructuring.curation import Curation
from rasa_clarque.ontology.restructuring.proposals import Join

MOST_ANSWERS = 230
REPORTED = (50, 100, 150, 200)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--examples", type=int, default=0, help="for each intent; 0 is all")
    args = parser.parse_args()
    domains = json.loads((args.folder / "clinc150-domains.json").read_text(encoding="utf-8"))
    domain_of = {intent: domain for domain, intents in domains.items() for intent in intents}
    rows, examples = read_rows(args.folder / "clinc150-train.jsonl"), defaultdict(list)
    for row in first_of_each(rows, args.examples or len(rows))[0]:
        examples[row.intent].append(row.text)
    needed, answers, accepted = len(domain_of) - len(domains), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        curation = Curation(Path(scratch, "ontology.yml"), examples)
        while answers < MOST_ANSWERS and accepted < needed and isinstance(proposal := curation.propose(), Join):
            answers += 1
            sides = {domain_of[name] for node in (proposal.larger, proposal.smaller) for name in curation.under(node)}
            if len(sides) > 1:
                curation.refuse(proposal)
            else:
                accepted += 1
                grouped = curation.is_group(proposal.larger)
                curation.join(proposal, curation.label(proposal.larger) if grouped else f"group {answers}")
            if answers in REPORTED:
                print(f"after {answers} answers: {accepted} operations", flush=True)
    print(f"after {answers} answers: {accepted} of {needed} operations ({accepted / needed:.1%})")


if __name__ == "__main__":
    main()
