package tui_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/host/hosttest"
)

const escaped = `\x1b]0;owned\a\x1b[2J\u202e`

func TestEveryViewIsInertAndMasked(t *testing.T) {
	s := opened(t, pantry(t), "pantry report")
	s.shows("Verdict"+escaped, "plums. "+escaped, "best "+escaped, "recipe ••••••", "├── top "+escaped, "› quince\n"+escaped)
	s.press("jw", "jar * "+escaped)
	s.press(esc, "Verdict")
	s.press(end, "The end.", "!w weigh")
	s.press(esc, "search")
	s.press(ctrlU+"spoil"+enter, "error: the jam has gone off "+escaped, "hint: boil it", "pantry.mould")
	s.neverShowed("\x1b]0;owned", "\u202e", "nutmeg")
}

func TestALargeTableScrollsUnderItsColumnNames(t *testing.T) {
	s := opened(t, pantry(t), "ledger")
	s.shows("› jar000", "row 1 of 200", "!梅")
	s.press(pageDown+pageDown, "Jar Remark", "› jar034", "!jar000")
	s.press(end, "Jar Remark", "› jar199", "200 of 900")
	s.press(right, "Farm", "good 梅の里")
	s.press(left+home, "› jar000")
}

func TestAHandlersProgressIsABar(t *testing.T) {
	s := opened(t, pantry(t), "ferment"+enter)
	s.shows("█████░░░░░░░░░░░░░░░ 25% bubbling " + escaped)
	s.neverShowed("\x1b]0;owned")
}

func TestASlowCallSpinsAndCanBeCancelled(t *testing.T) {
	s := opened(t, pantry(t), "simmer"+enter)
	frames := map[string]bool{}
	hosttest.Eventually(t, "the spinner to turn", func() bool {
		if before, _, found := strings.Cut(s.screen(), " running "); found {
			frames[before[strings.LastIndex(before, "\n"):]] = true
		}
		return len(frames) > 1 && len(s.calls()) > 0
	})
	s.press(esc, "was cancelled while it ran", "!running")
	hosttest.Eventually(t, "the handler to stop", func() bool { return slices.Contains(s.calls(), "stopped") })
	s.press("r", "esc cancel")
	s.press(ctrlC, "r refresh")
}
