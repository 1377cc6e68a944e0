// Package console reaches whoever ran go test, which shows nothing that a passing package prints when it is given a list of them.
package console

// Print writes text where the go command's own messages go, and reports whether it could.
func Print(text string) bool {
	f, err := open()
	if err != nil {
		return false
	}
	defer f.Close()
	_, err = f.WriteString(text)
	return err == nil
}
