package code

import "testing"

func TestACallbackThatIsDefinedTwiceIsMarked(t *testing.T) {
	with(t, "|function _draw() end\n\nfunction _draw() end\n", func(r harness) {
		r.wait(checkDelay)
		r.shows("●  1 function", "line 1: this _draw never runs, as it is defined again on line 3")
		r.Press("Ctrl+K")
		r.wait(checkDelay)
		r.hides("never runs")
	})
}

func TestAGlobalThatIsNeverSetIsMarked(t *testing.T) {
	with(t, "|score = 0\nprint(scroe)\n", func(r harness) {
		r.wait(checkDelay)
		r.shows("●  2 print", "line 2: 'scroe' is read but never set")
	})
}
