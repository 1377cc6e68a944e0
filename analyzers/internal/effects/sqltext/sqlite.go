package sqltext

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

const (
	// storedPragmas change the file when they are given a value, and actingPragmas whenever they run.
	storedPragmas = "user_version application_id schema_version journal_mode auto_vacuum page_size encoding default_cache_size"
	actingPragmas = "wal_checkpoint incremental_vacuum optimize"
	// quietPragmas report, or set something for the connection alone.
	quietPragmas = `*_info *_xinfo *_list *_check *_count compile_options data_version analysis_limit automatic_index busy_timeout cache_size cache_spill
		case_sensitive_like checkpoint_fullfsync defer_foreign_keys foreign_keys fullfsync *_heap_limit ignore_check_constraints journal_size_limit
		legacy_alter_table locking_mode mmap_size query_only read_uncommitted recursive_triggers reverse_unordered_selects secure_delete shrink_memory
		synchronous temp_store threads trusted_schema wal_autocheckpoint key`
)

func (r *reader) pragma(s statement) external.Verdict {
	name, value := s.from(1).name()
	name = strings.ToLower(name[strings.LastIndex(name, ".")+1:])
	what := runs("PRAGMA", name)
	switch {
	case name == "journal_mode" && len(value) > 1 && wordlist.Has("MEMORY OFF TRUNCATE PERSIST DELETE", strings.ToUpper(value[1].text)):
		return r.stored(external.MayChange(what)) // lasts only if the file was in WAL mode
	case wordlist.Has(actingPragmas, name), wordlist.Has(storedPragmas, name) && len(value) > 0:
		return r.stored(external.Changes(what))
	case wordlist.Has(storedPragmas+" "+quietPragmas, name):
		return external.Verdict{}
	}
	return r.stored(external.Unverified(what + " that is not known to only read"))
}

// attach changes nothing itself, but lets a private database's statements reach another.
func (r *reader) attach(file statement) external.Verdict {
	if len(file) == 0 || !IsPrivate(file[0].text) && !IsReadOnly(file[0].text) {
		r.attached, r.remember = true, append(r.remember, attachedKey)
	}
	return external.Verdict{}
}

// IsPrivate reports whether a data source names a database in memory, or in the handler's own file.
func IsPrivate(source string) bool {
	file, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(source, "file:"), "//"), "?")
	return file == ":memory:" || external.IsOwn(file) || hasSetting(source, "mode=memory vfs=memdb")
}

// IsReadOnly reports whether a data source asks for connections that cannot write.
func IsReadOnly(source string) bool {
	return hasSetting(source, `mode=ro immutable=1 _query_only=1 _query_only=true _pragma=query_only(1) _pragma=query_only(true) _pragma=query_only(on)
		access_mode=read_only default_transaction_read_only=on default_transaction_read_only=true transaction_read_only=1 readonly=1`)
}

func hasSetting(source, settings string) bool {
	for setting := range strings.FieldsFuncSeq(strings.ToLower(source), func(r rune) bool { return strings.ContainsRune("?& '", r) }) {
		if wordlist.Has(settings, setting) {
			return true
		}
	}
	return false
}
