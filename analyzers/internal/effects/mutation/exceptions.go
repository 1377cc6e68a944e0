package mutation

import "github.com/rtakit/rta/analyzers/internal/effects/external"

const (
	pgxPackages   = "github.com/jackc/pgx/v5 github.com/jackc/pgx/v5/pgxpool"
	minioPackage  = "github.com/minio/minio-go/v7"
	vaultPackage  = "github.com/hashicorp/vault/api"
	redisPackages = "github.com/redis/go-redis/v9 github.com/go-redis/redis/v8"
	etcdPackage   = "go.etcd.io/etcd/client/v3"
	awsServices   = "github.com/aws/aws-sdk-go-v2/service/"
)

var (
	changesNothing = always(external.Verdict{})
	sendsQueue     = always(external.Verdict{Sends: true})
	presigns       = always(external.Verdict{Gives: "a presigned URL"})
)

// exceptions lists what a library's source cannot show.
var exceptions = []row{
	// A signed URL is made without a request, and is a credential.
	{minioPackage, "Client", "Presign*", presigns},
	{awsServices + "*", "PresignClient", "Presign*", presigns},
	{"cloud.google.com/go/storage", "BucketHandle", "SignedURL", presigns},
	{"cloud.google.com/go/storage", "", "SignedURL", presigns},
	{"github.com/Azure/azure-sdk-for-go/sdk/storage/*", "Client", "GetSASURL", presigns},

	// Vault computes and looks up by PUT and POST, and an unwrap spends its token.
	{vaultPackage, "Logical", "Write WriteBytes WriteRaw", by(vaultWrite(0))},
	{vaultPackage, "Logical", "WriteWithContext WriteBytesWithContext WriteRawWithContext", by(vaultWrite(1))},
	{vaultPackage, "Logical", "Unwrap UnwrapWithContext", always(external.Verdict{Certainty: external.Certain, What: "spends a single-use Vault token", Gives: "an unwrapped secret"})},
	{vaultPackage, "TokenAuth", "Lookup* RenewSelf* RenewTokenAsSelf*", changesNothing}, // a renewal keeps the plugin's own session alive
	{vaultPackage, "Sys", "Capabilities* AuditHash* Lookup*", changesNothing},
	{vaultPackage, "KVv1 KVv2", "Get GetVersion", givesStored("a secret from Vault")},

	{awsServices + "secretsmanager", "Client", "GetSecretValue BatchGetSecretValue", givesStored("a secret from Secrets Manager")},
	{awsServices + "kms", "Client", "Decrypt", always(external.Verdict{Gives: "decrypted plaintext"})},
	{"cloud.google.com/go/secretmanager/*", "Client", "AccessSecretVersion", givesStored("a secret from Secret Manager")},
	{"k8s.io/client-go/kubernetes/typed/core/v1", "SecretInterface", "Get", givesStored("a Kubernetes Secret")},

	// These are created to ask a question or to start a session, and are not stored.
	{"k8s.io/client-go/kubernetes/typed/*", "*ReviewInterface", "Create", changesNothing},
	{awsServices + "s3", "Client", "CreateSession", changesNothing},
	{awsServices + "sts", "Client", "AssumeRole*", changesNothing},

	// Nomad asks its questions by PUT.
	{"github.com/hashicorp/nomad/api", "Jobs", "Plan PlanOpts Validate ParseHCL*", changesNothing},
	{"github.com/hashicorp/nomad/api", "Search", "*Search", changesNothing},

	// What a batch does is in what was put into it.
	{pgxPackages, "Batch", "Queue", by(func(call external.Call) external.Verdict { return queued(queries(0)(call)) })},
	{pgxPackages, "Conn Pool Tx", "SendBatch", sendsQueue},
	{pgxPackages, "Conn Pool Tx", "Commit", changesNothing},
	{redisPackages, "Pipeline Pipeliner", "Exec", sendsQueue},
	{redisPackages, "Client ClusterClient Ring Cmdable UniversalClient", "Pipeline* TxPipeline*", changesNothing},
	{redisPackages, "cmdable Cmdable *Cmdable Pipeline Pipeliner", "*", redisCommand},
	{etcdPackage, "KV", "Do", by(func(call external.Call) external.Verdict { return etcdOps(arg(call, 1)) })},
	{etcdPackage, "Txn", "Commit", by(etcdCommit)},
	{etcdPackage, "KV", "Txn", changesNothing},

	// What these do is not in their names.
	{"github.com/go-git/go-git/v5 github.com/go-git/go-git/v6", "Repository Remote", "Fetch FetchContext", fetches},
	{"k8s.io/client-go/tools/clientcmd", "*ClientConfig", "ClientConfig *RawConfig Namespace", changesNothing}, // at most it moves a kubeconfig from its old place
	{"k8s.io/client-go/tools/clientcmd", "", "RESTConfigFromKubeConfig", changesNothing},
	{"helm.sh/helm/v3/pkg/action helm.sh/helm/v4/pkg/action", "Configuration", "Init", changesNothing},
	{"github.com/hashicorp/consul/api", "Txn KV", "Txn", always(external.MayChange("sends Consul a transaction that may write"))},
	{"github.com/apache/pulsar-client-go/pulsar", "Consumer", "Unsubscribe*", always(external.Changes("deletes a durable subscription"))},
	{"go.mongodb.org/mongo-driver/mongo go.mongodb.org/mongo-driver/v2/mongo", "Collection Database", "Aggregate", by(aggregates)},
	{"golang.org/x/crypto/ssh", "Session", "Run Start Output CombinedOutput", by(runsRemotely)},

	// These take pieces of SQL among values of any type.
	{"gorm.io/gorm", "DB", "Where Or Not Having Order Group Joins InnerJoins Select Table", by(takesFragment)},

	{"google.golang.org/grpc", "ClientConn ClientConnInterface", "Invoke", by(callsProcedure(1))},
	{"google.golang.org/grpc", "ClientConn ClientConnInterface", "NewStream", by(callsProcedure(2))},
	{"github.com/modelcontextprotocol/go-sdk/mcp", "ClientSession", "CallTool", always(external.Unverified("calls another server's tool"))},
}
