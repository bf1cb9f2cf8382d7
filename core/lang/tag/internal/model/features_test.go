package model

import (
	"slices"
	"testing"

	"github.com/motjuste/motjuste/core/lang/text"
)

func TestTheSecondPassStartsWithTheFeaturesOfTheFirst(t *testing.T) {
	var s Sentence
	s.Reset(text.Split("Hello").Tokens(), Lexicon{}, func(string) Profile { return Profile{} })
	if first := s.First(0, nil); !slices.Equal(first, s.Second(0, nil)[:FirstFeatures]) {
		t.Errorf("the first pass has %d features", len(first))
	}
}
