//go:build unix

package arcade_test

import (
	"regexp"
	"strings"
	"testing"

	"tty8/tui/arcade/arcadetest"
)

func (p person) id() string {
	return regexp.MustCompile(`[0-9a-f]{32}`).FindString(p.want("help", "", 0, "known by your key"))
}

func TestAPublishedCartShowsItsPublishersKey(t *testing.T) {
	s := start(t)
	victim, forger := s.person().id(), s.person()
	forger.put("game", "-- title: Forged, with a title that fills its row\n-- author: "+victim+"\n"+showing("FORGED"))
	client, err := arcadetest.TryDial(t, s.Addr, victim, forger.key)
	if err != nil {
		t.Fatal(err)
	}
	publisher := forger.id()[:16]
	wantIn(t, client.Run("publish game", "").Stdout, publisher)

	list := s.guest().want("list", "", 0, "published by "+publisher)
	lobby := s.guest().dial().Screen("", 80, 24)
	lobby.Type("/" + publisher[:12])
	lobby.AwaitText("published by " + publisher)
	lobby.AwaitMatch(`> Forged.*(` + publisher[:8] + `)`)
	if shown := list + lobby.Text(); strings.Contains(shown, victim[:6]) {
		t.Errorf("the header or the login name is shown:\n%s", shown)
	}
}
