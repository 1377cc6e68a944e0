package sqltext

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// function judges a call by the function's name.
func (r *reader) function(name string) external.Verdict {
	name = strings.ToLower(name)
	what := "calls the SQL function " + name
	words := strings.Split(name, "_")
	switch {
	case wordlist.Has(serverFunctions, name):
		return external.Changes(what)
	case wordlist.Has(storeFunctions, name):
		return r.stored(external.Changes(what))
	case wordlist.Has(readFunctions, name):
		return external.Verdict{}
	case wordlist.Has(readWords, words[0]):
		if !slices.Contains(words, "or") && !slices.Contains(words, "and") {
			return external.Verdict{}
		}
	}
	if slices.ContainsFunc(words, func(w string) bool { return wordlist.Has(writeWords, w) }) {
		return r.stored(external.MayChange(what + ", which is named like a write"))
	}
	return r.stored(external.Unverified(what + ", which is not known to only read"))
}

const (
	readWords  = "get list find search count is has show"
	writeWords = `add alter apply archive cancel clean cleanup clear compress create delete disable drop enable enqueue grant insert kill merge move
		prune purge refresh remove rename reset revoke rotate schedule send set truncate unschedule update upsert write`
)

// serverFunctions act even in a read-only transaction.
const serverFunctions = `pg_terminate_backend pg_cancel_backend pg_reload_conf pg_rotate_logfile* pg_promote pg_switch_wal pg_switch_xlog pg_notify
	pg_stat_reset* pg_stat_statements_reset pg_create_* pg_drop_* pg_copy_* pg_replication_slot_advance pg_logical_slot_get_* pg_logical_emit_message
	pg_replication_origin_create pg_replication_origin_drop pg_replication_origin_advance pg_wal_replay_pause pg_wal_replay_resume
	pg_backup_start pg_backup_stop pg_start_backup pg_stop_backup pg_file_write pg_file_rename pg_file_unlink lo_export dblink_exec writefile`

const storeFunctions = `nextval setval lo_unlink lo_create lo_creat lo_import lo_put lo_from_bytea lo_truncate* lowrite pg_import_system_collations
	brin_summarize_* brin_desummarize_range gin_clean_pending_list create_hypertable drop_chunks`

// readFunctions are the built-in functions and types of PostgreSQL, MySQL and SQLite, and common ones of ClickHouse, DuckDB and SQL Server.
const readFunctions = `count sum avg min max total every any_value median mode corr covar_* regr_* stddev* std var_* variance percentile_* bool_* bit_* approx_*
	string_agg group_concat listagg grouping row_number rank dense_rank percent_rank cume_dist ntile lag lead first_value last_value nth_value first last
	coalesce nullif ifnull isnull nvl if iif greatest least cast try_cast convert convert_* typeof decode encode num_nulls num_nonnulls likely unlikely
	abs ceil ceiling floor round trunc truncate mod pow power sqrt cbrt exp ln log log2 log10 sign pi sin cos tan cot asin acos atan atan2 degrees radians
	random rand randomblob zeroblob width_bucket gcd lcm scale conv bin oct crc32 md5 sha sha1 sha2 sha224 sha256 sha384 sha512 digest hmac crypt hash*
	length len *_length lower upper lcase ucase initcap trim ltrim rtrim btrim lpad rpad left right mid substr substring substring_index overlay position
	strpos instr locate charindex replace insert translate reverse repeat space concat concat_ws format format_* printf split_part starts_with ascii chr char
	unicode ord hex unhex quote quote_* field elt find_in_set strcmp soundex glob regexp regexp_* string_to_* unaccent similarity levenshtein normalize
	now age clock_timestamp statement_timestamp transaction_timestamp timeofday current_* localtime localtimestamp curdate curtime sysdate getdate utc_*
	date date_* dateadd datediff datepart datetime time time_* timediff timestamp timestamptz timestampadd timestampdiff timezone extract strftime julianday
	unixepoch unix_timestamp from_unixtime from_base64 from_days str_to_date sec_to_time adddate subdate addtime last_day year yearweek quarter month monthname
	week weekday day dayname dayof* hour minute second make_date make_time make_timestamp make_timestamptz make_interval justify_* isfinite to_*
	json json_* jsonb jsonb_* row_to_json array_* cardinality unnest generate_series generate_subscripts *range range_* isempty enum_* xml* xpath* hstore
	ts_rank* ts_headline *_tsquery setweight bm25 snippet highlight st_* point host hostmask netmask masklen network family abbrev inet inet_* inet6_*
	uuid uuid_* bin_to_uuid gen_random_* currval lastval last_insert_id last_insert_rowid row_count found_rows changes total_changes
	version database schema user session_user system_user connection_id charset collation sqlite_* pragma_* db_name object_id object_name serverproperty
	varchar nvarchar character varying decimal numeric float double int integer bigint binary text name oid bit regclass
	set_config sleep pg_sleep* get_lock release_lock pg_advisory_* pg_try_advisory_* txid_* mxid_age obj_description col_description shobj_description acl* oidvectortypes
	pg_get_* pg_stat_get_* pg_stat_file pg_stat_statements pg_stat_clear_snapshot pg_is_* pg_has_role pg_ls_* pg_read_* pg_current_* pg_last_* pg_control_* pg_size_*
	pg_*_size pg_*_is_visible pg_wal_lsn_diff pg_walfile_name* pg_xlog_location_diff pg_backend_pid pg_blocking_pids pg_postmaster_start_time pg_conf_load_time
	pg_typeof pg_encoding_to_char pg_relation_* pg_tablespace_* pg_partition_* pg_index* pg_options_to_table pg_describe_object pg_identify_object* pg_snapshot_*
	pg_xact_* pg_logical_slot_peek_* pg_export_snapshot pg_my_temp_schema pgstat* lo_get gtid_*
	uniq* quantile* argmax argmin countif sumif avgif multiif grouparray formatreadable* tostring todate* tostartof* toint* touint* tofloat* today uptime
	acos* asin* atan* sinh cosh tanh sind cosd tand factorial min_scale trim_scale trim_array set_bit set_byte set_masklen broadcast lower_inc lower_inf upper_inc upper_inf
	parse_ident unistr ts_debug ts_filter ts_delete ts_lexize ts_parse tsvector_to_array matchinfo offsets likelihood percentile sha3 base64 bool bpchar timetz cidr
	pg_available_* pg_client_encoding pg_column_* pg_config pg_timezone_* pg_show_* pg_sequence_* pg_lsn pg_lock_status pg_filenode_relation pg_listening_channels
	makedate maketime microsecond months_between add_months period_add period_diff subtime weekofyear crc32c coercibility name_const release_all_locks
	sys_guid extractvalue updatexml lengthb natural_sort_key sformat weight_string export_set make_set
	read_csv* read_parquet read_json* duckdb_*`
