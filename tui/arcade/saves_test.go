//go:build unix

package arcade_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestListingFetchingAndRemovingSaves(t *testing.T) {
	s := start(t)
	ann := s.person()
	ann.want("saves", "", 0, "no saved progress")
	for run := 1; run <= 3; run++ {
		ann.put("paint.p8", fmt.Sprintf(p8+`cartdata("my id") dset(0, 1) poke(1, @1 + 1) cstore()
			function _draw() cls() print("run " .. @1 .. ".") end`+"\n__gfx__\n%d\n", run))
		ann.see("paint", fmt.Sprintf("RUN %d.", run))
	}
	list := ann.want("saves", "", 0, "paint.p8")
	if strings.Count(list, "\n") != 2 {
		t.Errorf("want two saves, got\n%s", list)
	}
	ann.want("stored paint", "", 0, "__gfx__\n3030")
	ann.want("stored paint none.p8", "", 1, "nothing has been stored in none.p8")

	s.person().want("forget *", "", 1, "no save")
	ann.want("forget yours/pico8", "", 1, "no save")
	ann.want("forget yours/pico8-my%20id", "", 0, "Removed")
	ann.want("forget yours/pico8-cart*", "", 0, "Removed")
	if left := s.files("people/*/progress/*/saves/*"); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
	ann.see("paint", "RUN 1.")
}
