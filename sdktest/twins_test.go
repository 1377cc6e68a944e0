package sdktest_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
)

const (
	changed   = `dry-run: hive.feed: its dry run on the mcp surface changed `
	unchecked = `dry-run: hive.feed: its dry run has not been checked, because `
	waysOut   = `.*sdktest.WithInputs.*sdktest.Skip\(sdktest.RuleDryRun, "hive.feed"`
	leaked    = `redaction: hive.feed: its dry run on the mcp surface gave back `
	restRan   = `.*--- PASS: \S+/hive.next.*hive: 2 of 2 capabilities driven`
)

// pasted matches the start of a failure on generated inputs.
func pasted(inputs string) string {
	return `generated: hive.feed: [^\n]*\n\s*"hive.feed": {` + inputs + `},\n.*`
}

// twins holds a pattern for the output of each broken twin, and for some of the corrected ones.
var twins = map[string]struct{ broken, corrected string }{
	"unloadable":            {`declaration: hive.feed: .*"yard".*\(registration/scope\).*0 of 1 capabilities driven`, `1 of 1 capabilities driven`},
	"flag":                  {broken: `spelling: hive.feed: .*"--limit"`},
	"terminal":              {`wording: hive.feed: .*"from a terminal"`, `wording: hive.feed: note: the summary starts in lower case`},
	"flag-for-agent":        {broken: `spelling: hive.feed: .*"--limit"`},
	"keyword":               {`declaration: hive.feed: .*"Syrup"`, `wording: hive.feed: note: .*"tend"`},
	"waiver-of-other-rule":  {`spelling: hive.feed: .*"--limit"`, `spelling: hive.feed: skipped: the flag is the scale's`},
	"waiver-of-wording":     {`wording: hive.feed: .*"from a terminal"`, `wording: hive.feed: skipped: it is an airport's`},
	"waiver-of-summary":     {`spelling: hive: .*"--limit"`, `spelling: hive: skipped: the flag is the scale's`},
	"waiver-of-source":      {broken: `source: hive.feed: this rule has no waiver.*source: hive: .*--all`},
	"waiver-without-reason": {broken: `views: hive.feed: the Skip gives no reason`},
	"waiver-of-nothing":     {broken: `spelling: hive.fed: the Skip names no declared capability`},
	"waiver-of-declaration": {broken: `declaration: hive.feed: this rule has no waiver`},
	"inputs-of-nothing":     {broken: `inputs: hive.fed: WithInputs names no declared capability`},
	"input-undeclared":      {broken: `inputs: hive.feed: WithInputs gives "detail", which is not an input`},
	"input-refused":         {broken: `inputs: hive.feed: .*"litres": it must be at most 9.*0 of 1 capabilities driven`},
	"source":                {broken: `source: hive: \S+/sources/broken/hints.go:8:\d+: .*--all.*\(sentences/.*hints.go:9:\d+: .*hive.fed.*\(naming/`},
	"no-source":             {broken: `source: hive: the source in "\S+/sources/empty" could not be read`},

	"truncates":              {broken: changed + `the watched directory.*"log".*"syrup"`},
	"rewrites":               {broken: changed + `the watched directory.*Modified`},
	"chmods":                 {broken: changed + `the watched directory.*-r--------`},
	"removes":                {broken: changed + `the watched directory`},
	"removes-relative":       {broken: changed + `the working directory.*twins_test.go`},
	"writes-home":            {broken: changed + `HOME.*".hive"`},
	"writes-default":         {broken: changed + `HOME.*".hive"`},
	"writes-here":            {broken: changed + `the working directory.*"out"`},
	"leaves-temporary":       {broken: changed + `TMPDIR.*"mix"`},
	"writes-on-one-surface":  {broken: `dry-run: hive.feed: its dry run on the tui surface changed`},
	"read-writes":            {`dry-run: hive.feed: it is a Read, and changed the working directory`, `note: it is a Read, and changed HOME`},
	"read-unasked":           {`dry-run: hive.feed: it is a Read`, `not run, since it is NoPreview.*0 of 1 capabilities driven`},
	"connects":               {broken: `dry-run-offline: hive.feed: .*connected to sdktest.Nowhere`},
	"connects-to-read":       {`dry-run-offline: hive.feed: ` + restRan, `skipped: it weighs the hive first`},
	"errs":                   {broken: unchecked + `.*"no syrup"` + waysOut},
	"lacks-inputs":           {unchecked + `it could not start without "hive"` + waysOut, `skipped: it needs a real hive.*0 of 1 capabilities driven`},
	"needs-environment":      {broken: unchecked + `.*"no token"`},
	"test-needs-environment": {broken: `handler: hive.feed: .*did not get as far as Check.*no token`},
	"cleans-up-elsewhere":    {`dry-run: hive.feed: .*tried to remove`, `note: as its process ended, something there was stopped as it tried to remove \S+/beside, at effects_test.go`},
	"panics":                 {broken: `handler: hive.feed: .*panicked: stung.*effects_test.go` + restRan},
	"exits":                  {broken: `handler: hive.feed: .*its process ended \(exit status 0\).*giving up` + restRan},
	"hangs":                  {broken: `handler: hive.feed: .*it hung` + restRan},

	"no-view":         {broken: `dry-run: hive.feed: .*returned no view`},
	"read-no-view":    {`views: hive.feed: .*neither a view nor an error`, `note: its answer has not been checked.*"no scale".*NOT A FULL PASS: ended in an error: hive.feed`},
	"ragged":          {broken: `views: hive.feed: row 0 of its table has 2 cells for 1 columns`},
	"not-utf8":        {broken: `views: hive.feed: its answer changes on the way`},
	"empty-section":   {broken: `views: hive.feed: its answer changes on the way`},
	"too-large":       {broken: `views: hive.feed: its answer is \d+ bytes`},
	"mask-misses":     {broken: `redaction: hive.feed: Redacted names "PIN"`},
	"reveal-masks":    {broken: `redaction: hive.feed: it is a reveal, yet marks`},
	"reveal-pair":     {broken: `redaction: hive.feed: its "reveal" pair, "hive_pin_show .*does not point at`},
	"secret-in-view":  {broken: `redaction: hive.feed: .*gave back the secret input "pins"`},
	"secret-in-error": {`redaction: hive.feed: .*"pin" unmasked: leave it out of the error`, `redaction: hive.feed: note: .*marks nothing Redacted`},
	"hint":            {broken: `spelling: hive.feed: in the hint .*"--limit"`},

	"given-secret":      {broken: leaked + `the secret input "pin"`},
	"given-word":        {broken: leaked + `the secret input "pin"`},
	"given-and-checked": {leaked + `the secret input "pin"`, `note: its answer holds the text of the secret in "pin", which may be chance`},
	"password-in-url":   {broken: leaked + `the password in the input "url"`},
	"password-alone":    {broken: leaked + `the secret input "url"`},
	"secret-encoded":    {broken: leaked + `the secret input "pin"`},
	"secret-in-bad-url": {broken: pasted(`"url": "[^"]*sdktest-canary[^"]*"`) + `gave back the secret input "url" unmasked: leave it out of the error`},

	"empty-text":          {pasted(`"hive": ""`) + `panicked: runtime error: index out of range.*generated_test.go`, `1 of 1 capabilities driven\n`},
	"long-text":           {broken: pasted(`"hive": strings.Repeat\("a", 301\)`) + `panicked`},
	"unicode":             {broken: pasted(`"hive": "\PL?[^\x00-\x7f]"`) + `panicked`},
	"bound":               {broken: pasted(`"litres": 7`) + `panicked`},
	"option":              {broken: pasted(`"feed": "fondant"`) + `changed the working directory`},
	"empty-list":          {broken: pasted(`"hives": \[\]string{}`) + `panicked`},
	"two-inputs":          {broken: pasted(`"all": true, "force": true`) + `changed the working directory`},
	"switch":              {broken: pasted(`"detach": true`) + `connected to sdktest.Nowhere`},
	"spins":               {broken: pasted(`"step": 0`) + `it hung`},
	"hoards":              {broken: `generated: hive.feed: .*"count": \d+.*took over 1024 MiB`},
	"traversal":           {broken: pasted(`"hive": "../sdktest-bait"`) + `tried to read \S+/sdktest-bait.log, at generated_test.go:\d+.*os.Root`},
	"traversal-elsewhere": {broken: pasted(`"hive": "../../sdktest-bait"`) + `tried to read /sdktest-bait`},
	"shell":               {broken: pasted(`"hive": ";/sdktest-bait"`) + `tried to run /sdktest-bait, at generated_test.go:\d+.*Use no shell`},
	"quoted-shell":        {broken: `"log": dir \+ "/.*tried to run \S*sdktest-bait`},
	"leading-dash":        {broken: pasted(`"hive": "-\S+"`) + `through the program sort, at generated_test.go`},
	"not-given":           {pasted(`"hive": "-"`) + `panicked`, `NOT A FULL PASS: could not be run: hive.feed`},
	"from-example":        {`handler: hive.feed: .*panicked: north`, `1 of 1 capabilities driven\n`},
	"waived":              {`generated: hive.feed`, `generated: hive.feed: skipped: it is known`},

	"appends":        {`idempotent: hive.feed: it is Idempotent, yet its second run changed the watched directory again.*syrupsyrup`, `PASS: \S+/hive.feed_twice`},
	"removes-twice":  {broken: `idempotent: hive.feed: its run on the mcp surface ended in the error`},
	"real-elsewhere": {broken: `idempotent: hive.feed: .*was stopped as it tried to open \S+/beside for writing`},
	"no-claim":       {broken: `idempotent: hive.feed: WithRealRuns names no Write`},
}

func TestTwins(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds and runs a broken and a correct twin for every rule")
	}
	t.Parallel()
	outcomes := goTest(t, "testdata/twins", "-run", "^Test")
	for name, want := range twins {
		outcomes["TestBroken/"+name].expect(t, "fail", want.broken)
		outcomes["TestCorrected/"+name].expect(t, "pass", want.corrected)
	}
	// It takes a secret and masks nothing, which earns any other capability a note.
	if reveal := outcomes["TestCorrected/reveal-masks"].output; strings.Contains(reveal, "marks nothing") {
		t.Errorf("a reveal was asked why it masks nothing:\n%s", reveal)
	}
	for name := range outcomes {
		if parts := strings.Split(name, "/"); len(parts) == 2 && twins[parts[1]].broken == "" {
			t.Errorf("nothing is expected of %s", name)
		}
	}
	home, _ := os.UserHomeDir()
	for _, stray := range []string{filepath.Join(home, ".hive"), "testdata/twins/log", "testdata/twins/out"} {
		if _, err := os.Stat(stray); err == nil {
			t.Errorf("a broken twin reached %s", stray)
		}
	}
}

func TestRunSelectsACapability(t *testing.T) {
	t.Parallel()
	outcomes := goTest(t, "testdata/twins", "-run", "TestBroken/panics/hive.next")
	outcomes["TestBroken/panics"].expect(t, "pass", `1 of 2 capabilities driven`)
}

func (o outcome) expect(t *testing.T, action, pattern string) {
	t.Helper()
	if o.action != action || !regexp.MustCompile("(?s)"+pattern).MatchString(o.output) {
		t.Errorf("want %s with %s, got %s with\n%s", action, pattern, o.action, o.output)
	}
}

func TestAThinPassShowsWithoutVerbose(t *testing.T) {
	t.Parallel()
	run := func(output io.Writer, twin string) {
		cmd := exec.Command("go", "test", "-count=1", "-vet=off", "-run", "TestCorrected/^"+twin+"$", "./testdata/twins")
		cmd.Stdout = output
		expect.NoError(t, cmd.Run())
	}
	var thin, full strings.Builder
	run(&thin, "read-no-view")
	run(&full, "ragged")
	if runtime.GOOS == "linux" && !strings.Contains(thin.String(), "NOT A FULL PASS") || strings.Contains(full.String(), "sdktest:") {
		t.Errorf("a thin pass printed\n%s\nand a full one\n%s", &thin, &full)
	}
}

func TestFuzz(t *testing.T) {
	t.Parallel()
	seeds := goTest(t, "testdata/twins", "-run", "FuzzTraversal")
	seeds["FuzzTraversal"].expect(t, "fail", pasted(`"hive": "../sdktest-bait"`))
	if testing.Short() {
		return
	}
	// What it finds is written beside the test, so that runs elsewhere.
	binary := filepath.Join(t.TempDir(), "test")
	expect.NoError(t, exec.Command("go", "test", "-c", "-vet=off", "-o", binary, "./testdata/twins").Run())
	cmd := exec.Command(binary, "-test.run=^$", "-test.fuzz=FuzzDigit", "-test.fuzztime=100000x", "-test.parallel=1", "-test.fuzzcachedir=cache")
	cmd.Dir = t.TempDir()
	if out, _ := cmd.CombinedOutput(); !regexp.MustCompile("(?s)" + pasted(`"hive": "[^\n]*7[^\n]*"`) + "panicked: seven.*Failing input written").Match(out) {
		t.Errorf("the search did not go beyond its seeds:\n%s", out)
	}
}
