import subprocess
import sys

import pytest

from parlour.packs.seeding import bundled_phrases
from tests.support.commands import run_in
from tests.support.packs import phrases

GOOD = phrases(3)
WITH_FAULTS = [
    GOOD[0],
    "Tiny",
    GOOD[1],
    GOOD[0].upper(),
    "The last bus leaves at 11 on Sunday nights",
]


@pytest.fixture
def run(tmp_path):
    return run_in(tmp_path)


@pytest.fixture
def load(run, tmp_path):
    def load(lines, *options):
        (tmp_path / "list.txt").write_text("\n".join(lines), encoding="utf-8")
        return run("phrases", "import", tmp_path / "list.txt", *options)

    return load


def listed(run, pack="standard"):
    return run("phrases", "list", "--pack", pack).stdout.splitlines()


def test_an_import_adds_to_the_standard_pack_and_a_second_finds_only_repeats(run, load):
    assert load(GOOD).stdout.startswith("3 phrases added.")
    assert load(GOOD).stdout.startswith("0 phrases added, 3 repeats skipped.")
    assert listed(run) == bundled_phrases("standard") + GOOD


def test_a_file_with_faults_names_each_and_changes_nothing(run, load):
    result = load(WITH_FAULTS, "--replace")

    assert (result.exit_code, result.stdout) == (1, "")
    assert "line 2 is too short" in result.stderr
    assert "line 5 has digits" in result.stderr
    assert "--skip-invalid" in result.stderr
    assert listed(run) == bundled_phrases("standard")


def test_skip_invalid_loads_the_rest(run, load):
    result = load(WITH_FAULTS, "--skip-invalid", "--replace", "--pack", "demo")

    assert result.stdout == (
        "2 phrases added, 20 replaced, 1 repeat skipped, 2 invalid lines skipped. "
        "Pack demo has 2 phrases.\n"
    )
    assert listed(run, "demo") == GOOD[:2]


@pytest.mark.parametrize("lines", [[], ["Tiny"]])
def test_a_file_with_nothing_to_play_never_replaces_a_pack(run, load, lines):
    assert load(lines, "--replace", "--skip-invalid").exit_code == 1
    assert listed(run) == bundled_phrases("standard")


def test_only_a_real_import_creates_a_pack(run, load):
    assert "would have 3 phrases" in load(GOOD, "--pack", "quiz", "--dry-run").stdout
    assert "no pack named 'quiz'" in run("phrases", "list", "--pack", "quiz").stderr

    load(GOOD, "--pack", "quiz")

    assert "quiz      3 phrases" in run("phrases", "packs").stdout.splitlines()


def test_what_list_prints_imports_unchanged(run, load):
    load(listed(run, "italiano"), "--pack", "copy")

    assert listed(run, "copy") == bundled_phrases("italiano")


@pytest.mark.parametrize(
    ("pack", "language"),
    [("demo", "en"), ("italiano", "it"), ("words", "en"), ("idioms", "en"), ("palabras", "es")],
)
def test_what_list_prints_with_hints_imports_unchanged(run, load, pack, language):
    printed = run("phrases", "list", "--pack", pack, "--hints").stdout

    load(printed.splitlines(), "--pack", "copy", "--language", language)

    assert printed.count("\n") >= 20
    assert run("phrases", "list", "--pack", "copy", "--hints").stdout == printed


def test_many_faults_give_the_first_twenty_and_counts_by_cause(load):
    errors = load(["x"] * 300 + ["дуб"] * 50, "--pack", "mine", "--language", "en").stderr

    assert errors.count("list.txt, line") == 20
    assert "first 20 of 350 faults" in errors
    assert "300: is too short" in errors
    assert "50: has a character that is not in the English alphabet" in errors


def test_a_language_lets_its_letters_in(run, load):
    assert "--language ru" in load(["дуб", "вяз"], "--pack", "trees").stderr
    load(["дуб", "вяз"], "--pack", "trees", "--language", "ru")

    assert listed(run, "trees") == ["дуб", "вяз"]


@pytest.mark.parametrize(
    ("choice", "expected"), [("topic", "oak\tTrees\n"), ("2", "oak\tTall\n"), ("none", "oak\n")]
)
def test_the_column_of_hints_can_be_chosen(run, load, choice, expected):
    load(["word,hint,topic", "oak,Tall,Trees"], "--pack", "mine", "--hint-column", choice)

    assert run("phrases", "list", "--pack", "mine", "--hints").stdout == expected


def test_a_phrase_is_removed_by_its_plain_form(run):
    arguments = ("phrases", "remove", "IL CAFFE E GIA PRONTO SUL TAVOLO!", "--pack", "italiano")

    assert run(*arguments).stdout == "Removed from italiano: Il caffè è già pronto sul tavolo\n"
    assert "no such phrase" in run(*arguments).stderr
    assert len(listed(run, "italiano")) == 99


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_path_that_is_no_file_gets_one_line(run, tmp_path, name):
    result = run("phrases", "import", tmp_path / name)

    assert result.exit_code == 1
    assert "Cannot import" in result.stderr.splitlines()[-1]


def test_a_files_text_cannot_drive_the_terminal(load):
    result = load([GOOD[0], "\x1b]0;title\x07[bold]" + GOOD[1]])

    assert "[bold]" in result.stderr
    assert not {"\x1b", "\x07"} & set(result.stderr)


def test_list_ends_quietly_when_its_reader_has_gone(tmp_path):
    start = "from parlour_cli.main import main; main()"
    command = [sys.executable, "-c", start, "phrases", "list", "--data", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()

        assert process.stderr.read() == b""


def test_sentences_that_all_have_a_comma_load_whole_into_any_pack(run, load):
    lines = ["Turn the radio down a little, please", "If it rains tomorrow, we stay at home"]
    assert load(lines, "--pack", "quiz").exit_code == 0
    assert listed(run, "quiz") == lines
    glossary = ["otter, a swimmer with a very thick coat", "heron, a fisher with very long legs"]
    assert "--separator" in load(glossary, "--pack", "quiz").stderr
