package realize

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

func hasStem(word string, stems ...string) bool {
	for _, stem := range stems {
		if strings.HasPrefix(word, stem) {
			return true
		}
	}
	return false
}

func isVowel(c byte) bool { return strings.IndexByte("aeiou", c) >= 0 }

// wordOpensWithVowel judges a lower-case word of two letters or more that is read as a word.
func wordOpensWithVowel(word string) bool {
	switch word[0] {
	case 'a', 'i':
		return true
	case 'e':
		return !hasStem(word, "eu", "ew") || hasStem(word, "euler")
	case 'o':
		return !text.Among(" one ones once oneness oneself onetime ", word) && !hasStem(word, "oui", "oua")
	case 'u':
		return !opensWithYou(word)
	case 'h':
		return hasStem(word, "heir", "honest", "honor", "honour", "hour", "hommage") && !hasStem(word, "houri") ||
			text.Among(" herb herbs herbal hors ", word)
	case 'x':
		return !isVowel(word[1]) && word[1] != 'y' && word[1] != 'h' // "Xmas", but "xenon"
	case 'y':
		return !isVowel(word[1]) // "yttrium"
	}
	return false
}

// opensWithYou reports whether a word's first "u" is long, as it is before one
// consonant and a vowel, unless it belongs to the prefix "un" or "up".
func opensWithYou(word string) bool {
	switch {
	case hasStem(word, "uni"):
		return !hasStem(word, "unid", "unign", "unill", "unim", "unin", "unir", "uniss", "unitem") ||
			hasStem(word, "unidim", "unidir", "unimod", "unimol", "uninuc")
	case hasStem(word, "un"):
		return hasStem(word, "unanim", "unary", "unesco") && !hasStem(word, "unanimat")
	case hasStem(word, "ukr", "ugri"):
		return true
	case hasStem(word, "up", "uh", "uber", "udon", "ulu", "umami", "uzi"):
		return false
	}
	return len(word) > 2 && !isVowel(word[1]) && (isVowel(word[2]) || word[2] == 'y')
}

// Abbreviations that are read against what their shape suggests.
const (
	readAsWords = " mr mrs ms mc st sr sgt lt ft mt fr hm hmm mm sh shh scsi " +
		"fat hud lan mac mad man mob mod new nic nit raw ram red rem rib rom sad sam sim sin " +
		"fan far fax few fit fix fun hat hit hot law lie lot low map net sex sub sum one "
	readAsLetters = " ucla usaf usda unhcr usps usmc ussr ucsd uefi uuid naia "
)

// isSpelledOut reports whether a word is an abbreviation read letter by letter:
// three capitals or fewer, or a short word that English cannot pronounce.
func isSpelledOut(word, lower string) bool {
	capitals := isCapital(word[len(word)-1])
	if !capitals && (len(word) > 4 || isPronounceable(lower)) {
		return false
	}
	if text.Among(readAsWords, lower) && word != "MS" {
		return false
	}
	return len(word) <= 3 || text.Among(readAsLetters, lower) || !isPronounceable(lower)
}

// The runs of two consonants or more that may open a word, and the pairs that may close one.
const (
	onsets = " bl br ch chr cl cr dr dw fj fl fr gh gl gn gr kn mn ph phr pl pn pr ps rh sc sch schl schm schn " +
		"schw scl scr sh shl shm shr sk sl sm sn sp sph spl spr sq sr st str sv sw th thr thw tr tw wh wr "
	codas = " bb ch ck ct dd ff ft gg gh gn hl hm hn hr ht kh lb ld lf lk ll lm ln lp lt lx mb mm mn mp nc nd ng nk nn " +
		"nt nx nz ph pp pt rb rc rd rf rg rk rl rm rn rp rr rt rx sc sh sk sm sp st th tt tz wd wk wl wn wt xt zz "
)

// isPronounceable reports whether a lower-case word opens and closes as English words do.
func isPronounceable(word string) bool {
	first, last := strings.IndexAny(word, "aeiouy"), strings.LastIndexAny(word, "aeiouy")
	if first < 0 || first > 1 && !text.Among(onsets, word[:first]) {
		return false
	}
	coda := strings.TrimSuffix(word[last+1:], "s")
	return len(coda) < 2 || text.Among(codas, coda[len(coda)-2:])
}
