package command

import "slices"

var cloudTools = []form{
	aws,
	group("gcloud", reads("version info help"), group("config", reads("get get-value list"), does("set unset"), cloudGroup("configurations", 0, gcloudVerbs)),
		group("alpha beta", cloudGroup("*", maxGroups, gcloudVerbs)), cloudGroup("*", maxGroups, gcloudVerbs),
	).values("--project --account --configuration --format --filter --verbosity --zone --region --location --limit --impersonate-service-account --billing-project").helpful(),
	group("az", reads("version"), does("login logout"),
		reads("rest").values("-m --method").carrying(func(r resolved) []payload { return judged(request(r.valuesOf("-m --method"), "GET")) }),
		cloudGroup("*", maxGroups, slices.Concat(azGroups, azVerbs)),
	).values("--subscription -o --output --query -g --resource-group -n --name").helpful(),
	group("gsutil", append(bucketVerbs("-n"), reads("stat version"))...).leads("-o -h -u -i"),
	group("terraform tofu",
		reads("version validate show output graph metadata"),
		reads("plan").writing("-out -generate-config-out"),
		group("providers", reads(""), reads("schema"), does("lock").here()),
		either("fmt", reads("").given("-check -write=false"), does("").on(everyOperand)),
		either("init", does("").given("-migrate-state -force-copy"), does("").here()),
		does("get").here(),
		destroys("destroy"),
		either("apply", destroys("").given("-destroy"), does("")),
		does("import refresh taint untaint force-unlock login logout"),
		may("test"),
		group("state", reads("list show pull"), deletes("rm").dry("-dry-run"), does("mv").dry("-dry-run"), does("push replace-provider")),
		group("workspace", reads("list show"), either("select", does("").given("-or-create"), does("").here()), does("new"), deletes("delete")),
	).long().values("-var -var-file -target -state").in("-chdir").helpful(),
	group("pulumi", reads("preview whoami version about logs"), does("up update refresh import cancel"), destroys("destroy"),
		group("stack config", reads(""), reads("ls output history export get"), does("init select set import rename"), deletes("rm")),
	).values("-s --stack -C --cwd").helpful(),
	group("vault bao", reads("read list status version"), may("write"), deletes("delete"),
		group("kv secrets auth policy token audit lease", reads("get list read lookup capabilities"), does("put patch write create enable disable move tune renew rollback undelete"),
			deletes("delete revoke"), destroys("destroy"), group("metadata", reads("get"), does("put patch"), destroys("delete"))),
		group("operator", reads("key-status members usage"), does("init rotate seal unseal step-down"), group("raft", reads("list-peers"), does("join"), deletes("remove-peer"))),
	).long().values("-address -namespace -format -field -mount"),
}

// maxGroups is the number of groups that can stand between a service and its verb.
const maxGroups = 4

// cloudGroup is a group whose verb follows any number of further groups, up to depth.
func cloudGroup(names string, depth int, verbs []form) form {
	if depth == 0 {
		return group(names, verbs...)
	}
	return group(names, append(slices.Clip(verbs), cloudGroup("*", depth-1, verbs))...)
}

var gcloudVerbs = append(bucketVerbs("--dry-run"),
	does("get-credentials"),
	reads("list list-* describe describe-* get get-* read tail search search-* print-* access lookup wait test-iam-permissions").writing("--out-file --output-file --rbac-output-file --destination"),
	may("export upgrade"), // most exports print, and one upgrade is a group
	deletes("delete delete-* remove remove-* destroy purge"),
	does(`create create-* update update-* set set-* unset add add-* patch deploy submit start stop reset restart resume suspend resize enable disable cancel
		import restore rollback promote publish attach-* detach-* move undelete login revoke activate activate-* execute write configure-docker
		pause rename apply upload enroll register replace migrate failover switchover approve`),
	opaque("ssh scp call connect"),
)

// azGroups are named like verbs.
var azGroups = []form{
	cloudGroup("set-definition delete-policy", 0, azVerbs),
	cloudGroup("rewrite-rule", 1, append([]form{cloudGroup("set", 0, azVerbs)}, azVerbs...)),
}

var azVerbs = []form{
	does("get-credentials").values("-f --file").into("-f --file"),
	reads("list list-* show show-* get-* exists check-* query wait tail what-if validate"),
	deletes("delete delete-* remove remove-* purge"),
	does(`create update set set-* add start stop restart deallocate redeploy resize scale upgrade enable enable-* disable disable-* attach detach
		upload upload-* import restore reset renew regenerate* rotate* deploy up swap move cancel assign login
		add-* approve reject recover register unregister`),
	opaque("invoke ssh exec"),
}

// bucketVerbs work on object stores. Only syncing has a dry run.
func bucketVerbs(dryRun string) []form {
	return []form{
		reads("ls cat du hash"),
		either("cp", reads("").when(endsWithDash), does("").on(lastOperand)),
		does("rsync").on(lastOperand).dry(dryRun),
		does("mv mb"),
		deletes("rm rb").recursing("-r -R --recursive"),
	}
}

var aws = group("aws",
	group("s3", reads("ls presign"), either("cp", reads("").when(endsWithDash), does("").on(lastOperand)).dry("--dryrun"),
		either("sync", deletes("").given("--delete").on(lastOperand), does("").on(lastOperand)).dry("--dryrun"),
		does("mv").dry("--dryrun"), deletes("rm").dry("--dryrun").recursing("--recursive"), deletes("rb").recursing("--force"), does("mb website"),
	).values("--include --exclude --acl --sse --sse-* --storage-class --content-* --cache-control --metadata --expires --expires-in --expected-size --page-size --source-region"),
	group("s3api", append([]form{reads("get-object").values("--*").carrying(writesOperand(0))}, awsVerbs...)...),
	group("eks", append([]form{does("update-kubeconfig").values("--kubeconfig").into("--kubeconfig").dry("--dry-run")}, awsVerbs...)...),
	group("ec2", awsVerbs...).dry("--dry-run"),
	group("configure", reads("get list list-profiles export-credentials"), does("set import")),
	group("logs", append([]form{reads("tail start-query stop-query")}, awsVerbs...)...),
	group("*", awsVerbs...),
).values("--profile --region --endpoint-url --output --query --color --ca-bundle --cli-read-timeout --cli-connect-timeout --cli-binary-format").
	dry("--generate-cli-skeleton")

// awsVerbs go by the first word of an operation's name, which the services use alike.
var awsVerbs = []form{
	reads(`describe-* list-* get-* head-* search search-* lookup-* batch-get-* batch-describe-* admin-get-* admin-list-* transact-get-* filter-* query scan select-*
		validate-* simulate-* estimate-* preview-* check-* count-* wait help assume-role* decode-* encrypt decrypt verify`),
	destroys("terminate-* purge-* delete-bucket delete-table delete-db-instance delete-db-cluster delete-stack delete-cluster"),
	deletes("delete-* batch-delete-* admin-delete-* remove-* deregister-* revoke-* release-*"),
	may("invoke invoke-* execute-* receive-message start-query-execution start-session"),
	does(`create-* update-* put-* modify-* set-* add-* change-* replace-* reset-* restore-* start-* stop-* reboot-* restart-* resume-* suspend-* cancel-* abort-* run-*
		tag-* untag-* attach-* detach-* associate-* disassociate-* register-* enable-* disable-* activate-* deactivate-* authorize-* accept-* reject-* allocate-*
		assign-* unassign-* send-* publish publish-* subscribe unsubscribe import-* copy-* upload-* complete-* purchase-* request-* submit-* apply-* rotate-* promote-*
		failover-* schedule-* merge-* move-* upgrade-* rollback-* batch-write-* batch-put-* batch-update-* batch-create-* transact-write-* admin-* deploy login logout`),
}
