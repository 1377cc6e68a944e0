package command

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

var fileTools = cluster(form{}.helpful(),
	deletes("rm").on(everyOperand).recursing("-r -R --recursive"),
	deletes("rmdir unlink").on(everyOperand),
	destroys("shred").values("-n --iterations -s --size").on(everyOperand),
	does("mkdir mkfifo").values("-m --mode").on(everyOperand),
	does("touch").values("-d --date -r --reference -t").on(everyOperand),
	does("truncate").values("-s --size -r --reference").on(everyOperand),
	either("mv", does("").given("-t --target-directory"), does("").on(everyOperand)).values("-t --target-directory -S --suffix"),
	does("cp ln").on(destination).values("-t --target-directory -S --suffix").into("-t --target-directory").files(0),
	either("install", does("").given("-d --directory").on(everyOperand), does("").on(lastOperand)).
		values("-t --target-directory -S --suffix -m --mode -o --owner -g --group").into("-t --target-directory").files(0),
	either("chmod chown chgrp", does("").taking(2).on(laterOperands), does("").on(everyOperand)),
	either("tee", does("").taking(1).on(everyOperand), reads("")),
	reads("dd").carrying(ddOutput),
	does("split").on(destination).values("-a -b -C -l -n -t").running("--filter").files(0),
	does("patch").on(hereAndFirst).values("-p -i --input -d --directory").in("-d --directory").writing("--output -o").dry("--dry-run"),
	does("chattr setfacl setfattr fallocate mknod"),
	destroys("mkfs mkfs.* mke2fs mkswap blkdiscard"),

	reads("ls dir").values("-I --ignore --hide -w --width -T --sort --format --time --time-style --block-size").files(0),
	reads("stat").values("-c --format --printf").files(0),
	reads("du df").values("-d --max-depth -B --block-size -t --threshold --type --exclude --exclude-type").files(0),
	reads("readlink realpath getfacl getfattr lsattr namei zipinfo").files(0),
	reads("ffprobe identify pdfinfo mediainfo").long(),
	either("pdftotext", reads("").taking(2).carrying(writesOperand(1)), does("").on(everyOperand)).long().values("-f -l -r -enc -opw -upw").files(0),
	reads("tree").values("-L -P -I").writing("-o").files(0),
	either("file", does("").given("-C --compile").here(), reads("")).values("-m --magic-file -f --files-from -F -e -P").files(0),
	either("find", deletes("").given("-delete").on(everyOperand).recursing("-delete"), reads("")).long().files(0).carrying(findCommands).
		writing("-fprint -fprint0 -fprintf -fls").
		values(`-name -iname -path -ipath -wholename -iwholename -regex -iregex -regextype -lname -ilname -type -xtype -maxdepth -mindepth -size -perm
			-user -group -uid -gid -newer* -anewer -cnewer -mtime -atime -ctime -mmin -amin -cmin -links -inum -samefile -fstype -printf -used`),

	form{names: "tar gtar bsdtar", rewrite: tarLetters, certainty: external.Unknown, variants: []form{
		deletes("").given("--remove-files --delete"),
		reads("").given("-c --create -r --append -u --update -A --concatenate").writing("-f --file").files(0),
		reads("").given("-t --list -d --diff --compare -O --to-stdout"),
		does("").given("-P --absolute-names"),
		does("").given("-x --extract --get").here().in("-C --directory"),
	}}.values("-f --file -C --directory -T --files-from -X --exclude-from --exclude -b --strip-components --transform --owner --group --mode --mtime -N --newer -H --format").
		writing("-g --listed-incremental --index-file").running("--to-command -I --use-compress-program -F --info-script").beware("--checkpoint-action"),
	either("gzip gunzip bzip2 bunzip2 xz unxz pigz zstd unzstd",
		reads("").given("-c --stdout --to-stdout -t --test -l --list -o"), does("").taking(1).on(everyOperand), reads("")).values("-S --suffix -T --threads").writing("-o").files(0),
	either("unzip", reads("").given("-l -t -p -c -v -z -Z"), does("").here()).values("-d -P").into("-d").files(0),
	either("zip", deletes("").given("-m --move"), reads("").carrying(writesOperand(0))).values("-x -i -P").beware("--unzip-command").files(1),
	either("rsync",
		reads("").given("--list-only"),
		deletes("").given("--remove-source-files"),
		deletes("").given("--del --delete*").taking(2).on(lastOperand),
		does("").taking(2).on(lastOperand),
		reads(""),
	).dry("-n --dry-run").running("-e --rsh").beware("--rsync-path").writing("--log-file --write-batch --only-write-batch").files(0).
		values(`--exclude --include -f --filter --exclude-from --include-from --files-from --rsync-path --port --timeout --contimeout --bwlimit --chmod --chown -T --temp-dir
			--max-size --min-size --max-delete --link-dest --copy-dest --compare-dest --backup-dir --suffix --partial-dir --password-file --out-format --info -B -M`),
	does("scp").values("-c -D -F -i -J -l -o -P -S -X").beware("-oProxyCommand").on(lastOperand).files(0),
	group("rclone",
		reads("ls lsd lsf lsjson lsl cat size about tree check md5sum sha1sum hashsum listremotes version"),
		does("copy copyto sync").on(lastOperand).dry("-n --dry-run"),
		does("move moveto mkdir touch rcat bisync dedupe").dry("-n --dry-run"),
		deletes("delete deletefile rmdir rmdirs cleanup").dry("-n --dry-run"),
		destroys("purge").dry("-n --dry-run"),
	).values("--config --include --exclude --filter --max-depth --transfers --log-level").writing("--log-file").running("--password-command"),
	group("restic",
		reads("snapshots stats ls list find diff cat check version"), reads("dump").writing("-t --target"),
		does("backup restore").dry("-n --dry-run"), does("init copy tag unlock"), deletes("forget prune").dry("-n --dry-run"),
		group("key", reads("list"), does("add passwd"), deletes("remove")),
	).values("-r --repo --repository-file -p --password-file -o --option --cacert --cache-dir").running("--password-command"),
)

func ddOutput(r resolved) (all []payload) {
	for _, word := range r.words(0) {
		if file, ok := strings.CutPrefix(word, "of="); ok {
			all = append(all, r.writes(file))
		}
	}
	return all
}

// writesOperand is for a program that writes to this operand, if it has one.
func writesOperand(i int) carrier {
	return func(r resolved) []payload {
		if i >= len(r.operands) || r.operands[i].text == "-" {
			return nil
		}
		return []payload{r.writes(r.operands[i].text)}
	}
}

func (r resolved) writes(file string) payload {
	return payload{output: file, verdict: external.Changes("writes a file with " + spell(r.path...))}
}

// findCommands carries each -exec, with {} as a path under the starting point.
func findCommands(r resolved) (all []payload) {
	start := "."
	if starts := slices.IndexFunc(r.rest, func(w string) bool { return wordlist.Has("-* ( !", w) }); starts == 1 {
		start = strings.ReplaceAll(r.rest[0], mark, "")
	} else if starts > 1 || len(r.rest) > 0 && wordlist.Has("-H -L -P", r.rest[0]) {
		start = external.Hole
	}
	for words := r.rest; len(words) > 0; words = words[1:] {
		if !wordlist.Has("-exec -execdir -ok -okdir", words[0]) {
			continue
		}
		end := slices.IndexFunc(words, func(w string) bool { return w == ";" || w == "+" })
		if end < 0 {
			break // find refuses it
		}
		all = append(all, payload{argv: replaced(words[1:end], "{}", start+"/"+external.Hole), elsewhere: strings.HasSuffix(words[0], "dir")})
		words = words[end:]
	}
	return all
}

// tarLetters rewrites a first word such as czf, whose letters take their values from the words after it.
func tarLetters(words []string) (rewritten []string) {
	if len(words) == 0 || strings.HasPrefix(words[0], "-") || hasHole(words[0]) {
		return words
	}
	rest := words[1:]
	for _, letter := range words[0] {
		if rewritten = append(rewritten, "-"+string(letter)); strings.ContainsRune("fCTXbgIFNH", letter) && len(rest) > 0 {
			rewritten, rest = append(rewritten, rest[0]), rest[1:]
		}
	}
	return append(rewritten, rest...)
}
