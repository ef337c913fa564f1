package pane

// A Follower is a pane that acts when another program has saved one of the cart's files.
type Follower interface {
	// FollowSave is called once the document has taken in any changes. If there were some, merged is the
	// message that says so. If it is empty, a file outside the document may have changed.
	FollowSave(merged string)
}
