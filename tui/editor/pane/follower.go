package pane

// A Follower is a pane that acts when one of the cart's files has been saved, here or by another program.
type Follower interface {
	// FollowSave is called once the document is up to date with its files, with the message that says what
	// was saved or merged. If that is empty, a file outside the document may have changed.
	FollowSave(message string)
}
