package answering_test

import (
	"os"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestMain(m *testing.M) {
	motjuste.ServeIfPlugin()
	os.Exit(testenv.Run(m))
}
