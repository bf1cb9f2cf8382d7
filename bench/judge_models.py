"""The judge's two neural models, and the neural peer."""

import math
import time
from collections.abc import Iterator
from typing import Any

import torch
import transformers

BATCH = 16
ENTAILMENT_MODEL = "facebook/bart-large-mnli"
FLUENCY_MODEL = "openai-community/gpt2"
PEER_MODEL = "google/flan-t5-base"
PROMPT = "Paraphrase this sentence, keeping its meaning but using different words.\n\nSentence: {}\n\nParaphrase:"


def load(kind: Any, name: str, dtype: Any) -> tuple[Any, Any]:
    torch.set_grad_enabled(False)
    transformers.logging.disable_progress_bar()
    return transformers.AutoTokenizer.from_pretrained(name), kind.from_pretrained(name, dtype=dtype).eval()


def batches(texts: list[str]) -> Iterator[list[str]]:
    """Group texts of like length, so that little is padding."""
    ordered = sorted(texts, key=len)
    for start in range(0, len(ordered), BATCH):
        yield ordered[start : start + BATCH]


def entailments(pairs: list[str]) -> Iterator[tuple[str, str]]:
    """Yield the likeliest label of each premise and hypothesis, which a line break separates."""
    tokenizer, model = load(transformers.AutoModelForSequenceClassification, ENTAILMENT_MODEL, torch.bfloat16)
    for batch in batches(pairs):
        premises, hypotheses = zip(*(pair.split("\n") for pair in batch), strict=True)
        inputs = tokenizer(list(premises), list(hypotheses), padding=True, return_tensors="pt")
        labels = model(**inputs, use_cache=False).logits.argmax(-1).tolist()
        yield from zip(batch, (model.config.id2label[label] for label in labels), strict=True)


def perplexities(texts: list[str]) -> Iterator[tuple[str, float]]:
    """Yield the perplexity per token of each text, as the start of a document."""
    # GPT-2's logits are too large for bfloat16 to tell them apart.
    tokenizer, model = load(transformers.AutoModelForCausalLM, FLUENCY_MODEL, torch.float32)
    tokenizer.pad_token = tokenizer.eos_token
    for batch in batches(texts):
        inputs = tokenizer([tokenizer.bos_token + text for text in batch], padding=True, return_tensors="pt")
        logits = model(**inputs, use_cache=False).logits
        for text, row, ids, mask in zip(batch, logits, inputs.input_ids, inputs.attention_mask, strict=True):
            length = int(mask.sum())
            yield text, math.exp(float(torch.nn.functional.cross_entropy(row[: length - 1], ids[1:length])))


def flan_t5(sentences: list[str], candidates: int) -> tuple[list[list[str]], float, float]:
    """Return each sentence's best beams, and the wall and CPU seconds that they took after loading."""
    tokenizer, model = load(transformers.AutoModelForSeq2SeqLM, PEER_MODEL, torch.bfloat16)
    beams: dict[str, list[str]] = {}
    wall, cpu = time.perf_counter(), time.process_time()
    for batch in batches(sentences):
        inputs = tokenizer([PROMPT.format(sentence) for sentence in batch], padding=True, return_tensors="pt")
        room = inputs.input_ids.shape[1]  # the sentence's length and the prompt's
        ids = model.generate(**inputs, num_beams=candidates, num_return_sequences=candidates, max_new_tokens=room)
        texts = tokenizer.batch_decode(ids, skip_special_tokens=True)
        beams |= {sentence: texts[i * candidates : (i + 1) * candidates] for i, sentence in enumerate(batch)}
    return [beams[sentence] for sentence in sentences], time.perf_counter() - wall, time.process_time() - cpu
