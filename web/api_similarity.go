package web

import "github.com/motjuste/motjuste/core"

type neighboursBody struct {
	textBody
	core.NeighbourFilter
}

type relationBody struct {
	pairBody
	Translations core.Translations `json:"translations"`
}

type analogyBody struct {
	pairBody
	C *string `json:"c" required:"true"`
	D *string `json:"d" required:"true"`
}

type gradeBody struct {
	core.Request
	core.Class
}

type searchBody struct {
	core.Request
	core.SearchOptions
	Query      *string `json:"query" required:"true"`
	Collection string  `json:"collection"` // a stored one, in place of documents
}

func (b searchBody) open(c *call) (*core.Collection, error) {
	b.OwnModel = true // a plugin would keep each request's model for as long as the server runs
	if b.Collection != "" {
		return c.bench.OpenStoredCollection(c, b.Collection, b.SearchOptions)
	}
	return c.bench.OpenCollection(c, b.SearchOptions)
}

type matrixBody struct {
	core.Request
	Rows    []string `json:"rows"`
	Columns []string `json:"columns"`
}

type mapBody struct {
	core.Request
	Words []string `json:"words"`
}

type sortBody struct {
	core.Request
	core.SortSettings
	Words []string `json:"words"`
}

type quizBody struct {
	core.Request
	Questions []core.Question `json:"questions"`
}

type clozeBody struct {
	quizBody
	core.ClozeSettings
}

func (b *clozeBody) setDefaults() { b.ClozeSettings = core.DefaultCloze() }

type coherenceBody struct {
	textBody
	By string `json:"by"`
}

func similarityRoutes() []route {
	return []route{
		handle("POST /similarity/pair", "Score how alike two words or texts are", forPair((*core.Workbench).Compare)),
		handle("POST /similarity/neighbours", "List the nearest words", func(c *call, in neighboursBody) (core.Neighbourhood, error) {
			return only(c.bench.FilterNeighbours(c, []string{*in.Text}, timed(in.Request), in.NeighbourFilter))
		}),
		handle("POST /similarity/relation", "Say how two words are related", func(c *call, in relationBody) (core.Relations, error) {
			return only(c.bench.Relate(c, in.pair(), timed(in.Request), in.Translations))
		}),
		handle("POST /similarity/analogy", "Score whether a is to b as c is to d", func(c *call, in analogyBody) (core.AnalogyScores, error) {
			return only(c.bench.Analogies(c, []core.Analogy{{A: *in.A, B: *in.B, C: *in.C, D: *in.D}}, timed(in.Request)))
		}),
		handle("POST /similarity/grade", "Grade short answers", func(c *call, in gradeBody) (core.Grades, error) {
			return only(c.bench.Grade(c, []core.Class{in.Class}, timed(in.Request)))
		}),
		handle("POST /similarity/sense", "Find the sense of the word in square brackets", func(c *call, in textBody) (core.Meanings, error) {
			if err := core.CheckHomograph(*in.Text); err != nil {
				return core.Meanings{}, err
			}
			return forText((*core.Workbench).Sense)(c, in)
		}),
		handle("POST /similarity/search", "Search the given documents, or a stored collection", func(c *call, in searchBody) (core.Hits, error) {
			collection, err := in.open(c)
			if err != nil {
				return core.Hits{}, err
			}
			defer collection.Close()
			return only(collection.Search(c, []string{*in.Query}, timed(in.Request)))
		}),
		handle("POST /similarity/matrix", "Compare each row with each column", func(c *call, in matrixBody) (core.Matrix, error) {
			in.MaxCells = maxMatrixCells
			return c.bench.Matrix(c, in.Rows, in.Columns, timed(in.Request))
		}),
		handle("POST /similarity/map", "Place words on a plane, the more alike the nearer", func(c *call, in mapBody) (core.Maps, error) {
			return c.bench.Map(c, in.Words, timed(in.Request))
		}),
		handle("POST /similarity/sort", "Sort words into groups", func(c *call, in sortBody) (core.Sorting, error) {
			return c.bench.Sort(c, in.Words, in.SortSettings, timed(in.Request))
		}),
		handle("POST /similarity/quiz", "Sit a multiple-choice test", func(c *call, in quizBody) (core.Test, error) {
			return c.bench.Quiz(c, in.Questions, timed(in.Request))
		}),
		handle("POST /similarity/cloze", "Fill blanks from options", func(c *call, in clozeBody) (core.Test, error) {
			return c.bench.Cloze(c, in.Questions, in.ClozeSettings, timed(in.Request))
		}),
		handle("POST /similarity/coherence", "Score how each part of a text follows from the last", func(c *call, in coherenceBody) (core.Coherence, error) {
			return only(c.bench.Coherence(c, []string{*in.Text}, in.By, timed(in.Request)))
		}),
	}
}
