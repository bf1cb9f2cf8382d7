package web

import (
	"net/http"

	"github.com/motjuste/motjuste/core"
)

// maxPromptDocument is the most bytes of text that are reworded within a request. More makes a job.
const maxPromptDocument = 8 << 10

type documentBody struct {
	core.Request
	File core.Upload `json:"file" required:"true"`
}

// documentStarted has the saved document's id or, for a long one, the job whose result that will be.
type documentStarted struct {
	ID  int64      `json:"id,omitempty"`
	Job *jobReport `json:"job,omitempty"`
}

type documentPath struct {
	ID int64 `uri:"id" json:"-"`
}

type documentMove struct {
	ID int64 `uri:"id" json:"-"`
	core.ReviewMove
}

type documentVersions struct {
	A *string `json:"a" required:"true"`
	B *string `json:"b" required:"true"`
}

func documentRoutes() []route {
	return []route{
		handle("POST /documents", "Make suggestions for a document, and save it", startDocument).large(),
		handle("POST /documents/preview", "Make suggestions for a short document, and save nothing", func(c *call, in documentBody) (core.Review, error) {
			d, err := readDocument(in.File)
			if err != nil {
				return d, err
			}
			if len(d.Source) > maxPromptDocument {
				return d, refuse(http.StatusRequestEntityTooLarge, "the limit for a preview is %d bytes; save the document instead", maxPromptDocument)
			}
			return c.bench.Suggest(c, d, in.Request)
		}),
		handle("POST /documents/text", "Decode a document's file", func(_ *call, in core.Upload) (string, error) {
			d, err := readDocument(in)
			return d.Source, err
		}).large(),
		handle("POST /documents/diff", "Compare two versions sentence by sentence", func(c *call, in documentVersions) ([]core.Passage, error) {
			return c.bench.DiffVersions(c, *in.A, *in.B)
		}).large(),
		handle("GET /documents", "List the saved documents", func(c *call, _ nothing) ([]core.ReviewSummary, error) {
			return c.bench.Reviews(c)
		}),
		handle("GET /documents/:id", "Give a document with its suggestions and decisions", func(c *call, in documentPath) (core.Review, error) {
			return c.bench.Review(c, in.ID)
		}),
		handle("POST /documents/:id/decisions", "Accept, reject or reopen the suggestions that still stand as the caller saw them", func(c *call, in documentMove) (core.ReviewMoved, error) {
			return c.bench.Decide(c, in.ID, in.ReviewMove)
		}),
		handle("GET /documents/:id/versions", "Give a document's original and current text", func(c *call, in documentPath) (documentVersions, error) {
			d, err := c.bench.Review(c, in.ID)
			if err != nil {
				return documentVersions{}, err
			}
			current, err := d.Text()
			return documentVersions{&d.Source, &current}, err
		}),
		handle("GET /documents/:id/file", "Download a document with the accepted suggestions", func(c *call, in documentPath) (download, error) {
			d, err := c.bench.Review(c, in.ID)
			if err != nil {
				return download{}, err
			}
			content, err := d.File()
			return download{d.Name, content}, err
		}),
		handle("DELETE /documents/:id", "Delete a document", func(c *call, in documentPath) (nothing, error) {
			return nothing{}, c.bench.DeleteReview(c, in.ID)
		}),
	}
}

// readDocument holds a file to the limits on one text, with their status.
func readDocument(file core.Upload) (core.Review, error) {
	d, err := core.NewReview(file)
	if err == nil {
		err = checkText("file", &d.Source)
	}
	return d, err
}

func startDocument(c *call, in documentBody) (documentStarted, error) {
	d, err := readDocument(in.File)
	if err != nil {
		return documentStarted{}, err
	}
	save := func(c *call) (int64, error) {
		suggested, err := c.bench.Suggest(c, d, in.Request)
		if err != nil {
			return 0, err
		}
		return c.bench.SaveReview(c, suggested)
	}
	if len(d.Source) <= maxPromptDocument {
		id, err := save(c)
		return documentStarted{ID: id}, err
	}
	if _, err := c.bench.Suggest(c, core.Review{}, in.Request); err != nil { // a wrong request is refused before it becomes a job
		return documentStarted{}, err
	}
	started, err := c.start("document", d.Name, func(c *call) (any, error) { return save(c) })
	return documentStarted{Job: &started}, err
}
