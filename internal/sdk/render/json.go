package render

import (
	"fmt"
	"io"
	"unicode/utf16"

	"github.com/rtakit/rta/sdk/view"
)

func writeJSON(w io.Writer, v view.View) error {
	data, err := view.MarshalWithRecords(v)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(w, replace(string(data), active, jsonEscape))
	return err
}

// jsonEscape covers what encoding/json leaves raw, such as C1 and bidirectional controls.
func jsonEscape(char string) (escaped string) {
	for _, unit := range utf16.Encode([]rune(char)) {
		escaped += fmt.Sprintf(`\u%04x`, unit)
	}
	return escaped
}
