// Package ir is the form in which the interpreter reads Go code: a tree with
// names resolved and conversions explicit, which can travel in an analysis fact.
package ir

import (
	"go/token"
	"path"
	"strings"

	"golang.org/x/mod/module"
)

// Node is an expression or a statement. Each Op documents the fields it uses.
type Node struct {
	Op     Op
	Type   TypeID
	Site   Site
	Token  token.Token
	Int    int64
	Float  float64
	Text   string
	Kids   []*Node
	Types  []TypeID
	Callee *Callee
	Func   *Func
}

// Op says what a Node does.
type Op uint8

// Expressions that read and compute, but call nothing.
const (
	None       Op = iota // an absent part, or the blank identifier
	Zero                 // the zero value of any type
	Bool                 // Int is 0 or 1
	Int                  // Int
	Float                // Float
	Literal              // Text, spelled by the string literal at Site
	String               // Text, from anywhere else; Callee names it if it is another package's constant
	Sum                  // the Literal and String Kids, joined
	Opaque               // a value that cannot be known; Text says why
	Temp                 // temporary Int
	Part                 // result Int of the tuple Kids[0]
	Local                // variable Int of the function
	Global               // package variable Text
	LocalAddr            // its address
	GlobalAddr           // its address
	FieldAddr            // &Kids[0].Text, of a pointer
	ElemAddr             // &Kids[0][Kids[1]], of a slice
	ArrayAddr            // &Kids[0][Kids[1]], of a pointer to an array of length Int
	Load                 // *Kids[0]; Type is set where the source has the star
	Field                // Kids[0].Text, of a struct
	Byte                 // Kids[0][Kids[1]], of a string
	Lookup               // Kids[0][Kids[1]], of a map; a pair when Int is 1
	Unary                // Token Kids[0], of Type
	Binary               // Kids[0] Token Kids[1], where Type is that of Kids[0]
	Convert              // Kids[0] from Types[0] to Type
	Box                  // Kids[0] of Type, as the interface Types[0]
	Assert               // Kids[0].(Type); a pair when Int is 1
	Reslice              // Kids[0][Kids[1]:Kids[2]:Kids[3]], where Type is that of Kids[0]
	ArraySlice           // Kids[0][:], of a pointer to an array of length Int
	New                  // the address of a copy of Kids[0]
	Struct               // Kids are Keyed; an array's keys are its indexes. Type is set for a type of an MCP SDK
	Keyed                // Text: Kids[0]
	List                 // a slice of Kids
	Map                  // Kids are keys and values in turn
	FuncRef              // Callee with type arguments Types, bound to Kids[0] if it is a method; Type is its signature, unless it is called at once
	Invoke               // method Callee of Kids[0], of the interface Types[0]; Type as for FuncRef
	Closure              // Func, capturing the variables Kids; Type as for FuncRef
	Declared             // Kids[0], on its way into a text field of an SDK declaration
)

// Expressions that may have effects. Each is the operand of a Let, Go or Defer.
const (
	Call    Op = iota + Declared + 1 // Kids[0](Kids[1:]...), with Int results; variadic arguments are one List. Type is the signature of a function value, which Callee may name, and Types that of each argument that is a function, or 0. Text may be MayFail
	Builtin                          // Text(Kids...), where Type is that of the first argument
	Receive                          // <-Kids[0]; a pair when Int is 1
	Logical                          // Kids[0] Token Kids[2], where statement Kids[1] prepares Kids[2]
)

// Statements.
const (
	Let     Op = iota + Logical + 1 // temporary Int = Kids[0]
	Block                           // Kids in order; a Jump to Int leaves it
	Assign                          // the first half of Kids are targets: None, Declare, Lookup or an address
	Declare                         // as a target, a new variable Int
	If                              // if Kids[0] then Kids[1] else Kids[2]
	Loop                            // prepare Kids[0]; while Kids[1] run Kids[2]
	Range                           // over Kids[0] of Type, whose signature is Types[0] if it is a function, run Kids[1] with the key and value in temporaries Int and Int+1
	Cases                           // the first Clause of Kids that matches, or else the last of Kids. No two can match
	Clause                          // Kids[0], if any of the other Kids holds
	Select                          // any one of Kids
	Jump                            // leave the Block numbered Int
	Go                              // go Kids[0]
	Defer                           // defer Kids[0]
	Send                            // Kids[0] <- Kids[1]
)

// MayFail marks a Call whose last result is an error.
const MayFail = "may fail"

// FuncValue is the Name of a Callee that is a value of the function type Type.
const FuncValue = "()"

// IsStandard reports whether an import path is that of a standard package.
func IsStandard(pkg string) bool {
	first, _, _ := strings.Cut(pkg, "/")
	return !strings.Contains(first, ".")
}

// Walk calls visit for n and each node under it, but not those of closures.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, kid := range n.Kids {
		kid.Walk(visit)
	}
}

// Callee names a function or a method.
type Callee struct {
	Package, Type, Name string
	// Key is the three, joined by dots.
	Key string
}

// String returns the name as code would write it.
func (c *Callee) String() string {
	name := c.Name
	if inC, ok := strings.CutPrefix(name, "_Cfunc_"); ok {
		return "C." + inC
	}
	if c.Type != "" {
		name = c.Type + "." + name
	}
	if c.Package == "" || c.Package == "builtin" {
		return name
	}
	unversioned, _, _ := module.SplitPathVersion(c.Package)
	return path.Base(unversioned) + "." + name
}

// NewCallee returns the name of a method, or of a function when typ is empty.
func NewCallee(pkg, typ, name string) *Callee {
	key := pkg + "." + name
	if typ != "" {
		key = pkg + "." + typ + "." + name
	}
	return &Callee{Package: pkg, Type: typ, Name: name, Key: key}
}

// Hole stands for an unknown part of a text.
const Hole = "\uFFFC"
