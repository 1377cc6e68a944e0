package commands

import (
	"context"
	"fmt"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/berth/kit"
	"github.com/rtakit/rta/testdata/plugins/berth/site"
)

var (
	backupHost = kit.NewParam[string]("backup-host", "the machine that keeps backups", kit.Operator)
	excluded   = kit.NewParam[[]string]("exclude", "patterns of files to leave out", kit.Default([]string{".git", "*.log"}))
)

func init() {
	kit.Register("backup", "Mirror a site to the backup machine", siteChange(backup), onSite, kit.Inputs(backupHost, excluded), kit.Repeatable,
		kit.About("Only differences are sent. Files that are gone here are deleted there, as by `rsync --delete`."))
}

func backup(ctx context.Context, req plugin.Request, s site.Site) (kit.Plan, error) {
	host := backupHost.From(req)
	if host == "" || !site.KnowsHost(host) {
		return nil, view.Errorf("berth.backup.host", "ssh knows no machine %q", host).
			WithHint("connect to it once by hand, or correct " + req.Surface().SettingName(backupHost.Name()))
	}
	mirror := func(extra ...string) []string {
		args := append([]string{"--delete"}, extra...)
		for _, pattern := range excluded.From(req) {
			args = append(args, "--exclude="+pattern)
		}
		return append(args, "--", s.Dir, host+":sites/")
	}
	pending, err := site.Rsync().Run(ctx, mirror("--dry-run", "--itemize-changes")...)
	if err != nil || pending == "" {
		return nil, err
	}
	what := fmt.Sprintf("send %d changes to %s", strings.Count(pending, "\n")+1, host)
	return kit.Plan{}.Then(what, site.Rsync().Later(mirror()...)), nil
}
