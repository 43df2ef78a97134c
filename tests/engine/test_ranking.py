"""The host's intents beside memory and the business's text."""

from datetime import date

import pytest

from rasa_clarque.ambiguity.costs import Answerer, Ranking
from rasa_clarque.dialogue.parse import read_parse
from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.bot import build_bot
from rasa_clarque.engine.respond import Envelope, respond
from rasa_clarque.engine.route import left_alone, route
from rasa_clarque.engine.second_round import better_answer
from rasa_clarque.engine.settings import Settings
from rasa_clarque.engine.understand import understand
from rasa_clarque.host.intent_choice import decided
from rasa_clarque.host.manners import UNKNOWN, Manner
from rasa_clarque.host.move import Contest, Step
from rasa_clarque.host.view import Evidence, Fallback, Host, IntentDoubt, Learnt, Stakes
from rasa_clarque.language.grammar.syntax import annotate
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.plain import to_plain

STAKES = Stakes(replying=frozenset({"hours"}))


def read(text):
    return understand(text, State(), date.today())


def skim(text):
    return understand(text, State(), date.today(), may_skim=True)


def host_for(text, hosts, manner=UNKNOWN, **weights):
    ranking = Ranking(tuple(Answerer(*it, it[0].title()) for it in weights.items()), 1 - sum(weights.values()))
    doubt = decided(IntentDoubt(evidence=Evidence(ranking, hosts, hosts)), STAKES)
    return Host("m", text, hosts, doubt, fallback=Fallback.INTENT, guest=True, stakes=STAKES, learnt=Learnt(manner))


def move_for(text, hosts, **weights):
    return route(read(text), State(), host_for(text, hosts, **weights), Wording())


@pytest.fixture
def bot():
    return build_bot(Settings(store="sqlite://"), "The car park closes at midnight.")


def test_a_sure_intent_is_left_to_the_host_and_a_less_sure_one_can_be_beaten():
    sure, likely, doubtful = (move_for("When does the car park close?", "hours", hours=it) for it in (0.97, 0.8, 0.4))
    assert (sure.step, sure.contest) == (Step.HOST, None)
    assert (likely.step, likely.contest) == (Step.HOST, Contest(0.8))
    assert (doubtful.step, doubtful.contest) == (Step.SAY, Contest(0.4))


MESSAGES = ["my dentist is Dr Vale", "remember that I live in Ghent", "when does the car park close", "I will go"]


@pytest.mark.parametrize("text", MESSAGES)
def test_a_message_that_is_surely_the_hosts_is_left_to_it_without_a_parse(text):
    parses = annotate.cache_info()
    move = left_alone(skim(text), State(), host_for(text, "hours", hours=0.97), Wording())
    assert annotate.cache_info() == parses
    assert move == move_for(text, "hours", hours=0.97)


@pytest.mark.parametrize("text", MESSAGES)
def test_any_other_is_parsed_later_as_it_would_have_been_at_first(text):
    assert left_alone(skim(text), State(), host_for(text, "hours", hours=0.8), Wording()) is None
    assert read_parse(to_plain(skim(text))) == read(text)
    assert read(text).frames


@pytest.mark.parametrize("text", ["call me Sam", "forget where I live", "I live in Ghent. My PIN is ••••."])
def test_a_parse_is_not_put_off_where_it_changes_how_the_message_is_read(text):
    assert skim(text) == read(text)


def test_a_sure_guess_that_only_replies_is_heard_in_place_of_the_fallback():
    move = move_for("wen do u open", "nlu_fallback", hours=0.96)
    assert (move.step, move.resume.intent, move.trace.outcome) == (Step.REPLAY, "hours", "overruled")


def test_what_the_host_heard_as_a_no_is_not_served_with_the_intent_that_it_names():
    move = move_for("no, not the opening hours", "deny", manner=Manner(answer=ReadingKind.NO), hours=0.96)
    assert (move.step, move.resume) == (Step.HOST, None)


@pytest.mark.parametrize("chance", [0.8, 0.4])
@pytest.mark.parametrize("text", ["reserve a space in the car park for me", "I want to reserve a parking space"])
def test_the_text_does_not_compete_for_a_request_that_an_intent_may_carry_out(text, chance):
    assert move_for(text, "book", book=chance).contest is None
    assert move_for(text, "book", book=0.01).contest is not None


def test_nor_for_one_without_a_verb_that_the_host_is_left_to_serve():
    assert move_for("car park space for 2 pls", "book", book=0.8).contest is None


def test_a_message_like_no_intent_gets_the_fallback_and_not_the_hosts_guess():
    assert move_for("I have been waiting for three days", "thanks", thanks=0.05).resume.intent == "nlu_fallback"


def test_memory_and_an_intent_are_ranked_by_their_chances():
    assert move_for("my dentist is Dr Vale", "book", book=0.2).step is Step.RESPOND
    assert move_for("my dentist is Dr Vale", "book", book=0.95).step is Step.HOST


@pytest.mark.parametrize(("for_memory", "step"), [(0.6, Step.RESPOND), (0.1, Step.SAY)])
def test_the_hosts_intent_for_memory_must_be_likelier_than_the_intent_that_would_be_offered(for_memory, step):
    evidence = Evidence(Ranking((Answerer("book", 0.3, "Book"),), 0.7), "note", "", True, for_memory=for_memory)
    text, doubt = "The spare room faces the garden.", decided(IntentDoubt(memory=True, evidence=evidence), STAKES)
    assert route(read(text), State(), Host("m", text, "note", doubt), Wording()).step is step


def test_the_text_answers_only_if_it_is_likelier_than_the_intent(bot):
    def contested(text, chance):
        return better_answer(Contest(chance), read(text), State(), bot, Envelope("ann", text))

    assert "midnight" in contested("When does the car park close?", 0.2).reply.text
    assert contested("When does the car park close?", 1.0) is None
    assert contested("Do you sell stamps?", 0.0) is None


def test_a_message_that_the_host_keeps_leaves_nothing_in_memory(bot):
    told = read("My sister lives in Ghent. Do you sell stamps?")
    assert better_answer(Contest(0.5), told, State(), bot, Envelope("ann", "1")) is None
    assert "Ghent" not in respond(read("Where does my sister live?"), State(), bot, Envelope("ann", "2")).reply.text
