package host

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/internal/procgroup"
	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/internal/pack"
)

// command returns what to run for the plugin, with the environment that it may see.
func (p *plugin) command() (*exec.Cmd, error) {
	if os.Getenv(wire.CookieEnv) != "" {
		return nil, errors.New("a process that was started as a plugin cannot start others; call ServeIfPlugin first in main or TestMain")
	}
	var cmd *exec.Cmd
	if p.builtin != nil {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		cmd = exec.Command(self, builtinFlag+p.name())
	} else {
		cmd = exec.Command(p.conf.Command[0], p.conf.Command[1:]...)
		cmd.Dir = p.conf.Dir
		if err := p.checkFiles(cmd); err != nil {
			return nil, p.conf.Origin.Errorf("%w", err)
		}
		procgroup.AdoptOrphans()
	}
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return !harmless(name) && !slices.ContainsFunc(p.conf.Env, func(allowed string) bool { return envName(allowed) == envName(name) })
	})
	return cmd, nil
}

// envName is a variable's name as the system compares it.
func envName(name string) string {
	if runtime.GOOS == "windows" {
		return strings.ToUpper(name)
	}
	return name
}

// harmless reports whether every plugin may see an environment variable.
func harmless(name string) bool {
	switch envName(name) {
	case "PATH", "HOME", "TMPDIR", "TZ", "LANG", "LANGUAGE", "SSL_CERT_FILE", "SSL_CERT_DIR",
		"GOMAXPROCS", "GOCOVERDIR", "GORACE":
		return true
	case "SYSTEMROOT", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "TMP":
		return runtime.GOOS == "windows"
	}
	return strings.HasPrefix(name, "LC_")
}

// checkFiles finds the program, and holds the pin against it and the files among
// its arguments: for a script, the program is only the interpreter.
func (p *plugin) checkFiles(cmd *exec.Cmd) error {
	program, err := exec.LookPath(cmd.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot run %s, which does not exist; build or install the plugin first, or correct its command", cmd.Args[0])
	}
	if err != nil {
		return fmt.Errorf("cannot run %s: %w; build or install the plugin first, and give a program on PATH, or a path such as \"./plugin\"", cmd.Args[0], errors.Unwrap(err))
	}
	if p.conf.SHA256 == "" {
		return nil
	}
	var found []string
	for _, arg := range append([]string{program}, cmd.Args[1:]...) {
		path := p.conf.Origin.Path(arg)
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		file, err := pack.Sources(path)
		if err != nil || file[0].SHA256 == p.conf.SHA256 {
			return err
		}
		found = append(found, path+" has "+file[0].SHA256)
	}
	return fmt.Errorf("not started, because no file of its command has the pinned sha256 %s (%s); if you trust the change, update the pin",
		p.conf.SHA256, strings.Join(found, ", "))
}
