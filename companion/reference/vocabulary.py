"""Which words of the rules a typed word may stand for, and how surely."""

from bisect import bisect_left
from collections.abc import Iterable
from difflib import get_close_matches

from companion.i18n import Language
from companion.reference.lexicon import synonym_groups
from companion.reference.stems import stem

Readings = dict[str, float]
"""Words of the rules, each with a likeness of up to 1."""

INFLECTED, KINDRED, SYNONYM, COMPLETED, CORRECTED = 0.9, 0.5, 0.5, 0.7, 0.8
SHORTEST_ROOT, SHORTEST_TYPO, TYPO_LIKENESS = 4, 4, 0.8


class Vocabulary:
    def __init__(self, words: Iterable[str], language: Language) -> None:
        self.language = language
        self._synonyms: dict[str, list[str]] = {}
        for group in synonym_groups(language):
            for word in group:
                self._synonyms.setdefault(word, []).extend(group)
        self._known = {*words, *self._synonyms}
        self._sorted = sorted(self._known)

    def readings(self, word: str) -> Readings:
        """The word's own forms, and those of its synonyms."""
        forms = self._forms(word)
        synonyms = {other for form in forms if forms[form] >= INFLECTED for other in self._synonyms.get(form, ())}
        found = {
            form: SYNONYM
            for other in synonyms - forms.keys()
            for form, likeness in self._forms(other).items()
            if likeness >= INFLECTED
        }
        return found | forms

    def completions(self, word: str) -> Readings:
        # A word that is whole as it stands is less likely to be the start of another.
        return dict.fromkeys(self._starting(word), KINDRED if word in self._known else COMPLETED)

    def corrections(self, word: str) -> Readings:
        if len(word) < SHORTEST_TYPO:
            return {}
        # One slip leaves the first letter or the last two alone, and difflib is too slow for every word.
        pool = {*self._starting(word[0]), *(other for other in self._sorted if other.endswith(word[-2:]))}
        near = [other for other in pool if abs(len(other) - len(word)) <= 2]
        found: Readings = {}
        for other in reversed(get_close_matches(word, near, 2, TYPO_LIKENESS)):
            for form, likeness in self.readings(other).items():
                found[form] = max(found.get(form, 0), likeness * CORRECTED)
        return found

    def _forms(self, word: str) -> Readings:
        root = stem(word, self.language)
        found: Readings = {}
        if len(root) >= SHORTEST_ROOT:
            # Without diacritics the stemmers cut unevenly, so a stem that continues another counts for something.
            found |= dict.fromkeys(self._starting(root), KINDRED)
        if len(root) > 2:
            # An English stem may end in a letter that its words lack: "copies" and "copy" give "copi".
            start = root[:-1] if self.language == "en" and root[-1] in "ei" else root
            found |= {other: INFLECTED for other in self._starting(start) if stem(other, self.language) == root}
        if word in self._known:
            found[word] = 1
        return found

    def _starting(self, start: str) -> list[str]:
        after = start[:-1] + chr(ord(start[-1]) + 1)
        return self._sorted[bisect_left(self._sorted, start) : bisect_left(self._sorted, after)]
