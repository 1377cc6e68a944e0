package witness

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// The commands of Redis and its modules, memcached, NATS, SMTP and FTP that a verb does not give away, in lower case and without dots.
const (
	writingCommands = `set setbit setex psetex setnx setrange mset msetnx getset getdel getex append incr incrby* decr decrby bitop* bitfield
		del unlink copy move migrate rename renamenx restore persist *store expire expireat pexpire pexpireat swapdb
		hset* hmset hdel hgetdel hgetex hincrby* hpersist hexpire hexpireat hpexpire hpexpireat
		lpush* rpush* lpop rpop rpoplpush lmpop lmove linsert lrem lset ltrim blpop brpop* blmpop blmove
		sadd srem spop smove zadd zrem* zincrby zpop* zmpop bzpop* bzmpop pfadd pfmerge geoadd
		xadd xdel* xtrim xack* xclaim xautoclaim xgroup xreadgroup xsetid publish spublish
		jsonset jsonmset jsondel jsonmerge jsonclear jsonforget jsonarrappend jsonarrinsert jsonarrpop jsonnumincrby
		tsadd tsmadd tscreate* tsdel* tsalter bfadd bfmadd bfinsert bfreserve ftcreate ftalter ftdropindex
		flushall flushdb save bgsave bgrewriteaof shutdown slaveof replicaof failover
		cas prepend flush_all pub hpub rcpt stor dele mkd rmd rnfr rnto appe mfmt`
	readingCommands = `get getbit getrange mget strlen exists type ttl pttl expiretime pexpiretime keys scan randomkey dump dbsize info time echo ping lastsave role
		bitcount bitpos bitfield_ro lcs sort_ro hget hgetall hmget hkeys hvals hlen hexists hscan hstrlen hrandfield httl hpttl hexpiretime hpexpiretime
		lindex llen lpos lrange scard sdiff sinter sintercard sunion sismember smismember smembers srandmember sscan
		zcard zcount zdiff zinter zintercard zunion zlexcount zmscore zrandmember zrange* zrank zrevrange* zrevrank zscan zscore
		pfcount geodist geohash geopos geosearch georadius*_ro xinfo xlen xpending xrange xread xrevrange pubsub command eval_ro evalsha_ro fcall_ro
		jsonget jsonmget jsontype tsget tsrange tsinfo bfexists bfinfo ftsearch ftaggregate ftinfo
		gets stats version retr nlst mlsd mlst mdtm size pwd`
	sessionCommands = "auth hello select quit multi exec discard watch unwatch readonly subscribe psubscribe unsubscribe user pass sub cwd cdup"
	// families take their meaning from the word after them.
	families           = "config client acl cluster script function slowlog memory latency object module debug"
	readingSubcommands = "id nodes slots shards doctor latest encoding freq idletime refcount getname setname setinfo users getuser cat keyslot myid help"
)

// IsFamily reports whether a command word says nothing without the next.
func IsFamily(word string) bool { return wordlist.Has(families, strings.ToLower(word)) }

// Command reads the command of a wire protocol, which is one word, or a family and one more.
// It is silent on a word that those protocols do not have.
func Command(command string) Testimony {
	word, rest, _ := strings.Cut(strings.ToLower(strings.TrimSpace(command)), " ")
	word = strings.ReplaceAll(word, ".", "")
	switch {
	case IsFamily(word):
		return subcommand(rest)
	case wordlist.Has(writingCommands, word):
		return Testimony{Writes, word}
	case wordlist.Has(readingCommands, word):
		return Testimony{Reads, word}
	case wordlist.Has(sessionCommands, word):
		return Testimony{Local, word}
	}
	return Testimony{}
}

func subcommand(rest string) Testimony {
	word, _, _ := strings.Cut(rest, " ")
	switch t := Name(word); {
	case wordlist.Has(readingSubcommands, word), t.ForRead() && word != "load":
		return Testimony{Reads, word}
	case t.ForWrite(), wordlist.Has("rewrite resetstat setuser deluser load forget meet replicate failover addslots* delslots*", word):
		return Testimony{Writes, word}
	}
	return Testimony{}
}
