"""From the ranking of the host's intents to what is done about them.

The detector decides without the dialogue. The policy decides again, knowing what each intent would set off.
"""

from dataclasses import replace

from rasa_clarque.ambiguity.costs import QUESTION, Answerer, Plan, Ranking, cheapest
from rasa_clarque.ambiguity.intent_rules import ANSWERS, FALLBACK, family
from rasa_clarque.ambiguity.verdict import ALWAYS_CONFIRMED, Decision
from rasa_clarque.host.view import TAUGHT, Evidence, IntentDoubt, Stakes

# How many wrong replies of the host's own a mistake is worth.
REPLY, ACTION = 1.0, 2.0
OWN_GUESS = 1.3  # a reply that the plugin chose in the host's place
DELAY = 2.0  # A question after a fallback may put off the host's hand-off, and costs so many others.
HOSTS_MISS = 8.0  # A host with a fallback of its own turns a user away more helpfully than the plugin can.
EXPECTED = 5.0  # The odds of an intent that answers the host's open question are multiplied by this.


def decided(doubt: IntentDoubt, stakes: Stakes) -> IntentDoubt:
    """One without evidence is settled: by the owner's rule, by the user's pick, or for want of a detector."""
    if (evidence := doubt.evidence) is None:
        return doubt
    ranking = _in_context(evidence, stakes)
    plan = cheapest(ranking, _harms(evidence, stakes), QUESTION * (DELAY if stakes.after_fallback else 1))
    plan = _without_an_echo(plan, evidence)
    options, labels = tuple(it.name for it in plan.answerers), tuple(it.label for it in plan.answerers)
    found = IntentDoubt(plan.decision, options, labels, ranking.candidates, _why(plan, evidence, ranking))
    found = replace(found, memory=doubt.memory, resembles=doubt.resembles, evidence=evidence)
    hosts = replace(found, decision=Decision.ACCEPT, options=(evidence.hosts,), labels=(evidence.label,))
    if plan.decision is Decision.OPEN:
        has_its_own_way = evidence.declines and (doubt.memory or family(evidence.hosts) not in stakes.idle)
        return hosts if has_its_own_way else found
    if plan.decision is Decision.ACCEPT and options != hosts.options:
        return replace(found, decision=Decision.CONFIRM, instead=True)
    if plan.decision is Decision.ACCEPT:
        is_guarded = evidence.hosts in evidence.confirmed
        return replace(hosts, decision=Decision.CONFIRM, test=ALWAYS_CONFIRMED) if is_guarded else hosts
    if evidence.harmless and options[0] == evidence.hosts and ranking.best > ranking.none:
        return replace(hosts, qualified=True)
    return replace(found, fork=doubt.fork if options == doubt.options else None)


def _in_context(evidence: Evidence, stakes: Stakes) -> Ranking:
    ranking = evidence.ranking
    own = sum(it.weight for it in ranking.answerers if it.name == evidence.hosts)
    boost = EXPECTED if stakes.expected else 1
    total = 1 + (boost - 1) * own

    def revised(it: Answerer) -> Answerer:
        weight = it.weight * (boost if it.name == evidence.hosts else 1) / total
        return Answerer(it.name, round(weight, 4), "" if family(it.name) in stakes.idle else it.label)

    answerers = sorted(map(revised, ranking.answerers), key=lambda it: -it.weight)
    prices = replace(ranking.prices, miss=HOSTS_MISS) if stakes.has_fallback else ranking.prices
    return Ranking(tuple(answerers), ranking.none / total, prices)


def _harms(evidence: Evidence, stakes: Stakes) -> dict[str, float]:
    """An intent that does more than reply is never run on the plugin's guess alone."""
    names = (it.name for it in evidence.ranking.answerers if it.name not in evidence.confirmed)
    guesses = {name: OWN_GUESS for name in names if family(name) in stakes.replying}
    return {**guesses, evidence.hosts: ACTION if stakes.acts else REPLY}


def _without_an_echo(plan: Plan, evidence: Evidence) -> Plan:
    """ "Do you mean yes?" settles nothing. The host's own reading stands, and the guard on consent still sees it."""
    if plan.decision is not Decision.CONFIRM or (name := plan.answerers[0].name) not in ANSWERS:
        return plan
    return replace(plan, decision=Decision.ACCEPT) if name == evidence.hosts else Plan(plan.cost, Decision.OPEN)


def _why(plan: Plan, evidence: Evidence, ranking: Ranking) -> str:
    """For a reviewer. The costs alone have decided."""
    if plan.decision is Decision.OPEN:
        return "out of scope" if ranking.none > 1 / 2 else "nothing to offer"
    if evidence.taught:
        return TAUGHT
    if evidence.hosts == FALLBACK:
        return "host fell back"
    if evidence.hosts != ranking.answerers[0].name:
        return "disagreement"
    rivals = 1 - ranking.none - ranking.best
    return "unfamiliar" if plan.decision is not Decision.ACCEPT and ranking.none > rivals else "calibrated lead"
