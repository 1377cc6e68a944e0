package witness

import "strings"

// The vocabulary. A word is in one list only.
const (
	removeVerbs = `delete del remove rm destroy drop purge truncate erase wipe prune expunge evict terminate revoke deregister
		unregister uninstall unlink flushall flushdb`
	// wholesaleVerbs remove a whole container, with no undo.
	wholesaleVerbs = "destroy drop purge truncate wipe flushall flushdb"
	writeVerbs     = `create update updates put patch set add insert upsert write upload publish send modify edit replace rename move save append
		enable disable activate deactivate attach detach associate disassociate assign unassign register install upgrade kill restart reboot
		shutdown cancel abort approve reject accept decline dismiss invite kick ban unban unblock unlock unstar unfollow unpin untag unmount
		unseal unpause unset undelete unarchive unprotect unpublish suspend unsuspend resume rotate renew reset restore revert rerun redeliver
		dispatch submit apply allocate deallocate provision promote demote resize migrate increment decrement incr decr enqueue produce declare
		mkdir chmod chown chtimes symlink mutate mutation execute invoke reindex defragment compact persist grant authorize
		deauthorize acknowledge ack nack reopen remount drain cordon uncordon notify emit mute unmute snooze rebase overwrite alter change
		refund pay expire requeue retry initiate deploy undeploy redeploy reload pub mark clean override rewrite transition play reconfig reconfigure forcemerge
		void rebuild poweroff poweron recover rebalance regenerate recreate reinstall rescue replicate repair resend resync downgrade failover enroll
		toggle hide unhide untrash ingest evacuate reschedule relocate reassign hibernate shelve unshelve adopt deny unshare unschedule redeem withdraw
		escalate vacuum invalidate reclaim amend prepend deprovision rekey resubmit reprocess redrive replay undo redo respond upvote unvote unreact
		purchase define undefine ensure elect rollover shrink unmask decommission reimage reorder`
	// doubtfulWrites are nouns as often as verbs.
	doubtfulWrites = `commit tag label lock merge push pull fork clone checkout star follow pin mount seal start stop pause run exec build copy
		import export transfer trigger schedule release archive block protect post comment reply join leave bind unbind link store index
		sync flush clear scale rollback backup snapshot signal touch charge capture confirm finalize complete issue request
		pop fire share vote react bulk batch init configure convert refresh make swap discard force power close test
		mask checkpoint roll fail trash claim reserve broadcast forward optimize seed stash bump settle`
	// answeringVerbs are the doubtful ones that as often ask for something: TestPermissions, ExportRecords.
	answeringVerbs = "test export convert refresh request batch init"
	// leadingVerbs are the doubtful ones that are verbs wherever they open a name: ClearHistory, but CommitHistory.
	leadingVerbs = "push post clear flush import sync force discard start stop pause"
	// makingVerbs are the doubtful ones that make a value, where they open a name: BuildConfig, but ImageBuild.
	makingVerbs = "build convert init configure"
	// fetchVerbs never do more than read, whereas to watch, verify or scan something may set it going.
	fetchVerbs = "get list describe fetch find lookup inspect show download retrieve"
	readVerbs  = fetchVerbs + ` read view exists has is can browse enumerate
		watch peek scan head stat walk glob iterate readdir lstat readlink contains verify`
	// computeVerbs ask a question that needs a body, and so are sent by POST even where nothing else that reads is.
	computeVerbs = `search select msearch mget query count validate render lint preview simulate estimate calculate explain evaluate analyze
		compare diff suggest autocomplete aggregate distinct detect translate tokenize introspect facet scroll recommend querybatch`
	// reportNouns name what can only be read.
	reportNouns = "status info logs history stats statistics health versions details summary usage metrics size length names"
	// quantifiers say how much is acted on, and leave the verb before them a verb: FlushAll.
	quantifiers   = "range first last all one each next me self"
	doubtfulReads = reportNouns + " " + quantifiers + ` log ping version check load take await
		object objects config metadata report keys values members exist wait
		tree blame grep top events whoami current pluck rows row result results page pages iter iterator len resolve`
	// valueVerbs make a value, whatever follows them: NewDelete deletes nothing.
	valueVerbs = "new with parse marshal unmarshal encode decode serialize deserialize format from to as on"
	// sessionVerbs set up a client or a session.
	sessionVerbs = `open dial connect disconnect login logout authenticate auth hello ehlo helo starttls quit noop
		string error err begin prepare use default subscribe unsubscribe`
)

var vocabulary = func() map[string]Kind {
	kinds := map[string]Kind{}
	for kind, list := range map[Kind]string{
		Writes: removeVerbs + " " + writeVerbs, MayWrite: doubtfulWrites,
		Reads: readVerbs, Computes: computeVerbs, MayRead: doubtfulReads, Local: valueVerbs + " " + sessionVerbs,
	} {
		for word := range strings.FieldsSeq(list) {
			kinds[word] = kind
		}
	}
	return kinds
}()
