"""Print the wall and CPU seconds that masked BERT-base takes to give ten words for each [slot] on standard input."""

import re
import sys
import time

import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer

NAME = "google-bert/bert-base-uncased"
BATCH = 16


def main() -> None:
    tokenizer = AutoTokenizer.from_pretrained(NAME)
    model = AutoModelForMaskedLM.from_pretrained(NAME).eval()
    # Batches of like length, and the output layer at the mask alone, show it at its fastest.
    texts = sorted((re.sub(r"\[\w+\]", tokenizer.mask_token, line) for line in sys.stdin), key=len)

    def answer(batch: list[str]) -> None:
        inputs = tokenizer(batch, padding=True, return_tensors="pt")
        with torch.inference_mode():
            hidden = model.bert(**inputs).last_hidden_state[inputs["input_ids"] == tokenizer.mask_token_id]
            tokenizer.batch_decode(model.cls(hidden).topk(10).indices)

    answer(texts[:BATCH])  # warms up
    wall, cpu = time.perf_counter(), time.process_time()
    for start in range(0, len(texts), BATCH):
        answer(texts[start : start + BATCH])
    print(time.perf_counter() - wall, time.process_time() - cpu)


if __name__ == "__main__":
    main()
