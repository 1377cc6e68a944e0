package view

import (
	"fmt"
)

// record is a row by column name. It has its keys in the columns' order, which a map would lose.
type record struct {
	keys  [][]byte // as JSON
	cells []string
}

func (r record) MarshalJSON() ([]byte, error) {
	object := []byte{'{'}
	for i, cell := range r.cells[:min(len(r.cells), len(r.keys))] {
		if i > 0 {
			object = append(object, ',')
		}
		object = append(append(append(object, r.keys[i]...), ':'), jsonText(cell)...)
	}
	return append(object, '}'), nil
}

// UnmarshalJSON takes nothing, since the rows say it all.
func (*record) UnmarshalJSON([]byte) error { return nil }

func (d *document) addRecords() {
	for i := range d.Items {
		d.Items[i].View.addRecords()
	}
	keys := recordKeys(d.Columns)
	d.Records = mapped(d.Rows, func(row []string) record { return record{keys, row} })
}

// recordKeys numbers a name that an earlier column has, as in "id" and "id 2", so that no cell is lost.
func recordKeys(columns []Column) (keys [][]byte) {
	uses := map[string]int{}
	for _, c := range columns {
		key := c.Name
		for uses[key] > 0 {
			uses[c.Name]++
			key = fmt.Sprint(c.Name, " ", uses[c.Name])
		}
		uses[key]++
		keys = append(keys, jsonText(key))
	}
	return keys
}

func jsonText(text string) []byte {
	data, _ := compactJSON(text) // text always can be
	return data
}
