package ngram

import "math"

// blockSize is how many words Score looks up together.
const blockSize = 64

// Result is the score of a sentence. Compare sentences of unlike length by
// Perplexity: the total falls with every token.
type Result struct {
	LogProb    float64 `json:"log_prob"`   // total over the tokens and the end marker
	LogBase    int     `json:"log_base"`   // always 10
	Tokens     int     `json:"tokens"`     // without the markers
	Unknown    int     `json:"unknown"`    // tokens outside the vocabulary
	Perplexity float64 `json:"perplexity"` // 10^(-LogProb/(Tokens+1)); lower is more fluent
}

// Score scores tokens as one whole sentence, between the two markers. The total
// is that of stepping with Next, which takes longer.
func (m *Model) Score(tokens []string) Result {
	result := Result{LogBase: 10, Tokens: len(tokens)}
	var block [blockSize]Word
	words, state := block[:0], m.BeginState().nodes()
	for _, token := range tokens {
		w := m.Word(token)
		if w == Unknown {
			result.Unknown++
		}
		if words = append(words, w); len(words) == blockSize {
			result.LogProb += m.scoreBlock(&state, words)
			words = block[:0]
		}
	}
	result.LogProb += m.scoreBlock(&state, append(words, End))
	result.LogProb += float64(result.Unknown) * float64(m.unknownShare)
	// JSON has no infinity.
	result.Perplexity = min(math.Pow(10, -result.LogProb/float64(len(tokens)+1)), math.MaxFloat64)
	return result
}

// scoreBlock totals the log probabilities of words and advances state. It goes
// level by level, not word by word: the searches of one level do not depend on
// each other, so they wait for memory together.
func (m *Model) scoreBlock(state *nodes, words []Word) float64 {
	if m.levels == nil {
		return m.hashedBlock(state, words)
	}
	var (
		log10 [blockSize]float32
		nodes [blockSize + 1]uint32 // as in State: nodes[i] is the history of words[i] in this level
		spans [blockSize]span
	)
	for i, w := range words {
		log10[i], nodes[i+1] = m.levels[0].Log10[w], uint32(w)+1
	}
	for k := range len(m.levels) - 1 {
		level, longer := &m.levels[k], &m.levels[k+1]
		nodes[0], state[k] = state[k], nodes[len(words)]
		for i, w := range words {
			spans[i] = span{}
			if nodes[i] != 0 {
				spans[i] = level.candidates(nodes[i]-1, w)
				log10[i] += level.Backoff[nodes[i]-1]
			}
		}
		longer.searchAll(spans[:len(words)], words)
		for i, w := range words {
			nodes[i+1] = 0
			if s := spans[i]; s.size > 0 && longer.Words[s.start] == w {
				nodes[i+1] = s.start + 1
			}
		}
		for i, node := range nodes[1 : len(words)+1] {
			if node != 0 && longer.Log10[node-1] != unlisted {
				log10[i] = longer.Log10[node-1]
			}
		}
	}
	return sum(log10[:len(words)])
}

func sum(values []float32) (total float64) {
	for _, value := range values {
		total += float64(value)
	}
	return total
}
