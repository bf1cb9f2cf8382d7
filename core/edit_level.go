package core

import (
	"github.com/motjuste/motjuste/core/lang/editlevel"
	"github.com/motjuste/motjuste/core/sdk"
)

// LevelledEdit is an edit that says whether it changes a word, a phrase or the structure.
type LevelledEdit = editlevel.Edit

// LevelEdits gives each of a candidate's edits its level.
func LevelEdits(source string, edits []sdk.Edit) []LevelledEdit { return editlevel.Of(source, edits) }
