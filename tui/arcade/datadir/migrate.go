package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tty8/carts/safefile"
)

const (
	version       = 2
	versionFormat = "tty8 arcade %d"
)

// upgrade brings the folder to the current version. The version file is written last and each step
// can be repeated, so a server that is killed halfway finishes the job at its next start.
func (d *Dir) upgrade() error {
	found, err := d.readVersion()
	if err != nil || found == version {
		return err
	}
	if found > version {
		return fmt.Errorf("%s is in arcade format %d, which needs a newer tty8", d.dir, found)
	}
	if err := d.datePublications(); err != nil {
		return fmt.Errorf("cannot bring %s to arcade format %d: %w", d.dir, version, err)
	}
	return safefile.Write(filepath.Join(d.dir, versionFile), fmt.Appendf(nil, versionFormat+"\n", version))
}

// readVersion returns 0 for a new folder.
func (d *Dir) readVersion() (found int, err error) {
	path := filepath.Join(d.dir, versionFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Lstat(filepath.Join(d.dir, guestsDir)); err == nil { // which is about to be emptied
			return 0, fmt.Errorf("%s holds %q, but is not an arcade's data folder", d.dir, guestsDir)
		}
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	if _, err := fmt.Sscanf(strings.TrimPrefix(string(text), "\ufeff"), versionFormat, &found); err != nil {
		return 0, fmt.Errorf("%s is not an arcade's version file", path)
	}
	return found, nil
}

// datePublications is the step from version 1, which has no dates: a cart gets its file's. It ignores
// the quotas, because a full folder must open too.
func (d *Dir) datePublications() error {
	people, err := os.ReadDir(filepath.Join(d.dir, peopleDir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, person := range people {
		files, _ := os.ReadDir(d.publishedDir(person.Name())) // most people have none
		found := dates{}
		for _, file := range files {
			if info, err := file.Info(); err == nil && !safefile.IsTemp(file.Name()) {
				found[nameKey(file.Name())] = info.ModTime()
			}
		}
		if len(found) == 0 {
			continue
		}
		if err := safefile.Write(d.datesPath(person.Name()), found.encode()); err != nil {
			return err
		}
	}
	return nil
}
