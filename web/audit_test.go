package web_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/testenv"
)

const axeVersion = "4.14.1"

// axeScript returns axe-core, which npm installs into the tests' home on first use.
func axeScript(t *testing.T) string {
	folder := filepath.Join(os.Getenv("MOTJUSTE_HOME"), "axe-"+axeVersion)
	var script []byte
	read := func() (err error) {
		script, err = os.ReadFile(filepath.Join(folder, "node_modules", "axe-core", "axe.min.js"))
		return err
	}
	npm := testenv.Program(t, "npm")
	err := atomicfile.Ensure(t.Context(), folder, read, func() error {
		if out, err := exec.CommandContext(t.Context(), npm, "install", "--ignore-scripts", "--no-audit", "--prefix", folder, "axe-core@"+axeVersion).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return read()
	})
	if err != nil {
		t.Fatal(err)
	}
	return string(script)
}

// audit holds the page as it stands to having no script fault, no sideways scrolling and no serious finding of
// axe-core: in light, in dark and at a phone's width. It saves screenshots in MOTJUSTE_SCREENSHOTS, if that is set.
func (p page) audit(name string) {
	p.Helper()
	p.settle()
	if faults := evaluate[[]string](p, "faults"); len(faults) > 0 {
		p.Errorf("%s: %q", name, faults)
	}
	p.TB.(*testing.T).Run("audit "+name, func(t *testing.T) {
		p := page{t, p.ctx, p.server}
		if !evaluate[bool](p, `"axe" in window`) {
			evaluate[bool](p, axeScript(t)+";true")
		}
		for _, look := range []struct {
			name, scheme string
			width        int64
		}{{"phone", "light", 390}, {"dark", "dark", 1360}, {"light", "light", 1360}} {
			command(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
				{Name: "prefers-color-scheme", Value: look.scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
			}})
			p.do(chromedp.EmulateViewport(look.width, 900))
			p.screenshot(name + "-" + look.name)
			if evaluate[bool](p, "document.documentElement.scrollWidth > innerWidth") {
				t.Errorf("%s: the page scrolls sideways", look.name)
			}
			for _, finding := range evaluate[[]string](p, `axe.run({ preload: false, resultTypes: ["violations"] }).then((r) => r.violations
				.filter((v) => ["serious", "critical"].includes(v.impact)).map((v) => v.id + " at " + v.nodes[0].target + ": " + v.nodes[0].failureSummary))`) {
				t.Errorf("%s: %s", look.name, finding)
			}
		}
	})
}

func (p page) screenshot(name string) {
	folder := os.Getenv("MOTJUSTE_SCREENSHOTS")
	if folder == "" {
		return
	}
	picture, err := chromedp.Run(p.ctx, chromedp.FullScreenshot(100))
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o600)
	}
	if err != nil {
		p.Fatal(err)
	}
}
