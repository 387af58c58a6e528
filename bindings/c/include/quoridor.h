// libquoridor: the rules of the board game Quoridor, and a referee.
// Made by cbindgen from bindings/c/src. Do not edit.
//
// Results. A call that can fail returns a quoridor_status, and takes a quoridor_error last. That
// may be NULL, and is written only on failure. A call that fails changes no position. It sets a
// handle that it would have made to NULL, and a buffer to "".
//
// Pointers. Any other NULL is refused, except by the two functions that free. A pointer that is not
// NULL must be good: a live handle, a string that ends in a NUL, or room for what is written, which
// overlaps no other argument. The library keeps none of them after the call.
//
// Who frees what. You free each position with quoridor_position_free, and each host with
// quoridor_host_free, once. A reply belongs to its host: never free it. All other text is written
// to memory of yours.
//
// Threads. There is no global state, and any thread may use or free any handle. Many threads may
// share a position in calls that take it as const. quoridor_position_play, quoridor_host_answer and
// the functions that free need their handle to themselves, so lock a host that threads share until
// its reply is copied.
//
// Text is UTF-8. A square is "e2", and a wall "e3h". A list has one blank between its names.

#ifndef QUORIDOR_H
#define QUORIDOR_H

#include <stddef.h>

// A buffer of this many bytes has room for any text about any position.
#define QUORIDOR_TEXT_BYTES 4096

// What came of a call. Later releases may add failures.
typedef enum {
  QUORIDOR_OK = 0,
  // The rules refuse the move. The error's code is the reason, such as "wall_crosses".
  QUORIDOR_ILLEGAL_MOVE = 1,
  // The text names no move.
  QUORIDOR_NOT_A_MOVE = 2,
  // The text is no legal position.
  QUORIDOR_BAD_POSITION = 3,
  // Options or limits are not a JSON object, or have an unknown field or a value that it cannot take.
  QUORIDOR_BAD_REQUEST = 4,
  // The options contradict each other.
  QUORIDOR_BAD_SETTINGS = 5,
  QUORIDOR_NULL_POINTER = 6,
  QUORIDOR_NOT_UTF8 = 7,
  // The number is none of the four players.
  QUORIDOR_OUT_OF_RANGE = 8,
  // The text and its NUL do not fit. The error's message says how many bytes they need.
  QUORIDOR_SHORT_BUFFER = 9,
  // A bug in the library, which it has described on standard error. Free the handle.
  QUORIDOR_INTERNAL_ERROR = 10,
} quoridor_status;

// Refereed games by name, which answer the requests of the protocol.
typedef struct quoridor_host quoridor_host;

// A legal position of any game. It has no history.
typedef struct quoridor_position quoridor_position;

// Why a call failed. It holds its own text, so there is nothing to free.
typedef struct {
  // A name that never changes: the reason for an illegal move, or else the status, such as "not_a_move".
  char code[32];
  // A sentence for people, which may change.
  char message[480];
} quoridor_error;

// QUORIDOR_SOUTH, QUORIDOR_WEST, QUORIDOR_NORTH or QUORIDOR_EAST. A game of two has South and North.
typedef int quoridor_player;

// The winner of a game that is not over.
#define QUORIDOR_NOBODY -1

#define QUORIDOR_SOUTH 0

#define QUORIDOR_WEST 1

#define QUORIDOR_NORTH 2

#define QUORIDOR_EAST 3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Makes the opening position of a game. `options` is a JSON object with any of the protocol's
// "size", "players", "teams", "variant", "walls" and "first". The standard game is "{}".
quoridor_status quoridor_position_new(const char *options,
                                      quoridor_position **position,
                                      quoridor_error *error);

// Makes a position from a position string, such as " / / e1 e9 / 10 10 / 1".
quoridor_status quoridor_position_parse(const char *text,
                                        quoridor_position **position,
                                        quoridor_error *error);

// Makes a copy, which shares nothing with `position`. To undo a move, keep one.
quoridor_status quoridor_position_copy(const quoridor_position *position,
                                       quoridor_position **copy,
                                       quoridor_error *error);

// Frees a position. With NULL it does nothing.
void quoridor_position_free(quoridor_position *position);

// Gives the verdict of quoridor_position_play, and plays nothing. A refusal is quicker with no `error`.
quoridor_status quoridor_position_check(const quoridor_position *position,
                                        const char *move,
                                        quoridor_error *error);

// Plays a move, such as "e2" or "e3h". With three or four players, "-west" is West leaving.
quoridor_status quoridor_position_play(quoridor_position *position, const char *move, quoridor_error *error);

// Writes the list of legal moves, pawn moves first. It is empty exactly when the game is won.
quoridor_status quoridor_position_legal_moves(const quoridor_position *position,
                                              char *buffer,
                                              size_t capacity,
                                              quoridor_error *error);

// Gives the player to move.
quoridor_status quoridor_position_turn(const quoridor_position *position,
                                       quoridor_player *turn,
                                       quoridor_error *error);

// Gives the player whose pawn is on its goal, or who is the last left, or else QUORIDOR_NOBODY.
// With teams, the player across the board has won too.
quoridor_status quoridor_position_winner(const quoridor_position *position,
                                         quoridor_player *winner,
                                         quoridor_error *error);

// Writes the square of a player's pawn, which takes at most 4 bytes, or "" for one who is not in the game.
quoridor_status quoridor_position_pawn(const quoridor_position *position,
                                       quoridor_player player,
                                       char *buffer,
                                       size_t capacity,
                                       quoridor_error *error);

// Writes the list of the walls on the board.
quoridor_status quoridor_position_walls(const quoridor_position *position,
                                        char *buffer,
                                        size_t capacity,
                                        quoridor_error *error);

// Gives how many walls a player has in hand, or 0 for one who is not in the game.
quoridor_status quoridor_position_walls_left(const quoridor_position *position,
                                             quoridor_player player,
                                             int *walls,
                                             quoridor_error *error);

// Gives the steps from a player's pawn to their goal, ignoring other pawns, or -1 for one who is not in the game.
quoridor_status quoridor_position_distance(const quoridor_position *position,
                                           quoridor_player player,
                                           int *distance,
                                           quoridor_error *error);

// Writes the position string, which quoridor_position_parse and the protocol read.
quoridor_status quoridor_position_string(const quoridor_position *position,
                                         char *buffer,
                                         size_t capacity,
                                         quoridor_error *error);

// Makes a host with no games, and the protocol's usual limits. It is NULL only after an internal error.
quoridor_host *quoridor_host_new(void);

// Makes a host with other limits. `limits` is a JSON object with any of "games", "plies" (from 1 to
// 100000), "bytes" and "nodes", such as {"games":1000}.
quoridor_status quoridor_host_with_limits(const char *limits, quoridor_host **host, quoridor_error *error);

// Answers one request of the protocol with one line of JSON, which is good until the next call on
// that host. It is never NULL: every failure is a reply with "ok":false and a code, which for a NULL
// argument is "null_pointer". A blank line is no request, and gets "".
const char *quoridor_host_answer(quoridor_host *host, const char *request);

// Frees a host, its games and its last reply. With NULL it does nothing.
void quoridor_host_free(quoridor_host *host);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* QUORIDOR_H */
