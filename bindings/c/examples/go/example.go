// Validates two games, and referees a third, through cgo.
package main

// #cgo LDFLAGS: -lquoridor
// #include <quoridor.h>
// #include <stdlib.h>
import "C"

import (
	"encoding/json"
	"fmt"
	"strings"
	"unsafe"
)

var players = []string{"south", "west", "north", "east"}

// call lends a function some text and a place for its error.
func call(text string, function func(*C.char, *C.quoridor_error) C.quoridor_status) error {
	argument := C.CString(text)
	defer C.free(unsafe.Pointer(argument))
	var why C.quoridor_error
	if function(argument, &why) != C.QUORIDOR_OK {
		return fmt.Errorf("(%s): %s", C.GoString(&why.code[0]), C.GoString(&why.message[0]))
	}
	return nil
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func validate(moves string) {
	var position *C.quoridor_position
	must(call(`{"size":"5x5","walls":3}`, func(options *C.char, why *C.quoridor_error) C.quoridor_status {
		return C.quoridor_position_new(options, &position, why)
	}))
	defer C.quoridor_position_free(position)
	play := func(move *C.char, why *C.quoridor_error) C.quoridor_status {
		return C.quoridor_position_play(position, move, why)
	}
	for _, move := range strings.Fields(moves) {
		if err := call(move, play); err != nil {
			fmt.Println(move, "is refused", err)
			break
		}
	}

	// Neither can fail, with a position and a buffer of this size.
	var text [C.QUORIDOR_TEXT_BYTES]C.char
	var winner C.quoridor_player
	C.quoridor_position_string(position, &text[0], C.QUORIDOR_TEXT_BYTES, nil)
	C.quoridor_position_winner(position, &winner, nil)
	name := "nobody"
	if winner != C.QUORIDOR_NOBODY {
		name = players[winner]
	}
	fmt.Printf("%s has won at [%s]\n", name, C.GoString(&text[0]))
}

type reply struct {
	Turn         string `json:"turn"`
	Ply          int    `json:"ply"`
	NextDeadline uint64 `json:"next_deadline"`
}

// Goroutines that share a host must hold a mutex around this.
func ask(host *C.quoridor_host, request map[string]any) (answer reply) {
	encoded, err := json.Marshal(request)
	must(err)
	argument := C.CString(string(encoded))
	defer C.free(unsafe.Pointer(argument))
	line := C.GoString(C.quoridor_host_answer(host, argument))
	fmt.Println(line)
	must(json.Unmarshal([]byte(line), &answer))
	return answer
}

func referee() {
	host := C.quoridor_host_new()
	defer C.quoridor_host_free(host)
	game := ask(host, map[string]any{"op": "create", "game": "a", "now": 0})
	game = ask(host, map[string]any{
		"op": "move", "game": "a", "now": 2000, "seat": game.Turn, "ply": game.Ply, "move": "e2",
	})
	// North has lost on time.
	ask(host, map[string]any{"op": "tick", "game": "a", "now": game.NextDeadline})
}

func main() {
	validate("c2 c4 c3 c2 c4 c1")
	validate("c2 c2h c3")
	referee()
}
