package vetcmd

import (
	"cmp"
	"context"
	"errors"
	"os"

	"golang.org/x/term"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/report/output"
	"github.com/rtakit/rta/analyzers/internal/report/reference"
	"github.com/rtakit/rta/sdk/plugin"
)

func (c *command) check(ctx context.Context, patterns []string) (failed bool, err error) {
	report, err := driver.Check(ctx, c.config(), patterns...)
	if err == nil && c.fix && !c.diff {
		report, err = c.applyFixes(ctx, report, patterns)
	}
	if err != nil {
		return false, err
	}
	failed = report.Count(plugin.SeverityError) > 0 || c.strict && len(report.Findings) > 0
	return failed, c.write(report)
}

// baseline fails on the errors that it could not accept.
func (c *command) baseline(ctx context.Context, patterns []string) (failed bool, err error) {
	report, err := driver.WriteBaseline(ctx, c.config(), patterns...)
	if err != nil {
		return false, err
	}
	return report.Count(plugin.SeverityError) > 0, c.write(report)
}

func (c *command) write(report *driver.Report) error {
	switch {
	case c.diff:
		return c.writePatch(report)
	case c.format == "json":
		return output.JSON(c.stdout, report, c.dir)
	case c.format == "sarif":
		return output.SARIF(c.stdout, report, c.checkout(), output.Tool{Version: version(), Rules: ruleHelp()})
	case c.format == "github":
		return errors.Join(output.GitHub(c.stdout, report, c.checkout()), c.addToStepSummary(report))
	}
	return report.WriteText(c.stdout, c.textOptions(c.stdout))
}

func (c *command) addToStepSummary(report *driver.Report) error {
	path := os.Getenv("GITHUB_STEP_SUMMARY")
	if path == "" {
		return nil
	}
	summary, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	return errors.Join(output.StepSummary(summary, report, c.checkout()), summary.Close())
}

// checkout returns the directory that GitHub takes file names to start from, whatever a step's own is.
func (c *command) checkout() string { return cmp.Or(os.Getenv("GITHUB_WORKSPACE"), c.dir) }

func (c *command) textOptions(to *os.File) driver.TextOptions {
	terminal := term.IsTerminal(int(to.Fd()))
	color := terminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return driver.TextOptions{Dir: c.dir, Terminal: terminal, Color: color}
}

func (c *command) catalogue(ctx context.Context, patterns []string) (failed bool, err error) {
	cfg := c.config()
	cfg.Effects = c.effects || c.format == "markdown"
	declarations, err := driver.Catalogue(ctx, cfg, patterns...)
	if err != nil {
		return false, err
	}
	if c.format == "markdown" {
		return false, reference.Write(c.stdout, declarations)
	}
	return false, output.Catalogue(c.stdout, declarations)
}
