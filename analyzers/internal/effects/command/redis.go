package command

import (
	"cmp"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// redis lists the commands of redis-cli, in lower case.
var redis = group("redis-cli",
	reads(`get mget getrange getbit substr strlen lcs exists type ttl pttl expiretime pexpiretime keys scan randomkey dump object dbsize info ping echo time
		lastsave role select auth hello command monitor subscribe psubscribe pubsub bitcount bitpos *_ro hget hmget hgetall hkeys hvals hlen hexists hstrlen hscan
		hrandfield httl hpttl hexpiretime hpexpiretime llen lrange lindex lpos scard smembers sismember smismember srandmember sscan sinter sintercard sunion sdiff zcard zcount zlexcount zscore
		zmscore zrank zrevrank zrange zrangeby* zrevrange* zscan zrandmember zinter zintercard zunion zdiff xlen xrange xrevrange xread xinfo xpending pfcount
		geopos geodist geohash geosearch multi exec discard watch unwatch quit json.get json.mget json.type ft.search ft.info ts.get ts.range ts.info`),
	destroys("flushall flushdb"),
	deletes("del unlink getdel hgetdel hdel lrem ltrim srem zrem* xdel xtrim json.del"),
	does(`set set* mset* psetex getset getex append incr* decr* expire expireat pexpire pexpireat persist rename* move copy migrate restore swapdb *store bitop bitfield
		hset* hmset hincr* hexpire hexpireat hpexpire hpexpireat hpersist hgetex lpush* rpush* lpop rpop* lmpop lmove linsert lset blpop brpop* blmove blmpop sadd spop smove zadd zincrby zpop* zmpop bzpop* bzmpop
		xadd xack xclaim xautoclaim xgroup xreadgroup xsetid pfadd pfmerge geoadd publish spublish save bgsave bgrewriteaof shutdown replicaof slaveof failover json.set`),
	may("eval evalsha fcall"),
	group("config client acl cluster script function slowlog memory latency module",
		reads("get list info id getname setname whoami users getuser cat nodes slots shards myid keyslot countkeysinslot exists len usage stats doctor latest history dump help"),
		does("set rewrite resetstat kill pause unpause unblock setuser save load unload reset purge meet forget failover replicate addslots delslots setslot restore"),
		deletes("deluser flush delete"),
	),
)

func redisCommands(r resolved) (all []payload) {
	switch {
	case r.has("--eval --pipe --cluster --lru-test"):
		return judged(external.MayChange("runs commands with `redis-cli`"))
	case r.has("--scan --bigkeys --memkeys --hotkeys --stat --latency* --rdb"):
		return nil
	case len(r.operands) > 0:
		return []payload{redisCommand(r.words(0))}
	}
	for line := range strings.Lines(cmp.Or(r.Stdin, external.Hole)) {
		if words := strings.Fields(line); len(words) > 0 {
			p := redisCommand(words)
			p.code = line // a line break in it starts another command
			all = append(all, p)
		}
	}
	return all
}

func redisCommand(words []string) payload {
	f, n := redis, 0
	for ; len(f.subcommands) > 0 && n < len(words); n++ {
		f, _ = named(f.subcommands, strings.ToLower(words[n]))
	}
	name := append([]string{redis.names}, words[:n]...)
	p := payload{code: strings.Join(words[:n], " ")}
	if strings.EqualFold(words[0], "eval") && len(words) > 1 {
		p.code = words[1]
	}
	switch f.certainty {
	case external.Harmless:
	case external.Unknown:
		p.verdict = unverified(name...)
	default:
		p.verdict = external.Verdict{Certainty: f.certainty, What: "runs " + spell(name...), Removes: f.removes, NoUndo: f.noUndo}
	}
	return p
}
