package tracker

import (
	"fmt"

	"tty8/carts"
	"tty8/console"
	"tty8/tui/editor/pane"
	"tty8/tui/widget"
)

func (v *soundView) filters() []console.Filter { return v.env.Doc.Machine().Tracker.Filters }

func (v *soundView) filterActions() []pane.Action {
	if len(v.filters()) == 0 {
		return nil
	}
	return []pane.Action{pane.NewAction("Change a filter…", v.chooseFilter, "F")}
}

func filterLabel(f console.Filter, sound carts.Sound) string {
	if f.Level(sound) == 0 {
		return f.Name + " -"
	}
	return fmt.Sprint(f.Name, " ", f.Level(sound))
}

func (v *soundView) chooseFilter() {
	var choices []pane.Choice
	for _, f := range v.filters() {
		choices = append(choices, pane.Choice{Label: filterLabel(f, v.edit.sound()), Detail: f.Help, Do: func() { v.nextLevel(f) }})
	}
	v.env.Choose("Turn a filter up, or off", choices)
}

func (v *soundView) nextLevel(f console.Filter) {
	v.edit.change(func(s *carts.Sound) { s.Filters = v.env.Doc.Machine().Tracker.NextLevel(*s, f) })
	v.env.Say("Filter: " + filterLabel(f, v.edit.sound()))
	note, _ := firstAudible(v.edit.sound())
	v.playback.previewNote(v.edit.number, note)
}

func (v *soundView) drawFilters(s *strip) {
	s.gap(1)
	s.button("F", "filters", v.chooseFilter)
	for _, f := range v.filters() {
		label := filterLabel(f, v.edit.sound()) + "  "
		s.Pointer.Click(s.text(label, pick(f.Level(v.edit.sound()) > 0, widget.Warning, widget.Faint)), func() { v.nextLevel(f) })
	}
}
