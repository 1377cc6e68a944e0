package mutation

import "github.com/rtakit/rta/analyzers/internal/effects/external"

const (
	pgxPackages   = "github.com/jackc/pgx/v5 github.com/jackc/pgx/v5/pgxpool github.com/jackc/pgx/v4 github.com/jackc/pgx/v4/pgxpool"
	minioPackage  = "github.com/minio/minio-go/v7"
	vaultPackage  = "github.com/hashicorp/vault/api"
	redisPackages = "github.com/redis/go-redis/v9 github.com/go-redis/redis/v8"
	etcdPackage   = "go.etcd.io/etcd/client/v3"
	kubeTyped     = "k8s.io/client-go/kubernetes/typed/*"
	kubePackages  = kubeTyped + " k8s.io/client-go/dynamic k8s.io/client-go/metadata"
	s3Package     = "github.com/aws/aws-sdk-go-v2/service/s3"
)

// table lists the calls that mutate. In a package that it names, a call that matches no row changes nothing.
var table = []row{
	{"os io/ioutil", "", "WriteFile", onPath("writes a file", 0)},
	{"os", "", "Create", onPath("creates or truncates a file", 0)},
	{"os", "", "OpenFile", onPaths(byOpenFlags, 0)},
	{"os", "", "Mkdir MkdirAll", onPath("creates a directory", 0)},
	{"os", "", "CopyFS", onPath("writes files", 0)},
	{"os", "", "Remove RemoveAll", onPath("removes a file", 0)},
	{"os", "", "Rename", onPath("renames a file", 0, 1)},
	{"os", "", "Link Symlink", onPath("creates a link", 1)},
	{"os", "", "Truncate", onPath("truncates a file", 0)},
	{"os", "", "Chmod Chown Lchown Chtimes", onPath("changes a file's attributes", 0)},
	{"os", "Root", "WriteFile", inRoot(always(external.Changes("writes a file")))},
	{"os", "Root", "Create", inRoot(always(external.Changes("creates or truncates a file")))},
	{"os", "Root", "OpenFile", inRoot(byOpenFlags)},
	{"os", "Root", "Mkdir MkdirAll", inRoot(always(external.Changes("creates a directory")))},
	{"os", "Root", "Remove RemoveAll", inRoot(always(external.Changes("removes a file")))},
	{"os", "Root", "Rename", inRoot(always(external.Changes("renames a file")))},
	{"os", "Root", "Link Symlink", inRoot(always(external.Changes("creates a link")))},
	{"os", "Root", "Chmod Chown Lchown Chtimes", inRoot(always(external.Changes("changes a file's attributes")))},
	{"os", "File", "Write WriteAt WriteString ReadFrom Truncate", writesToReceiver},
	{"os", "Process", "Kill Signal", signalsProcess},
	{"syscall", "", "Unlink Rmdir", onPath("removes a file", 0)},

	{"fmt", "", "Fprint Fprintf Fprintln", writesToArg},
	{"io", "", "Copy CopyN CopyBuffer WriteString", writesToArg},
	{"io", "Writer StringWriter", "Write WriteString", writesToReceiver},
	{"bufio encoding/csv", "Writer", "Write*", writesToReceiver},
	{"encoding/json encoding/xml encoding/gob", "Encoder", "Encode", writesToReceiver},
	{"net crypto/tls", "*Conn conn", "Write WriteToUDP WriteMsgUDP", always(rawWrite)},
	{"net", "PacketConn UDPConn", "WriteTo", always(rawWrite)},
	{"net/smtp", "", "SendMail", always(external.Changes("sends mail"))},

	{"net/http", "Client RoundTripper Transport", "Do RoundTrip", sendsRequest},
	{"net/http", "Client", "Post PostForm", always(byMethod("POST"))},
	{"net/http", "", "Post PostForm", always(byMethod("POST"))},

	{"os/exec", "Cmd", "Run Start Output CombinedOutput", runsCmd},
	{"os", "", "StartProcess", runsArgv},
	{"syscall", "", "Exec ForkExec", runsArgv},

	{"database/sql", "Stmt", "Exec ExecContext", prepared(execs)},
	{"database/sql", "Stmt", "Query*", prepared(queries)},
	{"database/sql " + pgxPackages, "DB Conn Pool", "Begin BeginTx", begins},
	{"database/sql", "DB Tx", "Exec", execs(0)},
	{"database/sql", "DB Tx Conn", "ExecContext", execs(1)},
	{"database/sql", "DB Tx", "Query QueryRow", queries(0)},
	{"database/sql", "DB Tx Conn", "QueryContext QueryRowContext", queries(1)},
	{pgxPackages, "Conn Pool Tx", "Exec", execs(1)},
	{pgxPackages, "Conn Pool Tx", "Query QueryRow", queries(1)},
	{pgxPackages, "Conn Pool Tx", "CopyFrom", always(external.Changes("copies rows into a table"))},
	{pgxPackages, "Batch", "Queue", queuing(queries(0))},
	{pgxPackages, "Conn Pool Tx", "SendBatch", always(external.Verdict{Sends: true})},
	{"github.com/jackc/pgx/v5/pgconn", "PgConn", "Exec ExecParams", queries(1)},
	{"github.com/jackc/pgx/v5/pgconn", "PgConn", "CopyFrom", always(external.Changes("copies rows into a table"))},

	{minioPackage, "Client Core", `Put* FPutObject AppendObject ComposeObject CopyObject* Remove* Delete* MakeBucket RestoreObject
		SetBucket* SetCannedBucketPolicy SetObjectLockConfig EnableVersioning SuspendVersioning UpdateObjectEncryption
		ResetBucketReplication* CancelBucketReplicationResync *MultipartUpload`, named("changes an object store")},
	{minioPackage, "Client", "FGetObject", onPath("writes a file", 3)},

	{s3Package, "Client", "CreateSession", always(external.Verdict{})},
	{s3Package, "Client", "Put* Delete* Create* Update* Upload* CopyObject RenameObject RestoreObject *MultipartUpload", named("changes an object store")},
	{"github.com/aws/aws-sdk-go-v2/feature/s3/manager", "Uploader", "Upload", named("changes an object store")},

	{vaultPackage, "Logical", "Write WriteBytes WriteRaw", vaultWrite(0)},
	{vaultPackage, "Logical", "WriteWithContext WriteBytesWithContext WriteRawWithContext", vaultWrite(1)},
	{vaultPackage, "Logical", "Delete* JSONMergePatch PatchRaw* Recover*", named("changes Vault")},
	{vaultPackage, "Logical", "WriteWithRequest Unwrap*", doubting(named("changes Vault"))},
	{vaultPackage, "KVv1 KVv2", "Put* Patch* Delete* Destroy Rollback Undelete", named("changes a Vault secret")},
	{vaultPackage, "TokenAuth", "Create* Revoke*", named("changes Vault's tokens")},
	{vaultPackage, "TokenAuth", "RenewSelf* RenewTokenAsSelf*", always(external.Verdict{})}, // keeps the plugin's own session alive
	{vaultPackage, "TokenAuth", "Renew*", named("changes Vault's tokens")},
	{vaultPackage, "Sys", "*Status *StatusWithContext MountConfig*", always(external.Verdict{})},
	{vaultPackage, "Sys", `Put* Create* Update* Delete* Enable* Disable* Register* Deregister* Mount* Unmount* Remount* StartRemount* TuneMount*
		Renew* Revoke* Rotate* Seal* Unseal* Init* StepDown* ConfigureCORS* RaftJoin* RaftSnapshotRestore* ReloadPlugin* RekeyInit* RekeyUpdate*`, named("changes Vault")},

	{redisPackages, redisClients, redisWrites, redisWrite},
	{redisPackages, "Pipeline Pipeliner", "Exec", always(external.Verdict{Sends: true})},
	{redisPackages, redisClients, "Do", redisDo},
	{redisPackages, redisClients, "Eval EvalSha FCall", always(external.MayChange("runs a Redis script"))},
	{redisPackages, "Script", "Run Eval EvalSha", always(external.MayChange("runs a Redis script"))},

	{etcdPackage, "KV", "Put Delete Compact", named("changes etcd")},
	{etcdPackage, "KV", "Do", etcdDo},
	{etcdPackage, "Txn", "Commit", etcdCommit},
	{etcdPackage, "Lease", "Grant Revoke", named("changes etcd's leases")},
	{etcdPackage, "Auth", "AuthEnable AuthDisable UserAdd* UserDelete UserChangePassword UserGrantRole UserRevokeRole RoleAdd RoleDelete RoleGrantPermission RoleRevokePermission", named("changes etcd's users")},
	{etcdPackage, "Cluster Maintenance", "MemberAdd* MemberRemove MemberUpdate MemberPromote AlarmDisarm Defragment MoveLeader", named("changes an etcd cluster")},

	// A review is created to ask a question, and is not stored.
	{kubeTyped, "*ReviewInterface", "Create", always(external.Verdict{})},
	{kubePackages, "*Interface *Expansion", "Create Update UpdateStatus Delete Bind", kubeWrite(2)},
	{kubeTyped, "*Expansion", "UpdateApproval Finalize Rollback", kubeWrite(2)},
	{kubePackages, "*Interface", "DeleteCollection", kubeWrite(1)},
	{kubeTyped, "*Interface", "Apply ApplyStatus", kubeWrite(2)},
	{kubePackages, "*Interface", "Apply* Update* CreateToken", kubeWrite(3)},
	{kubePackages, "*Interface", "Patch", kubeWrite(4)},
	{kubeTyped, "*Expansion", "Evict*", kubeEvict},
}

const redisClients = "cmdable Cmdable *Cmdable Client ClusterClient Ring Conn Tx UniversalClient Pipeline Pipeliner"

const redisWrites = `Set SetArgs SetBit SetEx SetEX SetIF* SetNX SetRange SetXX SetFromBuffer MSet* GetSet GetDel Append Incr* Decr* BitOp*
	Del DelExArgs Unlink Copy Move Migrate Rename RenameNX Restore RestoreReplace Persist *Store
	Expire ExpireAt ExpireGT ExpireLT ExpireNX ExpireXX PExpire PExpireAt
	HSet* HMSet HDel HGetDel HIncrBy* HPersist HExpire HExpireAt* HPExpire HPExpireAt*
	LPush* RPush* LPop* RPop* LMPop LMove* LInsert* LRem LSet LTrim BLPop BRPop* BLMPop BLMove*
	SAdd* SRem SPop SPopN SMove ZAdd* ZRem* ZIncrBy ZPop* ZMPop BZPop* BZMPop PFAdd PFMerge GeoAdd
	XAdd XDel* XTrim* XAck* XClaim* XAutoClaim* XGroup* Publish SPublish
	JSONSet* JSONMSet* JSONDel JSONMerge JSONClear JSONForget JSONArrAppend JSONArrInsert JSONArrPop JSONNumIncrBy
	TSAdd* TSMAdd TSCreate* TSDel* TSAlter BFAdd BFMAdd BFInsert BFReserve* FTCreate FTAlter FTDropIndex*
	FlushAll* FlushDB* Save BgSave BgRewriteAOF Shutdown* SlaveOf ReplicaOf ConfigSet ConfigRewrite ConfigResetStat SlowLogReset
	ClientKill* ClientPause ACLSetUser ACLDelUser ScriptFlush ScriptKill FunctionLoad* FunctionDelete FunctionFlush* FunctionRestore
	ClusterAddSlots* ClusterDelSlots* ClusterFailover ClusterForget ClusterMeet ClusterReplicate ClusterReset*`
