"""The words with which people head a column, in the languages that a pack may have."""

import re


def _any_of(words: str) -> re.Pattern[str]:
    choices = "|".join(words.split())
    return re.compile(
        rf"\W*(?:{choices})(?:[ _]?(?:text|name))?(?:\s*[(\[].*[)\]])?\W*", re.IGNORECASE
    )


_PHRASE = _any_of(
    """phrases? sentences? text[eo]? quot(?:e|ation)s? sayings? words? idioms? terms? titles?
    proverbs? expressions? answers? puzzles? front vocab(?:ulary)? fras(?:e|es|i) testo parol[ae]
    palabras? palavras? modismos? refr[aá]n(?:es)? t[ií]tulo titolo titre titel mots? satz wort
    wörter begriff redewendung woord(?:en)? zin słow[oa] hasło ord sanat? kelime(?:ler)? deyim
    слов[оа] фраз[аыи] выражение вислів λέξ(?:η|εις) φράση"""
)
# The best kind of hint comes first.
_HINTS = (
    _any_of(
        """hints? clues? pistas? indizio suggerimento indice dica hinweis tipp aanwijzing
        podpowiedź wskazówka ledtråd vihje ipucu подсказка підказка υπόδειξη"""
    ),
    _any_of(
        """meanings? definitions? descriptions? explanations? translations? back questions?
        significa[dt]o definici[oó]n definizione définition definição signification bedeutung
        erklärung betekenis znaczenie betydelse betydning merkitys anlamı? значение значення
        перевод переклад σημασία"""
    ),
    _any_of(
        """categor(?:y|ies|[ií]a|ie) topics? themes? subject genre tema thema thème catégorie
        kategori[ae]? категория категорія тема κατηγορία"""
    ),
)
_OTHER = _any_of(
    r"""\w*_id id no nr num(?:ber|ero)? n[°º] \# № index key level difficulty date added created
    authors? source tags? notes? comments? examples? type kind language lang year length count
    points score pos part\sof\sspeech read\W?me instructions"""
)
_LANGUAGE = _any_of(
    """english italian french portuguese dutch spanish german polish swedish danish norwegian
    finnish turkish russian ukrainian greek italiano français español deutsch englisch inglés"""
)
# "Spelling word", "English idiom": the last word says what the column holds.
_QUALIFIED = re.compile(
    r"(?:[^\W\d_]|-)+[ _](word|phrase|idiom|term|title|hint|clue|meaning|definition)", re.I
)


def _name(cell: str) -> str:
    name = cell.strip() if len(cell) < 100 else ""
    qualified = _QUALIFIED.fullmatch(name)
    return qualified[1] if qualified and not re.match(r"(?i)(an?|the|my)\b", name) else name


def is_heading(cell: str) -> bool:
    """Whether it would head a column of phrases."""
    return bool(_PHRASE.fullmatch(_name(cell)))


def hint_rank(cell: str) -> int | None:
    return next((rank for rank, kind in enumerate(_HINTS) if kind.fullmatch(_name(cell))), None)


def is_aside(cell: str) -> bool:
    """Whether it would head a column of neither phrases nor hints."""
    return bool(_OTHER.fullmatch(_name(cell)))


def is_name(cell: str) -> bool:
    known = is_heading(cell) or is_aside(cell) or hint_rank(cell) is not None
    return known or bool(_LANGUAGE.fullmatch(_name(cell)))
