package consent

import (
	"errors"
	"slices"

	"github.com/rtakit/rta/internal/host/gate/roster"
)

// Everywhere returns the calls that wait at any of the user's servers, oldest first.
func Everywhere(r *roster.Roster) (calls []Call, err error) {
	places, err := r.Places()
	for _, data := range places {
		pending, pendingErr := Open(data).Pending()
		calls, err = append(calls, pending...), errors.Join(err, pendingErr)
	}
	slices.SortFunc(calls, func(a, b Call) int { return a.Parked.Compare(b.Parked) })
	return calls, err
}

// Holding returns the queue in which the call waits, or else this process's own.
func Holding(r *roster.Roster, id string) *Queue {
	places, _ := r.Places() // a call that is not found is reported as gone
	for _, data := range places {
		if _, err := Open(data).Get(id); err == nil {
			return Open(data)
		}
	}
	return Open(r.Own())
}
