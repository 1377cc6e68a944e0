package sdktest

import "time"

// Rule is one of the things that [Check] holds a plugin to. Each message starts with its rule.
type Rule string

// The rules. [Skip] can waive all but RuleDeclaration.
const (
	// RuleDeclaration: a host loads the plugin.
	RuleDeclaration Rule = "declaration"
	// RuleSpelling: declared text, and an error's hint to an agent, spell no flag or command line.
	RuleSpelling Rule = "spelling"
	// RuleWording: what an agent is shown is short, and meant for it.
	RuleWording Rule = "wording"
	// RuleDryRun: a dry run answers with a view, and neither it nor a Read changes anything.
	RuleDryRun Rule = "dry-run"
	// RuleDryRunOffline: a dry run does not connect to [Nowhere].
	RuleDryRunOffline Rule = "dry-run-offline"
	// RuleViews: an answer survives the wire and every output format.
	RuleViews Rule = "views"
	// RuleRedaction: masks hit something, secrets stay behind them, and reveals reveal.
	RuleRedaction Rule = "redaction"
	// RuleGenerated: no generated input makes a Read or a dry run crash, hang, change anything, read the bait or run it.
	RuleGenerated Rule = "generated"
)

// These cannot be waived, so no caller needs their names.
const (
	ruleHandler    Rule = "handler"
	ruleSource     Rule = "source"
	ruleInputs     Rule = "inputs"
	ruleIdempotent Rule = "idempotent"
)

// Option adjusts one call of [Check].
type Option func(*options)

type options struct {
	inputs  []func(dir string) map[string]map[string]any
	sources []string
	waivers []waiver
	timeout time.Duration
	allowed []string
	// forReal holds the capabilities that may be run without DryRun.
	forReal []string
	// generating is the time for generated inputs.
	generating time.Duration
	// evenUnguarded runs handlers where nothing can stop them.
	evenUnguarded bool
}

func newOptions(opts []Option) options {
	o := options{timeout: 10 * time.Second, generating: time.Second}
	for _, opt := range opts {
		opt(&o)
	}
	return o
}

// WithInputs gives the inputs to run capabilities with, by capability ID and
// then input name. The function is called once, in the test's own process and
// environment, with a directory that the suite watches: it may put files there,
// and should point every path at it and every address at [Nowhere] or a fake.
func WithInputs(inputs func(dir string) map[string]map[string]any) Option {
	return func(o *options) { o.inputs = append(o.inputs, inputs) }
}

// WithSource also holds the Go package in dir to rtavet's sentences and naming
// rules, which cover the text that handlers word at run time. Test files are not read.
func WithSource(dir string) Option {
	return func(o *options) { o.sources = append(o.sources, dir) }
}

// WithTimeout sets how long one run of a handler may take before it counts as hung. The default is 10 s.
func WithTimeout(limit time.Duration) Option {
	return func(o *options) { o.timeout = limit }
}

// WithGenerated sets how long all capabilities together are driven with generated inputs. The default is 1 s, and 0 is none.
func WithGenerated(budget time.Duration) Option {
	return func(o *options) { o.generating = budget }
}

// WithRealRuns gives leave to run these Idempotent capabilities without DryRun, under
// the same guard. Each is run twice, and the second run must change nothing more.
func WithRealRuns(ids ...string) Option {
	return func(o *options) { o.forReal = append(o.forReal, ids...) }
}

// Allow lets handlers connect to addresses that no input names. Each is a URL,
// host:port, a host for all of its ports, or the path of a Unix socket.
func Allow(addresses ...string) Option {
	return func(o *options) { o.allowed = append(o.allowed, addresses...) }
}

// EvenUnguarded runs handlers also on a system where nothing can stop them from doing
// harm, so that a dry run's mistake is real there. Where the guard works, it stays.
func EvenUnguarded() Option {
	return func(o *options) { o.evenUnguarded = true }
}

// Skip waives a rule for the capability with that ID, or, given the plugin's name,
// for the plugin's own summary. The reason is printed on every run.
// A capability for which [RuleDryRun] is waived is not run at all.
func Skip(rule Rule, id, why string) Option {
	return func(o *options) { o.waivers = append(o.waivers, waiver{target{rule, id}, why}) }
}
