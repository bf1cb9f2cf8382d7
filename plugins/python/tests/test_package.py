"""What a user installs and reads."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

from motjuste import Document, Edit, Options, Sentence, Token

PROJECT = Path(__file__).parents[1]


def test_the_wheel_holds_the_whole_package(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=PROJECT, check=True)
    [wheel] = tmp_path.glob("*.whl")
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if name.startswith("motjuste/")}
    sources = {path for path in PROJECT.glob("motjuste/**/*") if path.suffix in {".py", ".pyi", ".typed"}}
    assert "motjuste/py.typed" in packed
    assert packed == {path.relative_to(PROJECT).as_posix() for path in sources}


def test_the_example_in_the_readme_works():
    example = {"__name__": "example"}
    exec(re.search(r"```python\n(.*?)```", (PROJECT / "README.md").read_text(), re.DOTALL)[1], example)
    document = Document("so big", [Sentence([Token(0, 2, "so"), Token(3, 6, "big", xpos="JJ")])])
    [candidate] = example["Stress"](word="quite").paraphrase(document, Options())
    assert candidate.edits == [Edit(3, 3, "quite ")]
