package command

const (
	kubectlFlags = `-n --namespace --context --kubeconfig --kuberc --cluster --user --username --password -s --server --token --as --as-group --as-uid --cache-dir
		--certificate-authority --client-certificate --client-key --tls-server-name --request-timeout --profile --profile-output --log-flush-frequency -v --v --vmodule
		-o --output -l --selector --field-selector -c --container -L --label-columns --sort-by --template --since --since-time --tail --limit-bytes --for --timeout
		--chunk-size --subresource --types --filename -k --kustomize --pod-running-timeout`
	helmFlags = `-n --namespace --kube-context --kubeconfig --kube-apiserver --kube-as-* --kube-ca-file --kube-tls-server-name --kube-token --burst-limit --qps
		--registry-config --repository-cache --repository-config --content-cache -o --output -f --values --filter -l --selector --set --set-* --version --revision
		--max --offset --repo --timeout --username --password --description --kube-version -s --show-only`
)

var kubernetesTools = []form{
	group("kubectl oc",
		reads("logs"),
		reads("get describe top events explain diff wait version api-resources api-versions completion options port-forward whoami").values("-f --raw"),
		reads("cluster-info").writing("--output-directory"),
		reads("kustomize").writing("--output -o"),
		reads("exec").values("-f").carrying(enters),
		does("cp").on(lastOperand),
		either("apply", reads("").when(startsWith("view-last-applied")), does("")).values("-f").dry("--dry-run"),
		deletes("delete").values("-f").dry("--dry-run").recursing("--all -A --all-namespaces"),
		either("label annotate set", reads("").given("--list"), does("")).values("-f").dry("--dry-run --local"),
		does("patch").values("-f -p --patch --type").dry("--dry-run --local"),
		does("create replace scale autoscale expose run drain cordon uncordon taint").values("-f").dry("--dry-run"),
		does("edit debug"),
		group("rollout", reads("status history"), does("undo").dry("--dry-run"), does("restart pause resume")),
		group("certificate", does("approve deny")),
		group("config", reads("view current-context get-*"), does("set set-* unset use-context use rename-context").into("--kubeconfig"), deletes("delete-*").into("--kubeconfig")),
		group("auth", reads("can-i whoami"), does("reconcile").dry("--dry-run")),
		group("plugin", reads("list")),
	).values(kubectlFlags).beware("--kubeconfig").helpful(), // a kubeconfig can name a program to run
	group("helm",
		reads("list ls status get history hist show inspect search lint verify version env completion"),
		reads("template").writing("--output-dir").beware("--post-renderer"),
		does("install upgrade rollback").dry("--dry-run").beware("--post-renderer"),
		deletes("uninstall delete del un").dry("--dry-run"),
		does("pull fetch package").here().values("-d --destination").into("-d --destination"),
		does("create").on(lastOperand),
		does("push test"),
		group("repo", reads("list ls"), may("update up"), does("add remove rm").into("--repository-config"), does("index").on(lastOperand)),
		group("dependency dep", reads("list ls"), does("build update up").on(lastOperand)),
		group("plugin registry", reads("list ls"), does("install uninstall update login logout")),
	).values(helmFlags).beware("--kubeconfig").helpful(),
	group("kustomize", reads("build").writing("--output -o").beware("--enable-exec"), reads("version"), does("edit create").here()),
	group("flux", reads("get check logs events tree trace stats version export diff build"), does("reconcile suspend resume bootstrap"),
		does("create install").dry("--export"), deletes("delete uninstall")).values(kubectlFlags),
	group("kind minikube", reads("get status version ip logs"), does("create start stop load"), destroys("delete")),
}
