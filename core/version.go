package core

// Version is the release of motjuste. Every run records it.
const Version = "0.1.0"
