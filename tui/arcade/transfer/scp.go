package transfer

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"

	"tty8/tui/arcade/datadir"
)

// ErrIncomplete ends an scp session in which some file was refused. The client has been told why.
var ErrIncomplete = errors.New("not every file was copied")

// fileLine matches the line that announces a file or a folder: its kind, mode, size and name.
var fileLine = regexp.MustCompile(`^([CD])[0-7]{4} (\d{1,18}) ([^/]+)$`)

// An scp is one session of the older protocol, in which a zero byte acknowledges each line and each file.
type scp struct {
	Server
	input     *bufio.Reader
	recursive bool
	refused   bool
}

// SCP serves "scp -O", and any scp before OpenSSH 9.0. args are those of the command that it sends.
func (s Server) SCP(args []string) error {
	var flags string
	for len(args) > 0 && strings.HasPrefix(args[0], "-") && !strings.HasSuffix(flags, "--") {
		flags, args = flags+args[0], args[1:]
	}
	if len(args) == 0 || strings.Contains(flags, "t") == strings.Contains(flags, "f") {
		return errors.New("run scp on your own machine, as in \"scp FILE HOST:FILE\"")
	}
	if err := s.Folder.Mkdir("."); err != nil {
		return err
	}
	c := &scp{Server: s, input: bufio.NewReader(s.Client), recursive: strings.Contains(flags, "r")}
	target := strings.TrimPrefix(strings.Trim(strings.Join(args, " "), `'"`), "~") // as a shell would take it
	var err error
	if strings.Contains(flags, "t") {
		err = c.receive(local(target), strings.Contains(flags, "d") || strings.HasSuffix(target, "/"))
	} else {
		err = c.sendMatches(local(target))
	}
	if err == nil && c.refused {
		return ErrIncomplete
	}
	return err
}

// reply acknowledges a step, or refuses it and lets the client go on to its next file.
func (c *scp) reply(refusal error) error {
	message := "\x00"
	if refusal != nil {
		c.refused, message = true, "\x01scp: "+strings.Join(strings.Fields(refusal.Error()), " ")+"\n"
	}
	_, err := io.WriteString(c.Client, message)
	return err
}

func (c *scp) readLine() (string, error) {
	line, err := c.input.ReadSlice('\n') // which refuses one that is longer than the buffer
	return strings.TrimSuffix(string(line), "\n"), err
}

// accepted reads the client's reply to a step.
func (c *scp) accepted() (bool, error) {
	status, err := c.input.ReadByte()
	if err != nil || status == 0 {
		return err == nil, err
	}
	c.refused = true
	_, err = c.readLine()
	return false, err
}

// receive stores what the client sends, in target if that is a folder, and otherwise under its name.
func (c *scp) receive(target string, isFolder bool) error {
	if info, err := fs.Stat(c.Folder, target); err == nil && info.IsDir() {
		isFolder = true
	}
	var folders []string // that the client has entered
	for err := c.reply(nil); ; {
		line, readErr := c.readLine()
		if err != nil || readErr == io.EOF && line == "" {
			return err
		}
		switch match := fileLine.FindStringSubmatch(line); {
		case readErr != nil:
			return readErr
		case strings.HasPrefix(line, "\x01"): // It could not read a file of its own.
			c.refused = true
		case strings.HasPrefix(line, "T"): // Times are not kept.
			err = c.reply(nil)
		case line == "E" && len(folders) > 0:
			folders = folders[:len(folders)-1]
			err = c.reply(nil)
		case match == nil || match[3] == "..":
			return fmt.Errorf("scp sent %.40q, which is not in its protocol", line)
		default:
			name := target
			if len(folders) > 0 {
				name = path.Join(folders[len(folders)-1], match[3])
			} else if isFolder {
				name = path.Join(target, match[3])
			}
			if match[1] == "C" {
				size, _ := strconv.ParseInt(match[2], 10, 64)
				err = c.receiveFile(name, size)
				continue
			}
			refusal := c.Folder.Mkdir(name)
			if refusal == nil {
				folders = append(folders, name)
			}
			err = c.reply(refusal)
		}
	}
}

func (c *scp) receiveFile(name string, size int64) error {
	refusal := c.Folder.CheckName(name)
	if size > int64(datadir.MaxFile) {
		refusal = tooBig(name)
	}
	if err := c.reply(refusal); err != nil || refusal != nil {
		return err
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(c.input, data); err != nil {
		return err
	}
	isWhole, err := c.accepted()
	if err != nil || !isWhole {
		return cmp.Or(err, c.reply(nil))
	}
	return c.reply(c.Folder.Write(name, data))
}

// sendMatches sends the files that match a pattern, which a shell would have expanded.
func (c *scp) sendMatches(pattern string) error {
	if ready, err := c.accepted(); !ready {
		return err
	}
	names, _ := fs.Glob(c.Folder, pattern)
	if len(names) == 0 {
		names = []string{pattern}
	}
	for _, name := range names {
		if err := c.send(name); err != nil {
			return err
		}
	}
	return nil
}

func (c *scp) send(name string) error {
	info, err := fs.Stat(c.Folder, name)
	if err == nil && info.IsDir() {
		return c.sendFolder(name)
	}
	data, err := c.Folder.Read(name)
	if err != nil {
		return c.reply(err)
	}
	if wanted, err := c.offer(fmt.Appendf(nil, "C0644 %d %s\n", len(data), path.Base(name))); !wanted {
		return err
	}
	_, err = c.offer(append(data, 0))
	return err
}

func (c *scp) sendFolder(name string) error {
	infos, err := c.list(name)
	if !c.recursive {
		err = fmt.Errorf("%s is a folder: add -r", name)
	}
	if err != nil {
		return c.reply(err)
	}
	if wanted, err := c.offer(fmt.Appendf(nil, "D0755 0 %s\n", path.Base(name))); !wanted {
		return err
	}
	for _, info := range infos {
		if err := c.send(path.Join(name, info.Name())); err != nil {
			return err
		}
	}
	_, err = c.offer([]byte("E\n"))
	return err
}

// offer sends a step, and reports whether the client has accepted it.
func (c *scp) offer(step []byte) (bool, error) {
	if _, err := c.Client.Write(step); err != nil {
		return false, err
	}
	return c.accepted()
}
