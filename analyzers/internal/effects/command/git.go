package command

import (
	"regexp"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

const (
	gitLogFlags = `-n --max-count --skip --since --after --until --before --author --committer --grep -S -G -L -O -I --date --diff-filter --glob --exclude
		--find-object --encoding --src-prefix --dst-prefix`
	gitRefFlags = "--sort --format --contains --no-contains --merged --no-merged --points-at --count"
	gitListing  = "-l --list --contains --no-contains --merged --no-merged --points-at"
	gitDryRun   = "-n --dry-run"
)

var git = group("git",
	reads("shortlog").values("--since --until --author --grep").writing("--output"),
	reads("log show diff diff-tree diff-index diff-files whatchanged rev-list range-diff").values(gitLogFlags).attaches("-U -M -C -B").writing("--output"),
	reads("blame annotate").values("-L -S --contents --date --since --ignore-rev").attaches("-M -C").writing("--output"),
	reads(`status rev-parse describe cat-file ls-files ls-tree show-ref show-branch merge-base name-rev cherry count-objects check-* verify-* var version help
		patch-id stripspace get-tar-commit-id`),
	reads("for-each-ref").values(gitRefFlags),
	reads("grep").values("-e -f -A -B -C -m --max-count --max-depth --threads").attaches("-O").beware("--open-files-in-pager"),
	reads("ls-remote").values("--sort").running("--upload-pack --exec"),
	reads("archive").values("--format --prefix --remote").writing("--output -o").running("--exec"),
	either("fsck", does("").given("--lost-found").here(), reads("")),
	either("hash-object", does("").given("-w").here(), reads("")).values("-t --path").files(0),
	either("format-patch", reads("").given("--stdout"), does("").here().into("-o --output-directory")).values("-o --output-directory").writing("--output"),
	either("merge-tree", may("").given("--write-tree").here(), reads("")),

	either("push", deletes("").given("-d --delete --prune --mirror"), does("")).values("-o --push-option --repo").dry(gitDryRun).running("--receive-pack --exec"),
	does("clone").on(destination).writing("--separate-git-dir").running("--upload-pack -u").
		values("-b --branch --depth -o --origin -c --config --reference --filter -j --jobs --shallow-since --shallow-exclude --template"),
	does("init").values("-b --initial-branch --template --object-format").writing("--separate-git-dir").on(lastOperand),
	does("checkout-index").here().writing("--prefix"),
	does("merge-file").on(hereAndFirst).values("-L").dry("-p --stdout"),
	either("replace", reads("").given("-l --list"), does("").taking(1).here(), reads("")),
	may("fetch").here().values("--depth --deepen -j --jobs --filter --shallow-since").dry("--dry-run").running("--upload-pack"),
	does("pull").here().values("--depth -s -X").dry("--dry-run").running("--upload-pack"),
	does("add stage mv").here().dry(gitDryRun),
	deletes("rm prune prune-packed").here().dry(gitDryRun),
	destroys("clean").here().values("-e --exclude").dry(gitDryRun),
	does("commit").here().values("-m --message -F --file --author --date -t").attaches("-S -u").dry("--dry-run --short --porcelain --long"),
	either("apply", does("").given("--apply").here(), reads("").given("--check --stat --numstat --summary"), does("").here()),
	does("rebase").here().running("--exec -x"),
	does(`merge reset revert restore checkout switch cherry-pick am gc repack pack-refs update-ref update-index read-tree write-tree commit-tree
		mktag mktree filter-branch fast-import update-server-info`).here(),
	either("symbolic-ref", deletes("").given("--delete -d").here(), does("").taking(2).here(), reads("")).values("-m"),
	either("tag", deletes("").given("--delete -d").here(), reads("").given(gitListing+" -n -v --verify"), does("").taking(1).here(), reads("")).
		values(gitRefFlags+" -m --message -F --file -u").attaches("-n"),
	either("branch",
		deletes("").given("--delete -d -D").here(),
		does("").given("-m -M --move -c -C --copy -u --set-upstream-to --unset-upstream --edit-description").here(),
		reads("").given(gitListing+" -a --all -r --remotes --show-current"),
		does("").taking(1).here(),
		reads(""),
	).values(gitRefFlags),
	either("config",
		reads("").given("--get --get-* -l --list"),
		reads("").when(startsWith("get list")),
		does("").when(changesConfig).given("--global --system"),
		does("").when(changesConfig).here().into("-f --file"),
		reads(""),
	).values("-f --file --blob -t --type --default --comment").beware("--edit"),
	group("stash", reads("list show").values(gitLogFlags).writing("--output"), reads("create"), deletes("drop clear").here(),
		does("").here(), may(external.Hole).here(), does("*").here()).leads("-m --message"),
	group("remote", reads(""), reads("show get-url"), deletes("remove rm").here(), deletes("prune").here().dry(gitDryRun), does("add rename set-* update").here()),
	group("worktree", reads("list"), deletes("prune").here().dry(gitDryRun), deletes("remove").on(hereAndFirst),
		does("add").values("-b -B --reason").on(hereAndFirst), does("move lock unlock repair")),
	group("submodule", reads(""), reads("status summary"), reads("foreach").inOrder().carrying(joinsScript), does("add init deinit update sync set-* absorbgitdirs").here()),
	group("notes", reads(""), reads("list show get-ref"), does("add append copy edit merge").here(), deletes("remove prune").here()).leads("--ref"),
	either("reflog", deletes("").when(startsWith("expire delete drop")).here().dry(gitDryRun), reads("").writing("--output")).values(gitLogFlags),
	group("sparse-checkout bisect maintenance", reads("list log terms check-rules"), does("set add init reapply disable start good bad skip reset").here(), does("register unregister stop run")),
	group("bundle", reads("verify list-heads"), reads("create").carrying(writesOperand(0)), does("unbundle").here()),
	group("lfs", reads("ls-files status env version locks"), does("pull fetch checkout prune").here(), does("push lock unlock install")),
).leads("-C -c --git-dir --work-tree --namespace --config-env").in("-C --git-dir --work-tree").helpful()

func startsWith(words string) func(arguments) bool {
	return func(a arguments) bool { return len(a.operands) > 0 && wordlist.Has(words, a.operands[0].text) }
}

func changesConfig(a arguments) bool {
	return len(a.operands) > 1 || startsWith("edit")(a) || a.has("--add --unset --unset-all --replace-all --remove-section --rename-section -e --edit")
}

var gh = group("gh",
	reads("status version completion search"),
	reads("api").carrying(ghRequest).beware("--method").values("-X --method -f --raw-field -F --field -H --header --input -p --preview --cache"),
	group("auth", reads("status token"), does("login logout refresh setup-git switch")),
	group("repo", ghVerbs(group("deploy-key autolink gitignore license", ghVerbs()...), does("clone").on(destination), destroys("delete"))...),
	group("pr", ghVerbs(does("checkout").here())...),
	group("run release", ghVerbs(either("download", reads("").given("-O --output"), does("").here()).values("-D --dir -p --pattern -n --name").into("-D --dir").writing("--output -O"))...),
	group("issue workflow secret variable label gist cache project codespace config alias extension ssh-key gpg-key ruleset org attestation", ghVerbs()...),
).values("-R --repo --json -q --jq --template -L --limit --hostname --state --label --author --assignee --search -S --branch --base --head --title --body").helpful()

func ghVerbs(first ...form) []form {
	return append(first,
		reads("list ls view status diff checks check get watch logs search verify verify-asset *-list"),
		deletes("delete delete-asset remove item-delete field-delete"),
		does(`create new edit close reopen merge comment review ready revert update-branch lock unlock pin unpin transfer upload set set-default add
			archive unarchive fork rename sync clone copy cancel rerun run enable disable install upgrade import link unlink stop rebuild item-* field-create`),
	)
}

var graphQLMutation = regexp.MustCompile(`^query=\s*mutation\b`)

func ghRequest(r resolved) []payload {
	fields, implied := r.valuesOf("-f --raw-field -F --field"), "GET"
	if len(fields) > 0 || r.has("--input") {
		implied = "POST"
	}
	if startsWith("graphql")(r.arguments) {
		if slices.ContainsFunc(fields, graphQLMutation.MatchString) {
			return judged(external.Changes("sends a GraphQL mutation"))
		}
		if slices.ContainsFunc(fields, graphQLQuery.MatchString) {
			return nil
		}
	}
	return judged(request(r.valuesOf("-X --method"), implied))
}

var graphQLQuery = regexp.MustCompile(`^query=\s*(query\b|\{)`)
