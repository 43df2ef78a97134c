from collections import Counter
from pathlib import Path

import rasa_clarque


def test_each_module_has_a_name_of_its_own():
    files = Path(rasa_clarque.__file__).parent.rglob("*.py")
    names = Counter(file.parent.name if file.stem == "__init__" else file.stem for file in files)
    assert [name for name, count in names.items() if count > 1] == []
