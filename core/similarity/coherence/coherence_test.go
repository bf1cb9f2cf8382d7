package coherence_test

import (
	"fmt"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/coherence"
)

func ExampleSentences() {
	fmt.Printf("%q\n", coherence.Sentences("Dr. Lee came\nlate. We ate.\n\n* * *\n\nIt rained."))
	// Output: ["Dr. Lee came late." "We ate." "It rained."]
}

func ExampleParagraphs() {
	fmt.Printf("%q\n", coherence.Paragraphs("One\r\nwrapped.\r\n \r\nTwo.\r\n"))
	fmt.Printf("%q\n", coherence.Paragraphs("One.\nTwo.\n\n"))
	// Output:
	// ["One wrapped." "Two."]
	// ["One." "Two."]
}

func ExampleSummarise() {
	fmt.Printf("%+v\n", coherence.Summarise([]sdk.PairResult{{Known: true, Score: 0.25}, {}, {Known: true, Score: 0.75}}))
	// Output: {Known:2 Mean:0.5 Deviation:0.25 Error:}
}
