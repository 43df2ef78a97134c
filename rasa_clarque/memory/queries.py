from rasa_clarque.memory.reasoning.queries import best_matches as best_matches
