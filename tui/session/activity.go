package session

import (
	"context"
	"strings"
)

// An Activity is what a person is doing. The zero Activity is being in the lobby.
type Activity struct {
	Kind    ActivityKind
	Cart    string // the cart's name or its file's, if known
	Section string // the label of the catalog's section, for a cart that is being played or watched
}

// An ActivityKind is the part of tty8 that a person is in.
type ActivityKind uint8

// The kinds of activity.
const (
	Browsing ActivityKind = iota
	Playing
	Watching
	Editing
)

func (k ActivityKind) String() string {
	return [...]string{"lobby", "playing", "watching", "editing"}[k]
}

func (a Activity) String() string { return strings.TrimSpace(a.Kind.String() + " " + a.Cart) }

// begin reports an activity to [Config.Track], if that is set.
func (c Config) begin(ctx context.Context, a Activity) (_ context.Context, end func()) {
	if c.Track == nil {
		return ctx, func() {}
	}
	return c.Track(ctx, a)
}
