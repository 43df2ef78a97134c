from rasa_clarque.memory.reasoning.whereabouts import places_of as places_of
