//go:build unix

package arcade_test

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/crypto/ssh"

	"tty8/tui/arcade/arcadetest"
)

// startInvited starts an arcade for two people, and returns a function that removes the first one's key.
func startInvited(t *testing.T) (ann, bob person, removeAnn func()) {
	annKey, bobKey := arcadetest.NewKey(t), arcadetest.NewKey(t)
	line := func(key ssh.Signer) string { return string(ssh.MarshalAuthorizedKey(key.PublicKey())) }
	path := write(t, filepath.Join(t.TempDir(), "keys"), line(annKey)+line(bobKey))
	s := start(t, "--authorized-keys", path)
	return person{s, annKey}, person{s, bobKey}, func() { write(t, path, line(bobKey)) }
}

func TestRemovingAKeyEndsItsSessions(t *testing.T) {
	ann, bob, removeAnn := startInvited(t)
	unused := ann.dial()
	editor, bystander := typeUnsaved(ann.dial()), bob.screen("edit")
	ann.awaitRecoveryFile()
	removeAnn()
	wantIn(t, editor.AwaitExit(1), "the host has removed your key")
	unused.Wait()
	if len(ann.files("people/*/recovery/*.recovery")) == 0 {
		t.Error("the unsaved work went with the key")
	}
	bystander.Type("still = here")
	bystander.AwaitText("still = here")
}

func TestARemovedPersonCannotPublishOrLeaveAFolder(t *testing.T) {
	ann, _, removeAnn := startInvited(t)
	ann.put("other", showing("SPAM"))
	shared := ann.dial()
	editor := typeUnsaved(ann.dial())
	ann.awaitRecoveryFile()
	menu(editor, "publish")
	editor.AwaitText("Publish as")

	removeAnn()
	if err := os.RemoveAll(ann.files("people/*")[0]); err != nil {
		t.Fatal(err)
	}
	editor.Type(enter)
	if _, err := shared.NewSession(); err == nil {
		t.Error("an open connection began another session")
	}
	editor.AwaitExit(1)
	if left := ann.files("people/*"); len(left) > 0 {
		t.Errorf("the folder is back, with %v", ann.files("people/*/*/*"))
	}
}
