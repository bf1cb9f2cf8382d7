package scaffold

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

const (
	module    = "github.com/motjuste/motjuste"
	sdkFolder = "motjuste-sdk" // in the plugin's folder
	pythonSDK = "plugins/python/"
)

// sdkFiles picks a language's SDK from the module's sources, and places it in sdkFolder.
func sdkFiles(sources fs.FS, language Language) (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && unwanted(entry.Name()):
			return fs.SkipDir
		case entry.IsDir(), strings.HasSuffix(name, "_test.go"):
			return nil
		}
		inSDK, isPython := strings.CutPrefix(name, pythonSDK)
		if forBoth := name == "NOTICE" || path.Dir(name) == "docs"; forBoth || isPython == (language == Python) {
			files[path.Join(sdkFolder, inSDK)], err = fs.ReadFile(sources, name)
		}
		return err
	})
	return files, err
}

// unwanted reports whether a folder serves only our own tests.
func unwanted(folder string) bool {
	return slices.Contains([]string{"testdata", "testenv", "wordnettest", "assoctest", "__pycache__"}, folder)
}
