package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"tty8/console"
	"tty8/lua"
	"tty8/tui/widget"
)

// profiledLines is how many of the costliest lines a profile lists.
const profiledLines = 20

// writeProfile lists every function that ran, and the costliest lines.
func writeProfile(w io.Writer, p *console.Profile) error {
	var text strings.Builder
	all := p.Time()
	fmt.Fprintf(&text, "Profile: %.1f ms in the cart's code, from its start to tick %d\n", milliseconds(all), p.Ticks)
	row := func(cost lua.Cost, label string) {
		share := func(d time.Duration) float64 { return 100 * float64(d) / float64(all) }
		fmt.Fprintf(&text, "%5.1f%% %9.2f %6.1f%% %9.2f  %s\n",
			share(cost.Self), milliseconds(cost.Self), share(cost.Total), milliseconds(cost.Total), widget.Printable(label))
	}
	const heading = "\n  self        ms   total        ms  "
	if all > 0 {
		text.WriteString(heading + "function\n")
		for _, site := range p.Functions.Ranked() {
			row(p.Functions[site], fmt.Sprintf("%-24s %s", console.FunctionName(site), describeSite(site)))
		}
		text.WriteString(heading + "line\n")
		for _, site := range p.Lines.Ranked()[:min(len(p.Lines), profiledLines)] {
			row(p.Lines[site], describeSite(site))
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func describeSite(site lua.Site) string {
	if site.Line == 0 {
		return site.File
	}
	return fmt.Sprintf("%s:%d", site.File, site.Line)
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
