package command

import (
	"slices"
	"strings"
)

const systemdFlags = "-H --host -M --machine -p --property -P -o --output -n --lines --root"

var systemTools = []form{
	reads(`ps pgrep pidof pstree top free uptime uname arch nproc id whoami groups who w last lastlog users logname tty getent getconf locale lsof
		lsblk lscpu lsmem lsmod lspci lsusb lsns lslocks lshw lsb_release blkid findmnt mountpoint modinfo vmstat iostat mpstat pidstat sensors
		getenforce sestatus systemd-cgls systemd-cgtop systemd-detect-virt systemd-escape sw_vers vm_stat system_profiler ioreg mdfind mdls pbpaste`),
	either("date", does("").given("--set -s"), does("").when(givesTime), reads("")).values("-d --date -r --reference -f --file -s --set").attaches("-I"),
	either("hostname", does("").given("-F --file -b"), does("").taking(1), reads("")),
	readsUnless("dmesg", "--clear -C -c --read-clear -D -E -n --console-*"),
	either("sysctl", does("").given("-w --write -p --load --system"), does("").when(assigns), reads("")),
	either("mount", reads("").given("-f --fake"), does("").given("-a --all"), does("").taking(1), reads("")).values("-t --types -o --options"),
	either("swapon", reads("").given("-s --show --summary"), does("").given("-a --all"), does("").taking(1), reads("")),
	either("crontab", reads("").given("-l"), deletes("").given("-r"), does("")).values("-u"),
	either("kill", reads("").given("-0 -l -L --list --table -s=0 -n=0 --signal=0"), does("")).long().values("-s -n --signal"),
	either("pkill killall", reads("").given("-0 -l --list --signal=0"), does("")).long().values("--signal"),
	either("fuser", does("").given("-k --kill"), reads("")),
	either("fdisk sfdisk parted", reads("").given("-l --list"), may("")),
	either("smartctl", does("").given("-t --test -s --smart --set -o -S -X"), reads("")).values("-d --device -l --log -n -t -s -o -S"),
	either("nvidia-smi", reads("").given("-L -q --query* --list-gpus"), reads("").when(func(a arguments) bool { return len(a.flags)+len(a.operands) == 0 })).long(),
	does(`reboot shutdown poweroff halt umount swapoff useradd usermod adduser groupadd groupmod chpasswd renice modprobe insmod rmmod
		setenforce logger wall sendmail systemd-run update-grub update-ca-certificates pbcopy`),
	either("passwd", reads("").given("-S --status"), does("")),
	deletes("userdel groupdel deluser"),

	group("systemctl",
		reads(""),
		reads("status show cat help list-* is-* get-default show-environment whoami"),
		does("halt poweroff reboot kexec suspend hibernate hybrid-sleep suspend-then-hibernate default rescue emergency exit").dry("--dry-run"),
		does(`start stop restart reload try-restart condrestart reload-or-restart try-reload-or-restart force-reload kill freeze thaw isolate
			enable disable reenable preset preset-all mask unmask link revert add-wants add-requires edit set-* unset-environment import-environment
			daemon-reload daemon-reexec reset-failed cancel bind mount-image switch-root soft-reboot`),
		deletes("clean"),
	).values(systemdFlags + " -t --type --state -s --signal --kill-whom --kill-who --job-mode --what --preset-mode --timestamp --message").helpful(),
	either("journalctl", deletes("").given("--vacuum-time --vacuum-size --vacuum-files"),
		does("").given("--rotate --flush --sync --relinquish-var --smart-relinquish-var --setup-keys --update-catalog"), reads("")).writing("--cursor-file").
		values("-u --unit --user-unit -S --since -U --until -p --priority -g --grep -t --identifier -o --output -n --lines -c --cursor --after-cursor -D --directory --file -F --field -M --facility"),
	group("hostnamectl timedatectl localectl loginctl networkctl resolvectl machinectl coredumpctl",
		either("hostname icon-name chassis deployment location", does("").taking(1), reads("")),
		reads(""), reads("status show show-* list list-* *-status info query statistics lldp"),
		does("set-* terminate* kill* lock-* unlock-* enable* disable* up down reload renew reconfigure flush-caches start stop reboot poweroff"),
	).values(systemdFlags),
	group("systemd-analyze", reads(""), reads("time blame critical-chain plot dot dump verify security calendar timespan timestamp cat-config unit-paths")),
	group("service rc-service", either("", reads("").given("--status-all")), group("*", reads("status"), does("start stop restart reload force-reload try-restart"))),
	group("supervisorctl", reads("status pid avail tail version"), does("start stop restart reload update add remove signal shutdown clear")).values("-c -s -u -p"),
	group("launchctl", reads("list print print-* blame version getenv"), does("load unload start stop bootstrap bootout kickstart kill enable disable remove setenv unsetenv submit")),
	group("defaults", reads("read read-type domains find"), does("write rename import"), deletes("delete")),
	group("zfs zpool", reads("list get status iostat history version diff holds"), destroys("destroy rollback").dry("-n"),
		does("create snapshot set clone rename promote mount unmount add remove attach detach replace scrub export receive")),
	either("nginx", does("").given("-s"), reads("").given("-t -T -v -V")).values("-s -c -p -g"),

	either("gpg gpg2",
		deletes("").given("--delete-*"),
		does("").given("--import --recv-keys --receive-keys --send-keys --gen-key --generate-key --full-* --quick-* --edit-key --sign-key --refresh-keys"),
		reads("").given("-k -K --list-* --fingerprint --show-keys --verify --export --export-* -d --decrypt"),
	).values("--homedir --keyring -r --recipient -u --local-user --passphrase* --status-fd").writing("--output -o"),
	either("ssh-keygen", reads("").given("-l -F -y -L -B -e"), deletes("").given("-R"), does("").given("-t").into("-f")).values("-f -F -R -t -b -C -N -E"),
	group("openssl", reads("version x509 s_client verify dgst sha* md5 rand base64 enc crl asn1parse ciphers list pkey rsa ec req genrsa genpkey pkcs7 pkcs8 pkcs12")).
		long().values("-in -connect -servername -inform -outform -CAfile -checkend -key -passin -subj -starttls").writing("-out -keyout -sess_out -keylogfile"),
}

// givesTime reports whether date has a time to set, and not a format. BSD's -j keeps it from being set.
func givesTime(a arguments) bool {
	return startsWith("0* 1*")(a) && !a.has("-j")
}

func assigns(a arguments) bool {
	return slices.ContainsFunc(a.operands, func(o operand) bool { return strings.Contains(o.text, "=") })
}
