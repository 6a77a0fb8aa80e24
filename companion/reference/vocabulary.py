"""Which words of the rules a typed word may stand for, and how surely."""

from bisect import bisect_left
from collections.abc import Iterable
from difflib import get_close_matches
from string import ascii_lowercase

from companion.i18n import Language
from companion.reference.lexicon import synonym_groups
from companion.reference.stems import stem

Readings = dict[str, float]
"""Words of the rules, each with a likeness of up to 1."""

# Likenesses. From INFLECTED up, a reading is sure; the others are guesses.
INFLECTED, KINDRED, SYNONYM, COMPLETED, CORRECTED = 0.9, 0.5, 0.6, 0.7, 0.8
SHORTEST_ROOT, SURE_ENDING, USUAL_ENDING, LONGEST_ENDING = 4, 2, 4, 6
SHORTEST_TYPO, LONG_WORD, TYPO_LIKENESS = 4, 6, 0.8


def surest(*alternatives: Readings) -> Readings:
    merged: Readings = {}
    for readings in alternatives:
        for word, likeness in readings.items():
            merged[word] = max(merged.get(word, 0), likeness)
    return merged


class Vocabulary:
    def __init__(self, words: Iterable[str], language: Language) -> None:
        self.language = language
        self._synonyms: dict[str, list[str]] = {}
        for group in synonym_groups(language):
            for word in group:
                self._synonyms.setdefault(word, []).extend(group)
        self._known = {*words, *self._synonyms}
        self._sorted = sorted(self._known)

    def __contains__(self, word: str) -> bool:
        return word in self._known

    def readings(self, word: str) -> Readings:
        """The word's own forms, and those of its synonyms."""
        forms = self._forms(word)
        synonyms = {other for form in forms if forms[form] >= INFLECTED for other in self._synonyms.get(form, ())}
        return surest(forms, *(dict.fromkeys(self._rough_forms(other), SYNONYM) for other in synonyms - forms.keys()))

    def completions(self, word: str) -> Readings:
        # A word that is whole as it stands is less likely to be the start of another.
        return dict.fromkeys(self._starting(word) if len(word) > 1 else (), KINDRED if word in self else COMPLETED)

    def corrections(self, word: str) -> Readings:
        if len(word) < SHORTEST_TYPO:
            return {}
        # difflib takes two swapped letters for two slips, which is too many for a short word.
        swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
        meant = [swap for swap in swaps if swap in self] or get_close_matches(word, self._near(word), 2, TYPO_LIKENESS)
        return surest(*(self._guessed(other, CORRECTED) for other in meant))

    def halves(self, word: str) -> list[Readings]:
        """Two words typed without the space between them."""
        cuts = ((word[:at], word[at:]) for at in range(SHORTEST_ROOT, len(word) - SHORTEST_ROOT + 1))
        halves = next((cut for cut in cuts if cut[0] in self and cut[1] in self), ())
        return [self._guessed(half, KINDRED) for half in halves]

    def _guessed(self, word: str, trust: float) -> Readings:
        return {form: likeness * trust for form, likeness in self.readings(word).items()}

    def _near(self, word: str) -> list[str]:
        """Worth comparing: difflib is too slow for every word, and a short word is close to too many."""
        is_long = len(word) >= LONG_WORD
        pool = set(self._starting(word[0]))
        if is_long:
            # The slip may be in the first letter: wrong, missing or extra.
            pool |= self._known & {letter + rest for letter in ("", *ascii_lowercase) for rest in (word, word[1:])}
        letters, slack = set(word), 2 if is_long else 1
        return [
            other
            for other in pool
            if abs(len(other) - len(word)) <= slack
            # Letters that the word lacks cannot match, and difflib is slow to find that out.
            and 2 * (len(other) - len(set(other) - letters)) / (len(word) + len(other)) >= TYPO_LIKENESS
        ]

    def _forms(self, word: str) -> Readings:
        root = stem(word, self.language)
        found: Readings = {}
        if len(root) >= SHORTEST_ROOT:
            # Without diacritics the stemmers cut unevenly, so a stem that continues another counts for something.
            found |= dict.fromkeys(self._starting(root), KINDRED)
        if len(root) > 2:
            # An English stem may end in a letter that its words lack: "copies" and "copy" give "copi".
            start = root[:-1] if self.language == "en" and root[-1] in "ei" else root
            found |= {other: INFLECTED for other in self._starting(start) if self._has_stem(other, root)}
        if word in self:
            found[word] = 1
        return found

    def _has_stem(self, word: str, root: str) -> bool:
        """Stemming is most of a query's time, so a very short or very long ending settles it."""
        ending = len(word) - len(root)
        if ending <= SURE_ENDING and len(root) >= SHORTEST_ROOT and word.startswith(root):
            return True
        return ending <= LONGEST_ENDING and stem(word, self.language) == root

    def _rough_forms(self, word: str) -> list[str]:
        """By the stem's letters alone: to stem every neighbour of every synonym would take most of a query's time."""
        root = stem(word, self.language)
        neighbours = self._starting(root) if len(root) >= SHORTEST_ROOT else []
        return [word, *(other for other in neighbours if len(other) <= len(root) + USUAL_ENDING)]

    def _starting(self, start: str) -> list[str]:
        after = start[:-1] + chr(ord(start[-1]) + 1)
        return self._sorted[bisect_left(self._sorted, start) : bisect_left(self._sorted, after)]
