"""clarque test, and clarque breadth"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from rasa_clarque.cli import EXPERIMENTS, app
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import write_private

if TYPE_CHECKING:
    from rasa_clarque.evaluation.bots import LocalBot
    from rasa_clarque.evaluation.cases import Case

Files = Annotated[list[Path], typer.Argument(help="YAML files of conversations.", metavar="FILE...")]
Config = Annotated[Path | None, typer.Option(help="The settings file. The default is ./clarque.yml.")]
Without = Annotated[list[str] | None, typer.Option(help="Switch a responder off.", metavar="RESPONDER")]
_TIMES = ["%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M", "%Y-%m-%dT%H:%M:%S"]


@app.command("test")
def run_tests(
    files: Files,
    url: Annotated[str | None, typer.Option(help="Talk to this running Rasa bot, over its REST channel.")] = None,
    token: Annotated[str | None, typer.Option(help="That bot's --auth-token.", envvar="RASA_TOKEN")] = None,
    junit: Annotated[Path | None, typer.Option(help="Write the results here, as JUnit XML.")] = None,
    now: Annotated[
        datetime | None, typer.Option(help="Stop the bot's clock at this time.", formats=_TIMES, metavar="TIME")
    ] = None,
    config: Config = None,
    without: Without = None,
    strategy: Annotated[
        str | None, typer.Option(help="Let memory ask as a baseline: qbot, pbot or never.", rich_help_panel=EXPERIMENTS)
    ] = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Print the conversations that pass too.")] = False,
) -> None:
    """Hold scripted conversations, and judge each reply by its content. Exits 1 on a failure."""
    from rasa_clarque.evaluation.bots import ServedBot
    from rasa_clarque.evaluation.cases import read_cases
    from rasa_clarque.evaluation.conversations import converse, transcript
    from rasa_clarque.evaluation.junit import junit as junit_xml

    if url and (config or without or strategy or now):
        raise ClarqueError(
            "A running bot has its own settings, so --url goes without --config, --without, --strategy and --now."
        )
    cases = [replace(case, now=case.now or now) for file in files for case in read_cases(file)]
    skipped = [case for case in cases if url and (case.has_own_world or case.now)]
    if len(skipped) == len(cases):
        raise ClarqueError("Every conversation has its own prior, ontology or clock, which a running bot cannot take.")
    new_bot = (lambda _: ServedBot(url, token)) if url else _local_bots(cases, config, without or [], strategy)
    results = []
    for case in (case for case in cases if case not in skipped):
        for continuation in case.continuations or [()]:
            exchanges = list(converse(new_bot(case), (*case.turns, *continuation)))
            results.append((case, " / ".join([case.name, *(step.say for step in continuation)]), exchanges))
            if (failed := bool(exchanges[-1].faults)) or verbose:
                label = typer.style("FAIL", fg="red") if failed else typer.style("ok", fg="green")
                typer.echo(f"{label} {case.file}:{exchanges[-1].step.line if failed else case.line}: {case.name}")
                typer.echo("\n".join(transcript(exchanges)))
    if junit:
        write_private(junit, junit_xml([*results, *((case, case.name, []) for case in skipped)]))
    if skipped:
        typer.echo(f"Skipped, as they have their own prior, ontology or clock: {len(skipped)}.")
    if url and (unseen := sum(bool(it.step.kinds) for _, _, exchanges in results for it in exchanges)):
        typer.echo(f"Checks of kind, which a running bot does not show: {unseen}.")
    failures = sum(bool(exchanges[-1].faults) for _, _, exchanges in results)
    typer.echo(f"{len(results) - failures} passed, {failures} failed.")
    raise typer.Exit(1 if failures else 0)


@app.command(rich_help_panel=EXPERIMENTS)
def breadth(
    files: Files,
    least: Annotated[float, typer.Option(help="Exit 1 if the score is lower.", min=-1, max=1)] = -1,
    config: Config = None,
    without: Without = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Print each reply that is not right.")] = False,
) -> None:
    """Try every continuation of each context, and score the replies from -1 to 1."""
    from rasa_clarque.evaluation.breadth import Mark, explore, score, tally
    from rasa_clarque.evaluation.cases import read_cases
    from rasa_clarque.evaluation.conversations import transcript

    cases = [case for file in files for case in read_cases(file)]
    if bare := next((case for case in cases if not case.continuations), None):
        raise ClarqueError(f"{bare.file}:{bare.line}: this context has no `continuations`.")
    new_bot = _local_bots(cases, config, without or [])
    contexts = [explore(case, new_bot) for case in cases]
    for context in contexts:
        right = f"{tally([context])[Mark.RIGHT]} of {len(context.continuations)} right"
        typer.echo(f"{context.case.name}: {right if context.continuations else 'set aside, as the context failed'}")
        if not context.continuations:
            typer.echo("\n".join(transcript(context.exchanges)))
        for each in context.continuations:
            if verbose and each.mark is not Mark.RIGHT:
                typer.echo(f"  {context.case.file}:{each.exchanges[-1].step.line}: {each.mark.value}")
                typer.echo("\n".join(transcript(each.exchanges)))
    if not (marks := tally(contexts)):
        raise ClarqueError("Every context failed, so there is nothing to score.")
    typer.echo()
    for mark in Mark:
        typer.echo(f"{mark.value:26}{marks[mark]:4}{marks[mark] / marks.total():8.1%}")
    aside = sum(not context.continuations for context in contexts)
    typer.echo(f"Score {score(marks):.2f}, on {marks.total()} continuations. Contexts set aside: {aside}.")
    raise typer.Exit(1 if score(marks) < least else 0)


def _local_bots(
    cases: Sequence["Case"], config: Path | None, off: Sequence[str], strategy: str | None = None
) -> Callable[["Case"], "LocalBot"]:
    from rasa_clarque.engine.settings import load_settings
    from rasa_clarque.evaluation.baselines import STRATEGIES, with_strategy
    from rasa_clarque.evaluation.bots import LocalBot, fresh_bot, without

    settings, random = load_settings(config), Random(0)
    if strategy and strategy not in STRATEGIES:
        raise ClarqueError(f"There is no strategy {strategy!r}. The strategies: {', '.join(STRATEGIES)}.")
    if off:
        worlds = {(case.has_own_world, case.ontology): case for case in cases}.values()
        known = sorted({it.name for case in worlds for it in fresh_bot(settings, case).responders})
        if unknown := [name for name in off if name not in known]:
            raise ClarqueError(f"These conversations use no responder {unknown[0]!r}. They use {', '.join(known)}.")

    def new_bot(case: "Case") -> LocalBot:
        bot = without(fresh_bot(settings, case), off)
        return LocalBot(with_strategy(bot, strategy, random) if strategy else bot)

    return new_bot
