"""clarque ontology"""

from pathlib import Path
from typing import Annotated, Optional

import typer

from rasa_clarque.cli import app


@app.command()
def ontology(
    file: Annotated[Optional[Path], typer.Argument(help="The default is the one that clarque.yml names.")] = None,  # noqa: UP045
    instances: Annotated[bool, typer.Option("--instances", help="Also print every instance, as it was read.")] = False,
) -> None:
    """Check an ontology, draw its hierarchy and print the grammar of each task."""
    import json

    from rasa_clarque.engine.settings import load_settings
    from rasa_clarque.ontology.episode_grammar import drawing, productions
    from rasa_clarque.ontology.loader import load_ontology

    loaded = load_ontology(file or Path(load_settings().ontology or "ontology.yml"))
    typer.echo("\n".join(drawing(loaded)))
    for task in loaded.tasks.values():
        typer.echo(f"\n{task.id} {'finds' if task.finds else 'builds'} {task.type}")
        typer.echo("\n".join(f"  {rule}" for rule in productions(task.type, loaded)))
    for node in loaded.nodes.values():
        if instances and node.instance:
            told = {"id": node.id, "is_a": node.is_a, "label": node.label, "words": node.words, "about": node.about}
            given = {"weight": node.weight, "properties": dict(node.values)}
            typer.echo(json.dumps({**told, **given}, ensure_ascii=False, sort_keys=True))
