package speaker

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func writeSilence(out device, length, patience time.Duration) error {
	out.SetWriteDeadline(time.Now().Add(patience))
	_, err := out.Write(make([]byte, sampleRate.N(length)*sampleBytes))
	return err
}

func TestAPwPlayWithoutTheRawFlag(t *testing.T) {
	dir := t.TempDir()
	const script = "#!/bin/sh\n[ \"$1\" != --raw ] && exec cat\n"
	if err := os.WriteFile(filepath.Join(dir, "pw-play"), []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	for _, kind := range systemDevices() {
		if kind.name != "pw-play" {
			continue
		}
		out, err := kind.open()
		if err != nil {
			t.Fatal(err)
		}
		defer out.Close()
		if writeSilence(out, time.Second, time.Minute) == nil {
			return
		}
	}
	t.Error("it took no sound")
}
