package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// tryLock reports false only if someone else holds the lock. Windows cannot lock a folder, so the
// lock is a file that nobody else may open, and that the system deletes when its holder ends.
func tryLock(dir string) (unlock func(), ok bool) {
	name, _ := windows.UTF16PtrFromString(filepath.Join(dir, ".tty8-lock"))
	handle, err := windows.CreateFile(name, windows.GENERIC_WRITE, 0, nil, windows.OPEN_ALWAYS, windows.FILE_FLAG_DELETE_ON_CLOSE, 0)
	if err != nil {
		return func() {}, !errors.Is(err, windows.ERROR_SHARING_VIOLATION)
	}
	return func() { windows.CloseHandle(handle) }, true
}

// copyOwner does nothing: on Windows a new file takes its folder's permissions.
func copyOwner(*os.File, fs.FileInfo) {}
