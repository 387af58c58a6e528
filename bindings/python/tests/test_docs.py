import doctest
import importlib
import os
import re
import shutil
import subprocess
import sys

import pytest
from helpers import PACKAGE

import quoridor_rules

PUBLIC = {name: getattr(quoridor_rules, name) for name in quoridor_rules.__all__}
EXTRAS = {
    name: importlib.import_module(f"quoridor_rules.{name}").QuoridorEnv
    for name in ["gymnasium", "pettingzoo"]
}


def members(item):
    return {name: getattr(item, name) for name in vars(item) if not name.startswith("_")}


@pytest.mark.parametrize("name", [*PUBLIC, *EXTRAS, "package"])
def test_docstrings_are_there_and_their_examples_run(name):
    item = {**PUBLIC, **EXTRAS, "package": quoridor_rules}[name]
    described = [item]
    if name in PUBLIC and isinstance(item, type):
        described += [
            member for member in members(item).values() if callable(member) or hasattr(member, "__get__")
        ]
    for member in described:
        assert member.__doc__, member
        names = {**PUBLIC, "QuoridorEnv": EXTRAS.get(name)}
        examples = doctest.DocTestParser().get_doctest(member.__doc__, names, name, None, 0)
        assert doctest.DocTestRunner(verbose=False).run(examples).failed == 0


def test_the_example_learns(tmp_path):
    command = [sys.executable, PACKAGE / "examples/learn.py", "--updates", "10"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    first, last = map(float, re.findall(r"([\d.]+)%", output))
    assert first < 65
    assert last > 85
    assert (tmp_path / "learning.png").read_bytes().startswith(b"\x89PNG")


def test_the_readme_says_how_to_make_its_links_work_in_a_registry(tmp_path):
    readme = shutil.copyfile(PACKAGE / "README.md", tmp_path / "README.md")
    [command] = re.findall(r"^sed .*", readme.read_text(), re.MULTILINE)
    files = "https://example.org/files"
    subprocess.run(command, shell=True, cwd=tmp_path, env=os.environ | {"FILES": files}, check=True)
    prose = re.sub(r"```.*?```", "", readme.read_text(), flags=re.DOTALL)
    links = re.findall(r"\]\((.*?)[#)]", prose)
    assert all(link.startswith("https://") for link in links)
    paths = [link.removeprefix(f"{files}/") for link in links if link.startswith(files)]
    assert paths
    assert all((PACKAGE.parents[1] / path).is_file() for path in paths)
