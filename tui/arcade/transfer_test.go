//go:build unix

package arcade_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pkg/sftp"

	"tty8/tui/testkit/termtest"
)

func (p person) sftp() *sftp.Client {
	client, err := sftp.NewClient(p.dial().Client)
	termtest.Must(p.t, err)
	return client
}

func upload(client *sftp.Client, name, text string) error {
	file, err := client.Create(name)
	if err != nil {
		return err
	}
	io.WriteString(file, text) // A failure comes again from Close.
	return file.Close()
}

func TestSFTPStaysWithinTheFolderAndItsQuota(t *testing.T) {
	s := start(t, "--quota", "1")
	ann := s.person()
	client := ann.sftp()
	termtest.Must(t, client.MkdirAll("jam/art"))
	termtest.Must(t, upload(client, "jam/a.lua", "first"))
	termtest.Must(t, client.Rename("jam", "../../old"))
	_, outside := client.Open("../../../host_key")
	for what, err := range map[string]error{
		"over the quota": upload(client, "old/a.lua", strings.Repeat("x", 2<<20)), "too big": upload(client, "old/a.lua", strings.Repeat("x", 5<<20)),
		"a bad name": upload(client, "-a", ""), "too deep": client.Rename("old", "a/b/c/d"), "a link": client.Symlink("/etc", "link"), "outside": outside,
	} {
		if err == nil || strings.Contains(err.Error(), s.Data) {
			t.Errorf("%s: got %v", what, err)
		}
	}
	ann.want("get old/a.lua", "", 0, "first")
	if infos, err := client.ReadDir("old"); len(infos) != 2 {
		t.Errorf("listed %v, %v", infos, err)
	}
	if _, err := s.person().sftp().Stat("old"); !os.IsNotExist(err) {
		t.Errorf("another person got %v", err)
	}
	if _, err := sftp.NewClient(s.guest().dial().Client); err == nil {
		t.Error("a guest has SFTP")
	}
}

func TestAnUploadThatIsCutOffChangesNothing(t *testing.T) {
	s := start(t)
	ann := s.person()
	ann.put("a.txt", "whole")
	connection := ann.dial()
	client, err := sftp.NewClient(connection.Client)
	termtest.Must(t, err)
	file, err := client.Create("a.txt")
	termtest.Must(t, err)
	_, err = io.WriteString(file, "half")
	termtest.Must(t, err)
	connection.Close()
	s.awaitLog(`msg=ended conn=2`)
	ann.want("scp -t .", "C0644 9 a.txt\nhalf", 1, "")
	ann.want("get a.txt", "", 0, "whole")
}

func TestTheOlderSCPProtocol(t *testing.T) {
	ann := start(t).person()
	ann.want("scp -r -t -- ~/", "D0755 0 jam\nT1 0 1 0\nC0644 2 a.lua\nhi\x00E\n", 0, "")
	ann.want("scp -r -f j*", strings.Repeat("\x00", 5), 0, "D0755 0 jam\nC0644 2 a.lua\nhi\x00E\n")
	ann.want("scp -t .", "C0644 99999999 big\n", 1, "too big")
	ann.want("scp -t .", "C0644 1 ../a\nx\x00", 1, "not in its protocol")
	ann.want("scp -f ../../../host_key", "\x00", 1, "no such file")
}

func TestACollectionInSubfolders(t *testing.T) {
	const header = "pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\n"
	house := t.TempDir()
	termtest.Must(t, os.Mkdir(filepath.Join(house, "my jam"), 0o700))
	write(t, filepath.Join(house, "my jam/101.p8"), header+"-- ~summit~\n-- ada + bo\n#include main.lua\n")
	write(t, filepath.Join(house, "my jam/main.lua"), showing("4321"))
	ann := start(t, "--carts", house).person()
	if list := ann.want("list", "", 0, "my_jam/101"); !strings.Contains(list, "summit") || strings.Contains(list, "main") {
		t.Errorf("listed:\n%s", list)
	}
	ann.see("my_jam/101", "4321")
	ann.see("summit", "4321")
	lobby := ann.screen("")
	lobby.AwaitText("Recent")
	lobby.Type("/ada\t")
	lobby.AwaitText("summit by ada + bo")
	lobby.Type("fq")
	lobby.AwaitExit(0)
	ann.screen("").AwaitText("Favourites")
}
