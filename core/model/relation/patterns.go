package relation

// LinPatterns mark two words as incompatible. They are a model's first patterns.
var LinPatterns = [linPatterns]string{"from X to Y", "either X or Y"}

const linPatterns = 2
