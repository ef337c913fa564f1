package term

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// "kitty(0.26.5)", "tmux 3.3a". Nothing else of the reply is kept, so it is safe to print.
var nameAndVersion = regexp.MustCompile(`^([\w.-]{1,40})[( ]?([\w.+-]{0,40})`)

// An identity is a terminal's name, in lower case, and its version. It decides the features that no
// query reveals.
type identity struct{ name, version string }

// parseIdentity reads the text of a reply to XTVERSION.
func parseIdentity(text string) identity {
	match := nameAndVersion.FindStringSubmatch(text)
	if match == nil {
		return identity{}
	}
	return identity{strings.ToLower(match[1]), match[2]}
}

// atLeast reports whether this is the named terminal, in the given version or a later one.
func (id identity) atLeast(name string, version ...int) bool {
	if id.name != name {
		return false
	}
	var numbers []int
	for _, digits := range strings.FieldsFunc(id.version, func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(digits) // One that overflows is at least as new as any.
		numbers = append(numbers, n)
	}
	return slices.Compare(numbers, version) >= 0
}

func (id identity) isMultiplexer() bool {
	return id.name == "tmux" || id.name == "screen" || id.name == "zellij"
}

// hasPanePalette reports whether redefined colours apply to one pane, and can be reset.
func (id identity) hasPanePalette() bool { return id.name == "tmux" || id.name == "zellij" }

// hasTrueColor covers the terminals that cannot be asked. tmux and zellij take any colour.
func (id identity) hasTrueColor() bool {
	return slices.Contains([]string{
		"alacritty", "contour", "foot", "ghostty", "iterm2", "kitty", "konsole", "mintty", "rio", "tmux", "vte", "wezterm", "xterm.js", "zellij",
	}, id.name)
}

// hasSextants reports whether the terminal draws those glyphs itself, whatever the font.
func (id identity) hasSextants() bool {
	return id.atLeast("kitty", 0, 20) || id.atLeast("foot", 1, 9) || id.atLeast("ghostty", 1, 0) ||
		id.atLeast("vte", 6200) || id.atLeast("wezterm", 20220101)
}

func (id identity) hasOctants() bool {
	return id.atLeast("kitty", 0, 40) || id.atLeast("foot", 1, 20) || id.atLeast("ghostty", 1, 2) || id.atLeast("vte", 7800)
}

// hasPlaceholders reports whether the terminal shows kitty images in place of Unicode placeholders.
func (id identity) hasPlaceholders() bool {
	return id.atLeast("kitty", 0, 28) || id.atLeast("ghostty", 1, 0)
}
