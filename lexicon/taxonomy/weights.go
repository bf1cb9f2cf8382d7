package taxonomy

// weights are those of a conditional logit on the development items of the basic-level task.
// A cue with no reason is too dull to give as one.
var weights = [cueCount]struct {
	as     [3]float64 // asBasic, asItself, asAbove
	reason string
}{
	cueUses:        {[3]float64{0.21, 0.66, 0.07}, "is often used"},
	cueLength:      {[3]float64{-2.14, -0.50, 0.49}, "is long"},
	cueCompound:    {[3]float64{-0.79, -0.05, -0.18}, "is a phrase"},
	cueSenses:      {[3]float64{-0.25, 1.01, 0.55}, "is a familiar word, with many senses"},
	cueLaterSense:  {[3]float64{-2.19, 0.60, -0.63}, "more often means something else"},
	cueDerivations: {[3]float64{-0.23, 0.26, 0.34}, "has words derived from it"},
	cueParts:       {[3]float64{0.01, 0.56, -0.08}, "has parts of its own"},
	cueNamesakes:   {[3]float64{4.85, 0.11, -1.15}, "ends the names of its kinds"},
	cueDefines:     {[3]float64{4.19, 0.57, -1.23}, "is used to define its kinds"},
	cueSize:        {[3]float64{-0.87, 0.31, 1.38}, "covers many concepts"},
	cueBreadth:     {[3]float64{-0.29, 0.53, -0.67}, "has many kinds"},
	cueLeaf:        {[3]float64{-0.04, -0.01, 0.00}, "has no kinds"},
	cueRivals:      {[3]float64{-1.37, 0.56, 0.70}, "is used less than its kinds together"},
	cueOutdone:     {[3]float64{0.34, 0.53, -0.04}, "is used less than one of its kinds"},
	cueTop:         {[3]float64{-3.92, -0.00, 0.01}, "is at the top of the hierarchy"},
	cueShallow:     {[3]float64{-0.04, -0.40, 0.27}, "is near the top of the hierarchy"},
	cueMass:        {[3]float64{-0.86, -0.27, 1.19}, "is a collective noun"},
	cueNamedAfter:  {[3]float64{-1.47, -0.16, 0.20}, "is named after a broader concept"},
	cueCapital:     {[3]float64{-1.13, -0.00, -0.00}, ""},
	cueLearned:     {[3]float64{-0.46, -0.30, 0.03}, "is a learned word"},
	cueOrganism:    {[3]float64{0.22, 0.09, -0.87}, ""},
	cueVerb:        {[3]float64{-0.64, -0.09, 0.23}, ""},
	cueVerbSize:    {[3]float64{0.87, 0.15, 1.02}, ""},
	cueConstant:    {[3]float64{3.54, -5.67, -3.54}, ""},
}
