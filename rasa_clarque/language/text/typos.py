from rasa_clarque.language.text.spelling import is_known as is_known
