// Times calls in processor time, over every ply of the standard games on standard input, one game a line.

#define _POSIX_C_SOURCE 200809L

#include <quoridor.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_PLIES = 20000, SAMPLES = 30 };

typedef struct {
    quoridor_position *position;
    char string[128];
    // The move that was played, and one drawn from those that are refused.
    char legal[8], illegal[8];
} ply;

static ply plies[MOST_PLIES];
static int count;
static quoridor_error error;
static char text[QUORIDOR_TEXT_BYTES];

static void expect(quoridor_status status, quoridor_status expected) {
    if (status != expected) {
        fprintf(stderr, "status %d, and not %d: %s\n", status, expected, error.message);
        exit(1);
    }
}

static void check(const ply *at) {
    expect(quoridor_position_check(at->position, at->legal, &error), QUORIDOR_OK);
}

static void refuse(const ply *at) {
    expect(quoridor_position_check(at->position, at->illegal, NULL), QUORIDOR_ILLEGAL_MOVE);
}

static void refuse_and_say_why(const ply *at) {
    expect(quoridor_position_check(at->position, at->illegal, &error), QUORIDOR_ILLEGAL_MOVE);
}

static void check_stateless(const ply *at) {
    quoridor_position *position;
    expect(quoridor_position_parse(at->string, &position, &error), QUORIDOR_OK);
    expect(quoridor_position_check(position, at->legal, &error), QUORIDOR_OK);
    quoridor_position_free(position);
}

static void refuse_stateless(const ply *at) {
    quoridor_position *position;
    expect(quoridor_position_parse(at->string, &position, &error), QUORIDOR_OK);
    expect(quoridor_position_check(position, at->illegal, &error), QUORIDOR_ILLEGAL_MOVE);
    quoridor_position_free(position);
}

static void play_stateless(const ply *at) {
    quoridor_position *position;
    expect(quoridor_position_parse(at->string, &position, &error), QUORIDOR_OK);
    expect(quoridor_position_play(position, at->legal, &error), QUORIDOR_OK);
    expect(quoridor_position_string(position, text, sizeof text, &error), QUORIDOR_OK);
    quoridor_position_free(position);
}

static void list_moves(const ply *at) {
    expect(quoridor_position_legal_moves(at->position, text, sizeof text, &error), QUORIDOR_OK);
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

static void measure(const char *name, void job(const ply *)) {
    double best = 1e18;
    for (int sample = 0; sample < SAMPLES; sample++) {
        double start = nanoseconds();
        for (int index = 0; index < count; index++) job(&plies[index]);
        double taken = nanoseconds() - start;
        if (taken < best) best = taken;
    }
    printf("%7.1f ns  %s\n", best / count, name);
}

static void add_ply(const quoridor_position *position, const char *move) {
    ply *at = &plies[count++];
    expect(quoridor_position_copy(position, &at->position, &error), QUORIDOR_OK);
    expect(quoridor_position_string(position, at->string, sizeof at->string, &error), QUORIDOR_OK);
    snprintf(at->legal, sizeof at->legal, "%s", move);
    do {
        int draw = rand();
        memcpy(at->illegal, (char[]){'a' + draw % 9, '1' + draw / 9 % 9, "hv"[draw / 81 % 3], '\0'}, 4);
    } while (quoridor_position_check(position, at->illegal, NULL) == QUORIDOR_OK);
}

int main(void) {
    while (fgets(text, sizeof text, stdin)) {
        quoridor_position *position;
        expect(quoridor_position_new("{}", &position, &error), QUORIDOR_OK);
        for (char *move = strtok(text, " \n"); move && count < MOST_PLIES; move = strtok(NULL, " \n")) {
            add_ply(position, move);
            expect(quoridor_position_play(position, move, &error), QUORIDOR_OK);
        }
        quoridor_position_free(position);
    }
    printf("%d plies\n", count);
    measure("a check of a legal move", check);
    measure("of an illegal one", refuse);
    measure("of an illegal one, with its code and sentence", refuse_and_say_why);
    measure("a stateless check: parse, check, free", check_stateless);
    measure("of an illegal move, with its code and sentence", refuse_stateless);
    measure("a stateless move: parse, play, string, free", play_stateless);
    measure("the list of legal moves", list_moves);
    while (count > 0) quoridor_position_free(plies[--count].position);
}
