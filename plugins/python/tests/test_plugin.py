"""What the base classes do for an author."""

import motjuste as mj
import pytest
from motjuste import _replies, _requests
from motjuste._batch import METHODS, Batch
from motjuste._call import Call, Cancelled
from motjuste._description import describe
from motjuste._wire import strategy_pb2 as pb


def answer(plugin, method, request, call=None):
    batch = Batch(METHODS[method], request, call or Call())
    batch.run(plugin)
    return batch.reply()


def compare(plugin, *words, call=None):
    reply = answer(plugin, "Compare", _requests.encode_pairs([(word, "1 0") for word in words]), call)
    return [reply.errors.get(i, score) for i, score in enumerate(_replies.decode_similarities(reply))]


def rank(weights):
    class Ranker(mj.ParseRanker):
        def rank(self, sentence, options):
            return weights

    return answer(Ranker(), "RankParses", _requests.encode_parse_items([mj.Sentence([])]))


class Numbers(mj.Comparer):
    """Reads a text as a vector.

    More detail.
    """

    scale = mj.Param(2.0, range=(1, 3))
    label = mj.Param(str)
    rounds = mj.Param(1, training=True)

    def embed_batch(self, texts, options):
        return [[self.scale * float(word) for word in text.split()] for text in texts]


def test_vectors_give_the_cosine_and_a_bad_item_fails_alone():
    scores = compare(Numbers(), "3 4", "x", "0 0", "", "1 2 3", "-5 0")
    assert scores[0] == pytest.approx(0.6) and scores[2:4] == [None, None] and scores[5] == -1
    assert b"ValueError: could not convert" in scores[1] and b"3 dimensions" in scores[4]


def test_either_form_answers_for_the_other():
    class One(mj.Chooser):
        def choose(self, document, slot, options):
            return [mj.Word(document.text[slot.start : slot.end], 1)]

    item = mj.ChoiceItem(mj.Document("ab"), [mj.Slot(1, 2)])
    assert One().choose_batch([item], mj.Options()) == [[[mj.Word("b", 1)]]]
    assert Numbers(scale=3.0).embed("1 2", mj.Options()) == [3, 6]


def test_the_latest_override_wins():
    class Many(mj.Comparer):
        def compare_batch(self, pairs, options):
            return [1.0] * len(pairs)

    class Doubled(Many):
        def compare(self, a, b, options):
            return 2 * super().compare(a, b, options)

    assert compare(Doubled(), "a") == [2]


def test_wrong_answers_are_named():
    class Short(mj.Comparer):
        def compare_batch(self, pairs, options):
            return [a if a == "word" else 1 for a, _ in pairs if a]

    good, short, word = compare(Short(), "a", "", "word")
    assert good == 1 and b"0 results for 1 items" in short and b"compare gave 'word'" in word


def test_answers_are_sorted_and_cut():
    class Rising(mj.Paraphraser):
        def paraphrase(self, document, options):
            return (mj.Candidate(str(i), i) for i in range(4)) if document.text else ["bare"]

    documents = [mj.Document("a"), mj.Document("")]
    request = pb.ParaphraseRequest(documents=_requests.encode_documents(documents), options=pb.Options(n=2))
    reply = answer(Rising(), "Paraphrase", request)
    assert [candidate.text for candidate in _replies.decode_candidates(documents, reply)[0]] == ["3", "2"]
    assert b"must be a Candidate" in reply.errors[1]


def test_weights_become_probabilities():
    assert rank([1, 3]).probabilities == [0.25, 0.75]
    assert rank([0, 0]).probability_counts == rank(None).probability_counts == [0]
    assert b"math.exp" in rank([-1.0, -2.0]).errors[0]


def test_a_cancelled_batch_form_stops_at_its_next_item():
    call, begun = Call(), []

    class Lazy(mj.Comparer):
        def compare_batch(self, pairs, options):
            for a, _ in pairs:
                begun.append(a)
                call.end()
                yield 1

    with pytest.raises(Cancelled):
        compare(Lazy(), "a", "b", call=call)
    assert begun == ["a"]


def test_description():
    described = describe(Numbers)
    assert (described.name, described.summary) == ("numbers", "Reads a text as a vector.")
    assert described.embeds and not described.trains
    assert list(described.params) == [
        pb.Param(name="scale", type="float", default=pb.Value(number=2), range=pb.Range(min=1, max=3)),
        pb.Param(name="label", type="string"),
    ]
    assert [param.name for param in described.train_params] == ["rounds"]


def test_mistakes_in_a_class_are_named():
    with pytest.raises(TypeError, match="must define rank or rank_batch"):
        describe(type("Idle", (mj.ParseRanker,), {}))
    with pytest.raises(TypeError, match="rename its parameter host"):
        describe(type("Clash", (Numbers,), {"host": mj.Param("")}))
    with pytest.raises(TypeError, match="the class itself"):
        describe(Numbers())
    with pytest.raises(TypeError, match="no parameter scail"):
        Numbers(scail=1)
    with pytest.raises(mj.HostError, match="not started by a host"):
        Numbers().host.comparer().compare("a", "b")


def test_a_score_with_no_explanation_explains_itself_when_asked():
    request = _requests.encode_pairs([("1 0", "1 0"), ("", "")])
    assert not answer(Numbers(), "Compare", request).scores.explanations
    request.options.explain = True
    assert dict(answer(Numbers(), "Compare", request).scores.explanations) == {
        0: pb.Explanation(feature=b"score", value=1)
    }
