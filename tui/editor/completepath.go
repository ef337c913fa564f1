package editor

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"tty8/tui/editor/pane"
)

// completePath extends the prompt's path as far as all of the matching names agree. When that adds
// nothing, it steps through them, by 1 or -1.
func (p *prompt) completePath(step int) {
	text := p.input.Text()
	if i := slices.Index(p.matches, text); i >= 0 && len(p.matches) > 1 && p.stepping {
		p.input.SetText(p.matches[(i+step+len(p.matches))%len(p.matches)])
	} else {
		p.matches, p.stepping = matchingPaths(ownersFiles{p.editor}, text), false
		switch common := commonPrefix(p.matches); {
		case len(p.matches) == 0:
			p.editor.Warn(errors.New("no file's name starts like that"))
		case len(common) > len(text) || len(p.matches) == 1:
			p.input.SetText(common)
		default:
			p.stepping = true
			p.input.SetText(p.matches[min(step, 0)*(1-len(p.matches))])
		}
	}
	if len(p.matches) > 1 {
		const mostShown = 60
		var names []string
		for _, path := range p.matches[:min(len(p.matches), mostShown)] {
			trimmed := strings.TrimSuffix(path, "/")
			names = append(names, filepath.Base(trimmed)+path[len(trimmed):])
		}
		p.editor.Say(strings.Join(names, "  "))
	}
}

// matchingPaths returns the paths that begin with some text, or else those that do so in another letter
// case. Hidden files match only once their dot is typed.
func matchingPaths(files pane.Files, text string) []string {
	folder, start := filepath.Split(text)
	names, _ := files.List(filepath.Clean(folder)) // a folder that cannot be read has no matches
	var exact, folded []string
	for _, name := range names {
		switch {
		case start == "" && strings.HasPrefix(name, "."):
		case strings.HasPrefix(name, start):
			exact = append(exact, folder+name)
		case strings.HasPrefix(strings.ToLower(name), strings.ToLower(start)):
			folded = append(folded, folder+name)
		}
	}
	if exact == nil {
		return folded
	}
	return exact
}

func commonPrefix(texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	first, last := slices.Min(texts), slices.Max(texts)
	for i, r := range first {
		if !strings.HasPrefix(last[min(i, len(last)):], string(r)) {
			return first[:i]
		}
	}
	return first
}
