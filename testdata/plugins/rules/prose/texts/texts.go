// Package texts has words for another package's declarations.
package texts

const Paging = "Raise --limit to see more."

var Notes = map[string]string{"good": "Nothing to add.", "bad": "Add -o json."}
