from rasa_clarque.language.vectors import encoder


def test_an_anticipated_text_has_its_usual_vector_and_lends_it_to_no_other():
    texts = ["freeze my card", "where is the branch?"]
    expected = encoder().encode(texts)
    for text in [*texts, "something else"]:
        encoder().anticipate(text)
        assert (encoder().encode(texts) == expected).all()
