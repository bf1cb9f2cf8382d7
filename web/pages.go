package web

import (
	"embed"
	"html/template"
	"io/fs"
	"net/http"

	"github.com/gin-gonic/gin"
)

//go:embed static frame.html openapi.json
var files embed.FS

// page is the frame, which static/NAME/page.js fills.
type page struct {
	Name, Path, Title, Summary string
	Menu                       []page
	Scripts                    []string // fetched together, rather than import by import
}

func menu() []page {
	return []page{
		{Name: "compare", Path: "/", Title: "Compare", Summary: "Paraphrases side by side, and why each was chosen."},
		{Name: "document", Path: "/document", Title: "Document", Summary: "Reword a whole text, one suggestion at a time."},
		{Name: "experiments", Path: "/experiments", Title: "Experiments", Summary: "Measure strategies on a data set, and see where they differ."},
		{Name: "judge", Path: "/judge", Title: "Judge", Summary: "Let people rank systems by blind pairwise votes."},
		{Name: "words", Path: "/words", Title: "Words", Summary: "Senses, hierarchies, style and nuance, and terms of your own."},
		{Name: "similarity", Path: "/similarity", Title: "Similarity", Summary: "How alike words and texts are, by any strategy or by your own documents."},
		{Name: "structure", Path: "/structure", Title: "Structure", Summary: "Parses, lattices, covers and alignments."},
		{Name: "plugins", Path: "/plugins", Title: "Plugins", Summary: "What is running, how fast, and what it says."},
	}
}

// addPages serves the pages to their owner, and to anyone the ballot and the files that it needs.
func addPages(anyone, owner gin.IRoutes) {
	frame := template.Must(template.ParseFS(files, "frame.html"))
	show := func(p page) gin.HandlerFunc {
		shared, _ := fs.Glob(files, "static/*.js")
		own, _ := fs.Glob(files, "static/"+p.Name+"/*.js")
		p.Scripts = append(shared, own...)
		return func(g *gin.Context) {
			g.Header("Content-Type", "text/html; charset=utf-8")
			_ = frame.Execute(g.Writer, p) // it fails only if the client has left
		}
	}
	for _, p := range menu() {
		p.Menu = menu()
		owner.GET(p.Path, show(p))
	}
	anyone.GET("/vote/:key", show(page{Name: "vote", Title: "Judge", Summary: "Pick the better of each pair."}))

	_ = fs.WalkDir(files, "static", func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			anyone.StaticFileFS(path, path, http.FS(files))
		}
		return nil
	})
	owner.StaticFileFS("/api/openapi.json", "openapi.json", http.FS(files))
}
