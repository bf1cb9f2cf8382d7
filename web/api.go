package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

const maxBodyBytes = 1 << 20

type textBody struct {
	core.Request
	Text *string `json:"text"`
}

type pairBody struct {
	core.Request
	A *string `json:"a"`
	B *string `json:"b"`
}

func addAPI(api *gin.RouterGroup, source core.Source) {
	api.GET("/plugins/status", func(c *gin.Context) { c.JSON(http.StatusOK, source.Status()) })
	api.Use(lendWorkbench(source))
	api.GET("/plugins", func(c *gin.Context) {
		var kinds []core.Kind
		for _, kind := range c.QueryArray("kind") {
			kinds = append(kinds, core.Kind(kind))
		}
		c.JSON(http.StatusOK, bench(c).Strategies(c.Request.Context(), kinds...))
	})
	api.POST("/paraphrase", forText(func(ctx context.Context, texts []string, req core.Request) ([]core.Paraphrases, error) {
		if !strings.Contains(strings.TrimSpace(texts[0]), "\n") {
			return bench(ctx).Paraphrase(ctx, texts, req)
		}
		document, err := bench(ctx).ParaphraseDocument(ctx, texts[0], req)
		return []core.Paraphrases{document}, err
	}))
	api.POST("/generate", forText(ofBench((*core.Workbench).Generate)))
	api.POST("/choose", forText(func(ctx context.Context, marked []string, req core.Request) ([]core.Choices, error) {
		if err := core.CheckSlot(marked[0], req); err != nil {
			return nil, err
		}
		return bench(ctx).Choose(ctx, marked, req)
	}))
	api.POST("/parse", forText(func(ctx context.Context, texts []string, req core.Request) ([]core.Parses, error) {
		return bench(ctx).Parse(ctx, []core.Document{{Text: texts[0]}}, req)
	}))
	api.POST("/word", forText(ofBench((*core.Workbench).Words)))
	addWordTools(api)
	addTextTools(api)
	addRelationTools(api)
	addAlign(api)
	addDiff(api)
	addAsk(api)
	addBracket(api)
	api.POST("/similarity/pair", func(c *gin.Context) {
		var body pairBody
		if decode(c, &body) && acceptText(c, "a", body.A) && acceptText(c, "b", body.B) {
			answer(c, bench(c).Compare, core.Pair{A: *body.A, B: *body.B}, body.Request)
		}
	})
}

// method is a batch method of the workbench(ctx).
type method[I, R any] = func(context.Context, []I, core.Request) ([]R, error)

func forText[R any](ask method[string, R]) gin.HandlerFunc {
	return func(c *gin.Context) {
		var body textBody
		if decode(c, &body) && acceptText(c, "text", body.Text) {
			answer(c, ask, *body.Text, body.Request)
		}
	}
}

func answer[I, R any](c *gin.Context, ask method[I, R], item I, req core.Request) {
	req.Timed = true
	answers, err := ask(c.Request.Context(), []I{item}, req)
	if _, wrong := errors.AsType[core.RequestError](err); wrong {
		fail(c, http.StatusBadRequest, err.Error())
	} else if err != nil {
		fail(c, http.StatusInternalServerError, err.Error())
	} else {
		c.JSON(http.StatusOK, answers[0])
	}
}

func decode(c *gin.Context, body any) bool {
	decoder := json.NewDecoder(http.MaxBytesReader(c.Writer, c.Request.Body, maxBodyBytes))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(body)
	if err == nil && decoder.More() {
		err = errors.New("more follows it")
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		fail(c, http.StatusRequestEntityTooLarge, fmt.Sprintf("the body is larger than the limit of %d bytes", maxBodyBytes))
	} else if err != nil {
		fail(c, http.StatusBadRequest, "the body must be one JSON object: "+err.Error())
	}
	return err == nil
}

func acceptText(c *gin.Context, field string, text *string) bool {
	if text == nil {
		fail(c, http.StatusBadRequest, fmt.Sprintf("the field %q is missing", field))
	} else if err := core.CheckSize(*text); err != nil {
		fail(c, http.StatusRequestEntityTooLarge, err.Error())
	}
	return !c.IsAborted()
}

func fail(c *gin.Context, status int, message string) {
	c.AbortWithStatusJSON(status, gin.H{"error": message})
}
