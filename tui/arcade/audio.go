package arcade

import (
	"context"
)

func audioCommand() command {
	return command{name: "audio", args: "TOKEN", help: "Write your sound as WAV; the pause menu has the whole line", terminal: needsPipe, secret: true, run: audio}
}

func audio(ctx context.Context, v *visitor, c call) error {
	// A stream may be silent for long, and ends with the visit whose sound it is.
	v.session.NeverIdle()
	return v.arcade.station.Stream(ctx, c.args[0], v.session)
}
