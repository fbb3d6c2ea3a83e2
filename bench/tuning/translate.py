"""Translates a JSON list of English texts into German, as a JSON object from each text to its translation."""

import argparse
import json
import os
import tempfile
from pathlib import Path

import ctranslate2
from transformers import AutoTokenizer

MODEL = "google-t5/t5-small"
TASK = "translate English to German: "
LONGEST = 160
"""In tokens."""
TEXTS_A_REPORT = 4000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("english", type=Path)
    parser.add_argument("german", type=Path)
    given = parser.parse_args()
    texts: list[str] = json.loads(given.english.read_text())
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    with tempfile.TemporaryDirectory() as folder:
        ctranslate2.converters.TransformersConverter(MODEL).convert(folder, quantization="int8", force=True)
        translator = ctranslate2.Translator(folder, inter_threads=os.cpu_count() or 1, intra_threads=1)

    german: dict[str, str] = {}
    for start in range(0, len(texts), TEXTS_A_REPORT):
        some = texts[start : start + TEXTS_A_REPORT]
        sources = [tokenizer.convert_ids_to_tokens(ids) for ids in tokenizer([TASK + it for it in some]).input_ids]
        results = translator.translate_batch(sources, max_batch_size=64, beam_size=1, max_decoding_length=LONGEST)
        for text, result in zip(some, results, strict=True):
            tokens = result.hypotheses[0]
            # A text that runs to the limit is cut off, or caught in a loop.
            if len(tokens) < LONGEST:
                german[text] = tokenizer.decode(tokenizer.convert_tokens_to_ids(tokens), skip_special_tokens=True)
        print(f"Translated {start + len(some)} of {len(texts)}", flush=True)
    given.german.write_text(json.dumps(german, ensure_ascii=False))


if __name__ == "__main__":
    main()
