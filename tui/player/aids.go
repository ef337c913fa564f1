package player

import "tty8/tui/widget"

// aidPresses is for how many guessed presses the aids push other hints out of a narrow window.
const aidPresses = 30

// aidHints names the keys that make up for guessing, if this person's held keys are guessed.
func (p *Player) aidHints() (hints []widget.StatusItem) {
	if _, plays := p.seat.Pad(); !plays || !p.stage.Guesses() {
		return nil
	}
	presses := p.stage.keyboard.GuessedPresses()
	for _, aid := range p.config.Settings.Bindings.Aids() {
		priority := aidPriority
		if aid.Moves && 0 < presses && presses <= aidPresses {
			priority = newAidPriority
		}
		hints = append(hints, widget.KeyHint(aid.Key, aid.Does, priority))
	}
	return hints
}

// aidLines is aidHints for the pause menu, two to a line.
func (p *Player) aidLines() (lines []widget.Line) {
	for i, hint := range p.aidHints() {
		if i%2 == 0 {
			lines = append(lines, hint.Line)
		} else {
			lines[i/2] = append(append(lines[i/2], widget.Span{Text: "  "}), hint.Line...)
		}
	}
	return lines
}
