// Package view holds the answers a capability can give.
package view

// View is one of the types of this package.
type View interface{ isView() }
