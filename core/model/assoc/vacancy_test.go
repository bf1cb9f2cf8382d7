package assoc_test

import (
	"testing"

	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestAVacancyGivesTheCountsOfEitherSide(t *testing.T) {
	path, err := starter.Path(t.Context(), testenv.Cache(t), "assoc", nil)
	if err != nil {
		t.Fatal(err)
	}
	m, err := assoc.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()
	for _, c := range [][3]string{{"obj", "drink", "tea"}, {"obj", "tea", "drink"}, {"amod", "rain", "heavy"}, {"no such", "drink", "tea"}} {
		relation, head, dependent := c[0], c[1], c[2]
		x, _ := m.Find(head)
		y, _ := m.Find(dependent)
		noHead, noDependent := m.Vacancy(relation, dependent, true), m.Vacancy(relation, head, false)
		heads, forward := noHead.Try(x)
		dependents, backward := noDependent.Try(y)
		count, asHead, asDependent := m.Count(relation, head, dependent), m.HeadCount(relation, head), m.DependentCount(relation, dependent)
		got, want := [...]int{forward, backward, heads, noDependent.Partner, dependents, noHead.Partner}, [...]int{count, count, asHead, asHead, asDependent, asDependent}
		if got != want {
			t.Errorf("%v: got %v, want %v", c, got, want)
		}
	}
}
