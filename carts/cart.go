// Package carts holds a cart as plain data, whatever its machine or file format.
package carts

// A Cart is a program and its assets. Parts that the file leaves out are empty, and read as zeros.
type Cart struct {
	Name    string // the file's name, as messages show it
	Machine string // set by the file's format or its "-- machine:" comment; empty if neither says
	Code    string // UTF-8 with "\n" line ends; line N here is line N of the file
}
