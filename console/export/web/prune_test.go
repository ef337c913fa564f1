package web

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestOnlyTheNewestPlayersAreKept(t *testing.T) {
	dir := t.TempDir()
	newestFirst := []string{"web-player-c", "web-player-e", "web-player-a", "web-player-d", "web-player-b", "other"}
	for age, name := range newestFirst {
		path, made := filepath.Join(dir, name), time.Now().AddDate(0, 0, -age)
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(path, made, made); err != nil {
			t.Fatal(err)
		}
	}
	pruneBeside(filepath.Join(dir, newestFirst[0]))
	for age, name := range newestFirst {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != (age < keptPlayers || name == "other") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
