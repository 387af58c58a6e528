// Validates two games, and referees a third.

#include <quoridor.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const PLAYERS[] = {"south", "west", "north", "east"};
static quoridor_error error;

static void must(quoridor_status status) {
    if (status != QUORIDOR_OK) {
        fprintf(stderr, "%s: %s\n", error.code, error.message);
        exit(1);
    }
}

// The list of moves ends with NULL.
static void validate(const char *const *moves) {
    quoridor_position *position;
    must(quoridor_position_new("{\"size\":\"5x5\",\"walls\":3}", &position, &error));
    for (; *moves; moves++) {
        if (quoridor_position_play(position, *moves, &error) != QUORIDOR_OK) {
            printf("%s is refused (%s): %s\n", *moves, error.code, error.message);
            break;
        }
    }
    char text[QUORIDOR_TEXT_BYTES];
    quoridor_player winner;
    must(quoridor_position_string(position, text, sizeof text, &error));
    must(quoridor_position_winner(position, &winner, &error));
    printf("%s has won at [%s]\n", winner == QUORIDOR_NOBODY ? "nobody" : PLAYERS[winner], text);
    quoridor_position_free(position);
}

static void referee(void) {
    const char *const requests[] = {
        "{\"op\":\"create\",\"game\":\"a\",\"now\":0}",
        "{\"op\":\"move\",\"game\":\"a\",\"now\":2000,\"seat\":\"south\",\"ply\":1,\"move\":\"e2\"}",
        // At the last reply's next_deadline, North has lost on time.
        "{\"op\":\"tick\",\"game\":\"a\",\"now\":182000}",
    };
    quoridor_host *host = quoridor_host_new();
    for (size_t index = 0; index < sizeof requests / sizeof *requests; index++) {
        puts(quoridor_host_answer(host, requests[index]));
    }
    quoridor_host_free(host);
}

int main(void) {
    validate((const char *[]){"c2", "c4", "c3", "c2", "c4", "c1", NULL});
    validate((const char *[]){"c2", "c2h", "c3", NULL});
    referee();
}
