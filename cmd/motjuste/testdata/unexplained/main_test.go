package main

import (
	"testing"

	"github.com/motjuste/motjuste/core/sdk/sdktest"
)

func TestPlugin(t *testing.T) { sdktest.Check(t, "paraphrase.exclaim") }
