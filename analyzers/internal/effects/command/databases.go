package command

import (
	"cmp"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/sqltext"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

const (
	postgresFlags = "-d --dbname -h --host -p --port -U --username"
	mysqlFlags    = "-h --host -P --port -u --user -S --socket -D --database --protocol --default-character-set --connect-timeout"
)

var databaseTools = []form{
	reads("psql").helpful().carrying(psqlStatements).writing("--output -o -L --log-file").beware("--command").
		values(postgresFlags + " -c --command -f --file -v --set --variable -F --field-separator -R --record-separator -P --pset -T"),
	reads("pg_dump pg_dumpall").helpful().writing("--file -f").
		values(postgresFlags + " -F --format -j --jobs -n --schema -N --exclude-schema -t --table -T --exclude-table -Z --compress -E --encoding -S --role --section"),
	either("pg_restore", reads("").given("-l --list"), does("").given("--dbname -d"), reads("")).helpful().writing("--file -f").files(0).
		values(postgresFlags + " -F --format -j --jobs -n --schema -N -t --table -T -I -L -P -S --role --section"),
	reads("pg_isready pg_config pg_controldata mysqlshow mariadb-show"),
	does("createdb createuser vacuumdb reindexdb clusterdb mysqlimport mariadb-import mongorestore mongoimport").helpful(),
	does("pg_basebackup initdb").values("-D --pgdata").into("-D --pgdata"),
	destroys("dropdb dropuser").helpful(),
	group("pg_ctl", reads("status"), does("start stop restart reload promote kill init initdb logrotate")).values("-D --pgdata -l -m -o -t"),

	reads("mysql mariadb").helpful().values(mysqlFlags + " -e --execute --init-command").attaches("-p").writing("--tee").beware("--execute").carrying(mysqlStatements),
	either("mysqldump mariadb-dump", does("").given("--delete-master-logs --delete-source-logs -F --flush-logs"), may("").given("--dump-slave --dump-replica"), reads("")).helpful().
		values(mysqlFlags + " -w --where --ignore-table").attaches("-p").writing("--result-file -r -T --tab --log-error"),
	either("mysqladmin mariadb-admin",
		destroys("").withOperand("drop"),
		does("").withOperand("create debug flush-* kill password old-password reload refresh shutdown start-* stop-*"),
		reads("").withOperand("ping status extended-status processlist variables version"),
	).values(mysqlFlags).attaches("-p"),
	reads("sqlite3 sqlite duckdb").long().values("-cmd -c -init -separator -newline -nullvalue -vfs").beware("-cmd").files(0).carrying(sqliteStatements),
	reads("redis-cli valkey-cli").long().inOrder().writing("--rdb --functions-rdb").beware("--eval").carrying(redisCommands).
		values("-h -p -s -a -u -n -r -i -d -D -t -X --user --pass --sni --cacert --cacertdir --cert --key --pattern --count --eval"),
	either("mongodump", reads("").given("--archive"), does("").here().into("-o --out")).values("-o --out --uri -d --db -c --collection"),
	reads("mongoexport").writing("--out -o"),
	group("etcdctl",
		reads("get watch version"), does("put compaction defrag move-leader"), deletes("del"),
		group("endpoint member alarm lease user role auth", reads("health status hashkv list get timetolive"), does("add update promote disarm grant* revoke* passwd enable disable"), deletes("remove delete")),
		group("snapshot", reads("status"), does("save").on(lastOperand), does("restore")),
	).values("--endpoints --cacert --cert --key --user --password -w --write-out --dial-timeout --command-timeout").helpful(),
}

func psqlStatements(r resolved) []payload {
	if r.has("-l --list") {
		return nil
	}
	texts := r.valuesOf("-c --command")
	for _, file := range r.valuesOf("-f --file") {
		if file != "-" {
			texts = append(texts, external.Hole)
		}
	}
	if len(texts) == 0 || r.has("-f=- --file=-") {
		texts = append(texts, cmp.Or(r.Stdin, external.Hole))
	}
	const quiet = `\d* \l \l+ \list \x \a \t \z \c \connect \conninfo \timing \pset \set \echo \encoding \sf \sv \q`
	return clientInput(texts, `\`, quiet, sqltext.Session{Dialect: sqltext.Postgres})
}

func mysqlStatements(r resolved) []payload {
	texts := r.valuesOf("-e --execute")
	if len(texts) == 0 {
		texts = append(texts, cmp.Or(r.Stdin, external.Hole))
	}
	return clientInput(append(r.valuesOf("--init-command"), texts...), `\`, `\s \u`, sqltext.Session{Dialect: sqltext.MySQL})
}

func sqliteStatements(r resolved) []payload {
	texts := append(r.valuesOf("-c"), r.words(1)...)
	if len(texts) == 0 {
		texts = append(texts, cmp.Or(r.Stdin, external.Hole))
	}
	if r.has("-init") {
		texts = append(texts, external.Hole)
	}
	session := sqltext.Session{Dialect: sqltext.SQLite, ReadOnly: r.has("-readonly --readonly"), Private: true}
	if len(r.operands) > 0 {
		file := r.operands[0].text
		session.Private = sqltext.IsPrivate(file) || external.IsOwn(within(r.Dir, file))
		session.ReadOnly = session.ReadOnly || sqltext.IsReadOnly(file)
	}
	const quiet = ".tables .schema .fullschema .indexes .indices .databases .dbinfo .dump .mode .header* .separator .nullvalue .width .timeout .timer .bail .print .show .quit .exit"
	return clientInput(append(r.valuesOf("-cmd"), texts...), ".", quiet, session)
}

// clientInput parts a client's own commands, which are the lines with this prefix, from the SQL of its session.
func clientInput(texts []string, prefix, quiet string, session sqltext.Session) (all []payload) {
	var sql strings.Builder
	for line := range strings.Lines(strings.Join(texts, "\n;\n")) {
		own := strings.TrimSpace(line)
		if !strings.HasPrefix(own, prefix) {
			sql.WriteString(line)
			continue
		}
		switch name := strings.Fields(own)[0]; {
		case name == `\copy`:
			sql.WriteString(own[1:] + "\n;")
		case wordlist.Has(`\! .shell .system`, name):
			all = append(all, payload{script: own[len(name):]})
		case wordlist.Has(quiet, name) && !strings.ContainsAny(own[1:], "\\`"):
			all = append(all, payload{code: own})
		default:
			all = append(all, payload{code: own, verdict: unverified(name)})
		}
	}
	return append(all, payload{sql: sql.String(), session: session})
}
