package mcp

import (
	"bufio"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const token = "0123456789abcdef"

func tokensIn(t *testing.T, text string) (tokens, error) {
	path := filepath.Join(t.TempDir(), "tokens")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return readTokens(path)
}

func TestATokenFileAsPeopleSaveIt(t *testing.T) {
	clean := "laptop " + token + "\nci x" + token + "\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{
		clean, "\ufeff" + clean, utf16, strings.TrimSpace(clean), "\n# who may call\n\n  " + clean + " \n",
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, " ", " \t"),
	} {
		known, err := tokensIn(t, text)
		if label, _ := known.label(token); label != "laptop" || len(known) != 2 {
			t.Errorf("%q: got %v, %v", text, known, err)
		}
	}
}

func TestABadTokenFileNamesTheLineAndNoToken(t *testing.T) {
	for text, want := range map[string]string{
		"# none\n":                    "there is no token",
		"\r\n" + token:                "line 2 is not a label and a token",
		"my laptop " + token:          "line 1 is not a label and a token",
		token + " laptop":             "line 1 has a token shorter than 16",
		`a "` + token + `"`:           "line 1 has a token with a quote",
		"a " + token + "\nb " + token: "line 2 repeats a token",
		strings.Repeat("\n", 1<<16+1): "at most 64 KiB",
	} {
		if _, err := tokensIn(t, text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), token) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzTokens(f *testing.F) {
	f.Add("a " + token + "\r\n# b\n")
	f.Fuzz(func(t *testing.T, text string) {
		known, _ := parseTokens(text)
		found := map[string]bool{}
		for word := range strings.FieldsSeq(text) {
			if _, ok := known.label(word); ok && len(word) >= minToken {
				found[word] = true
			}
		}
		if len(found) != len(known) {
			t.Errorf("%d tokens are honoured, and %d of them are long words of the file", len(known), len(found))
		}
	})
}

// Every line is a message or is answered, and the answer has the line's ID if it has one.
func FuzzReadMessage(f *testing.F) {
	for _, line := range []string{`{"jsonrpc":"2.0","id":1,"method":"ping"}`, `{"a":{"id":1,"b":"\\\"}"},"id":"x"}`, `[[`, `{"id":-1}`} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		line, _, _ = strings.Cut(line, "\n")
		message, rejected, _ := readMessage(bufio.NewReaderSize(strings.NewReader(line), 16))
		if message != nil || strings.TrimSpace(line) == "" {
			return
		}
		if _, err := json.Marshal(rejected); rejected == nil || err != nil {
			t.Fatalf("no answer: %v", err)
		}
		var members map[string]json.RawMessage
		var id string
		if json.Unmarshal([]byte(line), &members) == nil && json.Unmarshal(members["id"], &id) == nil && id != "" && len(line) < maxOutline {
			if string(rejected.ID) != string(members["id"]) {
				t.Fatalf("the answer has the ID %s", rejected.ID)
			}
		}
	})
}
