import pytest

from rasa_clarque.host.shadow import in_shadow


def test_a_share_of_senders_is_in_shadow_and_lowering_it_moves_nobody_in():
    senders = [f"user{number}" for number in range(2000)]
    none, few, most, every = ({it for it in senders if in_shadow(it, share)} for share in (False, 0.2, 0.9, True))
    assert (none, every) == (set(), set(senders))
    assert few < most
    assert len(most) == pytest.approx(1800, abs=50)
