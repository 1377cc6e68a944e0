// Package args reads a tool's arguments.
package args

import "fmt"

// Optional returns an argument, or zero if it is absent.
func Optional[T any](args map[string]any, name string) (v T, err error) {
	raw, given := args[name]
	if !given {
		return v, nil
	}
	v, ok := raw.(T)
	if !ok {
		return v, fmt.Errorf("%s is %T, and not %T", name, raw, v)
	}
	return v, nil
}

// Paging says which part of a list is wanted.
type Paging struct {
	Number, Size int
	After        string
}

// ReadPaging reads all the arguments that any list takes.
func ReadPaging(args map[string]any) (Paging, error) {
	number, err := Optional[float64](args, "page")
	if err != nil {
		return Paging{}, err
	}
	size, err := Optional[float64](args, "perPage")
	if err != nil {
		return Paging{}, err
	}
	after, err := Optional[string](args, "after")
	return Paging{int(number), int(size), after}, err
}
