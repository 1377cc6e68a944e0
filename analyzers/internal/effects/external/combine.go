package external

// Doubted returns the verdict as no more than possible.
func (v Verdict) Doubted() Verdict {
	v.Certainty, v.UnknownSQL = min(v.Certainty, Possible), false
	return v
}

// Worse returns the surer of two verdicts. Of equals it returns the first, unless the second destroys more.
func Worse(a, b Verdict) Verdict {
	if b.Certainty > a.Certainty || b.Certainty == a.Certainty && (b.NoUndo && !a.NoUndo || b.Removes && !a.Removes) {
		return b
	}
	return a
}
