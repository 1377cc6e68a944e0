package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// capability is what the templates need to write one.
type capability struct {
	Func, Noun, Verb string
	// Resource is the noun, numbered to make the ID unique.
	Resource string
	// Remarks are pieces of the description.
	Remarks []string
	Columns []string
	Mistake bool
}

var (
	// Each verb has its own template. Most capabilities read.
	verbs   = strings.Fields("list find show tree check set rm pause list show")
	nouns   = strings.Fields("bucket queue topic index volume route stream lease shard policy snapshot channel")
	columns = strings.Fields("Name Owner Region Size State Created Updated Tier Zone Labels")
	remarks = []string{
		"Entries that the server has marked for cleanup are left out. ",
		"The answer comes from the primary, so it is never behind. ",
		"Sizes are in bytes, and times are in the server's own zone. ",
		"A cluster that is being restored answers slowly. ",
		"Quotas count whatever is stored, compressed or not. ",
		"Older servers report no owner, and that cell stays empty. ",
	}
)

func (p Plugin) capabilities() []capability {
	random := rand.New(rand.NewPCG(p.Seed, 0))
	all := make([]capability, p.Capabilities)
	for i := range all {
		noun, verb := sample(random, nouns, 1)[0], verbs[i%len(verbs)]
		all[i] = capability{
			Func: fmt.Sprintf("%s%d%s", noun, i, strings.ToUpper(verb[:1])+verb[1:]), Noun: noun, Verb: verb,
			Resource: fmt.Sprint(noun, i), Mistake: i < p.Mistakes,
			Remarks: sample(random, remarks, 1+random.IntN(3)), Columns: sample(random, columns, 6+random.IntN(5)),
		}
		if p.Remarks > 0 {
			all[i].Remarks = slices.Repeat(all[i].Remarks, p.Remarks)[:p.Remarks]
		}
	}
	return all
}

// FirstCall returns the arguments of rta that run the first capability, with no service behind it.
func (p Plugin) FirstCall() []string {
	first := p.capabilities()[0]
	return []string{p.Name, first.Resource, first.Verb}
}

func sample(random *rand.Rand, from []string, n int) []string {
	picked := make([]string, n)
	for i, j := range random.Perm(len(from))[:n] {
		picked[i] = from[j]
	}
	return picked
}
