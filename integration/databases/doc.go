// Package databases holds sdktest to real database clients: correct handlers pass, and a careless one is stopped.
package databases
