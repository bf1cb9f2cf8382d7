"""Index JSON Lines documents with scikit-learn, answer a query, and print the processor seconds taken once loaded.

Arguments: tfidf or lsa, the documents, the query. It does not stem, which is the easier job.
"""

import json
import math
import sys
import time
from pathlib import Path

import numpy as np
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize


def main() -> None:
    method, documents, query = sys.argv[1:]
    texts = [json.loads(line)["text"] for line in Path(documents).read_text(encoding="utf-8").splitlines()]
    start = time.process_time()
    words = TfidfVectorizer(sublinear_tf=True, dtype=np.float32, min_df=2 if method == "lsa" else 1)
    matrix, asked = words.fit_transform(texts), words.transform([query]).toarray()
    if method == "lsa":
        space = TruncatedSVD(min(300, int(3 * math.sqrt(len(texts)))), random_state=0)
        matrix, asked = normalize(space.fit_transform(matrix)), space.transform(asked)
    np.argsort(-(matrix @ asked[0]))
    print(time.process_time() - start)


if __name__ == "__main__":
    main()
