"""Lists and questions as teachers write them, read by the command and by the preview."""

import io
import json
from base64 import b64encode

import openpyxl
import pytest

from parlour.games.spelling.alphabets import ALPHABETS
from parlour.packs import files
from parlour.packs.files.writing import other_answers
from parlour.packs.playable import Entry, Rule
from tests.support.commands import run_in


def read(content, language=None, **choices):
    rule, known = Rule(ALPHABETS[language or "en"]), bool(language)
    options = files.Options(rule, files.widest_limits(), language_known=known, **choices)
    return files.read(content.encode() if isinstance(content, str) else content, options)


def kahoot(*rows):
    book = openpyxl.Workbook()
    answers = [f"Answer {n} - max 75 characters" for n in range(1, 5)]
    ending = ["Time limit (sec) – 5, 10, 20 or 30 secs", "Correct answer(s) - choose at least one"]
    top = [[None, "Quiz template"], [None, "Add questions, and mark the right answers."], []]
    for row in (*top, [None, "Question - max 120 characters", *answers, *ending], *rows):
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


TREES = [Entry("oak", "Eiche"), Entry("elm", "Ulme")]
CONES = Entry("Pine", "Which tree has cones?", (), ("Oak", "Elm"))
TRIVIA = {"category": "Nature", "question": "What&#039;s &lt;b&gt; for?", "correct_answer": "Bold"}
LOADS = {
    "no header": ("oak,Eiche\nelm,Ulme", TREES),
    "two meanings": (
        "bow,a knot\nbow,a weapon",
        [Entry("bow", "a knot"), Entry("bow", "a weapon")],
    ),
    "a heading's word": (
        "back\tnot front\nin\tnot out",
        [Entry("back", "not front"), Entry("in", "not out")],
    ),
    "years": (
        "1066,Hastings\n1815,Waterloo",
        [Entry("1066", "Hastings"), Entry("1815", "Waterloo")],
    ),
    "signs": ("- 4\tless\n+ 4\tmore", [Entry("- 4", "less"), Entry("+ 4", "more")]),
    "plain words": ("no,no\nkey,llave", [Entry("no", "no"), Entry("key", "llave")]),
    "own quotes": (
        'hi;"Hello", said briefly\nbye;"so long; ""ta-ta""" ',
        [Entry("hi", '"Hello", said briefly'), Entry("bye", 'so long; "ta-ta"')],
    ),
    "cards": ("#separator:tab\noak;Eiche\nelm;Ulme", TREES),
    "cards with ids": ("#separator:tab\n#guid column:1\nx7\toak\tEiche\nq2\telm\tUlme", TREES),
    "spelt out": ("Question,A,B,C,Answer\nWhich tree has cones?,Oak,Pine,Elm,Pine", [CONES]),
    "banners": ("=== TREES ===\noak\n*** MORE ***\nelm", [Entry("oak"), Entry("elm")]),
    "markdown": (
        "Trees\n\nWord | Hint\n--|--\n**oak** | big \\| old\n\nWord | Hint\n--|--\nelm | `Ulme`",
        [Entry("oak", "big | old"), TREES[1]],
    ),
    "other answers": (
        "word,hint,also\n(to) fell,cut,chop; hew",
        [Entry("(to) fell", "cut", ("chop", "hew", "fell", "to fell"))],
    ),
    "not a download": (
        "text,hint\n(to) fell,cut",
        [Entry("(to) fell", "cut", ("fell", "to fell"))],
    ),
    "questions": ("Question,Answer,Wrong 1,Wrong 2\nWhich tree has cones?,Pine,Oak,Elm", [CONES]),
    "lettered": ("Question,A,B,C,Answer\nWhich tree has cones?,Oak,Pine,Elm,B", [CONES]),
    "keyed": (
        json.dumps(
            [
                {
                    "question": CONES.hint,
                    "choices": {"A": "Oak", "B": "Pine", "C": "Elm"},
                    "answer": "B",
                }
            ]
        ),
        [CONES],
    ),
    "aiken": ("Which tree has cones?\nA) Oak\nB. Pine\nC) Elm\nANSWER: B\n", [CONES]),
    "kahoot": (
        kahoot(
            [1, CONES.hint, "Oak", "Pine", "Elm", None, 20, 2],
            [2, "Even?", 3, 4, 2, 1, 5, "2,3"],
            [3],
        ),
        [CONES, Entry("4", "Even?", ("2",), ("3", "1"))],
    ),
    "trivia": (
        json.dumps({"response_code": 0, "results": [TRIVIA | {"incorrect_answers": ["A", "B"]}]}),
        [Entry("Bold", "What's <b> for?", (), ("A", "B"))],
    ),
}


@pytest.mark.parametrize("name", LOADS)
def test_a_list_loads_with_no_option(name):
    content, expected = LOADS[name]

    assert (read(content).entries(), read(content).having("fault")) == (expected, [])


ASKS = {
    "equals": ("Lesson 2\noak= Eiche\nelm =Ulme", "separator", "=", TREES),
    "arrows": ("- oak -> Eiche\n- elm -> Ulme", "separator", "->", TREES),
    "brackets": ("oak (Eiche)\nelm (Ulme)", "separator", "(", TREES),
    "dashes": (
        "t-shirt - a top\nhat - a cap",
        "separator",
        "-",
        [Entry("t-shirt", "a top"), Entry("hat", "a cap")],
    ),
    "languages": ("German,English\nEiche,oak\nUlme,elm", "language", "en", TREES),
    "alphabet": (
        "uña\tnail\nuna\tone",
        "language",
        "es",
        [Entry("uña", "nail"), Entry("una", "one")],
    ),
    "download": ("\ufefftext,hint,also 1\r\noak,Eiche,\r\nelm,Ulme,", "language", "en", TREES),
    "three columns": ("oak,Eiche,tall\nelm,Ulme,rare", "column", "1", TREES),
    "commas at the ends": (
        "up, down,\nin, out,",
        "separator",
        "none",
        [Entry("up, down,"), Entry("in, out,")],
    ),
    "header": ("Tree,Baum\noak,Eiche\nelm,Ulme", "header", "yes", TREES),
    "numbers": ("1,oak\n2,elm", "column", "2", [Entry("oak"), Entry("elm")]),
    "two hints": ("word,hint,clue\noak,big,Eiche\nelm,old,Ulme", "hint_column", "3", TREES),
}


@pytest.mark.parametrize("name", ASKS)
def test_one_answer_settles_a_list_that_reads_in_two_ways(name):
    content, option, answer, expected = ASKS[name]
    asked = read(content)

    assert (asked.question.option, asked.entries()) == (option, [])
    assert answer in asked.question.choices
    assert read(content, **{option: answer}).entries() == expected


@pytest.mark.parametrize("name", ASKS)
def test_the_command_and_the_preview_ask_the_same_question(name, tmp_path, world):
    content, option, answer, expected = ASKS[name]
    (path := tmp_path / "list.txt").write_text(content, encoding="utf-8")
    run, flag = run_in(tmp_path), "--" + option.replace("_", "-")
    body = {"file": b64encode(content.encode()).decode()}

    asked = run("phrases", "import", path, "--pack", "mine")
    [error] = world.account().post("/v2/packs/preview", body).expect(422)["errors"]
    loaded = run("phrases", "import", path, "--pack", "mine", flag, answer)

    assert (asked.exit_code, flag in asked.stderr) == (1, True)
    assert error["path"].lower() == option.replace("_", "")
    assert loaded.stdout.startswith(f"{len(expected)} phrases added.")


def test_the_command_takes_chosen_columns_and_names_what_it_skips(tmp_path):
    (path := tmp_path / "list.csv").write_text("# Trees\nPine,Cones,Fir,Oak,Elm\nPine,Cones")
    chosen = ["--also-column", "3", "--wrong-column", "4", "--wrong-column", "5"]

    said = run_in(tmp_path)("phrases", "import", path, "--pack", "mine", *chosen).stderr

    assert "Pine  (hint: Cones)  (also: Fir)  (wrong: Oak; Elm)" in said
    assert "line 1 is a heading or a comment (skipped): # Trees" in said
    assert "line 3 repeats line 2" in said


@pytest.mark.parametrize("header", ["English,German", "English word,German word", "en,de"])
def test_a_header_of_languages_puts_the_packs_language_in_the_text(header):
    assert read(f"{header}\noak,Eiche", "de", header="yes").entries() == [Entry("Eiche", "oak")]


def test_one_borrowed_word_raises_no_question():
    assert len(read("jalapeño\nleek\nkale\nbean\npea\nyam").entries()) == 6


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("Question,Option 1,Option 2,Answer\nOne and one?,2,3,2", "not plainly name one choice"),
        ("Question,A,B,Answer\nWhich is indefinite?,the,a,a", "not plainly name one choice"),
        ("Question,Answer,Wrong\n,Pine,Oak", "no question"),
        ("Question,A,B,Answer\nWhich has cones?,Oak,Pine,D", "not plainly name one choice"),
        ("Which?\nA. Oak\n\nAnd?\nA. Oak\nB. Elm\nANSWER: A", "is not a question with choices"),
        ("#separator:tab\nAn {{c1::oak}} has acorns\tTrees", "cloze"),
        ("a|b\n-|-\noak|Eiche\n\nb|a\n-|-\nUlme|elm", "second table"),
    ],
)
def test_a_row_that_could_be_misread_is_a_fault(content, reason):
    [fault] = read(content).having("fault")

    assert reason in fault.reason


def test_half_of_an_aiken_question_is_not_loaded():
    listing = read("Which tree\nhas cones?\nA. Oak\nB. Pine\nANSWER: B")

    assert [line.outcome for line in listing.lines] == ["fault", "fault"]


def test_a_note_names_the_few_entries_that_have_no_hint():
    [note] = read("oak;Eiche\nelm;Ulme\nFlowers\nrose;Rose").notes

    assert note.endswith("no hint: line 3.")


def test_answers_that_may_count_from_zero_are_not_trusted():
    listing = read("question,opt1,opt2,answer\nCones?,Oak,Pine,1\nAcorns?,Oak,Pine,0")

    assert (listing.entries(), len(listing.having("fault"))) == ([], 2)


@pytest.mark.parametrize("content", ["::T1:: Cones? {=Pine ~Oak}", "Oaks have acorns. {TRUE}"])
def test_gift_is_refused_by_name(content):
    with pytest.raises(files.Unreadable, match="GIFT"):
        read(content)


def test_questions_with_marks_before_each_line_are_refused_by_name():
    with pytest.raises(files.Unreadable, match="OpenTriviaQA"):
        read("#Q Which tree has cones?\n^ Pine\nA Oak\nB Pine\n")


def test_a_count_after_each_word_raises_the_question_of_a_separator():
    assert read("oak 912\npine 640\nelm 77").question.choices == [" ", "none"]
    assert read("full moon\nApollo 11\nsolar wind").question is None


@pytest.mark.parametrize(
    ("written", "also"),
    [
        ("(to) climb", ["climb", "to climb"]),
        ("autumn / fall", ["autumn", "fall"]),
        ("alto/a", ["alto", "alta"]),
        ("francés/a", ["francés", "francesa"]),
        ("amigo(a)", ["amigo", "amiga"]),
        ("der Baum, ¨-e", ["der Baum"]),
        ("der Tisch, -e", ["der Tisch"]),
        ("el/la artista", ["el artista", "la artista"]),
        ("colo(u)r", ["color", "colour"]),
        ("bark (noun)", ["bark"]),
    ],
)
def test_other_answers_come_from_the_way_that_teachers_write(written, also):
    assert other_answers(written) == also


@pytest.mark.parametrize(
    "written",
    [
        "km/h",
        "m / s",
        "1/2",
        "3 / 4",
        "AC/DC",
        "1/5/2020",
        "https://example.org/abc/a",
        "f(x)",
        "and/or",
        "Yes, sir",
    ],
)
def test_no_answer_is_invented(written):
    assert other_answers(written) == []
