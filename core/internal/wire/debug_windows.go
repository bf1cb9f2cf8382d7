package wire

import "os"

// private relies on the temporary folder, which on Windows is the user's own.
func private(os.FileInfo) bool { return true }
