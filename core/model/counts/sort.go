package counts

// SortRecords sorts records of stride numbers by the first width of them, which are words that rank as in order.
// It makes one stable counting pass for each, and returns whichever of its two equal buffers holds the result.
// A bucket for every word stays in the cache, because a few words make up most of a text.
func SortRecords(records, spare []Word, stride, width int, order []Word) []Word {
	starts, sizes := makeHuge[int](len(order)), makeHuge[int](len(order))
	for at := width - 1; at < len(records); at += stride {
		sizes[records[at]] += stride
	}
	for field := width - 1; field >= 0; field-- {
		sum := 0
		for _, word := range order {
			starts[word], sum, sizes[word] = sum, sum+sizes[word], 0
		}
		scatter(spare, records, stride, field, starts, sizes)
		records, spare = spare, records
	}
	return records
}

// scatter copies each record to the bucket of one field, and sizes the buckets of the field before.
func scatter(to, records []Word, stride, field int, starts, sizes []int) {
	before := max(field-1, 0)
	for ; len(records) >= stride; records = records[stride:] {
		start := &starts[records[field]]
		place := to[*start:][:stride]
		for i, word := range records[:stride] { //nolint:staticcheck // for a few words, a call to copy costs more
			place[i] = word
		}
		*start += stride
		sizes[records[before]] += stride
	}
}
