package ticfile

import (
	"fmt"
	"strings"
	"testing"
)

func TestALanguageIsKnownByItsFullName(t *testing.T) {
	for code, want := range map[string]string{"// script: javascript\n": "JavaScript", "-- script: MoonScript\n": "MoonScript"} {
		if err := checkLanguage(code, ""); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want a refusal that names %s", code, err, want)
		}
	}
}
