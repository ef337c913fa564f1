package termtest

// Kitty returns the answers of a terminal with key releases and images.
func Kitty() Answers {
	return Answers{
		"\x1b[c":         "\x1b[?62;c",
		"\x1b[5n":        "\x1b[0n",
		"\x1b[>q":        "\x1bP>|kitty(0.40.1)\x1b\\",
		"\x1b[?u":        "\x1b[?FLAGSu",
		"\x1b[16t":       "\x1b[6;18;9t",
		"\x1b[?2026$p":   "\x1b[?2026;2$y",
		"\x1bP$qm\x1b\\": "\x1bP1$r0;38:2:10:20:30m\x1b\\",
		"\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\": "\x1b_Gi=31;OK\x1b\\",
	}
}

// Tmux returns the answers of a multiplexer that was built with sixel.
func Tmux() Answers {
	return Answers{
		"\x1b[c":  "\x1b[?1;2;4c",
		"\x1b[5n": "\x1b[0n",
		"\x1b[>q": "\x1bP>|tmux 3.4\x1b\\",
	}
}
