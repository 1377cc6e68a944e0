package ir

import (
	"go/token"
	"slices"
)

// File is a source file.
type File struct {
	Package string
	Name    string
	// Lines holds the offset of each line's first byte.
	Lines []int
}

// Site is a range of bytes in a file. The zero Site is nowhere.
type Site struct {
	FileNumber int32 // from 1, in the package's Files
	Start, End int32

	file *File
}

// File returns the site's file, or nil.
func (s *Site) File() *File {
	if s == nil {
		return nil
	}
	return s.file
}

// Package returns the import path of the package that the site is in, or "".
func (s *Site) Package() string {
	if s.File() == nil {
		return ""
	}
	return s.file.Package
}

// Contains reports whether inner lies within s.
func (s *Site) Contains(inner *Site) bool {
	return s.File() != nil && s.File() == inner.File() && s.Start <= inner.Start && inner.End <= s.End
}

// Position returns where the site starts.
func (s *Site) Position() token.Position {
	if s.File() == nil {
		return token.Position{}
	}
	offset := int(s.Start)
	line, _ := slices.BinarySearch(s.file.Lines, offset+1)
	return token.Position{Filename: s.file.Name, Offset: offset, Line: line, Column: offset - s.file.Lines[line-1] + 1}
}

// Spot identifies a site among those of every package.
type Spot struct {
	File       string
	Start, End int32
}

// Spot returns the site's identity.
func (s *Site) Spot() Spot {
	if s.File() == nil {
		return Spot{}
	}
	return Spot{s.file.Name, s.Start, s.End}
}

// LastLine returns the line on which the site ends.
func (s *Site) LastLine() int {
	end := Site{Start: s.End, file: s.file}
	return end.Position().Line
}
