package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestDocumentPage(t *testing.T) {
	p := browse(t, "/document")
	p.expect(".suggestion mark", "purchased")
	p.expect(".saved", "None yet")
	p.strike("ar")
	p.expect(".count", "1 accepted · 1 rejected")
	p.expect(".saved a[aria-current=true]", "Example.md")
	p.audit("document")

	const source = "\ufeff# <img src=x>\r\n\r\nShe bought it. He bought a car.\r\n\r\nThey bought a house.\r\n"
	path := filepath.Join(t.TempDir(), "=1+1.md")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	p.do(chromedp.SetUploadFiles("input[name=file]", []string{path}), chromedp.SetValue("select[name=with]", "lexical"))
	p.press("Suggest")
	p.expect(".reading .heading", "<img src=x>")
	p.until(`document.activeElement.matches(".suggestion") && location.search === "?id=2"`)
	p.strike("aau")
	p.expect(".decide h2", "2 of 3")
	p.expect(".saved li:first-child", "2 left")

	// Another tab rejects the last suggestion, which this one does not know.
	call(t, p.server, "/api/documents/2/decisions", `{"suggestions": [2], "from": "pending", "to": "rejected"}`, nil)
	p.press("Accept the rest")
	p.expect(".count", "None left · 2 accepted · 1 rejected")
	p.press("Undo")
	p.expect(".saved li:first-child", "1 left")
	p.open("/document?id=2")
	p.expect(".count", "1 left · 1 accepted · 1 rejected")

	got := p.download("Download")
	if want := strings.Replace(source, "bought", "purchased", 1); got != want {
		t.Errorf("downloaded %q, want %q", got, want)
	}

	p.press("Compare with the original")
	p.expect("#panel-versions h2", "No change of meaning")
	p.expect(".passage mark", "purchased")
	p.press("Review suggestions")
	p.press("Delete =1+1.md")
	p.confirm()
	p.expect(".review h2", "not saved")
	p.open("/document?id=2")
	p.expect(".error", "deleted")

	p.open("/document?tab=versions")
	p.expect("#panel-versions h2", "3 changes alter the meaning")
	p.expect("[data-verdict=altered]", "21")
	p.expect("[data-verdict=reworded]", "passive")
	p.audit("document-versions")
}

func TestALongDocumentIsAJob(t *testing.T) {
	p := browse(t, "/document")
	p.expect(".suggestion mark", "purchased")
	p.set("textarea", strings.Repeat("She bought it.\n\n", 600))
	p.do(chromedp.SetValue("select[name=with]", "lexical"))
	p.press("Suggest")
	p.expect(".count", "600 left")
	p.strike("ka")
	p.expect(".count", "599 left")
	if _, jobs := call(t, p.server, "/api/jobs", "", nil); !strings.Contains(jobs, `"done":600,"total":600`) {
		t.Errorf("no progress was reported: %s", jobs)
	}
}
