"""Checks the language services from inside a plugin. The text to paraphrase names a check."""

import math
import os
import time

from motjuste import (
    Candidate,
    ChoiceItem,
    Document,
    Edit,
    HostError,
    Needs,
    Options,
    Param,
    Paraphraser,
    Sentence,
    Slot,
    Token,
    Word,
    serve,
)
from motjuste.phrases import Adjective, Clause, Coordination, Gap, Noun, Prepositional, Verb


def equal(got, want):
    assert got == want, f"got {got!r}, want {want!r}"


def refused(mention, call, *args, **kwargs):
    try:
        call(*args, **kwargs)
    except HostError as error:
        assert mention in str(error), f"{error} does not mention {mention}"
        return error
    raise AssertionError(f"no error that mentions {mention}")


def span(text, word):
    return text.index(word), text.index(word) + len(word)


def lexicon(lang):
    dog = lang.senses("Dog", "noun")[0]
    equal((dog.key, dog.lemma, dog.pos, dog.number, dog.count), ("dog%1:05:00::", "dog", "noun", 1, 42))
    equal(lang.senses_batch([dog.key, "dog.n.01", ("blorp", "NN"), ""]), [[dog], [dog], [], []])
    equal({sense.pos for sense in lang.senses("dog")}, {"noun", "verb"})
    equal(lang.senses_batch([]), [])
    equal(lang.synonyms("automobile", "noun"), ["car", "auto", "machine", "motorcar"])
    assert "put off" in lang.vocabulary("verb")
    assert 8 in lang.senses("buy", "VBD")[0].frames
    equal(lang.style_batch(["blorp.n.01", "dog"]), [None, None])
    equal({lang.style(sense.key).dialect for sense in lang.senses("lift")}, {"", "gb"})
    assert lang.style("purchase.v.01").scales["formality"] > lang.style("buy.v.01").scales["formality"]
    refused("noun, verb, adjective, adverb", lang.senses, "dog", "nown")
    refused("the limit is 100000", lang.lemmas_batch, ["a"] * 100_001)


def overlays(lang):
    [sense] = lang.senses("bakfiets")
    equal((sense.labels, lang.concept(sense.key).gloss), (("foreign",), "a bicycle for loads"))
    equal(lang.related(sense.key, "hypernym"), ["bicycle%1:06:00::"])
    equal((lang.inflect("bakfiets", "NNS"), lang.lemmas("bakfietsen")), ("bakfietsen", ["bakfiets"]))


def ontology(lang):
    dog, unknown = lang.concept_batch(["domestic_dog.n.01", "dog%9:99:99::"])
    equal((dog.key, dog.category, dog.depth, unknown), ("dog%1:05:00::", "noun.animal", 13, None))
    equal([sense.lemma for sense in dog.senses], ["dog", "domestic dog", "Canis familiaris"])
    equal(lang.related(dog.key, "hypernym"), [link.target for link in dog.links if link.relation == "hypernym"])
    above = lang.related(dog.key, "hypernym", transitive=True)
    equal((above[0], len(above), "entity%1:03:00::" in above), ("canine%1:05:00::", 14, True))
    equal([lang.concept(key).senses[0].lemma for key in lang.related("wet.a.01", "antonym")], ["dry"])
    refused("part_meronym", lang.related, dog.key, "parent")
    refused("64 MiB", lang.concept_batch, ["city.n.01"] * 100_000)


def inflection(lang):
    equal(lang.lemmas_batch(["Geese", ("went", "verb"), "blorps"]), [["goose"], ["go"], []])
    equal(lang.lemmas("was")[0], "be")
    equal(lang.inflect_batch([("put off", "VBG"), ("saw", "VBG")]), ["putting off", "sawing"])
    equal(lang.inflect("saw", "VBG", inflected=True), "seeing")
    equal(lang.article_batch(["hour", "unit", "\udcff"]), ["an", "a", "a"])
    refused("item 1", lang.inflect_batch, [("go", "VBD"), ("go", "past")])


def realiser(lang):
    book = Noun("book", "a", [Adjective("old")], relative=Clause(Noun("they"), Verb("write", "past"), Gap()))
    phrases = [
        Clause(Noun("she"), Verb("give", perfect=True), book, [Prepositional("to", Noun("we"))]),
        Clause(Coordination(["Ann", "Zoë"]), Verb("sing", negated=True, contracted=True), question=True),
        Clause(Noun("dog", "the", plural=True), Verb("chase", "future", passive=True), Noun("he")),
    ]
    want = ["She has given an old book that they wrote to us.", "Don't Ann and Zoë sing?"]
    equal(lang.realise_batch(phrases, sentence=True), [*want, "He will be chased by the dogs."])
    equal(lang.realise(Adjective("big", "comparative", "much")), "much bigger")
    refused("present, past, future", lang.realise, Clause("it", Verb("go", "perfect")))
    deep = Noun("key")
    for _ in range(11):
        deep = Coordination([Noun("door", relative=Clause(deep, Verb("open"), Gap())), "it"])
    assert lang.realise(deep).count("door") == 11
    refused("24 deep", lang.realise, Noun("lock", owner=Noun("door", owner=deep)))
    refused("a sentence at a time", lang.realise, "long " * 4000)


def fitting(lang):
    text = "😀 Cars passed a café."
    changes = [[Edit(*span(text, "café"), "inn"), Edit(*span(text, "Cars"), "bus")], [Edit(7, 13, "overtake")]]
    for document in Document(text), lang.analyse(text):
        want = [[Edit(2, 6, "Buses"), Edit(14, 15, "an"), Edit(16, 20, "inn")], [Edit(7, 13, "overtook")]]
        equal(lang.fit_batch([(document, edits) for edits in changes]), want)
    equal(lang.fit(document, [Edit(2, 6, "traffic")], verbatim=True), [Edit(2, 6, "Traffic")])
    refused("overlaps", lang.fit, document, [Edit(2, 6, "bus"), Edit(4, 8, "van")])
    refused("no tokens", lang.fit, Document("Go", [Sentence([])], Needs.TAGS), [])
    refused("out of order", lang.fit, Document("Go", [Sentence([Token(0, 2, "Go")] * 2)], Needs.TAGS), [])


def analysis(lang):
    text = "Zoë \udcff saw the man with a telescope. Dogs bark."
    for level in Needs:
        document, empty = lang.analyse_batch([text, ""], level)
        equal((document.level, document.text, empty.sentences), (level, text, []))
        equal(len(document.sentences), 2 if level else 0)
        if level:
            equal([text[t.start : t.end] for t in document.tokens[-3:]], ["Dogs", "bark", "."])
            equal(document.tokens[-3].lemma, "dog" if level >= Needs.TAGS else "")
            equal(min(len(document.sentences[0].parses), 2), max(level - Needs.TAGS, 0))
    refused("a paragraph at a time", lang.analyse, "a " * 200_000)
    refused("4 MiB", lang.analyse_batch, ["a " * 100_000] * 30)


def ngrams(lang):
    fluent, jumbled = lang.ngram().score_batch(["It isn't raining.", ["raining", "It", ".", "n't", "is"]])
    assert fluent.perplexity < jumbled.perplexity and len(fluent.steps) == 6
    own = lang.ngram("tiny")
    score = own.score(["rain", "blorp"], end=False)
    equal((own.order, score.known, score.lengths), (2, [True, False], [2, 1]))
    assert math.isclose(score.log10, -2.25)
    for name in __file__, "notes", "unset", "":
        refused("(tiny)", lang.ngram, name)
    refused("unknown starter", lang.ngram, "starter:" + os.pardir)
    refused("tagger", lang.ngram, "starter:tagger")


def slots(lang):
    text = "😀 Children bought sweets."
    document, among = Document(text), ["purchases", "blorp"]
    slot = lang.read_slot(document, Slot(*span(text, "bought"), among=among))
    equal((slot.lemma, slot.xpos, slot.pos, slot.first, slot.stop), ("buy", "VBD", "verb", 2, 3))
    assert math.isclose(sum(slot.senses.values()), 1)
    want = [("purchase", "purchased", "purchase%2:40:00::"), ("blorp", "blorped", None)]
    equal([(option.base, option.form, option.sense) for option in slot.options], want)
    item = ChoiceItem(document, [Slot(*span(text, "Children"))])
    words = [Word("youth", 0.1, "youths"), Word("kid", 0.9, "kids", "informal")]
    equal(lang.shortlist([item], [[words]], Options(n=1)), [[[Word("kid", 0.9, "Kids", "informal")]]])
    failed = refused("no sense", lang.read_slots, [ChoiceItem(document, [Slot(0, 0, concept="x")] * 2), item])
    equal(failed.results[1][0].lemma, "child")
    refused("0 lists of words for 1 slots", lang.shortlist, [item], [])


def endless(lang):
    started = time.monotonic()
    while time.monotonic() - started < 60:
        lang.analyse_batch(["The old man saw the boat near the pier with a telescope."] * 5000, Needs.PARSE)


class Probe(Paraphraser):
    tiny = Param.model()
    unset = Param.model("")
    notes = Param.path("probe.py")

    def paraphrase(self, document, options):
        globals()[document.text](self.host.language)
        yield Candidate(document.text + " held")


if __name__ == "__main__":
    serve(Probe)
