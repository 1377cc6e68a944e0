// Package markdown puts a plugin's text into Markdown, where it can then link, mention or lay out nothing.
package markdown

import (
	"cmp"
	"strings"

	"github.com/rtakit/rta/sdk/render"
)

// Code returns text as a code span.
func Code(text string) string {
	text = cmp.Or(render.InertLine(text), `""`)
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + text + fence
}
