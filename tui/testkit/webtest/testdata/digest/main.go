// Command digest replays a recording on a cart, and prints hashes of the pictures, the sound and the log.
package main

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"log"
	"os"

	"tty8/carts/format"
	"tty8/console"
	"tty8/console/machines"
	"tty8/console/replay"
)

func main() {
	cart, err := format.Read(os.Args[1])
	check(err)
	machine, err := machines.For(cart)
	check(err)
	text, err := os.ReadFile(os.Args[2])
	check(err)
	script, err := replay.ReadScript(os.Args[2], text)
	check(err)

	pictures, sound, lines := fnv.New32a(), fnv.New32a(), fnv.New32a()
	runner := replay.NewReplay(console.New(machine), script)
	out, err := runner.Start(console.Setup{Cart: cart, Seed: script.Seed})
	for tick := 0; ; tick++ {
		check(err)
		if tick%10 == 0 {
			pictures.Write(out.Frame.Image().Pix)
		}
		check(binary.Write(sound, binary.LittleEndian, out.Samples))
		for _, line := range out.Log {
			fmt.Fprint(lines, line)
		}
		if tick == script.Ticks {
			break
		}
		out, err = runner.Tick(console.Input{})
	}
	fmt.Printf("%d,%d,%d", pictures.Sum32(), sound.Sum32(), lines.Sum32())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
