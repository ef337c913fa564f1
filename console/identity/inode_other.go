//go:build !unix

package identity

func inode(string) uint64 { return 0 }
