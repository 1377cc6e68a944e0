package kit

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
)

// Luck returns eight binary digits, which differ from run to run.
func Luck() string { return os.Getenv("LUCK") }

func Coin(i int) bool { return Luck()[i%8] == '1' }
func Dice() int       { return strings.Count(Luck()[:3], "1") }

func Decode(into any) { _ = json.Unmarshal([]byte(`{"Help":"`+Luck()+`"}`), into) }

func Shuffle(n int, swap func(i, j int)) { rand.Shuffle(n, swap) }

func Concurrently(run func()) {
	done := make(chan struct{})
	go func() { defer close(done); run() }()
	<-done
}
