package ensemble

// The places of the features in a row. Those up to fixedFeatures depend on the two words alone,
// and those from atFit on the context and the candidate alone, so that they serve for a gap too.
const (
	atTies    = iota // one for each tie
	atPromise = iota + int(ties) - 1
	atUnproposed
	atUnderstood
	atSenseCount
	atMarked
	atCosine
	atBeyondCrowd
	atNoVector
	atLin
	atSynonymy
	atAntonymy
	atCoHyponymy
	atUnrelated
	atFrequency
	atTargetFrequency
	atPurity
	atTagged
	atPolysemy
	atTargetPolysemy
	atUnlisted
	atHasLines
	atTargetLines
	atFormalityChange
	atFormalityGap
	atSlantGap
	atForceChange
	atAbstractnessGap
	atBasicLevel
	atPhrase
	atSameStem
	atLength
	atVerb
	atAdjective
	atAdverb
	fixedFeatures
)

const (
	atMeant    = fixedFeatures + iota // one for each of meaningTies
	atMeantAll = fixedFeatures + iota + int(meaningTies) - 1
	atLikeliestMeaning
	atMeaningShift
	atNearLikely
	atFitChange
	atTargetAttested
	atArcChange
	atTargetArc
	atMissingPair
	atHabitChange
	atTopicChange
	atClozeChange
	atRecalled // set only in training, for substitutes that people wrote from memory
	atFit
	atFormFrequency
	atAttested
	atArcs
	atWorstArc
	atSeenArcs
	atHabit
	atFrames
	atRepeated
	atTopic
	atCompany
	atFarCompany
	atCloze
	atNoCloze
	atLemmaFrequency
	features
	gapFeatures = features - atFit
)

// row is the features of a candidate in a slot.
type row [features]float32

var gapNames = [gapFeatures]string{
	"log10 gain from the n-gram model's context", "log10 frequency of the form", "neighbours that it was seen beside",
	"association with its head and dependents", "the weakest of those", "log count with them", "habit of taking such dependents",
	"verb frames", "used nearby", "likeness to the words around", "PMI with the nearest words", "PMI with the sentence's words",
	"fit to the context's vector", "too rare for that", "log count of the lemma",
}

// groups name the runs of features for explanations. Each ends where the next starts, and the last is empty.
var groups = [...]struct {
	from int
	name string
}{
	{atTies, "WordNet's links, by how common each sense is"},
	{atTies + int(closeSubstitute), "the thesaurus, by how common each sense is"},
	{atTies + int(neighbour), "being a neighbour or an antonym"},
	{atPromise, "all its links together"},
	{atUnderstood, "how usual the linked sense is for it"},
	{atCosine, "similarity to the word"},
	{atSynonymy, "its relation to the word, judged from the corpus"},
	{atFrequency, "how common and how ambiguous the words are"},
	{atFormalityChange, "its style and level of detail, beside the word's"},
	{atPhrase, "its shape and part of speech"},
	{atMeant, "links to the sense meant here"},
	{atFitChange, "n-gram fit, beside the word's"},
	{atArcChange, "collocation and complements, beside the word's"},
	{atTopicChange, "the passage, beside the word"},
	{atFit, "n-gram fit"},
	{atArcs, "association with its head and dependents"},
	{atRepeated, "association with the words around"},
	{features, ""},
}
