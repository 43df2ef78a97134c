import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.language.values.secrets import MASK, beside_secrets, holds_secret, masked, secrets

SECRETS = """
4111 1111 1111 1111 12 28 123
card: 5555-5555-5555-4444, exp 03/29
4111 1111 1111 1112 09/27 cvc 441
378282246310005
my pasword is hunter2
passwrod for the portal is sunshine
the password's "let me in"
password: correct horse battery staple
I forgot my password, I think it was marigold
tulip is my wifi password
i signed in with Wint3r!2031 and nothing happens
my pw Tr0ub4dor doesn't work
pin 4 8 2 1
my PIN is four eight two one
I changed the pin on my blue card to 9914 yesterday
the code you texted me is 482 913
got the OTP, 771204
the three numbers on the back say 204
our gate code is 4471
my api key is 9f8e7d6c5b4a
use sk-test-Abc123Abc123Abc123
postgres://ann:tulip@db/facts
my social security number is 078 05 1120
078-05-1120
SSN: 078051120
my NI number is QQ123456C
it is QQ 12 34 56 C
my aadhaar is 2345 6789 0123
078051120 is my social
"""
HARMLESS = """
My password doesn't work
my password is not working
my password is wrong
my password is being rejected
the password has expired and I need a new one
help me reset my password quick
I typed my pin 3 times
my pin was blocked on 12/03
I forgot my PIN and need 200 dollars
the password must be 12 characters
password reset for ann@example.com please
password trouble again, see ticket INC0012345
My order number is 4111 1111 1111 1111
my microchip is 985112004573916
the pin is in his left leg
my post code is 90210
I never got the verification code on 07700 900412
the key is under the mat
my social security is 1400 dollars a month
I lost my national insurance number in 2019
my order number is 078-05-1120
ring me on 555-010-1120
"""


@pytest.mark.parametrize("text", SECRETS.strip().splitlines())
def test_a_secret_is_found(text):
    assert holds_secret(text)


@pytest.mark.parametrize("text", HARMLESS.strip().splitlines())
def test_talk_of_a_secret_is_none(text):
    assert not holds_secret(text)


@settings(derandomize=True, deadline=None, max_examples=30)
@given(
    st.sampled_from(["password", "pasword", "passsword", "psasword"]),
    st.from_regex(r"[A-Z][a-z]{4}[0-9]{2}", fullmatch=True),
)
def test_a_secret_is_placed_exactly_after_a_slip(name, secret):
    text = f"the {name} that I use there is {secret} I think"
    assert [text[start:end] for start, end in secrets(text)] == [secret]


@pytest.mark.parametrize(
    ("text", "hidden", "rest"),
    [
        ("send $20 to Lisa, my PIN is 4821", "send $20 to Lisa, my PIN is #", "send $20 to Lisa"),
        ("yes, my PIN is 482", "yes, my PIN is #", "yes"),
        ("no, the pin is 4821. I said 4821!", "no, the pin is #. I said #!", "no, I said #!"),
        (
            "My password is correct horse battery staple. I live in Ghent.",
            "My password is #. I live in Ghent.",
            "I live in Ghent.",
        ),
        (
            "my password is tulip and I can't log in",
            "my password is # and I can't log in",
            "my password is # and I can't log in",
        ),
        ('the password is "let me in"', "the password is #", ""),
        ("freeze card 4111 1111 1111 1111 now", "freeze card # now", "freeze card # now"),
        ("4111 1111 1111 1111.", "#.", ""),
        ("my NI number is QQ 12 34 56 C, what do I owe?", "my NI number is #, what do I owe?", "what do I owe?"),
    ],
)
def test_the_whole_secret_is_masked_and_the_rest_is_left(text, hidden, rest):
    assert masked(text) == hidden.replace("#", MASK)
    assert beside_secrets(masked(text)) == rest.replace("#", MASK)


@pytest.mark.parametrize("text", SECRETS.strip().splitlines())
def test_a_masked_text_has_no_secret_left(text):
    assert not secrets(masked(text))
