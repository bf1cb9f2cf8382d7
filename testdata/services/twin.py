"""choice.ngram, written with the host's language services."""

import math

from motjuste import Chooser, Explanation, Needs, Param, Word, serve

PRIOR, FIT_WEIGHT, ATTESTED_WEIGHT, MAX_GAIN = 0.9, 0.55, 0.3, 0.5


class Window:
    """The part of a sentence whose probability depends on the word in a slot."""

    def __init__(self, document, slot, order):
        tokens = document.sentences[slot.sentence].tokens if document.sentences else []
        texts, end = [token.text for token in tokens], slot.first
        self.written = texts[slot.first : slot.stop]
        self.article = []
        if self.written and end > 0 and texts[end - 1].lower() in ("a", "an"):
            end -= 1
            self.article = [texts[end].lower()]
        start = max(0, end - order + 1)
        self.before, self.after = texts[start:end], texts[slot.stop : slot.stop + order - 1]
        self.begin = start == 0 and len(self.written) < len(texts)
        self.end = 0 < len(self.after) < order - 1 and tokens[-1].upos == "PUNCT"

    def fit(self, score, length):
        """Gives the log probability from the slot on, and how many neighbours its word was seen beside."""
        first = len(self.before) + len(self.article)
        stop = first + length
        beside = [first] if length else []
        if self.after and all(score.known[first:stop]):
            beside.append(stop)
        return sum(score.steps[len(self.before) :]), sum(score.known[i] and score.lengths[i] > 1 for i in beside)


class Twin(Chooser):
    """The synonym that fits best between its neighbours."""

    needs = Needs.TAGS
    inputs = ("text", "word")
    model = Param.model("starter:ngram", "an n-gram model")

    def open(self):
        self.ngram = self.host.language.ngram("model")

    def choose_batch(self, items, options):
        language = self.host.language
        read = language.read_slots(items, options)
        slots = [(item.document, slot) for item, own in zip(items, read, strict=True) for slot in own]
        fits = self.fits(slots)
        words = [[weigh(slot, fits, options.explain) for slot in own] for own in read]
        return language.shortlist(items, words, options)

    def fits(self, slots):
        """Gives, slot by slot, the fit of what is written and then that of each option."""
        language = self.host.language
        forms = list({option.form for _, slot in slots for option in slot.options})
        articles = dict(zip(forms, language.article_batch(forms), strict=True))
        phrases = [form for form in forms if set(form) & set(" -'")]
        split = dict(zip(phrases, language.analyse_batch(phrases, Needs.TOKENS), strict=True))
        fillings = []
        for document, slot in slots:
            window = Window(document, slot, self.ngram.order)
            fillings.append((window, window.article, window.written))
            for form in (option.form for option in slot.options):
                tokens = [token.text for token in split[form].tokens] if form in split else [form]
                fillings.append((window, [articles[form]] if window.article else [], tokens))
        scores = self.ngram.score_batch(
            [window.before + article + tokens + window.after for window, article, tokens in fillings],
            begin=[window.begin for window, _, _ in fillings],
            end=[window.end for window, _, _ in fillings],
        )
        return (window.fit(score, len(tokens)) for (window, _, tokens), score in zip(fillings, scores, strict=True))


def weigh(slot, fits, explain):
    original, _ = next(fits)
    words = []
    for option in slot.options:
        log10, attested = next(fits)
        terms = [("log10 probability", log10, math.log(10))]
        if slot.lemma:
            gain = min(log10 - original, MAX_GAIN)
            terms = [("log10 gain", gain, FIT_WEIGHT), ("neighbours", attested, ATTESTED_WEIGHT), ("prior", 1, PRIOR)]
        odds = sum((value * weight for _, value, weight in terms), option.sense_odds) + option.style_odds
        words.append(Word(option.lemma, odds, option.form))
        if explain:
            words[-1].explanation = Explanation("log odds", odds, 0, option.evidence + [Explanation(*t) for t in terms])
    best = max((word.score for word in words), default=0)
    total = sum(math.exp(word.score - best) for word in words)
    for word in words:
        word.score = 1 / (1 + math.exp(-word.score)) if slot.lemma else math.exp(word.score - best) / total
    return words


if __name__ == "__main__":
    serve(Twin)
