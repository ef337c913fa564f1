//go:build unix

package arcade_test

import "testing"

func TestExportsLandInThePersonsFolder(t *testing.T) {
	ann := start(t).person()
	editor := typeUnsaved(ann.dial())
	export := func(format, name string) {
		editor.Type("\x14Export " + format + enter)
		editor.AwaitText("Export to")
		editor.Type(name + enter)
	}
	export("picture", "mine")
	editor.AwaitText("Exported mine.png")
	ann.want("get mine.png", "", 0, "PNG")

	export("Terminal recording", "mine")
	editor.AwaitText("Seconds to record")
	editor.Type("1" + enter)
	editor.AwaitText("Exported mine.cast")

	export("GIF", "long")
	editor.AwaitText("Seconds to record")
	editor.Type("21" + enter)
	editor.AwaitText("from 1 to 20")

	export("text", "../out.lua")
	editor.AwaitText("outside your folder")
}
